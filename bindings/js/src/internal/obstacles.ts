import type { Obstacle } from "../types.js";
import { STATUS } from "./generated-structs.js";
import { lastStatus } from "./messages.js";

/** The status of the call that has just been made says what kind of obstacle it gave, if any. */
export function obstacleOf<V>({ index, point }: { index: number; point: V }): Obstacle<V> | null {
  const status = STATUS[lastStatus];
  if (status === "blocked") return { status, point };
  const isNumbered = status === "allyInTheWay" || status === "allyInBlast" || status === "blindSpot";
  return isNumbered ? { status, index } : null;
}
