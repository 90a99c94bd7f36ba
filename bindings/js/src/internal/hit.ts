// The commonest call is so quick that to copy a whole target would be a third of its cost.
import type { Shot } from "../generated-types.js";
import { type AnyGun, putGun } from "../prepared.js";
import * as wasm from "./exports.js";
import { SHOT_WORDS } from "./generated-layout.js";
import { readShot } from "./generated-structs.js";
import { floats, reserve } from "./memory.js";
import { isPlainAndSteady } from "./slips.js";
import type { Loose } from "./things.js";

const GIVEN = reserve(6);
const SHOT = reserve(SHOT_WORDS);

const isFlatPoint = (it: Loose): boolean =>
  typeof it === "object" &&
  it !== null &&
  !Array.isArray(it) &&
  typeof it.x === "number" &&
  typeof it.y === "number" &&
  it.z === undefined &&
  !it.checkCollision;

/** The shot that hits a steady target in 2D. For all else it gives null, and the usual call takes over. */
export function flatHit(gun: AnyGun, muzzle: Loose, target: Loose, out?: object | null): Shot<Loose> | null {
  if (!isPlainAndSteady(target)) return null;
  const { position, velocity } = target;
  if (!isFlatPoint(muzzle) || !isFlatPoint(position) || !isFlatPoint(velocity)) return null;
  const gunAt = putGun(gun, false);
  const view = floats;
  view[GIVEN] = muzzle.x;
  view[GIVEN + 1] = muzzle.y;
  view[GIVEN + 2] = position.x;
  view[GIVEN + 3] = position.y;
  view[GIVEN + 4] = velocity.x;
  view[GIVEN + 5] = velocity.y;
  return wasm.trueshot_js_hit(4 * gunAt, 4 * GIVEN, 4 * SHOT) ? readShot(SHOT, "{x,y}", out) : null;
}
