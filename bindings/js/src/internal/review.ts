// Takes the plain meaning of settings that the library has no word for, and refuses those that nobody meant.
import type { Ally, Launcher, TurretSettings } from "../generated-types.js";
import { axesOf, number } from "./checks.js";
import * as wasm from "./exports.js";
import { IN_SIGHTING, IN_TARGET, SIGHTING_WORDS, TARGET_WORDS } from "./generated-layout.js";
import { writeWatched } from "./lookout.js";
import { floats, pop, push, words } from "./memory.js";
import { writeShape } from "./shapes.js";
import { refuseSlips } from "./slips.js";
import { kindOf } from "./things.js";
import * as vectors from "./vectors.js";

export function launcher(it: Launcher): Launcher {
  number(it.turnRate, "launcher.turnRate");
  // A setting that has been tuned down to zero may keep those that go with it.
  if (it.acceleration === 0 && it.maxSpeed) return launcher({ ...it, maxSpeed: 0 });
  if (it.weaveAmplitude === 0 && (it.weavePeriod || it.weaveSeed))
    return { ...it, weavePeriod: 0, weaveSeed: 0 };
  return it;
}

export function turret(it: TurretSettings): TurretSettings {
  const axes = axesOf(it.axes) as TurretSettings["axes"];
  return axes === it.axes ? it : { ...it, axes };
}

const sphere = { position: new Float32Array(3), velocity: new Float32Array(3), radius: 0.5 };

/** An engine's object is the sphere that holds its shape. */
export function ally(it: Ally): Ally {
  const kind = kindOf(it);
  if (!kind) refuseSlips(it, "ally");
  if (!kind || (typeof it.radius === "number" && it.position && !("isCircle" in it))) return it;
  const [target, shape] = [push(TARGET_WORDS), push(SIGHTING_WORDS)];
  writeWatched(it, kind, target);
  wasm.trueshot_default_sighting(4 * shape);
  vectors.write(kind.position(it), shape + IN_SIGHTING.position, "ally.position");
  writeShape(it, kind, shape);
  let squared = 0;
  for (let i = 0; i < 3; i++) {
    let [middle, half] = [floats[target + IN_TARGET.position + i], 0];
    for (let axis = 0; axis < 3; axis++) {
      const along = floats[shape + IN_SIGHTING.xAxis + 3 * axis + i];
      middle += along * floats[shape + IN_SIGHTING.offset + axis];
      half += (along * floats[shape + IN_SIGHTING.halfSize + axis]) ** 2;
    }
    sphere.position[i] = middle;
    sphere.velocity[i] = floats[target + IN_TARGET.velocity + i];
    squared += half;
  }
  sphere.radius = floats[shape + IN_SIGHTING.radius] + Math.sqrt(squared);
  pop(target);
  if (sphere.radius === 0) throw new TypeError("that ally has no size, so give it as {position, radius}");
  return sphere;
}

/** Writes where a Traffic's neighbours are, and how many. */
export function traffic(it: { lend?(): number; size: number } | null, at: number): void {
  if (it === null) return;
  if (!it.lend) throw new TypeError("trip.traffic must be one of trueshot's Traffics");
  const place = it.lend();
  words[at] = 4 * place;
  words[at + 1] = it.size;
}
