// Written by `cargo run -p trueshot-generate`. Do not edit.

import { putGun } from "../prepared.js";
import { keep, lend } from "../state.js";
import type { VectorForm } from "../types.js";
import * as callbacks from "./callbacks.js";
import * as wasm from "./exports.js";
import * as layout from "./generated-layout.js";
import { writeSentrySettings } from "./generated-nested.js";
import { readProjectile, writeProjectile, readRelease, writeAssistSettings, writeEnemy, readShot, writeShot, readMaxRange, writeHelmSettings, writeBodyMotion, readGuess, readVolleyShot, readForecast, writeLineOfFire, readObstacle, writeLauncher, readMissilePose, readSteering, writeGunnerSettings, readTarget, readContact, readHeading, readTurretPose, writeTurretSettings, writeVehicleSettings, readVehiclePose, writeWidths, writeTrip, readControls } from "./generated-structs.js";
import { floats, pop, push, words } from "./memory.js";
import { check } from "./messages.js";
import { writeTarget } from "./targets.js";
import * as values from "./values.js";
import * as vectors from "./vectors.js";

export function shellDrag(mass: any, calibre: any, dragCoefficient: any, density: any): any {
  const start = push(4);
  try {
    const dragAt = start + 0;
    const isOk = check(wasm.trueshot_shell_drag(values.number(mass, "mass"), values.number(calibre, "calibre"), values.number(dragCoefficient, "dragCoefficient"), values.number(density, "density"), 4 * dragAt));
    return isOk ? floats[dragAt] : null;
  } finally {
    pop(start);
  }
}

export function projectileStep(gun: any, line: any, projectile: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(24);
  const isListening = callbacks.listen(line?.terrain, line?.acceleration, form);
  try {
    const lineAt = line === null ? 0 : writeLineOfFire(line, start + 0);
    const projectileAt = projectile === null ? 0 : writeProjectile(projectile, start + 12);
    const gunAt = putGun(gun);
    const isOk = check(wasm.trueshot_projectile_step(4 * gunAt, 4 * lineAt, 4 * projectileAt, values.number(dt, "dt")));
    return isOk ? readProjectile(projectileAt, form, out) : null;
  } finally {
    if (isListening) callbacks.restore();
    pop(start);
  }
}

export function projectileForce(gun: any, line: any, projectile: any, mass: any, form: VectorForm, out?: object | null): any {
  const start = push(28);
  const isListening = callbacks.listen(line?.terrain, line?.acceleration, form);
  try {
    const lineAt = line === null ? 0 : writeLineOfFire(line, start + 0);
    const projectileAt = projectile === null ? 0 : writeProjectile(projectile, start + 12);
    const forceAt = start + 24;
    const gunAt = putGun(gun);
    const isOk = check(wasm.trueshot_projectile_force(4 * gunAt, 4 * lineAt, 4 * projectileAt, values.number(mass, "mass"), 4 * forceAt));
    return isOk ? vectors.read(forceAt, form, out) : null;
  } finally {
    if (isListening) callbacks.restore();
    pop(start);
  }
}

export function bombLanding(gun: any, line: any, position: any, ground: any, form: VectorForm, out?: object | null): any {
  const start = push(36);
  const isListening = callbacks.listen(line?.terrain, line?.acceleration, form);
  try {
    const lineAt = line === null ? 0 : writeLineOfFire(line, start + 0);
    const positionAt = vectors.write(position, start + 12, "position");
    const groundAt = vectors.write(ground, start + 16, "ground");
    const shotAt = start + 20;
    const gunAt = putGun(gun);
    check(wasm.trueshot_bomb_landing(4 * gunAt, 4 * lineAt, 4 * positionAt, 4 * groundAt, 4 * shotAt));
    return readShot(shotAt, form, out);
  } finally {
    if (isListening) callbacks.restore();
    pop(start);
  }
}

export function bombRelease(gun: any, line: any, position: any, target: any, form: VectorForm, out?: object | null): any {
  const start = push(64);
  const isListening = callbacks.listen(line?.terrain, line?.acceleration, form);
  try {
    const lineAt = line === null ? 0 : writeLineOfFire(line, start + 0);
    const positionAt = vectors.write(position, start + 12, "position");
    const targetAt = target === null ? 0 : writeTarget(target, start + 16);
    const releaseAt = start + 44;
    const shotAt = start + 48;
    const gunAt = putGun(gun);
    check(wasm.trueshot_bomb_release(4 * gunAt, 4 * lineAt, 4 * positionAt, 4 * targetAt, 4 * releaseAt, 4 * shotAt));
    return { release: readRelease(releaseAt, form, out), shot: readShot(shotAt, form, undefined) };
  } finally {
    if (isListening) callbacks.restore();
    pop(start);
  }
}

export function aimAssist(cone: any, maxRate: any, before: any, after: any, lead: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(16);
  try {
    const beforeAt = vectors.write(before, start + 0, "before");
    const afterAt = vectors.write(after, start + 4, "after");
    const leadAt = vectors.write(lead, start + 8, "lead");
    const aimAt = start + 12;
    const isOk = check(wasm.trueshot_aim_assist(values.number(cone, "cone"), values.number(maxRate, "maxRate"), 4 * beforeAt, 4 * afterAt, 4 * leadAt, values.number(dt, "dt"), 4 * aimAt));
    return isOk ? vectors.read(aimAt, form, out) : null;
  } finally {
    pop(start);
  }
}

export function crosshairInit(crosshair: any): any {
  const start = push(0);
  try {
    const crosshairAt = lend(crosshair, "crosshair");
    check(wasm.trueshot_crosshair_init(4 * crosshairAt));
    keep(crosshair, crosshairAt);
  } finally {
    pop(start);
  }
}

export function crosshairTurn(crosshair: any, settings: any, before: any, after: any, enemies: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(20);
  try {
    const settingsAt = settings === null ? 0 : writeAssistSettings(settings, start + 0);
    const beforeAt = vectors.write(before, start + 8, "before");
    const afterAt = vectors.write(after, start + 12, "after");
    const enemiesAt = values.list(enemies, 4, writeEnemy, "enemies");
    const aimAt = start + 16;
    const crosshairAt = lend(crosshair, "crosshair");
    const isOk = check(wasm.trueshot_crosshair_turn(4 * crosshairAt, 4 * settingsAt, 4 * beforeAt, 4 * afterAt, 4 * enemiesAt, enemies.length, values.number(dt, "dt"), 4 * aimAt));
    keep(crosshair, crosshairAt);
    return isOk ? vectors.read(aimAt, form, out) : null;
  } finally {
    pop(start);
  }
}

