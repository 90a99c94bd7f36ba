// Plays the manual's examples in a small game, whose own distances count the hits.
import assert from "node:assert/strict";
import { test } from "node:test";
import { buildCar, drive } from "./examples/car.mjs";
import { throwAt } from "./examples/lob.mjs";
import { fly, launch } from "./examples/missile.mjs";
import { attack, buildEnemy } from "./examples/player.mjs";
import { buildTower, runTowers } from "./examples/tower.mjs";
import { DT, near } from "./support.mjs";

const ORIGIN = { x: 0, y: 0 };
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Gives how many bullets hit, and how many did not. */
function shootAt(target, frames, speedAt, aim) {
  let [bullets, hits] = [[], 0];
  for (let frame = 0; frame < frames; frame++) {
    target.y += speedAt(frame) * DT;
    for (const it of bullets)
      Object.assign(it, { x: it.x + it.velocity.x * DT, y: it.y + it.velocity.y * DT });
    const flying = bullets.filter((it) => gap(it, target) > target.radius);
    hits += bullets.length - flying.length;
    if (target.health) target.health = 30 - 10 * hits;
    bullets = flying;
    aim((origin, velocity) => bullets.push({ ...origin, velocity }));
  }
  return [hits, bullets.length];
}

test("the tower kills a creep with no shot to spare", () => {
  const [towers, creep] = [[buildTower(ORIGIN)], { x: 200, y: -160, radius: 10, health: 30 }];
  assert.deepEqual(
    shootAt(
      creep,
      240,
      () => 80,
      (spawn) => runTowers(towers, [creep], DT, spawn),
    ),
    [3, 0],
  );
});

test("the grenade lands on its enemy", () => {
  const { x, y } = throwAt(ORIGIN, { position: { x: 400, y: 20 }, velocity: { x: -60, y: 0 } });
  near([1.5 * x, 1.5 * y + 150 * 1.5 ** 2], [310, 20]);
  assert.equal(throwAt(ORIGIN, { position: { x: 4000, y: 0 } }), null);
});

test("the missile hits inside its turning circle", () => {
  const [missile, sprite, position] = [launch(ORIGIN, { x: 1, y: 0 }), {}, { x: -40, y: 100 }];
  for (let frame = 0; !fly(missile, sprite, { position }, DT); frame++) assert.ok(frame < 240);
  assert.ok(gap(sprite, position) < 10.1);
});

test("the car laps its track", () => {
  const [car, sprite, track] = [buildCar(ORIGIN), {}, [{ x: 600, y: 0 }, { x: 600, y: 450 }, ORIGIN]];
  let passed = 0;
  for (let frame = 0; frame < 1800; frame++) {
    drive(car, sprite, track, DT);
    passed += Number(gap(sprite, track[passed % 3]) < 62);
  }
  assert.ok(passed >= 6, `${passed}`);
});

test("most shots hit a player who turns back before they arrive", () => {
  const [enemies, player] = [[buildEnemy(ORIGIN)], { x: 400, y: 0, radius: 10 }];
  const [hits] = shootAt(
    player,
    1200,
    (frame) => (frame % 70 < 35 ? 120 : -120),
    (spawn) => attack(enemies, player, DT, spawn),
  );
  assert.ok(hits >= 28, `${hits}`);
});
