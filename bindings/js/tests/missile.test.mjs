import assert from "node:assert/strict";
import { test } from "node:test";
import { Learner, Missile } from "trueshot";
import { DT, near } from "./support.mjs";

const rocket = () => new Missile({ speed: 10, turnRate: 3, hitRadius: 1, lifetime: 9 }, [0, 0], [1, 0]);

test("a missile says whether it would hit", () => {
  near(rocket().timeToHit({ position: [21, 0] }), 2);
  assert.equal(rocket().timeToHit({ position: [21, 0], velocity: [9, 0] }), null);
});

test("a missile inherits its shooter's velocity", () => {
  const missile = rocket();
  missile.setShooter([-2, 0], [0, 4], 2);
  assert.deepEqual(missile.pose.velocity, [10, 4]);
  assert.throws(() => missile.setShooter([0, 0], [Number.NaN, 0], 1), /shooter/);
});

test("a missile leads by a learner, though it is told no velocity", () => {
  const [heeding, plain] = [true, false].map((heeds) => {
    const [missile, learner] = [rocket(), new Learner({ maxSpeed: 20 })];
    for (let frame = -120; missile.pose.status === "flying"; frame++) {
      const position = [30, 7 * DT * frame];
      learner.observe(position, DT);
      if (frame >= 0 && heeds) missile.heed(learner);
      if (frame >= 0) missile.step({ position, velocity: [0, 0] }, DT);
    }
    return missile.pose.age;
  });
  assert.ok(heeding < 0.9 * plain, `${heeding} to ${plain}`);
});

test("a ray cast may give a wall's velocity", () => {
  const fly = (velocity) => {
    const missile = rocket();
    let age = 0;
    // The face of a door at x = 20, which slides down across the way.
    const door = ({ origin, direction }) => {
      const distance = (20 - origin[0]) / direction[0];
      const y = origin[1] + direction[1] * distance + 3 * age;
      return distance >= 0 && y > -1 && y < 12 ? { distance, velocity } : null;
    };
    for (; missile.pose.status === "flying"; age += DT) {
      missile.step({ position: [40, 0] }, DT, door);
    }
    return missile.pose;
  };
  const told = fly([0, -3]);
  assert.equal(told.status, "hit");
  assert.notEqual(told.age, fly(undefined).age);
  assert.throws(() => fly("down"), /wall's velocity/);
});
