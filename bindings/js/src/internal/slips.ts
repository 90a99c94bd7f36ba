// A target is often the game's own object, so only a field that looks like a slip for one of ours gets a warning.
import { warnOnce } from "./messages.js";

const TARGET_KEYS = [
  "position",
  "velocity",
  "acceleration",
  "damping",
  "turnRate",
  "turnAxis",
  "path",
  "pathSpeed",
  "floorPoint",
  "floorNormal",
] as const;

const OTHER_NAMES = new Map([
  ["vel", "velocity"],
  ["vx", "velocity"],
  ["velx", "velocity"],
  ["linearvelocity", "velocity"],
  ["accel", "acceleration"],
]);

/** Whether one letter is wrong, lost or added, or two are swapped. */
function isOneSlipApart(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [x, y] = [a.slice(same), b.slice(same)];
  const isSwapped = x[0] === y[1] && x[1] === y[0] && x.slice(2) === y.slice(2);
  return same > 0 && (x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1) || isSwapped);
}

/** The field that a key was meant for, or "". Too many words are one slip from "path". */
function meaning(key: string): string {
  const word = key.toLowerCase().replace(/(?<=.)_/g, "");
  const near = TARGET_KEYS.find((field) => field !== "path" && isOneSlipApart(word, field.toLowerCase()));
  return near === key ? "" : (near ?? OTHER_NAMES.get(word) ?? "");
}

const meanings = new Map<string, string>();
/** A game's targets mostly have the same keys in the same order, so this spares looking them up. */
const lastHarmless: string[] = [];

export function noticeSlips(target: object, name: string): void {
  let index = 0;
  for (const key in target) {
    if (key !== lastHarmless[index]) inspect(target, key, index, name);
    index++;
  }
}

function inspect(target: object, key: string, index: number, name: string): void {
  const meant = meanings.get(key) ?? meaning(key);
  if (meanings.size < 1024) meanings.set(key, meant);
  if (meant === "") lastHarmless[index] = key;
  else if (!(meant in target)) warnOnce(`${name}.${key} is ignored. Did you mean ${meant}?`);
}
