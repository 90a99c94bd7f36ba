import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as ts from "trueshot";
import { DT, wallAt } from "./support.mjs";

const gun = { speed: 30 };
const weaver = (frame) => ({
  position: [30, 5 * Math.sin(frame / 20)],
  velocity: [0, 15 * Math.cos(frame / 20)],
});
const launcher = { speed: 12, turnRate: 4, hitRadius: 1, clearance: 0.3 };
const watcher = new ts.Learner({ maxSpeed: 30 });
watcher.observe([9, 0], DT);

/** How to make each, and what it does in a frame. */
const kinds = [
  [() => new ts.Missile(launcher, [0, 0], [1, 0]), (it, i) => it.step(weaver(i), DT, wallAt(15, 4))],
  [
    () => new ts.Vehicle({ maxSpeed: 9, turnRadius: 1 }, [0, 0], [1, 0]),
    (it) => it.step([[30, 0]], DT, wallAt(12, 4)),
  ],
  [
    () => new ts.Turret({ yawRate: 0.3, yawAcceleration: 1 }, { x: 0, y: 0 }),
    (it, i) => it.track(gun, weaver(i), DT),
  ],
  [
    () => new ts.Tracker({ smoothing: 0.2, maxSpeed: 30 }),
    (it, i) => it.observe(weaver(i).position, DT) ?? it.target(),
  ],
  [
    () => new ts.Learner({ maxSpeed: 30 }),
    (it, i) => it.observe(weaver(i).position, DT) ?? it.aim(gun, [0, 0], 1),
  ],
  [() => new ts.Gunner({ reaction: 0.3 }), (it, i) => it.perceive(weaver(i), DT)],
  [() => new ts.Marksman(0.5), (it, i) => it.record(i < 60) ?? it.aim(watcher, gun, [0, 0], 1, () => 0.3)],
  [
    () => new ts.Crosshair(),
    (it, i) => it.point({ cone: 1, maxRate: 0.1 }, [1, 0], [{ id: 1, offset: weaver(i).position }], DT),
  ],
];
const throughJson = (value) => JSON.parse(JSON.stringify(value));

for (const [make, act] of kinds) {
  const run = (it, first) => Array.from({ length: 60 }, (_, i) => act(it, first + i));
  test(`a ${make().constructor.name} goes on to the same bits after JSON, a clone or a rollback`, () => {
    const [it, untouched] = [make(), make()];
    run(it, 0);
    run(untouched, 0);
    const { state } = it;
    const copies = [throughJson(it), structuredClone(it), throughJson(structuredClone(it))].map(
      it.constructor.from,
    );
    for (const saved of [
      throughJson(state),
      structuredClone(state),
      throughJson(Buffer.from(state)),
      [...state],
    ]) {
      copies.push(Object.assign(make(), { state: saved }));
    }
    const future = run(untouched, 60);
    assert.notDeepEqual(run(make(), 60), future);
    for (const copy of [it, ...copies]) assert.deepEqual(run(copy, 60), future);
    it.state = state;
    assert.deepEqual(run(it, 60), future);
    it.state.set(state);
    assert.deepEqual(run(it, 60), future);
  });

  test(`a ${make().constructor.name} refuses damaged state, and keeps its own`, () => {
    const it = make();
    for (const state of [
      new Uint8Array(9),
      { 0: "a" },
      [300],
      null,
      new Float32Array([0.5]),
      new Uint8Array(1e5),
    ]) {
      assert.throws(() => Object.assign(it, { state }), new RegExp(`: (state|${it.constructor.name}) `, "i"));
    }
    assert.deepEqual(run(it, 0), run(make(), 0));
  });
}

test("a missile that the first release saved flies on to hit", () => {
  const missile = new ts.Missile(launcher, [0, 0], [1, 0]);
  missile.state = JSON.parse(readFileSync("stored/missile-1.json", "utf8")).state;
  assert.equal(missile.pose.age, 0.5);
  while (missile.step({ position: [0, 20] }, DT).status === "flying");
  assert.equal(missile.pose.status, "hit");
});
