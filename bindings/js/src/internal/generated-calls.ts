// Written by `cargo run -p trueshot-generate`. Do not edit.

import { putGun } from "../prepared.js";
import { keep, lend } from "../state.js";
import type { VectorForm } from "../types.js";
import * as callbacks from "./callbacks.js";
import { writeAssistSettings, writeEnemy, readProjectile, writeProjectile, readRelease, readShot, writeShot, readMaxRange, readGuess, readForecast, writeLineOfFire, readObstacle, writeLauncher, readMissilePose, readSteering, writeGunnerSettings, readTarget, writeTarget, readContact, writeConvention, readYawPitch, readHeading, readTurretPose, writeTurretSettings, writeVehicleSettings, readVehiclePose, LOB, PREDICTION, AXES, PRIORITY } from "./generated-structs.js";
import { check } from "./messages.js";
import * as values from "./values.js";
import * as vectors from "./vectors.js";
import { floats, pop, push, wasm, words } from "./wasm.js";

const trueshot_aim_assist = wasm.trueshot_aim_assist;

export function aimAssist(cone: any, maxRate: any, before: any, after: any, lead: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(16);
  try {
    const beforeAt = vectors.write(before, start + 0, "before");
    const afterAt = vectors.write(after, start + 4, "after");
    const leadAt = vectors.write(lead, start + 8, "lead");
    const aimAt = start + 12;
    const isOk = check(wasm.trueshot_aim_assist(values.number(cone, "cone"), values.number(maxRate, "maxRate"), 4 * beforeAt, 4 * afterAt, 4 * leadAt, values.number(dt, "dt"), 4 * aimAt));
    const answer = isOk ? vectors.read(aimAt, form, out) : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_crosshair_init = wasm.trueshot_crosshair_init;

export function crosshairInit(crosshair: any): any {
  const start = push(64);
  try {
    const crosshairAt = start + 0;
    check(wasm.trueshot_crosshair_init(4 * crosshairAt));
    const answer = undefined;
    keep(crosshair, crosshairAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_crosshair_turn = wasm.trueshot_crosshair_turn;

export function crosshairTurn(crosshair: any, settings: any, before: any, after: any, enemies: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(20);
  try {
    const crosshairAt = lend(crosshair, "crosshair");
    const settingsAt = settings === null ? 0 : writeAssistSettings(settings, start + 0);
    const beforeAt = vectors.write(before, start + 8, "before");
    const afterAt = vectors.write(after, start + 12, "after");
    const enemiesAt = values.list(enemies, 4, writeEnemy, "enemies");
    const aimAt = start + 16;
    const isOk = check(wasm.trueshot_crosshair_turn(4 * crosshairAt, 4 * settingsAt, 4 * beforeAt, 4 * afterAt, 4 * enemiesAt, enemies.length, values.number(dt, "dt"), 4 * aimAt));
    const answer = isOk ? vectors.read(aimAt, form, out) : null;
    keep(crosshair, crosshairAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_crosshair_point = wasm.trueshot_crosshair_point;

export function crosshairPoint(crosshair: any, settings: any, stick: any, enemies: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(16);
  try {
    const crosshairAt = lend(crosshair, "crosshair");
    const settingsAt = settings === null ? 0 : writeAssistSettings(settings, start + 0);
    const stickAt = vectors.write(stick, start + 8, "stick");
    const enemiesAt = values.list(enemies, 4, writeEnemy, "enemies");
    const aimAt = start + 12;
    const isOk = check(wasm.trueshot_crosshair_point(4 * crosshairAt, 4 * settingsAt, 4 * stickAt, 4 * enemiesAt, enemies.length, values.number(dt, "dt"), 4 * aimAt));
    const answer = isOk ? vectors.read(aimAt, form, out) : null;
    keep(crosshair, crosshairAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_crosshair_target = wasm.trueshot_crosshair_target;

export function crosshairTarget(crosshair: any): any {
  const start = push(4);
  try {
    const crosshairAt = lend(crosshair, "crosshair");
    const idAt = start + 0;
    const isOk = check(wasm.trueshot_crosshair_target(4 * crosshairAt, 4 * idAt));
    const answer = isOk ? words[idAt] : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_shell_drag = wasm.trueshot_shell_drag;

export function shellDrag(mass: any, calibre: any, dragCoefficient: any, density: any): any {
  const start = push(4);
  try {
    const dragAt = start + 0;
    const isOk = check(wasm.trueshot_shell_drag(values.number(mass, "mass"), values.number(calibre, "calibre"), values.number(dragCoefficient, "dragCoefficient"), values.number(density, "density"), 4 * dragAt));
    const answer = isOk ? floats[dragAt] : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_projectile_step = wasm.trueshot_projectile_step;

export function projectileStep(gun: any, line: any, projectile: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(24);
  const outer = callbacks.listen(line?.terrain, line?.acceleration, form);
  try {
    const gunAt = putGun(gun);
    const lineAt = line === null ? 0 : writeLineOfFire(line, start + 0);
    const projectileAt = projectile === null ? 0 : writeProjectile(projectile, start + 12);
    const isOk = check(wasm.trueshot_projectile_step(4 * gunAt, 4 * lineAt, 4 * projectileAt, values.number(dt, "dt")));
    const answer = isOk ? readProjectile(projectileAt, form, out) : null;
    return answer;
  } finally {
    callbacks.restore(outer);
    pop(start);
  }
}

const trueshot_projectile_force = wasm.trueshot_projectile_force;

export function projectileForce(gun: any, line: any, projectile: any, mass: any, form: VectorForm, out?: object | null): any {
  const start = push(28);
  const outer = callbacks.listen(line?.terrain, line?.acceleration, form);
  try {
    const gunAt = putGun(gun);
    const lineAt = line === null ? 0 : writeLineOfFire(line, start + 0);
    const projectileAt = projectile === null ? 0 : writeProjectile(projectile, start + 12);
    const forceAt = start + 24;
    const isOk = check(wasm.trueshot_projectile_force(4 * gunAt, 4 * lineAt, 4 * projectileAt, values.number(mass, "mass"), 4 * forceAt));
    const answer = isOk ? vectors.read(forceAt, form, out) : null;
    return answer;
  } finally {
    callbacks.restore(outer);
    pop(start);
  }
}

const trueshot_bomb_landing = wasm.trueshot_bomb_landing;

export function bombLanding(gun: any, line: any, position: any, ground: any, form: VectorForm, out?: object | null): any {
  const start = push(36);
  const outer = callbacks.listen(line?.terrain, line?.acceleration, form);
  try {
    const gunAt = putGun(gun);
    const lineAt = line === null ? 0 : writeLineOfFire(line, start + 0);
    const positionAt = vectors.write(position, start + 12, "position");
    const groundAt = vectors.write(ground, start + 16, "ground");
    const shotAt = start + 20;
    check(wasm.trueshot_bomb_landing(4 * gunAt, 4 * lineAt, 4 * positionAt, 4 * groundAt, 4 * shotAt));
    const answer = readShot(shotAt, form, out);
    return answer;
  } finally {
    callbacks.restore(outer);
    pop(start);
  }
}

const trueshot_bomb_release = wasm.trueshot_bomb_release;

export function bombRelease(gun: any, line: any, position: any, target: any, form: VectorForm, out?: object | null): any {
  const start = push(64);
  const outer = callbacks.listen(line?.terrain, line?.acceleration, form);
  try {
    const gunAt = putGun(gun);
    const lineAt = line === null ? 0 : writeLineOfFire(line, start + 0);
    const positionAt = vectors.write(position, start + 12, "position");
    const targetAt = target === null ? 0 : writeTarget(target, start + 16);
    const releaseAt = start + 44;
    const shotAt = start + 48;
    check(wasm.trueshot_bomb_release(4 * gunAt, 4 * lineAt, 4 * positionAt, 4 * targetAt, 4 * releaseAt, 4 * shotAt));
    const answer = { release: readRelease(releaseAt, form, out), shot: readShot(shotAt, form, undefined) };
    return answer;
  } finally {
    callbacks.restore(outer);
    pop(start);
  }
}

const trueshot_gun_aim = wasm.trueshot_gun_aim;

export function gunAim(gun: any, muzzle: any, target: any, form: VectorForm, out?: object | null): any {
  const start = push(48);
  try {
    const gunAt = putGun(gun);
    const muzzleAt = vectors.write(muzzle, start + 0, "muzzle");
    const targetAt = target === null ? 0 : writeTarget(target, start + 4);
    const shotAt = start + 32;
    check(wasm.trueshot_gun_aim(4 * gunAt, 4 * muzzleAt, 4 * targetAt, 4 * shotAt));
    const answer = readShot(shotAt, form, out);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_gun_aim_clear = wasm.trueshot_gun_aim_clear;

export function gunAimClear(gun: any, muzzle: any, target: any, cast: any, form: VectorForm, out?: object | null): any {
  const start = push(48);
  const outer = callbacks.listen(cast, null, form);
  try {
    const gunAt = putGun(gun);
    const muzzleAt = vectors.write(muzzle, start + 0, "muzzle");
    const targetAt = target === null ? 0 : writeTarget(target, start + 4);
    const shotAt = start + 32;
    check(wasm.trueshot_gun_aim_clear(4 * gunAt, 4 * muzzleAt, 4 * targetAt, callbacks.rayCast(cast, "the ray cast"), 0, 4 * shotAt));
    const answer = readShot(shotAt, form, out);
    return answer;
  } finally {
    callbacks.restore(outer);
    pop(start);
  }
}

const trueshot_gun_lob = wasm.trueshot_gun_lob;

export function gunLob(gun: any, muzzle: any, target: any, lob: any, amount: any, form: VectorForm, out?: object | null): any {
  const start = push(48);
  try {
    const gunAt = putGun(gun);
    const muzzleAt = vectors.write(muzzle, start + 0, "muzzle");
    const targetAt = target === null ? 0 : writeTarget(target, start + 4);
    const shotAt = start + 32;
    check(wasm.trueshot_gun_lob(4 * gunAt, 4 * muzzleAt, 4 * targetAt, values.choice(lob, LOB, "lob"), values.number(amount, "amount"), 4 * shotAt));
    const answer = readShot(shotAt, form, out);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_gun_would_hit = wasm.trueshot_gun_would_hit;

export function gunWouldHit(gun: any, muzzle: any, direction: any, target: any, radius: any, form: VectorForm, out?: object | null): any {
  const start = push(52);
  try {
    const gunAt = putGun(gun);
    const muzzleAt = vectors.write(muzzle, start + 0, "muzzle");
    const directionAt = vectors.write(direction, start + 4, "direction");
    const targetAt = target === null ? 0 : writeTarget(target, start + 8);
    const shotAt = start + 36;
    check(wasm.trueshot_gun_would_hit(4 * gunAt, 4 * muzzleAt, 4 * directionAt, 4 * targetAt, values.number(radius, "radius"), 4 * shotAt));
    const answer = readShot(shotAt, form, out);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_gun_fire = wasm.trueshot_gun_fire;

export function gunFire(gun: any, muzzle: any, direction: any, seconds: any, form: VectorForm, out?: object | null): any {
  const start = push(24);
  try {
    const gunAt = putGun(gun);
    const muzzleAt = vectors.write(muzzle, start + 0, "muzzle");
    const directionAt = vectors.write(direction, start + 4, "direction");
    const shotAt = start + 8;
    check(wasm.trueshot_gun_fire(4 * gunAt, 4 * muzzleAt, 4 * directionAt, values.number(seconds, "seconds"), 4 * shotAt));
    const answer = readShot(shotAt, form, out);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_gun_max_range = wasm.trueshot_gun_max_range;

export function gunMaxRange(gun: any, height: any, form: VectorForm, out?: object | null): any {
  const start = push(4);
  try {
    const gunAt = putGun(gun);
    const rangeAt = start + 0;
    const isOk = check(wasm.trueshot_gun_max_range(4 * gunAt, values.number(height, "height"), 4 * rangeAt));
    const answer = isOk ? readMaxRange(rangeAt, form, out) : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_flight_at = wasm.trueshot_flight_at;

export function flightAt(gun: any, shot: any, time: any, form: VectorForm, out?: object | null): any {
  const start = push(24);
  try {
    const gunAt = putGun(gun);
    const shotAt = shot === null ? 0 : writeShot(shot, start + 0);
    const positionAt = start + 16;
    const velocityAt = start + 20;
    const isOk = check(wasm.trueshot_flight_at(4 * gunAt, 4 * shotAt, values.number(time, "time"), 4 * positionAt, 4 * velocityAt));
    const answer = isOk ? { position: vectors.read(positionAt, form, out), velocity: vectors.read(velocityAt, form, undefined) } : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_flight_points = wasm.trueshot_flight_points;

export function flightPoints(gun: any, shot: any, capacity: any, form: VectorForm): any {
  const start = push(20);
  try {
    const gunAt = putGun(gun);
    const shotAt = shot === null ? 0 : writeShot(shot, start + 0);
    const pointsAt = push(3 * capacity);
    const countAt = start + 16;
    const isOk = check(wasm.trueshot_flight_points(4 * gunAt, 4 * shotAt, 4 * pointsAt, values.whole(capacity, "capacity"), 4 * countAt));
    const answer = isOk ? { points: values.readList(pointsAt, Math.min(capacity, words[countAt]), 3, vectors.read, form), count: words[countAt] } : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_gunner_scatter_2d = wasm.trueshot_gunner_scatter_2d;

export function gunnerScatter2d(gunner: any, aim: any, firstRandom: any, secondRandom: any, form: VectorForm, out?: object | null): any {
  const start = push(8);
  try {
    const gunnerAt = lend(gunner, "gunner");
    const aimAt = vectors.write(aim, start + 0, "aim");
    const scatteredAt = start + 4;
    const isOk = check(wasm.trueshot_gunner_scatter_2d(4 * gunnerAt, 4 * aimAt, values.number(firstRandom, "firstRandom"), values.number(secondRandom, "secondRandom"), 4 * scatteredAt));
    const answer = isOk ? vectors.read(scatteredAt, form, out) : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_learner_init = wasm.trueshot_learner_init;

export function learnerInit(maxSpeed: any, up: any, learner: any): any {
  const start = push(16004);
  try {
    const upAt = vectors.write(up, start + 0, "up");
    const learnerAt = start + 4;
    check(wasm.trueshot_learner_init(values.number(maxSpeed, "maxSpeed"), 4 * upAt, 4 * learnerAt));
    const answer = undefined;
    keep(learner, learnerAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_learner_observe = wasm.trueshot_learner_observe;

export function learnerObserve(learner: any, position: any, age: any, dt: any): any {
  const start = push(4);
  try {
    const learnerAt = lend(learner, "learner");
    const positionAt = vectors.write(position, start + 0, "position");
    check(wasm.trueshot_learner_observe(4 * learnerAt, 4 * positionAt, values.number(age, "age"), values.number(dt, "dt")));
    const answer = undefined;
    keep(learner, learnerAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_learner_aim = wasm.trueshot_learner_aim;

export function learnerAim(learner: any, gun: any, muzzle: any, radius: any, form: VectorForm, out?: object | null): any {
  const start = push(28);
  try {
    const learnerAt = lend(learner, "learner");
    const gunAt = putGun(gun);
    const muzzleAt = vectors.write(muzzle, start + 0, "muzzle");
    const shotAt = start + 4;
    const guessAt = start + 20;
    check(wasm.trueshot_learner_aim(4 * learnerAt, 4 * gunAt, 4 * muzzleAt, values.number(radius, "radius"), 4 * shotAt, 4 * guessAt));
    const answer = { shot: readShot(shotAt, form, out), guess: readGuess(guessAt, form, undefined) };
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_learner_futures = wasm.trueshot_learner_futures;

export function learnerFutures(learner: any, seconds: any, time: any, capacity: any, form: VectorForm): any {
  const start = push(4);
  try {
    const learnerAt = lend(learner, "learner");
    const futuresAt = push(4 * capacity);
    const totalAt = start + 0;
    const isOk = check(wasm.trueshot_learner_futures(4 * learnerAt, values.number(seconds, "seconds"), values.number(time, "time"), 4 * futuresAt, values.whole(capacity, "capacity"), 4 * totalAt));
    const answer = isOk ? { futures: values.readList(futuresAt, Math.min(capacity, words[totalAt]), 4, readForecast, form), total: words[totalAt] } : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_marksman_init = wasm.trueshot_marksman_init;

export function marksmanInit(hitShare: any, marksman: any): any {
  const start = push(16);
  try {
    const marksmanAt = start + 0;
    check(wasm.trueshot_marksman_init(values.number(hitShare, "hitShare"), 4 * marksmanAt));
    const answer = undefined;
    keep(marksman, marksmanAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_marksman_aim = wasm.trueshot_marksman_aim;

export function marksmanAim(marksman: any, learner: any, gun: any, muzzle: any, radius: any, firstRandom: any, secondRandom: any, form: VectorForm, out?: object | null): any {
  const start = push(28);
  try {
    const marksmanAt = lend(marksman, "marksman");
    const learnerAt = lend(learner, "learner");
    const gunAt = putGun(gun);
    const muzzleAt = vectors.write(muzzle, start + 0, "muzzle");
    const shotAt = start + 4;
    const guessAt = start + 20;
    check(wasm.trueshot_marksman_aim(4 * marksmanAt, 4 * learnerAt, 4 * gunAt, 4 * muzzleAt, values.number(radius, "radius"), values.number(firstRandom, "firstRandom"), values.number(secondRandom, "secondRandom"), 4 * shotAt, 4 * guessAt));
    const answer = { shot: readShot(shotAt, form, out), guess: readGuess(guessAt, form, undefined) };
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_marksman_record = wasm.trueshot_marksman_record;

export function marksmanRecord(marksman: any, hasHit: any): any {
  const start = push(0);
  try {
    const marksmanAt = lend(marksman, "marksman");
    check(wasm.trueshot_marksman_record(4 * marksmanAt, values.flag(hasHit, "hasHit")));
    const answer = undefined;
    keep(marksman, marksmanAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_line_aim = wasm.trueshot_line_aim;

export function lineAim(line: any, gun: any, muzzle: any, target: any, form: VectorForm, out?: object | null): any {
  const start = push(60);
  const outer = callbacks.listen(line?.terrain, line?.acceleration, form);
  try {
    const lineAt = line === null ? 0 : writeLineOfFire(line, start + 0);
    const gunAt = putGun(gun);
    const muzzleAt = vectors.write(muzzle, start + 12, "muzzle");
    const targetAt = target === null ? 0 : writeTarget(target, start + 16);
    const shotAt = start + 44;
    check(wasm.trueshot_line_aim(4 * lineAt, 4 * gunAt, 4 * muzzleAt, 4 * targetAt, 4 * shotAt));
    const answer = readShot(shotAt, form, out);
    return answer;
  } finally {
    callbacks.restore(outer);
    pop(start);
  }
}

const trueshot_line_check = wasm.trueshot_line_check;

export function lineCheck(line: any, gun: any, shot: any, form: VectorForm, out?: object | null): any {
  const start = push(32);
  const outer = callbacks.listen(line?.terrain, line?.acceleration, form);
  try {
    const lineAt = line === null ? 0 : writeLineOfFire(line, start + 0);
    const gunAt = putGun(gun);
    const shotAt = shot === null ? 0 : writeShot(shot, start + 12);
    const obstacleAt = start + 28;
    check(wasm.trueshot_line_check(4 * lineAt, 4 * gunAt, 4 * shotAt, 4 * obstacleAt));
    const answer = readObstacle(obstacleAt, form, out);
    return answer;
  } finally {
    callbacks.restore(outer);
    pop(start);
  }
}

const trueshot_missile_launch = wasm.trueshot_missile_launch;

export function missileLaunch(launcher: any, position: any, direction: any, missile: any): any {
  const start = push(220);
  try {
    const launcherAt = launcher === null ? 0 : writeLauncher(launcher, start + 0);
    const positionAt = vectors.write(position, start + 20, "position");
    const directionAt = vectors.write(direction, start + 24, "direction");
    const missileAt = start + 28;
    check(wasm.trueshot_missile_launch(4 * launcherAt, 4 * positionAt, 4 * directionAt, 4 * missileAt));
    const answer = undefined;
    keep(missile, missileAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_missile_pose = wasm.trueshot_missile_pose;

export function missilePose(missile: any, form: VectorForm, out?: object | null): any {
  const start = push(12);
  try {
    const missileAt = lend(missile, "missile");
    const poseAt = start + 0;
    const isOk = check(wasm.trueshot_missile_pose(4 * missileAt, 4 * poseAt));
    const answer = isOk ? readMissilePose(poseAt, form, out) : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_missile_step = wasm.trueshot_missile_step;

export function missileStep(missile: any, target: any, dt: any, cast: any, form: VectorForm, out?: object | null): any {
  const start = push(40);
  const outer = callbacks.listen(cast, null, form);
  try {
    const missileAt = lend(missile, "missile");
    const targetAt = target === null ? 0 : writeTarget(target, start + 0);
    const poseAt = start + 28;
    const isOk = check(wasm.trueshot_missile_step(4 * missileAt, 4 * targetAt, values.number(dt, "dt"), callbacks.rayCast(cast, "the ray cast"), 0, 4 * poseAt));
    const answer = isOk ? readMissilePose(poseAt, form, out) : null;
    keep(missile, missileAt);
    return answer;
  } finally {
    callbacks.restore(outer);
    pop(start);
  }
}

const trueshot_missile_set_motion = wasm.trueshot_missile_set_motion;

export function missileSetMotion(missile: any, position: any, velocity: any, form: VectorForm, out?: object | null): any {
  const start = push(20);
  try {
    const missileAt = lend(missile, "missile");
    const positionAt = vectors.write(position, start + 0, "position");
    const velocityAt = vectors.write(velocity, start + 4, "velocity");
    const poseAt = start + 8;
    const isOk = check(wasm.trueshot_missile_set_motion(4 * missileAt, 4 * positionAt, 4 * velocityAt, 4 * poseAt));
    const answer = isOk ? readMissilePose(poseAt, form, out) : null;
    keep(missile, missileAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_missile_follow = wasm.trueshot_missile_follow;

export function missileFollow(missile: any, route: any): any {
  const start = push(0);
  try {
    const missileAt = lend(missile, "missile");
    const routeAt = values.list(route, 3, vectors.write, "route");
    check(wasm.trueshot_missile_follow(4 * missileAt, 4 * routeAt, route.length));
    const answer = undefined;
    keep(missile, missileAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_missile_head_for = wasm.trueshot_missile_head_for;

export function missileHeadFor(missile: any, index: any): any {
  const start = push(0);
  try {
    const missileAt = lend(missile, "missile");
    check(wasm.trueshot_missile_head_for(4 * missileAt, values.whole(index, "index")));
    const answer = undefined;
    keep(missile, missileAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_launcher_steer = wasm.trueshot_launcher_steer;

export function launcherSteer(launcher: any, position: any, velocity: any, target: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(68);
  try {
    const launcherAt = launcher === null ? 0 : writeLauncher(launcher, start + 0);
    const positionAt = vectors.write(position, start + 20, "position");
    const velocityAt = vectors.write(velocity, start + 24, "velocity");
    const targetAt = target === null ? 0 : writeTarget(target, start + 28);
    const steeringAt = start + 56;
    const isOk = check(wasm.trueshot_launcher_steer(4 * launcherAt, 4 * positionAt, 4 * velocityAt, 4 * targetAt, values.number(dt, "dt"), 4 * steeringAt));
    const answer = isOk ? readSteering(steeringAt, form, out) : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_tracker_init = wasm.trueshot_tracker_init;

export function trackerInit(smoothing: any, maxSpeed: any, tracker: any): any {
  const start = push(128);
  try {
    const trackerAt = start + 0;
    check(wasm.trueshot_tracker_init(values.number(smoothing, "smoothing"), values.number(maxSpeed, "maxSpeed"), 4 * trackerAt));
    const answer = undefined;
    keep(tracker, trackerAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_tracker_observe = wasm.trueshot_tracker_observe;

export function trackerObserve(tracker: any, position: any, dt: any): any {
  const start = push(4);
  try {
    const trackerAt = lend(tracker, "tracker");
    const positionAt = vectors.write(position, start + 0, "position");
    check(wasm.trueshot_tracker_observe(4 * trackerAt, 4 * positionAt, values.number(dt, "dt")));
    const answer = undefined;
    keep(tracker, trackerAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_tracker_observe_aged = wasm.trueshot_tracker_observe_aged;

export function trackerObserveAged(tracker: any, position: any, age: any, dt: any): any {
  const start = push(4);
  try {
    const trackerAt = lend(tracker, "tracker");
    const positionAt = vectors.write(position, start + 0, "position");
    check(wasm.trueshot_tracker_observe_aged(4 * trackerAt, 4 * positionAt, values.number(age, "age"), values.number(dt, "dt")));
    const answer = undefined;
    keep(tracker, trackerAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_tracker_target = wasm.trueshot_tracker_target;

export function trackerTarget(tracker: any, prediction: any, form: VectorForm, out?: object | null): any {
  const start = push(28);
  try {
    const trackerAt = lend(tracker, "tracker");
    const targetAt = start + 0;
    const isOk = check(wasm.trueshot_tracker_target(4 * trackerAt, values.choice(prediction, PREDICTION, "prediction"), 4 * targetAt));
    const answer = isOk ? readTarget(targetAt, form, out) : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_gunner_init = wasm.trueshot_gunner_init;

export function gunnerInit(settings: any, gunner: any): any {
  const start = push(168);
  try {
    const settingsAt = settings === null ? 0 : writeGunnerSettings(settings, start + 0);
    const gunnerAt = start + 8;
    check(wasm.trueshot_gunner_init(4 * settingsAt, 4 * gunnerAt));
    const answer = undefined;
    keep(gunner, gunnerAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_gunner_perceive = wasm.trueshot_gunner_perceive;

export function gunnerPerceive(gunner: any, target: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(56);
  try {
    const gunnerAt = lend(gunner, "gunner");
    const targetAt = target === null ? 0 : writeTarget(target, start + 0);
    const seenAt = start + 28;
    const isOk = check(wasm.trueshot_gunner_perceive(4 * gunnerAt, 4 * targetAt, values.number(dt, "dt"), 4 * seenAt));
    const answer = isOk ? readTarget(seenAt, form, out) : null;
    keep(gunner, gunnerAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_gunner_scatter = wasm.trueshot_gunner_scatter;

export function gunnerScatter(gunner: any, aim: any, firstRandom: any, secondRandom: any, form: VectorForm, out?: object | null): any {
  const start = push(8);
  try {
    const gunnerAt = lend(gunner, "gunner");
    const aimAt = vectors.write(aim, start + 0, "aim");
    const scatteredAt = start + 4;
    const isOk = check(wasm.trueshot_gunner_scatter(4 * gunnerAt, 4 * aimAt, values.number(firstRandom, "firstRandom"), values.number(secondRandom, "secondRandom"), 4 * scatteredAt));
    const answer = isOk ? vectors.read(scatteredAt, form, out) : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_target_position_at = wasm.trueshot_target_position_at;

export function targetPositionAt(target: any, time: any, form: VectorForm, out?: object | null): any {
  const start = push(32);
  try {
    const targetAt = target === null ? 0 : writeTarget(target, start + 0);
    const positionAt = start + 28;
    const isOk = check(wasm.trueshot_target_position_at(4 * targetAt, values.number(time, "time"), 4 * positionAt));
    const answer = isOk ? vectors.read(positionAt, form, out) : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_target_advance = wasm.trueshot_target_advance;

export function targetAdvance(target: any, time: any, form: VectorForm, out?: object | null): any {
  const start = push(28);
  try {
    const targetAt = target === null ? 0 : writeTarget(target, start + 0);
    const isOk = check(wasm.trueshot_target_advance(4 * targetAt, values.number(time, "time")));
    const answer = isOk ? readTarget(targetAt, form, out) : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_sweep = wasm.trueshot_sweep;

export function sweep(shotFrom: any, shotTo: any, targetFrom: any, targetTo: any, radius: any, form: VectorForm, out?: object | null): any {
  const start = push(20);
  try {
    const shotFromAt = vectors.write(shotFrom, start + 0, "shotFrom");
    const shotToAt = vectors.write(shotTo, start + 4, "shotTo");
    const targetFromAt = vectors.write(targetFrom, start + 8, "targetFrom");
    const targetToAt = vectors.write(targetTo, start + 12, "targetTo");
    const contactAt = start + 16;
    const isOk = check(wasm.trueshot_sweep(4 * shotFromAt, 4 * shotToAt, 4 * targetFromAt, 4 * targetToAt, values.number(radius, "radius"), 4 * contactAt));
    const answer = isOk ? readContact(contactAt, form, out) : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_facing = wasm.trueshot_facing;

export function facing(convention: any, from: any, to: any): any {
  const start = push(16);
  try {
    const conventionAt = convention === null ? 0 : writeConvention(convention, start + 0);
    const fromAt = vectors.writeFlat(from, start + 4, "from");
    const toAt = vectors.writeFlat(to, start + 8, "to");
    const rotationAt = start + 12;
    const isOk = check(wasm.trueshot_facing(4 * conventionAt, 4 * fromAt, 4 * toAt, 4 * rotationAt));
    const answer = isOk ? floats[rotationAt] : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_turn_toward = wasm.trueshot_turn_toward;

export function turnToward(convention: any, rotation: any, goal: any, maxStep: any): any {
  const start = push(8);
  try {
    const conventionAt = convention === null ? 0 : writeConvention(convention, start + 0);
    const turnedAt = start + 4;
    const isOk = check(wasm.trueshot_turn_toward(4 * conventionAt, values.number(rotation, "rotation"), values.number(goal, "goal"), values.number(maxStep, "maxStep"), 4 * turnedAt));
    const answer = isOk ? floats[turnedAt] : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_turn_within = wasm.trueshot_turn_within;

export function turnWithin(angle: any, goal: any, maxStep: any, center: any, halfWidth: any): any {
  const start = push(4);
  try {
    const turnedAt = start + 0;
    const isOk = check(wasm.trueshot_turn_within(values.number(angle, "angle"), values.number(goal, "goal"), values.number(maxStep, "maxStep"), values.number(center, "center"), values.number(halfWidth, "halfWidth"), 4 * turnedAt));
    const answer = isOk ? floats[turnedAt] : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_ease_toward = wasm.trueshot_ease_toward;

export function easeToward(angle: any, goal: any, halfLife: any, dt: any): any {
  const start = push(4);
  try {
    const turnedAt = start + 0;
    const isOk = check(wasm.trueshot_ease_toward(values.number(angle, "angle"), values.number(goal, "goal"), values.number(halfLife, "halfLife"), values.number(dt, "dt"), 4 * turnedAt));
    const answer = isOk ? floats[turnedAt] : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_angle_to = wasm.trueshot_angle_to;

export function angleTo(angle: any, goal: any): any {
  const start = push(4);
  try {
    const gapAt = start + 0;
    const isOk = check(wasm.trueshot_angle_to(values.number(angle, "angle"), values.number(goal, "goal"), 4 * gapAt));
    const answer = isOk ? floats[gapAt] : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_yaw_pitch = wasm.trueshot_yaw_pitch;

export function yawPitch(axes: any, from: any, to: any, form: VectorForm, out?: object | null): any {
  const start = push(12);
  try {
    const fromAt = vectors.write(from, start + 0, "from");
    const toAt = vectors.write(to, start + 4, "to");
    const lookAt = start + 8;
    const isOk = check(wasm.trueshot_yaw_pitch(values.choice(axes, AXES, "axes"), 4 * fromAt, 4 * toAt, 4 * lookAt));
    const answer = isOk ? readYawPitch(lookAt, form, out) : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_direction_facing = wasm.trueshot_direction_facing;

export function directionFacing(from: any, to: any, form: VectorForm, out?: object | null): any {
  const start = push(12);
  try {
    const fromAt = vectors.write(from, start + 0, "from");
    const toAt = vectors.write(to, start + 4, "to");
    const directionAt = start + 8;
    const isOk = check(wasm.trueshot_direction_facing(4 * fromAt, 4 * toAt, 4 * directionAt));
    const answer = isOk ? vectors.read(directionAt, form, out) : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_direction_turn_toward = wasm.trueshot_direction_turn_toward;

export function directionTurnToward(direction: any, goal: any, maxStep: any, is2d: any, form: VectorForm, out?: object | null): any {
  const start = push(12);
  try {
    const directionAt = vectors.write(direction, start + 0, "direction");
    const goalAt = vectors.write(goal, start + 4, "goal");
    const turnedAt = start + 8;
    const isOk = check(wasm.trueshot_direction_turn_toward(4 * directionAt, 4 * goalAt, values.number(maxStep, "maxStep"), values.flag(is2d, "is2d"), 4 * turnedAt));
    const answer = isOk ? vectors.read(turnedAt, form, out) : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_direction_ease_toward = wasm.trueshot_direction_ease_toward;

export function directionEaseToward(direction: any, goal: any, halfLife: any, dt: any, is2d: any, form: VectorForm, out?: object | null): any {
  const start = push(12);
  try {
    const directionAt = vectors.write(direction, start + 0, "direction");
    const goalAt = vectors.write(goal, start + 4, "goal");
    const turnedAt = start + 8;
    const isOk = check(wasm.trueshot_direction_ease_toward(4 * directionAt, 4 * goalAt, values.number(halfLife, "halfLife"), values.number(dt, "dt"), values.flag(is2d, "is2d"), 4 * turnedAt));
    const answer = isOk ? vectors.read(turnedAt, form, out) : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_turret_track_clear = wasm.trueshot_turret_track_clear;

export function turretTrackClear(turret: any, gun: any, target: any, line: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(52);
  const outer = callbacks.listen(line?.terrain, line?.acceleration, form);
  try {
    const turretAt = lend(turret, "turret");
    const gunAt = putGun(gun);
    const targetAt = target === null ? 0 : writeTarget(target, start + 0);
    const lineAt = line === null ? 0 : writeLineOfFire(line, start + 28);
    const poseAt = start + 40;
    const isOk = check(wasm.trueshot_turret_track_clear(4 * turretAt, 4 * gunAt, 4 * targetAt, 4 * lineAt, values.number(dt, "dt"), 4 * poseAt));
    const answer = isOk ? readTurretPose(poseAt, form, out) : null;
    keep(turret, turretAt);
    return answer;
  } finally {
    callbacks.restore(outer);
    pop(start);
  }
}

const trueshot_turret_would_hit_clear = wasm.trueshot_turret_would_hit_clear;

export function turretWouldHitClear(turret: any, gun: any, target: any, radius: any, line: any, form: VectorForm, out?: object | null): any {
  const start = push(60);
  const outer = callbacks.listen(line?.terrain, line?.acceleration, form);
  try {
    const turretAt = lend(turret, "turret");
    const gunAt = putGun(gun);
    const targetAt = target === null ? 0 : writeTarget(target, start + 0);
    const lineAt = line === null ? 0 : writeLineOfFire(line, start + 28);
    const shotAt = start + 40;
    const obstacleAt = start + 56;
    check(wasm.trueshot_turret_would_hit_clear(4 * turretAt, 4 * gunAt, 4 * targetAt, values.number(radius, "radius"), 4 * lineAt, 4 * shotAt, 4 * obstacleAt));
    const answer = { shot: readShot(shotAt, form, out), obstacle: readObstacle(obstacleAt, form, undefined) };
    return answer;
  } finally {
    callbacks.restore(outer);
    pop(start);
  }
}

const trueshot_turret_plan_clear = wasm.trueshot_turret_plan_clear;

export function turretPlanClear(turret: any, gun: any, target: any, line: any, form: VectorForm): any {
  const start = push(60);
  const outer = callbacks.listen(line?.terrain, line?.acceleration, form);
  try {
    const turretAt = lend(turret, "turret");
    const gunAt = putGun(gun);
    const targetAt = target === null ? 0 : writeTarget(target, start + 0);
    const lineAt = line === null ? 0 : writeLineOfFire(line, start + 28);
    const waitAt = start + 40;
    const shotAt = start + 44;
    check(wasm.trueshot_turret_plan_clear(4 * turretAt, 4 * gunAt, 4 * targetAt, 4 * lineAt, 4 * waitAt, 4 * shotAt));
    const answer = { wait: floats[waitAt], shot: readShot(shotAt, form, undefined) };
    return answer;
  } finally {
    callbacks.restore(outer);
    pop(start);
  }
}

const trueshot_turret_choose_clear = wasm.trueshot_turret_choose_clear;

export function turretChooseClear(turret: any, gun: any, targets: any, line: any, current: any, priority: any, form: VectorForm): any {
  const start = push(16);
  const outer = callbacks.listen(line?.terrain, line?.acceleration, form);
  try {
    const turretAt = lend(turret, "turret");
    const gunAt = putGun(gun);
    const targetsAt = values.list(targets, 26, writeTarget, "targets");
    const lineAt = line === null ? 0 : writeLineOfFire(line, start + 0);
    const chosenAt = start + 12;
    const isOk = check(wasm.trueshot_turret_choose_clear(4 * turretAt, 4 * gunAt, 4 * targetsAt, targets.length, 4 * lineAt, values.number(current, "current"), values.choice(priority, PRIORITY, "priority"), 4 * chosenAt));
    const answer = isOk ? words[chosenAt] : null;
    return answer;
  } finally {
    callbacks.restore(outer);
    pop(start);
  }
}

const trueshot_turret_add_blind_spot = wasm.trueshot_turret_add_blind_spot;

export function turretAddBlindSpot(turret: any, yawLow: any, yawHigh: any, pitchLow: any, pitchHigh: any): any {
  const start = push(0);
  try {
    const turretAt = lend(turret, "turret");
    check(wasm.trueshot_turret_add_blind_spot(4 * turretAt, values.number(yawLow, "yawLow"), values.number(yawHigh, "yawHigh"), values.number(pitchLow, "pitchLow"), values.number(pitchHigh, "pitchHigh")));
    const answer = undefined;
    keep(turret, turretAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_turret_set_angles = wasm.trueshot_turret_set_angles;

export function turretSetAngles(turret: any, yaw: any, pitch: any): any {
  const start = push(0);
  try {
    const turretAt = lend(turret, "turret");
    check(wasm.trueshot_turret_set_angles(4 * turretAt, values.number(yaw, "yaw"), values.number(pitch, "pitch")));
    const answer = undefined;
    keep(turret, turretAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_turret_stop = wasm.trueshot_turret_stop;

export function turretStop(turret: any): any {
  const start = push(0);
  try {
    const turretAt = lend(turret, "turret");
    check(wasm.trueshot_turret_stop(4 * turretAt));
    const answer = undefined;
    keep(turret, turretAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_turret_heading = wasm.trueshot_turret_heading;

export function turretHeading(turret: any, gun: any, target: any, form: VectorForm, out?: object | null): any {
  const start = push(36);
  try {
    const turretAt = lend(turret, "turret");
    const gunAt = putGun(gun);
    const targetAt = target === null ? 0 : writeTarget(target, start + 0);
    const headingAt = start + 28;
    check(wasm.trueshot_turret_heading(4 * turretAt, 4 * gunAt, 4 * targetAt, 4 * headingAt));
    const answer = readHeading(headingAt, form, out);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_turret_init = wasm.trueshot_turret_init;

export function turretInit(settings: any, turret: any): any {
  const start = push(252);
  try {
    const settingsAt = settings === null ? 0 : writeTurretSettings(settings, start + 0);
    const turretAt = start + 28;
    check(wasm.trueshot_turret_init(4 * settingsAt, 4 * turretAt));
    const answer = undefined;
    keep(turret, turretAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_turret_set_base = wasm.trueshot_turret_set_base;

export function turretSetBase(turret: any, position: any, forward: any, up: any): any {
  const start = push(12);
  try {
    const turretAt = lend(turret, "turret");
    const positionAt = vectors.write(position, start + 0, "position");
    const forwardAt = vectors.write(forward, start + 4, "forward");
    const upAt = vectors.write(up, start + 8, "up");
    check(wasm.trueshot_turret_set_base(4 * turretAt, 4 * positionAt, 4 * forwardAt, 4 * upAt));
    const answer = undefined;
    keep(turret, turretAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_turret_track = wasm.trueshot_turret_track;

export function turretTrack(turret: any, gun: any, target: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(40);
  try {
    const turretAt = lend(turret, "turret");
    const gunAt = putGun(gun);
    const targetAt = target === null ? 0 : writeTarget(target, start + 0);
    const poseAt = start + 28;
    const isOk = check(wasm.trueshot_turret_track(4 * turretAt, 4 * gunAt, 4 * targetAt, values.number(dt, "dt"), 4 * poseAt));
    const answer = isOk ? readTurretPose(poseAt, form, out) : null;
    keep(turret, turretAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_turret_face = wasm.trueshot_turret_face;

export function turretFace(turret: any, point: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(16);
  try {
    const turretAt = lend(turret, "turret");
    const pointAt = vectors.write(point, start + 0, "point");
    const poseAt = start + 4;
    const isOk = check(wasm.trueshot_turret_face(4 * turretAt, 4 * pointAt, values.number(dt, "dt"), 4 * poseAt));
    const answer = isOk ? readTurretPose(poseAt, form, out) : null;
    keep(turret, turretAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_turret_rest = wasm.trueshot_turret_rest;

export function turretRest(turret: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(12);
  try {
    const turretAt = lend(turret, "turret");
    const poseAt = start + 0;
    const isOk = check(wasm.trueshot_turret_rest(4 * turretAt, values.number(dt, "dt"), 4 * poseAt));
    const answer = isOk ? readTurretPose(poseAt, form, out) : null;
    keep(turret, turretAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_turret_would_hit = wasm.trueshot_turret_would_hit;

export function turretWouldHit(turret: any, gun: any, target: any, radius: any, form: VectorForm, out?: object | null): any {
  const start = push(44);
  try {
    const turretAt = lend(turret, "turret");
    const gunAt = putGun(gun);
    const targetAt = target === null ? 0 : writeTarget(target, start + 0);
    const shotAt = start + 28;
    check(wasm.trueshot_turret_would_hit(4 * turretAt, 4 * gunAt, 4 * targetAt, values.number(radius, "radius"), 4 * shotAt));
    const answer = readShot(shotAt, form, out);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_turret_fire = wasm.trueshot_turret_fire;

export function turretFire(turret: any, gun: any, seconds: any, form: VectorForm, out?: object | null): any {
  const start = push(16);
  try {
    const turretAt = lend(turret, "turret");
    const gunAt = putGun(gun);
    const shotAt = start + 0;
    check(wasm.trueshot_turret_fire(4 * turretAt, 4 * gunAt, values.number(seconds, "seconds"), 4 * shotAt));
    const answer = readShot(shotAt, form, out);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_turret_plan = wasm.trueshot_turret_plan;

export function turretPlan(turret: any, gun: any, target: any, form: VectorForm): any {
  const start = push(48);
  try {
    const turretAt = lend(turret, "turret");
    const gunAt = putGun(gun);
    const targetAt = target === null ? 0 : writeTarget(target, start + 0);
    const waitAt = start + 28;
    const shotAt = start + 32;
    check(wasm.trueshot_turret_plan(4 * turretAt, 4 * gunAt, 4 * targetAt, 4 * waitAt, 4 * shotAt));
    const answer = { wait: floats[waitAt], shot: readShot(shotAt, form, undefined) };
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_turret_time_to_face = wasm.trueshot_turret_time_to_face;

export function turretTimeToFace(turret: any, point: any): any {
  const start = push(8);
  try {
    const turretAt = lend(turret, "turret");
    const pointAt = vectors.write(point, start + 0, "point");
    const timeAt = start + 4;
    const isOk = check(wasm.trueshot_turret_time_to_face(4 * turretAt, 4 * pointAt, 4 * timeAt));
    const answer = isOk ? floats[timeAt] : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_turret_choose = wasm.trueshot_turret_choose;

export function turretChoose(turret: any, gun: any, targets: any, current: any, priority: any): any {
  const start = push(4);
  try {
    const turretAt = lend(turret, "turret");
    const gunAt = putGun(gun);
    const targetsAt = values.list(targets, 26, writeTarget, "targets");
    const chosenAt = start + 0;
    const isOk = check(wasm.trueshot_turret_choose(4 * turretAt, 4 * gunAt, 4 * targetsAt, targets.length, values.number(current, "current"), values.choice(priority, PRIORITY, "priority"), 4 * chosenAt));
    const answer = isOk ? words[chosenAt] : null;
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_vehicle_init = wasm.trueshot_vehicle_init;

export function vehicleInit(settings: any, position: any, direction: any, vehicle: any): any {
  const start = push(212);
  try {
    const settingsAt = settings === null ? 0 : writeVehicleSettings(settings, start + 0);
    const positionAt = vectors.write(position, start + 12, "position");
    const directionAt = vectors.write(direction, start + 16, "direction");
    const vehicleAt = start + 20;
    check(wasm.trueshot_vehicle_init(4 * settingsAt, 4 * positionAt, 4 * directionAt, 4 * vehicleAt));
    const answer = undefined;
    keep(vehicle, vehicleAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_vehicle_step = wasm.trueshot_vehicle_step;

export function vehicleStep(vehicle: any, route: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(12);
  try {
    const vehicleAt = lend(vehicle, "vehicle");
    const routeAt = values.list(route, 3, vectors.write, "route");
    const poseAt = start + 0;
    const isOk = check(wasm.trueshot_vehicle_step(4 * vehicleAt, 4 * routeAt, route.length, values.number(dt, "dt"), 4 * poseAt));
    const answer = isOk ? readVehiclePose(poseAt, form, out) : null;
    keep(vehicle, vehicleAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_vehicle_step_with_walls = wasm.trueshot_vehicle_step_with_walls;

export function vehicleStepWithWalls(vehicle: any, route: any, dt: any, cast: any, form: VectorForm, out?: object | null): any {
  const start = push(16);
  const outer = callbacks.listen(cast, null, form);
  try {
    const vehicleAt = lend(vehicle, "vehicle");
    const routeAt = values.list(route, 3, vectors.write, "route");
    const poseAt = start + 0;
    const isBlockedAt = start + 12;
    const isOk = check(wasm.trueshot_vehicle_step_with_walls(4 * vehicleAt, 4 * routeAt, route.length, values.number(dt, "dt"), callbacks.rayCast(cast, "the ray cast"), 0, 4 * poseAt, 4 * isBlockedAt));
    const answer = isOk ? { pose: readVehiclePose(poseAt, form, out), isBlocked: words[isBlockedAt] !== 0 } : null;
    keep(vehicle, vehicleAt);
    return answer;
  } finally {
    callbacks.restore(outer);
    pop(start);
  }
}

const trueshot_vehicle_flee = wasm.trueshot_vehicle_flee;

export function vehicleFlee(vehicle: any, threat: any, dt: any, form: VectorForm, out?: object | null): any {
  const start = push(16);
  try {
    const vehicleAt = lend(vehicle, "vehicle");
    const threatAt = vectors.write(threat, start + 0, "threat");
    const poseAt = start + 4;
    const isOk = check(wasm.trueshot_vehicle_flee(4 * vehicleAt, 4 * threatAt, values.number(dt, "dt"), 4 * poseAt));
    const answer = isOk ? readVehiclePose(poseAt, form, out) : null;
    keep(vehicle, vehicleAt);
    return answer;
  } finally {
    pop(start);
  }
}

const trueshot_vehicle_head_for = wasm.trueshot_vehicle_head_for;

export function vehicleHeadFor(vehicle: any, index: any): any {
  const start = push(0);
  try {
    const vehicleAt = lend(vehicle, "vehicle");
    check(wasm.trueshot_vehicle_head_for(4 * vehicleAt, values.whole(index, "index")));
    const answer = undefined;
    keep(vehicle, vehicleAt);
    return answer;
  } finally {
    pop(start);
  }
}
