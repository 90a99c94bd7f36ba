// Times whole frames beside the loops that a web developer would paste. They take turns, and each keeps its fastest round.
import { getHeapStatistics } from "node:v8";
import { Grid, Missile, Scene, Sentry } from "trueshot";
import * as peers from "./peers.mjs";

const [DT, FRAMES, ROUNDS, TILE] = [1 / 60, 300, 7, 32];
const scatter = (i, size) => size * ((i * 0.6180339887) % 1);

/** Each side gives a function that plays a frame, and returns a count of its shots or its hits. */
function compare(name, unit, sides) {
  const best = sides.map(() => ({ milliseconds: Infinity }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, start] of sides.entries()) {
      const [frame, garbage] = [start(), []];
      let [milliseconds, count] = [0, 0];
      for (let done = 0; done < FRAMES; done++) {
        const [heap, before] = [getHeapStatistics().used_heap_size, performance.now()];
        count += frame();
        milliseconds += (performance.now() - before) / FRAMES;
        garbage.push(getHeapStatistics().used_heap_size - heap);
      }
      const bytes = garbage.sort((a, b) => a - b)[FRAMES / 2];
      if (milliseconds < best[i].milliseconds) best[i] = { milliseconds, count, bytes };
    }
  }
  const [ours, theirs] = best.map(
    (it) => `${it.milliseconds.toFixed(3)} ms, ${it.count} ${unit} and ${it.bytes} bytes`,
  );
  console.log(
    `${name}: ${(best[0].milliseconds / best[1].milliseconds).toFixed(2)} times. ${ours}, to ${theirs} by hand`,
  );
}

function towers(start, count) {
  const creeps = Array.from({ length: count }, (_, i) => ({
    position: { x: scatter(i, 1500), y: 1000 * (i / count) + 0.5 },
    velocity: { x: 60 * Math.cos(i), y: 60 * Math.sin(i) },
    radius: 10,
  }));
  const frame = start(
    Array.from({ length: 200 }, (_, i) => ({ x: 75.5 * (i % 20), y: 100.5 * Math.floor(i / 20) })),
    creeps,
  );
  return () => {
    for (const { position, velocity } of creeps) {
      position.x += velocity.x * DT;
      position.y += velocity.y * DT;
    }
    return frame();
  };
}

function sentries(places, creeps) {
  const settings = { gun: { speed: 400 }, turret: { yawRate: 4 }, range: 200, reload: 1 };
  const [all, scene, orders] = [places.map((place) => new Sentry(settings, place)), new Scene(), {}];
  return () => {
    let shots = 0;
    scene.observe(creeps, DT);
    for (const sentry of all) shots += sentry.update(scene, DT, orders).shots.length;
    return shots;
  };
}

function pastedTowers(places, creeps) {
  const all = places.map((place) => ({ ...place, angle: 0.5, readyIn: 0.1 }));
  return () => {
    let shots = 0;
    for (const tower of all) if (peers.runTower(tower, creeps, DT)) shots++;
    return shots;
  };
}

/** A pillar in every sixth row and column. */
const tiles = Array.from({ length: 40 }, (_, y) =>
  Array.from({ length: 60 }, (_, x) => Number(x % 6 > 3 && y % 6 > 3)),
);
const launcher = { speed: 250, turnRate: 5, hitRadius: 12, clearance: 4 };
const flights = () =>
  Array.from({ length: 200 }, (_, i) => ({
    from: { x: 16.5, y: scatter(i, 1200) + 0.5 },
    target: { position: { x: 1216 + (i % 3) * 192.5, y: 64.5 + 192 * (i % 6) }, velocity: { x: 0, y: 0 } },
  }));

function missiles() {
  const [walls, pose] = [new Grid({ tiles, tileSize: TILE }), {}];
  const all = flights().map(({ from, target }) => ({
    missile: new Missile(launcher, from, [1, 0]),
    target,
    isFlying: true,
  }));
  return () => {
    let crashes = 0;
    for (const it of all) {
      if (!it.isFlying) continue;
      it.isFlying = it.missile.step(it.target, DT, walls, pose).status === "flying";
      if (pose.status === "hitWall") crashes++;
    }
    return crashes;
  };
}

function whiskerMissiles() {
  const all = flights().map(({ from, target }) => ({ ...from, angle: 0.001, target, hasCrashed: false }));
  return () => {
    let crashes = 0;
    // One that has crashed flies on, so that both sides do as many steps.
    for (const it of all) {
      peers.homeByWhiskers(launcher, it, it.target, tiles, TILE, DT);
      if (it.hasCrashed || !tiles[Math.floor(it.y / TILE)]?.[Math.floor(it.x / TILE)]) continue;
      it.hasCrashed = true;
      crashes++;
    }
    return crashes;
  };
}

for (const count of [50, 200, 1000]) {
  compare(
    `200 towers and ${count} creeps`,
    "shots",
    [sentries, pastedTowers].map((start) => () => towers(start, count)),
  );
}
compare("200 missiles among tiles", "crashes", [missiles, whiskerMissiles]);