export function crosshairPoint(crosshair: any, settings: any, stick: any, enemies: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(16);
  try {
    const settingsAt = settings === null ? 0 : writeAssistSettings(settings, start + 0);
    const stickAt = vectors.write(stick, start + 8, "stick");
    const enemiesAt = values.list(enemies, 4, writeEnemy, "enemies");
    const aimAt = start + 12;
    const crosshairAt = lend(crosshair, "crosshair");
    const isOk = check(wasm.trueshot_crosshair_point(4 * crosshairAt, 4 * settingsAt, 4 * stickAt, 4 * enemiesAt, enemies.length, values.number(dt, "dt"), 4 * aimAt));
    keep(crosshair, crosshairAt);
    return isOk ? vectors.read(aimAt, form, out) : null;
  } finally {
    pop(start);
  }
}

export function crosshairTarget(crosshair: any): any {
  const start = push(4);
  try {
    const idAt = start + 0;
    const crosshairAt = lend(crosshair, "crosshair");
    const isOk = check(wasm.trueshot_crosshair_target(4 * crosshairAt, 4 * idAt));
    return isOk ? words[idAt] : null;
  } finally {
    pop(start);
  }
}

export function gunAim(gun: any, muzzle: any, target: any, form: VectorForm, out?: object | null): any {
  const start = push(48);
  try {
    const muzzleAt = vectors.write(muzzle, start + 0, "muzzle");
    const targetAt = target === null ? 0 : writeTarget(target, start + 4);
    const shotAt = start + 32;
    const gunAt = putGun(gun);
    check(wasm.trueshot_gun_aim(4 * gunAt, 4 * muzzleAt, 4 * targetAt, 4 * shotAt));
    return readShot(shotAt, form, out);
  } finally {
    pop(start);
  }
}

export function gunAimClear(gun: any, muzzle: any, target: any, cast: any, form: VectorForm, out?: object | null): any {
  const start = push(48);
  const isListening = callbacks.listen(cast, null, form);
  try {
    const muzzleAt = vectors.write(muzzle, start + 0, "muzzle");
    const targetAt = target === null ? 0 : writeTarget(target, start + 4);
    const shotAt = start + 32;
    const gunAt = putGun(gun);
    check(wasm.trueshot_gun_aim_clear(4 * gunAt, 4 * muzzleAt, 4 * targetAt, callbacks.rayCast(cast, "the ray cast"), callbacks.user, 4 * shotAt));
    return readShot(shotAt, form, out);
  } finally {
    if (isListening) callbacks.restore();
    pop(start);
  }
}

export function gunLob(gun: any, muzzle: any, target: any, lob: any, amount: any, form: VectorForm, out?: object | null): any {
  const start = push(48);
  try {
    const muzzleAt = vectors.write(muzzle, start + 0, "muzzle");
    const targetAt = target === null ? 0 : writeTarget(target, start + 4);
    const shotAt = start + 32;
    const gunAt = putGun(gun);
    check(wasm.trueshot_gun_lob(4 * gunAt, 4 * muzzleAt, 4 * targetAt, values.choice(lob, layout.LOB, "lob"), values.number(amount, "amount"), 4 * shotAt));
    return readShot(shotAt, form, out);
  } finally {
    pop(start);
  }
}

export function gunWouldHit(gun: any, muzzle: any, direction: any, target: any, radius: any, form: VectorForm, out?: object | null): any {
  const start = push(52);
  try {
    const muzzleAt = vectors.write(muzzle, start + 0, "muzzle");
    const directionAt = vectors.write(direction, start + 4, "direction");
    const targetAt = target === null ? 0 : writeTarget(target, start + 8);
    const shotAt = start + 36;
    const gunAt = putGun(gun);
    check(wasm.trueshot_gun_would_hit(4 * gunAt, 4 * muzzleAt, 4 * directionAt, 4 * targetAt, values.number(radius, "radius"), 4 * shotAt));
    return readShot(shotAt, form, out);
  } finally {
    pop(start);
  }
}

export function gunFire(gun: any, muzzle: any, direction: any, seconds: any, form: VectorForm, out?: object | null): any {
  const start = push(24);
  try {
    const muzzleAt = vectors.write(muzzle, start + 0, "muzzle");
    const directionAt = vectors.write(direction, start + 4, "direction");
    const shotAt = start + 8;
    const gunAt = putGun(gun);
    check(wasm.trueshot_gun_fire(4 * gunAt, 4 * muzzleAt, 4 * directionAt, values.number(seconds, "seconds"), 4 * shotAt));
    return readShot(shotAt, form, out);
  } finally {
    pop(start);
  }
}

export function gunMaxRange(gun: any, height: any, form: VectorForm, out?: object | null): any {
  const start = push(4);
  try {
    const rangeAt = start + 0;
    const gunAt = putGun(gun);
    const isOk = check(wasm.trueshot_gun_max_range(4 * gunAt, values.number(height, "height"), 4 * rangeAt));
    return isOk ? readMaxRange(rangeAt, form, out) : null;
  } finally {
    pop(start);
  }
}

export function flightAt(gun: any, shot: any, time: any, form: VectorForm, out?: object | null): any {
  const start = push(24);
  try {
    const shotAt = shot === null ? 0 : writeShot(shot, start + 0);
    const positionAt = start + 16;
    const velocityAt = start + 20;
    const gunAt = putGun(gun);
    const isOk = check(wasm.trueshot_flight_at(4 * gunAt, 4 * shotAt, values.number(time, "time"), 4 * positionAt, 4 * velocityAt));
    return isOk ? { position: vectors.read(positionAt, form, out), velocity: vectors.read(velocityAt, form, undefined) } : null;
  } finally {
    pop(start);
  }
}

export function flightPoints(gun: any, shot: any, capacity: any, form: VectorForm): any {
  const start = push(20);
  try {
    const shotAt = shot === null ? 0 : writeShot(shot, start + 0);
    const pointsAt = push(3 * capacity);
    const countAt = start + 16;
    const gunAt = putGun(gun);
    const isOk = check(wasm.trueshot_flight_points(4 * gunAt, 4 * shotAt, 4 * pointsAt, values.whole(capacity, "capacity"), 4 * countAt));
    return isOk ? { points: values.readList(pointsAt, Math.min(capacity, words[countAt]), 3, vectors.read, form), count: words[countAt] } : null;
  } finally {
    pop(start);
  }
}

export function helmInit(settings: any, helm: any): any {
  const start = push(8);
  try {
    const settingsAt = settings === null ? 0 : writeHelmSettings(settings, start + 0);
    const helmAt = lend(helm, "helm");
    check(wasm.trueshot_helm_init(4 * settingsAt, 4 * helmAt));
    keep(helm, helmAt);
  } finally {
    pop(start);
  }
}

