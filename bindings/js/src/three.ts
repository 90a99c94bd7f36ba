// trueshot/three: towers, homing missiles, cars and fliers for three.js. It does not import three.js.
import * as shared from "./adapters/battle.js";
import * as cars from "./adapters/car.js";
import { Road } from "./adapters/roads.js";
import { physicsOf } from "./adapters/three-bodies.js";
import { axesOf, checked, Flier, type ModelAxes } from "./adapters/three-rig.js";
import type { Launcher } from "./generated-types.js";
import { Grid } from "./grid.js";
import { array, object as checkObject, number } from "./internal/checks.js";
import { optionalFunction } from "./internal/judging.js";
import { coordinates } from "./internal/points.js";
import type { Loose } from "./internal/things.js";
import { type Fired, type Orders, Sentry, type SentrySettings } from "./sentry.js";
import { Turret } from "./turret.js";
import type { Mesh, Ray, Terrain, Things, Vector } from "./types.js";

export { type Axis, Flier, type ModelAxes } from "./adapters/three-rig.js";

type Point3 = { x: number; y: number; z: number };

export interface BattleSettings<T = Loose> extends shared.BattleSettings<T, Mesh | readonly Mesh[]> {
  /** `new THREE.Raycaster()`, for walls that are meshes. */
  raycaster?: object | undefined;
}

export interface TowerSettings<T = Loose> extends SentrySettings<T>, ModelAxes, shared.MissileEnds<T, Loose> {
  /** The part inside it that pitches. Without one, the whole object does, if the turret has a pitch rate. */
  barrel?: Mesh | undefined;
  /** The part that marks where shots leave from. */
  muzzle?: Mesh | undefined;
  /** Called for each shot. If it returns an Object3D, that is flown, until the game removes it from its parent. */
  onFire: (shot: Fired<T, Point3>) => unknown;
  /** The axes of that object. */
  bulletAxes?: ModelAxes | undefined;
}

export type MissileSettings<T = Loose> = Launcher & ModelAxes & shared.MissileEnds<T, Loose>;
export type CarSettings = cars.CarSettings &
  ModelAxes & {
    /** A rigid body of cannon-es or Rapier to drive, in place of placing the object. */
    body?: object | undefined;
  };
/** Points, or one of three.js's Curves. */
export type Route = readonly Vector[] | { getSpacedPoints(divisions: number): Vector[] };
export type Homing<T = Loose> = shared.Homing<T, Mesh>;
export type Car<T = Loose> = cars.Car<T, Mesh>;

/** With no turret it turns at once, which is this many radians a second. */
const AT_ONCE = 1e4;
const CURVE_POINTS = 128;

function pointsOf(route: Loose): readonly Vector[] {
  if (route?.getSpacedPoints) return route.getSpacedPoints(CURVE_POINTS);
  array(route, "route");
  return route;
}

/** A target is on the road within this share of its size. */
const ROAD_WIDTH = 0.05;

function roadOf(given: Loose): () => Road | undefined {
  const points: Loose = given && pointsOf(given).map((it) => coordinates(it, "road"));
  const size =
    points &&
    Math.max(...points.map((it: number[]) => Math.hypot(...it.map((value, i) => value - points[0][i]))));
  const road = points && new Road(points, ROAD_WIDTH * size);
  return () => road;
}

function terrainOf({ walls, raycaster }: Loose = {}): Terrain<Loose> | undefined {
  const areMeshes = walls !== undefined && typeof walls !== "function" && !(walls instanceof Grid);
  if (areMeshes !== (raycaster !== undefined))
    throw new TypeError("walls that are meshes go with a raycaster: new THREE.Raycaster()");
  if (!areMeshes) return walls;
  const meshes = Array.isArray(walls) ? walls : [checked(walls, "walls")];
  const hits: Loose[] = [];
  return ({ origin, direction, length }: Ray<Point3>) => {
    raycaster.set(origin, direction);
    raycaster.far = length;
    hits.length = 0;
    return raycaster.intersectObjects(meshes, true, hits).find((hit: Loose) => hit.object.isMesh);
  };
}

