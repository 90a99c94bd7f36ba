// The arguments are the unpacked package, the calls to replay, and the manual's GML.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInContext } from "node:vm";
import { parse, same } from "../../js/tests/replay.mjs";
import { Path, Tilemap } from "./room.mjs";
import { box, check, distance, spawn, start, walker } from "./support.mjs";

/** Fires one shot from a Step event, after some steps, and returns what it missed by. */
function missOf({ game, room }, makeTarget, { wait = 0, isFirst = false, options = {} } = {}) {
  let [shell, steps] = [undefined, 0];
  const step = () => {
    const shot = game.trueshot_aim(0, 0, target, 9, options);
    if (steps++ !== wait) return;
    assert.equal(shot.status, "ok");
    shell = spawn(room, shot, target, { gravity: options.gravity ?? 0 });
  };
  if (isFirst) room.add({ step });
  const target = makeTarget(room);
  if (!isFirst) room.add({ step });
  room.run(wait + 150);
  return shell.nearest;
}

check("the replay gives the Rust library's bits", ({ game, room }) => {
  // A missile counts in seconds, and the replay's takes one for each step.
  room.speed = 1;
  const mover = ([x, y, hspeed, vspeed], steps = 0) => ({
    x: x + hspeed * steps,
    y: y + vspeed * steps,
    hspeed,
    vspeed,
  });
  const shot = (x, options) => {
    const { hspeed, vspeed, steps } = game.trueshot_aim(0, 0, mover(x), x[4], { gravity: x[5], ...options });
    return [hspeed, vspeed, steps];
  };
  const answers = {
    face: (x) => [game.trueshot_facing(...x)],
    turn: (x) => [game.trueshot_turn(...x)],
    aim: (x) => shot(x, { high_arc: x[6] > 0 }),
    lob: (x) => shot(x, { lob_steps: x[6] }),
    home: (x) => {
      let steps = 0;
      const wall = room.add(box(x[6], -x[7], x[6], x[7]));
      game.self = room.add();
      while (game.trueshot_home(mover(x, steps++), x[4], x[5], wall) === "flying");
      return [game.self.x, game.self.y, steps];
    },
  };
  const calls = parse(readFileSync(process.argv[3], "utf8")).filter(([name]) => answers[name]);
  for (const [name, inputs, outputs] of calls) {
    room.instances = [];
    same(answers[name](inputs), outputs, `${name} ${inputs}`);
  }
  assert.equal(calls.length, 250);
});

check("facing, turning and misses", ({ game }) => {
  assert.deepEqual([game.trueshot_facing(0, 0, 0, -5), game.trueshot_facing(0, 0, 0, -5, 90)], [90, 0]);
  assert.equal(game.trueshot_turn(7, game.trueshot_facing(1, 1, 1, 1), 9), 7);
  assert.equal(game.trueshot_turn(0, -5, 9), 355);
  const far = game.trueshot_aim(0, 0, { x: 900, y: 0 }, 5, { gravity: 1 });
  assert.deepEqual([far.status, far.direction], ["out_of_reach", 45]);
  assert.equal(game.trueshot_aim(0, 0, { x: 90, y: 0 }, 5, { ring: 80 }).status, "out_of_reach");
  const told = game.trueshot_aim(0, 0, { x: 40, y: 0 }, 5, { target_vspeed: 3 });
  assert.deepEqual([told.hit_x, told.hit_y], [40, 30]);
});

check("bad input throws, and names its cause", ({ game, room }) => {
  const point = { x: 9, y: 0 };
  game.self = room.add();
  assert.throws(() => game.trueshot_aim(0, 0, point, -1), /speed must be positive/);
  assert.throws(() => game.trueshot_aim(0, 0, point, 1, { gravty: 1 }), /gravty is misspelt/);
  assert.throws(() => game.trueshot_turn(0, 1, -1), /max_step must not be negative/);
  assert.throws(() => game.trueshot_turret(point, 5, -1), /rate must not be negative/);
  assert.throws(() => game.trueshot_drive(7, 5, 20), /a route must be/);
  assert.throws(() => game.trueshot_learn(game.self, -1), /max_speed must be positive/);
  assert.throws(
    () => game.trueshot_aim(0, 0, point, 1, { gravity_direction: 90 }),
    /gravity_direction .* no effect/,
  );
  assert.throws(() => game.trueshot_bomb(0, 0, 1, 0, point, { walls: game.self }), /walls .* no effect/);
  assert.throws(() => game.trueshot_aim(0, 0, point, 1, { range: "far" }), /range must be a number/);
  assert.throws(
    () => game.trueshot_turret(point, 5, 1, { priority: "frist" }),
    /priority must be one of .*"first"/,
  );
  assert.throws(() => game.trueshot_turret(point, 5, 1, { burst: 2.5 }), /burst must be a whole number/);
  assert.throws(
    () => game.trueshot_turret(point, 5, 1, { is_beam: true, gravity: 1 }),
    /gravity .* no effect/,
  );
  assert.throws(() => game.trueshot_aim(0, 0, { x: Number.NaN, y: 0 }, 1), /position must be finite/);
  assert.equal(game.trueshot_gm_set(null, 1), -1);
  game.self = room.add({ trueshot_state: "AAAA" });
  assert.throws(() => game.trueshot_home(point, 5, 5), /missile .* damaged/);
  assert.deepEqual([game.self.trueshot_state, game.liveBuffers.size], ["AAAA", 0]);
  room.run(2);
});