export function helmFace(helm: any, body: any, goal: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(28);
  try {
    const bodyAt = body === null ? 0 : writeBodyMotion(body, start + 0);
    const goalAt = vectors.write(goal, start + 20, "goal");
    const torqueAt = start + 24;
    const helmAt = lend(helm, "helm");
    const isOk = check(wasm.trueshot_helm_face(4 * helmAt, 4 * bodyAt, 4 * goalAt, values.number(dt, "dt"), 4 * torqueAt));
    keep(helm, helmAt);
    return isOk ? vectors.read(torqueAt, form, out) : null;
  } finally {
    pop(start);
  }
}

export function gunnerScatter2d(gunner: any, aim: any, firstRandom: any, secondRandom: any, form: VectorForm, out?: object | null): any {
  const start = push(8);
  try {
    const aimAt = vectors.write(aim, start + 0, "aim");
    const scatteredAt = start + 4;
    const gunnerAt = lend(gunner, "gunner");
    const isOk = check(wasm.trueshot_gunner_scatter_2d(4 * gunnerAt, 4 * aimAt, values.number(firstRandom, "firstRandom"), values.number(secondRandom, "secondRandom"), 4 * scatteredAt));
    return isOk ? vectors.read(scatteredAt, form, out) : null;
  } finally {
    pop(start);
  }
}

export function watcherStart(id: any, watcher: any): any {
  const start = push(0);
  try {
    const watcherAt = lend(watcher, "watcher");
    check(wasm.trueshot_watcher_start(values.whole(id, "id"), 4 * watcherAt));
    keep(watcher, watcherAt);
  } finally {
    pop(start);
  }
}

export function watcherId(watcher: any): any {
  const start = push(4);
  try {
    const idAt = start + 0;
    const watcherAt = lend(watcher, "watcher");
    const isOk = check(wasm.trueshot_watcher_id(4 * watcherAt, 4 * idAt));
    return isOk ? words[idAt] : null;
  } finally {
    pop(start);
  }
}

export function learnerInit(maxSpeed: any, up: any, learner: any): any {
  const start = push(4);
  try {
    const upAt = vectors.write(up, start + 0, "up");
    const learnerAt = lend(learner, "learner");
    check(wasm.trueshot_learner_init(values.number(maxSpeed, "maxSpeed"), 4 * upAt, 4 * learnerAt));
    keep(learner, learnerAt);
  } finally {
    pop(start);
  }
}

export function learnerSetBounds(learner: any, min: any, max: any): any {
  const start = push(8);
  try {
    const minAt = vectors.write(min, start + 0, "min");
    const maxAt = vectors.write(max, start + 4, "max");
    const learnerAt = lend(learner, "learner");
    check(wasm.trueshot_learner_set_bounds(4 * learnerAt, 4 * minAt, 4 * maxAt));
    keep(learner, learnerAt);
  } finally {
    pop(start);
  }
}

export function learnerObserve(learner: any, position: any, age: any, dt: any): any {
  const start = push(4);
  try {
    const positionAt = vectors.write(position, start + 0, "position");
    const learnerAt = lend(learner, "learner");
    check(wasm.trueshot_learner_observe(4 * learnerAt, 4 * positionAt, values.number(age, "age"), values.number(dt, "dt")));
    keep(learner, learnerAt);
  } finally {
    pop(start);
  }
}

export function learnerAim(learner: any, gun: any, muzzle: any, radius: any, form: VectorForm, out?: object | null): any {
  const start = push(28);
  try {
    const muzzleAt = vectors.write(muzzle, start + 0, "muzzle");
    const shotAt = start + 4;
    const guessAt = start + 20;
    const gunAt = putGun(gun);
    const learnerAt = lend(learner, "learner");
    check(wasm.trueshot_learner_aim(4 * learnerAt, 4 * gunAt, 4 * muzzleAt, values.number(radius, "radius"), 4 * shotAt, 4 * guessAt));
    return { shot: readShot(shotAt, form, out), guess: readGuess(guessAt, form, undefined) };
  } finally {
    pop(start);
  }
}

export function lineGuess(line: any, learner: any, gun: any, muzzle: any, radius: any, form: VectorForm, out?: object | null): any {
  const start = push(40);
  const isListening = callbacks.listen(line?.terrain, line?.acceleration, form);
  try {
    const lineAt = line === null ? 0 : writeLineOfFire(line, start + 0);
    const muzzleAt = vectors.write(muzzle, start + 12, "muzzle");
    const shotAt = start + 16;
    const guessAt = start + 32;
    const gunAt = putGun(gun);
    const learnerAt = lend(learner, "learner");
    check(wasm.trueshot_line_guess(4 * lineAt, 4 * learnerAt, 4 * gunAt, 4 * muzzleAt, values.number(radius, "radius"), 4 * shotAt, 4 * guessAt));
    return { shot: readShot(shotAt, form, out), guess: readGuess(guessAt, form, undefined) };
  } finally {
    if (isListening) callbacks.restore();
    pop(start);
  }
}

export function lineVolley(line: any, learner: any, gun: any, muzzle: any, radius: any, capacity: any, form: VectorForm): any {
  const start = push(20);
  const isListening = callbacks.listen(line?.terrain, line?.acceleration, form);
  try {
    const lineAt = line === null ? 0 : writeLineOfFire(line, start + 0);
    const muzzleAt = vectors.write(muzzle, start + 12, "muzzle");
    const shotsAt = push(21 * capacity);
    const totalAt = start + 16;
    const gunAt = putGun(gun);
    const learnerAt = lend(learner, "learner");
    const isOk = check(wasm.trueshot_line_volley(4 * lineAt, 4 * learnerAt, 4 * gunAt, 4 * muzzleAt, values.number(radius, "radius"), 4 * shotsAt, values.whole(capacity, "capacity"), 4 * totalAt));
    return isOk ? { shots: values.readList(shotsAt, Math.min(capacity, words[totalAt]), 21, readVolleyShot, form), total: words[totalAt] } : null;
  } finally {
    if (isListening) callbacks.restore();
    pop(start);
  }
}

export function lineFired(line: any, learner: any, gun: any, shot: any, radius: any, form: VectorForm): any {
  const start = push(28);
  const isListening = callbacks.listen(line?.terrain, line?.acceleration, form);
  try {
    const lineAt = line === null ? 0 : writeLineOfFire(line, start + 0);
    const shotAt = shot === null ? 0 : writeShot(shot, start + 12);
    const gunAt = putGun(gun);
    const learnerAt = lend(learner, "learner");
    check(wasm.trueshot_line_fired(4 * lineAt, 4 * learnerAt, 4 * gunAt, 4 * shotAt, values.number(radius, "radius")));
    keep(learner, learnerAt);
  } finally {
    if (isListening) callbacks.restore();
    pop(start);
  }
}

