// The first argument is the unpacked package.
import { test } from "node:test";
import { load } from "./runtime.mjs";

export const start = load(process.argv[2]);
export const check = (name, body) => test(name, () => body(start()));
export const box = (left, top, right, bottom) => ({ box: { left, top, right, bottom } });
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
export const walker = (hspeed, vspeed) => (it) => Object.assign(it, { x: it.x + hspeed, y: it.y + vspeed });

/** Spawns a shot, and has `nearest` follow how near it has come to a target at the ends of steps and between. */
export function spawn(room, shot, target, fields = {}) {
  const shell = room.add({ x: shot.x, y: shot.y, hspeed: shot.hspeed, vspeed: shot.vspeed, ...fields });
  let last;
  shell.nearest = Infinity;
  room.clocks.push(() => {
    const gap = { x: shell.x - target.x, y: shell.y - target.y };
    for (let part = 0; last && part <= 1; part += 1 / 128) {
      const miss = Math.hypot(last.x + (gap.x - last.x) * part, last.y + (gap.y - last.y) * part);
      shell.nearest = Math.min(shell.nearest, miss);
    }
    last = gap;
  });
  return shell;
}
