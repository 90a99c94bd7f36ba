// The manual, as the site has it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { address, DESKTOP, PORTRAIT, visit } from "./browser.mjs";

const TOPICS = ["turrets", "flight", "homing", "routes", "tracking"];
const ENGINES = ["godot", "unity", "gamemaker", "bevy", "javascript", "csharp", "c", "rust"];
const pageOf = (name) => `${address}manual/docs/${name}.html`;
const shown = (page) =>
  page.$$eval(".example code", (all) => all.filter((it) => it.checkVisibility()).map((it) => it.textContent));

test("each engine's page starts with a link to the package that was tested", () =>
  visit(DESKTOP, "manual/index.html", async (page, user) => {
    await user.photograph("manual");
    for (const engine of ENGINES) {
      await page.goto(pageOf(engine));
      const link = await page.$eval("main a:not(.header)", (it) => it.href);
      const name = link.match(/\/downloads\/(.+)$/)[1];
      const tested = readFileSync(`${process.env.SITE}/../packages/${name}`);
      assert.ok(tested.equals(Buffer.from(await (await fetch(link)).arrayBuffer())), name);
    }
  }));

test("one choice of language holds on every page, and in the playground", () =>
  visit(DESKTOP, "manual/docs/turrets.html", async (page, user) => {
    const signs = {
      GDScript: /^extends /m,
      "C#": /^using /m,
      GML: /trueshot_/,
      Rust: /^use trueshot/m,
      JavaScript: /^import /m,
    };
    for (const [language, sign] of Object.entries(signs)) {
      await page.select("#language", language);
      for (const topic of TOPICS) {
        await page.goto(pageOf(topic));
        const [code, ...others] = await shown(page);
        assert.match(code, sign);
        assert.deepEqual(others, []);
      }
    }
    await user.photograph("example");
    await user.press(".tabs button:nth-child(2)");
    assert.match((await shown(page))[0], signs["C#"]);
    await page.goto(address);
    await user.opens("duel");
    assert.match(await user.text("#code"), /using UnityEngine/);
  }));

test("the search finds a page, and a phone shows the choice of language", () =>
  visit(PORTRAIT, "manual/docs/homing.html", async (page, user) => {
    const { left, right } = await user.box("#language");
    assert.ok(left > 0 && right <= PORTRAIT.width);
    await user.photograph("example");
    await page.goto(`${pageOf("homing")}?search=grenade`);
    await page.waitForSelector("#mdbook-searchresults a[href*='flight.html']");
  }));