export function learnerFutures(learner: any, seconds: any, time: any, capacity: any, form: VectorForm): any {
  const start = push(4);
  try {
    const futuresAt = push(4 * capacity);
    const totalAt = start + 0;
    const learnerAt = lend(learner, "learner");
    const isOk = check(wasm.trueshot_learner_futures(4 * learnerAt, values.number(seconds, "seconds"), values.number(time, "time"), 4 * futuresAt, values.whole(capacity, "capacity"), 4 * totalAt));
    return isOk ? { futures: values.readList(futuresAt, Math.min(capacity, words[totalAt]), 4, readForecast, form), total: words[totalAt] } : null;
  } finally {
    pop(start);
  }
}

export function lineFutures(line: any, learner: any, seconds: any, time: any, capacity: any, form: VectorForm): any {
  const start = push(16);
  const isListening = callbacks.listen(line?.terrain, line?.acceleration, form);
  try {
    const lineAt = line === null ? 0 : writeLineOfFire(line, start + 0);
    const futuresAt = push(4 * capacity);
    const totalAt = start + 12;
    const learnerAt = lend(learner, "learner");
    const isOk = check(wasm.trueshot_line_futures(4 * lineAt, 4 * learnerAt, values.number(seconds, "seconds"), values.number(time, "time"), 4 * futuresAt, values.whole(capacity, "capacity"), 4 * totalAt));
    return isOk ? { futures: values.readList(futuresAt, Math.min(capacity, words[totalAt]), 4, readForecast, form), total: words[totalAt] } : null;
  } finally {
    if (isListening) callbacks.restore();
    pop(start);
  }
}

export function marksmanInit(hitShare: any, marksman: any): any {
  const start = push(0);
  try {
    const marksmanAt = lend(marksman, "marksman");
    check(wasm.trueshot_marksman_init(values.number(hitShare, "hitShare"), 4 * marksmanAt));
    keep(marksman, marksmanAt);
  } finally {
    pop(start);
  }
}

export function marksmanAim(marksman: any, learner: any, gun: any, muzzle: any, radius: any, firstRandom: any, secondRandom: any, form: VectorForm, out?: object | null): any {
  const start = push(28);
  try {
    const muzzleAt = vectors.write(muzzle, start + 0, "muzzle");
    const shotAt = start + 4;
    const guessAt = start + 20;
    const gunAt = putGun(gun);
    const marksmanAt = lend(marksman, "marksman");
    const learnerAt = lend(learner, "learner");
    check(wasm.trueshot_marksman_aim(4 * marksmanAt, 4 * learnerAt, 4 * gunAt, 4 * muzzleAt, values.number(radius, "radius"), values.number(firstRandom, "firstRandom"), values.number(secondRandom, "secondRandom"), 4 * shotAt, 4 * guessAt));
    return { shot: readShot(shotAt, form, out), guess: readGuess(guessAt, form, undefined) };
  } finally {
    pop(start);
  }
}

export function marksmanRecord(marksman: any, hasHit: any): any {
  const start = push(0);
  try {
    const marksmanAt = lend(marksman, "marksman");
    check(wasm.trueshot_marksman_record(4 * marksmanAt, values.flag(hasHit, "hasHit")));
    keep(marksman, marksmanAt);
  } finally {
    pop(start);
  }
}

export function lineAim(line: any, gun: any, muzzle: any, target: any, form: VectorForm, out?: object | null): any {
  const start = push(60);
  const isListening = callbacks.listen(line?.terrain, line?.acceleration, form);
  try {
    const lineAt = line === null ? 0 : writeLineOfFire(line, start + 0);
    const muzzleAt = vectors.write(muzzle, start + 12, "muzzle");
    const targetAt = target === null ? 0 : writeTarget(target, start + 16);
    const shotAt = start + 44;
    const gunAt = putGun(gun);
    check(wasm.trueshot_line_aim(4 * lineAt, 4 * gunAt, 4 * muzzleAt, 4 * targetAt, 4 * shotAt));
    return readShot(shotAt, form, out);
  } finally {
    if (isListening) callbacks.restore();
    pop(start);
  }
}

export function lineCheck(line: any, gun: any, shot: any, form: VectorForm, out?: object | null): any {
  const start = push(32);
  const isListening = callbacks.listen(line?.terrain, line?.acceleration, form);
  try {
    const lineAt = line === null ? 0 : writeLineOfFire(line, start + 0);
    const shotAt = shot === null ? 0 : writeShot(shot, start + 12);
    const obstacleAt = start + 28;
    const gunAt = putGun(gun);
    check(wasm.trueshot_line_check(4 * lineAt, 4 * gunAt, 4 * shotAt, 4 * obstacleAt));
    return readObstacle(obstacleAt, form, out);
  } finally {
    if (isListening) callbacks.restore();
    pop(start);
  }
}

export function missileLaunch(launcher: any, position: any, direction: any, missile: any): any {
  const start = push(28);
  try {
    const launcherAt = launcher === null ? 0 : writeLauncher(launcher, start + 0);
    const positionAt = vectors.write(position, start + 20, "position");
    const directionAt = vectors.write(direction, start + 24, "direction");
    const missileAt = lend(missile, "missile");
    check(wasm.trueshot_missile_launch(4 * launcherAt, 4 * positionAt, 4 * directionAt, 4 * missileAt));
    keep(missile, missileAt);
  } finally {
    pop(start);
  }
}

export function missilePose(missile: any, form: VectorForm, out?: object | null): any {
  const start = push(12);
  try {
    const poseAt = start + 0;
    const missileAt = lend(missile, "missile");
    const isOk = check(wasm.trueshot_missile_pose(4 * missileAt, 4 * poseAt));
    return isOk ? readMissilePose(poseAt, form, out) : null;
  } finally {
    pop(start);
  }
}

export function missileStep(missile: any, target: any, dt: any, cast: any, form: VectorForm, out?: object | null): any {
  const start = push(40);
  const isListening = callbacks.listen(cast, null, form);
  try {
    const targetAt = target === null ? 0 : writeTarget(target, start + 0);
    const poseAt = start + 28;
    const missileAt = lend(missile, "missile");
    const isOk = check(wasm.trueshot_missile_step(4 * missileAt, 4 * targetAt, values.number(dt, "dt"), callbacks.rayCast(cast, "the ray cast"), callbacks.user, 4 * poseAt));
    keep(missile, missileAt);
    return isOk ? readMissilePose(poseAt, form, out) : null;
  } finally {
    if (isListening) callbacks.restore();
    pop(start);
  }
}

