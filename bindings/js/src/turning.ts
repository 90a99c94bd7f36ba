import type { Axes, Convention, YawPitch } from "./generated-types.js";
import * as calls from "./internal/generated-calls.js";
import { formOf, isFlat } from "./internal/vectors.js";
import type { Like, Out, Vector } from "./types.js";

const RADIANS: Convention = {};

/** The 2D rotation that faces one point from another, or null if they are the same. By default, in radians. */
export function facing(from: Vector, to: Vector, convention: Convention = RADIANS): number | null {
  return calls.facing(convention, from, to);
}

/** Turns a rotation toward a goal the short way, by at most a step: a turn rate times dt. */
export function turnToward(
  rotation: number,
  goal: number,
  maxStep: number,
  convention: Convention = RADIANS,
): number {
  return calls.turnToward(convention, rotation, goal, maxStep);
}

/** Turns an angle toward a goal, and stays inside an arc. All are in radians. */
export function turnWithin(
  angle: number,
  goal: number,
  maxStep: number,
  arc: { center: number; halfWidth: number },
): number {
  return calls.turnWithin(angle, goal, maxStep, arc?.center, arc?.halfWidth);
}

/** Turns an angle toward a goal, closing half of the gap in every half life at any frame rate. */
export function easeToward(angle: number, goal: number, halfLife: number, dt: number): number {
  return calls.easeToward(angle, goal, halfLife, dt);
}

/** The signed turn from an angle to a goal, the short way. */
export function angleTo(angle: number, goal: number): number {
  return calls.angleTo(angle, goal);
}

/**
 * The yaw and pitch that look from one point to another, or null. In three.js, call
 * `rotation.set(pitch, yaw, 0, "YXZ")`: the default axes suit a camera, and "unity" suits a mesh that faces +z.
 */
export function yawPitch(
  from: Vector,
  to: Vector,
  axes: Axes = "godot",
  out?: Out<YawPitch>,
): YawPitch | null {
  return calls.yawPitch(axes, from, to, "{x,y,z}", out);
}

/** The unit vector from one point to another, or null if they are the same. */
export function directionFacing<V extends Vector>(from: V, to: Vector, out?: Vector): Like<V> | null {
  // `points.map(directionFacing.bind(null, from))` passes an index here.
  return calls.directionFacing(from, to, formOf(from), typeof out === "object" ? out : null);
}

/** Turns a direction toward a goal the short way, by at most a step in radians. */
export function directionTurnToward<V extends Vector>(
  direction: V,
  goal: Vector,
  maxStep: number,
  out?: Vector,
): Like<V> {
  const form = formOf(direction);
  return calls.directionTurnToward(direction, goal, maxStep, isFlat(form), form, out);
}

/** Turns a direction toward a goal, closing half of the gap in every half life. */
export function directionEaseToward<V extends Vector>(
  direction: V,
  goal: Vector,
  halfLife: number,
  dt: number,
  out?: Vector,
): Like<V> {
  const form = formOf(direction);
  return calls.directionEaseToward(direction, goal, halfLife, dt, isFlat(form), form, out);
}
