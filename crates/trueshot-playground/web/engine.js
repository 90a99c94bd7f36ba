// Runs the wasm, which plays and draws the arenas. Its half of this is src/page.rs.

/** @type {unknown[]} */
const commands = [];

/** The wasm obeys these at its next frame. */
export const send = (/** @type {unknown[]} */ ...more) => commands.push(...more);

/**
 * @param {object} page
 * @param {() => object} page.input What stands now, apart from the commands.
 * @param {(message: {scenes?: Scene[], change?: Change, report?: Standing}) => void} page.hear
 */
export async function start({ input, hear }) {
  if (!document.createElement("canvas").getContext("webgl")) throw new Error("this browser has no WebGL");
  let prepared = new Uint8Array();
  Object.assign(importObject.env, {
    page_hear: (/** @type {number} */ text, /** @type {number} */ length) =>
      hear(JSON.parse(new TextDecoder().decode(new Uint8Array(wasm_memory.buffer, text, length)))),
    page_prepare: () => {
      prepared = new TextEncoder().encode(JSON.stringify({ ...input(), commands: commands.splice(0) }));
      return prepared.length;
    },
    page_say: (/** @type {number} */ text) => new Uint8Array(wasm_memory.buffer, text).set(prepared),
  });
  // gl.js would take every paste for itself.
  addEventListener("paste", (event) => event.stopImmediatePropagation(), true);

  const response = await fetch("playground.wasm");
  if (!response.ok) throw new Error(`playground.wasm gave the status ${response.status}`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  add_missing_functions_stabs(module);
  wasm_exports = (await WebAssembly.instantiate(module, importObject)).exports;
  wasm_memory = /** @type {WebAssembly.Memory} */ (wasm_exports.memory);
  /** @type {() => void} */ (wasm_exports.main)();
}
