// Each part of the library, through the package. The replay tests the bits.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as ts from "trueshot";
import { DT, distance, near, wallAt } from "./support.mjs";

const mortar = { speed: 20, gravity: [0, -10] };
const here = [0, 0];

test("shots and their flights", () => {
  const shot = ts.aim(mortar, here, { position: [10, 0] });
  near(ts.flightPoints(mortar, shot).at(-1), [10, 0]);
  near(ts.flightAt(mortar, ts.fire(mortar, here, [1, 0]), 1).position, [20, -5]);
  near(ts.wouldHit(mortar, here, shot.direction, { position: [10, 0] }, 1).point, [10, 0]);
  assert.equal(ts.wouldHit(mortar, here, [0, 1], { position: [10, 0] }, 1), null);
  near(ts.maxRange(mortar).distance, 40);
  assert.equal(ts.aim(mortar, here, { position: [99, 0] }).status, "outOfReach");
  near(ts.sweep(here, [9, 0], [5, 0], [5, 0], 1).point, [4, 0]);
  near(ts.aim({ ...mortar, lob: "leastSpeed" }, here, { position: [10, 0] }).velocity, [7.071, 7.071]);
});

test("targets", () => {
  const creep = { position: here, path: [[10, 0], { x: 10, y: 50 }], pathSpeed: 4 };
  near(ts.positionAt(creep, 5), [10, 10]);
  assert.deepEqual(ts.targetAfter(creep, 5).path, [[10, 50]]);
  const car = { position: here, velocity: [1, 0], turnRate: 1, turnAxis: [0, 0, -1] };
  near(ts.positionAt(ts.targetAfter(car, 1), Math.PI - 1), [0, -2]);
});

test("turning", () => {
  near(
    [ts.angleTo(0, 6), ts.easeToward(0, 1, 1, 1), ts.turnWithin(0, 3, 9, { center: 0, halfWidth: 2 })],
    [-0.283, 0.5, 2],
  );
  near([ts.yawPitch([0, 0, 0], [-1, 0, 0]).yaw, ...ts.directionFacing(here, [0, 3])], [1.571, 0, 1]);
  near(ts.directionEaseToward([1, 0], [-1, 0], 1, 1), [0, 1]);
  assert.equal(ts.facing([1, 1], [1, 1]), null);
});

test("air, bombs and a field of the game's own", () => {
  const rifle = { speed: 90, gravity: [0, -10], quadraticDrag: ts.shellDrag(1, 0.1, 1), wind: [-5, 0] };
  for (const line of [null, { acceleration: (position) => [0, position[0] / 10] }]) {
    const { origin, velocity, direction, time } = ts.aim(rifle, here, { position: [80, 3] }, line);
    near(
      ts.stepProjectile(rifle, { position: origin, velocity, direction, age: 0 }, time, line).position,
      [80, 3],
    );
  }
  const still = { position: here, velocity: here, direction: [1, 0], age: 0 };
  near(ts.force({ speed: 1, linearDrag: 2, wind: [1, 0] }, still, 3), [6, 0]);
  near(ts.force({ speed: 1 }, still, 3, { acceleration: () => [0, 2] }), [0, 6]);
  const bomb = { speed: 0, gravity: [0, -10], shooterVelocity: [100, 0], inherit: 1 };
  near(ts.landing(bomb, [0, 500], here).point, [1000, 0]);
  near(ts.release(bomb, [0, 500], { position: [1200, 0] }).wait, 2);
});

test("missiles", () => {
  const launcher = { speed: 1, turnRate: 1, hitRadius: 0.1 };
  near(ts.steer(launcher, here, [1, 0], { position: [0, 50] }, 0.001).acceleration, [0, 1]);
  const missile = new ts.Missile(launcher, here, [1, 0]);
  missile.setMotion([1, 0], [0, 1]);
  missile.headFor(1);
  missile.follow([
    [50, 0],
    [1, 50],
  ]);
  near(missile.step(null, 1).position, [1, 1]);
});

test("the line of fire", () => {
  const enemy = { position: [20, 0] };
  const allies = [
    { position: [10, 30], radius: 0.1 },
    { position: [10, 1.3], radius: 1, name: "Bo" },
  ];
  const low = ts.aim(mortar, here, enemy);
  assert.deepEqual(ts.obstacle(mortar, low, { allies }), { status: "allyInTheWay", index: 1 });
  assert.equal(ts.obstacle(mortar, low, { allies, shooter: 1 }), null);
  near(ts.obstacle(mortar, low, { terrain: wallAt(10, 5) }).point[0], 10);
  for (const line of [{ allies }, { terrain: wallAt(10, 5) }, wallAt(10, 5)]) {
    const { time } = ts.aim({ ...mortar, fixedArc: false }, here, enemy, line);
    near(time, ts.aim({ ...mortar, trajectory: "high" }, here, enemy).time);
  }
  assert.equal(ts.aim(mortar, here, enemy, { allies }).status, "allyInTheWay");
});

