// Runs the wasm, which plays and draws the arenas. Its half of this is src/page.rs.
import { drawing } from "./canvas.js";

/** @type {{memory: WebAssembly.Memory, serve: (length: number) => void}} */
let wasm;
let request = new Uint8Array();
let answer = "";

export async function start() {
  const response = await fetch("playground.wasm");
  if (!response.ok) throw new Error(`playground.wasm gave the status ${response.status}`);
  const page = {
    write_request: (/** @type {number} */ at) => new Uint8Array(wasm.memory.buffer, at).set(request),
    read_answer: (/** @type {number} */ at, /** @type {number} */ length) => {
      answer = new TextDecoder().decode(new Uint8Array(wasm.memory.buffer, at, length));
    },
    seconds: () => performance.now() / 1000,
  };
  const imports = { page, canvas: drawing(() => wasm.memory.buffer) };
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), imports);
  wasm = /** @type {typeof wasm} */ (instance.exports);
}

export function ask(/** @type {unknown} */ what) {
  request = new TextEncoder().encode(JSON.stringify(what));
  wasm.serve(request.length);
  return JSON.parse(answer);
}
