// trueshot/phaser: towers, homing missiles and cars for Phaser 3 and 4. It does not import Phaser.
import * as shared from "./adapters/battle.js";
import * as cars from "./adapters/car.js";
import { physicsOf } from "./adapters/phaser-bodies.js";
import { ballisticsOf, setVelocity, wake } from "./adapters/phaser-bullets.js";
import { terrainOf, within } from "./adapters/phaser-walls.js";
import { Road } from "./adapters/roads.js";
import type { Launcher } from "./generated-types.js";
import { array, choice, object } from "./internal/checks.js";
import { optionalFunction } from "./internal/judging.js";
import { inWorld, isGone, isSprite, paceOf } from "./internal/phaser.js";
import { parse, point } from "./internal/points.js";
import type { Loose } from "./internal/things.js";
import { hasAirOrMotor, PreparedGun } from "./prepared.js";
import { type Fired, type Orders, Sentry, type SentrySettings } from "./sentry.js";
import { aim } from "./shots.js";
import { Turret } from "./turret.js";
import type { Gun, Point, Sprite, Terrain, Things, Vector } from "./types.js";

/** The way that a sprite's picture points when its rotation is zero. By default, right. */
export type ArtFacing = "right" | "down" | "left" | "up" | Vector;

export interface TowerSettings<T = Loose> extends SentrySettings<T>, shared.MissileEnds<T, Sprite> {
  artFacing?: ArtFacing | undefined;
  /** A Group to take each bullet or missile from. */
  bullets?: { get(x: number, y: number): unknown } | undefined;
  bulletArtFacing?: ArtFacing | undefined;
  /** Called for each shot. Without `bullets` it may make the sprite and return it, which is then set flying. */
  onFire?: ((shot: Fired<T, Point>, bullet: Loose) => unknown) | undefined;
}

export type MissileSettings<T = Loose> = Launcher &
  shared.MissileEnds<T, Sprite> & { artFacing?: ArtFacing | undefined };
export type CarSettings = cars.CarSettings & { artFacing?: ArtFacing | undefined };
/** Points, or one of Phaser's Paths or Curves. */
export type Route = readonly Vector[] | { getSpacedPoints(divisions: number): Point[]; getLength(): number };
export type Homing<T = Loose> = shared.Homing<T, Sprite>;
export type Car<T = Loose> = cars.Car<T, Sprite>;

const SIDES = ["right", "down", "left", "up"];
/** The pixels between the points that are taken from a Path. */
const SPACING = 16;

function angleOf(facing: ArtFacing = "right"): number {
  if (typeof facing === "string") return (choice(facing, SIDES, "artFacing") * Math.PI) / 2;
  parse(facing, "artFacing");
  return Math.atan2(point[1], point[0]);
}

function pointsOf(route: Loose): readonly Vector[] {
  if (route?.getSpacedPoints)
    return route.getSpacedPoints(Math.max(1, Math.ceil(route.getLength() / SPACING)));
  array(route, "route");
  return route;
}

/** In pixels: how near to a road a target must be. */
const ROAD_WIDTH = 8;
const cornersOf = (path: Loose): readonly Point[] => path.getPoints?.() ?? pointsOf(path);

/** The game's road, or a PathFollower's own path, unless it goes back and forth on that. */
function roadsOf(road: Loose): (target: Loose) => Road | undefined {
  const shared = road && new Road(cornersOf(road), ROAD_WIDTH);
  const own = new WeakMap<object, Road>();
  return ({ path, pathTween, pathOffset, pathConfig }) => {
    if (!pathTween || pathConfig?.yoyo || pathConfig?.from > pathConfig?.to) return shared;
    if (!own.has(pathTween))
      own.set(
        pathTween,
        new Road(
          cornersOf(path).map(({ x, y }) => [x + pathOffset.x, y + pathOffset.y]),
          ROAD_WIDTH,
        ),
      );
    return own.get(pathTween);
  };
}

/** Half of a body's narrower side. */
function clearanceOf({ body }: Loose): number | undefined {
  return body?.halfWidth === undefined
    ? body?.circleRadius || undefined
    : Math.min(body.halfWidth, body.halfHeight);
}