check("a target that is gone is a status", ({ game, room }) => {
  const dead = room.add();
  room.destroy(dead);
  game.self = room.add({ image_angle: 30 });
  for (const target of [dead, dead.object_index, game.noone, undefined]) {
    assert.equal(game.trueshot_aim(0, 0, target, 5).status, "no_target");
    assert.equal(game.trueshot_bomb(0, 0, 5, 0, target, { gravity: 1 }).status, "no_target");
    assert.equal(game.trueshot_turret(target, 5, 5).status, "no_target");
    assert(Math.abs(game.self.image_angle - 30) < 1e-4);
  }
});

test("a target is led however it moves", () => {
  const at = { x: 250, y: -90 };
  const ways = {
    speed: (room) => room.add({ ...at, hspeed: -1, vspeed: 3 }),
    physics: (room) => room.add({ ...at, phy_speed_x: -1, phy_speed_y: 3 }),
    code: (room) => room.add({ ...at, step: walker(-1, 3) }),
    missile: (room) =>
      room.add({ ...at, direction: 250, step: () => room.game.trueshot_home(room.game.noone, 3, 5) }),
    vehicle: (room) =>
      room.add({ ...at, direction: 270, step: () => room.game.trueshot_drive([{ x: 250, y: 900 }], 3, 20) }),
  };
  for (const [way, make] of Object.entries(ways)) {
    for (const isFirst of [false, true]) {
      for (const wait of [2, 3, 20]) {
        const miss = missOf(start(), make, { wait, isFirst, options: { gravity: 0.1 } });
        assert(miss < 0.1, `by ${way}, after ${wait} steps, ${isFirst}: ${miss}`);
      }
    }
  }
});

test("a built-in speed that code overrules is not believed", () => {
  const ways = {
    clamped: { hspeed: 4, vspeed: 2, step: (it) => Object.assign(it, { x: Math.min(it.x, 250) }) },
    pushed: { hspeed: -1, step: walker(0, 3) },
  };
  for (const [way, fields] of Object.entries(ways)) {
    for (const isFirst of [false, true]) {
      const miss = missOf(start(), (room) => room.add({ x: 250, y: -90, ...fields }), { wait: 20, isFirst });
      assert(miss < 0.1, `${way}, ${isFirst}: ${miss}`);
    }
  }
});

check("an object or an array means the nearest, and a missile never means itself", ({ game, room }) => {
  const object = room.object("obj_drone");
  const [drone, far, near] = [0, 300, 100].map((x) => room.add({ x }, object));
  game.self = drone;
  for (const targets of [object, [far, near]]) assert.equal(game.trueshot_aim(0, 0, targets, 9).hit_x, 100);
  assert.equal(game.trueshot_aim(50, 0, drone, 9).hit_x, 0);
  assert.equal(game.trueshot_aim(0, 0, [], 9).status, "no_target");
  while (game.trueshot_home(object, 5, 5) === "flying");
  assert(distance(drone, near) < 8.1);
});

check("two turrets on one instance keep apart by their keys", ({ game, room }) => {
  const targets = [-200, 200].map((y) => room.add({ y }));
  const turn = (self, key, angle) =>
    room.as(self, () => game.trueshot_turret(targets[key], 9, 5, { key, angle, turn_acceleration: 0.2 }))
      .direction;
  const [ship, left, right] = [room.add(), room.add(), room.add()];
  let [together, apart] = [0, 1].map(() => [0, 0]);
  room.run(20, () => {
    together = together.map((angle, key) => turn(ship, key, angle));
    apart = apart.map((angle, key) => turn([left, right][key], key, angle));
  });
  assert(together[0] > 30);
  assert.deepEqual(together, apart);
  const stations = [1, 2].map((key) => ({ turret: ship, key, damage: 1 }));
  assert.deepEqual(
    [...game.trueshot_share(stations, [{ target: targets[1], hp: 2 }])],
    [targets[1], game.noone],
  );
});

