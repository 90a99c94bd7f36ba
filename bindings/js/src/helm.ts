import type * as Abi from "./generated-types.js";
import { type BodyMotion, withSpinInSpace } from "./internal/bodies.js";
import * as calls from "./internal/generated-calls.js";
import { HELM } from "./internal/generated-structs.js";
import { formOf, isFlat } from "./internal/points.js";
import { solid, ZERO } from "./internal/vectors.js";
import { restore, type Saved, Stateful } from "./state.js";
import type { Like, Vector } from "./types.js";

export type { BodyMotion };

/** For an inertia of one. It is a number in 2D, and a vector in 3D. */
export type Torque<V> = V extends { z: number } | readonly [number, number, number] ? Like<V> : number;

/** Turns a rigid body to face something, in the least time and with no overshoot. */
export class Helm extends Stateful {
  constructor(settings: Abi.HelmSettings) {
    super(HELM, "{x,y}");
    calls.helmInit(settings, this);
  }

  /** One that has been through JSON or `structuredClone`. */
  static from(saved: Saved): Helm {
    return restore(Helm, HELM, saved);
  }

  /** The torque for the next dt seconds, to point the body along a goal. With none, it brings it to rest. */
  face<V extends Vector>(body: BodyMotion<V>, goal: Vector | null, dt: number): Torque<V> {
    const motion = withSpinInSpace(body);
    const form = formOf(body.position);
    const torque = calls.helmFace(this, motion, goal ?? ZERO, dt, isFlat(form) ? "[x,y,z]" : solid(form));
    return isFlat(form) ? torque[2] : torque;
  }
}
