// Written by `cargo run -p trueshot-generate`. Do not edit.

import type { VectorForm } from "../types.js";
import * as callbacks from "./callbacks.js";
import * as wasm from "./exports.js";
import * as layout from "./generated-layout.js";
import { floats, push, words } from "./memory.js";
import * as review from "./review.js";
import * as values from "./values.js";
import * as vectors from "./vectors.js";

export const CROSSHAIR = { name: "crosshair", words: 64, save: wasm.trueshot_crosshair_save, load: wasm.trueshot_crosshair_load };
export const HELM = { name: "helm", words: 40, save: wasm.trueshot_helm_save, load: wasm.trueshot_helm_load };
export const LEARNER = { name: "learner", words: 31200, save: wasm.trueshot_learner_save, load: wasm.trueshot_learner_load };
export const MARKSMAN = { name: "marksman", words: 16, save: wasm.trueshot_marksman_save, load: wasm.trueshot_marksman_load };
export const MISSILE = { name: "missile", words: 1024, save: wasm.trueshot_missile_save, load: wasm.trueshot_missile_load };
export const TRACKER = { name: "tracker", words: 128, save: wasm.trueshot_tracker_save, load: wasm.trueshot_tracker_load };
export const GUNNER = { name: "gunner", words: 160, save: wasm.trueshot_gunner_save, load: wasm.trueshot_gunner_load };
export const SENTRY = { name: "sentry", words: 768, save: wasm.trueshot_sentry_save, load: wasm.trueshot_sentry_load };
export const WATCHER = { name: "watcher", words: 512, save: wasm.trueshot_watcher_save, load: wasm.trueshot_watcher_load };
export const TURRET = { name: "turret", words: 224, save: wasm.trueshot_turret_save, load: wasm.trueshot_turret_load };
export const VEHICLE = { name: "vehicle", words: 448, save: wasm.trueshot_vehicle_save, load: wasm.trueshot_vehicle_load };

export function writeProjectile(given: any, at: number): number {
  values.object(given, "projectile");
  words.fill(0, at, at + 10);
  let value: any;
  value = given.position;
  vectors.write(value, at + 0, "projectile.position");
  value = given.velocity;
  if (value !== undefined) { vectors.write(value, at + 3, "projectile.velocity"); }
  value = given.direction;
  if (value !== undefined) { vectors.write(value, at + 6, "projectile.direction"); }
  value = given.age;
  if (value !== undefined) { values.writeNumber(value, at + 9, "projectile.age"); }
  return at;
}

export function readProjectile(at: number, form: VectorForm, out?: any): any {
  if (!out) {
    return {
      position: vectors.read(at + 0, form, undefined),
      velocity: vectors.read(at + 3, form, undefined),
      direction: vectors.read(at + 6, form, undefined),
      age: floats[at + 9],
    };
  }
  out.position = vectors.read(at + 0, form, out.position);
  out.velocity = vectors.read(at + 3, form, out.velocity);
  out.direction = vectors.read(at + 6, form, out.direction);
  out.age = floats[at + 9];
  return out;
}

export function readRelease(at: number, form: VectorForm, out?: any): any {
  if (!out) {
    return {
      wait: floats[at + 0],
      miss: vectors.read(at + 1, form, undefined),
    };
  }
  out.wait = floats[at + 0];
  out.miss = vectors.read(at + 1, form, out.miss);
  return out;
}

const ASSIST_SETTINGS_KEYS = ["cone", "maxRate", "slowdown", "follow", "magnet", "falloffNear", "falloffFar"];

export function writeAssistSettings(given: any, at: number): number {
  values.object(given, "assist");
  wasm.trueshot_default_assist_settings(4 * at);
  const settings = values.plain(given, ASSIST_SETTINGS_KEYS);
  for (const key in settings) {
    const value: any = settings[key];
    if (value === undefined) continue;
    switch (key) {
      case "cone": values.writeNumber(value, at + 1, "assist.cone"); break;
      case "maxRate": values.writeNumber(value, at + 2, "assist.maxRate"); break;
      case "slowdown": values.writeNumber(value, at + 3, "assist.slowdown"); break;
      case "follow": values.writeNumber(value, at + 4, "assist.follow"); break;
      case "magnet": values.writeNumber(value, at + 5, "assist.magnet"); break;
      case "falloffNear": values.writeNumber(value, at + 6, "assist.falloffNear"); break;
      case "falloffFar": values.writeNumber(value, at + 7, "assist.falloffFar"); break;
      default: values.refuseKey(settings, key, "assist");
    }
  }
  return at;
}

