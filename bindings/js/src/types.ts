// The types that are JavaScript's own. The rest are generated from the C ABI.
import type { Mesh, Sprite, Thing, Vector } from "./basics.js";
import type * as Abi from "./generated-types.js";

export type * from "./basics.js";

/** An array, a Set, a Map's values, a Group of Phaser's or three.js's, or a function that gives one of those. */
export type Things<T> =
  | readonly T[]
  | ReadonlySet<T>
  | ReadonlyMap<unknown, T>
  | { getChildren(): readonly unknown[] }
  | (Mesh & { children: readonly T[] })
  | (() => Things<T>);

/** What comes back for a vector that went in as `V`: a plain array or object with as many coordinates. */
export type Like<V> =
  V extends ArrayLike<number>
    ? number[]
    : V extends Sprite
      ? { x: number; y: number }
      : V extends { z: number } | Mesh
        ? { x: number; y: number; z: number }
        : { x: number; y: number };

/** The form in which vectors come back. */
export type VectorForm = "{x,y}" | "{x,y,z}" | "[x,y]" | "[x,y,z]";

/** Your own object to write an answer into. Vectors that it has are filled in, and the rest are added. */
export type Out<Answer> = Partial<Answer> | null;

/** A weapon, and the way that its shots fly. Only the speed is needed, but a tick needs an engine. */
export type Gun = Abi.Gun &
  (
    | { engine: Abi.PhysicsEngine }
    | { dt?: undefined; substeps?: undefined; maxSpeed?: undefined; withoutRounding?: undefined }
  );

/** A target, or an engine's object. `Pace` is inferred, so that a path with no `pathSpeed` does not compile. */
export type Aimed<Pace = number> =
  | (Readonly<Abi.Target> & { pathSpeed?: Pace | undefined } & (unknown extends Pace
        ? { path?: undefined }
        : unknown))
  | Thing;

/** What is in the way of a shot. */
export type Obstacle<V = Vector> =
  | { status: "allyInTheWay" | "allyInBlast" | "blindSpot"; index: number }
  | { status: "blocked"; point: V };

/** Gives a number from 0 to 1, as `Math.random` does. */
export type Random = () => number;