test("whole pixels and a teleport do not spoil the lead", () => {
  let steps = 0;
  const step = (it) => walker(steps === 25 ? -600 : 0, 1 + (steps++ % 2))(it);
  const miss = missOf(start(), (room) => room.add({ x: 850, y: -90, step }), { wait: 40 });
  assert(miss < 3, `${miss}`);
});

check("a shot says when it has not seen its target move yet", ({ game, room }) => {
  const object = room.object("obj_enemy");
  const enemy = room.add({ x: 90, step: walker(0, 2) }, object);
  game.self = room.add();
  assert.equal(game.trueshot_aim(0, 0, enemy, 9).chance, 0);
  assert.equal(game.trueshot_turret(enemy, 9, 360).status, "aiming");
  const second = room.add({ x: 90, step: walker(0, -2) }, object);
  room.run(3);
  assert(game.trueshot_aim(0, 0, second, 9).hit_y < -20);
});

test("a target on a path is led round its corners and past its ends", () => {
  const corners = [
    [0, 0],
    [0, 60],
    [50, 60, 50],
    [50, 100, 150],
  ];
  for (const path_endaction of [0, 1, 2, 3]) {
    for (const fields of [
      {},
      { path_scale: 1.5, path_orientation: 70 },
      { path_speed: -4, path_position: 0.6 },
    ]) {
      for (const wait of [1, 12, 40]) {
        const path_index = new Path(path_endaction === 1 ? [...corners, [0, 0]] : corners);
        const creep = { x: 300, y: -50, path_index, path_speed: 4, path_endaction, ...fields };
        const miss = missOf(start(), (room) => room.add(creep), { wait });
        assert(miss < 4, `${JSON.stringify({ path_endaction, wait, ...fields })}: ${miss}`);
      }
    }
  }
});

check("a path that is edited is read again", ({ game, room }) => {
  const path_index = new Path([
    [0, 0],
    [0, 400],
  ]);
  const creep = room.add({ x: 200, path_index, path_speed: 3 });
  assert(game.trueshot_aim(0, 0, creep, 9).hit_y > 50);
  path_index.points[1][1] = -400;
  room.run(2);
  assert(game.trueshot_aim(0, 0, creep, 9).hit_y < -50);
});

check("a rocket hits through air", ({ game, room }) => {
  const air = { quadratic_drag: 0.002, wind_hspeed: -3, thrust: 0.4, thrust_steps: 9.5 };
  const target = { x: 300, y: -20 };
  const shot = game.trueshot_aim(0, 0, target, 15, { gravity: 0.3, ...air });
  const step = () => game.trueshot_air(air);
  const shell = spawn(room, shot, target, { gravity: 0.3, image_angle: shot.direction, step });
  room.run(60);
  assert(shell.nearest < 0.1, `${shell.nearest}`);
});

check("so does one that is fired from a Step event, and moves before its own", ({ game, room }) => {
  const air = { quadratic_drag: 0.002, wind_hspeed: -3, thrust: 0.4, thrust_steps: 9.5 };
  const target = { x: 300, y: -20 };
  let shell;
  const fire = () => {
    const shot = game.trueshot_aim(0, 0, target, 15, { gravity: 0.3, ...air });
    const step = () => game.trueshot_air(air);
    shell ??= spawn(room, shot, target, { gravity: 0.3, image_angle: shot.direction, step });
  };
  room.add({ step: fire });
  room.run(60);
  assert(shell.nearest < 0.1, `${shell.nearest}`);
});

check("a bomb lands on a tank", ({ game, room }) => {
  const tank = room.add({ x: 600, y: 300, hspeed: 1 });
  let bomb;
  const step = (it) => {
    const drop = game.trueshot_bomb(it.x, it.y, it.hspeed, 0, tank, { gravity: 0.3 });
    if (!bomb && drop.wait < 0.5) bomb = spawn(room, it, tank, { gravity: 0.3 });
  };
  room.add({ hspeed: 5, step });
  room.run(200);
  assert(bomb.nearest < 2.1, `${bomb.nearest}`);
});

