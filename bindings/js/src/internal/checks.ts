// Checks of plain values.

export function number(value: unknown, name: string): number {
  if (typeof value !== "number") throw new TypeError(`${name} must be a number`);
  return value;
}

export function whole(value: unknown, name: string): number {
  const given = number(value, name);
  if (given >>> 0 !== given) throw new RangeError(`${name} must be a whole number, from 0 to 4294967295`);
  return given;
}

export function flag(value: unknown, name: string): number {
  if (typeof value !== "boolean") throw new TypeError(`${name} must be a boolean`);
  return value ? 1 : 0;
}

export function choice(value: unknown, choices: readonly string[], name: string): number {
  for (let i = 0; i < choices.length; i++) if (choices[i] === value) return i;
  throw new TypeError(`${name} must be one of ${choices.join(", ")}`);
}

export function object(value: unknown, name: string): void {
  if (typeof value !== "object" || value === null) throw new TypeError(`${name} must be an object`);
}

export function array(value: unknown, name: string): void {
  if (!Array.isArray(value)) throw new TypeError(`${name} must be an array`);
}

/** Settings as `for...in` can visit them. A class may have getters, which that would miss. */
export function plain(settings: Record<string, unknown>, keys: readonly string[]): Record<string, unknown> {
  if (settings.constructor === Object) return settings;
  return Object.fromEntries([...keys, ...Object.keys(settings)].map((key) => [key, settings[key]]));
}

export function refuseKey(settings: object, key: string, name: string): void {
  if (Object.hasOwn(settings, key)) throw new TypeError(`${name} has no setting called ${key}`);
}

export function refuseOthers(settings: object, keys: readonly string[], name: string): void {
  object(settings, name);
  for (const key in settings) if (!keys.includes(key)) refuseKey(settings, key, name);
}

/** three.js's names for the axes that it shares with other engines. */
export const axesOf = (name: unknown): unknown =>
  name === "three" ? "unity" : name === "threeCamera" ? "godot" : name;
