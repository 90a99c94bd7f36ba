// Makes the package from what tsc has written: node package.mjs PACKAGE_FOLDER WORK_FOLDER LIBRARY.a UNPACKER.a SQUEEZE WEIGHTS
//
// Bundlers and browsers get the ES modules. Node and a classic script get one file with everything.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { PARTS } from "./parts.mjs";
import { Wasm } from "./wasm.mjs";

const require = createRequire(import.meta.url);
const { build } = require("rolldown");
const [folder, work, library, unpacker, squeeze, weights] = process.argv.slice(2).map((it) => resolve(it));
const source = `${folder}/src`;
const ADAPTERS = ["phaser", "three"];
const DECLARATION = /^(export )?function (\w+)(\(.*?^})\n/gms;

/** Such as a call to a function that no part has. */
function refuse(_level, log) {
  if (log.code !== "CIRCULAR_DEPENDENCY") throw new Error(log.message);
}

async function bundle(code, options) {
  writeFileSync(`${work}/entry.js`, code);
  return (await build({ input: `${work}/entry.js`, write: false, onLog: refuse, ...options })).output[0].code;
}

/** The wasm's functions that are left once a bundler has kept only these names. */
async function calledBy(names) {
  const code = await bundle(`export { ${names} } from "${source}/index.js";`, {
    external: /exports\.js$|\/wasm\//,
  });
  return [...new Set(code.match(/\btrueshot_\w+/g))];
}

// A game's minifier moves a declared function that is used once into its caller, as a closure that is made on every call.
// That would be garbage. It leaves a constant alone, so each becomes one, at the top of its file.
for (const name of readdirSync(source, { recursive: true }).filter((it) => it.endsWith(".js"))) {
  const constants = [];
  const rest = readFileSync(`${source}/${name}`, "utf8").replace(
    DECLARATION,
    (_, exported = "", called, body) => {
      constants.push(`${exported}const ${called} = function ${body};\n`);
      return "";
    },
  );
  writeFileSync(`${source}/${name}`, constants.join("") + rest);
}

const wasm = new Wasm({ library, unpacker, squeeze, work, source });
const called = {};
for (const [part, { names }] of Object.entries(PARTS).slice(1)) called[part] = await calledBy(names);
wasm.writeParts(called, { part: "senses", bytes: readFileSync(weights) });
for (const name of ["angles", "directions", "turning"]) {
  wasm.writeAlone(name, [
    ...new Set(readFileSync(`${source}/${name}.js`, "utf8").match(new RegExp(`\\b${name}_\\w+`, "g"))),
  ]);
}
wasm.writeAlone("unpacker", ["room", "unpack"], { library: unpacker, memory: 3 << 20 });

const everything = `export * from "${source}/index.js";\n${ADAPTERS.map((it) => `export * as ${it} from "${source}/${it}.js";\n`).join("")}`;
// To compress would move functions into their callers, as closures that are made on every call.
const output = {
  format: "umd",
  name: "trueshot",
  minify: { compress: false, mangle: true, codegen: true },
  keepNames: true,
  strict: true,
  esModule: false,
};
writeFileSync(
  `${folder}/dist/trueshot.js`,
  await bundle(everything, { output, transform: { target: "es2022" } }),
);
writeFileSync(`${folder}/dist/package.json`, '{ "type": "commonjs" }\n');

const all = require(`${folder}/dist/trueshot.js`);
for (const name of ["index", ...ADAPTERS]) {
  const file = name === "index" ? "trueshot" : name;
  if (name !== "index")
    writeFileSync(`${folder}/dist/${name}.js`, `module.exports = require("./trueshot.js").${name};\n`);
  const names = Object.keys(all[name] ?? all).filter((it) => !ADAPTERS.includes(it));
  writeFileSync(
    `${source}/${name}.node.js`,
    `// In Node, import and require share one copy.
import { createRequire } from "node:module";

export const { ${names.join(", ")} } = createRequire(import.meta.url)("../dist/${file}.js");
`,
  );
  writeFileSync(`${source}/${name}.d.ts`, `export * from "../dist/${name}.js";\n`);
}
