// Run it in a folder where the package is installed, beside suite.mjs and calls.txt.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import * as trueshot from "trueshot";
import { run } from "./suite.mjs";

const calls = readFileSync("calls.txt", "utf8");
console.log("Node:", run(trueshot, calls));

const { chromium } = createRequire(import.meta.url)("playwright-core");
const browser = await chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
});
try {
  const page = await browser.newPage();
  await page.route("**/*", (route) => {
    const path = `.${new URL(route.request().url()).pathname}`;
    return route.fulfill(
      path === "./" ? { contentType: "text/html", body: "" } : { contentType: "text/javascript", path },
    );
  });
  await page.goto("http://localhost/");
  const inPage = async (text) =>
    (await import("/suite.mjs")).run(await import("/node_modules/trueshot/src/index.js"), text);
  console.log("Chromium:", await page.evaluate(inPage, calls));
} finally {
  await browser.close();
}