export function writeEnemy(given: any, at: number): number {
  values.object(given, "enemy");
  words.fill(0, at, at + 4);
  let value: any;
  value = given.id;
  values.setWord(at + 0, values.whole(value, "enemy.id"));
  value = given.offset;
  vectors.write(value, at + 1, "enemy.offset");
  return at;
}

export function readEnemy(at: number, form: VectorForm, out?: any): any {
  if (!out) {
    return {
      id: words[at + 0],
      offset: vectors.read(at + 1, form, undefined),
    };
  }
  out.id = words[at + 0];
  out.offset = vectors.read(at + 1, form, out.offset);
  return out;
}

const GUN_KEYS = ["speed", "gravity", "damping", "trajectory", "lifetime", "range", "delay", "barrel", "shooterVelocity", "inherit", "ignoredAxis", "speedChange", "finalSpeed", "engine", "dt", "substeps", "maxSpeed", "withoutRounding", "firstPhase", "secondPhase", "thirdPhase", "ring", "lob", "lobAmount", "fixedArc", "linearDrag", "quadraticDrag", "wind", "thrust", "thrustSeconds"];

export function writeGun(given: any, at: number): number {
  values.object(given, "gun");
  wasm.trueshot_default_gun(4 * at);
  words[at + 15] = 0;
  const settings = values.plain(given, GUN_KEYS);
  for (const key in settings) {
    const value: any = settings[key];
    if (value === undefined) continue;
    switch (key) {
      case "speed": values.writeNumber(value, at + 1, "gun.speed"); break;
      case "gravity": vectors.write(value, at + 2, "gun.gravity"); break;
      case "damping": values.writeNumber(value, at + 5, "gun.damping"); break;
      case "trajectory": values.setWord(at + 6, values.choice(value, layout.TRAJECTORY, "gun.trajectory")); break;
      case "lifetime": values.writeNumber(value, at + 7, "gun.lifetime"); break;
      case "range": values.writeNumber(value, at + 8, "gun.range"); break;
      case "delay": values.writeNumber(value, at + 9, "gun.delay"); break;
      case "barrel": values.writeNumber(value, at + 10, "gun.barrel"); break;
      case "shooterVelocity": vectors.write(value, at + 11, "gun.shooterVelocity"); break;
      case "inherit": values.writeNumber(value, at + 14, "gun.inherit"); break;
      case "ignoredAxis": values.setWord(at + 15, values.choice(value, layout.AXIS, "gun.ignoredAxis")); break;
      case "speedChange": values.writeNumber(value, at + 16, "gun.speedChange"); break;
      case "finalSpeed": values.writeNumber(value, at + 17, "gun.finalSpeed"); break;
      case "engine": values.setWord(at + 18, values.choice(value, layout.PHYSICS_ENGINE, "gun.engine")); break;
      case "dt": values.writeNumber(value, at + 19, "gun.dt"); break;
      case "substeps": values.setWord(at + 20, values.whole(value, "gun.substeps")); break;
      case "maxSpeed": values.writeNumber(value, at + 21, "gun.maxSpeed"); break;
      case "withoutRounding": values.setWord(at + 22, values.flag(value, "gun.withoutRounding")); break;
      case "firstPhase": values.setWord(at + 23, values.choice(value, layout.PHASE, "gun.firstPhase")); break;
      case "secondPhase": values.setWord(at + 24, values.choice(value, layout.PHASE, "gun.secondPhase")); break;
      case "thirdPhase": values.setWord(at + 25, values.choice(value, layout.PHASE, "gun.thirdPhase")); break;
      case "ring": values.writeNumber(value, at + 26, "gun.ring"); break;
      case "lob": values.setWord(at + 28, values.choice(value, layout.LOB, "gun.lob")); values.setWord(at + 27, 1); break;
      case "lobAmount": values.writeNumber(value, at + 29, "gun.lobAmount"); break;
      case "fixedArc": values.setWord(at + 30, values.flag(value, "gun.fixedArc")); break;
      case "linearDrag": values.writeNumber(value, at + 31, "gun.linearDrag"); break;
      case "quadraticDrag": values.writeNumber(value, at + 32, "gun.quadraticDrag"); break;
      case "wind": vectors.write(value, at + 33, "gun.wind"); break;
      case "thrust": values.writeNumber(value, at + 36, "gun.thrust"); break;
      case "thrustSeconds": values.writeNumber(value, at + 37, "gun.thrustSeconds"); break;
      default: values.refuseKey(settings, key, "gun");
    }
  }
  return at;
}

