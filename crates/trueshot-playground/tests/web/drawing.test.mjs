// Walls and gates: where they go, and that none is lost.
import assert from "node:assert/strict";
import { test } from "node:test";
import { address, DESKTOP, PORTRAIT, visit } from "./browser.mjs";
import { drag, settle, until } from "./play.mjs";

const isNear = (a, b) => assert.ok(Math.hypot(a[0] - b[0], a[1] - b[1]) < 1, `${a} is not ${b}`);

/** With no pause after it, so that the address has not caught up. */
async function scribble(page, user) {
  const { start, walls } = await user.opens("walls");
  await user.press("[value=draw]");
  await user.point(start);
  await user.button(true);
  await page.mouse.move(start[0], start[1] - 40);
  await user.button(false);
  return walls + 1;
}

const travel = (page, steps) => page.evaluate((by) => history.go(by), steps);

test("a wall ends at the pointer, however short its last piece", () =>
  visit(DESKTOP, "#walls", async (_, user) => {
    const { start, walls } = await user.opens("walls");
    await user.press("[value=draw]");
    const [corner, end] = [
      [start[0], start[1] - 40],
      [start[0] - 9, start[1] - 40],
    ];
    const state = await drag(user, start, corner, [start[0] - 4, start[1] - 40], end);
    isNear(state.wall_end, end);
    assert.equal(state.walls, walls + 2);
  }));

test("a wall at the very edge stays in view when the arena changes shape", () =>
  visit(DESKTOP, "#walls", async (page, user) => {
    const { start } = await user.opens("walls");
    await user.press("[value=draw]");
    const end = [start[0], (await user.box(".ours .arena")).top + 2];
    isNear((await drag(user, start, end)).wall_end, end);
    await page.setViewport({ width: 1200, height: 320 });
    assert.ok((await settle(user)).wall_end[1] > (await user.box(".ours .arena")).top - 1);
  }));

test("walls are still there after Back to an earlier visit, and after Back out of the page", () =>
  visit(DESKTOP, "style.css", async (page, user) => {
    await page.goto(`${address}#walls`);
    for (const scene of ["lead", "walls"]) {
      await until(user, "the page", (state) => state.clock > 0);
      await user.press(`nav a[href^='#${scene}']`);
    }
    const walls = await scribble(page, user);
    await travel(page, -1);
    await user.opens("lead");
    await travel(page, -1);
    assert.equal((await user.opens("walls")).walls, walls);

    await scribble(page, user);
    await page.goBack();
    await page.goForward();
    assert.equal((await user.opens("walls")).walls, walls + 1);
  }));

test("Back past a reset says that it hides new walls, and brings them back", () =>
  visit(DESKTOP, "#walls", async (page, user) => {
    await user.opens("walls");
    await user.press("#reset");
    const walls = await scribble(page, user);
    await travel(page, -1);
    await until(user, "the old walls", (state) => state.walls === walls - 1);
    assert.match(await user.text("#notice-text"), /walls that you drew/);
    await user.photograph("hidden-walls");
    await user.press("#restore");
    await until(user, "the new walls", (state) => state.walls === walls);
  }));

test("any gate goes where it is dragged, and so into the link and the program", () =>
  visit(DESKTOP, "#race", async (page, user) => {
    const { waypoints } = await user.opens("race");
    const places = [0, 3].map((i) => [waypoints[i][0] - 30, waypoints[i][1] - 20]);
    for (const [i, gate] of [0, 3].entries()) {
      const code = await user.text("#code");
      assert.equal((await drag(user, waypoints[gate], places[i])).target, null);
      assert.notEqual(await user.text("#code"), code);
    }
    await settle(user, 0.5);
    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    const moved = (await user.opens("race")).waypoints;
    for (const [i, gate] of [0, 3].entries()) isNear(moved[gate], places[i]);
  }));

test("on a phone, a gate that is dragged off the edge can be dragged back", () =>
  visit(PORTRAIT, "#race", async (page, user) => {
    const swipe = async (from, to) => {
      await page.touchscreen.touchStart(...from);
      await page.touchscreen.touchMove(...to);
      await page.touchscreen.touchEnd();
      return (await settle(user)).waypoints[3];
    };
    const home = (await user.opens("race")).waypoints[3];
    await swipe(home, [PORTRAIT.width - 1, PORTRAIT.height - 1]);
    // The arena is then another shape.
    await user.press("#settings-menu");
    const [x, y] = (await settle(user)).waypoints[3];
    const { left, right, top, bottom } = await user.box(".ours .arena");
    assert.ok(x > left + 8 && x < right - 8 && y > top + 8 && y < bottom - 8, `${x}, ${y}`);
    const middle = [(left + right) / 2, (top + bottom) / 2];
    isNear(await swipe([x, y], middle), middle);
  }));
