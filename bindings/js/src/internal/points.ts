// The game's vectors, as numbers.
import type { Vector, VectorForm } from "../types.js";
import { centreOf, inWorld, isArcadeBody, isSprite } from "./phaser.js";

/** Any vector, before it is checked. */
type Loose = {
  x?: unknown;
  y?: unknown;
  z?: unknown;
  length?: number;
  isObject3D?: boolean;
  checkCollision?: unknown;
  w?: unknown;
  [index: number]: unknown;
};

interface Object3D {
  updateWorldMatrix(parents: boolean, children: boolean): void;
  matrixWorld: { elements: number[] };
}

/** What `parse` last found. */
export const point = new Float64Array(3);

export const isList = (vector: unknown): boolean => Array.isArray(vector) || ArrayBuffer.isView(vector);

/** It does not check the vector, as parsing does. */
export function formOf(given: Vector): VectorForm {
  const vector = given as Loose;
  if (!vector) return "{x,y}";
  if (isList(vector)) return vector.length === 2 ? "[x,y]" : "[x,y,z]";
  return (vector.z === undefined ? !vector.isObject3D : isSprite(vector)) ? "{x,y}" : "{x,y,z}";
}

export const isFlat = (form: VectorForm): boolean => form === "{x,y}" || form === "[x,y]";

// A number is boxed, which is garbage, if it is passed on or may be undefined. So each kind of vector has its own lines.
export function parse(given: Vector, name: string): void {
  const vector = given as Loose;
  if (typeof vector !== "object" || vector === null) refuse(name);
  if (isList(vector)) parseList(vector, name);
  else if (vector.isObject3D) parseObject3D(vector as never);
  else if (vector.checkCollision && isArcadeBody(vector)) parsePoint(centreOf(vector), name);
  else if (vector.w !== undefined && isSprite(vector)) parsePoint(inWorld(vector), name);
  else {
    parsePoint(vector, name);
    if (typeof vector.z === "number") point[2] = vector.z;
    else if (vector.z !== undefined) refuse(name);
  }
}

function parsePoint({ x, y }: { x?: unknown; y?: unknown }, name: string): void {
  if (typeof x !== "number" || typeof y !== "number") refuse(name);
  point[0] = x;
  point[1] = y;
  point[2] = 0;
}

function parseList(vector: Loose, name: string): void {
  if (vector.length !== 2 && vector.length !== 3) refuse(name);
  point[2] = 0;
  for (let i = 0; i < vector.length; i++) {
    const value = vector[i];
    if (typeof value !== "number") refuse(name);
    point[i] = value;
  }
}

function parseObject3D(object: Object3D): void {
  object.updateWorldMatrix(true, false);
  for (let i = 0; i < 3; i++) point[i] = object.matrixWorld.elements[12 + i];
}

function refuse(name: string): never {
  throw new TypeError(`${name} must be {x, y}, {x, y, z}, or an array of 2 or 3 numbers`);
}

/** Makes a vector of three floats, or else fills in `out`. */
export function make(floats: Float32Array, at: number, form: VectorForm, out?: object | null): Vector {
  if (out) return fill(floats, at, form, out as Loose);
  const x = floats[at];
  const y = floats[at + 1];
  if (form === "{x,y}") return { x, y };
  if (form === "{x,y,z}") return { x, y, z: floats[at + 2] };
  return form === "[x,y]" ? [x, y] : [x, y, floats[at + 2]];
}

function fill(floats: Float32Array, at: number, form: VectorForm, out: Loose): Vector {
  if (isList(out)) {
    out[0] = floats[at];
    out[1] = floats[at + 1];
    if (!isFlat(form)) out[2] = floats[at + 2];
  } else {
    out.x = floats[at];
    out.y = floats[at + 1];
    if (!isFlat(form)) out.z = floats[at + 2];
  }
  return out as Vector;
}

/** A vector of any form, as three numbers of its own. */
export function coordinates(vector: Vector, name: string): number[] {
  parse(vector, name);
  return [...point];
}
