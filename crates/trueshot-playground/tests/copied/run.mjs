// Runs the JavaScript that the playground copies. It is in the same folder.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { aim, Missile } from "trueshot";

console.warn = assert.fail;
const files = readdirSync(".").filter((name) => name.endsWith(".mjs") && name !== "run.mjs");
for (const file of files) {
  const { gun, launcher, vehicle, route, follow } = await import(`./${file}`);
  if (gun) assert.equal(aim(gun, [0, 0, 0], { position: [9, 0, 0] }).status, "ok");
  if (launcher)
    assert.equal(new Missile(launcher, [0, 0], [1, 0]).step({ position: [9, 0] }, 0.9).status, "hit");
  if (vehicle) assert.ok(vehicle.step(route, 1).position.x > 5);
  if (follow) assert.ok(follow(0, [0, 0], [0, 1], 0.1) > 0.1);
  assert.ok(gun || launcher || vehicle || follow, file);
}
console.log(`the JavaScript of ${files.length} scenes ran`);