/** A tower that a battle runs. The rotations that it and its barrel have when it is added are its yaw and pitch of zero. */
export class Tower<T = Loose> {
  readonly sentry: Sentry<Loose, Point3>;
  /** What it did on the last frame, such as its `target`, and why it held its fire. */
  readonly orders: Orders<T, Point3>;
  #settings: TowerSettings<T>;
  /** In the model's coordinates. */
  readonly #mount: { forward: Loose; up: Loose; pitchPivot: Loose; muzzle: Loose };
  readonly #rest: Loose;
  readonly #barrel: Loose;
  readonly #barrelRest: Loose;
  /** In the coordinates of the part that pitches. */
  readonly #pitchAxis: Loose;
  readonly #pitches: boolean;
  /** Its scale in the world when it was last measured. */
  #size = 0;
  readonly #turn: Loose;
  readonly #base: Loose[];

  /** @internal */
  constructor(
    readonly battle: Battle<T>,
    readonly object: Loose,
    settings: TowerSettings<T>,
  ) {
    checkObject(settings, "settings");
    const { forward, up } = axesOf(object, settings);
    const barrel = settings.barrel ? checked(settings.barrel, "barrel") : object;
    if (settings.muzzle) checked(settings.muzzle, "muzzle");
    this.#mount = { forward, up, pitchPivot: up.clone().setScalar(0), muzzle: up.clone().setScalar(0) };
    this.#rest = object.quaternion.clone();
    this.#barrel = barrel;
    this.#barrelRest = barrel.quaternion.clone();
    this.#pitches = barrel !== object || Boolean((settings.turret as Loose)?.pitchRate);
    this.#pitchAxis = up.clone();
    this.#turn = this.#rest.clone();
    this.#base = [up.clone(), up.clone(), up.clone()];
    this.#settings = settings;
    this.sentry = new Sentry<Loose, Point3>(this.#forSentry(settings), object.getWorldPosition(up.clone()));
    this.orders = this.sentry.update(battle.scene, 0);
    battle.towers.set(object, this);
  }

  /** Changes some of its sentry's settings, as for an upgrade. */
  configure(changes: SentrySettings<T>): void {
    const settings = { ...this.#settings, ...changes };
    this.sentry.configure(this.#forSentry(settings));
    this.#settings = settings;
  }

  /** @internal */
  update(dt: number): boolean {
    const { object } = this;
    const { forward, up } = this.#mount;
    const base = this.#base;
    const turn = this.#turn;
    const size = object.getWorldScale(base[0]).length();
    // It may be growing from nothing.
    if (!(size > 0)) return true;
    if (Math.abs(size - this.#size) > 1e-3 * size) this.#measure(size);
    if (object.parent) object.parent.getWorldQuaternion(turn).multiply(this.#rest);
    else turn.copy(this.#rest);
    this.sentry.setBase(
      object.getWorldPosition(base[0]),
      base[1].copy(forward).applyQuaternion(turn),
      base[2].copy(up).applyQuaternion(turn),
    );
    const { yaw, pitch, shots } = this.sentry.update(this.battle.scene, dt, this.orders as Loose);
    this.#barrel.quaternion.copy(this.#barrelRest);
    object.quaternion.copy(this.#rest).multiply(turn.setFromAxisAngle(up, yaw));
    if (this.#pitches) this.#barrel.quaternion.multiply(turn.setFromAxisAngle(this.#pitchAxis, pitch));
    for (let i = 0; i < shots.length; i++) this.#fire(shots[i]);
    return true;
  }

  /** Finds its pivots and its muzzle, at rest. */
  #measure(size: number): void {
    const [{ object }, barrel, { forward, up, pitchPivot, muzzle }] = [this, this.#barrel, this.#mount];
    barrel.quaternion.copy(this.#barrelRest);
    object.quaternion.copy(this.#rest);
    const toModel = object.getWorldQuaternion(this.#rest.clone()).invert();
    const inModel = (part: Loose) =>
      part.getWorldPosition(up.clone()).sub(object.getWorldPosition(up.clone())).applyQuaternion(toModel);
    const tip = inModel(this.#settings.muzzle ?? barrel);
    // With nothing that tilts, a shot is tilted as it leaves.
    pitchPivot.copy(this.#pitches ? inModel(barrel) : tip);
    muzzle.copy(tip).sub(pitchPivot);
    this.#pitchAxis
      .copy(forward)
      .cross(up)
      .applyQuaternion(barrel.getWorldQuaternion(toModel.clone()).premultiply(toModel).invert());
    this.#size = size;
    this.configure({});
  }

  #forSentry(settings: TowerSettings<T>): SentrySettings<T> {
    const { forward, up, barrel, muzzle, onFire, bulletAxes, onHit, onMiss, turret, ...rest } = settings;
    if (!optionalFunction(onFire, "onFire")) throw new TypeError("a tower needs onFire");
    if ((onHit || onMiss) && !settings.launcher) throw new TypeError("onHit and onMiss need a launcher");
    if (turret instanceof Turret || turret?.axes || turret?.forward || turret?.up || turret?.pitchDown) {
      throw new TypeError(
        "a tower's turret is plain settings, whose axes come from the tower's forward and up",
      );
    }
    const yawRate = turret?.yawRate ?? AT_ONCE;
    return {
      ...rest,
      turret: {
        ...this.#mount,
        ...turret,
        yawRate,
        pitchRate: turret?.pitchRate || (this.#pitches ? yawRate : AT_ONCE),
      },
    };
  }

  #fire(shot: Fired<T, Point3>): void {
    const { onFire, bulletAxes, gun, isBeam } = this.#settings;
    const bullet: Loose = onFire(shot);
    if (!bullet?.isObject3D || isBeam) return;
    this.battle.isGone(bullet);
    shared.flyShot(this.battle, bullet, new Flier(bullet, bulletAxes), gun, shot, this.#settings);
  }
}

/** Runs towers, missiles, cars and fliers. Each ends when the game removes its object, or that one's parent, from the scene. */
export class Battle<T = Loose> extends shared.Battle<T, Mesh> {
  readonly #wasInScene = new WeakSet<object>();

  /** The walls are meshes, a Grid or a ray cast. */
  constructor(settings: BattleSettings<T> = {}) {
    super(settings, terrainOf(settings), roadOf(settings?.road), ["raycaster"]);
  }

  /** Call it on each frame, after the targets have moved, with the seconds that your game's clock gives. Zero is a pause. */
  update(dt: number): void {
    if (!(number(dt, "dt") >= 0)) throw new RangeError("dt must not be negative");
    this.run(dt, dt);
  }

  /** It turns the object, and fires from it. Positive pitch is up. */
  addTower(object: Mesh, settings: TowerSettings<T>): Tower<T> {
    return new Tower(this, this.#noted(object, "a tower"), settings);
  }

  /** It starts along the object's forward. Given an array or a Set, it takes the nearest, and another if that one goes. */
  addMissile(object: Mesh, target: T | Things<T> | null, settings: MissileSettings<T>): Homing<T> {
    checkObject(settings, "settings");
    const { forward, up, ...launcher } = settings;
    const rig = new Flier(this.#noted(object, "a missile"), { forward, up });
    const isList = Array.isArray(target) || typeof target === "function" || target instanceof Set;
    return shared.launch(
      this,
      object,
      rig,
      isList ? [null, target as Things<T>] : [(target ?? null) as T],
      launcher,
    );
  }

  /** It keeps to the height that it starts at. */
  addCar(object: Mesh, route: Route, settings: CarSettings): Car<T> {
    return this.#drive(object, route, { ignoredAxis: "y", ...settings }, false);
  }

  /** It goes through points at any height, and banks into its turns. */
  addFlier(object: Mesh, route: Route, settings: CarSettings): Car<T> {
    return this.#drive(object, route, settings, true);
  }

  /** @internal One that has never been in a scene has not gone. */
  isGone(thing: Loose): boolean {
    if (!thing.isObject3D) return false;
    let root = thing;
    while (root.parent) root = root.parent;
    if (root.isScene) this.#wasInScene.add(thing);
    return !root.isScene && this.#wasInScene.has(thing);
  }

  /** @internal */
  discard(object: Loose): void {
    object.parent?.remove(object);
  }

  #noted(object: Mesh, name: string): Mesh {
    this.#wasInScene.delete(checked(object, name));
    this.isGone(object);
    return object;
  }

  #drive(object: Mesh, route: Route, settings: CarSettings, banks: boolean): Car<T> {
    checkObject(settings, "settings");
    const { forward, up, body, ...rest } = settings;
    return new cars.Car(
      this,
      object,
      new Flier(this.#noted(object, "a vehicle"), { forward, up, banks }),
      body ? physicsOf(body, object, { forward, up }) : null,
      pointsOf,
      route,
      rest,
    );
  }
}
