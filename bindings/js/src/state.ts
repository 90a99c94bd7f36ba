import { Block, holds, outdate, placeOf } from "./internal/blocks.js";
import { bytes, pop, push, top, words } from "./internal/memory.js";
import { check } from "./internal/messages.js";
import * as values from "./internal/values.js";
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
  save(live: number, bytes: number, capacity: number, size: number): number;
  load(bytes: number, size: number, live: number): number;
}

/** @internal Gives the state's place. If the game's functions may be called, that is a copy's, since they may throw. */
export let lend: (owner: Stateful, name: string, isCopied?: boolean) => number;
/** @internal Takes changed state back. */
export let keep: (owner: Stateful, at: number) => void;

/** @internal Gives the place of the state itself, for a call that may change it. */
export function resident(owner: Stateful, name: string): number {
  const at = lend(owner, name, false);
  keep(owner, at);
  return at;
}

const FORMS: VectorForm[] = ["{x,y}", "{x,y,z}", "[x,y]", "[x,y,z]"];

/** Something with state, all of which is in this object. There is nothing to free. */
export class Stateful {
  /** The form in which its vectors come back. */
  declare vectors: VectorForm;
  readonly #kind: Kind;
  /** The library's own value, which a call can use as it is. */
  readonly #live: Block;
  /** The lasting form. While the game holds it, it is the truth. */
  #packed: Uint8Array | null = null;

  /** @internal */
  constructor(kind: Kind, vectors: VectorForm) {
    this.#kind = kind;
    this.#live = new Block(kind.words);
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
    this.#load(packed);
    this.#packed = packed;
    outdate();
  }

  toJSON(): Saved {
    return { ...this, state: Array.from(this.state) };
  }

  #save(): Uint8Array {
    const { words, save } = this.#kind;
    const start = top;
    // A scene may change a watcher later, and must then drop its saved form.
    outdate();
    try {
      const [at, size, live] = [4 * push(words), 4 * push(1), 4 * placeOf(this.#live)];
      bytes.fill(0, at, at + 4 * words);
      check(save(live, at, 4 * words, size));
      return bytes.slice(at, at + 4 * words);
    } finally {
      pop(start);
    }
  }

  #load(packed: Uint8Array): void {
    const { words, load } = this.#kind;
    const from = push(words);
    try {
      bytes.fill(0, 4 * from, 4 * (from + words)).set(packed, 4 * from);
      check(load(4 * from, 4 * words, 4 * placeOf(this.#live)));
    } finally {
      pop(from);
    }
  }

  static {
    lend = (owner, name, isCopied = holds > 0) => {
      if (typeof owner !== "object" || owner === null || !(#kind in owner) || owner.#kind.name !== name)
        refuse(name);
      if (owner.#packed) owner.#load(owner.#packed);
      return isCopied ? copyOf(owner.#live) : placeOf(owner.#live);
    };
    keep = (owner, at) => {
      const live = owner.#live;
      if (at !== live.at) words.copyWithin(live.at, at, at + live.size);
      owner.#packed = null;
    };
  }
}

function copyOf(block: Block): number {
  const [at, copy] = [placeOf(block), push(block.size)];
  words.copyWithin(copy, at, at + block.size);
  return copy;
}

function refuse(name: string): never {
  throw new TypeError(
    `${name} must be one of trueshot's, and not a proxy or a copy. Restore a copy with from()`,
  );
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

type Class = abstract new (...given: never[]) => unknown;

/** @internal Makes one of a class with no call to its constructor, and no state yet. */
export function blank<Made>(type: Class, kind: Kind, vectors: VectorForm): Made {
  return Reflect.construct(Stateful, [kind, vectors], type);
}

/** @internal */
export function restore<Made>(
  type: Class,
  kind: Kind,
  saved: Saved,
  made = blank<Stateful>(type, kind, "{x,y}"),
): Made {
  values.object(saved, "saved");
  values.choice(saved.vectors, FORMS, "saved.vectors");
  made.vectors = saved.vectors;
  made.state = saved.state;
  return made as Made;
}
