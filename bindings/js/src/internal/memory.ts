// The wasm's memory. Places are counted in words of four bytes.
// Scratch memory is a stack, since a ray cast or a getter may call trueshot again.
import * as wasm from "./exports.js";
import { hooks } from "./hooks.js";

const memory: WebAssembly.Memory = wasm.memory;

export let floats = new Float32Array(memory.buffer);
export let words = new Uint32Array(memory.buffer);
export let pairs = new Float64Array(memory.buffer);
export let bytes = new Uint8Array(memory.buffer);

const PAGE_WORDS = 16384;
/** Half of what wasm can address, so that every pointer is a positive number. */
const MOST_WORDS = 2 ** 29;

/** All before this is taken. */
let end = aligned(wasm.__heap_base.value / 4);
let base = reserve(PAGE_WORDS);
let limit = end;
export let top = base;

hooks.allocate = (size) => 4 * push(Math.ceil(size / 4));

export function aligned(count: number): number {
  return (count + 3) & ~3;
}

/** Takes room for good, and gives its place. It may replace the views of memory. */
export function reserve(count: number): number {
  const at = end;
  if (at + count > MOST_WORDS) throw new RangeError("that is too much to fit in trueshot's 2 GB of memory");
  if (at + count > words.length) {
    const wanted = Math.min(Math.max(at + count, 1.25 * words.length), MOST_WORDS);
    memory.grow(Math.ceil((wanted - words.length) / PAGE_WORDS));
    floats = new Float32Array(memory.buffer);
    words = new Uint32Array(memory.buffer);
    pairs = new Float64Array(memory.buffer);
    bytes = new Uint8Array(memory.buffer);
  }
  end += aligned(count);
  return at;
}

/** Takes scratch memory, and gives its place. It may replace the views of memory. */
export function push(count: number): number {
  if (top + count > limit) makeRoom(count);
  const at = top;
  top = at + ((count + 3) & ~3);
  return at;
}

/** Gives back all that was pushed since the top was here. */
export function pop(at: number): void {
  top = at > base ? at : base;
}

/** If it cannot grow in place, the stack goes on elsewhere, and what is on it stays where it is. */
function makeRoom(count: number): void {
  if (limit === end) reserve(top + count - limit);
  else top = base = reserve(Math.max(count, 2 * (limit - base)));
  limit = end;
}
