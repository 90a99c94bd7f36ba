// The types that all others are made of, the generated ones too.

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

/** A question for the game's collision world: how far along this ray is the first obstacle? */
export interface Ray<V = Vector> {
  origin: V;
  /** A unit vector. */
  direction: V;
  /** How far to look. */
  length: number;
}

/** A distance along a ray, a point on it, or a hit as three.js, Rapier, cannon-es or Babylon.js gives it. A missile also takes a wall's velocity. */
export type RayHit =
  | number
  | { x: number; y: number }
  | { distance: number; velocity?: Vector | undefined }
  | { timeOfImpact: number }
  | { toi: number }
  | { hitDistance: number };

/** Finds the first obstacle along a ray. Of a list of hits, the nearest counts. */
export type RayCast<V = Vector> = (ray: Ray<V>) => RayHit | readonly RayHit[] | null | undefined | false;

/** The walls and the ground: a ray cast or a `Grid`. */
export type Terrain<V = Vector> = RayCast<V> | { readonly isGrid: true };

/** An acceleration of the game's own, on a shot that is `age` seconds old. */
export type Pull<V = Vector> = (position: V, velocity: V, age: number) => Vector;
