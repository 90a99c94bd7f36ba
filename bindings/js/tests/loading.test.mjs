// Every way to load the package. Each replays all of the Rust library's calls.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { replay } from "./replay.mjs";
import { inChromium } from "./support.mjs";

const calls = readFileSync("calls.txt", "utf8");
const CALLS = 500;
const MODULE = "/node_modules/trueshot/src/index.js";
const SCRIPT = "/node_modules/trueshot/dist/trueshot.js";
const run = (command, cwd = ".") =>
  execFileSync(command[0], command.slice(1), { cwd, encoding: "utf8", stdio: "pipe" });
const replayInPage = (page) =>
  page.evaluate(async (text) => (await import("/replay.mjs")).replay(await globalThis.trueshot, text), calls);

test("import and require in Node, which share one copy", async () => {
  const [imported, required] = [await import("trueshot"), createRequire(import.meta.url)("trueshot")];
  assert.deepEqual([replay(imported, calls), replay(required, calls)], [CALLS, CALLS]);
  const { phaser, three, ...rest } = required;
  assert.deepEqual({ ...imported }, rest);
  assert.deepEqual(
    [(await import("trueshot/phaser")).Battle, createRequire(import.meta.url)("trueshot/three").Battle],
    [phaser.Battle, three.Battle],
  );
});

test("a module and a classic script in a browser", () =>
  inChromium(async (page) => {
    await page.evaluate(
      async (url) => Object.assign(globalThis, { trueshot: await import(url) }) && null,
      MODULE,
    );
    assert.equal(await replayInPage(page), CALLS);
    await page.reload();
    await page.addScriptTag({ url: SCRIPT });
    assert.equal(await replayInPage(page), CALLS);
  }));

test("both kinds of worker", () =>
  inChromium(async (page) => {
    const loaders = {
      classic: `importScripts("${SCRIPT}");`,
      module: `import * as trueshot from "${MODULE}";`,
    };
    for (const [type, load] of Object.entries(loaders)) {
      writeFileSync(
        `${type}-worker.js`,
        `${load} onmessage = async ({ data }) => postMessage((await import("/replay.mjs")).replay(trueshot, data));`,
      );
      const ask = ([kind, text]) =>
        new Promise((resolve, reject) => {
          const worker = new Worker(`/${kind}-worker.js`, { type: kind });
          Object.assign(worker, { onmessage: ({ data }) => resolve(data), onerror: reject }).postMessage(
            text,
          );
        });
      assert.equal(await page.evaluate(ask, [type, calls]), CALLS);
    }
  }));

test("Vite, esbuild and webpack, with no settings", () =>
  inChromium(async (page) => {
    mkdirSync("app/src", { recursive: true });
    writeFileSync(
      "app/src/index.js",
      'import * as library from "trueshot";\nglobalThis.trueshot = { ...library };',
    );
    const builds = [
      [
        ["vite", "build", "--base", "./"],
        '<script type="module" src="./src/index.js"></script>',
        "dist/index.html",
      ],
      [
        ["esbuild", "src/index.js", "--bundle", "--outfile=out.js"],
        '<script src="out.js"></script>',
        "index.html",
      ],
      [["webpack"], '<script src="dist/main.js"></script>', "index.html"],
    ];
    for (const [command, html, built] of builds) {
      writeFileSync("app/index.html", html);
      run(command, "app");
      await page.goto(`http://localhost/app/${built}`);
      assert.equal(await replayInPage(page), CALLS, command[0]);
    }
    writeFileSync(
      "app/server.js",
      'import { facing } from "trueshot";\nconsole.log(facing([0, 0], [1, 0]));',
    );
    run(["esbuild", "server.js", "--bundle", "--platform=node", "--outfile=server.cjs"], "app");
    assert.equal(run(["node", "app/server.cjs"]), "0\n");
  }));

test("Jest, in Node and in jsdom", () => {
  mkdirSync("jest", { recursive: true });
  writeFileSync("jest/package.json", "{}");
  writeFileSync(
    "jest/missile.test.js",
    `const { Missile } = require("trueshot");
     test("a missile", () => {
       const missile = new Missile({ speed: 9, turnRate: 1, hitRadius: 1 }, [0, 0], [1, 0]);
       expect(Missile.from(JSON.parse(JSON.stringify(missile))).step({ position: [5, 0] }, 1).status).toBe("hit");
     });`,
  );
  for (const environment of ["node", "jsdom"]) run(["jest", `--env=${environment}`], "jest");
});
