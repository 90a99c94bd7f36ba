// three.js with cannon-es: a turret with yaw and pitch shoots down drones, while a plane banks round the field.
import * as CANNON from "cannon-es";
import * as THREE from "three";
import { Battle } from "trueshot/three";

const dt = 1 / 60;
const world = new CANNON.World({ gravity: new CANNON.Vec3(0, -9.82, 0) });
const gun = { speed: 24, gravity: world.gravity, damping: 0.1, engine: "bullet", dt, withoutRounding: true };

const renderer = new THREE.WebGLRenderer();
renderer.setSize(800, 450);
document.body.append(renderer.domElement);
const camera = new THREE.PerspectiveCamera(50, 16 / 9);
camera.position.set(7, 5, -9);
camera.lookAt(0, 3, 10);
const scene = new THREE.Scene().add(
  new THREE.HemisphereLight(0xffffff, 0x334455, 3),
  new THREE.GridHelper(28, 14).translateZ(12),
);
scene.background = new THREE.Color(0x1b2433);

const mesh = (geometry, color) => new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color }));
const muzzle = new THREE.Object3D().translateZ(2);
const barrel = mesh(new THREE.BoxGeometry(0.3, 0.3, 2).translate(0, 0, 1), 0xcfd8e3).add(muzzle);
const mount = mesh(new THREE.CylinderGeometry(0.6, 0.9, 1), 0x6c8fc7)
  .translateY(0.5)
  .add(barrel.translateY(0.4));
const plane = mesh(new THREE.BoxGeometry(2.4, 0.1, 0.6), 0x7fb069).add(
  mesh(new THREE.BoxGeometry(0.3, 0.3, 2), 0x7fb069),
);
scene.add(mount, plane.translateY(7));

const looks = {
  drone: mesh(new THREE.SphereGeometry(0.6), 0xe8d44d),
  shell: mesh(new THREE.SphereGeometry(0.15), 0xffffff),
};
const meshes = new Map();
const [drones, shells] = [new Set(), new Set()];
const score = { hits: 0, misses: 0 };
let ticks = 0;

function addBall(look, position, velocity, options) {
  const shape = new CANNON.Sphere(look.geometry.parameters.radius);
  const body = new CANNON.Body({ shape, position, velocity, collisionResponse: false, ...options });
  world.addBody(body);
  meshes.set(body, look.clone());
  scene.add(meshes.get(body));
  return body;
}

function remove(body) {
  world.removeBody(body);
  scene.remove(meshes.get(body));
  for (const all of [meshes, drones, shells]) all.delete(body);
}

function onFire({ origin, velocity, time }) {
  const shell = addBall(looks.shell, origin, velocity, { mass: 1, linearDamping: gun.damping });
  shell.addEventListener("collide", ({ body }) => drones.has(body) && Object.assign(shell, { struck: body }));
  shells.add(Object.assign(shell, { overdueAt: world.time + time + 0.5 }));
}

const battle = new Battle({ targets: drones, describe: () => ({ health: 1 }) });
battle.addTower(mount, {
  gun,
  turret: { yawRate: 3, pitchRate: 2 },
  barrel,
  muzzle,
  reload: 0.25,
  damage: 1,
  onFire,
});
const circuit = [
  [-8, 7, 8],
  [0, 9, 20],
  [6, 6, 8],
];
battle.addFlier(plane, circuit, { maxSpeed: 8, turnRadius: 5, routeEnd: "loop" });

function tick() {
  if (ticks++ % 30 === 0) {
    const spread = (size, seed) => size * Math.sin(seed * ticks);
    const [position, velocity] = [
      { x: spread(12, 1), y: 5 + spread(3, 2), z: 22 },
      { x: spread(5, 3), y: spread(0.5, 4), z: -3 },
    ];
    drones.add(addBall(looks.drone, position, velocity, { type: CANNON.Body.KINEMATIC }));
  }
  battle.update(dt);
  world.step(dt);
  for (const shell of shells) {
    if (!shell.struck && world.time < shell.overdueAt) continue;
    score[shell.struck ? "hits" : "misses"]++;
    document.title = `${score.hits} hits, ${score.misses} misses`;
    if (shell.struck) remove(shell.struck);
    remove(shell);
  }
}

renderer.setAnimationLoop((milliseconds) => {
  for (let done = 0; done < 10 && ticks * dt < milliseconds / 1000; done++) tick();
  for (const [body, look] of meshes) look.position.copy(body.position);
  renderer.render(scene, camera);
});
