// Many rows in one call, with the same bits as single calls.
import type { Launcher, MissileStatus, Status } from "./generated-types.js";
import type { Column, Columns } from "./internal/columns.js";
import * as columns from "./internal/columns.js";
import * as wasm from "./internal/exports.js";
import { LAUNCHER_WORDS, MISSILE_STATUS, STATUS } from "./internal/generated-layout.js";
import { writeLauncher } from "./internal/generated-structs.js";
import { pop, push, top, words } from "./internal/memory.js";
import { check, lastMessage } from "./internal/messages.js";
import { formOf, isFlat } from "./internal/points.js";
import * as values from "./internal/values.js";
import { inPlane, ZERO } from "./internal/vectors.js";
import { type AnyGun, putGun } from "./prepared.js";
import type { Vector } from "./types.js";

export type { Column, Columns };

/** What each row aims at. One vector stands for every row. */
export interface Targets {
  position: Columns | Vector;
  velocity?: Columns | Vector;
}

/** Where a batch puts its shots. Give only those that you need. */
export interface Shots {
  /** Zero for a hit, and otherwise the index of the reason in `STATUSES`. */
  status: Uint8Array;
  /** A row that misses gets a direction that looks sensible, and zero for all else. */
  direction?: Columns;
  velocity?: Columns;
  point?: Columns;
  time?: Column;
}

/** Missiles of one kind. To launch one, give its row a position, a direction and a speed, and zero its age and status. */
export interface Missiles {
  position: Columns;
  direction: Columns;
  speed: Column;
  age: Column;
  /** Zero while it flies, and then the index of its end in `MISSILE_STATUSES`. */
  status: Uint8Array;
  /** A row with zero here flies on. Without it, every row has a target. */
  hasTarget?: Uint8Array;
}

/** What the numbers in a batch's `status` mean. */
export const STATUSES: readonly Status[] = Object.freeze([...STATUS]);
export const MISSILE_STATUSES: readonly MissileStatus[] = Object.freeze([...MISSILE_STATUS]);

const TARGETS_KEYS = ["position", "velocity"];
const SHOTS_KEYS = ["status", "direction", "velocity", "point", "time"];
const MISSILES_KEYS = ["position", "direction", "speed", "age", "status", "hasTarget"];
const NO_ROW = 2 ** 32 - 1;

const hasNoZ = (given: Columns | Vector): boolean =>
  columns.isColumns(given) ? !given.z : isFlat(formOf(given));

function roomForBadRow(): number {
  const at = push(1);
  words[at] = NO_ROW;
  return at;
}

function checkRows(status: number, badRow: number): void {
  const row = words[badRow];
  if (row !== NO_ROW) throw new RangeError(`row ${row}: ${lastMessage()}`);
  check(status);
}

/** Aims one gun for the first `count` rows, or for all. If any row's input is bad, it throws, and writes nothing. */
export function aimBatch(
  gun: AnyGun,
  muzzles: Columns | Vector,
  targets: Targets,
  shots: Shots,
  count?: number,
): void {
  values.refuseOthers(targets, TARGETS_KEYS, "targets");
  values.refuseOthers(shots, SHOTS_KEYS, "shots");
  const rows = values.whole(count ?? shots.status?.length ?? 0, "count");
  const is2d = hasNoZ(muzzles) && hasNoZ(targets.position);
  const start = top;
  try {
    const status = columns.putBytes(shots.status, rows, "shots.status");
    const direction = columns.roomForVectors(shots.direction, is2d, rows, "shots.direction");
    const velocity = columns.roomForVectors(shots.velocity, is2d, rows, "shots.velocity");
    const point = columns.roomForVectors(shots.point, is2d, rows, "shots.point");
    const time = columns.roomForNumbers(shots.time, rows, "shots.time");
    const badRow = roomForBadRow();
    const outcome = wasm.trueshot_js_aim_batch(
      4 * putGun(gun, true),
      rows,
      4 * columns.putVectors(muzzles, rows, "muzzles"),
      4 * columns.putVectors(targets.position, rows, "targets.position"),
      4 * columns.putVectors(targets.velocity ?? ZERO, rows, "targets.velocity"),
      4 * direction,
      4 * velocity,
      4 * point,
      4 * time,
      4 * status,
      4 * badRow,
    );
    checkRows(outcome, badRow);
    columns.takeBytes(shots.status, status, rows);
    columns.takeVectors(shots.direction, direction, rows);
    columns.takeVectors(shots.velocity, velocity, rows);
    columns.takeVectors(shots.point, point, rows);
    columns.takeNumbers(shots.time, time, rows);
  } finally {
    pop(start);
  }
}

/**
 * Flies the first `count` missiles, or all, for dt seconds in open space. They cannot drift or go to a last known place.
 * If any row's input is bad, it throws, and moves none.
 */
export function stepBatch(
  launcher: Launcher,
  missiles: Missiles,
  targets: Targets,
  dt: number,
  count?: number,
): void {
  values.refuseOthers(missiles, MISSILES_KEYS, "missiles");
  values.refuseOthers(targets, TARGETS_KEYS, "targets");
  values.object(missiles.position, "missiles.position");
  values.object(missiles.direction, "missiles.direction");
  const rows = values.whole(count ?? missiles.status?.length ?? 0, "count");
  const is2d = !missiles.position.z;
  const start = top;
  try {
    columns.roomForVectors(missiles.position, is2d, 0, "missiles.position");
    columns.roomForVectors(missiles.direction, is2d, 0, "missiles.direction");
    const position = columns.putVectors(missiles.position, rows, "missiles.position");
    const direction = columns.putVectors(missiles.direction, rows, "missiles.direction");
    const speed = columns.putNumbers(missiles.speed, rows, "missiles.speed");
    const age = columns.putNumbers(missiles.age, rows, "missiles.age");
    const status = columns.putBytes(missiles.status, rows, "missiles.status");
    const badRow = roomForBadRow();
    const outcome = wasm.trueshot_js_step_batch(
      4 * writeLauncher(inPlane(launcher, is2d ? "{x,y}" : "{x,y,z}"), push(LAUNCHER_WORDS)),
      rows,
      4 * position,
      4 * direction,
      4 * speed,
      4 * age,
      4 * status,
      4 * columns.putVectors(targets.position, rows, "targets.position"),
      4 * columns.putVectors(targets.velocity ?? ZERO, rows, "targets.velocity"),
      missiles.hasTarget ? 4 * columns.putBytes(missiles.hasTarget, rows, "missiles.hasTarget") : 0,
      values.number(dt, "dt"),
      4 * badRow,
    );
    checkRows(outcome, badRow);
    columns.takeVectors(missiles.position, position, rows);
    columns.takeVectors(missiles.direction, direction, rows);
    columns.takeNumbers(missiles.speed, speed, rows);
    columns.takeNumbers(missiles.age, age, rows);
    columns.takeBytes(missiles.status, status, rows);
  } finally {
    pop(start);
  }
}
