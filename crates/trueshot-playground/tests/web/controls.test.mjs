// The settings, the keyboard and the pointer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, isChromium, LANDSCAPE, PORTRAIT, SLIVER, visit } from "./browser.mjs";
import { moves, settle, until } from "./play.mjs";

/** Drags a finger upward. Firefox's automation cannot scroll by touch, so there a wheel turns too. */
async function swipe(page, { left, width, top, height }) {
  const [x, y] = [left + 0.9 * width, top + height / 2];
  if (isChromium) {
    await page.touchscreen.touchStart(x, y);
    for (let moved = 10; moved <= 80; moved += 10) await page.touchscreen.touchMove(x, y - moved);
    await page.touchscreen.touchEnd();
  } else {
    await page.mouse.move(x, y);
    await page.mouse.wheel({ deltaY: 80 });
  }
}

const scrolls = (page, selector) =>
  page.waitForFunction((it) => document.querySelector(it).scrollTop > 20, {}, selector);

for (const size of [PORTRAIT, LANDSCAPE]) {
  test(`at ${size.width}×${size.height}, a swipe on a slider scrolls and changes nothing, and a number takes a tap`, () =>
    visit(size, "#walls", async (page, user) => {
      const { knobs } = await user.opens("walls");
      await user.press("#settings-menu");
      await settle(user, 0.1);
      await user.photograph("settings");
      await swipe(page, await user.box(".knob [type=range]"));
      await scrolls(page, "aside");
      assert.deepEqual((await settle(user, 1)).knobs, knobs);
      await user.type("weave", "12", "ArrowLeft");
      assert.deepEqual(
        await page.evaluate(() => [document.activeElement.id, document.activeElement.inputMode]),
        ["weave", "decimal"],
      );
      await page.keyboard.press("Enter");
      await until(user, "the number taken", (state) => state.knobs.at(-1) === 12);
    }));
}

test("the scene list scrolls, and Esc only closes it", () =>
  visit(SLIVER, "#lead?reload=1", async (page, user) => {
    await user.opens("lead");
    await user.press("#scene-menu");
    await user.photograph("list");
    await swipe(page, await user.box("nav"));
    await scrolls(page, "nav");
    await page.keyboard.press("Escape");
    assert.equal(await user.sees("nav"), false);
    assert.equal((await settle(user, 1)).knobs[1], 1);
    await user.press("#scene-menu");
    await user.press("nav a[href='#warship']");
    await user.opens("warship");
    assert.equal(await user.sees("nav"), false);
  }));

test("a typed number is taken as it is meant, or refused", () =>
  visit(DESKTOP, "#sentry", async (page, user) => {
    await user.opens("sentry");
    assert.ok(Math.abs((await user.type("lead-share", "0,2")).knobs[3] - 0.2) < 1e-6);
    for (const text of ["-5", "5000", "fast", ""]) {
      assert.equal((await user.type("shot-speed", text || " ")).knobs[0], 30);
      assert.match(await user.text(".refusal"), /is not a number from 8 to 80/);
    }
    await user.type("shot-speed", "50", "Tab");
    await page.keyboard.type("90\n");
    assert.deepEqual((await settle(user, 0.05)).knobs.slice(0, 2), [50, 90]);
    await user.type("shot-speed", "44", "Escape");
    await page.keyboard.press("Tab");
    const state = await settle(user, 0.05);
    assert.deepEqual([state.knobs[0], await user.text("#shot-speed"), state.target], [50, "50", null]);

    await page.evaluate(() => location.assign("#swarm?missiles=300"));
    await user.opens("swarm");
    await user.type("missiles", "1,500");
    assert.match(await user.text("#about"), /^1,500 missiles/);
  }));

test("a slider can be dragged, and Reset puts everything back", () =>
  visit(DESKTOP, "#walls?walls=0&hide=wall-feelers", async (page, user) => {
    await user.opens("walls");
    const { left, top, height } = await user.box(".knob [type=range]");
    await page.mouse.click(left + 3, top + height / 2);
    await until(user, "the slider's value", (state) => state.knobs[0] < 5);
    await user.type("frame-rate", "20");
    await user.type("slow-motion", "0.5");
    await user.press("#reset");
    const state = await until(user, "the walls back", (it) => it.walls > 0);
    assert.deepEqual([state.knobs[0], state.hz, await user.text("#slow-motion")], [20, 60, "1"]);
    assert.ok(await page.$$eval("#overlays input", (boxes) => boxes.every((box) => box.checked)));
    await page.waitForFunction(() => location.hash === "#walls");
  }));