test("a turret turns, plans and holds its fire", () => {
  const [gun, enemy] = [{ speed: 10 }, { position: [0, 10] }];
  const turret = new ts.Turret({ yawRate: Math.PI / 2, muzzle: [1, 0] }, here);
  near([turret.timeToFace([0, 10]), turret.plan(gun, enemy).wait], [1, 1], 0.02);
  assert.equal(turret.wouldHit(gun, enemy, 1), null);
  near(turret.face([0, 10], 0.5).yaw, Math.PI / 4);
  assert.ok(turret.track(gun, enemy, 0.6).isOnTarget);
  near(turret.wouldHit(gun, enemy, 0.1).origin, [0, 1]);
  const line = { allies: [{ position: [0, 5], radius: 1 }] };
  assert.equal(turret.wouldHit(gun, enemy, 0.1, line), null);
  assert.deepEqual(turret.obstacle(gun, enemy, 0.1, line), { status: "allyInTheWay", index: 0 });
  assert.deepEqual(
    [turret.plan(gun, enemy, line).wait, turret.track(gun, enemy, 0, line).reach],
    [0, "allyInTheWay"],
  );
  turret.addBlindSpot({ yawLow: 1, yawHigh: 2 });
  assert.equal(turret.fire(gun).status, "blindSpot");
  turret.setAngles(-1);
  turret.stop();
  near(turret.rest(1 / Math.PI).yaw, -0.5);
  turret.setBase([5, 5], [0, 1]);
  near(turret.rest(3).muzzle, [5, 6]);
  const heading = new ts.Turret({ yawRate: 0 }, here).heading(gun, enemy);
  assert.equal(heading.status, "ok");
  near(heading.forward, [0, 1]);
});

test("choosing and sharing give the game's own objects", () => {
  const gun = { speed: 10, range: 50 };
  const [ahead, behind, far] = [
    [10, 0],
    [-9, 0],
    [99, 0],
  ].map((position) => ({ position, health: 1 }));
  const turret = new ts.Turret({ yawRate: 1 }, here);
  assert.equal(turret.choose(gun, [far, behind, ahead]), ahead);
  assert.equal(turret.choose(gun, [far, behind, ahead], { priority: "nearest" }), behind);
  assert.equal(turret.choose(gun, [far, behind, ahead], { priority: "nearest", current: ahead }), ahead);
  assert.equal(turret.choose(gun, [behind, ahead], { line: wallAt(5, 9) }), behind);
  assert.equal(turret.choose(gun, [far]), null);
  const stations = [gun, new ts.PreparedGun(gun), gun].map((it) => ({ turret, gun: it, damage: 1 }));
  assert.deepEqual(new Set(ts.shareTargets(stations, [far, behind, ahead])), new Set([ahead, behind, null]));
  const line = { terrain: wallAt(5, 9), allies: [{ position: [0, 9], radius: 1 }] };
  assert.deepEqual(ts.shareTargets(stations, [ahead, behind], line).filter(Boolean), [behind]);
  assert.deepEqual(ts.shareTargets([], []), []);
});

test("a learner hits a weaver whom a plain lead misses, and a marksman keeps to its share", () => {
  const gun = { speed: 30 };
  const player = (time) => ({ x: 20, y: 3 * Math.sin(4 * time) });
  const [learner, tracker] = [
    new ts.Learner({ maxSpeed: 30 }),
    new ts.Tracker({ smoothing: 0.05, maxSpeed: 30 }),
  ];
  const marksman = new ts.Marksman(0.3);
  let seed = 1;
  const random = () => {
    seed = (seed * 16807) % 2147483647;
    return seed / 2147483647;
  };
  const hits = { learner: 0, tracker: 0, marksman: 0 };
  assert.equal(tracker.target(), null);
  for (let frame = 0; frame < 3000; frame++) {
    for (const watcher of [learner, tracker]) watcher.observe(player(frame * DT), DT);
    if (frame < 1000 || frame % 20) continue;
    const muzzle = { x: 0, y: 0 };
    const lands = (shot) => distance(shot.point, player(frame * DT + shot.time)) < 0.5;
    hits.learner += lands(learner.aim(gun, muzzle, 0.5));
    hits.tracker += lands(ts.aim(gun, muzzle, tracker.target()));
    const hasHit = lands(marksman.aim(learner, gun, muzzle, 0.5, random));
    marksman.record(hasHit);
    hits.marksman += hasHit;
  }
  assert.ok(hits.learner > 90 && hits.tracker < 20 && Math.abs(hits.marksman - 30) < 8, JSON.stringify(hits));
  near(
    learner.futures(0.5).reduce((sum, future) => sum + future.chance, 0),
    1,
  );
  const guess = learner.aim(gun, here, 0.5);
  near(ts.aim(gun, here, guess.target).point, guess.point, 0.01);
  assert.equal(learner.aim({ speed: 30, range: 1 }, here, 0.5).target, null);
});

