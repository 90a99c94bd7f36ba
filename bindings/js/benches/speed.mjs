// Times the installed package beside hand-written JavaScript. They take turns, and each keeps its fastest round.
import * as trueshot from "trueshot";
import * as peers from "./peers.mjs";

const { aim, aimBatch, facing, Missile, PreparedGun, stepBatch, turnToward } = trueshot;
const ROWS = 10_000;
const dt = 1 / 60;
const rifle = { speed: 1000 };
const mortar = { speed: 1000, gravity: { x: 0, y: 900 }, damping: 0.5, engine: "godot", dt };
const [readyRifle, readyMortar] = [rifle, mortar].map((gun) => new PreparedGun(gun));
const launcher = { speed: 250, turnRate: 4, hitRadius: 10, lifetime: 1e6 };
const muzzle = { x: 0.25, y: 0.25 };

const crowd = Array.from({ length: ROWS }, (_, i) => ({
  position: { x: 300 + 150 * Math.sin(i), y: 120 * Math.cos(7 * i) },
  velocity: { x: 90 * Math.cos(3 * i), y: 50 * Math.sin(5 * i) },
}));
const column = (value) => Float32Array.from(crowd, value);
const columns = (vector) => ({ x: column((it) => vector(it).x), y: column((it) => vector(it).y) });
const muzzles = columns(() => muzzle);
const targets = { position: columns((it) => it.position), velocity: columns((it) => it.velocity) };
const shots = { status: new Uint8Array(ROWS), velocity: columns(() => muzzle), time: column(() => 0) };

// So far off that no missile arrives.
const far = { position: { x: 4e6, y: 1e6 }, velocity: { x: 10.5, y: 40.5 } };
const farOnes = {
  ...targets,
  position: columns(({ position }) => ({ x: 2e3 * position.x, y: 2e3 * position.y })),
};
const missile = new Missile(launcher, muzzle, [0, 1]);
const byHand = { ...muzzle, angle: 1.5 };
const swarm = {
  position: columns(() => muzzle),
  direction: columns((it) => it.velocity),
  speed: column(() => launcher.speed),
  age: column(() => 0),
  status: new Uint8Array(ROWS),
};
const swarmByHand = {
  ...columns(() => muzzle),
  angle: column((_, i) => i % 6),
  status: new Uint8Array(ROWS),
};
const [shot, pose] = [{}, {}];

const lead = (i) => peers.lead(1000, muzzle, crowd[i & 255]);
const ballistic = (i) => peers.ballistic(mortar, muzzle, crowd[i & 255]);
const home = () => peers.home(launcher, byHand, far, dt);
const calls = [
  ["lead", (i) => aim(rifle, muzzle, crowd[i & 255]), lead],
  ["lead, prepared and in place", (i) => aim(readyRifle, muzzle, crowd[i & 255], null, shot), lead],
  ["ballistics", (i) => aim(mortar, muzzle, crowd[i & 255]), ballistic],
  [
    "ballistics, prepared and in place",
    (i) => aim(readyMortar, muzzle, crowd[i & 255], null, shot),
    ballistic,
  ],
  [
    "facing",
    (i) => facing(muzzle, crowd[i & 255].position),
    (i) => peers.facing(muzzle, crowd[i & 255].position),
  ],
  ["turnToward", (i) => turnToward(i / 999, 1, 0.1), (i) => peers.turnToward(i / 999, 1, 0.1)],
  ["a missile's step", () => missile.step(far, dt), home],
  ["a missile's step, in place", () => missile.step(far, dt, null, pose), home],
];
const batches = [
  [
    "a batch of lead",
    () => aimBatch(rifle, muzzles, targets, shots),
    () => peers.leadRows(1000, muzzles, targets, shots),
  ],
  [
    "a batch of ballistics",
    () => aimBatch(mortar, muzzles, targets, shots),
    () => peers.ballisticRows(mortar, muzzles, targets, shots),
  ],
  [
    "a batch of missiles",
    () => stepBatch(launcher, swarm, farOnes, dt),
    () => peers.homeRows(launcher, swarmByHand, farOnes, dt),
  ],
];

const kept = new Array(8).fill(null);

function nanoseconds(work, times) {
  const start = performance.now();
  for (let i = 0; i < times; i++) kept[i & 7] = work(i);
  return (1e6 * (performance.now() - start)) / times;
}

function compare([name, ours, theirs], times, rows) {
  let [a, b] = [Infinity, Infinity];
  for (let round = 0; round < 25; round++) {
    a = Math.min(a, nanoseconds(ours, times) / rows);
    b = Math.min(b, nanoseconds(theirs, times) / rows);
  }
  console.log(
    `${name}: ${a.toFixed(1)} ns, which is ${(a / b).toFixed(2)} times the ${b.toFixed(1)} ns by hand`,
  );
}

for (const row of calls) compare(row, 20_000, 1);
for (const row of batches) compare(row, 8, ROWS);
if (missile.pose.status !== "flying" || swarm.status.some(Boolean))
  throw new Error("a missile stopped, so its time is wrong");
