import type { Forecast, Shot } from "./generated-types.js";
import * as calls from "./internal/generated-calls.js";
import { LEARNER, MARKSMAN } from "./internal/generated-structs.js";
import { formOf } from "./internal/points.js";
import * as values from "./internal/values.js";
import { ZERO } from "./internal/vectors.js";
import type { AnyGun } from "./prepared.js";
import { restore, type Saved, Stateful } from "./state.js";
import type { Like, Point, Random, Vector } from "./types.js";

export interface LearnerSettings {
  /** A move faster than this is a teleport. */
  maxSpeed: number;
  /** Leave it out for a top-down game, or in space. */
  up?: Vector;
}

/** The shot that is most likely to hit a player. */
export interface Guess<V = Vector> extends Shot<V> {
  /** How likely it is to pass within the radius, from 0 to 1. */
  chance: number;
  /** A target that goes straight to the shot's point, for a turret to track. Null if there is no shot. */
  target: { position: V; velocity: V } | null;
}

const MOST_FUTURES = 128;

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
    values.refuseOthers(settings, ["maxSpeed", "up"], "learner");
    calls.learnerInit(settings.maxSpeed, settings.up ?? ZERO, this);
  }

  /** One that has been through JSON or `structuredClone`. */
  static from<V extends Vector = Point>(saved: Saved): Learner<V> {
    return restore(Learner, LEARNER, saved);
  }

  /** Takes the player's position, dt seconds after the last call. For a packet, give its age. */
  observe(position: V, dt: number, age = 0): void {
    calls.learnerObserve(this, position, age, dt);
    this.vectors = formOf(position);
  }

  /** Finds the shot that is most likely to pass within a radius of the player. It must have observed them first. */
  aim<W extends Vector>(gun: AnyGun, muzzle: W, radius: number): Guess<Like<W>> {
    return guessOf(calls.learnerAim(this, gun, muzzle, radius, formOf(muzzle)));
  }

  /** The ways that the player may go in the next seconds, each as it stands at a time from now. Their order does not depend on that time. */
  futures(seconds: number, time: number = seconds): Forecast<Like<V>>[] {
    return calls.learnerFutures(this, seconds, time, MOST_FUTURES, this.vectors).futures;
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
