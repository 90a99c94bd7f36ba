// The rigid bodies of cannon-es and Rapier, as a car drives them.
import type { Loose } from "../internal/things.js";
import type { Physics } from "./car.js";
import { axesOf, type ModelAxes } from "./three-rig.js";

/** The body has the same axes as the model. */
export function physicsOf(body: Loose, model: Loose, axes: ModelAxes): Physics {
  const isRapier = typeof body?.linvel === "function";
  if (!isRapier && !body?.angularVelocity)
    throw new TypeError("body must be a rigid body of cannon-es or Rapier");
  const { forward, up } = axesOf(model, axes);
  const [nose, roof, changed, turn] = [up.clone(), up.clone(), up.clone(), model.quaternion.clone()];
  const velocity = () => (isRapier ? body.linvel() : body.velocity);
  const spin = () => (isRapier ? body.angvel() : body.angularVelocity);
  return {
    read() {
      const { x, y, z, w } = isRapier ? body.rotation() : body.quaternion;
      turn.set(x, y, z, w);
      return {
        position: isRapier ? body.translation() : body.position,
        direction: nose.copy(forward).applyQuaternion(turn),
        up: roof.copy(up).applyQuaternion(turn),
        velocity: velocity(),
        angularVelocity: spin(),
      };
    },
    // As impulses, since the world may step more or less often than the battle.
    push({ thrust, torque }, dt) {
      changed.copy(velocity()).addScaledVector(thrust, dt);
      if (isRapier) body.setLinvel(changed, true);
      else body.velocity.copy(changed);
      changed.copy(spin()).addScaledVector(torque, dt);
      if (isRapier) body.setAngvel(changed, true);
      else body.angularVelocity.copy(changed);
    },
  };
}
