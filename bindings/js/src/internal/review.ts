// Finds input that would give an answer that nobody meant. It takes the plain meaning, or else warns.
import type { Ally, Gun, Launcher, Target } from "../generated-types.js";
import type { Sprite, VectorForm } from "../types.js";
import { warnOnce } from "./messages.js";
import { asAlly, asTarget, isArcadeBody, isSprite } from "./phaser.js";
import { noticeSlips, TARGET_KEYS } from "./slips.js";
import * as vectors from "./vectors.js";
import { floats, push } from "./wasm.js";

function ignored(setting: string, needed: string): void {
  warnOnce(`${setting} is ignored without ${needed}`);
}

export function gun(it: Gun): Gun {
  const { engine } = it;
  if (engine === undefined || engine === "none") {
    if (it.dt) ignored("gun.dt", "an engine");
    if (it.substeps) ignored("gun.substeps", "an engine");
    if (it.maxSpeed) ignored("gun.maxSpeed", "an engine");
    if (it.withoutRounding) ignored("gun.withoutRounding", "an engine");
  }
  if (engine !== "custom" && (it.firstPhase || it.secondPhase || it.thirdPhase)) {
    ignored("each of gun.firstPhase, secondPhase and thirdPhase", 'engine: "custom"');
  }
  if (it.finalSpeed && it.speedChange === undefined) ignored("gun.finalSpeed", "speedChange");
  if (it.lobAmount && it.lob === undefined) ignored("gun.lobAmount", "lob");
  if (it.shooterVelocity && it.inherit === undefined && !it.delay) ignored("gun.shooterVelocity", "inherit");
  if (it.wind && it.linearDrag === undefined && it.quadraticDrag === undefined) {
    ignored("gun.wind", "linearDrag or quadraticDrag");
  }
  return it;
}

export function launcher(it: Launcher): Launcher {
  if (it.turnRate === undefined) warnOnce("launcher.turnRate is missing, so the missile cannot turn");
  if ((it.weavePeriod || it.weaveSeed) && it.weaveAmplitude === undefined) {
    ignored("each of launcher.weavePeriod and weaveSeed", "weaveAmplitude");
  }
  if (it.maxSpeed && it.acceleration === undefined) ignored("launcher.maxSpeed", "acceleration");
  const amount = it.guidance === "lead" ? 1 : it.guidance === "proportional" ? 4 : undefined;
  if (amount === undefined && it.guidanceAmount) {
    ignored("launcher.guidanceAmount", 'guidance: "lead" or "proportional"');
  }
  return amount && it.guidanceAmount === undefined ? { ...it, guidanceAmount: amount } : it;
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
  if (it.path !== undefined && it.pathSpeed === undefined) return withPathSpeed(it);
  if (it.pathSpeed && it.path === undefined) ignored("target.pathSpeed", "a path");
  return it;
}

export function ally(it: Ally): Ally {
  if (isSprite(it) || isArcadeBody(it)) return asAlly(it);
  noticeSlips(it, "ally");
  return it;
}

function withPathSpeed(it: Target): Target {
  if (it.velocity === undefined) {
    if (it.path?.length) warnOnce("target.path needs a pathSpeed, so the target is taken as standing still");
    return it;
  }
  const at = vectors.write(it.velocity, push(3), "target.velocity");
  const [x, y, z] = floats.subarray(at, at + 3);
  const known = Object.fromEntries(TARGET_KEYS.map((key) => [key, it[key]]));
  return { ...known, position: it.position, pathSpeed: Math.sqrt(x * x + y * y + z * z) };
}

export function formOfTarget(it: Target | Sprite): VectorForm {
  const { position } = (it ?? {}) as Target;
  return vectors.formOf(typeof position === "object" ? position : (it as Sprite));
}
