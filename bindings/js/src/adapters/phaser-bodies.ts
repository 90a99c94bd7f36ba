// The bodies of Phaser's two engines, as a car drives them.
import type { Loose } from "../internal/things.js";
import type { Rig } from "./battle.js";
import type { CarSettings, Physics } from "./car.js";

/** Matter counts a velocity in pixels per 1/60 s. */
const MATTER_TICKS = 60;

/** Null for a sprite that is placed. An Arcade body cannot be spun by what it hits, so it is driven only when asked. */
export function physicsOf(sprite: Loose, rig: Rig, { chassis, onControls }: CarSettings): Physics | null {
  const { body, scene } = sprite;
  if (body?.frictionAir !== undefined)
    return body.isStatic || body.isSensor ? null : inMatter(body, scene, rig);
  return body?.velocity && (chassis || onControls) ? inArcade(body, rig) : null;
}

function inMatter(body: Loose, { matter }: Loose, rig: Rig): Physics {
  const { world } = matter;
  return {
    read: () => ({
      position: body.position,
      direction: rig.direction(),
      velocity: matter.vector.mult(matter.body.getVelocity(body), MATTER_TICKS),
      angularVelocity: matter.body.getAngularVelocity(body) * MATTER_TICKS,
    }),
    // Its forces are per millisecond squared.
    push({ thrust, torque }) {
      body.ignoreGravity = true;
      body.force.x += (body.mass * thrust.x) / 1e6;
      body.force.y += (body.mass * thrust.y) / 1e6;
      if (body.inertia !== Infinity) body.torque += (body.inertia * Number(torque)) / 1e6;
    },
    onEachTick(tick) {
      const listener = ({ delta }: Loose) => tick(delta / 1000) || world.off("beforeupdate", listener);
      world.on("beforeupdate", listener);
    },
  };
}

function inArcade(body: Loose, rig: Rig): Physics {
  return {
    read: () => ({ position: rig.position(), direction: rig.direction(), velocity: body.velocity }),
    push({ thrust, torque }) {
      body.setAllowGravity(false).setAcceleration(thrust.x, thrust.y);
      body.setAngularAcceleration((Number(torque) * 180) / Math.PI);
    },
  };
}
