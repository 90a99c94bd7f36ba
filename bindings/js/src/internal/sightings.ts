import type * as Abi from "../generated-types.js";
import type { Learner } from "../learner.js";
import type { Vector } from "../types.js";
import { object } from "./checks.js";
import * as wasm from "./exports.js";
import * as layout from "./generated-layout.js";
import * as nested from "./generated-nested.js";
import { floats } from "./memory.js";
import { writeShape } from "./shapes.js";
import { kindOf, type Loose, OWN } from "./things.js";
import * as vectors from "./vectors.js";

/** What a game knows of a thing besides what its own fields say. Each of these takes the place of what was read. */
export interface Sighting extends Abi.Sighting {
  /** A player's learner, which is shown the position too. */
  learner?: Learner<Vector> | undefined;
  /** How the middle of its shape moves, if the game knows its future. */
  motion?: Abi.Target | undefined;
}

const { position: POSITION, velocity: VELOCITY, health: HEALTH } = layout.IN_SIGHTING;

/** Writes what the game says of a thing, and reads the rest from the thing itself. */
export function writeSighting(thing: Loose, more: Sighting | null | undefined, at: number): number {
  object(thing, "target");
  const kind = kindOf(thing) ?? OWN;
  if (more) nested.writeSighting(more, at);
  else wasm.trueshot_default_sighting(4 * at);
  if (more?.health === undefined && typeof thing.health === "number") floats[at + HEALTH] = thing.health;
  const isPlaced = more?.position !== undefined || more?.motion !== undefined;
  if (!isPlaced) vectors.write(kind.position(thing), at + POSITION, "target.position");
  if (more?.velocity === undefined && more?.motion === undefined) {
    const velocity = kind.velocity(thing);
    if (velocity) vectors.write(velocity, at + VELOCITY, "target.velocity");
  }
  const isShaped = more && (more.radius ?? more.halfSize ?? more.halfLength ?? more.offset) !== undefined;
  if (!isShaped && (!isPlaced || kind === OWN)) writeShape(thing, kind, at);
  return at;
}
