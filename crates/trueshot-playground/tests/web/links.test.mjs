// The address, the history, and what a visitor sees when something is wrong.
import assert from "node:assert/strict";
import { test } from "node:test";
import { address, broken, DESKTOP, visit } from "./browser.mjs";
import { drag, settle, until } from "./play.mjs";

const tab = (scene) => `nav a[href^='#${scene}']`;

async function drawWalls(user) {
  const { start, walls } = await user.opens("walls");
  await user.press("[value=draw]");
  const state = await drag(user, start, [start[0], start[1] - 40], [start[0] - 40, start[1] - 40]);
  assert.equal(state.walls, walls + 2);
  return user.type("turn-rate", "333");
}

test("Back goes to the scene before", () =>
  visit(DESKTOP, "", async (page, user) => {
    await user.opens("duel");
    for (const scene of ["lead", "walls"]) {
      await user.press(tab(scene));
      await user.opens(scene);
    }
    await page.evaluate(() => history.back());
    await user.opens("lead");
  }));

test("work stays through the open tab, another scene, Esc and a reload, and a link carries it", () =>
  visit(DESKTOP, "#walls", async (page, user) => {
    const { walls, knobs } = await drawWalls(user);
    await user.type("frame-rate", "30");
    await user.press("#overlays input");
    const code = await user.text("#code");
    const isKept = async (by = user) => {
      const state = await by.opens("walls");
      assert.deepEqual(
        [state.walls, state.knobs, state.hz, await by.text("#code")],
        [walls, knobs, 30, code],
      );
      assert.equal(await by.sees("#notice"), false);
    };
    await user.press(tab("walls"));
    await page.keyboard.press("Escape");
    await isKept();
    for (const [leave, warns] of [
      [() => page.evaluate(() => location.assign("#walls?fuel=2.")), true],
      [() => user.press("#reset"), false],
    ]) {
      await leave();
      await until(user, "other walls", (state) => state.walls !== walls);
      assert.equal(await user.sees("#restore"), warns);
      await page.evaluate(() => history.back());
      await until(user, "the work back", (state) => state.walls === walls);
      await isKept();
    }
    await user.press(tab("lead"));
    await user.opens("lead");
    await page.reload();
    await user.opens("lead");
    await user.press(tab("walls"));
    await isKept();

    await page.evaluate(
      () =>
        Object.assign(navigator.clipboard, {
          writeText: async (text) => Object.assign(window, { copied: text }),
        }) && null,
    );
    await user.press("#share");
    const link = await page.evaluate(() => window.copied);
    await page.waitForFunction((shared) => location.href === shared, {}, link);
    await visit(DESKTOP, link.slice(address.length), async (other, friend) => {
      await isKept(friend);
      assert.equal(await other.$eval("#overlays input", (box) => box.checked), false);
      assert.equal(await other.evaluate(() => location.href), link);
    });
  }));

test("a damaged link gives a notice and the defaults, and its text stays text", () =>
  visit(DESKTOP, "#walls", async (page, user) => {
    const { walls, knobs } = await user.opens("walls");
    const markup = "<img src=x onerror=window.ran=1>";
    const cases = [
      [`turn-rate=${markup}`, markup],
      [`${markup.replaceAll("=", "%3D")}=1`, markup],
      ["fuel=3&turn-rate=9999", "from 30 to 720"],
      ["fuel=NaN", "fuel"],
      ["fuel=%E0%A4%A", "fuel"],
      ["walls=0_0_9_0_9", "cut short"],
      ["walls=0_0_9_0_9_9~3", "cut short"],
      ["walls=0_0_1e99_0~1", "walls"],
      [`walls=0_0${"_1_1_2_2".repeat(200)}~400`, "over 300"],
      ["hide=everything", "everything"],
      ["gates=0_0~1", "gates"],
    ];
    for (const [query, said] of cases) {
      await page.evaluate((hash) => location.assign(hash), `#walls?${query}`);
      const state = await settle(user, 0.05);
      assert.deepEqual([state.walls, state.knobs], [walls, knobs]);
      const notice = await user.text("#notice-text");
      assert.ok(notice.includes("damaged") && notice.includes(said) && (await user.sees("#notice")), notice);
    }
    await user.photograph("damaged");
    for (const name of ["wals", "constructor", markup]) {
      await page.evaluate((hash) => location.assign(hash), `#${name}`);
      await user.opens("duel");
      assert.match(await user.text("#notice-text"), /names no scene/);
    }
    assert.deepEqual(await page.evaluate(() => [window.ran ?? null, document.images.length]), [null, 0]);
    await user.press("#dismiss");
    assert.equal(await user.sees("#notice"), false);
  }));

test("a file that fails to load gives a message", async () => {
  for (const [file, answer] of [
    ["/playground.wasm", [404, ""]],
    ["/playground.wasm", [200, "<html>"]],
    ["/link.js", [404, ""]],
  ]) {
    broken.set(file, answer);
    await visit(DESKTOP, "", async (page) => {
      await page.waitForFunction(() => /could not/.test(document.body.innerText));
    }).finally(() => broken.clear());
  }
});
