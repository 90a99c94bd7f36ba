// The game's vectors, in and out of wasm.
import type { Vector, VectorForm } from "../types.js";
import { array } from "./checks.js";
import { floats, push } from "./memory.js";
import { isFlat, isList, make, parse, point } from "./points.js";

export const ZERO: Vector = [0, 0];

export const solid = (form: VectorForm): VectorForm => (form[0] === "[" ? "[x,y,z]" : "{x,y,z}");

export function write(given: Vector, at: number, name: string): number {
  // The commonest vector needs no parsing. If an array came here too, each number would be boxed.
  if (Array.isArray(given) || !given) return writeParsed(given, at, name);
  const { x, y, z, checkCollision } = given as Record<string, unknown>;
  if (typeof x !== "number" || typeof y !== "number" || z !== undefined || checkCollision)
    return writeParsed(given, at, name);
  floats[at] = x;
  floats[at + 1] = y;
  floats[at + 2] = 0;
  return at;
}

function writeParsed(given: Vector, at: number, name: string): number {
  parse(given, name);
  floats[at] = point[0];
  floats[at + 1] = point[1];
  floats[at + 2] = point[2];
  return at;
}

/** Puts a list in scratch memory, and gives its place. */
export function list(given: readonly Vector[], name: string): number {
  array(given, name);
  const count = given.length;
  const start = push(3 * count);
  for (let i = 0; i < count; i++) write(given[i], start + 3 * i, name);
  return start;
}

/** An answer must not lose its z. */
export function checkDepth(at: number, form: VectorForm): void {
  if (floats[at + 2] !== 0 && isFlat(form)) {
    throw new TypeError("the first vector is 2D but another has a z. Give all of them a z, or none");
  }
}

/** Makes a vector, or else fills in `out`. */
export function read(at: number, form: VectorForm, out?: object | null): Vector {
  if (form !== "{x,y}" || !out || isList(out)) return make(floats, at, form, out);
  const flat = out as { x: number; y: number };
  flat.x = floats[at];
  flat.y = floats[at + 1];
  return flat as Vector;
}

/** Settings that keep a 2D game's missile, vehicle or sentry on the screen. */
export function inPlane<Settings extends object>(settings: Settings, form: VectorForm): Settings {
  return isFlat(form) ? { ...settings, ignoredAxis: "z" } : settings;
}

/** What stands on its target has no direction to it, and starts along +x. */
export function orAlongX(direction: Vector | null): Vector {
  if (direction === null) return [1, 0];
  parse(direction, "direction");
  return point.every((it) => it === 0) ? [1, 0] : direction;
}

/** In 2D, it is one number. */
export const readTorque = (at: number, form: VectorForm, out?: object | null): Vector | number =>
  isFlat(form) ? floats[at + 2] : read(at, form, out);
