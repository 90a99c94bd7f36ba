/** `bundle.mjs` gives these. As text, the wasm needs no loader and no bundler setting. */
declare const WASM: { codes: string[]; text: string; size: number; decoder: number[] };

const PAGE = 65536;

/**
 * The wasm's bytes. Each has a code of one or two letters, so that gzip finds the same repeats as in the file. Base64
 * hides them, and costs a third more. To inflate them here would take longer than all the rest of starting.
 */
export function unpack(): Uint8Array<ArrayBuffer> {
  const { codes, text, size, decoder } = WASM;
  const memory = new WebAssembly.Memory({ initial: 1 + Math.ceil(text.length / PAGE) });
  const table = new Int16Array(memory.buffer).fill(-1, 0, 128);
  for (const [byte, code] of codes.entries())
    table[code.charCodeAt(0) + 128 * (code.charCodeAt(1) || 0)] = byte;
  const letters = new Uint8Array(memory.buffer, PAGE);
  // Jest's jsdom has no TextEncoder.
  if (globalThis.TextEncoder) new TextEncoder().encodeInto(text, letters);
  else for (let i = 0; i < text.length; i++) letters[i] = text.charCodeAt(i);
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(decoder)), {
    unpack: { memory },
  });
  (exports.decode as (start: number, end: number) => void)(PAGE, PAGE + size);
  return letters.subarray(0, size);
}
