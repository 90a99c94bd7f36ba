// Phaser's objects, which look like things that they are not.
import type { Ally, Target } from "../generated-types.js";
import type { Point } from "../types.js";

interface ArcadeBody {
  center: Point;
  position: Point;
  halfWidth: number;
  halfHeight: number;
  radius: number;
  enable: boolean;
  /** A static body has none of the rest. */
  moves?: boolean;
  velocity?: Point;
  prevFrame?: Point;
  /** Where its sprite was when this frame's steps began. */
  transform?: Point;
  gameObject?: GameObject;
}

interface MatterBody {
  position: Point;
  velocity: Point;
  circleRadius?: number;
  bounds: { min: Point; max: Point };
}

interface GameObject extends Point {
  active?: boolean;
  body?: ArcadeBody | MatterBody | null;
  parentContainer?: unknown;
  getWorldTransformMatrix(): { tx: number; ty: number };
}

/** Matter counts a velocity in pixels per 1/60 s. */
const MATTER_TICKS = 60;

/** A game object has a z and a w, which mean nothing on screen. */
export const isSprite = (value: object): value is GameObject => "scene" in value && "w" in value;

/** Its `x`, `y` and `position` are a corner's. */
export const isArcadeBody = (value: object): value is ArcadeBody =>
  "checkCollision" in value && "center" in value;

/** Destroyed, or put back in its pool. */
export const isGone = (value: unknown): boolean =>
  typeof value === "object" && value !== null && isSprite(value) && value.active === false;

export function inWorld(sprite: GameObject): Point {
  if (!sprite.parentContainer) return sprite;
  const { tx, ty } = sprite.getWorldTransformMatrix();
  return { x: tx, y: ty };
}

/** During `update` a body is a step ahead of its sprite. But if the game has moved the sprite, the body is behind. */
export function centreOf(body: ArcadeBody): Point {
  const { center, position, prevFrame, transform, gameObject } = body;
  if (!gameObject || !transform || !prevFrame) return center;
  const { x, y } = inWorld(gameObject);
  const [movedX, movedY] = [x - transform.x, y - transform.y];
  const [restX, restY] = [movedX - (position.x - prevFrame.x), movedY - (position.y - prevFrame.y)];
  const isInStep = (movedX === 0 && movedY === 0) || Math.abs(restX) + Math.abs(restY) < 1e-6;
  return isInStep ? center : { x: center.x + restX, y: center.y + restY };
}

/** Its acceleration is left out, since a top speed or a floor soon ends that. */
export function asTarget(it: GameObject | ArcadeBody): Target {
  const body = isArcadeBody(it) ? it : it.body;
  if (!body) return { position: it as GameObject };
  if (isArcadeBody(body))
    return { position: centreOf(body), velocity: body.enable && body.moves ? body.velocity : undefined };
  return {
    position: body.position,
    velocity: { x: body.velocity.x * MATTER_TICKS, y: body.velocity.y * MATTER_TICKS },
  };
}

/** The circle that holds its body. */
export function asAlly(it: GameObject | ArcadeBody): Ally {
  const body = isArcadeBody(it) ? it : it.body;
  if (!body) throw new TypeError("a sprite with no body has no size, so give the ally as {position, radius}");
  const [width, height] = isArcadeBody(body)
    ? [2 * body.halfWidth, 2 * body.halfHeight]
    : [body.bounds.max.x - body.bounds.min.x, body.bounds.max.y - body.bounds.min.y];
  const radius = isArcadeBody(body) ? body.radius : body.circleRadius;
  return { ...asTarget(it), radius: radius || Math.sqrt(width * width + height * height) / 2 };
}
