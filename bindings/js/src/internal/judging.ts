// A filter and a score, as wasm calls them.
import { type Judge, listener } from "./callbacks.js";
import { number } from "./checks.js";
import * as wasm from "./exports.js";
import { hooks } from "./hooks.js";
import { thrown } from "./messages.js";

hooks.filter = (id) => {
  try {
    if (thrown.length === 0) return listener.judge?.allows?.(id >>> 0) ? 1 : 0;
  } catch (error) {
    thrown.push(error);
  }
  return 0;
};

hooks.score = (id, wait, shot) => {
  try {
    if (thrown.length === 0)
      return number((listener.judge as Judge).scores(id >>> 0, wait, shot / 4), "what a score returns");
  } catch (error) {
    thrown.push(error);
  }
  return 0;
};

export const filterPointer = (): number => wasm.trueshot_js_filter();
export const scorePointer = (): number => wasm.trueshot_js_score();
export const planScorePointer = (): number => wasm.trueshot_js_plan_score();

export function optionalFunction<F>(given: F | null | undefined, name: string): F | null {
  if (given && typeof given !== "function") throw new TypeError(`${name} must be a function`);
  return given ?? null;
}
