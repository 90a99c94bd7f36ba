// In Phaser or three.js, battle.addTower(sprite, settings) does all of this.
import { Scene, Sentry } from "trueshot";

const scene = new Scene();

export function buildTower(place) {
  const settings = { gun: { speed: 600 }, turret: { yawRate: 3 }, range: 300, reload: 0.5, damage: 10 };
  return { sentry: new Sentry(settings, place), rotation: 0 };
}

// On each frame, after the creeps have moved. Each creep has an x, a y, a radius and a health.
export function runTowers(towers, creeps, dt, spawnBullet) {
  scene.observe(creeps, dt);
  for (const tower of towers) {
    const { yaw, shots } = tower.sentry.update(scene, dt);
    tower.rotation = yaw;
    for (const shot of shots) spawnBullet(shot.origin, shot.velocity);
  }
}
