// Plays trueshot/phaser in a browser, on a clock of its own. Phaser's own overlaps count the hits.
import Phaser from "phaser";
import { aim } from "trueshot";
import { Battle } from "trueshot/phaser";

let now = 0;
Date.now = () => now;

function start(physics = { arcade: {} }) {
  return new Promise((resolve) => {
    const create = function () {
      this.game.loop.stop();
      setTimeout(() => resolve(this));
    };
    new Phaser.Game({
      type: Phaser.CANVAS,
      width: 800,
      height: 450,
      banner: false,
      audio: { noAudio: true },
      scene: { physics, create },
    });
  });
}

function play(scene, frames, each = () => {}) {
  for (let frame = 0; frame < frames; frame++) {
    scene.sys.sceneUpdate = () => each(frame);
    now += 1000 / 60;
    scene.game.headlessStep(now, 1000 / 60);
  }
}

/** It is tweened from the top of the screen to the bottom and back. */
function addCreep(scene, x) {
  const creep = scene.physics.add.sprite(x, 0, "__DEFAULT").setCircle(8, 8, 8);
  creep.body.setAllowGravity(false);
  scene.tweens.add({ targets: creep, y: 900, duration: 12_000 });
  return creep;
}

async function tower(physics, change) {
  const scene = await start(physics);
  const creeps = scene.add.group([addCreep(scene, 500)]);
  const bullets = scene.physics.add.group({
    defaultKey: "__DEFAULT",
    createCallback: (it) => it.body.setCircle(2, 14, 14),
  });
  const got = { fired: 0, hits: 0 };
  scene.physics.add.overlap(
    bullets,
    creeps,
    (...both) => both.find((it) => bullets.contains(it)).disableBody(true, true) && got.hits++,
  );
  const sprite = scene.add.sprite(0, 0, "__DEFAULT");
  const hull = scene.add.container(100, 200, [sprite]).setScale(-1, 1);
  const battle = new Battle(scene, { targets: creeps });
  const onFire = (shot) => {
    const tip = sprite.getWorldTransformMatrix().transformPoint(0, -20);
    got.skew = Math.max(got.skew ?? 0, Math.hypot(tip.x - shot.origin.x, tip.y - shot.origin.y));
    got.fired++;
  };
  battle.addTower(sprite, {
    gun: { speed: 700, barrel: 20 },
    turret: { yawRate: 9 },
    artFacing: "up",
    reload: 0.25,
    bullets,
    onFire,
  });
  change?.(scene);
  play(scene, 300, () => hull.setRotation(hull.rotation + 0.01));
  battle.remove(sprite);
  play(scene, 180);
  return { ...got, made: bullets.getLength() };
}

async function matterTower() {
  const scene = await start({ matter: {} });
  const ball = (x, y, radius, more) =>
    scene.matter.add.gameObject(scene.add.circle(x, y, radius), {
      shape: { type: "circle", radius },
      isSensor: true,
      ...more,
    });
  const balloon = ball(500, 400, 14, { frictionAir: 0, ignoreGravity: true }).setVelocity(0, -1);
  const got = { fired: 0, hits: 0 };
  balloon.setOnCollide(() => got.hits++);
  const [battle, sprite] = [new Battle(scene, { targets: [balloon] }), scene.add.sprite(100, 400)];
  battle.addTower(sprite, {
    gun: { speed: 1100 },
    reload: 0.5,
    onFire: () => ++got.fired && ball(0, 0, 3, { frictionAir: 0.015 }),
  });
  play(scene, 240);
  battle.remove(sprite);
  play(scene, 120);
  return got;
}

/** Three in traffic: a Matter body that is pushed, one with a car's own code, and an Arcade one. */
async function drivenBodies() {
  const scene = await start({ matter: {}, arcade: {} });
  const battle = new Battle(scene);
  const box = (x, y) => scene.matter.add.gameObject(scene.add.rectangle(x, y, 30, 16));
  const sprites = [
    box(100, 200),
    box(700, 200).setAngle(180),
    scene.physics.add.sprite(400, 20, "__DEFAULT"),
  ];
  const ends = [sprites[1], sprites[0], { x: 400, y: 430 }].map(({ x, y }) => ({ x, y }));
  const got = { bumps: 0, arrivals: 0 };
  sprites[0].setOnCollide(() => got.bumps++);
  let speed = 0;
  const onControls = ({ steering, throttle, brake }, dt) => {
    speed += (300 * throttle - Math.sign(speed) * Math.min(400 * brake, Math.abs(speed) / dt)) * dt;
    const { rotation } = sprites[1].setIgnoreGravity(true).setAngularVelocity((steering * speed) / 50 / 60);
    sprites[1].setVelocity((speed * Math.cos(rotation)) / 60, (speed * Math.sin(rotation)) / 60);
  };
  const usual = {
    maxSpeed: 150,
    turnRadius: 50,
    clearance: 22,
    avoidsTraffic: true,
    onArrive: () => got.arrivals++,
  };
  for (const [index, more] of [{}, { onControls }, { chassis: "hover" }].entries())
    battle.addCar(sprites[index], [ends[index]], { ...usual, ...more });
  play(scene, 1200);
  return {
    ...got,
    areThere: sprites.map(({ x, y }, index) => Math.hypot(x - ends[index].x, y - ends[index].y) < 6),
  };
}