/** Flies a missile from the origin to a target at x = 400, and returns its end and its path. */
function fly({ game, room }, walls, options = {}) {
  const [target, places] = [room.add({ x: 400 }), []];
  let status = "flying";
  const step = (it) => {
    if (status === "flying") places.push({ x: it.x, y: it.y });
    status = game.trueshot_home(target, 5, 8, walls, options);
  };
  room.add({ step });
  room.run(400);
  return { status, places };
}

test("walls can be objects, instances, tile maps and arrays, and have no gaps", () => {
  const kinds = {
    // In collision compatibility mode, each box ends a pixel short of the next.
    object: (room) => {
      const object = room.object("obj_wall");
      for (let y = -95.5; y < 90; y += 32) room.add(box(192, y, 223, y + 31), object);
      return object;
    },
    tiles: () => new Tilemap(Array(6).fill("..#."), { x: 128, y: -96 }),
    array: (room) => [
      room.add(box(192, -96, 224, 0)),
      [new Tilemap(["#", "#", "#"], { x: 192, y: 0 }), room.game.noone],
    ],
  };
  for (const [kind, make] of Object.entries(kinds)) {
    const world = start();
    const walls = make(world.room);
    assert.equal(world.game.trueshot_aim(0, 0, { x: 400, y: 0 }, 9, { walls }).status, "blocked", kind);
    const { status, places } = fly(world, walls, { clearance: 6 });
    assert.equal(status, "hit", kind);
    assert(
      places.every(({ x, y }) => x < 192 || x > 224 || Math.abs(y) > 96),
      kind,
    );
  }
});

check("a tile that is added to a large map is soon seen", ({ game, room }) => {
  const walls = new Tilemap(Array(100).fill(".".repeat(100)));
  const status = () => game.trueshot_aim(16, 3000, { x: 400, y: 3000 }, 9, { walls }).status;
  assert.equal(status(), "ok");
  walls.rows[93] = "...#".padEnd(100, ".");
  room.run(10, status);
  assert.equal(status(), "blocked");
});

check("a missile follows a route, and expires with no target", (world) => {
  const { status, places } = fly(world, world.game.noone, { route: [{ x: 150, y: 200 }] });
  assert(status === "hit" && places.some(({ y }) => y > 150));
  const { game, room } = world;
  game.self = room.add({ direction: 90 });
  const statuses = [1, 2, 3].map(() => game.trueshot_home(game.noone, 4, 5, game.noone, { lifetime: 3 }));
  assert.deepEqual(
    [statuses, game.self.y, game.self.image_angle],
    [["flying", "flying", "expired"], -12, 90],
  );
});

check("a vehicle goes round a wall, and takes a new route or a push", ({ game, room }) => {
  const wall = room.add(box(100, -40, 130, 40));
  let route = new Path([
    [0, 0],
    [300, 0],
  ]);
  let status;
  const step = (it) => {
    status = game.trueshot_drive(route, 4, 20, wall, { clearance: 8, acceleration: 0.5 });
    assert(it.x < 100 || it.x > 130 || Math.abs(it.y) > 40);
  };
  const car = room.add({ step });
  room.run(300);
  assert(status === "arrived" && distance(car, { x: 300, y: 0 }) < 0.1);
  route = [{ x: 400, y: 200 }];
  room.run(20);
  car.x += 100;
  room.run(1);
  assert(status === "driving" && car.x > 400);
  room.run(200);
  assert(status === "arrived" && distance(car, route[0]) < 0.1);
});

check("a vehicle that is slowed keeps its place in its route", ({ game, room }) => {
  const route = [100, 200, 600].map((x) => ({ x, y: 0 }));
  let speed = 4;
  const car = room.add({ step: () => game.trueshot_drive(route, speed, 20) });
  room.run(75);
  speed = 2;
  room.run(50);
  assert(distance(car, { x: 400, y: 0 }) < 0.1);
});

check("a turret keeps to its rate and arc, picks what it can hit, and hits it", ({ game, room }) => {
  const object = room.object("obj_enemy");
  room.add({ x: -60, y: 5 }, object);
  const enemy = room.add({ x: 200, y: -250, step: walker(1, 1) }, object);
  const shells = [];
  const step = (it) => {
    const before = it.image_angle;
    const shot = game.trueshot_turret(object, 9, 2, {
      arc_center: 45,
      arc_width: 120,
      barrel: 20,
      hit_radius: 3,
    });
    assert(Math.abs(it.image_angle - before) < 2.001 && shot.target === enemy);
    if (shot.status !== "ok" || shells.length === 9) return;
    const radians = (it.image_angle * Math.PI) / 180;
    assert(distance(shot, { x: 20 * Math.cos(radians), y: -20 * Math.sin(radians) }) < 0.01);
    shells.push(spawn(room, shot, enemy));
  };
  room.add({ image_angle: 100, step });
  room.run(100);
  assert(shells.length === 9 && shells.every((shell) => shell.nearest < 3.1));
});