export function writeShot(given: any, at: number): number {
  values.object(given, "shot");
  words.fill(0, at, at + 14);
  let value: any;
  value = given.status;
  if (value !== undefined) { values.setWord(at + 0, values.choice(value, layout.STATUS, "shot.status")); }
  value = given.direction;
  if (value !== undefined) { vectors.write(value, at + 1, "shot.direction"); }
  value = given.origin;
  if (value !== undefined) { vectors.write(value, at + 4, "shot.origin"); }
  value = given.velocity;
  if (value !== undefined) { vectors.write(value, at + 7, "shot.velocity"); }
  value = given.time;
  if (value !== undefined) { values.writeNumber(value, at + 10, "shot.time"); }
  value = given.point;
  if (value !== undefined) { vectors.write(value, at + 11, "shot.point"); }
  return at;
}

export function readShot(at: number, form: VectorForm, out?: any): any {
  vectors.checkDepth(at + 1, form);
  if (!out && form === "{x,y}") {
    return {
      status: layout.STATUS[words[at + 0]],
      direction: { x: floats[at + 1], y: floats[at + 2] },
      origin: { x: floats[at + 4], y: floats[at + 5] },
      velocity: { x: floats[at + 7], y: floats[at + 8] },
      time: floats[at + 10],
      point: { x: floats[at + 11], y: floats[at + 12] },
    };
  }
  if (!out) {
    return {
      status: layout.STATUS[words[at + 0]],
      direction: vectors.read(at + 1, form, undefined),
      origin: vectors.read(at + 4, form, undefined),
      velocity: vectors.read(at + 7, form, undefined),
      time: floats[at + 10],
      point: vectors.read(at + 11, form, undefined),
    };
  }
  out.status = layout.STATUS[words[at + 0]];
  out.direction = vectors.read(at + 1, form, out.direction);
  out.origin = vectors.read(at + 4, form, out.origin);
  out.velocity = vectors.read(at + 7, form, out.velocity);
  out.time = floats[at + 10];
  out.point = vectors.read(at + 11, form, out.point);
  return out;
}

export function readMaxRange(at: number, form: VectorForm, out?: any): any {
  if (!out) {
    return {
      distance: floats[at + 0],
      elevation: floats[at + 1],
      time: floats[at + 2],
    };
  }
  out.distance = floats[at + 0];
  out.elevation = floats[at + 1];
  out.time = floats[at + 2];
  return out;
}

const HELM_SETTINGS_KEYS = ["acceleration", "maxRate", "ignoredAxis", "upright"];

export function writeHelmSettings(given: any, at: number): number {
  values.object(given, "helm");
  wasm.trueshot_default_helm_settings(4 * at);
  words[at + 3] = 0;
  const settings = values.plain(given, HELM_SETTINGS_KEYS);
  for (const key in settings) {
    const value: any = settings[key];
    if (value === undefined) continue;
    switch (key) {
      case "acceleration": values.writeNumber(value, at + 1, "helm.acceleration"); break;
      case "maxRate": values.writeNumber(value, at + 2, "helm.maxRate"); break;
      case "ignoredAxis": values.setWord(at + 3, values.choice(value, layout.AXIS, "helm.ignoredAxis")); break;
      case "upright": vectors.write(value, at + 4, "helm.upright"); break;
      default: values.refuseKey(settings, key, "helm");
    }
  }
  return at;
}

const BODY_MOTION_KEYS = ["position", "direction", "velocity", "angularVelocity", "up"];

export function writeBodyMotion(given: any, at: number): number {
  values.object(given, "bodyMotion");
  wasm.trueshot_default_body_motion(4 * at);
  const settings = values.plain(given, BODY_MOTION_KEYS);
  for (const key in settings) {
    const value: any = settings[key];
    if (value === undefined) continue;
    switch (key) {
      case "position": vectors.write(value, at + 1, "bodyMotion.position"); break;
      case "direction": vectors.write(value, at + 4, "bodyMotion.direction"); break;
      case "velocity": vectors.write(value, at + 7, "bodyMotion.velocity"); break;
      case "angularVelocity": vectors.write(value, at + 11, "bodyMotion.angularVelocity"); values.setWord(at + 10, 1); break;
      case "up": vectors.write(value, at + 14, "bodyMotion.up"); break;
      default: values.refuseKey(settings, key, "bodyMotion");
    }
  }
  return at;
}

export function readGuess(at: number, form: VectorForm, out?: any): any {
  if (!out) {
    return {
      chance: floats[at + 0],
      targetPosition: vectors.read(at + 1, form, undefined),
      targetVelocity: vectors.read(at + 4, form, undefined),
    };
  }
  out.chance = floats[at + 0];
  out.targetPosition = vectors.read(at + 1, form, out.targetPosition);
  out.targetVelocity = vectors.read(at + 4, form, out.targetVelocity);
  return out;
}

