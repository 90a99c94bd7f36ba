// In Phaser or three.js, battle.addMissile(sprite, target, settings) does all of this.
import { Missile } from "trueshot";

export const launch = (position, direction) =>
  new Missile({ speed: 400, turnRate: 3, hitRadius: 10 }, position, direction);

// On each frame, before the enemy moves. The enemy is a sprite, or { position, velocity }.
export function fly(missile, sprite, enemy, dt) {
  const { position, direction, status } = missile.step(enemy, dt);
  Object.assign(sprite, position);
  sprite.rotation = Math.atan2(direction.y, direction.x);
  return status === "hit";
}
