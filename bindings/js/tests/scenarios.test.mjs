// Plays checks/scenarios, in a small world that shares no code with the library.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Scene, Sentry, Watcher } from "trueshot";

const [DT, AFTERWARD, PARTS] = [1 / 64, 4, 32];
const camel = (name) => name?.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const shares = (count) => Array.from({ length: count + 1 }, (_, i) => i / count);
const along = (from, by, times) => from.map((it, i) => it + by[i] * times);
const minus = (a, b) => along(a, b, -1);

function position({ keys, circles, jumps, frames_a_second: frames }, now) {
  const time = frames ? Math.floor(now * frames) / frames : now;
  const index = keys.findLastIndex(([at]) => at <= time);
  const [[start, ...from], [end, ...to] = keys[index]] = keys.slice(index);
  let place = along(from, minus(to, from), (time - start) / (end - start || 1));
  if (circles)
    place = along(place, [Math.cos(circles.rate * time), Math.sin(circles.rate * time)], circles.radius);
  const flown = Math.max(0, time - jumps?.at);
  return jumps
    ? along(place, [0, 1], Math.max(0, (jumps.speed - (jumps.gravity * flown) / 2) * flown))
    : place;
}

function touches(body, time, point) {
  const [x, y] = minus(minus(point, position(body, time)), body.offset ?? [0, 0]);
  return Math.hypot(x, Math.max(0, Math.abs(y) - (body.half_height ?? 0))) <= body.radius;
}

const castAt =
  (walls) =>
  ({ origin, direction }) =>
    walls.map((wall) => {
      const sides = [0, 1].map((i) => [i, i + 2].map((side) => (wall[side] - origin[i]) / direction[i]));
      const entry = Math.max(0, ...sides.map((it) => Math.min(...it)));
      return entry <= Math.min(...sides.map((it) => Math.max(...it))) ? entry : null;
    });

function sightingOf(body, time) {
  return {
    position: position(body, time),
    radius: body.radius,
    halfLength: [0, body.half_height ?? 0],
    offset: body.offset,
    velocity: body.claims,
    path: body.shares_path ? body.keys.filter(([at]) => at > time).map((key) => key.slice(1)) : undefined,
  };
}

function sentryOf(tower) {
  const { speed, gravity, trajectory, reload, damage, range, splash } = tower;
  const weapons = {
    beam: { isBeam: true },
    missiles: { launcher: { speed, turnRate: Math.PI, hitRadius: 0.5 } },
  };
  const settings = {
    ...(weapons[tower.weapon] ?? { gun: { speed, gravity, trajectory } }),
    ...{ reload, damage, range, splash, burst: tower.burst?.[0], burstInterval: tower.burst?.[1] },
    turret: { yawRate: (tower.turn_rate * Math.PI) / 180, muzzle: [tower.barrel ?? 0, 0] },
    priority: camel(tower.priority),
    drawnLob: tower.drawn_lob,
  };
  const sentry = new Sentry(settings, tower.at);
  sentry.setReadyIn(tower.ready_in ?? 0);
  return sentry;
}

/** Where a shell is through the tick from a time, and when. */
function way({ tower, shot, age }, time) {
  if (tower.weapon === "beam")
    return shares(5000).map((part) => [time, along(shot.origin, shot.direction, 100 * part)]);
  if (!shot.missile) {
    const at = (age) => along(shot.origin, along(shot.velocity, tower.gravity ?? [0, 0], age / 2), age);
    return shares(PARTS).map((part) => [time + part * DT, at(age + part * DT)]);
  }
  const [now, next] = [time, time + DT].map((it) => position(shot.target.body, it));
  const from = shot.missile.pose.position;
  const pose = shot.missile.step({ position: now, velocity: along([0, 0], minus(next, now), 1 / DT) }, DT);
  // It stops at the target's edge, so it is tested a tick further on.
  const flown = minus(along(pose.position, pose.velocity, DT), from);
  return shares(PARTS).map((part) => [time + part * DT, along(from, flown, part)]);
}

function play({ sentries, targets: bodies, allies = [], walls = [], seconds }) {
  const got = { shots: 0, hits: 0, others: 0, holds: new Set() };
  let [time, shells] = [0, []];
  let targets = bodies.map((body) => ({ body, health: body.health }));
  const describe = ({ body }) => sightingOf(body, time);
  const scene = new Scene({ describe, terrain: walls.length > 0 ? castAt(walls) : null });
  const watchers = allies.map(() => new Watcher());
  const towers = sentries.map(sentryOf);

  function fliesOn(shell) {
    const [points, { tower, shot }] = [way(shell, time), shell];
    shell.age += DT;
    if (tower.splash) {
      const isCaught = ({ body }) => Math.hypot(...minus(position(body, time), points[0][1])) <= tower.splash;
      if (shell.age >= shot.time) got.hits += targets.filter(isCaught).length;
      return shell.age < shot.time;
    }
    for (const [when, [x, y]] of points) {
      const target = targets.find(({ body }) => touches(body, when, [x, y]));
      const isWall = walls.some((wall) => x > wall[0] && x < wall[2] && y > wall[1] && y < wall[3]);
      if (!target && !isWall && !allies.some((it) => !it.is_hull && touches(it, when, [x, y]))) continue;
      got[target ? "hits" : "others"]++;
      if (target?.health) target.health -= tower.damage ?? 0;
      return false;
    }
    return tower.weapon !== "beam";
  }

  for (; time < seconds + AFTERWARD; time += DT) {
    targets = targets.filter(({ health }) => !(health <= 0));
    scene.allies = allies.map((body, i) => {
      const { position, velocity, allyRadius, allyHalfLength } = watchers[i].observe(
        body,
        DT,
        sightingOf(body, time),
      );
      return { position, velocity, radius: allyRadius, halfLength: allyHalfLength };
    });
    scene.observe(targets, DT);
    for (const [i, sentry] of time < seconds ? towers.entries() : []) {
      const { hold, shots } = sentry.update(scene, DT);
      got.holds.add(hold);
      for (const shot of shots) {
        got.shots++;
        got.first ??= [time, bodies.indexOf(shot.target.body)];
        shells.push({ tower: sentries[i], shot, age: 0 });
      }
    }
    shells = shells.filter(fliesOn);
  }
  return got;
}

for (const scenario of JSON.parse(readFileSync("scenarios.json", "utf8"))) {
  test(scenario.name, () => {
    const [got, want] = [play(scenario), scenario.expect];
    const [from, to] = want.first_shot ?? [0, Infinity];
    const checks = [
      got.hits >= want.hits &&
        got.shots <= got.hits + (want.misses ?? 0) &&
        got.shots <= (want.shots ?? Infinity),
      got.others === 0 && got.first?.[0] >= from && got.first[0] <= to,
      got.first?.[1] === (want.first_target ?? got.first?.[1]) &&
        (!want.holds || got.holds.has(camel(want.holds))),
    ];
    assert(checks.every(Boolean), JSON.stringify({ ...got, holds: [...got.holds], want }));
  });
}
