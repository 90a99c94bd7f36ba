/**
 * A number that a person has typed for a knob, or null if it is not one that the knob takes.
 * A comma parts a count's thousands, and is any other number's decimal point.
 * @param {string} text
 * @param {Knob} knob
 */
export function parse(text, knob) {
  const typed = text.normalize("NFKC").trim();
  const hasThousands = knob.is_count && /^\d{1,3}([, .]\d{3})+$/.test(typed);
  const plain = hasThousands ? typed.replace(/\D/g, "") : typed.replace(",", ".");
  if (!/^\+?(\d+\.?\d*|\.\d+)$/.test(plain)) return null;
  // As many digits as the game's floats keep, so that the copied code has the number that is shown.
  const number = Number(Number(plain).toPrecision(6));
  const fits = number >= knob.range[0] && number <= knob.range[1];
  return fits && (!knob.is_count || Number.isInteger(number)) ? number : null;
}

export const wanted = (/** @type {Knob} */ knob) =>
  `a ${knob.is_count ? "whole " : ""}number from ${knob.range[0]} to ${knob.range[1]}`;
