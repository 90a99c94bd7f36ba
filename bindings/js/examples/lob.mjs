import { lob } from "trueshot";

const arm = { speed: 500, gravity: [0, 300] };

// The velocity for a grenade that lands on the enemy in 1.5 s, unless that takes more than the arm's speed.
// The enemy is a sprite, or { position, velocity }.
export function throwAt(hand, enemy) {
  const shot = lob(arm, hand, enemy, "time", 1.5);
  return shot.status === "ok" ? shot.velocity : null;
}