test("a learner hears of shots, gives volleys and keeps to the level", () => {
  const [gun, muzzle] = [{ speed: 30 }, [0, -20]];
  const learner = new ts.Learner({ maxSpeed: 30, bounds: { min: [-99, -9], max: [3, 9] } });
  for (let frame = -20; frame <= 0; frame++) learner.observe([6 * frame * DT, 0], DT);
  const furthest = (level) => Math.max(...learner.futures(1, 1, level).map(({ position }) => position[0]));
  near(furthest(), 3, 0.001);
  near(furthest(wallAt(2, 99)), 2, 0.05);
  near(learner.aim(gun, muzzle, 0.2, wallAt(2, 99)).point[0], 1.8, 0.05);

  learner.setBounds({ min: [-99, -9], max: [99, 9] });
  const volley = learner.volley(gun, muzzle, 0.2, 3);
  assert.equal(new Set(volley.map((shot) => shot.direction[0])).size, 3);
  assert.throws(() => learner.volley(gun, muzzle, 0.2, 1e9), /count/);
  assert.deepEqual(learner.volley({ speed: 30, range: 1 }, muzzle, 0.2, 3), []);

  // They step out of the way of each shot.
  let [x, said] = [0, 0];
  for (let round = 0; round < 40; round++) {
    const guess = learner.aim(gun, muzzle, 0.2);
    learner.fired(gun, guess, 0.2);
    const goal = guess.point[0] > 0 ? -2 : 2;
    for (let frame = 0; frame < 60; frame++) {
      x += Math.max(-0.15, Math.min(0.15, goal - x));
      learner.observe([x, 0], DT);
    }
    said = guess.chance;
  }
  assert.ok(said < 0.1, `${said}`);
});

test("a tracker allows for a packet's age", () => {
  const tracker = new ts.Tracker({ smoothing: 0.1, maxSpeed: 30 });
  for (let frame = 0; frame <= 60; frame++) tracker.observe([frame * DT * 6, 0], DT, 0.5);
  near(tracker.target().position, [9, 0], 0.05);
});

test("a gunner leads fully by default, and scatters within a 2D game's plane", () => {
  const gunner = new ts.Gunner({ spread: 0.1 });
  near(gunner.perceive({ position: [9, 0], velocity: [0, 2] }, DT).velocity, [0, 2]);
  const scattered = gunner.scatter([2, 0], () => 0.9);
  near(Math.hypot(...scattered), 2, 1e-5);
  assert.ok(Math.abs(scattered[1]) > 0.1 && Math.abs(scattered[1]) < 0.2);
  assert.notEqual(gunner.scatter([2, 0, 0], () => 0.3)[2], 0);
});

test("aim assist", () => {
  const assist = { cone: 0.3, maxRate: 1 };
  const enemies = [{ id: 7, offset: [10, 1] }];
  assert.ok(ts.aimAssist(assist, [1, 0], [1, 0.01], [10, 1], DT)[1] > 0.015);
  const crosshair = new ts.Crosshair();
  assert.equal(crosshair.target, null);
  assert.ok(crosshair.turn(assist, [1, 0], [1, 0.01], enemies, DT)[1] > 0.012);
  assert.equal(crosshair.target, 7);
  assert.ok(crosshair.point(assist, [1, 0], enemies, DT)[1] > 0.005);
});

test("a vehicle drives round a wall, and flees", () => {
  const car = new ts.Vehicle({ maxSpeed: 8, turnRadius: 1, clearance: 0.5 }, here, [1, 0]);
  car.headFor(1);
  const poses = Array.from({ length: 600 }, () =>
    car.step(
      [
        [-99, 0],
        [20, 0],
      ],
      DT,
      wallAt(10, 4),
    ),
  );
  assert.ok(Math.abs(poses.find((pose) => pose.position[0] > 10).position[1]) > 4);
  assert.deepEqual([poses.at(-1).hasArrived, poses.at(-1).isBlocked], [true, false]);
  assert.ok(distance(car.flee([19, 0], 2).position, [19, 0]) > 5);
});

test("a ray cast or a getter may call trueshot again, even so that its memory grows", () => {
  const missile = new ts.Missile({ speed: 1, turnRate: 1, hitRadius: 1 }, [10, 0], [1, 0]);
  let points = 1e5;
  const meddle = () => {
    points = Math.min(2 * points, 8e5);
    ts.positionAt({ position: here, path: new Array(points).fill([1, 1]), pathSpeed: 1 }, 1);
    return ts.aim({ speed: 3 }, here, { position: [1, 1] }, () => 0.5).status === "blocked" ? null : 0;
  };
  const chased = {
    get position() {
      meddle();
      return missile.pose.position;
    },
  };
  const clear = ts.aim(mortar, here, { position: [10, 0] });
  assert.deepEqual(ts.aim(mortar, here, chased, meddle), clear);
});
