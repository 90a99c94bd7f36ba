// The types that are JavaScript's own. The rest are generated from the C ABI.
import type * as Abi from "./generated-types.js";

export type Vector = { x: number; y: number; z?: number } | readonly number[] | Float32Array | Float64Array;

export type Point = { x: number; y: number };

/** One of Phaser's game objects. It is 2D, whatever its z. As a target, it moves as its body does. */
export interface Sprite {
  x: number;
  y: number;
  w: number;
  scene: unknown;
}

/** What comes back for a vector that went in as `V`: a plain array or object with as many coordinates. */
export type Like<V> =
  V extends ArrayLike<number>
    ? number[]
    : V extends Sprite
      ? { x: number; y: number }
      : V extends { z: number }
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

/** A target or a sprite. `Pace` is inferred, so that a path with no `pathSpeed` does not compile. */
export type Aimed<Pace = number> =
  | (Readonly<Abi.Target> & { pathSpeed?: Pace | undefined } & (unknown extends Pace
        ? { path?: undefined }
        : unknown))
  | Sprite;

/** A distance along a ray, a point on it, or a hit as three.js, Rapier, cannon-es or Babylon.js gives it. */
export type RayHit =
  | number
  | { x: number; y: number }
  | { distance: number }
  | { timeOfImpact: number }
  | { toi: number }
  | { hitDistance: number };

/** Finds the first obstacle along a ray. Of a list of hits, the nearest counts. */
export type RayCast<V = Vector> = (ray: Abi.Ray<V>) => RayHit | readonly RayHit[] | null | undefined | false;

/** An acceleration of the game's own, on a shot that is `age` seconds old. */
export type Pull<V = Vector> = (position: V, velocity: V, age: number) => Vector;

/** What is in the way of a shot. */
export type Obstacle<V = Vector> =
  | { status: "allyInTheWay" | "allyInBlast" | "blindSpot"; index: number }
  | { status: "blocked"; point: V };

/** Gives a number from 0 to 1, as `Math.random` does. */
export type Random = () => number;