export function missileStepWithMovingWalls(missile: any, target: any, dt: any, cast: any, form: VectorForm, out?: object | null): any {
  const start = push(44);
  const isListening = callbacks.listen(cast, null, form);
  try {
    const targetAt = target === null ? 0 : writeTarget(target, start + 0);
    const poseAt = start + 32;
    const missileAt = lend(missile, "missile");
    const isOk = check(wasm.trueshot_missile_step_with_moving_walls(4 * missileAt, 4 * targetAt, values.number(dt, "dt"), callbacks.rayCast(cast, "the ray cast"), callbacks.user, 4 * callbacks.askForVelocity(start + 28), 4 * poseAt));
    keep(missile, missileAt);
    return isOk ? readMissilePose(poseAt, form, out) : null;
  } finally {
    if (isListening) callbacks.restore();
    pop(start);
  }
}

export function missileSetShooter(missile: any, position: any, velocity: any, radius: any): any {
  const start = push(8);
  try {
    const positionAt = vectors.write(position, start + 0, "position");
    const velocityAt = vectors.write(velocity, start + 4, "velocity");
    const missileAt = lend(missile, "missile");
    check(wasm.trueshot_missile_set_shooter(4 * missileAt, 4 * positionAt, 4 * velocityAt, values.number(radius, "radius")));
    keep(missile, missileAt);
  } finally {
    pop(start);
  }
}

export function missileHeed(missile: any, learner: any): any {
  const start = push(0);
  try {
    const missileAt = lend(missile, "missile");
    const learnerAt = lend(learner, "learner");
    check(wasm.trueshot_missile_heed(4 * missileAt, 4 * learnerAt));
    keep(missile, missileAt);
  } finally {
    pop(start);
  }
}

export function missileTimeToHit(missile: any, target: any): any {
  const start = push(32);
  try {
    const targetAt = target === null ? 0 : writeTarget(target, start + 0);
    const timeAt = start + 28;
    const missileAt = lend(missile, "missile");
    const isOk = check(wasm.trueshot_missile_time_to_hit(4 * missileAt, 4 * targetAt, 4 * timeAt));
    return isOk ? floats[timeAt] : null;
  } finally {
    pop(start);
  }
}

export function missileSetMotion(missile: any, position: any, velocity: any, form: VectorForm, out?: object | null): any {
  const start = push(20);
  try {
    const positionAt = vectors.write(position, start + 0, "position");
    const velocityAt = vectors.write(velocity, start + 4, "velocity");
    const poseAt = start + 8;
    const missileAt = lend(missile, "missile");
    const isOk = check(wasm.trueshot_missile_set_motion(4 * missileAt, 4 * positionAt, 4 * velocityAt, 4 * poseAt));
    keep(missile, missileAt);
    return isOk ? readMissilePose(poseAt, form, out) : null;
  } finally {
    pop(start);
  }
}

export function missileFollow(missile: any, route: any): any {
  const start = push(0);
  try {
    const routeAt = vectors.list(route, "route");
    const missileAt = lend(missile, "missile");
    check(wasm.trueshot_missile_follow(4 * missileAt, 4 * routeAt, route.length));
    keep(missile, missileAt);
  } finally {
    pop(start);
  }
}

export function missileHeadFor(missile: any, index: any): any {
  const start = push(0);
  try {
    const missileAt = lend(missile, "missile");
    check(wasm.trueshot_missile_head_for(4 * missileAt, values.whole(index, "index")));
    keep(missile, missileAt);
  } finally {
    pop(start);
  }
}

export function launcherSteer(launcher: any, position: any, velocity: any, target: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(68);
  try {
    const launcherAt = launcher === null ? 0 : writeLauncher(launcher, start + 0);
    const positionAt = vectors.write(position, start + 20, "position");
    const velocityAt = vectors.write(velocity, start + 24, "velocity");
    const targetAt = target === null ? 0 : writeTarget(target, start + 28);
    const steeringAt = start + 56;
    const isOk = check(wasm.trueshot_launcher_steer(4 * launcherAt, 4 * positionAt, 4 * velocityAt, 4 * targetAt, values.number(dt, "dt"), 4 * steeringAt));
    return isOk ? readSteering(steeringAt, form, out) : null;
  } finally {
    pop(start);
  }
}

export function trackerInit(smoothing: any, maxSpeed: any, tracker: any): any {
  const start = push(0);
  try {
    const trackerAt = lend(tracker, "tracker");
    check(wasm.trueshot_tracker_init(values.number(smoothing, "smoothing"), values.number(maxSpeed, "maxSpeed"), 4 * trackerAt));
    keep(tracker, trackerAt);
  } finally {
    pop(start);
  }
}

export function trackerObserve(tracker: any, position: any, dt: any): any {
  const start = push(4);
  try {
    const positionAt = vectors.write(position, start + 0, "position");
    const trackerAt = lend(tracker, "tracker");
    check(wasm.trueshot_tracker_observe(4 * trackerAt, 4 * positionAt, values.number(dt, "dt")));
    keep(tracker, trackerAt);
  } finally {
    pop(start);
  }
}

export function trackerObserveAged(tracker: any, position: any, age: any, dt: any): any {
  const start = push(4);
  try {
    const positionAt = vectors.write(position, start + 0, "position");
    const trackerAt = lend(tracker, "tracker");
    check(wasm.trueshot_tracker_observe_aged(4 * trackerAt, 4 * positionAt, values.number(age, "age"), values.number(dt, "dt")));
    keep(tracker, trackerAt);
  } finally {
    pop(start);
  }
}

export function trackerTarget(tracker: any, prediction: any, form: VectorForm, out?: object | null): any {
  const start = push(28);
  try {
    const targetAt = start + 0;
    const trackerAt = lend(tracker, "tracker");
    const isOk = check(wasm.trueshot_tracker_target(4 * trackerAt, values.choice(prediction, layout.PREDICTION, "prediction"), 4 * targetAt));
    return isOk ? readTarget(targetAt, form, out) : null;
  } finally {
    pop(start);
  }
}

export function gunnerInit(settings: any, gunner: any): any {
  const start = push(8);
  try {
    const settingsAt = settings === null ? 0 : writeGunnerSettings(settings, start + 0);
    const gunnerAt = lend(gunner, "gunner");
    check(wasm.trueshot_gunner_init(4 * settingsAt, 4 * gunnerAt));
    keep(gunner, gunnerAt);
  } finally {
    pop(start);
  }
}

export function gunnerPerceive(gunner: any, target: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(56);
  try {
    const targetAt = target === null ? 0 : writeTarget(target, start + 0);
    const seenAt = start + 28;
    const gunnerAt = lend(gunner, "gunner");
    const isOk = check(wasm.trueshot_gunner_perceive(4 * gunnerAt, 4 * targetAt, values.number(dt, "dt"), 4 * seenAt));
    keep(gunner, gunnerAt);
    return isOk ? readTarget(seenAt, form, out) : null;
  } finally {
    pop(start);
  }
}

