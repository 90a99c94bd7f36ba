// Serves the built page, and opens it in the browser that BROWSER names.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { after } from "node:test";
import { settle, until } from "./play.mjs";

const puppeteer = createRequire(import.meta.url)("puppeteer-core");
const { BROWSER, SITE } = process.env;
const TYPES = {
  css: "text/css",
  html: "text/html",
  js: "text/javascript",
  svg: "image/svg+xml",
  wasm: "application/wasm",
};

export const isChromium = BROWSER === "chromium";
export const DESKTOP = { width: 1200, height: 680 };
export const PORTRAIT = { width: 390, height: 664, hasTouch: true };
export const LANDSCAPE = { width: 750, height: 342, hasTouch: true };
export const SLIVER = { width: 667, height: 280, hasTouch: true };

/** Files that the server answers wrongly, with a status and a body. */
export const broken = new Map();

const server = createServer(({ url }, response) => {
  const path = SITE + (url === "/" ? "/index.html" : url.split("?")[0]);
  const [status, body] = broken.get(url) ?? (existsSync(path) ? [200, readFileSync(path)] : [404, ""]);
  response.writeHead(status, {
    "content-type": TYPES[path.split(".").pop()] ?? "",
    "cache-control": "no-store",
  });
  response.end(body);
}).listen(0, "127.0.0.1");
await once(server, "listening");
export const address = `http://127.0.0.1:${server.address().port}/`;

const browsers = new Map();
after(async () => {
  for (const browser of browsers.values()) await browser.close();
  server.close();
});

/** Firefox takes its kind of pointer from its settings. */
function launch(hasTouch) {
  const executablePath = execFileSync("which", [isChromium ? "chromium" : "firefox-esr"], {
    encoding: "utf8",
  }).trim();
  if (isChromium) {
    const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
    const args = ["--disable-gpu", "--disable-background-networking"];
    const mouse =
      "--blink-settings=primaryPointerType=4,availablePointerTypes=4,primaryHoverType=2,availableHoverTypes=2";
    return puppeteer.launch({
      executablePath,
      timeout: 120_000,
      args: [...args, ...asRoot, ...(hasTouch ? [] : [mouse])],
    });
  }
  const extraPrefsFirefox = {
    "dom.events.testing.asyncClipboard": true,
    "dom.w3c_touch_events.enabled": Number(hasTouch),
    "ui.primaryPointerCapabilities": hasTouch ? 1 : 6,
  };
  return puppeteer.launch({
    browser: "firefox",
    timeout: 120_000,
    executablePath,
    extraPrefsFirefox,
  });
}

/** Runs in the page. Drawn in software, a full frame rate would take every core. */
function drawCheaply() {
  const [request, wait] = [requestAnimationFrame, setTimeout];
  let due = 0;
  window.requestAnimationFrame = (draw) => {
    due = Math.max(due + 80, performance.now());
    wait(() => request(draw), due - performance.now());
    return 0;
  };
}

/** Runs in the page. The report's pixels are on trueshot's canvas. */
function reportInWindow() {
  const { report } = window;
  if (!report) return null;
  const { left, top } = document.querySelector(".ours canvas").getBoundingClientRect();
  const moved = (point) => point && [point[0] + left, point[1] + top];
  return {
    ...report,
    start: moved(report.start),
    wall_end: moved(report.wall_end),
    waypoints: report.waypoints.map(moved),
  };
}

/** Gives `work` a page and a user of it. An error in the page is a failure. */
export async function visit({ hasTouch = false, ...size }, link, work) {
  if (!browsers.has(hasTouch)) browsers.set(hasTouch, await launch(hasTouch));
  const page = await browsers.get(hasTouch).newPage();
  page.setDefaultTimeout(120_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const user = {
    see: () => {
      assert.deepEqual(errors, []);
      return page.evaluate(reportInWindow);
    },
    key: (name, isDown) => (isDown ? page.keyboard.down(name) : page.keyboard.up(name)),
    point: ([x, y]) => page.mouse.move(x, y),
    button: (isDown) => (isDown ? page.mouse.down() : page.mouse.up()),
    press: (selector) => (hasTouch ? page.tap(selector) : page.click(selector)),
    text: (selector) => page.$eval(selector, (it) => it.value ?? it.innerText),
    box: (selector) => page.$eval(selector, (it) => it.getBoundingClientRect().toJSON()),
    sees: (selector) => page.$eval(selector, (it) => it.checkVisibility()),
    opens: async (scene) => {
      await until(user, `${scene} open`, (state) => state.scene === scene);
      return settle(user, 0.05);
    },
    type: async (name, text, key = "Enter") => {
      await user.press(`#${name}`);
      await page.$eval(`#${name}`, (it) => it.select());
      await page.keyboard.type(text);
      await page.keyboard.press(key);
      return settle(user, 0.05);
    },
    photograph: (name) => {
      mkdirSync(`${SITE}-pictures`, { recursive: true });
      return page.screenshot({ path: `${SITE}-pictures/${BROWSER}-${size.width}-${name}.png` });
    },
  };
  try {
    await page.setViewport({ ...size, ...(isChromium && { hasTouch, isMobile: hasTouch }) });
    await page.evaluateOnNewDocument(drawCheaply);
    await page.goto(address + link);
    await work(page, user);
    assert.deepEqual(errors, []);
  } finally {
    await page.close();
  }
}
