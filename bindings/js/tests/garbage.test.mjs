// The forms that make no garbage: prepared guns, answers in place, and batches.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import * as ts from "trueshot";
import { DT } from "./support.mjs";

const mortar = { speed: 60, gravity: { x: 0, y: -10 }, damping: 0.2, engine: "godot", dt: DT };
const launcher = { speed: 40, turnRate: 3, hitRadius: 1 };
const muzzle = { x: 0.5, y: 0.5 };

test("in place, an aim and a missile's step allocate nothing, even once a game has minified them", () => {
  writeFileSync("vite.config.mjs", "export default { ssr: { noExternal: true } };");
  execFileSync("vite", ["build", "--ssr", "allocating.mjs", "--minify", "--outDir", "minified"]);
  for (const program of ["allocating.mjs", "minified/allocating.mjs"]) {
    const [inPlace, fresh] = JSON.parse(execFileSync("node", [program], { encoding: "utf8" }));
    assert.ok(inPlace < 4 && fresh > 200, `${program}: ${inPlace} and ${fresh} bytes`);
  }
});

test("an answer goes into the caller's own vectors", () => {
  const target = { position: { x: 90, y: 3 } };
  const [velocity, point] = [{ x: 0, y: 0, mine: true }, new Float32Array(2)];
  const out = { velocity, point };
  const fresh = ts.aim(mortar, muzzle, target);
  assert.equal(ts.aim(new ts.PreparedGun(mortar), muzzle, target, null, out), out);
  assert.deepEqual(velocity, { ...fresh.velocity, mine: true });
  assert.deepEqual([...point], Object.values(fresh.point));
  assert.deepEqual({ ...out, velocity: 0, point: 0 }, { ...fresh, velocity: 0, point: 0 });
});

test("a change to a gun's settings counts at once, unless it is prepared", () => {
  const gun = { speed: 1, gravity: { x: 0, y: 0 } };
  const prepared = new ts.PreparedGun(gun);
  const drop = (it) => ts.fire(it, [0, 0], [1, 0], 1).point[1];
  assert.equal(drop(gun), 0);
  gun.gravity.y = -2;
  assert.deepEqual([drop(gun), drop(prepared)], [-1, 0]);
});

const ROWS = 301;
const column = (value = () => 0, Type = Float32Array) => Type.from({ length: ROWS }, (_, i) => value(i));
const columns = (axes, value, Type) =>
  Object.fromEntries([...axes].map((axis, k) => [axis, column(value && ((i) => value(i + 1000 * k)), Type)]));
const rowOf = (all, i) => Object.fromEntries(Object.entries(all).map(([axis, values]) => [axis, values[i]]));
const crowd = (axes, Type) => ({
  position: columns(axes, (i) => 250 * Math.sin(i * i), Type),
  velocity: columns(axes, (i) => 9 * Math.cos(3 * i), Type),
});
const targetOf = (targets, i) => ({
  position: rowOf(targets.position, i),
  velocity: rowOf(targets.velocity, i),
});

for (const [axes, Type] of [
  ["xy", Float32Array],
  ["xyz", Float64Array],
]) {
  const targets = crowd(axes, Type);

  test(`a batch of ${axes} shots is the single calls'`, () => {
    const muzzles = columns(axes, Math.cos);
    for (const gun of [
      { speed: 60, lifetime: 4 },
      mortar,
      { ...mortar, quadraticDrag: 0.001 },
      { ...mortar, lob: "leastSpeed" },
    ]) {
      const shots = {
        status: column(() => 9, Uint8Array),
        time: column(),
        ...Object.fromEntries(["direction", "velocity", "point"].map((key) => [key, columns(axes)])),
      };
      ts.aimBatch(gun, muzzles, targets, shots, ROWS - 1);
      for (let i = 0; i < ROWS - 1; i++) {
        const shot = ts.aim(gun, rowOf(muzzles, i), targetOf(targets, i));
        assert.deepEqual([ts.STATUSES[shots.status[i]], shots.time[i]], [shot.status, shot.time]);
        for (const key of ["direction", "velocity", "point"])
          assert.deepEqual(rowOf(shots[key], i), shot[key]);
      }
      assert.ok(new Set(shots.status).size > 2, "some must hit, and some miss");
      assert.equal(shots.status.at(-1), 9);
    }
  });

  test(`a batch of ${axes} missiles is the single ones'`, () => {
    const missiles = {
      position: columns(axes),
      direction: { ...columns(axes), x: column(() => 1) },
      speed: column(() => launcher.speed),
      age: column(),
      status: column(undefined, Uint8Array),
      hasTarget: column((i) => i % 7, Uint8Array),
    };
    const singles = Array.from(
      missiles.age,
      (_, i) => new ts.Missile(launcher, rowOf(missiles.position, i), [1, 0]),
    );
    for (let frame = 0; frame < 100; frame++) {
      ts.stepBatch(launcher, missiles, targets, 0.05);
      for (const [i, missile] of singles.entries()) missile.step(i % 7 ? targetOf(targets, i) : null, 0.05);
    }
    for (const [i, { pose }] of singles.entries()) {
      assert.deepEqual(
        [ts.MISSILE_STATUSES[missiles.status[i]], rowOf(missiles.position, i)],
        [pose.status, pose.position],
      );
    }
    assert.deepEqual(new Set(missiles.status), new Set([0, 1]));
  });
}

test("a batch with bad input names it, and writes nothing", () => {
  const targets = crowd("xy");
  const shots = { status: column(() => 9, Uint8Array), velocity: columns("xy") };
  const aim =
    (more, from = muzzle) =>
    () =>
      ts.aimBatch(mortar, from, { ...targets, ...more }, shots);
  assert.throws(
    aim({ position: columns("xy", (i) => (i === 5 ? Number.NaN : 1)) }),
    /row 5: target\.position must be finite/,
  );
  assert.throws(
    aim({ velocity: { x: new Float32Array(3), y: column() } }),
    /targets\.velocity has 3 rows, and needs 301/,
  );
  assert.throws(aim({ velocity: { x: [], y: [] } }), /targets\.velocity must be a typed array/);
  assert.throws(aim({ velocty: targets.velocity }), /velocty/);
  assert.throws(aim({}, [0, 0, 0]), /the z of shots\.velocity/);
  assert.deepEqual(new Set(shots.status), new Set([9]));
  ts.aimBatch(mortar, muzzle, targets, shots, 0);
});
