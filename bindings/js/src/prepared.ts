import { GUN_WORDS, PREPARED_GUN, writeGun } from "./internal/generated-structs.js";
import { check } from "./internal/messages.js";
import { pop, push, top, wasm, words } from "./internal/wasm.js";
import type { Gun } from "./types.js";

/** Settings, or a gun that is prepared. */
export type AnyGun = Gun | PreparedGun;

const ROOM = PREPARED_GUN.words;

function prepare(gun: Gun): number {
  const at = push(ROOM);
  const settings = writeGun(gun, push(GUN_WORDS));
  check(wasm.trueshot_js_prepare(4 * settings, 4 * at));
  return at;
}

/** @internal Puts a gun in scratch memory, and gives its place. */
export let putGun: (gun: AnyGun) => number;

/** A gun whose settings are read once. It goes wherever a gun does, and is quicker. */
export class PreparedGun {
  readonly #built: Uint32Array;

  /** Later changes to the settings do not reach it. */
  constructor(gun: Gun) {
    const start = top;
    try {
      const at = prepare(gun);
      this.#built = words.slice(at, at + ROOM);
    } finally {
      pop(start);
    }
  }

  static {
    putGun = (gun) => {
      if (typeof gun !== "object" || gun === null || !(#built in gun)) return prepare(gun);
      const at = push(ROOM);
      words.set(gun.#built, at);
      return at;
    };
  }
}
