// Links and splits the wasm, and writes each part as a module of the package.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { PARTS } from "./parts.mjs";

const FEATURES = [
  "simd",
  "bulk-memory",
  "sign-ext",
  "mutable-globals",
  "nontrapping-float-to-int",
  "multivalue",
  "reference-types",
].map((it) => `--enable-${it}`);
const STRIP = ["--strip-debug", "--strip-producers", "--strip-target-features"];
/** Only a stack that is about to overflow is in the lowest memory. Functions with like names compress better side by side. */
const OPTIMIZE = [
  "-O2",
  "--low-memory-unused",
  "--one-caller-inline-max-function-size",
  "0",
  "--reorder-functions-by-name",
];
const [KILOBYTE, MEGABYTE] = [1 << 10, 1 << 20];
/** An ordinary game never makes it grow, which would slow every typed array on the page. */
const MEMORY = 8 * MEGABYTE;

const run = (command, ...flags) => execFileSync(command, flags, { encoding: "utf8", maxBuffer: 1 << 28 });

export class Wasm {
  /** It takes the two static libraries, the packing program, a folder to work in, and the package's source folder. */
  constructor({ library, unpacker, squeeze, work, source }) {
    Object.assign(this, { library, unpacker, squeeze, work, source });
    mkdirSync(`${source}/wasm`, { recursive: true });
  }

  /** Gives the names of the functions that the exports reach. */
  link(name, exports, { library = this.library, stack = MEGABYTE, memory = MEMORY } = {}) {
    const flags = [
      "--no-entry",
      "--no-demangle",
      "--stack-first",
      "-z",
      `stack-size=${stack}`,
      `--initial-memory=${memory}`,
    ];
    const file = `${this.work}/${name}.wasm`;
    run(
      "rust-lld",
      "-flavor",
      "wasm",
      ...flags,
      ...["__heap_base", ...exports].map((it) => `--export=${it}`),
      library,
      "-o",
      file,
    );
    const imported = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(file)));
    return run("wasm-opt", file, ...FEATURES, "--print-function-map", "--quiet")
      .trim()
      .split("\n")
      .slice(imported.length)
      .map((line) => line.replace(/^\d+:/, ""));
  }

  optimize(name, ...flags) {
    const file = `${this.work}/${name}.wasm`;
    run("wasm-opt", file, "-o", file, ...FEATURES, ...flags, ...STRIP);
    return readFileSync(file);
  }

  write(name, imports, instance, exports) {
    const named = exports.map((it) => `export const ${it} = /* @__PURE__ */ get("${it}");\n`).join("");
    writeFileSync(`${this.source}/wasm/${name}.js`, `${imports}\n\n${instance}\n${named}`);
  }

  /** A module that stands alone, and is too small to gain by packing. */
  writeAlone(name, functions, options) {
    this.link(name, functions, { stack: 32 * KILOBYTE, memory: 64 * KILOBYTE, ...options });
    const text = this.optimize(name, "-O2", "--low-memory-unused").toString("base64");
    const instance = `const all = instantiate(decode("${text}"));\nconst get = (name) => all[name];`;
    this.write(name, 'import { decode, instantiate } from "../internal/load.js";', instance, [
      ...functions,
      "memory",
      "__heap_base",
    ]);
  }

  /** Blanks some of a module's constant bytes, and gives their address. */
  takeOut(name, bytes) {
    const file = `${this.work}/${name}.wasm`;
    const module = readFileSync(file);
    const anything = new Proxy({}, { get: () => () => {} });
    const { memory } = new WebAssembly.Instance(new WebAssembly.Module(module), { trueshot: anything })
      .exports;
    const [offset, address] = [module, Buffer.from(memory.buffer)].map((it) => it.indexOf(bytes));
    if (offset < 0 || address < 0) throw new Error(`${name} does not hold the table`);
    writeFileSync(file, module.fill(0, offset, offset + bytes.length));
    return address;
  }

  /** It takes the functions that each part's JavaScript calls. Constants all stay in the core, but for one part's large table. */
  writeParts(called, table) {
    const parts = Object.keys(PARTS);
    const homes = new Map();
    for (const part of parts.slice(1)) {
      const needed = [...PARTS[part].needs, part];
      for (const name of this.link("part", called[part]))
        homes.set(
          name,
          (homes.get(name) ?? needed).filter((it) => needed.includes(it)),
        );
    }
    const exported = [...new Set(Object.values(called).flat())];
    const all = this.link("whole", exported);
    const address = this.takeOut("whole", table.bytes);
    const homeOf = (name) => homes.get(name)?.at(-1) ?? "core";
    const manifest = parts
      .slice(1)
      .map((part) => [part, ...all.filter((it) => homeOf(it) === part)].join("\n"));
    writeFileSync(`${this.work}/manifest`, manifest.join("\n\n"));
    const files = [
      "--manifest",
      `${this.work}/manifest`,
      "--out-prefix",
      `${this.work}/`,
      "-o",
      `${this.work}/core.wasm`,
    ];
    run("wasm-split", `${this.work}/whole.wasm`, "--multi-split", ...files, ...FEATURES);
    for (const part of parts) {
      // Exports that the compiler has merged go by one of their names, so each is sought among its callers.
      const isHere = (name) =>
        parts.findLast((home) =>
          parts.every((it) => !called[it]?.includes(name) || it === home || PARTS[it].needs.includes(home)),
        ) === part;
      this.writePart(part, exported.filter(isHere), part === table.part ? { ...table, address } : null);
    }
    writeFileSync(
      `${this.source}/internal/exports.js`,
      parts.map((it) => `export * from "../wasm/${it}.js";\n`).join(""),
    );
  }

  writePart(part, exports, table) {
    const module = this.optimize(part, ...OPTIMIZE);
    const bytes = `unpack("${execFileSync(this.squeeze, { input: module }).toString("base64")}", ${module.length})`;
    const { needs } = PARTS[part];
    const imports = [
      'import { decode, instantiate } from "../internal/load.js";',
      'import { unpack } from "../internal/unpack.js";',
      ...(part === "core"
        ? ['import { imports } from "../internal/hooks.js";']
        : needs.map((it) => `import { ${it} } from "./${it}.js";`)),
    ];
    const instance =
      part === "core"
        ? `export const core = instantiate(${bytes}, { trueshot: imports });`
        : `export const ${part} = instantiate(${bytes}, { "": core, needs: [${needs.join(", ")}] });`;
    const filling = table
      ? `new Uint8Array(core.memory.buffer).set(decode("${table.bytes.toString("base64")}"), ${table.address});\n`
      : "";
    const own = part === "core" ? ["memory", "__heap_base"] : [];
    this.write(part, imports.join("\n"), `${filling}${instance}\nconst get = (name) => core[name];`, [
      ...exports,
      ...own,
    ]);
  }
}
