// Plays the example games in Chromium. Only the real engine says what has hit.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { inChromium, near } from "./support.mjs";

async function open(page, source, phaser = "phaser") {
  const name = `${source.replace(/\W/g, "-")}-${phaser}`;
  execFileSync("esbuild", [
    source,
    "--bundle",
    `--alias:phaser=${phaser}`,
    `--outfile=built/${name}.js`,
    "--log-level=error",
  ]);
  await page.addScriptTag({ url: `/built/${name}.js` });
  return name;
}

const games = [
  ["examples/arcade.mjs", "phaser"],
  ["examples/arcade.mjs", "phaser3"],
  ["examples/matter.mjs", "phaser"],
  ["examples/matter.mjs", "phaser3"],
  ["examples/three.mjs"],
  // It counts only its hits.
  ["manual/1.mjs"],
];

for (const [source, phaser] of games) {
  test(`every shot hits in ${source} ${phaser ?? ""}`, () =>
    inChromium(
      async (page) => {
        const name = await open(page, source, phaser);
        const score = () => page.evaluate(() => document.title.match(/\d+/g)?.map(Number) ?? [0, 0]);
        const hasFiredEnough = () =>
          document.title.match(/\d+/g)?.reduce((sum, count) => sum + Number(count), 0) >= 12;
        await page.waitForFunction(hasFiredEnough, null, { timeout: 120_000 });
        await page.screenshot({ path: `pictures/${name}.png` });
        const [hits, misses = 0] = await score();
        assert.ok(hits >= 12 && misses === 0, `${hits} hits, ${misses} misses`);
      },
      { hasWebGl: source.includes("three") },
    ));
}

for (const phaser of ["phaser", "phaser3"]) {
  test(`the sprites and bodies of ${phaser} are 2D`, () =>
    inChromium(async (page) => {
      await open(page, "sprites.mjs", phaser);
      const found = await page.evaluate(() => globalThis.found);
      near(found.facing, Math.PI / 4);
      for (const point of [...found.points, ...found.origins]) near(point, { x: 160, y: 100 });
      assert.deepEqual([found.choosesTheLive, ...found.allies], [true, "allyInTheWay", "clear"]);
      assert.deepEqual(Object.keys(found.velocity), ["x", "y"]);
      assert.ok(found.widestSwing > 50, "a missile that turns back must swing out on the screen");
    }));
}

for (const phaser of ["phaser", "phaser3"]) {
  test(`towers, missiles and cars in ${phaser}`, () =>
    inChromium(async (page) => {
      await open(page, "phaser.mjs", phaser);
      const found = await page.evaluate(() => globalThis.found);
      for (const { fired, hits, skew = 0, made = 0 } of [
        ...found.towers,
        found.matterTower,
        found.roundCorners,
      ]) {
        assert.ok(fired >= 6 && hits === fired && skew < 0.01 && made <= 5, JSON.stringify(found));
      }
      assert.deepEqual(found.drivenBodies, { bumps: 0, arrivals: 3, areThere: [true, true, true] });
      assert.equal(found.pausedTower.fired, 0);
      for (const got of found.amongWalls)
        assert.deepEqual(got, { scrapes: 0, overlaps: true, hits: 1, arrivals: 1, isSpent: true });
      assert.deepEqual(found.flown, [100, 0, 0, 50, 25, 0]);
      assert.ok(found.firstShot < 2.5, `${found.firstShot} px`);
    }));
}
