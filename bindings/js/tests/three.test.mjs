// three.js's own objects, whose own boxes and spheres count the hits.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as CANNON from "cannon-es";
import * as THREE from "three";
import { Missile, positionAt, Turret } from "trueshot";
import { Battle, Flier } from "trueshot/three";
import { DT, near } from "./support.mjs";

const vector = (...numbers) => new THREE.Vector3(...numbers);
const box = (...size) => new THREE.Mesh(new THREE.BoxGeometry(...size));
const placeOf = (object) => object.getWorldPosition(vector());
const axisOf = (object, ...axis) =>
  vector(...axis).applyQuaternion(object.getWorldQuaternion(new THREE.Quaternion()));

/** A parent that is moved, turned and scaled. */
function askew(scene) {
  const parent = new THREE.Group();
  parent.position.set(3, 1, -2);
  parent.rotation.set(0.3, 2, -0.2);
  parent.scale.setScalar(2);
  scene.add(parent);
  return parent;
}

test("a mesh or a body is led however it is moved, by the dt that turrets are given", () => {
  const [mesh, body] = [box(), new CANNON.Body({ type: CANNON.Body.KINEMATIC })];
  const parent = new THREE.Group().add(mesh);
  const turrets = [0, 1].map(() => new Turret({ axes: "three", yawRate: 9, pitchRate: 9 }, vector(0, 0, -9)));
  for (let frame = 0; frame < 20; frame++) {
    parent.position.x += 3 * DT;
    body.position.y += 2 * DT;
    for (const turret of turrets)
      for (const target of frame % 2 ? [mesh] : [body]) turret.track({ speed: 50 }, target, DT);
  }
  near(positionAt(mesh, 1), { x: 4, y: 0, z: 0 }, 0.02);
  near(positionAt(body, 1), { x: 0, y: 2 + 2 / 3, z: 0 }, 0.02);
  body.velocity.set(0, 0, 5);
  near(positionAt(body, 1), { x: 0, y: 2 / 3, z: 5 });
  const matter = { position: { x: 1, y: 0 }, velocity: { x: 2, y: 0 }, positionPrev: {}, vertices: [] };
  near(positionAt(matter, 1), { x: 121, y: 0 });
});

for (const hasBarrel of [true, false]) {
  test(`a tower under a turning parent points its barrel along each shot, and hits a walker's body (${hasBarrel})`, () => {
    const scene = new THREE.Scene();
    const [parent, tower, barrel, muzzle] = [askew(scene), box(), box(), new THREE.Object3D()];
    parent.add(tower.add(barrel.add(muzzle.translateX(1)).translateY(0.5)).rotateY(1));
    const walker = new THREE.Group().add(box(0.5, 0.5, 0.5).translateY(1.5)).translateZ(20);
    scene.add(walker);
    const [battle, bullets] = [new Battle({ targets: [walker] }), new Set()];
    let [fired, hits] = [0, 0];
    const onFire = (shot) => {
      near(axisOf(barrel, 1, 0, 0), shot.direction, 0.001);
      near(placeOf(muzzle), shot.origin, 0.001);
      const bullet = box();
      bullets.add(bullet);
      scene.add(bullet);
      fired++;
      return bullet;
    };
    const gun = { speed: 25, gravity: [0, -10, 0] };
    battle.addTower(tower, {
      gun,
      turret: { yawRate: 3, pitchRate: 3 },
      forward: "+x",
      barrel: hasBarrel ? barrel : undefined,
      muzzle,
      reload: 0.5,
      onFire,
    });
    for (let frame = 0; frame < 1200; frame++) {
      if (frame === 900) battle.remove(tower);
      walker.position.x += DT / 2;
      parent.rotation.y += DT / 8;
      battle.update(DT / 2);
      const hitbox = new THREE.Box3().setFromObject(walker);
      for (const bullet of bullets)
        if (hitbox.containsPoint(bullet.position) && bullets.delete(bullet.removeFromParent())) hits++;
    }
    assert.ok(fired >= 12 && hits === fired, `${hits} of ${fired}`);
  });
}

test("a missile under any parent goes round a wall, banks, hits once, and is removed", () => {
  const scene = new THREE.Scene();
  const [rocket, wall, drone] = [box(), box(8, 40, 1).translateZ(15), box().translateZ(30)];
  scene.add(wall, drone).updateMatrixWorld();
  askew(scene).attach(rocket);
  const battle = new Battle({ walls: wall, raycaster: new THREE.Raycaster() });
  const hit = [];
  const { missile } = battle.addMissile(rocket, [drone], {
    speed: 12,
    turnRate: 3,
    hitRadius: 1,
    onHit: (it) => hit.push(it),
  });
  let steepest = 0;
  for (let frame = 0; frame < 600 && rocket.parent; frame++) {
    battle.update(frame % 7 ? DT : 0);
    if (hit.length > 0) continue;
    near(placeOf(rocket), missile.pose.position);
    near(axisOf(rocket, 0, 0, 1), missile.pose.direction);
    steepest = Math.max(steepest, Math.abs(axisOf(rocket, 1, 0, 0).y));
  }
  assert.ok(
    hit.length === 1 && hit[0] === drone && rocket.parent === null && steepest > 0.3,
    `${hit.length} ${steepest}`,
  );
});

