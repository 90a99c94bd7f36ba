// Writes the package's scripts: node bundle.mjs FILE.wasm PACKAGE_FOLDER
//
// There is one copy of the library, which serves `require` and a classic script. The ES modules only pass it on.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const require = createRequire(import.meta.url);
const { build } = require("rolldown");
const [wasm, folder] = [readFileSync(process.argv[2]), resolve(process.argv[3])];

/** A letter for each of the commonest bytes, and two for the rest. None needs an escape. */
function chooseCodes() {
  const letters = [
    ..."0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz !#%&+,-.:;=>?@[]^_{|}~",
  ];
  const all = ["", "(", ")", "*"].flatMap((first) => letters.map((last) => first + last));
  const counts = new Array(256).fill(0);
  for (const byte of wasm) counts[byte]++;
  const ranked = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  return counts.map((_, byte) => all[ranked.indexOf(byte)]);
}

const codes = chooseCodes();
const text = Array.from(wasm, (byte) => codes[byte]).join("");
const assembly = readFileSync(new URL("src/internal/unpack.wat", import.meta.url), "utf8");
const decoder = [...(await require("wabt")()).parseWat("unpack.wat", assembly).toBinary({}).buffer];
const input = fileURLToPath(new URL("src/index.ts", import.meta.url));
// To compress would move functions into their callers, as closures that are made on every call.
const minify = { compress: false, mangle: true, codegen: true };
const options = {
  format: "umd",
  name: "trueshot",
  minify,
  keepNames: true,
  strict: true,
  esModule: false,
};
const { output } = await build({ input, output: options, transform: { target: "es2022" }, write: false });

mkdirSync(`${folder}/src`);
// Outside the function, the long text is scanned only once.
writeFileSync(
  `${folder}/dist/trueshot.js`,
  `(function (WASM) {${output[0].code}\n})(${JSON.stringify({ codes, decoder, size: wasm.length, text })});\n`,
);
writeFileSync(`${folder}/dist/package.json`, '{ "type": "commonjs" }\n');

const names = Object.keys(require(`${folder}/dist/trueshot.js`)).join(", ");
writeFileSync(
  `${folder}/src/index.js`,
  `// A browser that imports this with no bundler runs the library as a module, where it sets a global.
import * as library from "../dist/trueshot.js";

export const { ${names} } = library.default ?? globalThis.trueshot;
`,
);
writeFileSync(
  `${folder}/src/node.js`,
  `// Node scans a script that is imported for its exports, which would take longer than to run it.
import { createRequire } from "node:module";

export const { ${names} } = createRequire(import.meta.url)("../dist/trueshot.js");
`,
);
writeFileSync(`${folder}/src/index.d.ts`, 'export * from "../dist/index.js";\n');
