// Facing and turning with vectors. It has a tiny wasm of its own, which takes two, and puts its answer in place of the first.
import type { Axes, YawPitch } from "./generated-types.js";
import { axesOf, choice, number } from "./internal/checks.js";
import { explain } from "./internal/explain.js";
import { formOf, isFlat, make, parse, point } from "./internal/points.js";
import type { Like, Out, Vector } from "./types.js";
import * as wasm from "./wasm/directions.js";

const AXES = ["xForward", "unity", "godot"];
const PAIR: number = wasm.__heap_base.value;
const pair = new Float32Array(wasm.memory.buffer, PAIR, 6);

function put(first: Vector, firstName: string, second: Vector, secondName: string): void {
  parse(first, firstName);
  const x = point[0];
  const y = point[1];
  const z = point[2];
  parse(second, secondName);
  pair[0] = x;
  pair[1] = y;
  pair[2] = z;
  for (let i = 0; i < 3; i++) pair[3 + i] = point[i];
}

const nowhere = (): null => explain({ from: pair.subarray(0, 3), to: pair.subarray(3) });

/**
 * The yaw and pitch that look from one point to another, or null. In three.js, call
 * `rotation.set(pitch, yaw, 0, "YXZ")`: the default axes suit a camera, and "three" suits a mesh.
 */
export function yawPitch(
  from: Vector,
  to: Vector,
  axes: Axes = "godot",
  out?: Out<YawPitch>,
): YawPitch | null {
  const chosen = choice(axesOf(axes), AXES, "axes");
  put(from, "from", to, "to");
  if (!wasm.directions_yaw_pitch(PAIR, chosen)) return nowhere();
  const look = (out ?? {}) as YawPitch;
  look.yaw = pair[0];
  look.pitch = pair[1];
  return look;
}

/** The unit vector from one point to another, or null if they are the same. */
export function directionFacing<V extends Vector>(from: V, to: Vector, out?: Vector): Like<V> | null {
  put(from, "from", to, "to");
  if (!wasm.directions_facing(PAIR)) return nowhere();
  // `points.map(directionFacing.bind(null, from))` passes an index here.
  return make(pair, 0, formOf(from), typeof out === "object" ? out : null) as Like<V>;
}

/** With no goal, or one of zero, it stays. */
function putTurn(direction: Vector, goal: Vector | null, is2d: boolean): void {
  put(direction, "direction", goal === null ? direction : goal, "goal");
  if (pair[3] === 0 && pair[4] === 0 && (is2d || pair[5] === 0)) pair.copyWithin(3, 0, 3);
}

function refuse(notNegative: Record<string, number>): never {
  explain({ direction: pair.subarray(0, 3), goal: pair.subarray(3) }, notNegative);
  explain(notNegative);
  throw new RangeError("direction must not be zero");
}

/** Turns a direction toward a goal the short way, by at most a step in radians. With no goal, it stays. */
export function directionTurnToward<V extends Vector>(
  direction: V,
  goal: Vector | null,
  maxStep: number,
  out?: Vector,
): Like<V> {
  const form = formOf(direction);
  putTurn(direction, goal, isFlat(form));
  if (!wasm.directions_turn_toward(PAIR, isFlat(form), number(maxStep, "maxStep"))) refuse({ maxStep });
  return make(pair, 0, form, out) as Like<V>;
}

/** Turns a direction toward a goal, closing half of the gap in every half life. With no goal, it stays. */
export function directionEaseToward<V extends Vector>(
  direction: V,
  goal: Vector | null,
  halfLife: number,
  dt: number,
  out?: Vector,
): Like<V> {
  const form = formOf(direction);
  putTurn(direction, goal, isFlat(form));
  if (!wasm.directions_ease_toward(PAIR, isFlat(form), number(halfLife, "halfLife"), number(dt, "dt")))
    refuse({ halfLife, dt });
  return make(pair, 0, form, out) as Like<V>;
}
