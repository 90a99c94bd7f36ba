// What the adapters share: each thing that has been added is run on every frame, until it has gone.
import { flightAt } from "../flight.js";
import type { Launcher, MissileStatus } from "../generated-types.js";
import { refuseOthers } from "../internal/checks.js";
import { optionalFunction } from "../internal/judging.js";
import { parse, point } from "../internal/points.js";
import { type Loose, listOf, positionOf } from "../internal/things.js";
import type { Learner } from "../learner.js";
import { Missile } from "../missile.js";
import type { AnyGun } from "../prepared.js";
import { Scene } from "../scene.js";
import type { Fired } from "../sentry.js";
import type { Terrain, Things, Vector } from "../types.js";
import { type Sighting, Watcher } from "../watcher.js";
import { describing, type Road } from "./roads.js";

/** Places an engine's object in the world. */
export interface Rig {
  position(): Vector;
  direction(): Vector;
  pose(position: Vector, direction: Vector, dt: number): void;
}

/** Something that a battle runs. */
export interface Part {
  /** False once it is done. */
  update(dt: number): boolean;
}

export interface BattleSettings<T, Walls> {
  /** What towers shoot at. The list is read on every frame. */
  targets?: Things<T> | undefined;
  /** Those that shots must miss. */
  allies?: Things<Loose> | undefined;
  /** Towers do not see or fire through these, and missiles and cars go round them. */
  walls?: Walls | Terrain<Loose> | undefined;
  /** The way that targets walk, so that shots lead them round its corners: points, or one of the engine's curves. */
  road?: object | undefined;
  /** Gives what a target's own fields do not say, such as its path ahead, or its health under another name. */
  describe?: ((target: T) => Sighting | null | undefined) | undefined;
}

export interface MissileEnds<T, O> {
  /** It has come within its hit radius. It is removed on the next frame, so that the game's own overlap sees it too. */
  onHit?: ((target: T, missile: O) => void) | undefined;
  /** It has struck a wall, or its lifetime has run out. */
  onMiss?: ((status: MissileStatus, missile: O) => void) | undefined;
}

/** A bullet that has missed is removed this many seconds after it should have hit. */
export const OVERDUE = 3;
const NOBODY: readonly never[] = [];

export abstract class Battle<T, O extends object> {
  /** What the towers look at. */
  readonly scene: Scene;
  targets: Things<T>;
  /** @internal */
  readonly towers = new Map<O, Part>();
  /** @internal An object from a pool takes the place of its last use. */
  readonly movers = new Map<O, Part>();
  /** @internal What cars that avoid each other do before any of them moves. */
  beforeMovers: (() => void) | null = null;
  readonly #chased = new Map<T, Chased>();
  #frame = 0;
  #dt = 0.5;

  protected constructor(
    settings: BattleSettings<T, unknown>,
    terrain: Terrain<Loose> | undefined,
    roadOf: (target: Loose) => Road | undefined,
    more: string[] = [],
  ) {
    refuseOthers(settings, ["targets", "allies", "walls", "describe", "road", ...more], "battle");
    this.targets = settings.targets ?? NOBODY;
    listOf(this.targets, "targets");
    this.scene = new Scene<Loose>({
      terrain,
      allies: settings.allies,
      describe: describing(roadOf, optionalFunction(settings.describe, "describe")),
    });
  }

  /** Stops running a tower, a missile or a car, and leaves its object as it is. */
  remove(object: O): void {
    this.towers.delete(object);
    this.movers.delete(object);
  }

  /** @internal */
  abstract isGone(thing: unknown): boolean;
  /** @internal Takes a spent bullet or missile out of play. */
  abstract discard(object: O): void;

  /** @internal */
  wallsFor(_object: O): Terrain<Loose> | null | undefined {
    return this.scene.terrain;
  }