check("a turret spares its allies", ({ game, room }) => {
  const allies = room.object("obj_friend");
  const [enemy, friend] = [{ x: 400, y: 0 }, room.add({ x: 180, y: -60, vspeed: 3 }, allies)];
  game.self = room.add({}, allies);
  assert.equal(game.trueshot_turret(enemy, 9, 5, { allies }).status, "ally_in_the_way");
  friend.vspeed = -3;
  room.run(2);
  assert.equal(game.trueshot_turret(enemy, 9, 5, { allies }).status, "ok");
  assert.equal(game.trueshot_turret(enemy, 9, 5, { allies, blast_radius: 400 }).status, "ally_in_blast");
});

check("turrets share their targets", ({ game, room }) => {
  const creeps = [100, 200].map((x) => room.add({ x, vspeed: 1 }));
  const turrets = [0, 1, 2].map(() => room.add({ step: () => game.trueshot_turret(game.noone, 9, 5) }));
  const stations = [room.add(), ...turrets].map((turret) => ({ turret, damage: 1 }));
  room.run(1);
  const threats = [{ target: game.noone, hp: 1 }, ...creeps.map((target) => ({ target, hp: 1 }))];
  const share = () => [...game.trueshot_share(stations, threats)].map((it) => creeps.indexOf(it));
  assert.deepEqual([share()[0], share().sort()], [-1, [-1, -1, 0, 1]]);
  threats[1].incoming = 1;
  assert.deepEqual(share().sort(), [-1, -1, -1, 1]);
});

test("a learner hits a strafing player more often, and outlives them", () => {
  const hits = (learns) => {
    const { game, room } = start();
    const object = room.object("obj_player");
    let steps = 0;
    const step = (it) => walker(0, Math.floor(steps++ / 30) % 2 ? 4 : -4)(it);
    let player = room.add({ x: 400, step }, object);
    if (learns) game.trueshot_learn(object, 20);
    room.run(900);
    room.destroy(player);
    room.run(60);
    player = room.add({ x: 400, step }, object);
    if (learns) game.trueshot_learn(object, 20);
    room.run(60);
    const shells = [];
    const fire = () => {
      const shot = game.trueshot_aim(0, 0, object, 9, { hit_radius: 12 });
      if (steps % 7 === 0 && shells.length < 20) shells.push(spawn(room, shot, player));
    };
    room.add({ step: fire });
    room.run(220);
    return shells.filter((shell) => shell.nearest < 12).length;
  };
  const [plain, learned] = [false, true].map(hits);
  assert(learned >= 16 && learned > 2 * plain, `${learned} beside ${plain}`);
});

check("the manual's code hits, and goes on when the player dies", ({ game, room }) => {
  const [obj_player, obj_wall, obj_shell] = ["obj_player", "obj_wall", "obj_shell"].map((name) =>
    room.object(name),
  );
  const shells = [];
  Object.assign(game, {
    obj_player,
    obj_wall,
    obj_shell,
    pth_patrol: new Path([
      [0, 0],
      [90, 0],
    ]),
    layer_tilemap_get_id: () => new Tilemap(["#"], { x: -300, y: 0 }),
    instance_destroy: () => room.destroy(game.self),
    instance_create_depth: (x, y, _depth, _object, fields) =>
      shells.push(spawn(room, { x, y }, player, fields)),
  });
  for (const name of ["x", "y", "depth", "image_angle", "reload"]) {
    Object.defineProperty(game, name, {
      get: () => game.self[name],
      set: (value) => Reflect.set(game.self, name, value),
    });
  }
  const player = room.add({ x: 200, y: -60, step: walker(0, 1) }, obj_player);
  room.add(box(-200, 0, -190, 9), obj_wall);
  // Each comment starts an event of another object.
  const events = readFileSync(process.argv[4], "utf8").split(/^(?=\/\/)/m);
  const users = events.map((code) => room.add({ reload: 0, step: () => runInContext(code, game) }));
  room.run(100);
  assert(shells.filter((shell) => shell.nearest < 8).length >= 2);
  assert(!room.instances.includes(users.find((_, i) => events[i].includes("trueshot_home"))));
  room.destroy(player);
  const fired = shells.length;
  room.run(100);
  assert.equal(shells.length, fired);
});
