import assert from "node:assert/strict";
import { test } from "node:test";
import { Grid, Gunner, Learner, Missile, Scene, Sentry, Tracker, Turret, Watcher } from "trueshot";
import { DT, near } from "./support.mjs";

const [gun, here] = [{ speed: 100 }, { x: 0, y: 0 }];
const throughJson = (value) => JSON.parse(JSON.stringify(value));
const walker = (x, more) => ({ x, y: -10, radius: 1, ...more });

/** Gives every frame's orders, while the targets walk along y. */
function run(sentry, scene, targets, frames = 60) {
  return Array.from({ length: frames }, () => {
    for (const target of targets) target.y += 10 * DT;
    scene.observe(targets, DT);
    return sentry.update(scene, DT);
  });
}
const shotsOf = (orders) => orders.flatMap((it) => it.shots);
const chosen = (settings, targets, scene = new Scene()) =>
  run(new Sentry({ gun, ...settings }, here), scene, targets).at(-1).target;

test("a scene measures how a friend with no velocity moves, so that it is spared", () => {
  for (const make of [
    (place) => Object.assign(place, { radius: 1 }),
    (position) => ({ position, radius: 1 }),
  ]) {
    const place = { x: 20, y: -15 };
    const [scene, enemy] = [new Scene({ allies: [make(place)] }), { x: 40, y: 0, radius: 1 }];
    const sentry = new Sentry({ gun: { speed: 20 }, reload: 0.05 }, here);
    const gaps = [];
    for (let frame = 0; frame < 180; frame++) {
      place.y += 10 * DT;
      scene.observe([enemy], DT);
      // A shot passes x = 20 after a second.
      if (sentry.update(scene, DT).shots.length > 0) gaps.push(Math.abs(place.y + 10));
    }
    assert.ok(gaps.length > 30 && Math.min(...gaps) > 1, `${gaps}`);
  }
});

test("a sentry chooses by a filter, a score or a priority", () => {
  const [near, far] = [walker(20, { health: 9 }), walker(40, { health: 1, flies: true })];
  assert.equal(chosen({}, [far, near]), near);
  assert.equal(chosen({ filter: (it) => it.flies }, [near, far]), far);
  assert.equal(chosen({ score: (it) => it.x }, [near, far]), far);
  assert.equal(chosen({ priority: "weakest" }, [near, far]), far);
  assert.equal(
    chosen({ priority: "weakest" }, [near, far], new Scene({ describe: (it) => ({ health: it.x }) })),
    near,
  );
});

test("a turret chooses by a score, and keeps its target within the margin", () => {
  const [turret, targets] = [
    new Turret({ yawRate: 3 }, here),
    [20, 40].map((x) => ({ position: { x, y: 0 } })),
  ];
  const score = (_, plan) => plan.wait + plan.time;
  assert.equal(turret.choose(gun, targets, { score }), targets[1]);
  assert.equal(turret.choose(gun, new Set(targets), { score, current: targets[0], margin: 0.3 }), targets[0]);
  assert.equal(turret.choose({ ...gun, ring: 40 }, targets, { score }), targets[1]);
  assert.equal(turret.choose({ ...gun, ring: 39 }, targets, { score }), targets[0]);
  assert.throws(() => turret.choose(gun, targets, { score, priority: "nearest" }), /either a priority/);
});

test("each option of a sentry counts", () => {
  const fired = (settings, scene = new Scene()) =>
    shotsOf(run(new Sentry({ gun, reload: 0.25, ...settings }, here), scene, [walker(20)]));
  assert.equal(fired({}).length, 4);
  assert.equal(fired({ burst: 3, burstInterval: 0 }).length, 12);
  assert.deepEqual(
    fired({
      muzzles: [
        [0, 1],
        [0, -1],
      ],
    }).map((it) => it.muzzle),
    [0, 1, 0, 1],
  );
  assert.equal(fired({ gunner: { reaction: 0.5 } }).length, 2);
  assert.notDeepEqual(fired({ marksman: 0 })[0].direction, fired({})[0].direction);
  assert.notDeepEqual(
    fired({ spread: 0.1, seed: 1 })[0].direction,
    fired({ spread: 0.1, seed: 2 })[0].direction,
  );
  assert.equal(
    fired({ range: 10 }).length + fired({ cone: 0.1, turret: { yawRate: 9, yawRest: 3 } }).length,
    0,
  );
  const friend = { position: { x: 12, y: -2 }, radius: 5 };
  assert.equal(fired({}, new Scene({ allies: [friend] })).length, 0);
  assert.equal(fired({ shooter: friend }, new Scene({ allies: [friend] })).length, 4);
  assert.ok(
    fired({}, new Scene({ acceleration: () => [0, -200] }))[0].direction.y > fired({})[0].direction.y + 0.1,
  );
  const terrain = new Grid({ tiles: [[1]], tileSize: [1, 99], corner: [9, -50] });
  const behind = (sightThroughWalls) =>
    run(new Sentry({ gun, sightThroughWalls }, here), new Scene({ terrain }), [walker(20)]).at(-1);
  assert.deepEqual(
    [behind(false).hold, behind(true).hold, behind(true).obstacle.status],
    ["noTarget", "blocked", "blocked"],
  );
});

