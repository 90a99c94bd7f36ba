import type { Target } from "./generated-types.js";
import * as calls from "./internal/generated-calls.js";
import { formOfTarget } from "./internal/targets.js";
import type { Aimed, Like, Vector } from "./types.js";

/** A target that trueshot gives. Any motion that it does not have is zero. */
export type Estimate<V = Vector> = Required<Target> & { position: V; velocity: V; acceleration: V };

/** Where a target will be in some seconds. */
export function positionAt<V extends Vector, Pace>(
  target: Aimed<Pace> & ({ position: V } | V),
  time: number,
): Like<V> {
  return calls.targetPositionAt(target, time, formOfTarget(target));
}

/** A target as it will be in some seconds. The points that it passes are dropped from its path. */
export function targetAfter<V extends Vector, Pace>(
  target: Aimed<Pace> & ({ position: V } | V),
  time: number,
): Estimate<Like<V>> {
  return calls.targetAdvance(target, time, formOfTarget(target));
}
