import { Block, holds, placeOf } from "./internal/blocks.js";
import * as wasm from "./internal/exports.js";
import { GUN_WORDS, PREPARED_GUN_WORDS } from "./internal/generated-layout.js";
import { writeGun } from "./internal/generated-structs.js";
import { pop, push, top, words } from "./internal/memory.js";
import { check } from "./internal/messages.js";
import type { Loose } from "./internal/things.js";
import type { Gun } from "./types.js";

/** Settings, or a gun that is prepared. */
export type AnyGun = Gun | PreparedGun;

/** Leaves the block as it was if the settings are bad. */
function prepare(gun: Gun, block: Block): void {
  const start = top;
  try {
    const settings = writeGun(gun, push(GUN_WORDS));
    check(wasm.trueshot_gun_prepare(4 * settings, 4 * placeOf(block)));
  } finally {
    pop(start);
  }
}

/** Settings that were lately prepared. To compare them takes far less than to prepare them again. */
class Recent {
  readonly block = new Block(PREPARED_GUN_WORDS);
  /** Null if they cannot be compared. */
  keys: string[] | null = null;
  /** A vector is an array of what it has at x, y, z, 0, 1 and 2. */
  values: Loose[] = [];

  matches(gun: Loose): boolean {
    const { keys, values } = this;
    if (keys === null) return false;
    let count = 0;
    for (const key in gun) {
      const value = gun[key];
      if (key !== keys[count]) return false;
      const known = values[count++];
      if (typeof value === "object" ? !isSameVector(value, known) : value !== known) return false;
    }
    return count === keys.length;
  }

  take(gun: Loose): void {
    prepare(gun, this.block);
    // A class may have getters, which `for...in` would miss.
    this.keys = gun?.constructor === Object ? Object.keys(gun) : null;
    this.values = Object.values<Loose>(gun).map((it) =>
      typeof it === "object" ? [it?.x, it?.y, it?.z, it?.[0], it?.[1], it?.[2]] : it,
    );
  }
}

function isSameVector(it: Loose, known: Loose): boolean {
  if (it === null || typeof known !== "object") return false;
  if (it.x !== undefined) return it.x === known[0] && it.y === known[1] && it.z === known[2];
  return (
    it[0] !== undefined && it[0] === known[3] && it[1] === known[4] && it[2] === known[5] && it.length < 4
  );
}

const recent = Array.from({ length: 8 }, () => new Recent());
let [latest, oldest] = [recent[0], 0];

const settingsBlock = (gun: Gun): Block =>
  gun?.constructor === Object && latest.matches(gun) ? latest.block : recall(gun);

function recall(gun: Gun): Block {
  if (gun?.constructor === Object) {
    for (let i = 0; i < recent.length; i++) {
      latest = recent[i];
      if (latest.matches(gun)) return latest.block;
    }
  }
  oldest = (oldest + 1) % recent.length;
  const taken = recent[oldest];
  taken.take(gun);
  latest = taken;
  return taken.block;
}

let blockOf: (gun: AnyGun) => Block;

/** @internal Whether its shots fly in a way that an engine's own bodies do not. */
export function hasAirOrMotor(gun: Loose): boolean {
  if (gun instanceof PreparedGun) return gun.hasAirOrMotor;
  return Boolean(gun?.linearDrag || gun?.quadraticDrag || gun?.thrust || gun?.speedChange);
}

/** A gun whose settings are read once. It goes wherever a gun does. */
export class PreparedGun {
  readonly #block = new Block(PREPARED_GUN_WORDS);
  /** @internal */
  readonly hasAirOrMotor: boolean;

  /** Later changes to the settings do not reach it. */
  constructor(gun: Gun) {
    prepare(gun, this.#block);
    this.hasAirOrMotor = hasAirOrMotor(gun);
  }

  static {
    blockOf = (gun) =>
      typeof gun === "object" && gun !== null && #block in gun ? gun.#block : settingsBlock(gun);
  }
}

/** @internal Gives a gun's place. A copy is safe from later calls, such as a ray cast may make. */
export function putGun(gun: AnyGun, isCopied = holds > 0): number {
  const at = placeOf(blockOf(gun));
  return isCopied ? copyOf(at) : at;
}

function copyOf(at: number): number {
  const copy = push(PREPARED_GUN_WORDS);
  words.copyWithin(copy, at, at + PREPARED_GUN_WORDS);
  return copy;
}