export function gunnerScatter(gunner: any, aim: any, firstRandom: any, secondRandom: any, form: VectorForm, out?: object | null): any {
  const start = push(8);
  try {
    const aimAt = vectors.write(aim, start + 0, "aim");
    const scatteredAt = start + 4;
    const gunnerAt = lend(gunner, "gunner");
    const isOk = check(wasm.trueshot_gunner_scatter(4 * gunnerAt, 4 * aimAt, values.number(firstRandom, "firstRandom"), values.number(secondRandom, "secondRandom"), 4 * scatteredAt));
    return isOk ? vectors.read(scatteredAt, form, out) : null;
  } finally {
    pop(start);
  }
}

export function trackerReset(tracker: any): any {
  const start = push(0);
  try {
    const trackerAt = lend(tracker, "tracker");
    check(wasm.trueshot_tracker_reset(4 * trackerAt));
    keep(tracker, trackerAt);
  } finally {
    pop(start);
  }
}

export function gunnerForget(gunner: any): any {
  const start = push(0);
  try {
    const gunnerAt = lend(gunner, "gunner");
    check(wasm.trueshot_gunner_forget(4 * gunnerAt));
    keep(gunner, gunnerAt);
  } finally {
    pop(start);
  }
}

export function sentryInit(settings: any, sentry: any): any {
  const start = push(32);
  try {
    const settingsAt = settings === null ? 0 : writeSentrySettings(settings, start + 0);
    const sentryAt = lend(sentry, "sentry");
    check(wasm.trueshot_sentry_init(4 * settingsAt, 4 * sentryAt));
    keep(sentry, sentryAt);
  } finally {
    pop(start);
  }
}

export function sentryConfigure(sentry: any, settings: any): any {
  const start = push(32);
  try {
    const settingsAt = settings === null ? 0 : writeSentrySettings(settings, start + 0);
    const sentryAt = lend(sentry, "sentry");
    check(wasm.trueshot_sentry_configure(4 * sentryAt, 4 * settingsAt));
    keep(sentry, sentryAt);
  } finally {
    pop(start);
  }
}

export function sentrySetBase(sentry: any, position: any, forward: any, up: any): any {
  const start = push(12);
  try {
    const positionAt = vectors.write(position, start + 0, "position");
    const forwardAt = vectors.write(forward, start + 4, "forward");
    const upAt = vectors.write(up, start + 8, "up");
    const sentryAt = lend(sentry, "sentry");
    check(wasm.trueshot_sentry_set_base(4 * sentryAt, 4 * positionAt, 4 * forwardAt, 4 * upAt));
    keep(sentry, sentryAt);
  } finally {
    pop(start);
  }
}

export function sentryTurret(sentry: any, turret: any): any {
  const start = push(0);
  try {
    const sentryAt = lend(sentry, "sentry");
    const turretAt = lend(turret, "turret");
    check(wasm.trueshot_sentry_turret(4 * sentryAt, 4 * turretAt));
    keep(turret, turretAt);
  } finally {
    pop(start);
  }
}

export function sentrySetTurret(sentry: any, turret: any): any {
  const start = push(0);
  try {
    const sentryAt = lend(sentry, "sentry");
    const turretAt = lend(turret, "turret");
    check(wasm.trueshot_sentry_set_turret(4 * sentryAt, 4 * turretAt));
    keep(sentry, sentryAt);
  } finally {
    pop(start);
  }
}

export function sentrySetGun(sentry: any, gun: any): any {
  const start = push(0);
  try {
    const gunAt = putGun(gun);
    const sentryAt = lend(sentry, "sentry");
    check(wasm.trueshot_sentry_set_gun(4 * sentryAt, 4 * gunAt));
    keep(sentry, sentryAt);
  } finally {
    pop(start);
  }
}

export function sentrySetShooterVelocity(sentry: any, velocity: any, inherit: any): any {
  const start = push(4);
  try {
    const velocityAt = vectors.write(velocity, start + 0, "velocity");
    const sentryAt = lend(sentry, "sentry");
    check(wasm.trueshot_sentry_set_shooter_velocity(4 * sentryAt, 4 * velocityAt, values.number(inherit, "inherit")));
    keep(sentry, sentryAt);
  } finally {
    pop(start);
  }
}

export function sentrySetReadyIn(sentry: any, seconds: any): any {
  const start = push(0);
  try {
    const sentryAt = lend(sentry, "sentry");
    check(wasm.trueshot_sentry_set_ready_in(4 * sentryAt, values.number(seconds, "seconds")));
    keep(sentry, sentryAt);
  } finally {
    pop(start);
  }
}

export function sentryRecord(sentry: any, hasHit: any): any {
  const start = push(0);
  try {
    const sentryAt = lend(sentry, "sentry");
    check(wasm.trueshot_sentry_record(4 * sentryAt, values.flag(hasHit, "hasHit")));
    keep(sentry, sentryAt);
  } finally {
    pop(start);
  }
}

export function targetPositionAt(target: any, time: any, form: VectorForm, out?: object | null): any {
  const start = push(32);
  try {
    const targetAt = target === null ? 0 : writeTarget(target, start + 0);
    const positionAt = start + 28;
    const isOk = check(wasm.trueshot_target_position_at(4 * targetAt, values.number(time, "time"), 4 * positionAt));
    return isOk ? vectors.read(positionAt, form, out) : null;
  } finally {
    pop(start);
  }
}

export function targetAdvance(target: any, time: any, form: VectorForm, out?: object | null): any {
  const start = push(28);
  try {
    const targetAt = target === null ? 0 : writeTarget(target, start + 0);
    const isOk = check(wasm.trueshot_target_advance(4 * targetAt, values.number(time, "time")));
    return isOk ? readTarget(targetAt, form, out) : null;
  } finally {
    pop(start);
  }
}

export function sweep(shotFrom: any, shotTo: any, targetFrom: any, targetTo: any, radius: any, form: VectorForm, out?: object | null): any {
  const start = push(20);
  try {
    const shotFromAt = vectors.write(shotFrom, start + 0, "shotFrom");
    const shotToAt = vectors.write(shotTo, start + 4, "shotTo");
    const targetFromAt = vectors.write(targetFrom, start + 8, "targetFrom");
    const targetToAt = vectors.write(targetTo, start + 12, "targetTo");
    const contactAt = start + 16;
    const isOk = check(wasm.trueshot_sweep(4 * shotFromAt, 4 * shotToAt, 4 * targetFromAt, 4 * targetToAt, values.number(radius, "radius"), 4 * contactAt));
    return isOk ? readContact(contactAt, form, out) : null;
  } finally {
    pop(start);
  }
}