function checked(sprite: Loose, name: string): Loose {
  object(sprite, name);
  if (!isSprite(sprite)) throw new TypeError(`${name} must be one of Phaser's game objects`);
  return sprite;
}

/** A sprite that its body does not move. */
class Rig implements shared.Rig {
  readonly #art: number;

  constructor(
    private readonly sprite: Loose,
    artFacing?: ArtFacing,
  ) {
    this.#art = angleOf(artFacing);
  }

  position(): Point {
    const { x, y } = inWorld(this.sprite);
    return { x, y };
  }

  direction(): Point {
    const angle = this.sprite.rotation + this.#art;
    const { a, b, c, d } = this.sprite.parentContainer?.getWorldTransformMatrix() ?? {
      a: 1,
      b: 0,
      c: 0,
      d: 1,
    };
    return { x: a * Math.cos(angle) + c * Math.sin(angle), y: b * Math.cos(angle) + d * Math.sin(angle) };
  }

  pose(position: Loose, direction: Loose): void {
    const { sprite } = this;
    const { body, parentContainer } = sprite;
    const frame = parentContainer?.getWorldTransformMatrix();
    const at = frame ? frame.applyInverse(position.x, position.y) : position;
    const ahead = frame?.applyInverse(position.x + direction.x, position.y + direction.y);
    sprite.setPosition(at.x, at.y);
    sprite.rotation =
      (ahead ? Math.atan2(ahead.y - at.y, ahead.x - at.x) : Math.atan2(direction.y, direction.x)) - this.#art;
    if (body?.moves) body.moves = false;
    else if (body?.frictionAir !== undefined) body.ignoreGravity = true;
  }
}

/** A tower that a battle runs. */
export class Tower<T = Loose> {
  readonly sentry: Sentry<Loose>;
  /** What it did on the last frame, such as its `target`, and why it held its fire. */
  readonly orders: Orders<T, Point>;
  #settings: TowerSettings<T>;
  #art: number;
  /** As the last bullet had them, in JSON. */
  #ballistics = "";
  #gun: Gun | PreparedGun | undefined;
  readonly #rest: number;
  readonly #base = new Float64Array(5).fill(Number.NaN);

  /** @internal */
  constructor(
    readonly battle: Battle<T>,
    readonly sprite: Loose,
    settings: TowerSettings<T>,
  ) {
    object(settings, "settings");
    this.#settings = settings;
    this.#art = angleOf(settings.artFacing);
    this.#rest = sprite.rotation + this.#art;
    this.sentry = new Sentry<Loose>(
      this.#forSentry(settings, this.#sample(settings)),
      new Rig(sprite).position(),
    );
    this.orders = this.sentry.update(battle.scene, 0) as Orders<T, Point>;
    battle.towers.set(sprite, this);
  }

