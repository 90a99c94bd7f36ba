// The types that are JavaScript's own. The rest are generated from the C ABI.
import type * as Abi from "./generated-types.js";
import type { Grid } from "./grid.js";

export type Vector =
  | { x: number; y: number; z?: number }
  | readonly number[]
  | Float32Array
  | Float64Array
  | Mesh;

export type Point = { x: number; y: number };

/** One of Phaser's game objects. It is 2D, whatever its z. */
export interface Sprite {
  x: number;
  y: number;
  w: number;
  scene: unknown;
}

/** One of three.js's objects. As a vector, it is its position in the world. */
export interface Mesh {
  readonly isObject3D: true;
}

/** One of an engine's own objects. As a target it is watched, and so is led however it is moved. */
export type Thing =
  | Sprite
  | Mesh
  | { worldTransform: object; position: Point }
  | { getAbsolutePosition(): Vector }
  | { translation(): Vector; linvel(): Vector }
  | { getWorldCenter(): Vector; getLinearVelocity(): Vector };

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

/** A distance along a ray, a point on it, or a hit as three.js, Rapier, cannon-es or Babylon.js gives it. A missile also takes a wall's velocity. */
export type RayHit =
  | number
  | { x: number; y: number }
  | { distance: number; velocity?: Vector | undefined }
  | { timeOfImpact: number }
  | { toi: number }
  | { hitDistance: number };

/** Finds the first obstacle along a ray. Of a list of hits, the nearest counts. */
export type RayCast<V = Vector> = (ray: Abi.Ray<V>) => RayHit | readonly RayHit[] | null | undefined | false;

/** The walls and the ground. */
export type Terrain<V = Vector> = RayCast<V> | Grid;

/** An acceleration of the game's own, on a shot that is `age` seconds old. */
export type Pull<V = Vector> = (position: V, velocity: V, age: number) => Vector;

/** What is in the way of a shot. */
export type Obstacle<V = Vector> =
  | { status: "allyInTheWay" | "allyInBlast" | "blindSpot"; index: number }
  | { status: "blocked"; point: V };

/** Gives a number from 0 to 1, as `Math.random` does. */
export type Random = () => number;
