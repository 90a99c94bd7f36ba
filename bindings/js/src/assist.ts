import type { AssistSettings, Enemy } from "./generated-types.js";
import * as calls from "./internal/generated-calls.js";
import { CROSSHAIR } from "./internal/generated-structs.js";
import { formOf } from "./internal/points.js";
import * as values from "./internal/values.js";
import { restore, type Saved, Stateful } from "./state.js";
import type { Like, Vector } from "./types.js";

/** Without these it would give no help, and no word. */
function complete(assist: AssistSettings): AssistSettings {
  values.number(assist?.cone, "assist.cone");
  values.number(assist.maxRate, "assist.maxRate");
  return assist;
}

/**
 * Pulls a player's aim toward one direction, with no state to keep: only inside the cone, only while the stick moves,
 * and never against it. Before and after are the aim before and after this frame's input.
 */
export function aimAssist<V extends Vector>(
  assist: Pick<AssistSettings, "cone" | "maxRate">,
  before: V,
  after: Vector,
  lead: Vector,
  dt: number,
): Like<V> {
  values.refuseOthers(assist, ["cone", "maxRate"], "assist without a Crosshair");
  return calls.aimAssist(assist.cone, assist.maxRate, before, after, lead, dt, formOf(before));
}

/** What aim assist remembers of one player's aim between frames. */
export class Crosshair extends Stateful {
  constructor() {
    super(CROSSHAIR, "{x,y}");
    calls.crosshairInit(this);
  }

  /** One that has been through JSON or `structuredClone`. */
  static from(saved: Saved): Crosshair {
    return restore(Crosshair, CROSSHAIR, saved);
  }

  /** The id of the enemy that the last frame helped toward, or null. */
  get target(): number | null {
    return calls.crosshairTarget(this);
  }

  /** Helps a stick or a mouse that turns the view. Before and after are the aim before and after this frame's input. */
  turn<V extends Vector>(
    assist: AssistSettings,
    before: V,
    after: Vector,
    enemies: readonly Enemy[],
    dt: number,
  ): Like<V> {
    return calls.crosshairTurn(this, complete(assist), before, after, enemies, dt, formOf(before));
  }

  /** Helps a stick that points, as in a twin-stick game. It takes no slowdown, following or magnet. */
  point<V extends Vector>(assist: AssistSettings, stick: V, enemies: readonly Enemy[], dt: number): Like<V> {
    return calls.crosshairPoint(this, complete(assist), stick, enemies, dt, formOf(stick));
  }
}
