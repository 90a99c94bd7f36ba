// Plays checks/scenarios in the stand-in, where a shape is its bounding box. The argument is the unpacked package.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Path } from "./room.mjs";
import { box, start } from "./support.mjs";

const [STEPS, PIXELS, AFTERWARD, PARTS] = [64, 32, 4, 32];
const pace = (metresASecond) => (metresASecond * PIXELS) / STEPS;
const times = (value, factor) => (value === undefined ? undefined : value * factor);
const isIn = (it, x, y) => x > it.bbox_left && x < it.bbox_right && y > it.bbox_top && y < it.bbox_bottom;

/** In pixels. */
function position({ keys, circles, jumps, frames_a_second: frames }, step) {
  const time = frames ? Math.floor((step / STEPS) * frames) / frames : step / STEPS;
  const index = keys.findLastIndex(([at]) => at <= time);
  const [from, to] = [keys[index], keys[index + 1] ?? keys[index]];
  let [x, y] = [1, 2].map((i) => from[i] + ((to[i] - from[i]) * (time - from[0])) / (to[0] - from[0] || 1));
  if (circles)
    [x, y] = [
      x + circles.radius * Math.cos(circles.rate * time),
      y + circles.radius * Math.sin(circles.rate * time),
    ];
  const flown = Math.max(0, time - jumps?.at);
  if (jumps) y += Math.max(0, (jumps.speed - (jumps.gravity * flown) / 2) * flown);
  return { x: x * PIXELS, y: y * PIXELS };
}

function addBody(room, body, object) {
  const [hspeed, vspeed] = (body.claims ?? [0, 0]).map(pace);
  const it = room.add(
    { ...position(body, 0), hspeed, vspeed, hp: body.health, isHull: body.is_hull },
    object,
  );
  let steps = 0;
  if (body.shares_path) {
    it.path_index = new Path(body.keys.map(([, x, y]) => [x * PIXELS, y * PIXELS]));
    it.path_speed = it.path_index.length / (body.keys.at(-1)[0] * STEPS);
  } else {
    it.step = () => {
      const { x, y } = position(body, ++steps);
      [it.x, it.y] = [x - hspeed, y - vspeed];
    };
  }
  const [width, height] = [body.radius, body.radius + (body.half_height ?? 0)].map((half) => half * PIXELS);
  const [x, y] = (body.offset ?? [0, 0]).map((part) => part * PIXELS);
  const sides = () => box(it.x + x - width, it.y + y - height, it.x + x + width, it.y + y + height).box;
  return Object.defineProperty(it, "box", { get: sides });
}

function optionsOf(tower) {
  const [x, y] = tower.gravity ?? [];
  return {
    reload: tower.reload * STEPS,
    burst: tower.burst?.[0],
    burst_interval: times(tower.burst?.[1], STEPS),
    damage: tower.damage,
    priority: tower.priority,
    trajectory: tower.trajectory,
    ...Object.fromEntries(
      ["barrel", "range", "splash", "drawn_lob"].map((name) => [name, times(tower[name], PIXELS)]),
    ),
    ...(tower.gravity && {
      gravity: pace(Math.hypot(x, y)) / STEPS,
      gravity_direction: (Math.atan2(-y, x) * 180) / Math.PI,
    }),
    ...{ beam: { is_beam: true }, missiles: { launcher: { turn_rate: 180 / STEPS } } }[tower.weapon],
  };
}

function play(scenario) {
  const { game, room } = start(STEPS);
  const [enemies, allies, walls] = ["obj_enemy", "obj_friend", "obj_wall"].map((name) => room.object(name));
  const targets = scenario.targets.map((body) => addBody(room, body, enemies));
  const others = (scenario.allies ?? [])
    .map((body) => addBody(room, body, allies))
    .filter((it) => !it.isHull);
  others.push(
    ...(scenario.walls ?? []).map((sides) => room.add(box(...sides.map((side) => side * PIXELS)), walls)),
  );
  const got = { shots: 0, hits: 0, others: 0, holds: new Set() };
  let [now, shells] = [0, []];

  /** Tells whether a point is in anything. The step is this share done. */
  const strikes = (x, y, damage, share) => {
    const holds = (it) =>
      isIn(it, x + (it.x - it.xprevious) * (1 - share), y + (it.y - it.yprevious) * (1 - share));
    const target = targets.find((it) => room.instances.includes(it) && holds(it));
    if (target?.hp) target.hp -= damage ?? 0;
    if (target?.hp <= 0) room.destroy(target);
    const kind = target ? "hits" : others.some(holds) && "others";
    if (kind) got[kind]++;
    return kind;
  };
  const parts = (count) => Array.from({ length: count + 1 }, (_, i) => i / count);
  const fire = (tower, options, shot, target) => {
    got.shots++;
    got.first ??= [now / STEPS, targets.indexOf(target)];
    const turn = (shot.direction * Math.PI) / 180;
    if (options.is_beam) {
      const along = (part) =>
        strikes(shot.x + 2000 * part * Math.cos(turn), shot.y - 2000 * part * Math.sin(turn), 0, 0);
      return shells.push(() => parts(2000).some(along) || true);
    }
    if (options.splash) {
      const isCaught = (body) => {
        const { x, y } = position(body, now + shot.steps);
        return (
          Math.hypot(shot.x + shot.hspeed * shot.steps - x, shot.y + shot.vspeed * shot.steps - y) <=
          options.splash
        );
      };
      got.hits += scenario.targets.filter(isCaught).length;
      return;
    }
    const { gravity = 0, gravity_direction = 270, launcher } = options;
    const it = room.add({ ...shot, gravity, gravity_direction });
    if (launcher) it.step = () => game.trueshot_home(target, pace(tower.speed), launcher.turn_rate);
    const flies = (part) =>
      strikes(
        it.xprevious + (it.x - it.xprevious) * part,
        it.yprevious + (it.y - it.yprevious) * part,
        tower.damage,
        part,
      );
    shells.push(() => parts(PARTS).some(flies));
  };

  for (const tower of scenario.sentries) {
    const options = { ...optionsOf(tower), allies, walls };
    const step = () => {
      if (now >= scenario.seconds * STEPS) return;
      const ready_in = now === 0 ? times(tower.ready_in, STEPS) : undefined;
      const orders = game.trueshot_turret(enemies, pace(tower.speed ?? 0), tower.turn_rate / STEPS, {
        ...options,
        ready_in,
      });
      got.holds.add(orders.hold);
      for (const shot of orders.shots) fire(tower, options, shot, orders.target);
    };
    room.add({ x: tower.at[0] * PIXELS, y: tower.at[1] * PIXELS, step });
  }
  room.run((scenario.seconds + AFTERWARD) * STEPS, () => {
    shells = shells.filter((hasEnded) => !hasEnded());
    now++;
  });
  return got;
}

for (const scenario of JSON.parse(
  readFileSync(new URL("../../../checks/scenarios/scenarios.json", import.meta.url)),
)) {
  test(scenario.name, () => {
    const [got, want] = [play(scenario), scenario.expect];
    const [from, to] = want.first_shot ?? [0, Infinity];
    const checks = [
      got.hits >= want.hits &&
        got.shots <= got.hits + (want.misses ?? 0) &&
        got.shots <= (want.shots ?? Infinity),
      got.others === 0 && got.first?.[0] >= from && got.first[0] <= to,
      got.first?.[1] === (want.first_target ?? got.first?.[1]) && (!want.holds || got.holds.has(want.holds)),
    ];
    assert(checks.every(Boolean), JSON.stringify({ ...got, holds: [...got.holds], want }));
  });
}
