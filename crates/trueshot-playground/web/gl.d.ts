// What page.js uses of miniquad's gl.js.
declare const canvas: HTMLCanvasElement;
declare const importObject: { env: object };
declare const wasm_memory: WebAssembly.Memory;
declare function load(path: string): void;
