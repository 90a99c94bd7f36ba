// Vehicles and helms on the bodies of Matter and cannon-es.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as CANNON from "cannon-es";
import Matter from "matter-js";
import * as THREE from "three";
import { Helm, Scene, Sentry, Traffic, Vehicle } from "trueshot";
import { Battle } from "trueshot/three";
import { near } from "./support.mjs";

const { Bodies, Body, Composite, Engine, Vector } = Matter;
const DT = 1 / 60;
const noseOf = (body) => ({ x: Math.cos(body.angle), y: Math.sin(body.angle) });

function inMatter(position, angle = 0) {
  const engine = Engine.create({ gravity: { y: 0 } });
  const body = Bodies.rectangle(position.x, position.y, 40, 20, { angle, frictionAir: 0.002 });
  Composite.add(engine.world, body);
  const motion = () => ({
    position: body.position,
    direction: noseOf(body),
    velocity: Vector.mult(Body.getVelocity(body), 60),
    angularVelocity: Body.getAngularVelocity(body) * 60,
  });
  const push = (at, acceleration) => Body.applyForce(body, at, Vector.mult(acceleration, body.mass / 1e6));
  return { body, motion, push, step: () => Engine.update(engine, 1000 * DT) };
}

/** A wheel pushes along itself, and resists a slide as far as its grip allows. */
function roll({ body, motion, push }, [ahead, aside], angle, power, grip) {
  const { velocity, angularVelocity } = motion();
  const arm = Vector.rotate({ x: ahead, y: aside }, body.angle);
  const moving = Vector.rotate(
    Vector.add(velocity, Vector.mult(Vector.perp(arm), angularVelocity)),
    -body.angle - angle,
  );
  const force = { x: power(moving.x), y: -10 * moving.y };
  push(
    Vector.add(body.position, arm),
    Vector.rotate(Vector.mult(force, Math.min(1, grip / Vector.magnitude(force) || 1)), body.angle + angle),
  );
}

test("a Matter car stays on a circuit for ten laps, on its own racing line", () => {
  const radiusAt = (angle) => 1500 * (1 + 0.25 * Math.sin(2 * angle) + 0.12 * Math.sin(3 * angle + 1));
  const centre = Array.from({ length: 200 }, (_, i) =>
    Vector.rotate({ x: radiusAt(i / 31.83), y: 0 }, i / 31.83),
  );
  const world = inMatter(centre[0], Vector.angle(centre[0], centre[1]));
  const car = new Vehicle(
    { maxSpeed: 500, turnRadius: 55, clearance: 25, routeEnd: "loop" },
    centre[0],
    [1, 0],
  );
  const route = car.racingLine(centre, 140);
  let [turned, seconds] = [0, 0];
  for (; turned < 20 * Math.PI; seconds += DT) {
    const before = { ...world.body.position };
    const { steering, throttle, brake } = car.drive(world.motion(), { route }, DT);
    const power = (speed) => 35 * throttle - Math.max(-1, Math.min(1, speed / 5)) * 55 * brake;
    roll(world, [14, 0], 0.5 * steering, power, 65);
    roll(world, [-14, 0], 0, power, 70);
    world.step();
    const { position } = world.body;
    turned += Math.atan2(Vector.cross(before, position), Vector.dot(before, position));
    const index = Math.round(turned * 31.83);
    const off = [-2, -1, 0, 1].map((it) => {
      const [from, to] = [it, it + 1].map((step) => centre.at((index + step) % 200));
      return Math.abs(Vector.cross(Vector.normalise(Vector.sub(to, from)), Vector.sub(position, from)));
    });
    assert.ok(Math.min(...off) < 70 && seconds < 400, `${off} px off the centre, after ${seconds} s`);
  }
});

