// How Phaser's physics flies a bullet.
import type { Loose } from "../internal/things.js";
import type { Gun, Point } from "../types.js";

/** Matter counts a velocity in pixels per 1/60 s, and its time in milliseconds. */
const MATTER_TICKS = 60;
const MILLISECONDS_SQUARED = 1e6;

/** The gun's settings that the world and a bullet's body decide. With no body yet, it is one with the engine's defaults. */
export function ballisticsOf(scene: Loose, body?: Loose): Partial<Gun> {
  const isMatter = body ? body.frictionAir !== undefined : !scene.physics?.world;
  const world = isMatter ? scene.matter?.world : scene.physics?.world;
  if (!world) return {};
  return isMatter ? inMatter(world, body) : inArcade(world, body);
}

function inArcade(world: Loose, body: Loose): Partial<Gun> {
  const falls = body?.allowGravity ?? true;
  const gravity = ["x", "y"].map((axis) => (falls ? world.gravity[axis] + (body?.gravity[axis] ?? 0) : 0));
  const drag = body?.allowDrag ? body.drag : { x: 0, y: 0 };
  if (drag.x !== drag.y || (drag.x !== 0 && !body.useDamping)) {
    throw new RangeError("a bullet's drag must be zero, or the same along x and y with useDamping");
  }
  return gravity.some(Boolean) || drag.x
    ? { gravity, damping: drag.x, engine: "phaserArcade", dt: 1 / (world.fps ?? 60) }
    : {};
}

function inMatter({ localWorld, engine, runner }: Loose, body: Loose): Partial<Gun> {
  const { x, y, scale = 0.001 } = localWorld.gravity ?? engine.gravity;
  const share = body?.ignoreGravity ? 0 : scale * MILLISECONDS_SQUARED;
  const gravity = [x * share * (body?.gravityScale?.x ?? 1), y * share * (body?.gravityScale?.y ?? 1)];
  return { gravity, damping: body?.frictionAir ?? 0.01, engine: "matter", dt: runner.delta / 1000 };
}

/** Brings one back from its pool, if need be. */
export function wake(bullet: Loose, { x, y }: Point): void {
  bullet.setActive(true).setVisible(true).setPosition(x, y);
  if (!bullet.body?.reset) return;
  bullet.body.enable = true;
  bullet.body.reset(x, y);
}

export function setVelocity(scene: Loose, body: Loose, { x, y }: Point): void {
  if (body.setVelocity) body.setVelocity(x, y);
  else scene.matter.body.setVelocity(body, { x: x / MATTER_TICKS, y: y / MATTER_TICKS });
}
