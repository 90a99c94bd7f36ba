// Engines' own objects: where each is, and the velocity that it claims.
import type { Vector } from "../types.js";
import { centreOf, isArcadeBody, isSprite } from "./phaser.js";

// biome-ignore lint/suspicious/noExplicitAny: they are known only by their fields.
export type Loose = any;

export interface Kind {
  is(thing: Loose): unknown;
  position(thing: Loose): Vector;
  velocity(thing: Loose): Vector | undefined;
  /** A physics engine moves it, so a velocity other than zero is true. */
  isBody?: boolean;
}

/** Matter counts a velocity in pixels per 1/60 s. */
const MATTER_TICKS = 60;
const perSecond = { x: 0.5, y: 0.5 };

const ownPosition = (it: Loose): Vector => it.position;
const ownVelocity = (it: Loose): Vector | undefined =>
  typeof it.velocity === "object" ? (it.velocity ?? undefined) : undefined;

export const MATTER: Kind = {
  is: (it) => it.positionPrev && it.vertices,
  position: ownPosition,
  velocity({ velocity }) {
    perSecond.x = velocity.x * MATTER_TICKS;
    perSecond.y = velocity.y * MATTER_TICKS;
    return perSecond;
  },
  isBody: true,
};

export const ARCADE: Kind = {
  is: isArcadeBody,
  position: centreOf,
  velocity: (body) => (body.enable && body.moves ? body.velocity : undefined),
};

const kindOfBody = (body: Loose): Kind => (isArcadeBody(body) ? ARCADE : MATTER);

export const SPRITE: Kind = {
  is: isSprite,
  position: (it) => (it.body ? kindOfBody(it.body).position(it.body) : it),
  velocity: (it) => (it.body ? kindOfBody(it.body).velocity(it.body) : undefined),
};

export const OBJECT_3D: Kind = { is: (it) => it.isObject3D, position: (it) => it, velocity: ownVelocity };

/** An object of the game's own, in a scene. */
export const OWN: Kind = { is: () => true, position: (it) => it.position ?? it, velocity: ownVelocity };

const KINDS: Kind[] = [
  SPRITE,
  ARCADE,
  MATTER,
  OBJECT_3D,
  // Pixi, and then Babylon.js.
  { is: (it) => it.worldTransform && it.position, position: ownPosition, velocity: ownVelocity },
  { is: (it) => it.getAbsolutePosition, position: (it) => it.getAbsolutePosition(), velocity: ownVelocity },
  // cannon-es, Rapier and planck.
  { is: (it) => it.invInertia && it.velocity, position: ownPosition, velocity: ownVelocity, isBody: true },
  {
    is: (it) => it.translation && it.linvel,
    position: (it) => it.translation(),
    velocity: (it) => it.linvel(),
    isBody: true,
  },
  {
    is: (it) => it.getWorldCenter && it.getLinearVelocity,
    position: (it) => it.getWorldCenter(),
    velocity: (it) => it.getLinearVelocity(),
    isBody: true,
  },
];

const byClass = new WeakMap<object, Kind | null>();

/** Null for an object of the game's own. */
export function kindOf(thing: Loose): Kind | null {
  const type = thing.constructor;
  if (type !== Object && typeof type === "function") return byClass.get(type) ?? kindOfClass(thing, type);
  if (thing.position === undefined) return isSprite(thing) ? SPRITE : null;
  return MATTER.is(thing) ? MATTER : null;
}

function kindOfClass(thing: Loose, type: object): Kind | null {
  if (!byClass.has(type)) byClass.set(type, search(thing));
  return byClass.get(type) ?? null;
}

const search = (thing: Loose): Kind | null => KINDS.find((kind) => kind.is(thing)) ?? null;

export const positionOf = (thing: Loose): Vector => (kindOf(thing) ?? OWN).position(thing);

/** An array, or the members of a Group, a Set or what a function gives. */
export function listOf<Thing>(given: Loose, name: string): readonly Thing[] {
  if (Array.isArray(given)) return given;
  if (typeof given === "function") return listOf(given(), name);
  // A Phaser Group that has been destroyed has no children.
  if (given?.getChildren) return given.children ? given.getChildren() : [];
  if (given?.isObject3D) return given.children;
  if (given instanceof Set || given instanceof Map) return [...given.values()];
  throw new TypeError(`${name} must be an array, a Set or a Group`);
}
