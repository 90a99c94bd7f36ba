// A target is often the game's own object, so only a field that looks like a slip for one of ours is refused.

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

function meaningOf(key: string): string {
  const meant = meanings.get(key) ?? meaning(key);
  if (meanings.size < 1024) meanings.set(key, meant);
  return meant;
}

/** A game's targets mostly have the same keys in the same order, so these spare looking them up. */
const lastHarmless: string[] = [];
const lastSteady: string[] = [];

export function refuseSlips(target: object, name: string): void {
  let index = 0;
  for (const key in target) {
    if (key !== lastHarmless[index]) inspect(target, key, index, name);
    index++;
  }
}

function inspect(target: object, key: string, index: number, name: string): void {
  const meant = meaningOf(key);
  if (meant === "") lastHarmless[index] = key;
  else if (!(meant in target)) throw new TypeError(`${name}.${key} would be ignored. Give ${name}.${meant}`);
}

/** Whether it is a plain object with a position, perhaps a velocity, and no other field that counts. */
export function isPlainAndSteady(target: { position?: unknown } | null | undefined): boolean {
  if (target?.constructor !== Object || target.position === undefined) return false;
  let index = 0;
  for (const key in target) {
    if (key !== lastSteady[index] && !learnSteady(key, index)) return false;
    index++;
  }
  return true;
}

function learnSteady(key: string, index: number): boolean {
  // Only a body of Matter's has the last.
  if (TARGET_KEYS.indexOf(key as never) > 1 || meaningOf(key) !== "" || key === "positionPrev") return false;
  lastSteady[index] = key;
  return true;
}
