// Plays the manual's examples. The argument is the unpacked package.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { runInContext } from "node:vm";
import { Path } from "./room.mjs";
import { check, distance, spawn, walker } from "./support.mjs";

/** Adds a target and gives each of an example's events as a function, with the shells that those have spawned. */
function open({ game, room }, name, fields) {
  const object = room.object("target");
  const [target, shells] = [room.add(fields, object), []];
  Object.assign(game, {
    obj_enemy: object,
    obj_player: object,
    obj_wall: room.object("wall"),
    obj_shell: room.object("shell"),
    instance_destroy: () => room.destroy(game.self),
    instance_create_depth: (x, y, _depth, _object, more) => shells.push(spawn(room, { x, y }, target, more)),
  });
  for (const key of ["x", "y", "depth"]) Object.defineProperty(game, key, { get: () => game.self[key] });
  const source = readFileSync(new URL(`../examples/${name}.gml`, import.meta.url), "utf8");
  const events = source.split(/^(?=\/\/)/m).map((code) => () => runInContext(code, game));
  return { target, shells, events, hits: () => shells.filter((it) => it.nearest < 8).length };
}

check("the tower kills a creep with no shot to spare", (world) => {
  const { target, shells, events, hits } = open(world, "tower", {
    x: 200,
    y: -160,
    hp: 30,
    step: walker(0, 1.3),
  });
  world.room.add({ step: events[0] });
  world.room.run(240, () => Object.assign(target, { hp: 30 - 10 * hits() }));
  assert.deepEqual([target.hp, shells.length], [0, 3]);
});

check("the grenade lands on its enemy", (world) => {
  const { events, hits } = open(world, "lob", { x: 400, y: 20, hspeed: -1 });
  world.room.as(world.room.add(), events[0]);
  world.room.run(100);
  assert.equal(hits(), 1);
});

check("the missile hits inside its turning circle", (world) => {
  const { target, events } = open(world, "missile", { x: -40, y: 100 });
  const missile = world.room.add({ step: events[0] });
  world.room.run(240);
  assert(!world.room.instances.includes(missile) && distance(missile, target) < 16);
});

check("the car laps its track", (world) => {
  const corners = [
    [600, 0],
    [600, 450],
    [0, 0],
  ];
  world.game.pth_track = new Path(corners);
  const car = world.room.add({ step: open(world, "car", {}).events[0] });
  let passed = 0;
  world.room.run(1800, () => {
    const [x, y] = corners[passed % 3];
    passed += Number(distance(car, { x, y }) < 62);
  });
  assert(passed >= 6, `${passed}`);
});

check("most shots hit a player who turns back before they arrive", (world) => {
  let steps = 0;
  const step = (it) => walker(0, steps++ % 70 < 35 ? 2 : -2)(it);
  const { target, events, hits } = open(world, "player", { x: 400, step });
  world.room.as(target, events[0]);
  world.room.add({ step: events[1] });
  world.room.run(1200);
  assert(hits() >= 28, `${hits()}`);
});