export function readVolleyShot(at: number, form: VectorForm, out?: any): any {
  if (!out) {
    return {
      shot: readShot(at + 0, form, undefined),
      guess: readGuess(at + 14, form, undefined),
    };
  }
  out.shot = readShot(at + 0, form, out.shot);
  out.guess = readGuess(at + 14, form, out.guess);
  return out;
}

export function readForecast(at: number, form: VectorForm, out?: any): any {
  if (!out) {
    return {
      chance: floats[at + 0],
      position: vectors.read(at + 1, form, undefined),
    };
  }
  out.chance = floats[at + 0];
  out.position = vectors.read(at + 1, form, out.position);
  return out;
}

export function writeAlly(given: any, at: number): number {
  values.object(given, "ally");
  given = review.ally(given);
  wasm.trueshot_default_ally(4 * at);
  let value: any;
  value = given.radius;
  if (value !== undefined) { values.writeNumber(value, at + 1, "ally.radius"); }
  value = given.position;
  vectors.write(value, at + 2, "ally.position");
  value = given.velocity;
  if (value !== undefined) { vectors.write(value, at + 5, "ally.velocity"); }
  value = given.halfLength;
  if (value !== undefined) { vectors.write(value, at + 8, "ally.halfLength"); }
  value = given.acceleration;
  if (value !== undefined) { vectors.write(value, at + 11, "ally.acceleration"); }
  value = given.turnRate;
  if (value !== undefined) { values.writeNumber(value, at + 14, "ally.turnRate"); }
  value = given.turnAxis;
  if (value !== undefined) { vectors.write(value, at + 15, "ally.turnAxis"); }
  return at;
}

const LINE_OF_FIRE_KEYS = ["shotRadius", "blastRadius", "targetRadius", "overshoot", "shooter", "allies", "terrain", "acceleration"];

export function writeLineOfFire(given: any, at: number): number {
  values.object(given, "line");
  wasm.trueshot_default_line_of_fire(4 * at);
  const settings = values.plain(given, LINE_OF_FIRE_KEYS);
  for (const key in settings) {
    const value: any = settings[key];
    if (value === undefined) continue;
    switch (key) {
      case "shotRadius": values.writeNumber(value, at + 2, "line.shotRadius"); break;
      case "blastRadius": values.writeNumber(value, at + 3, "line.blastRadius"); break;
      case "targetRadius": values.writeNumber(value, at + 4, "line.targetRadius"); break;
      case "overshoot": values.writeNumber(value, at + 5, "line.overshoot"); break;
      case "shooter": values.setWord(at + 7, values.whole(value, "line.shooter")); values.setWord(at + 6, 1); break;
      case "allies": values.setWord(at + 8, 4 * values.list(value, 19, writeAlly, "line.allies")); values.setWord(at + 1, value.length); break;
      case "terrain": values.setWord(at + 9, callbacks.rayCast(value, "line.terrain")); values.setWord(at + 11, callbacks.user); break;
      case "acceleration": values.setWord(at + 10, callbacks.pull(value, "line.acceleration")); break;
      default: values.refuseKey(settings, key, "line");
    }
  }
  return at;
}

export function readObstacle(at: number, form: VectorForm, out?: any): any {
  if (!out) {
    return {
      index: words[at + 0],
      point: vectors.read(at + 1, form, undefined),
    };
  }
  out.index = words[at + 0];
  out.point = vectors.read(at + 1, form, out.point);
  return out;
}

const LAUNCHER_KEYS = ["speed", "turnRate", "hitRadius", "acceleration", "maxSpeed", "drifts", "lifetime", "guidance", "guidanceAmount", "steeringDelay", "lockCone", "lostTarget", "weaveAmplitude", "weavePeriod", "weaveSeed", "clearance", "maxCasts", "ignoredAxis"];