function addWalls(scene) {
  const data = Array.from({ length: 14 }, (_, y) =>
    Array.from({ length: 25 }, (_, x) => (x === 12 && y > 3 && y < 10 ? 1 : 0)),
  );
  const map = scene.make.tilemap({ data, tileWidth: 32, tileHeight: 32 });
  return map.createLayer(0, map.addTilesetImage("__DEFAULT")).setCollision(1);
}

async function amongWalls(areTiles) {
  const scene = await start({ arcade: { gravity: { y: 300 } } });
  const walls = areTiles
    ? addWalls(scene)
    : scene.physics.add.staticGroup([scene.add.rectangle(400, 224, 32, 192)]);
  const [rocket, car] = [0, 1].map(() =>
    scene.physics.add.sprite(100, 220, "__DEFAULT").setCircle(4, 12, 12).setCollideWorldBounds(!areTiles),
  );
  const [creep, battle] = [addCreep(scene, 700), new Battle(scene, { walls: [walls, scene.add.group()] })];
  const got = { scrapes: 0, overlaps: 0, hits: 0, arrivals: 0 };
  scene.physics.add.overlap(
    [rocket, car],
    walls,
    () => got.scrapes++,
    (_, wall) => wall.index !== 0,
  );
  scene.physics.add.overlap(rocket, creep, () => got.overlaps++);
  battle.addMissile(rocket, scene.add.group([creep]), {
    speed: 250,
    turnRate: 5,
    hitRadius: 6,
    clearance: 8,
    onHit: () => got.hits++,
  });
  battle.addCar(car, new Phaser.Curves.Path(690, 220).lineTo(700, 220), {
    maxSpeed: 150,
    turnRadius: 30,
    clearance: 8,
    onArrive: () => got.arrivals++,
  });
  play(scene, 600);
  return { ...got, overlaps: got.overlaps > 0, isSpent: !rocket.active };
}

/** How far a missile flies in a second. */
async function flown(change) {
  const scene = await start();
  const rocket = scene.add.sprite(0, 0, "__DEFAULT");
  new Battle(scene).addMissile(rocket, null, { speed: 100, turnRate: 1, hitRadius: 1 });
  change(scene);
  play(scene, 60);
  return Math.round(rocket.x);
}

/** Slow shots at a PathFollower that turns a corner on their way, with the scene's clock at twice its pace. */
async function roundCorners() {
  const scene = await start();
  const creep = scene.add
    .follower(new Phaser.Curves.Path(0, 50).lineTo(200, 50).lineTo(200, 2000), 0, 50, "__DEFAULT")
    .startFollow(21_500);
  scene.time.timeScale = 2;
  const [got, shells] = [{ fired: 0, hits: 0 }, scene.physics.add.group()];
  scene.physics.add.overlap(
    shells,
    scene.physics.add.existing(creep),
    (...both) => both.find((it) => it !== creep).destroy() ?? got.hits++,
  );
  const [battle, sprite] = [new Battle(scene, { targets: [creep] }), scene.add.sprite(500, 350)];
  battle.addTower(sprite, {
    gun: { speed: 150 },
    reload: 0.5,
    onFire: () => ++got.fired && shells.create(0, 0, "__WHITE"),
  });
  play(scene, 120);
  battle.remove(sprite);
  play(scene, 240);
  return got;
}

/** The first shot at a tweened sprite that has never been aimed at, from a timer. */
async function firstShot() {
  const scene = await start();
  const [gun, creep] = [{ speed: 400 }, addCreep(scene, 500)];
  aim(gun, [0, 0], addCreep(scene, 300));
  let shot;
  scene.time.delayedCall(500, () => (shot = aim(gun, [100, 0], creep)));
  while (!shot) play(scene, 1);
  play(scene, Math.round(60 * shot.time));
  return Math.hypot(shot.point[0] - creep.x, shot.point[1] - creep.y);
}

globalThis.found = (async () => ({
  towers: [
    await tower(),
    await tower({ arcade: { gravity: { y: 400 }, fps: 120 } }),
    await tower({ arcade: { gravity: { y: 400 } } }, (scene) =>
      Object.assign(scene.physics.world, { timeScale: 2 }),
    ),
  ],
  roundCorners: await roundCorners(),
  pausedTower: await tower(undefined, (scene) => scene.physics.pause()),
  matterTower: await matterTower(),
  drivenBodies: await drivenBodies(),
  amongWalls: [await amongWalls(true), await amongWalls(false)],
  flown: [
    await flown(() => {}),
    await flown((scene) => scene.scene.pause()),
    await flown((scene) => scene.physics.pause()),
    await flown((scene) => Object.assign(scene.time, { timeScale: 0.5 })),
    await flown((scene) => Object.assign(scene.physics.world, { timeScale: 4 })),
    await flown((scene) => scene.scene.restart()),
  ],
  firstShot: await firstShot(),
}))();
