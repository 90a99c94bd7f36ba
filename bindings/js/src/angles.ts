// More ways to turn an angle. It has a tiny wasm of its own, which gives NaN where there is no answer.
import { number } from "./internal/checks.js";
import { refuse } from "./internal/explain.js";
import * as wasm from "./wasm/angles.js";

/** Turns an angle toward a goal, and stays inside an arc. All are in radians. With no goal, it stays. */
export function turnWithin(
  angle: number,
  goal: number | null,
  maxStep: number,
  arc: { center: number; halfWidth: number },
): number {
  const to = goal === null ? angle : goal;
  const center = number(arc?.center, "arc.center");
  const halfWidth = number(arc.halfWidth, "arc.halfWidth");
  const turned = wasm.angles_turn_within(
    number(angle, "angle"),
    number(to, "goal"),
    number(maxStep, "maxStep"),
    center,
    halfWidth,
  );
  return Number.isNaN(turned) ? refuse({ angle, goal: to, center }, { maxStep, halfWidth }) : turned;
}

/** Turns an angle toward a goal, closing half of the gap in every half life at any frame rate. With no goal, it stays. */
export function easeToward(angle: number, goal: number | null, halfLife: number, dt: number): number {
  const to = goal === null ? angle : goal;
  const turned = wasm.angles_ease_toward(
    number(angle, "angle"),
    number(to, "goal"),
    number(halfLife, "halfLife"),
    number(dt, "dt"),
  );
  return Number.isNaN(turned) ? refuse({ angle, goal: to }, { halfLife, dt }) : turned;
}

/** The signed turn from an angle to a goal, the short way. With no goal, it is zero. */
export function angleTo(angle: number, goal: number | null): number {
  const to = goal === null ? angle : goal;
  const turn = wasm.angles_angle_to(number(angle, "angle"), number(to, "goal"));
  return Number.isNaN(turn) ? refuse({ angle, goal: to }) : turn;
}
