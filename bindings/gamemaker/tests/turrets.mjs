// A turret's options that no scenario has. The argument is the unpacked package.
import assert from "node:assert/strict";
import { Path } from "./room.mjs";
import { box, check, spawn, walker } from "./support.mjs";

/** Runs a tower at the origin, and returns its orders on each step. */
function tower({ game, room }, targets, options, steps = 120) {
  const all = [];
  const step = () =>
    all.push(game.trueshot_turret(targets, 9, 6, typeof options === "function" ? options(all) : options));
  const it = room.add({ step });
  room.run(steps);
  room.destroy(it);
  return all;
}

const shotsOf = (orders) => orders.flatMap((it) => [...it.shots]);

check("it aims at the middle of a mask whose origin is at its feet", (world) => {
  const soldier = world.room.add({ x: 300, y: 0, ...box(292, -48, 308, 0) });
  assert.equal(Math.round(shotsOf(tower(world, soldier, { reload: 30 }))[0].hit_y), -24);
  assert.equal(world.game.trueshot_aim(0, 0, soldier, 9).hit_y, -24);
});

check("a filter and a score choose among instances and structs, and may call the library", (world) => {
  const targets = [
    world.room.add({ x: 90 }),
    { x: 200, y: 0, worth: 9 },
    { x: 300, y: 0, worth: 5 },
    world.room.add({ x: 400, worth: 7 }),
  ];
  const chosen = (options) => targets.indexOf(tower(world, targets, options, 30).at(-1).target);
  const filter = (it) => world.game.trueshot_aim(0, 0, it, 9).hit_x > 250;
  const score = (it) => it.worth ?? 0;
  assert.deepEqual([{}, { score }, { filter }, { filter, score }].map(chosen), [0, 1, 2, 3]);
});

check("muzzles fire in turn, and a spread scatters by its seed", (world) => {
  const muzzles = [-6, 6].map((y) => ({ x: 0, y }));
  const shots = shotsOf(tower(world, { x: 300, y: 0 }, { muzzles, burst: 2, reload: 50 }));
  assert.deepEqual(
    shots.slice(0, 2).map((it) => [it.muzzle, Math.round(it.y)]),
    [
      [0, -6],
      [1, 6],
    ],
  );
  const spread = (seed) =>
    shotsOf(tower(world, { x: 300, y: 0 }, { spread: 10, seed })).map((it) => it.vspeed / it.hspeed);
  const widest = Math.max(...spread(1).map(Math.abs));
  assert(widest > 0.15 && widest < 0.177, `${widest}`);
  assert.deepEqual(spread(1), spread(1));
  assert.notDeepEqual(spread(1), spread(2));
});

check("a gunner is slow and leads short, and a marksman misses on purpose", (world) => {
  const orders = tower(world, { x: 300, y: 0 }, { reaction: 40 });
  assert(Math.abs(orders.findIndex((it) => it.status === "ok") - 40) < 3);
  assert(Math.abs(tower(world, { x: 300, y: 0, vspeed: 2 }, { lead: 0 }).at(-1).vspeed) < 0.01);
  const shots = shotsOf(tower(world, { x: 300, y: 0 }, { hit_share: 0.5, reload: 10 }, 600));
  const hits = shots.filter((it) => Math.abs((it.vspeed / it.hspeed) * 300) < 8).length;
  assert(hits > 0.3 * shots.length && hits < 0.7 * shots.length, `${hits} of ${shots.length}`);
  world.game.self = world.room.add();
  assert.throws(() => world.game.trueshot_record(true), /has called trueshot_turret/);
  world.game.trueshot_turret(world.game.noone, 9, 6, { hit_share: 0.5, key: "left" });
  world.game.trueshot_record(true, { key: "left" });
});

check("options that change on every step keep the reload and the aim", (world) => {
  const enemy = world.room.add({ x: 300, y: -200, step: walker(0, 2) });
  const options = (all) => ({ reload: 30, range: 900 + all.length, turn_acceleration: 0.5 });
  const orders = tower(world, enemy, options, 150);
  assert.equal(shotsOf(orders).length, 5);
});

check("it leads a creep whose path slows, and spends no shot too many", ({ game, room }) => {
  game.trueshot_health_is("life");
  const path_index = new Path([
    [0, 0],
    [0, 80, 100],
    [200, 80, 20],
  ]);
  const creep = room.add({ x: 300, y: -60, path_index, path_speed: 3, life: 20 });
  const shells = [];
  const step = () => {
    const shot = game.trueshot_turret(creep, 6, 20, { reload: 5, damage: 10 });
    if (shot.status === "ok") shells.push(spawn(room, shot, creep));
  };
  const it = room.add({ step });
  room.run(50);
  room.destroy(it);
  room.run(60);
  assert.deepEqual(
    shells.map((shell) => shell.nearest < 4),
    [true, true],
  );
});

check("a target that dies in mid-step is not fired at", ({ game, room }) => {
  const object = room.object("obj_enemy");
  const [near, far] = [100, 200].map((x) => room.add({ x }, object));
  const chosen = [];
  room.add({ step: () => chosen.length === 30 && room.destroy(near) });
  room.add({ step: () => chosen.push(game.trueshot_turret(object, 9, 6).target) });
  room.run(31);
  assert(chosen[29] === near && chosen[30] === far);
});