test("a flier leans into a turn, and never flips in a loop", () => {
  const plane = box();
  const flier = new Flier(plane, { forward: "-z" });
  for (let angle = 0; angle < 2; angle += DT)
    flier.pose([0, 0, 0], [Math.sin(angle), 0, -Math.cos(angle)], DT);
  near(axisOf(plane, 0, 1, 0).dot(vector(Math.cos(2), 0, Math.sin(2))), Math.SQRT1_2, 0.02);
  for (let angle = 0; angle < 7; angle += Math.PI / 100) {
    const before = plane.quaternion.clone();
    flier.pose(
      [0, 0, 0],
      [Math.sin(2) * Math.cos(angle), Math.sin(angle), -Math.cos(2) * Math.cos(angle)],
      DT,
    );
    assert.ok(before.angleTo(plane.quaternion) < 0.07, `at ${angle}`);
  }
});

test("a car keeps level, follows a curve, and says once that it has arrived", () => {
  const [car, battle] = [box(), new Battle()];
  let arrivals = 0;
  const road = new THREE.CatmullRomCurve3([vector(), vector(0, 0, 20), vector(20, 0, 20)]);
  battle.addCar(car, road, { maxSpeed: 10, turnRadius: 2, onArrive: () => arrivals++ });
  for (let frame = 0; frame < 600; frame++) {
    battle.update(DT);
    near(axisOf(car, 0, 1, 0), vector(0, 1, 0));
  }
  near(car.position, vector(20, 0, 20), 0.5);
  assert.equal(arrivals, 1);
});

test("a mesh is a vector, and the adapter's bad input is named", () => {
  const mesh = box();
  askew(new THREE.Scene()).add(mesh);
  near(new Missile({ speed: 1, turnRate: 1, hitRadius: 1 }, mesh, null).pose.position, { x: 3, y: 1, z: -2 });
  const cases = [
    [/raycaster/, () => new Battle({ walls: mesh })],
    [/no setting called target/, () => new Battle({ target: [] })],
    [/needs onFire/, () => new Battle().addTower(mesh, { gun: { speed: 1 } })],
    [/must be an Object3D/, () => new Battle().addCar(mesh.position, [], {})],
    [/forward must be one of/, () => new Flier(mesh, { forward: "z" })],
    [
      /milliseconds/,
      () => new Battle().addCar(box(), [mesh], { maxSpeed: 1, turnRadius: 1 }).battle.update(16.67),
    ],
  ];
  for (const [message, call] of cases) assert.throws(call, { message });
});

test("a tower that grows from nothing stays upright, and leads a walker round a road's corner to its feet", () => {
  const scene = new THREE.Scene();
  const [tower, muzzle, walker] = [
    box(),
    new THREE.Object3D(),
    new THREE.Group().add(box(1, 2, 1).translateY(1)),
  ];
  scene.add(tower.add(muzzle.translateZ(1)).translateY(5), walker.translateZ(9));
  const road = [vector(0, 0, 9), vector(4, 0, 9), vector(4, 0, 40)];
  const [battle, shots] = [new Battle({ targets: [walker], road }), []];
  tower.scale.setScalar(0);
  battle
    .addTower(tower, {
      gun: { speed: 8 },
      turret: { yawRate: 9 },
      muzzle,
      onFire: (shot) => shots.push(shot),
    })
    .sentry.setReadyIn(0.5);
  let time = 0;
  for (; shots.length === 0; time += DT) {
    tower.scale.setScalar(Math.min(4 * time, 1));
    walker.position.x = 4 * time;
    battle.update(DT);
  }
  near(shots[0].origin, placeOf(muzzle));
  near(axisOf(tower, 0, 1, 0), vector(0, 1, 0));
  near(shots[0].point, vector(4, 0.2, 9 + 4 * (time - DT + shots[0].time - 1)), 0.05);
});

test("a car sets off again when what it chases moves on", () => {
  const [car, player, battle] = [box(), box().translateZ(9), new Battle()];
  let arrivals = 0;
  battle.addCar(car, [player], { maxSpeed: 10, turnRadius: 1, onArrive: () => arrivals++ });
  for (let frame = 0; frame < 600; frame++) {
    player.position.x = frame < 300 ? 0 : 20;
    battle.update(DT);
  }
  near(car.position, player.position, 0.1);
  assert.equal(arrivals, 2);
});
