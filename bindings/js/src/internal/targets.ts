import type { VectorForm } from "../types.js";
import { object } from "./checks.js";
import { IN_TARGET, MARK, TARGET_WORDS } from "./generated-layout.js";
import { writeWholeTarget } from "./generated-structs.js";
import { writeWatched } from "./lookout.js";
import { pairs, words } from "./memory.js";
import { formOf } from "./points.js";
import { isPlainAndSteady, refuseSlips } from "./slips.js";
import { kindOf, type Loose, positionOf } from "./things.js";
import * as vectors from "./vectors.js";

const { mark: MARK_AT, position: POSITION, velocity: VELOCITY } = IN_TARGET;

/** An engine's object is watched. The game's own, or one that gives its way ahead, is taken at its word. */
export function writeTarget(given: Loose, at: number): number {
  if (!isPlainAndSteady(given)) return writeOther(given, at);
  // A target is always at an even place. These stores take a quarter of the time of a loop, or of a call.
  const view = pairs;
  const first = at >> 1;
  view[first] =
    view[first + 1] =
    view[first + 2] =
    view[first + 3] =
    view[first + 4] =
    view[first + 5] =
    view[first + 6] =
      0;
  view[first + 7] =
    view[first + 8] =
    view[first + 9] =
    view[first + 10] =
    view[first + 11] =
    view[first + 12] =
      0;
  words[at + MARK_AT] = MARK;
  vectors.write(given.position, at + POSITION, "target.position");
  if (given.velocity !== undefined) vectors.write(given.velocity, at + VELOCITY, "target.velocity");
  return at;
}

TARGET_WORDS satisfies 26;

function writeOther(given: Loose, at: number): number {
  object(given, "target");
  const kind = kindOf(given);
  if (kind && given.pathSpeed === undefined) return writeWatched(given, kind, at);
  if (given.position === undefined || given.path !== undefined) review(given);
  if (!kind) refuseSlips(given, "target");
  return writeWholeTarget(given, at);
}

function review({ position, path, pathSpeed, velocity }: Loose): void {
  if (position === undefined) {
    throw new TypeError(
      "target.position must be given: a target is {position, velocity}, or a sprite, a mesh or a body",
    );
  }
  if (path?.length && pathSpeed === undefined && velocity === undefined) {
    throw new TypeError("target.path needs a pathSpeed, or a velocity to take it from");
  }
}

export function formOfTarget(given: Loose): VectorForm {
  return typeof given === "object" && given !== null ? formOf(positionOf(given)) : "{x,y}";
}