test("the copied code has the numbers on screen, and the button tells the truth", () =>
  visit(DESKTOP, "#race", async (page, user) => {
    await user.opens("race");
    await user.type("gate-radius", "4.1");
    const names = await page.$$eval("#engine option", (all) => all.map((it) => it.value));
    assert.deepEqual(names, ["GDScript", "C#", "JavaScript", "Rust"]);
    if (isChromium)
      await page
        .browserContext()
        .overridePermissions(page.url(), ["clipboard-read", "clipboard-sanitized-write"]);
    // The test decides when a button's message runs out.
    await page.evaluate(() => {
      const timers = new Map();
      let count = 0;
      const { setTimeout: set, clearTimeout: clear } = window;
      Object.assign(window, {
        timers,
        setTimeout: (run, wait) => (wait > 2000 ? timers.set(--count, run) && count : set(run, wait)),
        clearTimeout: (id) => timers.delete(id) || clear(id),
      });
    });
    for (const name of names) {
      await page.select("#engine", name);
      await user.press("#copy");
      const code = await user.text("#code");
      assert.match(code, /\b4\.1f?\b/);
      await page.waitForFunction(async (text) => (await navigator.clipboard.readText()) === text, {}, code);
    }
    assert.equal(await page.$eval("#copy", (it) => it.textContent), "Copied");
    assert.equal(
      await page.evaluate(() => window.timers.size),
      1,
      "an older timer would cut the message short",
    );
    await page.evaluate(() => window.timers.values().next().value());
    assert.equal(await page.$eval("#copy", (it) => it.textContent), "Copy code");
    await page.evaluate(
      () => Object.assign(navigator.clipboard, { writeText: () => Promise.reject() }) && null,
    );
    for (const [button, selected] of [
      ["#copy", /GATES/],
      ["#share", /#race\?gate-radius=4\.1$/],
    ]) {
      await user.press(button);
      assert.equal(await page.$eval(button, (it) => it.textContent), "Not copied");
      assert.match(await page.evaluate(() => `${getSelection()}`), selected);
    }
  }));

for (const size of [DESKTOP, PORTRAIT]) {
  test(`at ${size.width}×${size.height}, Copy takes a number that has just been typed`, () =>
    visit(size, "#lead", async (page, user) => {
      await user.opens("lead");
      if (size.hasTouch) await user.press("#settings-menu");
      await page.evaluate(() => {
        navigator.clipboard.writeText = async (copied) => Object.assign(window, { copied });
      });
      // A script's click leaves the focus in the field, as a tap in Safari does.
      for (const [speed, copy] of [
        ["77", () => user.press("#copy")],
        ["88", () => page.$eval("#copy", (it) => it.click())],
      ]) {
        await user.press("#shot-speed");
        await page.$eval("#shot-speed", (it) => it.select());
        await page.keyboard.type(speed);
        await copy();
        assert.match(await page.evaluate(() => window.copied), new RegExp(`\\b${speed}\\b`));
      }
    }));
}

test("a refused number stops one Copy, and moves no button from under the pointer", () =>
  visit(DESKTOP, "#lead", async (page, user) => {
    await user.opens("lead");
    await page.evaluate(() => {
      navigator.clipboard.writeText = async (copied) => Object.assign(window, { copied });
    });
    const { top } = await user.box("#copy");
    for (const [speed, said] of [
      ["500", "Not copied"],
      ["66", "Copied"],
    ]) {
      await user.press("#shot-speed");
      await page.$eval("#shot-speed", (it) => it.select());
      await page.keyboard.type(speed);
      await user.press("#copy");
      assert.deepEqual(
        [await page.$eval("#copy", (it) => it.textContent), (await user.box("#copy")).top],
        [said, top],
      );
      await user.photograph(`refusal-${speed}`);
    }
    assert.match(await page.evaluate(() => window.copied), /\b66\b/);
  }));

test("drawing stops when the button is let go outside the window", () =>
  visit(DESKTOP, "#walls", async (page, user) => {
    const { start } = await user.opens("walls");
    await user.press("[value=draw]");
    await user.point(start);
    await user.button(true);
    await user.point([start[0], DESKTOP.height - 1]);
    const { walls } = await settle(user);
    // The page hears of no release, only of the pointer's return with no button down.
    await page.$eval(".ours .arena", (arena) => {
      const pointerId = [0, 1, 2].find((id) => arena.hasPointerCapture(id));
      for (const clientY of [400, 300])
        arena.dispatchEvent(new PointerEvent("pointermove", { pointerId, clientX: 600, clientY }));
    });
    await user.point([start[0] - 90, start[1]]);
    assert.equal((await settle(user)).walls, walls);
    await user.button(false);
  }));

test("you slide along a wall", () =>
  visit(DESKTOP, "#walls?walls=122_-40_122_48~1", async (_, user) => {
    await user.opens("walls");
    for (const key of ["a", "w"]) await user.key(key, true);
    const { target } = await until(user, "a slide", (state) => state.target?.[1] > 25);
    assert.ok(target[0] > 123 && target[0] < 124);
    for (const key of ["a", "w"]) await user.key(key, false);
  }));

test("the keyboard reaches everything, all of it has a name, and a shortcut does not steer", () =>
  visit(DESKTOP, "#walls", async (page, user) => {
    await user.opens("walls");
    await page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { code: "KeyD", ctrlKey: true })));
    await user.key("Control", true);
    await page.keyboard.press("ArrowRight");
    await user.key("Control", false);
    const reached = [];
    while (reached.at(-1) !== "Copy code" && reached.length < 70) {
      await page.keyboard.press("Tab");
      const name = () => {
        const it = document.activeElement;
        return (it.ariaLabel ?? it.labels?.[0]?.textContent ?? it.textContent).trim();
      };
      reached.push(await page.evaluate(name));
    }
    for (const name of [
      /^Download/,
      /^duel/,
      /^swarm/,
      /^trueshot's arena/,
      /^Pause/,
      /^turn rate/,
      /^wall feelers/,
      /^Copy code/,
    ]) {
      assert.ok(
        reached.some((it) => name.test(it)),
        `${name} in ${reached}`,
      );
    }
    assert.ok(!reached.includes(""));
    await page.focus("#fuel");
    await page.keyboard.press("ArrowUp");
    const state = await settle(user, 0.05);
    assert.deepEqual([state.target, await user.text("#fuel")], [null, "15.1"]);

    await page.focus(".ours .arena");
    await page.keyboard.press(" ");
    await sleep(700);
    const { clock } = await user.see();
    await sleep(300);
    assert.equal((await user.see()).clock, clock);
    await user.press("#step");
    await until(user, "one step", (it) => Math.abs(it.clock - clock - 1 / 60) < 1e-3);
  }));

test("after a click or a number, the keys steer again, and a stroke ends if the window changes", () =>
  visit(DESKTOP, "#walls", async (page, user) => {
    const { start, walls } = await user.opens("walls");
    const { knobs } = await user.type("fuel", "9");
    await moves(user, "a key", [0, 1], (isDown) => user.key("ArrowUp", isDown));
    await user.press("label:has([value=draw])");
    await settle(user, 0.05);
    assert.deepEqual(
      (await moves(user, "a key", [1, 0], (isDown) => user.key("ArrowRight", isDown))).knobs,
      knobs,
    );
    assert.match(await user.text("#help"), /^Drag to draw/);

    await user.point(start);
    await user.button(true);
    await settle(user, 0.05);
    await page.setViewport({ ...DESKTOP, width: 1000 });
    await settle(user);
    await user.point([start[0] + 1, start[1]]);
    assert.equal((await settle(user)).walls, walls);
    await user.button(false);

    await user.press("#restart");
    await settle(user, 0.05);
    await page.keyboard.press(" ");
    await page.waitForSelector("#pause[aria-pressed=true]");
  }));
