import type { Forecast, LineOfFire, Shot } from "./generated-types.js";
import { isTiles } from "./internal/callbacks.js";
import * as calls from "./internal/generated-calls.js";
import { LEARNER, MARKSMAN } from "./internal/generated-structs.js";
import { formOf } from "./internal/points.js";
import * as values from "./internal/values.js";
import { ZERO } from "./internal/vectors.js";
import type { AnyGun } from "./prepared.js";
import { restore, type Saved, Stateful } from "./state.js";
import type { Like, Point, Random, Terrain, Vector } from "./types.js";

export interface LearnerSettings {
  /** A move faster than this is a teleport. */
  maxSpeed: number;
  /** Leave it out for a top-down game, or in space. */
  up?: Vector;
  /** The box that the player's position keeps within. */
  bounds?: { min: Vector; max: Vector };
}

/** The shot that is most likely to hit a player. */
export interface Guess<V = Vector> extends Shot<V> {
  /** How likely it is to pass within the radius, from 0 to 1. */
  chance: number;
  /** A target that goes straight to the shot's point, for a turret to track. Null if there is no shot. */
  target: { position: V; velocity: V } | null;
}

/** The level's ray cast or Grid, or a whole line of fire. */
type Level<V> = Terrain<Like<V>> | LineOfFire<Like<V>> | null;

const MOST_FUTURES = 128;
const MOST_SHOTS = 16;

function lineOf<V>(level: Level<V> | undefined): LineOfFire<Like<V>> | null {
  if (typeof level === "function" || isTiles(level)) return { terrain: level };
  return (level as LineOfFire<Like<V>> | undefined) ?? null;
}

/** @internal */
export function guessOf<V>(found: {
  shot: Shot<V>;
  guess: { chance: number; targetPosition: V; targetVelocity: V };
}): Guess<V> {
  const { chance, targetPosition: position, targetVelocity: velocity } = found.guess;
  return { ...found.shot, chance, target: found.shot.status === "ok" ? { position, velocity } : null };
}

/** Watches one player, and learns their habits. */
export class Learner<V extends Vector = Point> extends Stateful {
  constructor(settings: LearnerSettings) {
    super(LEARNER, "{x,y}");
    values.refuseOthers(settings, ["maxSpeed", "up", "bounds"], "learner");
    calls.learnerInit(settings.maxSpeed, settings.up ?? ZERO, this);
    if (settings.bounds !== undefined) this.setBounds(settings.bounds);
  }

  /** One that has been through JSON or `structuredClone`. */
  static from<V extends Vector = Point>(saved: Saved): Learner<V> {
    return restore(Learner, LEARNER, saved);
  }

  /** Gives the box that the player's position keeps within, as for a new level. It keeps what it has learned. */
  setBounds(bounds: { min: Vector; max: Vector }): void {
    values.refuseOthers(bounds, ["min", "max"], "bounds");
    calls.learnerSetBounds(this, bounds.min, bounds.max);
  }

  /** Takes the player's position, dt seconds after the last call. For a packet, give its age. */
  observe(position: V, dt: number, age = 0): void {
    calls.learnerObserve(this, position, age, dt);
    this.vectors = formOf(position);
  }

  /** Finds the shot that is most likely to pass within a radius of the player. It must have observed them first. */
  aim<W extends Vector>(gun: AnyGun, muzzle: W, radius: number, level?: Level<W>): Guess<Like<W>> {
    const form = formOf(muzzle);
    if (!level) return guessOf(calls.learnerAim(this, gun, muzzle, radius, form));
    return guessOf(calls.lineGuess(lineOf(level), this, gun, muzzle, radius, form));
  }

  /** Up to 16 shots which together are most likely to hit at least once. Any that cannot be fired are left out. */
  volley<W extends Vector>(
    gun: AnyGun,
    muzzle: W,
    radius: number,
    count: number,
    level?: Level<W>,
  ): Guess<Like<W>>[] {
    // One too many is enough to be refused.
    const room = Math.min(values.whole(count, "count"), MOST_SHOTS + 1);
    return (
      calls.lineVolley(lineOf(level), this, gun, muzzle, radius, room, formOf(muzzle))?.shots.map(guessOf) ??
      []
    );
  }

  /** Tells it that this shot has just been fired at the player, as a sentry does by itself. It then learns how they dodge. */
  fired<W extends Vector>(gun: AnyGun, shot: Shot<W>, radius: number, level?: Level<W>): void {
    calls.lineFired(lineOf(level), this, gun, shot, radius, formOf(shot?.origin));
  }

  /** @internal */
  advise(missile: Stateful): void {
    calls.missileHeed(missile, this);
  }

  /** The ways that the player may go in the next seconds, each as it stands at a time from now. Their order does not depend on that time. */
  futures(seconds: number, time: number = seconds, level?: Level<V>): Forecast<Like<V>>[] {
    if (!level) return calls.learnerFutures(this, seconds, time, MOST_FUTURES, this.vectors).futures;
    return calls.lineFutures(lineOf(level), this, seconds, time, MOST_FUTURES, this.vectors).futures;
  }
}

/** An enemy that lands a given share of its shots, and misses closely with the rest. */
export class Marksman extends Stateful {
  /** The share is from 0 to 1. */
  constructor(hitShare: number) {
    super(MARKSMAN, "{x,y}");
    calls.marksmanInit(hitShare, this);
  }

  /** One that has been through JSON or `structuredClone`. */
  static from(saved: Saved): Marksman {
    return restore(Marksman, MARKSMAN, saved);
  }

  /** Finds the learner's best shot, or one that passes close by. */
  aim<V extends Vector>(
    learner: Learner<Vector>,
    gun: AnyGun,
    muzzle: V,
    radius: number,
    random: Random = Math.random,
  ): Guess<Like<V>> {
    return guessOf(calls.marksmanAim(this, learner, gun, muzzle, radius, random(), random(), formOf(muzzle)));
  }

  /** Tells it whether one of its shots hit. */
  record(hasHit: boolean): void {
    calls.marksmanRecord(this, hasHit);
  }
}
