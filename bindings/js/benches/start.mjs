// How long the installed package takes to start, in a new process or page each time.
import { execFileSync } from "node:child_process";
import { inChromium } from "./support.mjs";

const ROUNDS = 5;
const report = (name, times) =>
  console.log(`${name}: ${times.sort((a, b) => a - b)[ROUNDS >> 1].toFixed(0)} ms`);

for (const load of ['require("trueshot")', 'import("trueshot")']) {
  const code = `const start = performance.now(); Promise.resolve(${load}).then(() => console.log(performance.now() - start))`;
  report(
    `${load} in Node`,
    Array.from({ length: ROUNDS }, () => Number(execFileSync("node", ["-e", code]))),
  );
}

const times = [];
for (let round = 0; round < ROUNDS; round++) {
  const runScript = async () => {
    const script = document.createElement("script");
    script.text = await (await fetch("/node_modules/trueshot/dist/trueshot.js")).text();
    const start = performance.now();
    document.head.append(script);
    return performance.now() - start;
  };
  // The browser itself is still starting at first.
  times.push(await inChromium((page) => page.waitForTimeout(2000).then(() => page.evaluate(runScript))));
}
report("a script in Chromium, once it has arrived", times);
