// The battle of checks/peers/benches/battle, with 1,000 towers. Each side gives a function that aims for a frame.
import { Scene, Sentry } from "trueshot";
import { lead, turnToward } from "./peers.mjs";

const [DT, COUNT, WIDTH, RANGE, SPEED, TURN_RATE, RELOAD, DAMAGE] = [1 / 60, 1000, 264.6, 15, 30, 3, 0.5, 10];
const COLUMNS = 22;

function sentries({ places, creeps, soldiers, fire }) {
  const settings = {
    gun: { speed: SPEED },
    turret: { yawRate: TURN_RATE },
    range: RANGE,
    reload: RELOAD,
    damage: DAMAGE,
  };
  const [all, scene, orders] = [
    places.map((place) => new Sentry(settings, place)),
    new Scene({ allies: soldiers }),
    {},
  ];
  return () => {
    scene.observe(creeps, DT);
    for (const sentry of all)
      for (const shot of sentry.update(scene, DT, orders).shots) fire(shot.target, shot.time);
  };
}

function byHand({ places, creeps, fire }) {
  const towers = places.map(({ x, y }) => ({ x, y, angle: 0.5, readyIn: 0.1 }));
  const [first, next] = [new Int32Array(COLUMNS * COLUMNS), new Int32Array(COUNT)];
  const cellOf = ({ x, y }) => Math.floor(y / RANGE + 1.5) * COLUMNS + Math.floor(x / RANGE + 1.5);
  function nearestTo(tower) {
    const own = cellOf(tower);
    let nearest = null;
    let least = RANGE * RANGE;
    for (let row = own - COLUMNS; row <= own + COLUMNS; row += COLUMNS) {
      for (let cell = row - 1; cell <= row + 1; cell++) {
        for (let i = first[cell]; i >= 0; i = next[i]) {
          const gap = (creeps[i].position.x - tower.x) ** 2 + (creeps[i].position.y - tower.y) ** 2;
          if (gap >= least) continue;
          nearest = creeps[i];
          least = gap;
        }
      }
    }
    return nearest;
  }
  return () => {
    first.fill(-1);
    for (let i = 0; i < COUNT; i++) {
      const cell = cellOf(creeps[i].position);
      next[i] = first[cell];
      first[cell] = i;
    }
    for (const tower of towers) {
      tower.readyIn -= DT;
      const creep = nearestTo(tower);
      if (!creep) continue;
      const { time, velocity } = lead(SPEED, tower, creep);
      const goal = Math.atan2(velocity.y, velocity.x);
      tower.angle = turnToward(tower.angle, goal, TURN_RATE * DT);
      if (tower.readyIn > 0 || Math.abs(turnToward(tower.angle, goal, 1) - tower.angle) > 0.05) continue;
      tower.readyIn = RELOAD;
      fire(creep, time);
    }
  };
}

/** The median time of the aiming in a frame. */
function milliseconds(side) {
  let [seed, frame] = [34, 0];
  const roll = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const place = () => ({ x: WIDTH * roll(), y: WIDTH * roll() });
  const walker = () => {
    const [angle, speed] = [2 * Math.PI * roll(), 2 + 2 * roll()];
    return {
      position: place(),
      velocity: { x: speed * Math.cos(angle), y: speed * Math.sin(angle) },
      radius: 0.5,
      health: 100,
    };
  };
  const [creeps, soldiers, places] = [walker, walker, place].map((make) =>
    Array.from({ length: COUNT }, make),
  );
  const landing = Array.from({ length: 120 }, () => []);
  const fire = (creep, seconds) =>
    landing[(frame + 1 + Math.floor(seconds / DT)) % landing.length].push(creep);
  const [aim, times] = [side({ places, creeps, soldiers, fire }), []];
  for (; frame < 900; frame++) {
    for (const { position, velocity } of [...creeps, ...soldiers]) {
      if (position.x < 0 || position.x > WIDTH) velocity.x *= -1;
      if (position.y < 0 || position.y > WIDTH) velocity.y *= -1;
      position.x += velocity.x * DT;
      position.y += velocity.y * DT;
    }
    for (const creep of landing[frame % landing.length].splice(0))
      creep.health = creep.health - DAMAGE || 100;
    const start = performance.now();
    aim();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[times.length / 2];
}

const [ours, theirs] = [sentries, byHand].map(milliseconds);
console.log(
  `a battle of 1,000: ${ours.toFixed(2)} ms, or ${(ours / theirs).toFixed(1)} times as long as by hand`,
);
