// Finds input that would give an answer that nobody meant. It takes the plain meaning, or else warns.
import type { Ally, Launcher, Target } from "../generated-types.js";
import type { Sprite, VectorForm } from "../types.js";
import { warnOnce } from "./messages.js";
import { asAlly, asTarget, isArcadeBody, isSprite } from "./phaser.js";
import { noticeSlips } from "./slips.js";
import * as vectors from "./vectors.js";

export function launcher(it: Launcher): Launcher {
  if (it.turnRate === undefined) warnOnce("launcher.turnRate is missing, so the missile cannot turn");
  // A setting that has been tuned down to zero may keep those that go with it.
  if (it.acceleration === 0 && it.maxSpeed) return launcher({ ...it, maxSpeed: 0 });
  if (it.weaveAmplitude === 0 && (it.weavePeriod || it.weaveSeed))
    return { ...it, weavePeriod: 0, weaveSeed: 0 };
  return it;
}

export function target(given: Target | Sprite): Target {
  const it = given as Target;
  if (it.constructor !== Object && (isSprite(given) || isArcadeBody(given))) return asTarget(given);
  if (it.position === undefined) {
    if (isSprite(given)) return asTarget(given);
    throw new TypeError(
      "target.position must be given: a target is {position, velocity}, or a Phaser sprite",
    );
  }
  noticeSlips(it, "target");
  if (it.path?.length && it.pathSpeed === undefined && it.velocity === undefined) {
    warnOnce("target.path needs a pathSpeed, so the target is taken as standing still");
  }
  return it;
}

export function ally(it: Ally): Ally {
  if (isSprite(it) || isArcadeBody(it)) return asAlly(it);
  noticeSlips(it, "ally");
  return it;
}

export function formOfTarget(it: Target | Sprite): VectorForm {
  const { position } = (it ?? {}) as Target;
  return vectors.formOf(typeof position === "object" ? position : (it as Sprite));
}
