// Prints the bytes that an aim and a missile's step allocate: in place, and then with new answers.
import { getHeapStatistics } from "node:v8";
import { aim, Missile, PreparedGun } from "trueshot";

const gun = new PreparedGun({ speed: 60, gravity: [0, -10], damping: 0.2, engine: "godot", dt: 1 / 60 });
const muzzle = { x: 0.5, y: 0.5 };
const target = { position: { x: 90.5, y: 3.5 }, velocity: { x: 1.5, y: 2.5 } };
const missile = new Missile({ speed: 40, turnRate: 3, hitRadius: 1, lifetime: 1e9 }, muzzle, [1, 0]);

function run(shot, pose) {
  for (let i = 0; i < 500; i++) {
    aim(gun, muzzle, target, null, shot);
    missile.step(target, 1e-6, null, pose);
  }
}

/** Until they are optimized they box their numbers, and in a few rounds the heap is collected. */
function usualBytes(shot, pose) {
  const rounds = Array.from({ length: 2000 }, () => {
    const before = getHeapStatistics().used_heap_size;
    run(shot, pose);
    return (getHeapStatistics().used_heap_size - before) / 500;
  });
  return rounds.slice(-101).sort((a, b) => a - b)[50];
}

console.log(JSON.stringify([usualBytes({}, {}), usualBytes(null, null)]));
