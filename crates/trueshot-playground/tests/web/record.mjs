// Saves the frames of the README's picture, for scripts/pictures.
import { mkdirSync } from "node:fs";
import { test } from "node:test";
import { address, visit } from "./browser.mjs";

/** Each scene, and the seconds of play that are skipped and then shown. */
const CLIPS = [
  ["duel", 20, 4],
  ["dungeon", 2, 6],
  ["artillery", 4, 3],
];
const FRAME = 50;

/** Runs in the page. */
function takeTheClock(step) {
  let now = 0;
  window.requestAnimationFrame = (draw) => {
    window.nextFrame = () => {
      now += step;
      draw(now);
    };
  };
}

test("the playground is recorded", () =>
  visit({ width: 880, height: 440 }, "", async (page) => {
    await page.evaluateOnNewDocument(takeTheClock, FRAME);
    await page.goto(`${address}index.html`);
    await page.addStyleTag({ content: "header, #hint, #help { display: none } h2, h3 { font-size: 17px }" });
    await page.waitForFunction(() => window.nextFrame, { polling: 100 });
    const folder = `${process.env.SITE}-pictures`;
    mkdirSync(folder, { recursive: true });
    let count = 0;
    for (const [scene, skipped, shown] of CLIPS) {
      await page.$eval(`nav a[href='#${scene}']`, (tab) => tab.click());
      for (let time = 0; time < 1000 * (skipped + shown); time += FRAME) {
        await page.evaluate(() => window.nextFrame());
        if (time >= 1000 * skipped) await page.screenshot({ path: `${folder}/${count++}.png` });
      }
    }
  }));
