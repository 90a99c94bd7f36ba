// Nothing is silently wrong.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as ts from "trueshot";
import { near } from "./support.mjs";

const [gun, here, there] = [{ speed: 10 }, [0, 0], { position: [9, 0] }];
const launcher = { speed: 1, turnRate: 1, hitRadius: 1 };
const aimWith = (more) => () => ts.aim({ ...gun, ...more }, here, there);
const aimAt = (more) => () => ts.aim(gun, here, { ...there, ...more });
const launch = (more) => () => new ts.Missile({ ...launcher, ...more }, here, [1, 0]);
const mount =
  (more, position = here) =>
  () =>
    new ts.Turret({ yawRate: 1, ...more }, position);

test("bad input throws, in JavaScript's names", () => {
  const cases = [
    [RangeError, /^speed must be positive/, aimWith({ speed: -1 })],
    [RangeError, /^gun\.dt must be positive/, aimWith({ engine: "matter" })],
    [RangeError, /^gun\.maxSpeed /, aimWith({ engine: "rapier", dt: 1, maxSpeed: -1 })],
    [RangeError, /^quadraticDrag /, aimWith({ quadraticDrag: -1 })],
    [RangeError, /^thrustSeconds /, aimWith({ thrust: 1, thrustSeconds: -1 })],
    [RangeError, /^maxSpeed must not be below speed/, launch({ acceleration: 1, maxSpeed: 0.5 })],
    [RangeError, /^weavePeriod /, launch({ weaveAmplitude: 1 })],
    [RangeError, /^yawRate or pitchRate /, mount({ yawRate: -1 })],
    [RangeError, /^target\.pathSpeed /, aimAt({ path: [here], pathSpeed: -1 })],
    [RangeError, /^target cannot combine turnRate/, aimAt({ turnRate: 1, damping: 1 })],
    [RangeError, /^target\.position must be finite/, aimAt({ position: [Number.NaN, 0] })],
    [TypeError, /gun\.speed must be a number/, aimWith({ speed: "1" })],
    [TypeError, /no setting called gravty/, aimWith({ gravty: here })],
    [TypeError, /gun\.engine must be one of/, aimWith({ engine: "source" })],
    [TypeError, /muzzle must be \{x, y\}/, () => ts.aim(gun, [1], there)],
    [TypeError, /muzzle must be \{x, y\}/, () => ts.aim(gun, undefined, there)],
    [TypeError, /target\.position must be/, () => ts.aim(gun, here, { x: 9, y: 0 })],
    [TypeError, /read only|not extensible/, () => ts.aim(gun, here, there, null, Object.freeze({}))],
    [RangeError, /^from must be finite/, () => ts.facing([1e99, 0], here)],
    [RangeError, /^maxStep must not be negative/, () => ts.turnToward(0, 1, -1)],
    [RangeError, /^halfLife must not be negative/, () => ts.directionEaseToward([1, 0], [0, 1], -1, 1)],
    [RangeError, /^direction must not be zero/, () => ts.directionTurnToward(here, [0, 1], 1)],
    [TypeError, /^goal must be a number/, () => ts.easeToward(0, undefined, 1, 1)],
    [TypeError, /to must be 2D/, () => ts.facing(here, [1, 1, 1])],
    [TypeError, /line has no setting called alies/, () => ts.aim(gun, here, there, { alies: [] })],
    [TypeError, /line\.terrain must be a function/, () => ts.aim(gun, here, there, { terrain: 1 })],
    [TypeError, /line\.acceleration returns/, () => ts.aim(gun, here, there, { acceleration: () => 1 })],
    [TypeError, /pitchRate/, mount({ axes: "unity" }, [0, 0, 0])],
    [TypeError, /needs axes/, mount({ pitchRate: 1 }, [0, 0, 0])],
    [TypeError, /no setting called smothing/, () => new ts.Tracker({ smothing: 1, maxSpeed: 1 })],
    [TypeError, /assist\.maxRate/, () => new ts.Crosshair().point({ cone: 1 }, [1, 0], [], 1)],
    [TypeError, /learner must be one of/, () => new ts.Marksman(1).aim(new ts.Gunner(), gun, here, 1)],
    [TypeError, /threat\.health/, () => ts.shareTargets([], [there])],
  ];
  for (const [kind, message, call] of cases) assert.throws(call, { name: kind.name, message });
});

test("an error changes nothing", () => {
  const missile = launch({})();
  const mine = new SyntaxError("mine");
  const cast = () => {
    throw mine;
  };
  assert.throws(() => missile.step(there, 1, cast), mine);
  assert.throws(() => missile.step(there, -1), RangeError);
  assert.deepEqual(missile.state, launch({})().state);
});

test("a setting that would have no effect is refused by name", () => {
  const cases = [
    [/target\.pathSpeed .* path/, aimAt({ pathSpeed: 1 })],
    [/gun\.dt .* engine/, aimWith({ dt: 1 / 60 })],
    [/gun\.substeps .* engine/, aimWith({ substeps: 4, engine: "none" })],
    [/gun\.maxSpeed .* engine/, aimWith({ maxSpeed: 4 })],
    [/firstPhase.*custom/, aimWith({ engine: "rapier", dt: 1, firstPhase: "move" })],
    [/gun\.finalSpeed/, aimWith({ finalSpeed: 4 })],
    [/gun\.wind/, aimWith({ wind: [1, 0] })],
    [/launcher\.maxSpeed .* acceleration/, launch({ maxSpeed: 2 })],
    [/launcher\.guidanceAmount/, launch({ guidanceAmount: 2 })],
    [/weavePeriod/, launch({ weavePeriod: 2 })],
    [/dt must be in seconds/, () => launch({})().step(there, 16.67)],
  ];
  for (const [message, call] of cases) assert.throws(call, message);
});

