// three.js with cannon-es: a turret with yaw and pitch shoots down drones.
import * as CANNON from "cannon-es";
import * as THREE from "three";
import { Turret } from "trueshot";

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
const mount = mesh(new THREE.SphereGeometry(0.8), 0x6c8fc7).add(
  mesh(new THREE.BoxGeometry(0.3, 0.3, 2).translate(0, 0, 1), 0xcfd8e3),
);
scene.add(mount);
mount.position.y = 0.8;
// A mesh faces +z, as in Unity.
const turret = new Turret({ axes: "unity", yawRate: 3, pitchRate: 2, muzzle: [0, 0, 2] }, mount.position);

const looks = {
  drone: mesh(new THREE.SphereGeometry(0.6), 0xe8d44d),
  shell: mesh(new THREE.SphereGeometry(0.15), 0xffffff),
};
const meshes = new Map();
const drones = new Set();
const shells = new Set();
const score = { hits: 0, misses: 0 };
let [ticks, target, loadedAt] = [0, null, 0];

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

function fire({ origin, velocity }, drone) {
  const shell = Object.assign(
    addBall(looks.shell, origin, velocity, { mass: 1, linearDamping: gun.damping }),
    { drone },
  );
  shell.addEventListener("collide", ({ body }) =>
    Object.assign(shell, { hasHit: shell.hasHit || body === drone }),
  );
  shells.add(shell);
  drones.delete(drone);
}

function tick() {
  const spread = THREE.MathUtils.randFloatSpread;
  if (ticks++ % 24 === 0) {
    const [position, velocity] = [
      { x: spread(24), y: 5 + spread(6), z: 22 },
      { x: spread(10), y: spread(1), z: -3 },
    ];
    drones.add(addBall(looks.drone, position, velocity, { type: CANNON.Body.KINEMATIC }));
  }
  // A cannon-es body has a position and a velocity, so it is a target as it is.
  target = turret.choose(gun, [...drones], { current: target });
  const { yaw, pitch } = target ? turret.track(gun, target, dt) : turret.rest(dt);
  mount.rotation.set(pitch, yaw, 0, "YXZ");
  const shot = target && ticks >= loadedAt && turret.wouldHit(gun, target, 0.2);
  if (shot) {
    fire(shot, target);
    loadedAt = ticks + 15;
  }
  world.step(dt);
  for (const shell of shells) {
    if (!shell.hasHit && shell.position.y > -5) continue;
    score[shell.hasHit ? "hits" : "misses"]++;
    document.title = `${score.hits} hits, ${score.misses} misses`;
    remove(shell.drone);
    remove(shell);
  }
}

renderer.setAnimationLoop((milliseconds) => {
  for (let done = 0; done < 10 && ticks * dt < milliseconds / 1000; done++) tick();
  for (const [body, look] of meshes) look.position.copy(body.position);
  renderer.render(scene, camera);
});