export function writeLauncher(given: any, at: number): number {
  values.object(given, "launcher");
  given = review.launcher(given);
  wasm.trueshot_default_launcher(4 * at);
  words[at + 18] = 0;
  const settings = values.plain(given, LAUNCHER_KEYS);
  for (const key in settings) {
    const value: any = settings[key];
    if (value === undefined) continue;
    switch (key) {
      case "speed": values.writeNumber(value, at + 1, "launcher.speed"); break;
      case "turnRate": values.writeNumber(value, at + 2, "launcher.turnRate"); break;
      case "hitRadius": values.writeNumber(value, at + 3, "launcher.hitRadius"); break;
      case "acceleration": values.writeNumber(value, at + 4, "launcher.acceleration"); break;
      case "maxSpeed": values.writeNumber(value, at + 5, "launcher.maxSpeed"); break;
      case "drifts": values.setWord(at + 6, values.flag(value, "launcher.drifts")); break;
      case "lifetime": values.writeNumber(value, at + 7, "launcher.lifetime"); break;
      case "guidance": values.setWord(at + 8, values.choice(value, layout.GUIDANCE, "launcher.guidance")); break;
      case "guidanceAmount": values.writeNumber(value, at + 9, "launcher.guidanceAmount"); break;
      case "steeringDelay": values.writeNumber(value, at + 10, "launcher.steeringDelay"); break;
      case "lockCone": values.writeNumber(value, at + 11, "launcher.lockCone"); break;
      case "lostTarget": values.setWord(at + 12, values.choice(value, layout.LOST_TARGET, "launcher.lostTarget")); break;
      case "weaveAmplitude": values.writeNumber(value, at + 13, "launcher.weaveAmplitude"); break;
      case "weavePeriod": values.writeNumber(value, at + 14, "launcher.weavePeriod"); break;
      case "weaveSeed": values.setWord(at + 15, values.whole(value, "launcher.weaveSeed")); break;
      case "clearance": values.writeNumber(value, at + 16, "launcher.clearance"); break;
      case "maxCasts": values.setWord(at + 17, values.whole(value, "launcher.maxCasts")); break;
      case "ignoredAxis": values.setWord(at + 18, values.choice(value, layout.AXIS, "launcher.ignoredAxis")); break;
      default: values.refuseKey(settings, key, "launcher");
    }
  }
  return at;
}

export function readMissilePose(at: number, form: VectorForm, out?: any): any {
  if (!out) {
    return {
      status: layout.MISSILE_STATUS[words[at + 0]],
      position: vectors.read(at + 1, form, undefined),
      direction: vectors.read(at + 4, form, undefined),
      velocity: vectors.read(at + 7, form, undefined),
      age: floats[at + 10],
      hasLock: words[at + 11] !== 0,
    };
  }
  out.status = layout.MISSILE_STATUS[words[at + 0]];
  out.position = vectors.read(at + 1, form, out.position);
  out.direction = vectors.read(at + 4, form, out.direction);
  out.velocity = vectors.read(at + 7, form, out.velocity);
  out.age = floats[at + 10];
  out.hasLock = words[at + 11] !== 0;
  return out;
}

export function readSteering(at: number, form: VectorForm, out?: any): any {
  if (!out) {
    return {
      direction: vectors.read(at + 0, form, undefined),
      velocity: vectors.read(at + 3, form, undefined),
      acceleration: vectors.read(at + 6, form, undefined),
    };
  }
  out.direction = vectors.read(at + 0, form, out.direction);
  out.velocity = vectors.read(at + 3, form, out.velocity);
  out.acceleration = vectors.read(at + 6, form, out.acceleration);
  return out;
}

const GUNNER_SETTINGS_KEYS = ["lead", "reaction", "spread", "ignoredAxis"];

export function writeGunnerSettings(given: any, at: number): number {
  values.object(given, "gunner");
  wasm.trueshot_default_gunner_settings(4 * at);
  words[at + 4] = 0;
  const settings = values.plain(given, GUNNER_SETTINGS_KEYS);
  for (const key in settings) {
    const value: any = settings[key];
    if (value === undefined) continue;
    switch (key) {
      case "lead": values.writeNumber(value, at + 1, "gunner.lead"); break;
      case "reaction": values.writeNumber(value, at + 2, "gunner.reaction"); break;
      case "spread": values.writeNumber(value, at + 3, "gunner.spread"); break;
      case "ignoredAxis": values.setWord(at + 4, values.choice(value, layout.AXIS, "gunner.ignoredAxis")); break;
      default: values.refuseKey(settings, key, "gunner");
    }
  }
  return at;
}

export function readWatcherReport(at: number, form: VectorForm, out?: any): any {
  if (!out) {
    return {
      isSure: words[at + 0] !== 0,
      incoming: floats[at + 1],
      progress: floats[at + 2],
      allyRadius: floats[at + 3],
      allyHalfLength: vectors.read(at + 4, form, undefined),
    };
  }
  out.isSure = words[at + 0] !== 0;
  out.incoming = floats[at + 1];
  out.progress = floats[at + 2];
  out.allyRadius = floats[at + 3];
  out.allyHalfLength = vectors.read(at + 4, form, out.allyHalfLength);
  return out;
}

