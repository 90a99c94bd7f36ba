// Every scene, at each size. It leaves a picture of each beside the site.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, LANDSCAPE, PORTRAIT, SLIVER, visit } from "./browser.mjs";
import { moves, play, settle, until } from "./play.mjs";

// Fewer missiles, for a machine that draws in software.
const linkTo = (scene) => `#${scene}${scene === "swarm" ? "?missiles=5000" : ""}`;

async function isWhollyOnScreen(user, selector, { width, height }) {
  const box = await user.box(selector);
  return box.height > 0 && box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height;
}

test("the first screen says what this is, opens on the duel, and leads on", async () => {
  for (const size of [DESKTOP, PORTRAIT, LANDSCAPE, SLIVER]) {
    await visit(size, "", async (page, user) => {
      await user.opens("duel");
      assert.match(await user.text("#pitch"), /aiming in games.*usual pasted code.*trueshot/s);
      for (const part of [
        "#pitch",
        "a[href$='releases.html']",
        "a[href$='index.html']",
        "#about",
        "#hint",
        ".usual .arena",
        ".ours .arena",
      ]) {
        assert.ok(await isWhollyOnScreen(user, part, size), `${part} at ${size.width}`);
      }
      assert.ok((await user.box(".ours .arena")).height > 120);
      assert.equal(/Space|WASD|Esc/.test(await page.evaluate(() => document.body.innerText)), !size.hasTouch);
      await until(user, "a score", (state) => /%/.test(state.scores[0]) && /%/.test(state.scores[1]));
      assert.match(await user.text(".usual h3"), /^Usual code: \d+ of \d+ hit \(\d+%\)/);
      assert.match(await user.text(".ours h3"), /^trueshot: \d+ of \d+ hit \(\d+%\)/);
      await user.photograph("first");
    });
  }
});

test("the page is painted right down to its foot", () =>
  visit(DESKTOP, "", async (page, user) => {
    await user.opens("duel");
    const colours = await page.evaluate(
      async (png, { width, height }) => {
        const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
        const pen = new OffscreenCanvas(width, height).getContext("2d");
        pen.drawImage(picture, 0, 0);
        return [
          [width - 3, height - 3],
          [3, height - 3],
          [17, height - 17],
        ].map((at) => `${pen.getImageData(...at, 1, 1).data.slice(0, 3)}`);
      },
      await page.screenshot({ encoding: "base64" }),
      DESKTOP,
    );
    // The side panel, the page and an arena.
    assert.deepEqual(colours, ["16,23,41", "10,15,28", "14,21,38"]);
  }));

test("keys and a mouse move the target, which is hit where it goes", () =>
  visit(DESKTOP, "", async (page, user) => {
    for (const scene of ["duel", "fleet"]) {
      await page.evaluate((hash) => location.assign(hash), linkTo(scene));
      await play(user, scene);
    }
  }));

for (const size of [DESKTOP, PORTRAIT, LANDSCAPE]) {
  test(`every scene can be played at ${size.width}×${size.height}`, () =>
    visit(size, "", async (page, user) => {
      await user.opens("duel");
      const scenes = await page.$$eval("#scenes a", (tabs) => tabs.map((it) => it.textContent));
      assert.ok(scenes.length >= 15, `${scenes}`);
      for (const scene of scenes) {
        await page.evaluate((hash) => location.assign(hash), linkTo(scene));
        const { start } = await user.opens(scene);
        // A press on the race's first gate would drag that.
        if (scene === "race") start[1] -= 25;
        await (size.hasTouch ? page.touchscreen.tap(...start) : page.mouse.click(...start));
        await until(user, "a press take the target", (state) => state.target);
        await settle(user, 0.4);
        assert.ok(await isWhollyOnScreen(user, ".ours .arena", size));
        await user.photograph(scene);
      }
    }));
}

test("a gamepad steers", () =>
  visit(DESKTOP, "", async (page, user) => {
    await user.opens("duel");
    await page.evaluate(() => {
      window.pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
      navigator.getGamepads = () => [null, window.pad];
    });
    await moves(user, "the stick", [-1, 0], (isDown) => page.evaluate(`pad.axes[0] = ${-0.7 * isDown}`));
    await moves(user, "the stick", [0, -1], (isDown) => page.evaluate(`pad.axes[1] = ${0.7 * isDown}`));
    await moves(user, "the D-pad", [0, 1], (isDown) => page.evaluate(`pad.buttons[12].pressed = ${isDown}`));
  }));
