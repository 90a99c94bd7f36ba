import type { LineOfFire, Lob, MaxRange, Shot } from "./generated-types.js";
import { isTiles } from "./internal/callbacks.js";
import * as calls from "./internal/generated-calls.js";
import { flatHit } from "./internal/hit.js";
import { obstacleOf } from "./internal/obstacles.js";
import { formOf } from "./internal/points.js";
import type { AnyGun } from "./prepared.js";
import type { Aimed, Like, Obstacle, Out, Terrain, Vector } from "./types.js";

/**
 * Finds the shot that meets a target. Unless its status is "ok", it has only a direction to look along.
 *
 * With a ray cast or a Grid for the terrain, or a whole line of fire, it takes another arc if something is in the way.
 */
export function aim<V extends Vector, Pace>(
  gun: AnyGun,
  muzzle: V,
  target: Aimed<Pace>,
  line?: Terrain<Like<V>> | LineOfFire<Like<V>> | null,
  out?: Out<Shot<Like<V>>>,
): Shot<Like<V>> {
  if (!line)
    return flatHit(gun, muzzle, target, out) ?? calls.gunAim(gun, muzzle, target, formOf(muzzle), out);
  const form = formOf(muzzle);
  if (typeof line === "function" || isTiles(line))
    return calls.gunAimClear(gun, muzzle, target, line, form, out);
  return calls.lineAim(line, gun, muzzle, target, form, out);
}

/** Finds a shot of the given shape, choosing its speed. The gun's speed is the most that it may use. */
export function lob<V extends Vector, Pace>(
  gun: AnyGun,
  muzzle: V,
  target: Aimed<Pace>,
  shape: Lob = "leastSpeed",
  amount = 0,
  out?: Out<Shot<Like<V>>>,
): Shot<Like<V>> {
  return calls.gunLob(gun, muzzle, target, shape, amount, formOf(muzzle), out);
}

/** The shot along a direction, whatever it may hit. Its point is where it will be after some seconds. */
export function fire<V extends Vector>(
  gun: AnyGun,
  muzzle: V,
  direction: Vector,
  seconds = 0,
  out?: Out<Shot<Like<V>>>,
): Shot<Like<V>> {
  return calls.gunFire(gun, muzzle, direction, seconds, formOf(muzzle), out);
}

/** The shot along a direction if that would pass within a radius of the target, or else null. */
export function wouldHit<V extends Vector, Pace>(
  gun: AnyGun,
  muzzle: V,
  direction: Vector,
  target: Aimed<Pace>,
  radius: number,
  out?: Out<Shot<Like<V>>>,
): Shot<Like<V>> | null {
  const shot = calls.gunWouldHit(gun, muzzle, direction, target, radius, formOf(muzzle), out);
  return shot.status === "ok" ? shot : null;
}

/** What is in the way of a shot that the gun aimed or fired now, or null. */
export function obstacle<V extends Vector>(
  gun: AnyGun,
  shot: Shot<V>,
  line: LineOfFire<V>,
): Obstacle<V> | null {
  return obstacleOf(calls.lineCheck(line, gun, shot, formOf(shot?.origin)));
}

/** The longest shot from a height above level ground, or null if it cannot get up to the ground. */
export function maxRange(gun: AnyGun, height = 0): MaxRange | null {
  return calls.gunMaxRange(gun, height, "{x,y}");
}
