// State lives in the wasm's memory, so that a call need not copy it, and yet there is nothing to free: a block that has
// not been used for a while is moved out to an array, which goes when its owner does.
import { reserve, words } from "./memory.js";

/** A sweep comes after this many words have moved in, or half as many as stayed, if that is more. */
const LEAST_BETWEEN_SWEEPS = 1 << 18;

export class Block {
  /** Zero while it is out. */
  at = 0;
  isUsed = false;
  saved: Uint32Array | null = null;

  constructor(readonly size: number) {}
}

const residents: Block[] = [];
const freeBySize = new Map<number, number[]>();
let untilSweep = LEAST_BETWEEN_SWEEPS;

/** While this is above zero, no block moves. */
export let holds = 0;
/** It changes whenever a pointer to a block may have gone stale. */
export let generation = 0;

/** The place stays good through one sweep, and for as long as a hold lasts. */
export function placeOf(block: Block): number {
  if (block.at === 0) moveIn(block);
  block.isUsed = true;
  return block.at;
}

/** The same block if it is large enough, or else a new one. */
export function atLeast(block: Block | null, size: number): Block {
  return block && block.size >= size ? block : new Block(2 ** (32 - Math.clz32(Math.max(size, 4) - 1)));
}

export function hold(): void {
  sweepIfDue();
  holds++;
}

export function release(): void {
  holds--;
}

export function outdate(): void {
  generation++;
}

function moveIn(block: Block): void {
  sweepIfDue();
  block.at = freeBySize.get(block.size)?.pop() ?? reserve(block.size);
  if (block.saved) words.set(block.saved, block.at);
  block.saved = null;
  residents.push(block);
  untilSweep -= block.size;
}

function sweepIfDue(): void {
  if (untilSweep > 0 || holds > 0) return;
  let [count, size] = [0, 0];
  for (const block of residents) {
    if (block.isUsed) {
      residents[count++] = block;
      size += block.size;
    } else moveOut(block);
    block.isUsed = false;
  }
  residents.length = count;
  untilSweep = Math.max(LEAST_BETWEEN_SWEEPS, size / 2);
  outdate();
}

function moveOut(block: Block): void {
  const { at, size } = block;
  block.saved = words.slice(at, at + size);
  block.at = 0;
  if (!freeBySize.get(size)?.push(at)) freeBySize.set(size, [at]);
}
