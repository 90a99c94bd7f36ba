// Facing and turning in 2D. It has a tiny wasm of its own, which gives NaN where there is no answer.
import type { Convention } from "./generated-types.js";
import { choice, number, refuseOthers } from "./internal/checks.js";
import { explain, refuse } from "./internal/explain.js";
import { parse, point } from "./internal/points.js";
import type { Vector } from "./types.js";
import * as wasm from "./wasm/turning.js";

const ROTATIONS = ["radians", "unity", "gamemaker"];

function rotationsOf(convention: Convention): number {
  refuseOthers(convention, ["rotations", "artFacing"], "convention");
  return choice(convention.rotations ?? "radians", ROTATIONS, "convention.rotations");
}

function parseFlat(vector: Vector, name: string): void {
  parse(vector, name);
  if (point[2] !== 0) throw new TypeError(`${name} must be 2D, or have a z of zero`);
}

/** The 2D rotation that faces one point from another, or null if they are the same. By default, in radians. */
export function facing(from: Vector, to: Vector, convention?: Convention): number | null {
  const rotations = convention === undefined ? 0 : rotationsOf(convention);
  let artX = 1;
  let artY = 0;
  if (convention?.artFacing !== undefined) {
    parseFlat(convention.artFacing, "convention.artFacing");
    artX = point[0];
    artY = point[1];
    if (artX === 0 && artY === 0) throw new RangeError("artFacing must not be zero");
  }
  parseFlat(from, "from");
  const x = point[0];
  const y = point[1];
  parseFlat(to, "to");
  const rotation = wasm.turning_facing(rotations, artX, artY, x, y, point[0], point[1]);
  return Number.isNaN(rotation) ? explain({ artFacing: [artX, artY], from: [x, y], to: point }) : rotation;
}

/** Turns a rotation toward a goal the short way, by at most a step: a turn rate times dt. With no goal, it stays. */
export function turnToward(
  rotation: number,
  goal: number | null,
  maxStep: number,
  convention?: Convention,
): number {
  const rotations = convention === undefined ? 0 : rotationsOf(convention);
  const to = goal === null ? rotation : goal;
  const turned = wasm.turning_turn_toward(
    rotations,
    number(rotation, "rotation"),
    number(to, "goal"),
    number(maxStep, "maxStep"),
  );
  return Number.isNaN(turned) ? refuse({ rotation, goal: to }, { maxStep }) : turned;
}
