// Places one of three.js's objects, under any parent. It makes its vectors by cloning the object's own.
import { bank } from "../bank.js";
import { object as checkObject, choice } from "../internal/checks.js";
import { parse, point } from "../internal/points.js";
import type { Loose } from "../internal/things.js";
import type { Mesh, Vector } from "../types.js";

export type Axis = "+x" | "-x" | "+y" | "-y" | "+z" | "-z" | Vector;

/** Which of a model's own axes are which. */
export interface ModelAxes {
  /** By default +z, as for `lookAt`, and -z for a camera or a light. */
  forward?: Axis | undefined;
  /** By default +y, or +z for a model such as a cone, whose forward is along y. */
  up?: Axis | undefined;
}

const AXES = ["+x", "-x", "+y", "-y", "+z", "-z"];

export function checked(object: Loose, name: string): Loose {
  checkObject(object, name);
  if (!object.isObject3D) throw new TypeError(`${name} must be an Object3D`);
  return object;
}

function set(vector: Loose, to: Vector, name: string): Loose {
  parse(to, name);
  return vector.set(point[0], point[1], point[2]);
}

function vectorOf(object: Loose, axis: Axis, name: string): Loose {
  const vector = object.position.clone().set(0, 0, 0);
  if (typeof axis !== "string") return set(vector, axis, name).normalize();
  const index = choice(axis, AXES, name);
  return vector.setComponent(index >> 1, index % 2 ? -1 : 1);
}

/** Unit vectors at right angles. */
export function axesOf(object: Loose, axes: ModelAxes): { forward: Loose; up: Loose } {
  const forward = vectorOf(
    object,
    axes.forward ?? (object.isCamera || object.isLight ? "-z" : "+z"),
    "forward",
  );
  const up = vectorOf(object, axes.up ?? (Math.abs(forward.y) > 0.99 ? "+z" : "+y"), "up");
  if (forward.clone().cross(up).length() < 1e-6)
    throw new RangeError("forward and up must not be zero, or in line");
  return { forward, up: up.projectOnPlane(forward).normalize() };
}

/** Poses an object that flies or drives, by its position and its quaternion. */
export class Flier {
  readonly #object: Loose;
  /** These four are in the world. */
  readonly #nose: Loose;
  readonly #next: Loose;
  readonly #up: Loose;
  readonly #sky: Loose;
  readonly #banks: boolean;
  /** Turns the model to face +z, with +y up. */
  readonly #toUsual: Loose;
  readonly #origin: Loose;
  readonly #matrix: Loose;
  readonly #turn: Loose;

  /** The sky is the object's `up`. Unless `banks` is false, it leans into its turns. */
  constructor(object: Mesh, settings: ModelAxes & { banks?: boolean } = {}) {
    const it = checked(object, "a flier");
    const { forward, up } = axesOf(it, settings);
    this.#object = it;
    this.#banks = settings.banks ?? true;
    this.#origin = forward.clone().set(0, 0, 0);
    this.#matrix = it.matrix.clone().identity();
    this.#toUsual = it.quaternion
      .clone()
      .setFromRotationMatrix(this.#matrix.lookAt(forward, this.#origin, up))
      .invert();
    this.#turn = it.getWorldQuaternion(it.quaternion.clone());
    this.#nose = forward.applyQuaternion(this.#turn);
    this.#up = up.applyQuaternion(this.#turn);
    this.#next = this.#nose.clone();
    this.#sky = it.up.clone();
  }

  /** Where it is in the world. */
  position(): { x: number; y: number; z: number } {
    return this.#object.getWorldPosition(this.#origin.clone());
  }

  /** The way that its nose points in the world. */
  direction(): { x: number; y: number; z: number } {
    return this.#nose.clone();
  }

  /** Both are in the world. It never flips as it passes the vertical. */
  pose(position: Vector, direction: Vector, dt: number): void {
    const object = this.#object;
    const next = set(this.#next, direction, "direction");
    if (next.lengthSq() === 0) next.copy(this.#nose);
    parse(position, "position");
    const x = point[0];
    const y = point[1];
    const z = point[2];
    if (!Number.isFinite(x + y + z)) throw new RangeError("position must be finite");
    // With no time to roll in, or no leaning, it is put level at once.
    if (this.#banks && dt > 0) bank(this.#up, this.#nose, next, this.#sky, dt, this.#up);
    else if (dt > 0 || !next.normalize().equals(this.#nose))
      bank(this.#sky, next, next, this.#sky, 0, this.#up);
    this.#nose.copy(next).normalize();
    object.position.set(x, y, z);
    object.quaternion
      .setFromRotationMatrix(this.#matrix.lookAt(this.#nose, this.#origin, this.#up))
      .multiply(this.#toUsual);
    if (!object.parent) return;
    object.quaternion.premultiply(object.parent.getWorldQuaternion(this.#turn).invert());
    object.parent.worldToLocal(object.position);
  }
}
