// Tells a watcher of the way ahead, for a target that is on a known road.
import { coordinates, parse, point } from "../internal/points.js";
import { type Loose, positionOf } from "../internal/things.js";
import type { Vector } from "../types.js";

/** A shot seldom has to be led round more corners than this. */
const MOST_AHEAD = 32;

export class Road {
  readonly #points: number[][];
  /** The index of the point that each target was last heading for. */
  readonly #next = new WeakMap<object, number>();
  readonly #aheads: number[][][] = [];

  /** A target that is further from it than `width` is not on it. */
  constructor(
    points: readonly Vector[],
    private readonly width: number,
  ) {
    const all = points.map((it) => coordinates(it, "road"));
    this.#points = all.filter((it, i) => i === 0 || it.some((value, axis) => value !== all[i - 1][axis]));
    if (this.#points.length < 2) throw new RangeError("road must have two points or more");
  }

  /** The points that are still ahead of it. A road may cross itself, so it looks first where the target last was. */
  ahead(target: Loose): number[][] | undefined {
    parse(positionOf(target), "target.position");
    const last = this.#next.get(target) ?? 0;
    const next = (last && this.#nearest(last, last + 3)) || this.#nearest(1, Infinity);
    if (next !== last) this.#next.set(target, next);
    if (next === 0) return undefined;
    this.#aheads[next] ??= this.#points.slice(next, next + MOST_AHEAD);
    return this.#aheads[next];
  }

  /** The index of the end of the nearest leg to `point`, or zero if none is near. */
  #nearest(from: number, to: number): number {
    let [found, least] = [0, this.width ** 2];
    for (let i = from; i < Math.min(to, this.#points.length); i++) {
      const start = this.#points[i - 1];
      const end = this.#points[i];
      let [along, length, gap] = [0, 0, 0];
      for (let axis = 0; axis < 3; axis++) {
        along += (point[axis] - start[axis]) * (end[axis] - start[axis]);
        length += (end[axis] - start[axis]) ** 2;
      }
      const share = Math.min(Math.max(along / length, 0), 1);
      for (let axis = 0; axis < 3; axis++)
        gap += (start[axis] + (end[axis] - start[axis]) * share - point[axis]) ** 2;
      if (gap <= least) {
        found = i;
        least = gap;
      }
    }
    return found;
  }
}

/** Adds the way ahead to what the game says of each target. */
export function describing(roadOf: (target: Loose) => Road | undefined, describe: Loose): Loose {
  const onlyPath: Loose = { path: undefined };
  return (target: Loose) => {
    const more = describe?.(target);
    onlyPath.path = more?.path || more?.motion ? undefined : roadOf(target)?.ahead(target);
    return onlyPath.path ? (more ? { ...more, ...onlyPath } : onlyPath) : more;
  };
}
