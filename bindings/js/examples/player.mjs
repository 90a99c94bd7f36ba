// In Phaser or three.js, give the Battle the same describe.
import { Learner, Scene, Sentry } from "trueshot";

const learner = new Learner({ maxSpeed: 600 }); // any faster is a teleport
const scene = new Scene({ describe: () => ({ learner }) });

export const buildEnemy = (place) => new Sentry({ gun: { speed: 600 }, reload: 0.5 }, place);

// On each frame, after the player has moved. The player has an x, a y and a radius.
export function attack(enemies, player, dt, spawnBullet) {
  scene.observe([player], dt);
  for (const enemy of enemies) {
    for (const shot of enemy.update(scene, dt).shots) spawnBullet(shot.origin, shot.velocity);
  }
}
