// A physics body, in the shape that wasm takes.
import type * as Abi from "../generated-types.js";
import type { Vector } from "../types.js";
import { object } from "./checks.js";

/** A rigid body, as the game's physics has it now. */
export interface BodyMotion<V extends Vector = Vector> extends Omit<Abi.BodyMotion, "angularVelocity"> {
  position: V;
  /** In radians a second: a number in 2D, and a vector in 3D. Without it, that is worked out from step to step. */
  angularVelocity?: number | Vector | undefined;
}

export function withSpinInSpace(body: BodyMotion): object {
  object(body, "body");
  const spin = body.angularVelocity;
  return typeof spin === "number" ? { ...body, angularVelocity: [0, 0, spin] } : body;
}