test("what looks like a slip is refused by name", () => {
  const cases = [
    [/target\.velocty .*\.velocity/, aimAt({ velocty: [0, 1] })],
    [/target\.Velocity /, aimAt({ Velocity: [0, 1] })],
    [/target\.vx /, aimAt({ vx: 1, vy: 1 })],
    [/target\.acceleartion /, aimAt({ velocity: here, acceleartion: [0, 1] })],
    [/target\.turn_rate .*\.turnRate/, aimAt({ turn_rate: 1 })],
    [/target\.path needs a pathSpeed/, aimAt({ path: [[9, 9]] })],
    [
      /ally\.veloctiy/,
      () => ts.aim(gun, here, there, { allies: [{ position: [0, 9], radius: 1, veloctiy: here }] }),
    ],
    [/another has a z/, aimAt({ position: [9, 0, 9] })],
    [/launcher\.turnRate/, launch({ turnRate: undefined })],
    [/ray cast returned an object/, () => ts.aim(gun, here, there, () => ({ x: 1, y: 1, width: 32 }))],
    [/ray cast returned a boolean/, () => ts.aim(gun, here, there, () => true)],
  ];
  for (const [message, call] of cases) assert.throws(call, { name: "TypeError", message });
});

test("two things on the same spot are no error", () => {
  const same = { position: here };
  const turret = mount({})();
  const [goal, direction] = [ts.facing(here, here), ts.directionFacing(here, here)];
  const angles = [
    ts.turnToward(1, goal, 9),
    ts.easeToward(1, goal, 1, 1),
    ts.turnWithin(1, goal, 9, { center: 0, halfWidth: 2 }),
    ts.angleTo(1, goal) + 1,
  ];
  assert.deepEqual(angles, [1, 1, 1, 1]);
  for (const none of [direction, [0, 0]]) {
    assert.deepEqual(
      [ts.directionTurnToward([0, 1], none, 9), ts.directionEaseToward([0, 1], none, 1, 1)],
      [
        [0, 1],
        [0, 1],
      ],
    );
    assert.equal(new ts.Missile(launcher, here, none).step(same, 1).status, "hit");
    assert.ok(new ts.Vehicle({ maxSpeed: 1, turnRadius: 1 }, here, none).step([here], 1).hasArrived);
  }
  assert.deepEqual(ts.steer(launcher, here, here, same, 1).velocity, [0, 0]);
  assert.deepEqual(
    [turret.face(here, 1).yaw, turret.track(gun, same, 1).yaw, ts.aim(gun, here, same).status],
    [0, 0, "noDirection"],
  );
  const scene = new ts.Scene();
  scene.observe([same], 1);
  assert.equal(new ts.Sentry({ gun }, here).update(scene, 1).yaw, 0);
});

test("a game's other fields are welcome", () => {
  const others = {
    hp: 3,
    speed: 2,
    damage: 1,
    jumping: true,
    camping: false,
    deceleration: 1,
    patch: 1,
    _velocity: 1,
  };
  const calls = [
    aimAt(others),
    aimAt({ velocity: here, velocityX: 0 }),
    aimAt({ path: [] }),
    aimWith({ shooterVelocity: here, inherit: 0 }),
    launch({ acceleration: 0, maxSpeed: 40, weaveAmplitude: 0, weavePeriod: 1 }),
  ];
  for (const call of calls) assert.doesNotThrow(call);
});

test("settings may be a class's getters", () => {
  class Weapon {
    get speed() {
      return 3;
    }
  }
  near(ts.aim(new Weapon(), here, there).time, 3);
});

test("a path with a velocity is followed at that speed", () => {
  near(ts.positionAt({ position: here, velocity: [3, 4], path: [[0, 99]] }, 2), [0, 10]);
});

test("guidance with no amount has a good one", () => {
  const turn = (more) =>
    ts.steer({ ...launcher, ...more }, here, [1, 0], { position: [9, 0], velocity: [0, 0.3] }, 0.5).direction;
  assert.deepEqual(turn({ guidance: "lead" }), turn({ guidance: "lead", guidanceAmount: 1 }));
  assert.deepEqual(turn({ guidance: "proportional" }), turn({ guidance: "proportional", guidanceAmount: 4 }));
  assert.ok(turn({ guidance: "lead" })[1] > 2 * turn({ guidance: "lead", guidanceAmount: 0.01 })[1]);
});

test("a ray cast's answer has its plain meaning", () => {
  const shot = ts.aim(gun, here, there);
  const wallOf = (answer) => ts.obstacle(gun, shot, { terrain: () => answer })?.point[0];
  for (const none of [null, undefined, false, [], { distance: -1 }, { hit: false, distance: 0 }]) {
    assert.equal(wallOf(none), undefined);
  }
  for (const four of [
    4,
    { distance: 4 },
    { timeOfImpact: 4 },
    { toi: 4 },
    { x: 4, y: 0, z: 0.4, w: 1 },
    [{ distance: 6 }, { distance: 4 }],
  ]) {
    near(wallOf(four), 4);
  }
});

test("three.js's vectors are 3D, even at a z of zero", async () => {
  const { Vector3 } = await import("three");
  const missile = new ts.Missile(launcher, new Vector3(), new Vector3(1, 0, 0));
  assert.ok(missile.step({ position: new Vector3(0, 0, 9) }, 1).position.z > 0.1);
  near(ts.facing(new Vector3(), { x: 0, y: 1, z: 0 }), Math.PI / 2);
});
