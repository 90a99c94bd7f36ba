// Runs in Node and in a browser. `ts` is the package.
const { fround } = Math;
const ROOM = { rotations: "gamemaker" };

const fromBits = (word) => new Float32Array(Uint32Array.of(Number.parseInt(word, 16)).buffer)[0];

/** The lines of the replay, as a name, inputs and outputs. */
export const parse = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => {
      const [[name, ...inputs], outputs] = line.split(" = ").map((half) => half.split(" "));
      return [name, inputs.map(fromBits), outputs.map(fromBits)];
    });

export function same(got, wanted, what) {
  if (got.length !== wanted.length || got.some((value, i) => !Object.is(value, wanted[i]))) {
    throw new Error(`${what} gave ${got}, not ${wanted}`);
  }
}

const flatGun = (x) => ({ speed: x[4], gravity: [0, x[5]], engine: "gamemaker", dt: 1 });
const flatTarget = (x, steps = 0) => ({
  position: [x[0] + x[2] * steps, x[1] + x[3] * steps],
  velocity: x.slice(2, 4),
});
const target = (x) => ({ position: x.slice(0, 3), velocity: x.slice(3, 6) });
const DT = 0.03125;
const cannon = (speed) => ({ speed, gravity: [0, -9.75, 0], engine: "rapier", dt: DT });
const numbers = (shot) => [...Object.values(shot.velocity), shot.time];

const answers = (ts) => ({
  face: (x) => [ts.facing(x.slice(0, 2), { x: x[2], y: x[3] }, ROOM)],
  turn: (x) => [ts.turnToward(...x, ROOM)],
  aim: (x) =>
    numbers(ts.aim({ ...flatGun(x), trajectory: x[6] > 0 ? "high" : "low" }, { x: 0, y: 0 }, flatTarget(x))),
  lob: (x) => numbers(ts.lob(flatGun(x), [0, 0], flatTarget(x), "time", x[6])),
  home: (x) => {
    const missile = new ts.Missile(
      { speed: x[4], turnRate: x[8], hitRadius: 8, lifetime: 600 },
      [0, 0],
      [1, 0],
    );
    const wall = ({ origin, direction }) => {
      const distance = fround(fround(x[6] - origin[0]) / direction[0]);
      return Math.abs(fround(origin[1] + fround(direction[1] * distance))) <= x[7] ? distance : null;
    };
    let steps = 0;
    while (missile.pose.status === "flying") missile.step(flatTarget(x, steps++), 1, wall);
    return [...missile.pose.position, steps];
  },
  aim3: (x) =>
    numbers(ts.aim({ ...cannon(x[6]), damping: x[7], barrel: 0.5 }, { x: 0, y: 0, z: 0 }, target(x))),
  turn3: (x) => ts.directionTurnToward(Float32Array.from(x.slice(0, 3)), x.slice(3, 6), x[6]),
  turret: (x) => {
    const joints = { yawRate: x[6], pitchRate: x[6], pitchLow: -0.5, pitchHigh: 1.25 };
    const turret = new ts.Turret({ ...joints, axes: "unity", muzzle: [0, 0, 1] }, [0, 0, 0]);
    const pose = {};
    for (let step = 0; step < 20; step++) turret.track(cannon(50), target(x), DT, null, pose);
    return [pose.yaw, pose.pitch, turret.wouldHit(cannon(50), target(x), 1)?.time ?? 0];
  },
  sense: (x) => {
    const tracker = new ts.Tracker({ smoothing: 0.125, maxSpeed: 500 });
    const gunner = new ts.Gunner({ lead: 0.5, reaction: 0.125 });
    let seen = null;
    for (let step = 0; step < 12; step++) {
      tracker.observe(
        [0, 1, 2].map((i) => x[i] + x[i + 3] * step),
        DT,
      );
      seen = gunner.perceive(tracker.target("accelerating"), DT);
    }
    return seen.velocity;
  },
  drive: (x) => {
    const car = new ts.Vehicle({ maxSpeed: 30, turnRadius: x[6] }, [0, 0, 0], [1, 0, 0]);
    return Array.from({ length: 60 }, () => car.step([x.slice(0, 3), x.slice(3, 6)], DT)).at(-1).position;
  },
});

export function replay(ts, text) {
  const answer = answers(ts);
  const calls = parse(text);
  for (const [name, inputs, outputs] of calls) same(answer[name](inputs), outputs, `${name} ${inputs}`);
  return calls.length;
}
