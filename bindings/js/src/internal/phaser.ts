// Phaser's objects, which look like things that they are not.
import type { Target } from "../generated-types.js";

type Point = { x: number; y: number };
type Body = { center?: Point; position: Point; velocity?: Point; acceleration?: Point; frictionAir?: number };

/** A game object has a z and a w, which mean nothing on screen. */
export const isSprite = (value: object): boolean => "scene" in value && "w" in value;

/** Its `position` is a corner. */
export const isArcadeBody = (value: object): value is Body => "checkCollision" in value && "center" in value;

/** Matter counts a velocity in pixels per 1/60 s. */
const MATTER_TICKS = 60;

export function bodyAsTarget(body: Body): Target {
  const { center, position, velocity, acceleration } = body;
  if (center) return { position: center, velocity, acceleration };
  return { position, velocity: velocity && { x: velocity.x * MATTER_TICKS, y: velocity.y * MATTER_TICKS } };
}

/** During `update`, an Arcade sprite is a step behind its body. */
export const spriteAsTarget = (sprite: Point & { body?: Body | null }): Target =>
  sprite.body ? bodyAsTarget(sprite.body) : { position: sprite };
