import type { Status } from "../generated-types.js";
import type { Obstacle } from "../types.js";
import { STATUS } from "./generated-layout.js";
import { lastStatus } from "./messages.js";

/** A status, by default that of the last call, says what kind of obstacle it gave, if any. */
export function obstacleOf<V>(
  { index, point }: { index: number; point: V },
  status: Status = STATUS[lastStatus],
): Obstacle<V> | null {
  if (status === "blocked") return { status, point };
  const isNumbered = status === "allyInTheWay" || status === "allyInBlast" || status === "blindSpot";
  return isNumbered ? { status, index } : null;
}
