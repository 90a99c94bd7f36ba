// Written by `cargo run -p trueshot-generate`. Do not edit.

import { putGun } from "../prepared.js";
import { resident } from "../state.js";
import * as wasm from "./exports.js";
import * as layout from "./generated-layout.js";
import { writeLauncher } from "./generated-structs.js";
import { push, words } from "./memory.js";
import { writeTarget } from "./targets.js";
import * as values from "./values.js";
import * as vectors from "./vectors.js";

const SENTRY_SETTINGS_KEYS = ["ignoredAxis", "isBeam", "reload", "burst", "burstInterval", "spread", "seed", "damage", "splash", "shotRadius", "overshoot", "drawnLob", "priority", "range", "cone", "sightThroughWalls", "memory", "foresight", "minChance", "muzzles", "gun", "launcher", "turret", "gunner", "marksman"];

export function writeSentrySettings(given: any, at: number): number {
  values.object(given, "sentry");
  wasm.trueshot_default_sentry_settings(4 * at);
  words[at + 1] = 0;
  const settings = values.plain(given, SENTRY_SETTINGS_KEYS);
  for (const key in settings) {
    const value: any = settings[key];
    if (value === undefined) continue;
    switch (key) {
      case "ignoredAxis": values.setWord(at + 1, values.choice(value, layout.AXIS, "sentry.ignoredAxis")); break;
      case "isBeam": values.setWord(at + 2, values.flag(value, "sentry.isBeam")); break;
      case "reload": values.writeNumber(value, at + 3, "sentry.reload"); break;
      case "burst": values.setWord(at + 4, values.whole(value, "sentry.burst")); break;
      case "burstInterval": values.writeNumber(value, at + 5, "sentry.burstInterval"); break;
      case "spread": values.writeNumber(value, at + 6, "sentry.spread"); break;
      case "seed": values.setWord(at + 7, values.whole(value, "sentry.seed")); break;
      case "damage": values.writeNumber(value, at + 8, "sentry.damage"); break;
      case "splash": values.writeNumber(value, at + 9, "sentry.splash"); break;
      case "shotRadius": values.writeNumber(value, at + 10, "sentry.shotRadius"); break;
      case "overshoot": values.writeNumber(value, at + 12, "sentry.overshoot"); values.setWord(at + 11, 1); break;
      case "drawnLob": values.writeNumber(value, at + 13, "sentry.drawnLob"); break;
      case "priority": values.setWord(at + 15, values.choice(value, layout.PRIORITY, "sentry.priority")); values.setWord(at + 14, 1); break;
      case "range": values.writeNumber(value, at + 16, "sentry.range"); break;
      case "cone": values.writeNumber(value, at + 17, "sentry.cone"); break;
      case "sightThroughWalls": values.setWord(at + 18, values.choice(value, layout.SIGHT_THROUGH_WALLS, "sentry.sightThroughWalls")); break;
      case "memory": values.writeNumber(value, at + 19, "sentry.memory"); break;
      case "foresight": values.writeNumber(value, at + 20, "sentry.foresight"); break;
      case "minChance": values.writeNumber(value, at + 21, "sentry.minChance"); break;
      case "muzzles": values.setWord(at + 23, 4 * vectors.list(value, "sentry.muzzles")); values.setWord(at + 22, value.length); break;
      case "gun": values.setWord(at + 24, 4 * putGun(value, true)); break;
      case "launcher": values.setWord(at + 25, 4 * writeLauncher(value, push(19))); break;
      case "turret": values.setWord(at + 26, 4 * resident(value, "turret")); break;
      case "gunner": values.setWord(at + 27, 4 * resident(value, "gunner")); break;
      case "marksman": values.setWord(at + 28, 4 * resident(value, "marksman")); break;
      default: values.refuseKey(settings, key, "sentry");
    }
  }
  return at;
}

const SIGHTING_KEYS = ["position", "radius", "halfLength", "halfSize", "offset", "xAxis", "yAxis", "zAxis", "velocity", "gravity", "age", "health", "progress", "path", "learner", "motion"];

export function writeSighting(given: any, at: number): number {
  values.object(given, "sighting");
  wasm.trueshot_default_sighting(4 * at);
  const settings = values.plain(given, SIGHTING_KEYS);
  for (const key in settings) {
    const value: any = settings[key];
    if (value === undefined) continue;
    switch (key) {
      case "position": vectors.write(value, at + 1, "sighting.position"); break;
      case "radius": values.writeNumber(value, at + 4, "sighting.radius"); break;
      case "halfLength": vectors.write(value, at + 5, "sighting.halfLength"); break;
      case "halfSize": vectors.write(value, at + 8, "sighting.halfSize"); break;
      case "offset": vectors.write(value, at + 11, "sighting.offset"); break;
      case "xAxis": vectors.write(value, at + 14, "sighting.xAxis"); break;
      case "yAxis": vectors.write(value, at + 17, "sighting.yAxis"); break;
      case "zAxis": vectors.write(value, at + 20, "sighting.zAxis"); break;
      case "velocity": vectors.write(value, at + 23, "sighting.velocity"); break;
      case "gravity": vectors.write(value, at + 26, "sighting.gravity"); break;
      case "age": values.writeNumber(value, at + 29, "sighting.age"); break;
      case "health": values.writeNumber(value, at + 30, "sighting.health"); break;
      case "progress": values.writeNumber(value, at + 31, "sighting.progress"); break;
      case "path": values.setWord(at + 33, 4 * vectors.list(value, "sighting.path")); values.setWord(at + 32, value.length); break;
      case "learner": values.setWord(at + 34, 4 * resident(value, "learner")); break;
      case "motion": values.setWord(at + 35, 4 * writeTarget(value, push(26))); break;
      default: values.refuseKey(settings, key, "sighting");
    }
  }
  return at;
}
