import { check } from "./internal/messages.js";
import * as values from "./internal/values.js";
import { bytes, pop, push, top, wasm } from "./internal/wasm.js";
import type { VectorForm } from "./types.js";

/** State as it is, or as JSON has left it. */
export type StateBytes = Uint8Array | readonly number[] | Readonly<Record<number, number>>;

/** What `JSON.stringify` and `structuredClone` keep. */
export interface Saved {
  state: StateBytes;
  vectors: VectorForm;
}

/** @internal */
export interface Kind {
  name: string;
  /** Its saved form fits in as many. */
  words: number;
  /** The last part of scratch memory that one was copied from. Making a view would make garbage. */
  view?: Uint8Array;
}

/** @internal Copies the state to scratch memory, and gives its place. */
export let lend: (owner: Stateful, name: string) => number;
/** @internal Takes changed state back. */
export let keep: (owner: Stateful, at: number) => void;

const FORMS: VectorForm[] = ["{x,y}", "{x,y,z}", "[x,y]", "[x,y,z]"];

/** Something with state, all of which is in this object. There is nothing to free. */
export class Stateful {
  /** The form in which its vectors come back. */
  declare vectors: VectorForm;
  readonly #kind: Kind;
  /** The library's own value, which a call can use as it is. */
  readonly #live: Uint8Array;
  /** The lasting form. While the game holds it, it is the truth. */
  #packed: Uint8Array | null = null;

  /** @internal */
  constructor(kind: Kind, vectors: VectorForm) {
    this.#kind = kind;
    this.#live = new Uint8Array(4 * kind.words);
    // Only an object's own fields are cloned or spread.
    Object.defineProperty(this, "state", OWN_STATE);
    this.vectors = vectors;
  }

  /** All of its state. Each change replaces it, so keep one and put it back to roll back. */
  get state(): Uint8Array {
    this.#packed ??= this.#save();
    return this.#packed;
  }

  set state(state: StateBytes) {
    const packed = toBytes(state, this.#kind);
    const start = top;
    try {
      this.#load(packed);
      this.#packed = packed;
    } finally {
      pop(start);
    }
  }

  toJSON(): Saved {
    return { ...this, state: Array.from(this.state) };
  }

  #save(): Uint8Array {
    const { name, words } = this.#kind;
    const start = top;
    try {
      const [at, size, live] = [4 * push(words), 4 * push(1), 4 * lend(this, name)];
      bytes.fill(0, at, at + 4 * words);
      check(wasm[`trueshot_${name}_save`](live, at, 4 * words, size));
      return bytes.slice(at, at + 4 * words);
    } finally {
      pop(start);
    }
  }

  #load(packed: Uint8Array): number {
    const { name, words } = this.#kind;
    const from = 4 * push(words);
    const at = push(words);
    bytes.fill(0, from, from + 4 * words).set(packed, from);
    check(wasm[`trueshot_${name}_load`](from, 4 * words, 4 * at));
    return at;
  }

  static {
    lend = (owner, name) => {
      if (typeof owner !== "object" || owner === null || !(#kind in owner) || owner.#kind.name !== name) {
        throw new TypeError(
          `${name} must be one of trueshot's, and not a proxy or a copy. Restore a copy with from()`,
        );
      }
      if (owner.#packed) return owner.#load(owner.#packed);
      const at = push(owner.#kind.words);
      bytes.set(owner.#live, 4 * at);
      return at;
    };
    keep = (owner, at) => {
      const kind = owner.#kind;
      if (kind.view?.byteOffset !== 4 * at) kind.view = bytes.subarray(4 * at, 4 * (at + kind.words));
      owner.#live.set(kind.view);
      owner.#packed = null;
    };
  }
}

const OWN_STATE = {
  ...Object.getOwnPropertyDescriptor(Stateful.prototype, "state"),
  enumerable: true,
  configurable: false,
};

function toBytes(state: StateBytes, kind: Kind): Uint8Array {
  values.object(state, "state");
  // A Node Buffer's JSON has its bytes in `data`.
  const isBytes = ArrayBuffer.isView(state) && state.constructor.name.match(/^(Uint8Array|Buffer)$/);
  const numbers: unknown[] = isBytes ? [] : Object.values("data" in state ? (state.data as object) : state);
  const packed = isBytes ? (state as Uint8Array) : Uint8Array.from(numbers as number[]);
  if (packed.length > 4 * kind.words || numbers.some((number, i) => number !== packed[i])) {
    throw new TypeError(`state must be the bytes of a ${kind.name}`);
  }
  return packed;
}

/** @internal Makes one of a class with no call to its constructor. */
export function restore<Made>(
  type: abstract new (...given: never[]) => unknown,
  kind: Kind,
  saved: Saved,
): Made {
  values.object(saved, "saved");
  values.choice(saved.vectors, FORMS, "saved.vectors");
  const made = Reflect.construct(Stateful, [kind, saved.vectors], type);
  made.state = saved.state;
  return made as Made;
}