  /** Towers keep to their bullets' clock, which may not be the others'. */
  protected run(towersDt: number, moversDt: number): void {
    this.#frame++;
    this.#dt = moversDt;
    if (moversDt !== 0) this.beforeMovers?.();
    if (moversDt !== 0) this.movers.forEach(this.#update, this);
    if (moversDt !== 0) this.#chased.forEach(this.#forgetIfUnused, this);
    if (this.towers.size === 0 || towersDt === 0) return;
    this.#dt = towersDt;
    this.scene.observe(this.targets, towersDt);
    this.towers.forEach(this.#update, this);
  }

  #update(part: Part, object: O, all: Map<O, Part>): void {
    if ((this.isGone(object) || !part.update(this.#dt)) && all.get(object) === part) all.delete(object);
  }

  #forgetIfUnused(chased: Chased, thing: T): void {
    if (chased.frame !== this.#frame) this.#chased.delete(thing);
  }

  /** @internal A missile's target, as it stood at the start of this frame. All that chase it share that. */
  chasedOf(thing: T): Chased {
    const chased = this.#chased.get(thing) ?? new Chased();
    if (chased.frame === this.#frame) return chased;
    this.#chased.set(thing, chased);
    chased.frame = this.#frame;
    let details = this.scene.describe?.(thing);
    chased.learner = details?.learner;
    // The towers' scene shows it each move, which it must see only once.
    if (chased.learner && this.towers.size > 0) details = { ...details, learner: undefined };
    const { position, velocity } = chased.watcher.observe(
      thing as Loose,
      this.#dt,
      details,
      chased.seen,
    ) as Loose;
    position.x -= velocity.x * this.#dt;
    position.y -= velocity.y * this.#dt;
    if (position.z !== undefined) position.z -= velocity.z * this.#dt;
    return chased;
  }
}

class Chased {
  readonly watcher = new Watcher();
  readonly seen = { position: { x: 0.5, y: 0.5 }, velocity: { x: 0.5, y: 0.5 } };
  learner: Learner<Vector> | undefined;
  frame = -1;
}

/** A missile that a battle flies. */
export class Homing<T, O extends object> {
  readonly #pose: Loose = { status: "flying" };
  readonly #ends: MissileEnds<T, O>;

  /** @internal */
  constructor(
    readonly battle: Battle<T, O>,
    readonly object: O,
    private readonly rig: Rig,
    readonly missile: Missile<Loose>,
    /** Change it at any time. */
    public target: T | null,
    /** When it has no target, it takes the nearest of these. */
    public targets: Things<T>,
    { onHit, onMiss }: MissileEnds<T, O>,
  ) {
    this.#ends = {
      onHit: optionalFunction(onHit, "onHit") ?? undefined,
      onMiss: optionalFunction(onMiss, "onMiss") ?? undefined,
    };
    battle.movers.set(object, this);
  }

  /** @internal */
  update(dt: number): boolean {
    const { battle, object } = this;
    if (this.#pose.status !== "flying") {
      battle.discard(object);
      return false;
    }
    if (this.target === null || battle.isGone(this.target)) this.target = this.#nearest();
    const { target } = this;
    const chased: Loose = target && battle.chasedOf(target);
    if (chased?.learner) this.missile.heed(chased.learner);
    const pose = this.missile.step(chased?.seen ?? null, dt, battle.wallsFor(object), this.#pose);
    this.rig.pose(pose.position, pose.direction, dt);
    if (pose.status === "hit") this.#ends.onHit?.(target as T, object);
    else if (pose.status !== "flying") this.#ends.onMiss?.(pose.status, object);
    return true;
  }

  #nearest(): T | null {
    const all = listOf<T>(this.targets, "targets");
    if (all.length === 0) return null;
    parse(this.rig.position(), "the missile");
    const [x, y, z] = point;
    let [nearest, least] = [null as T | null, Infinity];
    for (const thing of all) {
      if (this.battle.isGone(thing)) continue;
      parse(positionOf(thing), "target.position");
      const distance = Math.hypot(point[0] - x, point[1] - y, point[2] - z);
      if (distance < least) [nearest, least] = [thing, distance];
    }
    return nearest;
  }
}

/** @internal With a list in place of a target, it takes the nearest, and another if that one goes. */
export function launch<T, O extends object>(
  battle: Battle<T, O>,
  object: O,
  rig: Rig,
  [target, targets]: [T | null, Things<T>?],
  { onHit, onMiss, ...launcher }: Launcher & MissileEnds<T, O>,
): Homing<T, O> {
  const missile = new Missile(launcher, rig.position(), rig.direction());
  return new Homing(battle, object, rig, missile, target, targets ?? NOBODY, { onHit, onMiss });
}

/** @internal Flies what a tower has fired, if no physics does. */
export function flyShot<T, O extends object>(
  battle: Battle<T, O>,
  object: O,
  rig: Rig,
  gun: AnyGun | undefined,
  shot: Fired<T, Loose>,
  ends: MissileEnds<T, O>,
): void {
  rig.pose(shot.origin, shot.direction, 0);
  if (shot.missile) new Homing(battle, object, rig, shot.missile, shot.target, NOBODY, ends);
  if (!gun) return;
  let age = 0;
  battle.movers.set(object, {
    update(dt) {
      age += dt;
      const isSpent = age > shot.time + OVERDUE;
      if (isSpent) battle.discard(object);
      else {
        const { position, velocity } = flightAt(gun, shot, age);
        rig.pose(position, velocity, dt);
      }
      return !isSpent;
    },
  });
}