export function directionBank(up: any, before: any, after: any, sky: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(20);
  try {
    const upAt = vectors.write(up, start + 0, "up");
    const beforeAt = vectors.write(before, start + 4, "before");
    const afterAt = vectors.write(after, start + 8, "after");
    const skyAt = vectors.write(sky, start + 12, "sky");
    const bankedAt = start + 16;
    const isOk = check(wasm.trueshot_direction_bank(4 * upAt, 4 * beforeAt, 4 * afterAt, 4 * skyAt, values.number(dt, "dt"), 4 * bankedAt));
    return isOk ? vectors.read(bankedAt, form, out) : null;
  } finally {
    pop(start);
  }
}

export function turretTrackClear(turret: any, gun: any, target: any, line: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(52);
  const isListening = callbacks.listen(line?.terrain, line?.acceleration, form);
  try {
    const targetAt = target === null ? 0 : writeTarget(target, start + 0);
    const lineAt = line === null ? 0 : writeLineOfFire(line, start + 28);
    const poseAt = start + 40;
    const gunAt = putGun(gun);
    const turretAt = lend(turret, "turret");
    const isOk = check(wasm.trueshot_turret_track_clear(4 * turretAt, 4 * gunAt, 4 * targetAt, 4 * lineAt, values.number(dt, "dt"), 4 * poseAt));
    keep(turret, turretAt);
    return isOk ? readTurretPose(poseAt, form, out) : null;
  } finally {
    if (isListening) callbacks.restore();
    pop(start);
  }
}

export function turretWouldHitClear(turret: any, gun: any, target: any, radius: any, line: any, form: VectorForm, out?: object | null): any {
  const start = push(60);
  const isListening = callbacks.listen(line?.terrain, line?.acceleration, form);
  try {
    const targetAt = target === null ? 0 : writeTarget(target, start + 0);
    const lineAt = line === null ? 0 : writeLineOfFire(line, start + 28);
    const shotAt = start + 40;
    const obstacleAt = start + 56;
    const gunAt = putGun(gun);
    const turretAt = lend(turret, "turret");
    check(wasm.trueshot_turret_would_hit_clear(4 * turretAt, 4 * gunAt, 4 * targetAt, values.number(radius, "radius"), 4 * lineAt, 4 * shotAt, 4 * obstacleAt));
    return { shot: readShot(shotAt, form, out), obstacle: readObstacle(obstacleAt, form, undefined) };
  } finally {
    if (isListening) callbacks.restore();
    pop(start);
  }
}

export function turretPlanClear(turret: any, gun: any, target: any, line: any, form: VectorForm): any {
  const start = push(60);
  const isListening = callbacks.listen(line?.terrain, line?.acceleration, form);
  try {
    const targetAt = target === null ? 0 : writeTarget(target, start + 0);
    const lineAt = line === null ? 0 : writeLineOfFire(line, start + 28);
    const waitAt = start + 40;
    const shotAt = start + 44;
    const gunAt = putGun(gun);
    const turretAt = lend(turret, "turret");
    check(wasm.trueshot_turret_plan_clear(4 * turretAt, 4 * gunAt, 4 * targetAt, 4 * lineAt, 4 * waitAt, 4 * shotAt));
    return { wait: floats[waitAt], shot: readShot(shotAt, form, undefined) };
  } finally {
    if (isListening) callbacks.restore();
    pop(start);
  }
}

export function turretChooseClear(turret: any, gun: any, targets: any, line: any, current: any, priority: any, form: VectorForm): any {
  const start = push(16);
  const isListening = callbacks.listen(line?.terrain, line?.acceleration, form);
  try {
    const targetsAt = values.list(targets, 26, writeTarget, "targets");
    const lineAt = line === null ? 0 : writeLineOfFire(line, start + 0);
    const chosenAt = start + 12;
    const gunAt = putGun(gun);
    const turretAt = lend(turret, "turret");
    const isOk = check(wasm.trueshot_turret_choose_clear(4 * turretAt, 4 * gunAt, 4 * targetsAt, targets.length, 4 * lineAt, values.number(current, "current"), values.choice(priority, layout.PRIORITY, "priority"), 4 * chosenAt));
    return isOk ? words[chosenAt] : null;
  } finally {
    if (isListening) callbacks.restore();
    pop(start);
  }
}

export function turretAddBlindSpot(turret: any, yawLow: any, yawHigh: any, pitchLow: any, pitchHigh: any): any {
  const start = push(0);
  try {
    const turretAt = lend(turret, "turret");
    check(wasm.trueshot_turret_add_blind_spot(4 * turretAt, values.number(yawLow, "yawLow"), values.number(yawHigh, "yawHigh"), values.number(pitchLow, "pitchLow"), values.number(pitchHigh, "pitchHigh")));
    keep(turret, turretAt);
  } finally {
    pop(start);
  }
}

export function turretSetAngles(turret: any, yaw: any, pitch: any): any {
  const start = push(0);
  try {
    const turretAt = lend(turret, "turret");
    check(wasm.trueshot_turret_set_angles(4 * turretAt, values.number(yaw, "yaw"), values.number(pitch, "pitch")));
    keep(turret, turretAt);
  } finally {
    pop(start);
  }
}

export function turretStop(turret: any): any {
  const start = push(0);
  try {
    const turretAt = lend(turret, "turret");
    check(wasm.trueshot_turret_stop(4 * turretAt));
    keep(turret, turretAt);
  } finally {
    pop(start);
  }
}

export function turretHeading(turret: any, gun: any, target: any, form: VectorForm, out?: object | null): any {
  const start = push(36);
  try {
    const targetAt = target === null ? 0 : writeTarget(target, start + 0);
    const headingAt = start + 28;
    const gunAt = putGun(gun);
    const turretAt = lend(turret, "turret");
    check(wasm.trueshot_turret_heading(4 * turretAt, 4 * gunAt, 4 * targetAt, 4 * headingAt));
    return readHeading(headingAt, form, out);
  } finally {
    pop(start);
  }
}

export function turretInit(settings: any, turret: any): any {
  const start = push(28);
  try {
    const settingsAt = settings === null ? 0 : writeTurretSettings(settings, start + 0);
    const turretAt = lend(turret, "turret");
    check(wasm.trueshot_turret_init(4 * settingsAt, 4 * turretAt));
    keep(turret, turretAt);
  } finally {
    pop(start);
  }
}

export function turretSetBase(turret: any, position: any, forward: any, up: any): any {
  const start = push(12);
  try {
    const positionAt = vectors.write(position, start + 0, "position");
    const forwardAt = vectors.write(forward, start + 4, "forward");
    const upAt = vectors.write(up, start + 8, "up");
    const turretAt = lend(turret, "turret");
    check(wasm.trueshot_turret_set_base(4 * turretAt, 4 * positionAt, 4 * forwardAt, 4 * upAt));
    keep(turret, turretAt);
  } finally {
    pop(start);
  }
}