export function writeWholeTarget(given: any, at: number): number {
  values.object(given, "target");
  wasm.trueshot_default_target(4 * at);
  let value: any;
  value = given.position;
  vectors.write(value, at + 1, "target.position");
  value = given.velocity;
  if (value !== undefined) { vectors.write(value, at + 4, "target.velocity"); }
  value = given.acceleration;
  if (value !== undefined) { vectors.write(value, at + 7, "target.acceleration"); }
  value = given.damping;
  if (value !== undefined) { values.writeNumber(value, at + 10, "target.damping"); }
  value = given.turnRate;
  if (value !== undefined) { values.writeNumber(value, at + 11, "target.turnRate"); }
  value = given.turnAxis;
  if (value !== undefined) { vectors.write(value, at + 12, "target.turnAxis"); }
  value = given.pathSpeed;
  if (value !== undefined) { values.writeNumber(value, at + 15, "target.pathSpeed"); }
  value = given.path;
  if (value !== undefined) { values.setWord(at + 17, 4 * vectors.list(value, "target.path")); values.setWord(at + 16, value.length); }
  value = given.floorPoint;
  if (value !== undefined) { vectors.write(value, at + 18, "target.floorPoint"); }
  value = given.floorNormal;
  if (value !== undefined) { vectors.write(value, at + 21, "target.floorNormal"); }
  return at;
}

export function readTarget(at: number, form: VectorForm, out?: any): any {
  if (!out) {
    return {
      position: vectors.read(at + 1, form, undefined),
      velocity: vectors.read(at + 4, form, undefined),
      acceleration: vectors.read(at + 7, form, undefined),
      damping: floats[at + 10],
      turnRate: floats[at + 11],
      turnAxis: vectors.read(at + 12, vectors.solid(form), undefined),
      pathSpeed: floats[at + 15],
      path: values.readList(words[at + 17] / 4, words[at + 16], 3, vectors.read, form),
      floorPoint: vectors.read(at + 18, form, undefined),
      floorNormal: vectors.read(at + 21, form, undefined),
    };
  }
  out.position = vectors.read(at + 1, form, out.position);
  out.velocity = vectors.read(at + 4, form, out.velocity);
  out.acceleration = vectors.read(at + 7, form, out.acceleration);
  out.damping = floats[at + 10];
  out.turnRate = floats[at + 11];
  out.turnAxis = vectors.read(at + 12, vectors.solid(form), out.turnAxis);
  out.pathSpeed = floats[at + 15];
  out.path = values.readList(words[at + 17] / 4, words[at + 16], 3, vectors.read, form);
  out.floorPoint = vectors.read(at + 18, form, out.floorPoint);
  out.floorNormal = vectors.read(at + 21, form, out.floorNormal);
  return out;
}

export function readContact(at: number, form: VectorForm, out?: any): any {
  if (!out) {
    return {
      fraction: floats[at + 0],
      point: vectors.read(at + 1, form, undefined),
    };
  }
  out.fraction = floats[at + 0];
  out.point = vectors.read(at + 1, form, out.point);
  return out;
}

export function readYawPitch(at: number, form: VectorForm, out?: any): any {
  if (!out) {
    return {
      yaw: floats[at + 0],
      pitch: floats[at + 1],
    };
  }
  out.yaw = floats[at + 0];
  out.pitch = floats[at + 1];
  return out;
}

export function readHeading(at: number, form: VectorForm, out?: any): any {
  if (!out) {
    return {
      forward: vectors.read(at + 0, form, undefined),
      up: vectors.read(at + 3, form, undefined),
    };
  }
  out.forward = vectors.read(at + 0, form, out.forward);
  out.up = vectors.read(at + 3, form, out.up);
  return out;
}

export function readTurretPose(at: number, form: VectorForm, out?: any): any {
  if (!out) {
    return {
      yaw: floats[at + 0],
      pitch: floats[at + 1],
      muzzle: vectors.read(at + 2, form, undefined),
      direction: vectors.read(at + 5, form, undefined),
      isOnTarget: words[at + 8] !== 0,
      reach: layout.STATUS[words[at + 9]],
    };
  }
  out.yaw = floats[at + 0];
  out.pitch = floats[at + 1];
  out.muzzle = vectors.read(at + 2, form, out.muzzle);
  out.direction = vectors.read(at + 5, form, out.direction);
  out.isOnTarget = words[at + 8] !== 0;
  out.reach = layout.STATUS[words[at + 9]];
  return out;
}

const TURRET_SETTINGS_KEYS = ["axes", "yawRate", "yawAcceleration", "yawLow", "yawHigh", "yawRest", "pitchRate", "pitchAcceleration", "pitchLow", "pitchHigh", "pitchRest", "pitchPivot", "muzzle", "forward", "up", "pitchDown"];

