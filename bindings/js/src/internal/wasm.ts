// The wasm, and its scratch memory. That is a stack, since a ray cast or a getter may call trueshot again.
// Nothing stays there between calls, so there is nothing to free. Places are counted in words of four bytes.
import { unpack } from "./unpack.js";

/** What wasm calls. */
export const hooks = {
  cast: (_ray: number): number => -1,
  pull: (_position: number, _velocity: number, _age: number, _out: number): void => {},
};

const instance = new WebAssembly.Instance(new WebAssembly.Module(unpack()), {
  trueshot: {
    cast: (ray: number) => hooks.cast(ray / 4),
    pull: (position: number, velocity: number, age: number, out: number) =>
      hooks.pull(position / 4, velocity / 4, age, out / 4),
    allocate: (bytes: number) => 4 * push(Math.ceil(bytes / 4)),
  },
});

export const wasm = instance.exports as Record<string, (...numbers: number[]) => number>;
const memory = instance.exports.memory as WebAssembly.Memory;

export let floats = new Float32Array(memory.buffer);
export let words = new Uint32Array(memory.buffer);
export let pairs = new Float64Array(memory.buffer);
export let bytes = new Uint8Array(memory.buffer);
export let top = words.length;

const PAGE_WORDS = 16384;
/** Half of what wasm can address, so that every pointer is a positive number. */
const MOST_WORDS = 2 ** 29;

/** Makes room, and gives its place. It may replace the views of memory. */
export function push(count: number): number {
  const at = top;
  const end = at + ((count + 3) & ~3);
  if (end > words.length || count > MOST_WORDS) grow(at + count + 3);
  top = end;
  return at;
}

/** Gives back all that was pushed since the top was here. */
export function pop(at: number): void {
  top = at;
}

function grow(end: number): void {
  if (end > MOST_WORDS) throw new RangeError("that is too much to fit in trueshot's 2 GB of memory");
  memory.grow(Math.ceil((end - words.length) / PAGE_WORDS));
  floats = new Float32Array(memory.buffer);
  words = new Uint32Array(memory.buffer);
  pairs = new Float64Array(memory.buffer);
  bytes = new Uint8Array(memory.buffer);
}
