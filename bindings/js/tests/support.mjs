import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";

export const DT = 1 / 60;

export function near(got, wanted, tolerance = 0.005) {
  const [a, b] = [got, wanted].map((it) => (typeof it === "object" ? Object.values(it) : [it]));
  assert.ok(
    a.length === b.length && a.every((value, i) => Math.abs(value - b[i]) <= tolerance),
    `${a} is not ${b}`,
  );
}

export const distance = (a, b) => Math.hypot(...Object.keys(a).map((key) => a[key] - b[key]));

/** A ray cast for a wall at some x, which reaches this far to each side. */
export const wallAt =
  (x, reach) =>
  ({ origin, direction }) => {
    const length = (x - origin[0]) / direction[0];
    return length >= 0 && Math.abs(origin[1] + direction[1] * length) <= reach ? length : null;
  };

/** Gives Chromium a page that is served from this folder. An error in it is a failure. */
export async function inChromium(work, { hasWebGl = false } = {}) {
  const { chromium } = createRequire(import.meta.url)("playwright-core");
  const browser = await chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    // With no WebGL, Phaser draws on a plain canvas, which in software takes far less time.
    args: hasWebGl
      ? ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
      : ["--disable-gpu", "--disable-3d-apis"],
  });
  try {
    const context = await browser.newContext({ viewport: { width: 800, height: 450 } });
    await context.route("**/*", (route) => {
      const path = `.${new URL(route.request().url()).pathname}`;
      if (path === "./") return route.fulfill({ contentType: "text/html", body: "<body style='margin: 0'>" });
      return existsSync(path) ? route.fulfill({ path }) : route.fulfill({ status: 404 });
    });
    const page = await context.newPage();
    await page.goto("http://localhost/");
    const failure = new Promise((_, reject) => page.on("pageerror", reject));
    return await Promise.race([work(page), failure]);
  } finally {
    await browser.close();
  }
}
