// The argument is the unpacked package.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { box, check, distance, start } from "./support.mjs";

const ROUTE = [
  { x: 100, y: 100 },
  { x: 400, y: 100 },
  { x: 400, y: 300 },
];
const STEPS = {
  missile: (game, wall) =>
    game.trueshot_home({ x: 400, y: 0 }, 3, 8, wall, { acceleration: 0.05, max_speed: 6, clearance: 6 }),
  vehicle: (game, wall) => game.trueshot_drive(ROUTE, 4, 20, wall, { acceleration: 0.1, clearance: 8 }),
  turret: (game) =>
    game.trueshot_turret({ x: -300, y: -20 }, 9, 4, { key: 2, turn_acceleration: 0.02 }).status,
};

/** Starts a game, in which an instance with these variables is of one kind. */
function playing(kind, variables) {
  const { game, room } = start();
  const wall = room.add(box(192, -96, 224, 130));
  const it = room.add({ ...variables, step: () => Object.assign(it, { status: STEPS[kind](game, wall) }) });
  return { game, room, it };
}

const poseOf = ({ x, y, direction, image_angle, status }) => ({ x, y, direction, image_angle, status });

for (const kind of Object.keys(STEPS)) {
  check(`a ${kind} that is saved, or deactivated for long, goes on as it would have`, () => {
    const [saved, paused, plain] = [0, 1, 2].map(() => playing(kind, {}));
    for (const { room } of [saved, paused, plain]) room.run(50);
    saved.room.as(saved.it, saved.game.trueshot_save);
    const variables = Object.entries(saved.it).filter(([name]) => name.startsWith("trueshot_"));
    const loaded = playing(
      kind,
      JSON.parse(JSON.stringify({ ...poseOf(saved.it), ...Object.fromEntries(variables) })),
    );
    const { room } = paused;
    [room.deactivated, room.instances] = [room.instances, []];
    room.run(1500);
    room.instances = room.deactivated;
    for (const { room } of [saved, loaded, paused, plain]) room.run(30);
    for (const { it } of [saved, loaded, paused]) assert.deepEqual(poseOf(it), poseOf(plain.it));
  });

  check(`a ${kind} that the second release stored goes on as it did there`, () => {
    const stored = JSON.parse(readFileSync(new URL("stored/instances-2.json", import.meta.url)))[kind];
    const { room, it } = playing(kind, stored.variables);
    room.run(30);
    assert(
      distance(it, stored.later) < 0.5 && Math.abs(it.image_angle - stored.later.image_angle) < 0.5,
      JSON.stringify(poseOf(it)),
    );
    room.run(400);
    assert.equal(it.status, { missile: "hit", vehicle: "arrived", turret: "ok" }[kind]);
  });
}

check("the state of instances that are gone is freed", ({ game, room }) => {
  const kept = () => game.trueshot_gm_forget(-1);
  const before = kept();
  const missiles = [0, 1, 2].map(() => room.add({ step: () => game.trueshot_home(game.noone, 3, 5) }));
  room.run(1);
  assert.equal(kept(), before + 3);
  for (const it of missiles) room.destroy(it);
  game.self = {};
  room.run(60);
  assert.equal(kept(), before);
});
