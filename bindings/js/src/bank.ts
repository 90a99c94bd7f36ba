import * as calls from "./internal/generated-calls.js";
import { formOf } from "./internal/points.js";
import type { Like, Vector } from "./types.js";

/**
 * A flier's own up, dt seconds after it was `up`, while its nose has turned from `before` to `after`. `sky` is the world's
 * up. It leans into turns, and never flips as it passes the vertical.
 */
export function bank<V extends Vector>(
  up: V,
  before: Vector,
  after: Vector,
  sky: Vector,
  dt: number,
  out?: Vector,
): Like<V> {
  return calls.directionBank(up, before, after, sky, dt, formOf(up), out);
}
