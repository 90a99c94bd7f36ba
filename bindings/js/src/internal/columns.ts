// Copies a batch's typed arrays in and out of wasm, a whole column at a time.
import type { Vector } from "../types.js";
import { bytes, floats, push } from "./memory.js";
import * as values from "./values.js";
import * as vectors from "./vectors.js";

/** A number for each row. A Float32Array is quicker. */
export type Column = Float32Array | Float64Array;

/** A vector for each row. A 2D game has no z. */
export interface Columns {
  x: Column;
  y: Column;
  z?: Column;
}

type AnyColumn = Column | Uint8Array;

/** The first rows of a column. */
function rows(column: AnyColumn | undefined, count: number, name: string): AnyColumn {
  if (!ArrayBuffer.isView(column)) throw new TypeError(`${name} must be a typed array`);
  if (!(column.length >= count))
    throw new RangeError(`${name} has ${column.length} rows, and needs ${count}`);
  return column.length === count ? column : column.subarray(0, count);
}

/** Whole numbers would drop a step's movement. */
function floatRows(column: AnyColumn | undefined, count: number, name: string): AnyColumn {
  const some = rows(column, count, name);
  if (!some[Symbol.toStringTag].startsWith("Float"))
    throw new TypeError(`${name} must be a Float32Array or a Float64Array`);
  return some;
}

export const isColumns = (given: Columns | Vector): given is Columns =>
  typeof (given as Columns)?.x === "object";

export function putNumbers(column: AnyColumn, count: number, name: string): number {
  const at = push(count);
  floats.set(floatRows(column, count, name), at);
  return at;
}

export function putBytes(column: AnyColumn, count: number, name: string): number {
  const at = push(Math.ceil(count / 4));
  bytes.set(rows(column, count, name), 4 * at);
  return at;
}

/** Takes columns, or one vector for every row. */
export function putVectors(given: Columns | Vector, count: number, name: string): number {
  const at = push(3 * count);
  if (isColumns(given)) {
    floats.set(floatRows(given.x, count, name), at);
    floats.set(floatRows(given.y, count, name), at + count);
    if (given.z) floats.set(floatRows(given.z, count, name), at + 2 * count);
    else floats.fill(0, at + 2 * count, at + 3 * count);
  } else {
    const one = vectors.write(given, push(3), name);
    for (let i = 0; i < 3; i++) floats.fill(floats[one + i], at + i * count, at + (i + 1) * count);
  }
  return at;
}

/** These two check where an answer is to go, and make room for it. The place is zero if it is not wanted. */
export function roomForNumbers(column: AnyColumn | undefined, count: number, name: string): number {
  return column && floatRows(column, count, name) ? push(count) : 0;
}

export function roomForVectors(
  columns: Columns | undefined,
  isFlat: boolean,
  count: number,
  name: string,
): number {
  if (!columns) return 0;
  values.object(columns, name);
  floatRows(columns.x, count, name);
  floatRows(columns.y, count, name);
  if (columns.z || !isFlat) floatRows(columns.z, count, `the z of ${name}`);
  return push(3 * count);
}

export function takeNumbers(column: AnyColumn | undefined, at: number, count: number): void {
  column?.set(floats.subarray(at, at + count));
}

export function takeBytes(column: AnyColumn, at: number, count: number): void {
  column.set(bytes.subarray(4 * at, 4 * at + count));
}

export function takeVectors(columns: Columns | undefined, at: number, count: number): void {
  takeNumbers(columns?.x, at, count);
  takeNumbers(columns?.y, at + count, count);
  takeNumbers(columns?.z, at + 2 * count, count);
}