test("an upgrade keeps a sentry's target, angles and reload", () => {
  const [sentry, scene, targets] = [
    new Sentry({ gun, turret: { yawRate: 3 }, reload: 5 }, here),
    new Scene(),
    [walker(20)],
  ];
  const before = run(sentry, scene, targets, 30).at(-1);
  sentry.configure({ gun: { speed: 101 }, turret: { yawRate: 9 }, reload: 5 });
  const [after] = run(sentry, scene, targets, 1);
  near([after.yaw, after.readyIn], [before.yaw, before.readyIn], 0.02);
  assert.equal(after.target, targets[0]);
  assert.equal(sentry.getTurret().rest(0).yaw, after.yaw);
});

test("a learner in a sighting is shown the player", () => {
  const [learner, player] = [new Learner({ maxSpeed: 50 }), walker(20)];
  const scene = new Scene({ describe: () => ({ learner }) });
  assert.ok(shotsOf(run(new Sentry({ gun }, here), scene, [player])).length > 0);
  near(learner.aim(gun, here, 1).point, { x: 20, y: player.y + 2 }, 1);
  near(scene.watcherOf(player).aim(gun, here, player).point, { x: 20, y: player.y + 2 }, 0.1);
});

test("a battle that is saved in mid-fight goes on to the same bits", () => {
  const targets = [20, 30].map((x) => walker(x, { health: 3, watcher: new Watcher() }));
  const [sentry, scene] = [new Sentry({ gun, reload: 0.1, damage: 1, spread: 0.01 }, here), new Scene()];
  run(sentry, scene, targets, 20);
  const saved = throughJson({ sentry, targets });
  const loaded = saved.targets.map((it) => ({ ...it, watcher: Watcher.from(it.watcher) }));
  const plain = (orders) => JSON.stringify(orders, (key, it) => (key === "target" ? it?.x : it));
  assert.equal(
    plain(run(Sentry.from(saved.sentry), new Scene(), loaded)),
    plain(run(sentry, scene, targets)),
  );
});

test("state that has been moved out of memory comes back whole", () => {
  const play = (between) => {
    const [sentry, target] = [new Sentry({ gun, reload: 0.1 }, here), walker(20)];
    const scene = new Scene({
      describe: () => ({
        path: [
          [20, 0],
          [90, 0],
        ],
      }),
    });
    return Array.from({ length: 40 }, () => {
      target.y += 10 * DT;
      scene.observe([target], DT);
      between();
      return sentry.update(scene, DT).shots.map((it) => it.velocity);
    });
  };
  const churn = () => Array.from({ length: 60 }, () => new Learner({ maxSpeed: 1 }));
  const before = process.memoryUsage().rss;
  assert.deepEqual(
    play(churn),
    play(() => {}),
  );
  for (let i = 0; i < 300_000; i++) new Missile({ speed: 1, turnRate: 1, hitRadius: 1 }, here, null);
  assert.ok(process.memoryUsage().rss - before < 250e6, "they take 380 MB if none is let go");
});

test("what a sentry's function throws comes out, and changes nothing", () => {
  const [mine, scene] = [new SyntaxError("mine"), new Scene()];
  const sentry = new Sentry({ gun, filter: () => assert.fail(mine) }, here);
  const { state } = sentry;
  scene.observe([walker(20)], DT);
  assert.throws(() => sentry.update(scene, DT), mine);
  sentry.filter = null;
  assert.deepEqual(sentry.state, state);
});

test("a sentry's bad input is named", () => {
  const twins = [1, 2].map((x) => walker(x, { watcher: new Watcher(7) }));
  const cases = [
    [/just one of a gun/, () => new Sentry({}, here)],
    [/no setting called relaod/, () => new Sentry({ gun, relaod: 1 }, here)],
    [/^reload /, () => new Sentry({ gun, reload: -1 }, here)],
    [/sentry\.score must be a function/, () => new Sentry({ gun, score: 1 }, here)],
    [/no setting called helth/, () => new Scene({ describe: () => ({ helth: 1 }) }).observe([walker(1)], DT)],
    [/position must be finite/, () => new Scene().observe([walker(Number.NaN)], DT)],
    [/targets must be an array/, () => new Scene().observe(walker(1), DT)],
    [/id 7/, () => new Scene().observe(twins, DT)],
    [/milliseconds/, () => new Sentry({ gun }, here).update(new Scene(), 16.67)],
    [/scene must be/, () => new Sentry({ gun }, here).update([walker(1)], DT)],
  ];
  for (const [message, call] of cases) assert.throws(call, { message });
});

test("each thing that remembers can be reset", () => {
  const [tracker, gunner, watcher] = [
    new Tracker({ smoothing: 0.1, maxSpeed: 99 }),
    new Gunner({ reaction: 0.1 }),
    new Watcher(),
  ];
  const [scene, target] = [new Scene(), walker(20)];
  const look = () => {
    target.y += 1;
    return [
      tracker.target() !== null,
      gunner.perceive({ position: target }, DT) !== null,
      watcher.observe(target, DT).isSure,
      scene.watcherOf(target) !== null,
    ];
  };
  tracker.observe(target, DT);
  scene.observe([target], DT);
  assert.deepEqual(Array.from({ length: 20 }, look).at(-1), [true, true, true, true]);
  for (const it of [tracker, watcher, scene]) it.reset();
  gunner.forget();
  assert.deepEqual(look(), [false, false, false, false]);
});
