// The game's functions that wasm calls: a ray cast, and an acceleration.
import type { Pull, RayCast, Vector, VectorForm } from "../types.js";
import { readRay } from "./generated-structs.js";
import { thrown, warnOnce } from "./messages.js";
import * as vectors from "./vectors.js";
import { floats, hooks, push, wasm } from "./wasm.js";

type Listener = { cast?: RayCast | null; pull?: Pull | null; form: VectorForm };

const NO_WALL = -1;
let listener: Listener = { form: "{x,y}" };

/** Sends wasm's calls to these, until `restore` is given what this returns. */
export function listen(cast: Listener["cast"], pull: Listener["pull"], form: VectorForm): Listener {
  const outer = listener;
  if (cast || pull) listener = { cast, pull, form };
  return outer;
}

export function restore(outer: Listener): void {
  listener = outer;
}

function isGiven(callback: unknown, name: string): boolean {
  if (callback && typeof callback !== "function") throw new TypeError(`${name} must be a function`);
  return Boolean(callback);
}

/** The function pointers for wasm, or null. */
export const rayCast = (cast: unknown, name: string): number =>
  isGiven(cast, name) ? wasm.trueshot_js_ray_cast() : 0;
export const pull = (field: unknown, name: string): number =>
  isGiven(field, name) ? wasm.trueshot_js_pull() : 0;

hooks.cast = (ray) => {
  const { cast, form } = listener;
  try {
    return thrown.length > 0 ? NO_WALL : distance(cast?.(readRay(ray, form)), ray);
  } catch (error) {
    thrown.push(error);
    return NO_WALL;
  }
};

hooks.pull = (position, velocity, age, out) => {
  const { pull, form } = listener;
  try {
    if (thrown.length > 0 || !pull) return;
    const acceleration = pull(vectors.read(position, form), vectors.read(velocity, form), age);
    vectors.write(acceleration, out, "what line.acceleration returns");
  } catch (error) {
    thrown.push(error);
  }
};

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
  const what =
    typeof answer === "object" ? "an object with no distance, which counts as no wall" : `a ${typeof answer}`;
  warnOnce(`a ray cast returned ${what}. Return the distance to the wall, or null`);
  return typeof answer === "object" ? NO_WALL : Number(answer);
}

/** How far along a ray a point is. */
function along(point: Vector, ray: number): number {
  const at = vectors.write(point, push(3), "what a ray cast returns");
  let sum = 0;
  for (let i = 0; i < 3; i++) sum += (floats[at + i] - floats[ray + i]) * floats[ray + 3 + i];
  return Math.max(sum, 0);
}