export function turretFace(turret: any, point: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(16);
  try {
    const pointAt = vectors.write(point, start + 0, "point");
    const poseAt = start + 4;
    const turretAt = lend(turret, "turret");
    const isOk = check(wasm.trueshot_turret_face(4 * turretAt, 4 * pointAt, values.number(dt, "dt"), 4 * poseAt));
    keep(turret, turretAt);
    return isOk ? readTurretPose(poseAt, form, out) : null;
  } finally {
    pop(start);
  }
}

export function turretRest(turret: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(12);
  try {
    const poseAt = start + 0;
    const turretAt = lend(turret, "turret");
    const isOk = check(wasm.trueshot_turret_rest(4 * turretAt, values.number(dt, "dt"), 4 * poseAt));
    keep(turret, turretAt);
    return isOk ? readTurretPose(poseAt, form, out) : null;
  } finally {
    pop(start);
  }
}

export function turretFire(turret: any, gun: any, seconds: any, form: VectorForm, out?: object | null): any {
  const start = push(16);
  try {
    const shotAt = start + 0;
    const gunAt = putGun(gun);
    const turretAt = lend(turret, "turret");
    check(wasm.trueshot_turret_fire(4 * turretAt, 4 * gunAt, values.number(seconds, "seconds"), 4 * shotAt));
    return readShot(shotAt, form, out);
  } finally {
    pop(start);
  }
}

export function turretTimeToFace(turret: any, point: any): any {
  const start = push(8);
  try {
    const pointAt = vectors.write(point, start + 0, "point");
    const timeAt = start + 4;
    const turretAt = lend(turret, "turret");
    const isOk = check(wasm.trueshot_turret_time_to_face(4 * turretAt, 4 * pointAt, 4 * timeAt));
    return isOk ? floats[timeAt] : null;
  } finally {
    pop(start);
  }
}

export function vehicleInit(settings: any, position: any, direction: any, vehicle: any): any {
  const start = push(24);
  try {
    const settingsAt = settings === null ? 0 : writeVehicleSettings(settings, start + 0);
    const positionAt = vectors.write(position, start + 16, "position");
    const directionAt = vectors.write(direction, start + 20, "direction");
    const vehicleAt = lend(vehicle, "vehicle");
    check(wasm.trueshot_vehicle_init(4 * settingsAt, 4 * positionAt, 4 * directionAt, 4 * vehicleAt));
    keep(vehicle, vehicleAt);
  } finally {
    pop(start);
  }
}

export function vehicleStepWithWalls(vehicle: any, route: any, dt: any, cast: any, form: VectorForm, out?: object | null): any {
  const start = push(16);
  const isListening = callbacks.listen(cast, null, form);
  try {
    const routeAt = vectors.list(route, "route");
    const poseAt = start + 0;
    const isBlockedAt = start + 12;
    const vehicleAt = lend(vehicle, "vehicle");
    const isOk = check(wasm.trueshot_vehicle_step_with_walls(4 * vehicleAt, 4 * routeAt, route.length, values.number(dt, "dt"), callbacks.rayCast(cast, "the ray cast"), callbacks.user, 4 * poseAt, 4 * isBlockedAt));
    keep(vehicle, vehicleAt);
    return isOk ? { pose: readVehiclePose(poseAt, form, out), isBlocked: words[isBlockedAt] !== 0 } : null;
  } finally {
    if (isListening) callbacks.restore();
    pop(start);
  }
}

export function vehicleFlee(vehicle: any, threat: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(16);
  try {
    const threatAt = vectors.write(threat, start + 0, "threat");
    const poseAt = start + 4;
    const vehicleAt = lend(vehicle, "vehicle");
    const isOk = check(wasm.trueshot_vehicle_flee(4 * vehicleAt, 4 * threatAt, values.number(dt, "dt"), 4 * poseAt));
    keep(vehicle, vehicleAt);
    return isOk ? readVehiclePose(poseAt, form, out) : null;
  } finally {
    pop(start);
  }
}

export function vehicleHeadFor(vehicle: any, index: any): any {
  const start = push(0);
  try {
    const vehicleAt = lend(vehicle, "vehicle");
    check(wasm.trueshot_vehicle_head_for(4 * vehicleAt, values.whole(index, "index")));
    keep(vehicle, vehicleAt);
  } finally {
    pop(start);
  }
}

export function vehicleRacingLine(vehicle: any, centre: any, widths: any, capacity: any, form: VectorForm): any {
  const start = push(4);
  try {
    const centreAt = vectors.list(centre, "centre");
    const widthsAt = values.list(widths, 2, writeWidths, "widths");
    const lineAt = push(3 * capacity);
    const totalAt = start + 0;
    const vehicleAt = lend(vehicle, "vehicle");
    const isOk = check(wasm.trueshot_vehicle_racing_line(4 * vehicleAt, 4 * centreAt, centre.length, 4 * widthsAt, widths.length, 4 * lineAt, values.whole(capacity, "capacity"), 4 * totalAt));
    return isOk ? { line: values.readList(lineAt, Math.min(capacity, words[totalAt]), 3, vectors.read, form), total: words[totalAt] } : null;
  } finally {
    pop(start);
  }
}

export function vehicleTravel(vehicle: any, trip: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(36);
  const isListening = callbacks.listen(trip?.walls, null, form);
  try {
    const tripAt = trip === null ? 0 : writeTrip(trip, start + 0);
    const poseAt = start + 20;
    const isBlockedAt = start + 32;
    const vehicleAt = lend(vehicle, "vehicle");
    const isOk = check(wasm.trueshot_vehicle_travel(4 * vehicleAt, 4 * tripAt, values.number(dt, "dt"), 4 * poseAt, 4 * isBlockedAt));
    keep(vehicle, vehicleAt);
    return isOk ? { pose: readVehiclePose(poseAt, form, out), isBlocked: words[isBlockedAt] !== 0 } : null;
  } finally {
    if (isListening) callbacks.restore();
    pop(start);
  }
}

export function vehicleDrive(vehicle: any, body: any, trip: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(56);
  const isListening = callbacks.listen(trip?.walls, null, form);
  try {
    const bodyAt = body === null ? 0 : writeBodyMotion(body, start + 0);
    const tripAt = trip === null ? 0 : writeTrip(trip, start + 20);
    const controlsAt = start + 40;
    const vehicleAt = lend(vehicle, "vehicle");
    const isOk = check(wasm.trueshot_vehicle_drive(4 * vehicleAt, 4 * bodyAt, 4 * tripAt, values.number(dt, "dt"), 4 * controlsAt));
    keep(vehicle, vehicleAt);
    return isOk ? readControls(controlsAt, form, out) : null;
  } finally {
    if (isListening) callbacks.restore();
    pop(start);
  }
}
