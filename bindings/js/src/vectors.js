/** @typedef {{x: number, y: number, z?: number} | readonly number[] | Float32Array | Float64Array} Vector */

/**
 * What comes back for a vector that went in as `V`: a plain array or object with as many coordinates.
 * @template V
 * @typedef {V extends ArrayLike<number> ? number[] : V extends {z: number} ? {x: number, y: number, z: number} : {x: number, y: number}} Like
 */

/** @typedef {(coordinates: number[]) => unknown} Shape */

/**
 * @param {any} vector
 * @param {string} name
 * @returns {number[]}
 */
export function coordinates(vector, name) {
  const isList = Array.isArray(vector) || ArrayBuffer.isView(vector);
  const parts = isList
    ? [.../** @type {number[]} */ (vector)]
    : [vector?.x, vector?.y, vector?.z].slice(0, vector?.z === undefined ? 2 : 3);
  if (parts.length < 2 || parts.length > 3 || parts.some((part) => typeof part !== "number")) {
    throw new TypeError(`${name} must be {x, y}, {x, y, z}, or an array of 2 or 3 numbers`);
  }
  return parts;
}

/**
 * Makes vectors of the same kind as this one.
 * @param {Vector} vector
 * @param {string} name
 * @returns {Shape}
 */
export function shapeOf(vector, name) {
  const length = coordinates(vector, name).length;
  if (Array.isArray(vector) || ArrayBuffer.isView(vector)) return (parts) => parts.slice(0, length);
  return ([x, y, z]) => (length === 2 ? { x, y } : { x, y, z });
}
