// Plain values and lists, on their way in and out of wasm.
import type { VectorForm } from "../types.js";
import { array, number } from "./checks.js";
import { floats, push, words } from "./memory.js";

export * from "./checks.js";

export function writeNumber(value: unknown, at: number, name: string): void {
  floats[at] = number(value, name);
}

/** A plain assignment would take the view before the word, whose making may replace it. */
export function setWord(at: number, word: number): void {
  words[at] = word;
}

/** Puts a list in scratch memory, and gives its place. */
export function list<Item>(
  items: readonly Item[],
  size: number,
  write: (item: Item, at: number, name: string) => unknown,
  name: string,
): number {
  array(items, name);
  const count = items.length;
  const start = push(size * count);
  for (let i = 0; i < count; i++) write(items[i], start + size * i, name);
  return start;
}

export function readList<Item>(
  start: number,
  count: number,
  size: number,
  read: (at: number, form: VectorForm) => Item,
  form: VectorForm,
): Item[] {
  const items: Item[] = [];
  for (let i = 0; i < count; i++) items.push(read(start + size * i, form));
  return items;
}
