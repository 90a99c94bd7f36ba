// Runs each program that the playground copies, in Chromium. Each counts its own hits, by Phaser's overlaps.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { inChromium } from "./support.mjs";

// A prepared gun must hit through the wind too. It does not read the world's gravity, so it is given that.
const wind = readFileSync("programs/wind.mjs", "utf8");
const [, gravity] = wind.match(/gravity: (\{.*?\})/);
const [gun, settings] = wind.match(/gun: \{(.*?)\}/s);
const prepared = wind.replace(gun, `gun: new PreparedGun({ gravity: { x: 0, ...${gravity} }, ${settings} })`);
writeFileSync("programs/wind_prepared.mjs", `import { PreparedGun } from "trueshot";\n${prepared}`);
copyFileSync("programs/wind.hits", "programs/wind_prepared.hits");

const files = readdirSync("programs").filter((it) => it.endsWith(".mjs"));

/** Runs in the page. It has a clock that `play` winds on. */
function takeTheClock() {
  let [now, waiting] = [0, []];
  performance.now = Date.now = () => now;
  window.requestAnimationFrame = (work) => waiting.push(work);
  window.play = async (isDone) => {
    while (waiting.length === 0) await new Promise((resolve) => setTimeout(resolve));
    for (; now < 20_000 && !isDone(); now += 1000 / 60) for (const work of waiting.splice(0)) work(now);
  };
}

for (const phaser of ["phaser", "phaser3"]) {
  test(`what the playground copies hits in ${phaser}`, () =>
    inChromium(async (page) => {
      // They share one copy of Phaser.
      const build = (...more) =>
        execFileSync("esbuild", [...more, "--bundle", "--format=esm", "--log-level=error"]);
      build(
        `--alias:phaser=${phaser}`,
        "--splitting",
        `--outdir=built/${phaser}`,
        ...files.map((it) => `programs/${it}`),
      );
      const failures = [];
      for (const file of files) {
        const enough = `Hits: ${readFileSync(`programs/${file.replace(".mjs", ".hits")}`)}`;
        await page.reload();
        await page.evaluate(takeTheClock);
        await page.evaluate((path) => import(path), `/built/${phaser}/${file.replace(".mjs", ".js")}`);
        await page.evaluate((title) => window.play(() => document.title === title), enough);
        if ((await page.title()) !== enough) failures.push(`${file}: ${await page.title()}`);
        await page.screenshot({ path: `pictures/${phaser}-${file}.png`, fullPage: true });
      }
      assert.ok(files.length >= 16);
      assert.deepEqual(failures, []);
    }));
}