export function writeTurretSettings(given: any, at: number): number {
  values.object(given, "turret");
  given = review.turret(given);
  wasm.trueshot_default_turret_settings(4 * at);
  const settings = values.plain(given, TURRET_SETTINGS_KEYS);
  for (const key in settings) {
    const value: any = settings[key];
    if (value === undefined) continue;
    switch (key) {
      case "axes": values.setWord(at + 1, values.choice(value, layout.AXES, "turret.axes")); break;
      case "yawRate": values.writeNumber(value, at + 2, "turret.yawRate"); break;
      case "yawAcceleration": values.writeNumber(value, at + 3, "turret.yawAcceleration"); break;
      case "yawLow": values.writeNumber(value, at + 4, "turret.yawLow"); break;
      case "yawHigh": values.writeNumber(value, at + 5, "turret.yawHigh"); break;
      case "yawRest": values.writeNumber(value, at + 6, "turret.yawRest"); break;
      case "pitchRate": values.writeNumber(value, at + 7, "turret.pitchRate"); break;
      case "pitchAcceleration": values.writeNumber(value, at + 8, "turret.pitchAcceleration"); break;
      case "pitchLow": values.writeNumber(value, at + 9, "turret.pitchLow"); break;
      case "pitchHigh": values.writeNumber(value, at + 10, "turret.pitchHigh"); break;
      case "pitchRest": values.writeNumber(value, at + 11, "turret.pitchRest"); break;
      case "pitchPivot": vectors.write(value, at + 12, "turret.pitchPivot"); break;
      case "muzzle": vectors.write(value, at + 15, "turret.muzzle"); break;
      case "forward": vectors.write(value, at + 18, "turret.forward"); break;
      case "up": vectors.write(value, at + 21, "turret.up"); break;
      case "pitchDown": values.setWord(at + 24, values.flag(value, "turret.pitchDown")); break;
      default: values.refuseKey(settings, key, "turret");
    }
  }
  return at;
}

const STATION_KEYS = ["damage", "readyIn", "reload", "targetId", "shotRadius", "blastRadius", "shooter"];

export function writeStation(given: any, at: number): number {
  values.object(given, "station");
  wasm.trueshot_default_station(4 * at);
  const settings = values.plain(given, STATION_KEYS);
  for (const key in settings) {
    const value: any = settings[key];
    if (value === undefined) continue;
    switch (key) {
      case "damage": values.writeNumber(value, at + 1, "station.damage"); break;
      case "readyIn": values.writeNumber(value, at + 2, "station.readyIn"); break;
      case "reload": values.writeNumber(value, at + 3, "station.reload"); break;
      case "targetId": values.setWord(at + 5, values.whole(value, "station.targetId")); values.setWord(at + 4, 1); break;
      case "shotRadius": values.writeNumber(value, at + 6, "station.shotRadius"); break;
      case "blastRadius": values.writeNumber(value, at + 7, "station.blastRadius"); break;
      case "shooter": values.setWord(at + 9, values.whole(value, "station.shooter")); values.setWord(at + 8, 1); break;
      default: values.refuseKey(settings, key, "station");
    }
  }
  return at;
}

export function writeThreat(given: any, at: number): number {
  values.object(given, "threat");
  wasm.trueshot_default_threat(4 * at);
  let value: any;
  value = given.id;
  if (value !== undefined) { values.setWord(at + 1, values.whole(value, "threat.id")); }
  value = given.health;
  if (value !== undefined) { values.writeNumber(value, at + 2, "threat.health"); }
  value = given.incoming;
  if (value !== undefined) { values.writeNumber(value, at + 3, "threat.incoming"); }
  value = given.timeLeft;
  if (value !== undefined) { values.writeNumber(value, at + 4, "threat.timeLeft"); }
  return at;
}

const VEHICLE_SETTINGS_KEYS = ["maxSpeed", "turnRadius", "acceleration", "cornerSpeed", "waypointRadius", "routeEnd", "ignoredAxis", "clearance", "grip", "reverseSpeed", "neverReverses", "chassis", "turnAcceleration"];

