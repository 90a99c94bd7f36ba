type Named = Record<string, number | ArrayLike<number>>;

/** Throws for the value that left one of the tiny modules with no answer, if one did. */
export function explain(finite: Named, notNegative: Record<string, number> = {}): null {
  for (const [name, value] of Object.entries(finite)) {
    const numbers = Float32Array.from(typeof value === "number" ? [value] : value);
    if (!numbers.every(Number.isFinite)) throw new RangeError(`${name} must be finite`);
  }
  for (const [name, value] of Object.entries(notNegative)) {
    if (!(value >= 0)) throw new RangeError(`${name} must ${value < 0 ? "not be negative" : "be finite"}`);
  }
  return null;
}

export function refuse(finite: Record<string, number>, notNegative: Record<string, number> = {}): never {
  explain(finite, notNegative);
  throw new RangeError(`${Object.keys({ ...finite, ...notNegative }).join(" or ")} is too large`);
}
