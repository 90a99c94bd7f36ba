// Drives the playground's window with real X events. The argument is its build folder.
import assert from "node:assert/strict";
import { execFile, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { drag, play, settle, until } from "./play.mjs";

// Where these controls are, in the walls scene.
const LEAD_TAB = [311, 21];
const WALLS_TAB = [582, 21];
const COPY_RUST = [876, 64];
const RESET = [1041, 93];
const DRAW_WALLS = [917, 147];
const LAUNCH_SPEED = [1030, 202];
const FRAME_RATE = [925, 480];

const folder = process.argv[2];
const program = `${folder}/trueshot-playground`;
// Reports must still be read while a tool runs, or the next look sees one from before the action.
const run = promisify(execFile);
const xdotool = (...words) => run("xdotool", words.map(String));
const clipboard = () =>
  run("xclip", ["-o", "-selection", "clipboard"], { timeout: 20_000 }).then(
    ({ stdout }) => stdout,
    () => "",
  );

/** Gives `work` a user of a new window, and then quits with Esc. */
async function open(scene, work) {
  const child = spawn(program, ["--scene", scene, "--report", "--size", 1100, 560], {
    stdio: [0, "pipe", 2],
  });
  let report = "null";
  createInterface(child.stdout).on("line", (line) => {
    report = line;
  });
  const user = {
    see: () => JSON.parse(report),
    key: (name, isDown) => xdotool(isDown ? "keydown" : "keyup", name.replace("Arrow", "")),
    point: ([x, y]) => xdotool("mousemove", Math.round(x), Math.round(y)),
    button: (isDown) => xdotool(isDown ? "mousedown" : "mouseup", 1),
  };
  try {
    // With no window manager, the keys go to the window under the pointer.
    await user.point([5, 5]);
    await until(user, "the window", (state) => state.clock > 0);
    await work(user);
    const exit = once(child, "exit", { signal: AbortSignal.timeout(60_000) });
    await xdotool("key", "Escape");
    assert.deepEqual(await exit, [0, null]);
  } finally {
    child.kill();
  }
}

// The page plays every scene, with the same arenas. These are one flat and one in 3D.
for (const scene of ["duel", "warship"]) await open(scene, (user) => play(user, scene));

await open("walls", async (user) => {
  const { start, walls } = await user.see();
  const type = async (...keys) => {
    await drag(user, LAUNCH_SPEED);
    await xdotool("key", ...keys);
    return (await settle(user, 1.5)).knobs.slice(0, 2);
  };
  assert.deepEqual(await type("2", "comma", "5", "Return"), [2.5, 0]);
  assert.deepEqual(await type("minus", "5", "Return"), [2.5, 0]);
  assert.deepEqual(await type("5", "0", "Tab", "9", "Return"), [50, 9]);
  assert.deepEqual(await type("4", "4", "Escape"), [50, 9]);
  await xdotool("keydown", "ctrl", "sleep", 0.3, "key", "d", "sleep", 0.3, "keyup", "ctrl");
  assert.equal((await settle(user)).target, null);

  await drag(user, DRAW_WALLS);
  await drag(user, start, [start[0], start[1] - 40], [start[0] - 40, start[1] - 40]);
  for (const tab of [WALLS_TAB, LEAD_TAB]) await drag(user, tab);
  assert.equal((await user.see()).scene, "lead");
  const back = await drag(user, WALLS_TAB);
  assert.deepEqual([back.walls, back.knobs[0]], [walls + 2, 50]);

  await drag(user, COPY_RUST);
  await until(user, "the settings copied", async () => /Launcher::new\(50\.0/.test(await clipboard()));
  assert.ok((await drag(user, FRAME_RATE)).hz < 40);
  const reset = await drag(user, RESET);
  assert.deepEqual([reset.walls, reset.knobs[0], reset.hz], [walls, 20, 60]);
});

const picture = `${folder}/screenshot.png`;
execFileSync(program, [
  "--scene",
  "warship",
  "--frames",
  "5",
  "--size",
  "640",
  "400",
  "--screenshot",
  picture,
]);
const png = readFileSync(picture);
assert.deepEqual(
  [png.toString("latin1", 1, 4), png.readUInt32BE(16), png.length > 10_000],
  ["PNG", 640, true],
);

const blind = spawnSync(program, { env: { ...process.env, DISPLAY: "" }, encoding: "utf8" });
assert.equal(blind.status, 1);
assert.match(blind.stderr, /no display.*trueshot demo/s);
console.log("the window can be played and tuned, Esc quits, and screenshots work");