  /** Changes some of its settings, as for an upgrade. */
  configure(changes: TowerSettings<T>): void {
    const settings = { ...this.#settings, ...changes };
    const art = angleOf(settings.artFacing);
    this.sentry.configure(
      this.#forSentry(settings, changes.bullets ? this.#sample(settings) : JSON.parse(this.#ballistics)),
    );
    [this.#settings, this.#art] = [settings, art];
  }

  /** @internal */
  update(dt: number): boolean {
    this.#stand();
    const { yaw, shots, target, readyIn } = this.sentry.update(this.battle.scene, dt, this.orders as Loose);
    const { haste } = this.battle;
    if (haste !== 1 && readyIn > 0) this.sentry.setReadyIn(Math.max(readyIn - (haste - 1) * dt, 0));
    if (target || this.#settings.turret) this.sprite.rotation = yaw - this.#art;
    for (let i = 0; i < shots.length; i++) this.#fire(shots[i]);
    return true;
  }

  /** How a bullet will fly. One from a Group is looked at, and put back. */
  #sample({ bullets, gun }: TowerSettings<T>): Partial<Gun> {
    if (bullets && typeof bullets.get !== "function") throw new TypeError("bullets must be a Group");
    const bullet: Loose = gun && bullets?.get(this.sprite.x, this.sprite.y);
    if (!bullet) return ballisticsOf(this.battle.stage);
    const ballistics = bullet.body ? ballisticsOf(this.battle.stage, bullet.body) : {};
    this.battle.pooled.add(bullet);
    this.battle.discard(bullet);
    return ballistics;
  }

  #forSentry(settings: TowerSettings<T>, ballistics: Partial<Gun>): SentrySettings<T> {
    const { artFacing, bullets, bulletArtFacing, onFire, onHit, onMiss, gun, turret, ...rest } = settings;
    if (!optionalFunction(onFire, "onFire") && !bullets)
      throw new TypeError("a tower needs bullets or onFire");
    if ((onHit || onMiss) && !settings.launcher) throw new TypeError("onHit and onMiss need a launcher");
    angleOf(bulletArtFacing);
    this.#ballistics = JSON.stringify(ballistics);
    this.#gun = !gun || gun instanceof PreparedGun ? gun : ({ ...ballistics, ...gun } as Gun);
    const isFree = turret && !(turret instanceof Turret) && turret.yawLow === undefined;
    return { ...rest, gun: this.#gun, turret: isFree ? { yawRest: this.#rest, ...turret } : turret };
  }

  /** It may ride on a container that turns, or is mirrored. */
  #stand(): void {
    const { x, y } = inWorld(this.sprite);
    const frame = this.sprite.parentContainer?.getWorldTransformMatrix();
    const a = frame ? frame.a : 1;
    const b = frame ? frame.b : 0;
    const up = frame && frame.a * frame.d < frame.b * frame.c ? -1 : 1;
    const base = this.#base;
    if (base[0] === x && base[1] === y && base[2] === a && base[3] === b && base[4] === up) return;
    this.sentry.setBase([x, y], [a, b], [0, 0, up]);
    base.set([x, y, a, b, up]);
  }

  #fire(shot: Fired<T, Point>): void {
    const { battle } = this;
    const { bullets, onFire, bulletArtFacing, isBeam } = this.#settings;
    let bullet: Loose = bullets?.get(shot.origin.x, shot.origin.y);
    if (bullets && !bullet) return;
    if (bullet) {
      battle.pooled.add(bullet);
      wake(bullet, shot.origin);
    }
    const made = onFire?.(shot, bullet);
    if (!bullet && typeof made === "object" && made && isSprite(made)) bullet = made;
    if (!bullet || isBeam || battle.isGone(bullet)) return;
    if (!bullets) wake(bullet, shot.origin);
    const flown = this.#correct(shot, bullet.body);
    if (bullet.body && !shot.missile && !hasAirOrMotor(this.#gun)) {
      bullet.rotation = Math.atan2(flown.direction.y, flown.direction.x) - angleOf(bulletArtFacing);
      battle.throw(bullet, flown);
    } else shared.flyShot(battle, bullet, new Rig(bullet, bulletArtFacing), this.#gun, flown, this.#settings);
  }

  /** If the bullet does not fly as was thought, the gun is changed, and this shot is aimed again. */
  #correct(shot: Fired<T, Point>, body: Loose): Fired<T, Point> {
    const ballistics = body ? ballisticsOf(this.battle.stage, body) : {};
    if (!this.#gun || JSON.stringify(ballistics) === this.#ballistics) return shot;
    this.sentry.configure(this.#forSentry(this.#settings, ballistics));
    const target = this.battle.scene
      .watcherOf(shot.target)
      ?.observe(shot.target as Loose, 0, this.battle.scene.describe?.(shot.target));
    const gun = this.#gun instanceof PreparedGun ? this.#gun : { ...this.#gun, barrel: 0 };
    const again = target && aim(gun, shot.origin, target);
    return again?.status === "ok" ? { ...shot, ...again } : shot;
  }
}

/** Runs towers, missiles and cars after each of a scene's updates, until the scene stops. */
export class Battle<T = Loose> extends shared.Battle<T, Sprite> {
  /** @internal Phaser's scene. */
  readonly stage: Loose;
  /** @internal */
  readonly pooled = new WeakSet<object>();
  /** @internal How much quicker the scene's clock runs than its physics, which flies the bullets. */
  haste = 1;
  #bounded: Terrain<Point> | undefined;

  /** The walls are a tilemap layer, a Group, a list of those, a Grid or a ray cast. */
  constructor(scene: { sys: object }, settings: shared.BattleSettings<T, object> = {}) {
    super(settings, terrainOf(settings?.walls), roadsOf(settings?.road));
    const stage: Loose = scene;
    if (!stage?.sys?.events) throw new TypeError("scene must be one of Phaser's, from its create on");
    this.stage = stage;
    const update = (_: number, delta: number) => {
      const pace = stage.time.paused || stage.time.timeScale === 0 ? 0 : paceOf(stage);
      this.haste = pace === 1 ? stage.time.timeScale : 1;
      this.run((pace * delta) / 1000, (pace * this.haste * delta) / 1000);
    };
    stage.sys.events
      .on("postupdate", update)
      .once("shutdown", () => stage.sys.events.off("postupdate", update));
  }

  /** It turns the sprite, and fires from it. The gun takes its gravity, damping and tick from the world and the bullet. */
  addTower(sprite: Sprite, settings: TowerSettings<T>): Tower<T> {
    return new Tower(this, checked(sprite, "a tower"), settings);
  }

  /** It starts along the sprite's rotation. Given a Group, it takes the nearest, and another if that one goes. */
  addMissile(sprite: Sprite, target: T | Things<T> | null, settings: MissileSettings<T>): Homing<T> {
    object(settings, "settings");
    const { artFacing, ...launcher } = settings;
    const rig = new Rig(checked(sprite, "a missile"), artFacing);
    const isList =
      Array.isArray(target) ||
      typeof target === "function" ||
      target instanceof Set ||
      (target as Loose)?.getChildren;
    return shared.launch(this, sprite, rig, isList ? [null, target as Things<T>] : [(target ?? null) as T], {
      clearance: clearanceOf(sprite),
      ...launcher,
    });
  }

  /** It starts along the sprite's rotation. A Matter body is driven, by forces or through `onControls`. */
  addCar(sprite: Sprite, route: Route, settings: CarSettings): Car<T> {
    object(settings, "settings");
    const { artFacing, ...rest } = settings;
    const rig = new Rig(checked(sprite, "a car"), artFacing);
    return new cars.Car(this, sprite, rig, physicsOf(sprite, rig, rest), pointsOf, route, {
      clearance: clearanceOf(sprite),
      ...rest,
    });
  }

  /** @internal */
  isGone(thing: unknown): boolean {
    return isGone(thing);
  }

  /** @internal One that came from a tower's Group goes back to it. */
  discard(sprite: Loose): void {
    if (!this.pooled.has(sprite) || sprite.body?.frictionAir !== undefined) return void sprite.destroy();
    sprite.setActive(false).setVisible(false);
    if (sprite.body) sprite.body.stop().enable = false;
  }

  /** @internal The world's bounds are walls for a body that collides with them. */
  override wallsFor(sprite: Loose): Terrain<Loose> | null | undefined {
    if (!sprite.body?.collideWorldBounds) return this.scene.terrain;
    this.#bounded ??= within(this.scene.terrain, sprite.body.world.bounds);
    return this.#bounded;
  }

  /** @internal Sets a body flying. One that has missed is taken out of play once it has left the world's bounds. */
  throw(bullet: Loose, shot: Fired<T, Point>): void {
    setVelocity(this.stage, bullet.body, shot.velocity);
    let age = 0;
    const update = (dt: number) => {
      age += dt;
      const isOutside = bullet.body.world?.bounds.contains(bullet.x, bullet.y) === false;
      const isSpent = age > shot.time + (isOutside ? 0.5 : shared.OVERDUE);
      if (isSpent) this.discard(bullet);
      return !isSpent;
    };
    this.movers.set(bullet, { update });
  }
}
