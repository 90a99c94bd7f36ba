// Phaser's objects, which look like things that they are not.
import type { Point } from "../types.js";

export interface ArcadeBody {
  center: Point;
  position: Point;
  halfWidth: number;
  halfHeight: number;
  isCircle: boolean;
  enable: boolean;
  /** A static body has none of the rest. */
  moves?: boolean;
  velocity?: Point;
  prevFrame?: Point;
  /** Where its sprite was when this frame's steps began. */
  transform?: Point;
  gameObject?: GameObject;
}

export interface MatterBody {
  position: Point;
  velocity: Point;
  circleRadius?: number;
  bounds: { min: Point; max: Point };
}

export interface GameObject extends Point {
  scene?: PhaserScene;
  displayWidth?: number;
  displayHeight?: number;
  getCenter?(out: Point, isInWorld: boolean): Point;
  active?: boolean;
  body?: ArcadeBody | MatterBody | null;
  parentContainer?: unknown;
  getWorldTransformMatrix(): { tx: number; ty: number };
}

export interface PhaserScene {
  events: { on(name: string, listener: (time: number, delta: number) => void): unknown };
  children: { list: GameObject[] };
  time: { paused: boolean; timeScale: number };
  physics?: { world?: { isPaused: boolean; timeScale?: number } | null };
  matter?: { world?: { enabled: boolean; engine: { timing: { timeScale: number } } } | null };
}

/** How fast its bodies' seconds go by, or its clock's if it has no physics. */
export function paceOf({ physics, matter, time }: PhaserScene): number {
  if (physics?.world) return physics.world.isPaused ? 0 : 1 / (physics.world.timeScale ?? 1);
  if (matter?.world) return matter.world.enabled ? matter.world.engine.timing.timeScale : 0;
  return time.paused ? 0 : time.timeScale;
}

/** A game object has a z and a w, which mean nothing on screen. */
export const isSprite = (value: object): value is GameObject => "w" in value && "scene" in value;

/** Its `x`, `y` and `position` are a corner's. */
export const isArcadeBody = (value: object): value is ArcadeBody =>
  "checkCollision" in value && "center" in value;

/** Destroyed, or put back in its pool. */
export const isGone = (value: unknown): boolean =>
  (value as GameObject | null)?.active === false && isSprite(value as object);

/** What `inWorld` and `centreOf` give, which the next call replaces. */
const found = { x: 0.5, y: 0.5 };

export function inWorld(sprite: GameObject): Point {
  if (!sprite.parentContainer) return sprite;
  const { tx, ty } = sprite.getWorldTransformMatrix();
  found.x = tx;
  found.y = ty;
  return found;
}

/** During `update` a body is a step ahead of its sprite. But if the game has moved the sprite, the body is behind. */
export function centreOf(body: ArcadeBody): Point {
  const { center, position, prevFrame, transform, gameObject } = body;
  if (!gameObject || !transform || !prevFrame) return center;
  const { x, y } = inWorld(gameObject);
  if (x === transform.x && y === transform.y) return center;
  // Phaser keeps prevFrame up to date only for a body that moves.
  const before = body.moves ? prevFrame : position;
  const restX = x - transform.x - (position.x - before.x);
  const restY = y - transform.y - (position.y - before.y);
  if (Math.abs(restX) + Math.abs(restY) < 1e-6) return center;
  found.x = center.x + restX;
  found.y = center.y + restY;
  return found;
}
