// Shots in flight, and bombs.
import type { Contact, LineOfFire, Projectile, Shot } from "./generated-types.js";
import * as calls from "./internal/generated-calls.js";
import { formOf } from "./internal/points.js";
import type { AnyGun } from "./prepared.js";
import type { Aimed, Like, Out, Vector } from "./types.js";

/** When to let a bomb go. */
export interface Release<V = Vector> {
  /** The seconds to wait. Zero once the best moment has come, or has passed. */
  wait: number;
  /** From where the bomb then lands to the target. */
  miss: V;
  shot: Shot<V>;
}

/** Where a shot is, and how it moves, some seconds after launch. */
export function flightAt<V extends Vector>(
  gun: AnyGun,
  shot: Shot<V>,
  time: number,
): { position: V; velocity: V } {
  return calls.flightAt(gun, shot, time, formOf(shot?.origin));
}

/** A preview line: the origin, the position after every tick, and the hit. */
export function flightPoints<V extends Vector>(gun: AnyGun, shot: Shot<V>): V[] {
  const form = formOf(shot?.origin);
  const { count } = calls.flightPoints(gun, shot, 0, form);
  return calls.flightPoints(gun, shot, count, form).points;
}

/** Where a shot came within a radius of a target during one step, however fast both moved, or null. */
export function sweep<V extends Vector>(
  shotFrom: V,
  shotTo: Vector,
  targetFrom: Vector,
  targetTo: Vector,
  radius: number,
): Contact<Like<V>> | null {
  return calls.sweep(shotFrom, shotTo, targetFrom, targetTo, radius, formOf(shotFrom));
}

/** The quadratic drag on a round shell, whose calibre is its diameter. */
export function shellDrag(mass: number, calibre: number, dragCoefficient: number, density = 1.225): number {
  return calls.shellDrag(mass, calibre, dragCoefficient, density);
}

/**
 * A shot that has no physics body, `dt` seconds on. It starts with its shot's origin, velocity and direction, and
 * an age of zero. To move it in place, pass it as `out` too.
 */
export function stepProjectile<V extends Vector>(
  gun: AnyGun,
  projectile: Projectile<V>,
  dt: number,
  line?: LineOfFire<Like<V>> | null,
  out?: Out<Projectile<V>>,
): Projectile<Like<V>> {
  return calls.projectileStep(gun, line ?? null, projectile, dt, formOf(projectile?.position), out);
}

/** The force to apply to a shot's body through this tick: the air's, the motor's and the line of fire's. */
export function force<V extends Vector>(
  gun: AnyGun,
  projectile: Projectile<V>,
  mass = 1,
  line?: LineOfFire<Like<V>> | null,
  out?: Vector,
): Like<V> {
  return calls.projectileForce(gun, line ?? null, projectile, mass, formOf(projectile?.position), out);
}

/** Where a bomb, which is a gun with a speed of zero, comes down to the height of a point of the ground. */
export function landing<V extends Vector>(
  gun: AnyGun,
  position: V,
  ground: Vector,
  line?: LineOfFire<Like<V>> | null,
): Shot<Like<V>> {
  return calls.bombLanding(gun, line ?? null, position, ground, formOf(position));
}

/** How long to wait for a bomb to land nearest to a target. Null if it cannot get there. */
export function release<V extends Vector, Pace>(
  gun: AnyGun,
  position: V,
  target: Aimed<Pace>,
  line?: LineOfFire<Like<V>> | null,
): Release<Like<V>> | null {
  const { release, shot } = calls.bombRelease(gun, line ?? null, position, target, formOf(position));
  return shot.status === "ok" ? { ...release, shot } : null;
}
