// The game's vectors, in and out.
import type { Point, Vector, VectorForm } from "../types.js";
import { warnOnce } from "./messages.js";
import { centreOf, inWorld, isArcadeBody, isSprite } from "./phaser.js";
import { floats, push } from "./wasm.js";

/** Any vector, before it is checked. */
type Loose = { x?: unknown; y?: unknown; z?: unknown; length?: number; [index: number]: unknown };

export const ZERO: Vector = [0, 0];

const isList = (vector: unknown): boolean => Array.isArray(vector) || ArrayBuffer.isView(vector);

function refuse(name: string): never {
  throw new TypeError(`${name} must be {x, y}, {x, y, z}, or an array of 2 or 3 numbers`);
}

/** It does not check the vector, as writing does. */
export function formOf(given: Vector): VectorForm {
  const vector = given as Loose;
  if (isList(vector)) return vector.length === 2 ? "[x,y]" : "[x,y,z]";
  return vector?.z === undefined || isSprite(vector) ? "{x,y}" : "{x,y,z}";
}

export const isFlat = (form: VectorForm): boolean => form === "{x,y}" || form === "[x,y]";

export const solid = (form: VectorForm): VectorForm => (form[0] === "[" ? "[x,y,z]" : "{x,y,z}");

export function write(given: Vector, at: number, name: string): number {
  const vector = given as Loose;
  if (!vector) refuse(name);
  const x = vector.x;
  if (typeof x !== "number") return writeList(vector, at, name);
  const y = vector.y;
  let z = vector.z;
  if (z === undefined) {
    if (isArcadeBody(vector)) return writePoint(centreOf(vector), at);
    z = 0;
  } else if (isSprite(vector)) {
    return writePoint(inWorld(vector), at);
  }
  if (typeof y !== "number" || typeof z !== "number") refuse(name);
  floats[at] = x;
  floats[at + 1] = y;
  floats[at + 2] = z;
  return at;
}

export function writePoint({ x, y }: Point, at: number): number {
  floats[at] = x;
  floats[at + 1] = y;
  floats[at + 2] = 0;
  return at;
}

export function writeList(vector: Loose, at: number, name: string): number {
  if (!isList(vector) || (vector.length !== 2 && vector.length !== 3)) refuse(name);
  const x = vector[0];
  const y = vector[1];
  const z = vector.length === 2 ? 0 : vector[2];
  if (typeof x !== "number" || typeof y !== "number" || typeof z !== "number") refuse(name);
  floats[at] = x;
  floats[at + 1] = y;
  floats[at + 2] = z;
  return at;
}

export function writeFlat(vector: Vector, at: number, name: string): number {
  const whole = write(vector, push(3), name);
  if (floats[whole + 2] !== 0) throw new TypeError(`${name} must be 2D, or have a z of zero`);
  floats[at] = floats[whole];
  floats[at + 1] = floats[whole + 1];
  return at;
}

/** Says so if an answer loses its z. */
export function noticeDepth(at: number, form: VectorForm): void {
  if (floats[at + 2] !== 0 && isFlat(form)) {
    warnOnce(
      "the first vector is 2D but another has a z, so the answer loses its z. Give all of them a z, or none",
    );
  }
}

/** Makes a vector, or else fills in `out`. */
export function read(at: number, form: VectorForm, out?: object | null): Vector {
  if (out) return fill(at, form, out as Loose);
  const x = floats[at];
  const y = floats[at + 1];
  if (form === "{x,y}") return { x, y };
  if (form === "{x,y,z}") return { x, y, z: floats[at + 2] };
  return form === "[x,y]" ? [x, y] : [x, y, floats[at + 2]];
}

export function fill(at: number, form: VectorForm, out: Loose): Vector {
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

/** Settings that keep a 2D game's missile or vehicle on the screen. */
export function inPlane<Settings extends object>(settings: Settings, form: VectorForm): Settings {
  return isFlat(form) ? { ...settings, ignoredAxis: "z" } : settings;
}