export function writeVehicleSettings(given: any, at: number): number {
  values.object(given, "vehicle");
  wasm.trueshot_default_vehicle_settings(4 * at);
  words[at + 7] = 0;
  const settings = values.plain(given, VEHICLE_SETTINGS_KEYS);
  for (const key in settings) {
    const value: any = settings[key];
    if (value === undefined) continue;
    switch (key) {
      case "maxSpeed": values.writeNumber(value, at + 1, "vehicle.maxSpeed"); break;
      case "turnRadius": values.writeNumber(value, at + 2, "vehicle.turnRadius"); break;
      case "acceleration": values.writeNumber(value, at + 3, "vehicle.acceleration"); break;
      case "cornerSpeed": values.writeNumber(value, at + 4, "vehicle.cornerSpeed"); break;
      case "waypointRadius": values.writeNumber(value, at + 5, "vehicle.waypointRadius"); break;
      case "routeEnd": values.setWord(at + 6, values.choice(value, layout.ROUTE_END, "vehicle.routeEnd")); break;
      case "ignoredAxis": values.setWord(at + 7, values.choice(value, layout.AXIS, "vehicle.ignoredAxis")); break;
      case "clearance": values.writeNumber(value, at + 8, "vehicle.clearance"); break;
      case "grip": values.writeNumber(value, at + 9, "vehicle.grip"); break;
      case "reverseSpeed": values.writeNumber(value, at + 10, "vehicle.reverseSpeed"); break;
      case "neverReverses": values.setWord(at + 11, values.flag(value, "vehicle.neverReverses")); break;
      case "chassis": values.setWord(at + 12, values.choice(value, layout.CHASSIS, "vehicle.chassis")); break;
      case "turnAcceleration": values.writeNumber(value, at + 13, "vehicle.turnAcceleration"); break;
      default: values.refuseKey(settings, key, "vehicle");
    }
  }
  return at;
}

export function readVehiclePose(at: number, form: VectorForm, out?: any): any {
  if (!out) {
    return {
      position: vectors.read(at + 0, form, undefined),
      direction: vectors.read(at + 3, form, undefined),
      speed: floats[at + 6],
      nextWaypoint: words[at + 7],
      hasArrived: words[at + 8] !== 0,
    };
  }
  out.position = vectors.read(at + 0, form, out.position);
  out.direction = vectors.read(at + 3, form, out.direction);
  out.speed = floats[at + 6];
  out.nextWaypoint = words[at + 7];
  out.hasArrived = words[at + 8] !== 0;
  return out;
}

export function writeWidths(given: any, at: number): number {
  values.object(given, "widths");
  words.fill(0, at, at + 2);
  let value: any;
  value = given.left;
  if (value !== undefined) { values.writeNumber(value, at + 0, "widths.left"); }
  value = given.right;
  if (value !== undefined) { values.writeNumber(value, at + 1, "widths.right"); }
  return at;
}

export function readWidths(at: number, form: VectorForm, out?: any): any {
  if (!out) {
    return {
      left: floats[at + 0],
      right: floats[at + 1],
    };
  }
  out.left = floats[at + 0];
  out.right = floats[at + 1];
  return out;
}

const TRIP_KEYS = ["route", "target", "targetVelocity", "gap", "finalHeading", "walls", "traffic"];

export function writeTrip(given: any, at: number): number {
  values.object(given, "trip");
  wasm.trueshot_default_trip(4 * at);
  const settings = values.plain(given, TRIP_KEYS);
  for (const key in settings) {
    const value: any = settings[key];
    if (value === undefined) continue;
    switch (key) {
      case "route": values.setWord(at + 1, 4 * vectors.list(value, "trip.route")); values.setWord(at + 2, value.length); break;
      case "target": vectors.write(value, at + 4, "trip.target"); values.setWord(at + 3, 1); break;
      case "targetVelocity": vectors.write(value, at + 7, "trip.targetVelocity"); break;
      case "gap": values.writeNumber(value, at + 10, "trip.gap"); break;
      case "finalHeading": vectors.write(value, at + 11, "trip.finalHeading"); break;
      case "walls": values.setWord(at + 14, callbacks.rayCast(value, "trip.walls")); values.setWord(at + 15, callbacks.user); break;
      case "traffic": review.traffic(value, at + 16); break;
      default: values.refuseKey(settings, key, "trip");
    }
  }
  return at;
}

export function readControls(at: number, form: VectorForm, out?: any): any {
  if (!out) {
    return {
      steering: floats[at + 0],
      throttle: floats[at + 1],
      brake: floats[at + 2],
      leftTrack: floats[at + 3],
      rightTrack: floats[at + 4],
      thrust: vectors.read(at + 5, form, undefined),
      torque: vectors.readTorque(at + 8, form, undefined),
      nextWaypoint: words[at + 11],
      hasArrived: words[at + 12] !== 0,
      isBlocked: words[at + 13] !== 0,
    };
  }
  out.steering = floats[at + 0];
  out.throttle = floats[at + 1];
  out.brake = floats[at + 2];
  out.leftTrack = floats[at + 3];
  out.rightTrack = floats[at + 4];
  out.thrust = vectors.read(at + 5, form, out.thrust);
  out.torque = vectors.readTorque(at + 8, form, out.torque);
  out.nextWaypoint = words[at + 11];
  out.hasArrived = words[at + 12] !== 0;
  out.isBlocked = words[at + 13] !== 0;
  return out;
}
