// A turret's choice of target.
import type { LineOfFire, Priority, Shot } from "../generated-types.js";
import { type AnyGun, putGun } from "../prepared.js";
import { lend, type Stateful } from "../state.js";
import type { Terrain, Vector } from "../types.js";
import * as callbacks from "./callbacks.js";
import * as wasm from "./exports.js";
import * as calls from "./generated-calls.js";
import { LINE_OF_FIRE_WORDS, TARGET_WORDS } from "./generated-layout.js";
import { readShot, writeLineOfFire } from "./generated-structs.js";
import { optionalFunction, planScorePointer } from "./judging.js";
import { floats, pop, push, top, words } from "./memory.js";
import { check } from "./messages.js";
import { isGone } from "./phaser.js";
import { parse, point } from "./points.js";
import { writeTarget } from "./targets.js";
import { kindOf, type Loose, listOf } from "./things.js";
import * as values from "./values.js";

/** How a turret chooses. */
export interface Choosing<Candidate, V = Vector> {
  /** The one that it has. It keeps that unless another is a fifth better, or its score is ahead by more than the margin. */
  current?: Candidate | null;
  /** By default, "soonestHit". */
  priority?: Priority;
  /** In place of a priority: it picks the highest. The plan is its wait, and the shot that it would fire then. */
  score?: (target: Candidate, plan: Plan<V>) => number;
  /** It goes with a score, and is zero by default. */
  margin?: number;
  /** It skips those to which no arc is clear. */
  line?: LineOfFire<V> | Terrain<V> | null;
}

/** The shot that a turret would fire once it has come round. */
export interface Plan<V = Vector> extends Shot<V> {
  /** The seconds until then. */
  wait: number;
}

const OPEN: LineOfFire = {};
const KEYS = ["current", "priority", "score", "margin", "line"];

export const lineOf = (line: unknown): Loose =>
  typeof line === "function" || callbacks.isTiles(line) ? { terrain: line } : (line ?? OPEN);

export function choose<T>(turret: Stateful, gun: AnyGun, all: unknown, how: Choosing<T, Loose>): T | null {
  values.refuseOthers(how, KEYS, "choose");
  const { current, priority, line } = how;
  const score = optionalFunction(how.score, "choose.score");
  if (score ? priority !== undefined : how.margin !== undefined) {
    throw new TypeError("choose takes either a priority, or a score and its margin");
  }
  const targets = inRing(turret, gun, listOf<T>(all, "targets"));
  const index = current ? targets.indexOf(current) : -1;
  const chosen = score
    ? byScore(turret, gun, targets, index, how)
    : calls.turretChooseClear(
        turret,
        gun,
        targets,
        lineOf(line),
        index,
        priority ?? "soonestHit",
        turret.vectors,
      );
  return chosen === null ? null : targets[chosen];
}

/** To copy a target and its path takes far longer than to see that it is outside the gun's ring. */
function inRing<T>(turret: Stateful, gun: AnyGun, all: readonly T[]): T[] {
  const at = push(4);
  let ring: number[];
  try {
    const gunAt = putGun(gun);
    check(wasm.trueshot_turret_ring(4 * lend(turret, "turret"), 4 * gunAt, 4 * at, 4 * (at + 3)));
    ring = [floats[at], floats[at + 1], floats[at + 2], floats[at + 3]];
  } finally {
    pop(at);
  }
  const near: T[] = [];
  for (let i = 0; i < all.length; i++) {
    const target: Loose = all[i];
    values.object(target, "target");
    // An engine's object is watched before it comes into the ring.
    if (kindOf(target) ? !isGone(target) : !isOutside(target, ring)) near.push(target);
  }
  return near;
}

/** One that is not valid is not, so that it gets its error. */
function isOutside({ position }: Loose, ring: number[]): boolean {
  if (position === undefined) return false;
  parse(position, "target.position");
  const x = point[0] - ring[0];
  const y = point[1] - ring[1];
  const z = point[2] - ring[2];
  const squared = x * x + y * y + z * z;
  return squared > ring[3] * ring[3] && squared < Infinity;
}

function byScore<T>(
  turret: Stateful,
  gun: AnyGun,
  targets: T[],
  current: number,
  how: Choosing<T, Loose>,
): number | null {
  const [start, line, form] = [top, lineOf(how.line), turret.vectors];
  const scores = (index: number, wait: number, shot: number) =>
    how.score?.(targets[index], { ...readShot(shot, form), wait });
  callbacks.listen(line.terrain, line.acceleration, form, { scores });
  try {
    const chosen = push(1);
    const status = wasm.trueshot_turret_choose_by(
      4 * lend(turret, "turret"),
      4 * putGun(gun),
      4 * values.list(targets, TARGET_WORDS, writeTarget, "targets"),
      targets.length,
      4 * writeLineOfFire(line, push(LINE_OF_FIRE_WORDS)),
      current,
      values.number(how.margin ?? 0, "choose.margin"),
      planScorePointer(),
      0,
      4 * chosen,
    );
    return check(status) ? words[chosen] : null;
  } finally {
    callbacks.restore();
    pop(start);
  }
}
