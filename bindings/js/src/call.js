// Calls a function of the C ABI. Nothing stays in wasm's memory between calls, so there is nothing to free.
import { enums, functions, structs } from "./generated.js";
import { read, scalar, sizeOf, write, writePoints } from "./values.js";
import { base64 } from "./wasm.js";

/** @type {(ray: number) => number} */
let cast = () => -1;
const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
const imports = { trueshot: { cast: (/** @type {number} */ ray) => cast(ray) } };
const wasm = /** @type {any} */ ((await WebAssembly.instantiate(bytes, imports)).instance.exports);

/**
 * Takes the arguments by name. Returns the status, and what the function wrote, by name.
 * @param {string} name
 * @param {Record<string, any>} given
 * @param {import("./vectors.js").Shape} shape
 * @returns {Record<string, any>}
 */
export function call(name, given, shape = (parts) => parts) {
  /** @type {number[][]} */
  const blocks = [];
  /** @type {unknown[]} */
  const thrown = [];
  const outerCast = cast;
  const heap = {
    // Memory may grow at any allocation.
    view: () => new DataView(wasm.memory.buffer),
    allocate: (/** @type {number} */ size) => {
      const start = wasm.trueshot_wasm_allocate(size);
      if (!start) throw new RangeError("trueshot is out of memory");
      blocks.push([start, size]);
      return start;
    },
  };
  // An exception must not cross wasm, so it waits.
  cast = (ray) => {
    try {
      return thrown.length ? -1 : (given.cast(read(heap, "Ray", ray, shape)) ?? -1);
    } catch (error) {
      thrown.push(error);
      return -1;
    }
  };
  try {
    const values = functions[name].map((part) => argument(heap, part, given));
    const status = enums.Status[wasm[`trueshot_${name}`](...values)];
    if (thrown.length) throw thrown[0];
    if (status === "invalid" || status === "internal") {
      const text = heap.allocate(256);
      const length = wasm.trueshot_last_message(text, 256);
      throw new RangeError(new TextDecoder().decode(new Uint8Array(wasm.memory.buffer, text, length)));
    }
    const results = functions[name].map(([field, pointer, type], i) => {
      const item = (/** @type {unknown} */ _, index = 0) =>
        read(heap, type, values[i] + sizeOf(null, type) * index, shape);
      if (pointer === "ItemsMut") return [field, Array.from({ length: given.capacity }, item)];
      return [field, pointer?.endsWith("Out") ? item(null) : undefined];
    });
    return { status, ...Object.fromEntries(results) };
  } finally {
    cast = outerCast;
    for (const [start, size] of blocks) wasm.trueshot_wasm_free(start, size);
  }
}

/** @type {(heap: import("./values.js").Heap, part: import("./generated.js").Part, given: Record<string, any>) => number} */
function argument(heap, [name, pointer, type], given) {
  const value = given[name];
  if (type === "User" || (pointer === "In" && value === null)) return 0;
  if (type === "RayCast") return value ? wasm.trueshot_wasm_ray_cast() : 0;
  if (pointer === "Out") return heap.allocate(sizeOf(null, type));
  if (pointer === "ItemsMut") return heap.allocate(sizeOf(null, type) * given.capacity);
  if (pointer === "Items") return writePoints(heap, value, name);
  // wasm passes even a struct that C takes by value as a pointer.
  return structs[type] ? write(heap, type, value, name) : scalar(type, value, name);
}