test("a Matter tank and a Matter ship park with a heading, after a spin", () => {
  for (const chassis of ["tank", "ship"]) {
    const world = inMatter({ x: 0, y: 0 });
    const vehicle = new Vehicle({ maxSpeed: 120, turnRadius: 40, chassis }, { x: 0, y: 0 }, null);
    const trip = {
      route: [
        [400, 0],
        [400, 300],
      ],
      finalHeading: [-1, 0],
    };
    let controls;
    for (let frame = 0; frame < 1500; frame++) {
      if (frame === 120) Body.setAngularVelocity(world.body, 0.2);
      controls = vehicle.drive(world.motion(), trip, DT);
      if (chassis === "tank") {
        roll(world, [0, -10], 0, (speed) => 90 * controls.leftTrack - 0.4 * speed, 150);
        roll(world, [0, 10], 0, (speed) => 90 * controls.rightTrack - 0.4 * speed, 150);
      } else {
        world.push(world.body.position, controls.thrust);
        world.body.torque = (world.body.inertia * controls.torque) / 1e6;
      }
      world.step();
    }
    assert.ok(controls.hasArrived, chassis);
    near({ ...world.body.position }, { x: 400, y: 300 }, 4);
    near(noseOf(world.body), { x: -1, y: 0 }, 0.07);
  }
});

test("a Matter hull turns so that its fixed gun hits", () => {
  const world = inMatter({ x: 0, y: 0 });
  const sentry = new Sentry({ gun: { speed: 600 }, turret: { yawRate: 0 }, reload: 0.25 }, { x: 0, y: 0 });
  const [scene, target] = [new Scene(), { position: { x: -300, y: 200 }, radius: 8 }];
  let [helm, hits] = [new Helm({ acceleration: 5 }), 0];
  for (let frame = 0; frame < 300; frame++) {
    target.position.x += 70 * DT;
    scene.observe([target], DT);
    sentry.setBase(world.body.position, noseOf(world.body));
    const { shots, heading } = sentry.update(scene, DT);
    for (const { velocity } of shots) {
      assert.ok(
        Math.abs(Vector.cross(Vector.normalise(Vector.sub(velocity, { x: 70, y: 0 })), target.position)) < 8,
      );
      hits++;
    }
    world.body.torque = (world.body.inertia * helm.face(world.motion(), heading, DT)) / 1e6;
    helm = Helm.from(JSON.parse(JSON.stringify(helm)));
    world.step();
  }
  assert.ok(hits >= 12, `${hits} hits`);
});

test("a battle flies a cannon-es body against gravity, and has a car keep up with it", () => {
  const world = new CANNON.World({ gravity: new CANNON.Vec3(0, -9.8, 0) });
  const body = new CANNON.Body({ mass: 7, shape: new CANNON.Sphere(1) });
  world.addBody(body);
  const [battle, drone, car] = [new Battle(), new THREE.Object3D(), new THREE.Object3D().translateX(-9)];
  const flier = battle.addFlier(
    drone,
    [
      [20, 0, 0],
      [20, 9, 15],
    ],
    { maxSpeed: 10, turnRadius: 2, body },
  );
  battle.addCar(car, [[0, 0, 0]], { maxSpeed: 12, turnRadius: 2 }).keepUpWith(drone, 3);
  for (let frame = 0; frame < 600; frame++) {
    battle.update(DT);
    world.step(DT);
    drone.position.copy(body.position);
  }
  assert.ok(flier.pose.hasArrived && drone.position.distanceTo(new THREE.Vector3(20, 9, 15)) < 0.2);
  near(Math.hypot(car.position.x - 20, car.position.z - 15), 3, 0.5);
});

test("cars in traffic swap places, and bad traffic is refused", () => {
  const ends = Array.from({ length: 12 }, (_, i) => Vector.rotate({ x: 30, y: 0 }, (i * Math.PI) / 6));
  const cars = ends.map(
    (end) => new Vehicle({ maxSpeed: 8, turnRadius: 3, clearance: 1 }, Vector.neg(end), end),
  );
  const [traffic, post] = [new Traffic(), { position: { x: 0, y: 0 }, radius: 1 }];
  let poses;
  for (let frame = 0; frame < 1500; frame++) {
    traffic.observe([...cars, post]);
    poses = cars.map((car, i) => car.travel({ route: [ends[i]], traffic }, DT));
    const places = [...poses, post].map((it) => it.position);
    assert.ok(
      places.every((a, i) => places.slice(0, i).every((b) => Vector.magnitude(Vector.sub(a, b)) >= 2)),
    );
  }
  assert.ok(poses.every((it) => it.hasArrived));
  assert.throws(() => traffic.observe([{ position: [0, 0], radius: -1 }]), /neighbour.radius/);
  assert.throws(() => cars[0].travel({ route: ends, traffic: cars }, DT), /Traffic/);
  assert.throws(() => cars[0].travel({ route: ends, target: [0, 0] }, DT), /just one/);
});
