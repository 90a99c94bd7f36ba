// The game's functions that wasm calls. An exception must not cross wasm, so each waits in `thrown`.
import type { Pull, Ray, RayCast, Vector, VectorForm } from "../types.js";
import { hold, release } from "./blocks.js";
import * as wasm from "./exports.js";
import { IN_RAY } from "./generated-layout.js";
import { hooks } from "./hooks.js";
import { floats } from "./memory.js";
import { thrown } from "./messages.js";
import { parse, point } from "./points.js";
import type { Loose } from "./things.js";
import * as vectors from "./vectors.js";

/** A Grid, which a game that has none need not download. */
export interface Tiles {
  readonly isGrid: true;
  /** Puts its size in scratch memory, and gives the address. */
  lend(): number;
  pointer: number;
  isWall(x: number, y: number, z: number): unknown;
}

/** What the call in progress was given. */
export class Listener {
  cast: RayCast | Tiles | null | undefined = null;
  pull: Pull | null | undefined = null;
  form: VectorForm = "{x,y}";
  user = 0;
  /** Where the velocity of a wall goes, if the call asks for that. */
  velocityAt = 0;
  /** Whatever a filter or a score needs. */
  judge: Judge | null = null;
}

export interface Judge {
  allows?(id: number): unknown;
  scores(id: number, wait: number, shot: number): unknown;
}

const NO_WALL = -1;
const listeners = [new Listener()];
let depth = 0;
export let listener = listeners[0];
/** What goes with the ray cast. */
export let user = 0;

/** Sends wasm's calls to these. If it returns true, `restore` must follow. */
export function listen(cast: unknown, pull: unknown, form: VectorForm, judge?: Judge | null): boolean {
  if (!cast && !pull && !judge) return false;
  user = isTiles(cast) ? cast.lend() : 0;
  hold();
  listeners[++depth] ??= new Listener();
  listener = listeners[depth];
  listener.cast = cast as RayCast;
  listener.pull = pull as Pull;
  listener.form = form;
  listener.user = user;
  listener.velocityAt = 0;
  listener.judge = judge ?? null;
  return true;
}

export function restore(): void {
  listener.cast = listener.pull = listener.judge = null;
  listener = listeners[--depth];
  user = listener.user;
  release();
}

export function askForVelocity(at: number): number {
  listener.velocityAt = at;
  return at;
}

export const isTiles = (given: unknown): given is Tiles => (given as Tiles)?.isWall !== undefined;

/** The function pointers for wasm, or null. */
export function rayCast(cast: unknown, name: string): number {
  if (!cast) return 0;
  if (isTiles(cast)) return cast.pointer;
  if (typeof cast !== "function") throw new TypeError(`${name} must be a function or a Grid`);
  return wasm.trueshot_js_ray_cast();
}

export function pull(field: unknown, name: string): number {
  if (field && typeof field !== "function") throw new TypeError(`${name} must be a function`);
  return field ? wasm.trueshot_js_pull() : 0;
}

hooks.cast = (address) => {
  const [ray, cast] = [address / 4, listener.cast as RayCast];
  try {
    if (thrown.length > 0) return NO_WALL;
    const answer = cast(readRay(ray, listener.form));
    const found = distance(answer, ray);
    if (found >= 0 && listener.velocityAt) {
      const nearest = Array.isArray(answer) ? answer.find((hit) => distance(hit, ray) === found) : answer;
      if (nearest.velocity) vectors.write(nearest.velocity, listener.velocityAt, "a wall's velocity");
      else floats[listener.velocityAt] = Number.NaN;
    }
    return found;
  } catch (error) {
    thrown.push(error);
  }
  return NO_WALL;
};

hooks.pull = (position, velocity, age, out) => {
  const { pull, form } = listener;
  try {
    if (thrown.length > 0 || !pull) return;
    const acceleration = pull(vectors.read(position / 4, form), vectors.read(velocity / 4, form), age);
    vectors.write(acceleration, out / 4, "what line.acceleration returns");
  } catch (error) {
    thrown.push(error);
  }
};

const readRay = (at: number, form: VectorForm): Ray<Loose> => ({
  origin: vectors.read(at + IN_RAY.origin, form),
  direction: vectors.read(at + IN_RAY.direction, form),
  length: floats[at + IN_RAY.length],
});

/** What a ray cast's answer plainly means. */
function distance(answer: unknown, ray: number): number {
  if (typeof answer === "number") return answer;
  if (answer === null || answer === undefined || answer === false) return NO_WALL;
  if (Array.isArray(answer)) {
    const ahead = answer.map((hit) => distance(hit, ray)).filter((length) => length >= 0);
    return ahead.length > 0 ? ahead.reduce((a, b) => Math.min(a, b)) : NO_WALL;
  }
  const hit = answer as Record<string, unknown>;
  if (hit.hit === false || hit.hasHit === false) return NO_WALL;
  const length = hit.distance ?? hit.timeOfImpact ?? hit.toi ?? hit.hitDistance;
  if (typeof length === "number") return length;
  // A tile or a sprite has an x too, but that is not where the ray meets it.
  if (typeof hit.x === "number" && hit.width === undefined) return along(answer as Vector, ray);
  const what = typeof answer === "object" ? "an object with no distance" : `a ${typeof answer}`;
  throw new TypeError(
    `a ray cast returned ${what}. Return the distance to the wall, or null. For tiles, use a Grid`,
  );
}

/** How far along a ray a point is. */
function along(hit: Vector, ray: number): number {
  parse(hit, "what a ray cast returns");
  let sum = 0;
  for (let i = 0; i < 3; i++)
    sum += (Math.fround(point[i]) - floats[ray + IN_RAY.origin + i]) * floats[ray + IN_RAY.direction + i];
  return Math.max(sum, 0);
}
