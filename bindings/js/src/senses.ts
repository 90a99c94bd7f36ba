import type { GunnerSettings, Prediction } from "./generated-types.js";
import * as calls from "./internal/generated-calls.js";
import { GUNNER, TRACKER } from "./internal/generated-structs.js";
import { noteStep } from "./internal/lookout.js";
import { formOf, isFlat } from "./internal/points.js";
import { formOfTarget } from "./internal/targets.js";
import * as values from "./internal/values.js";
import { restore, type Saved, Stateful } from "./state.js";
import type { Estimate } from "./targets.js";
import type { Aimed, Like, Out, Point, Random, Vector } from "./types.js";

export interface TrackerSettings {
  /** How many seconds of the past count most: 0.05 is quick, and 0.3 is calm. */
  smoothing: number;
  /** A jump that this speed cannot explain is a teleport. */
  maxSpeed: number;
}

/** Estimates how something moves from its positions alone. Vectors come back in the form of those. */
export class Tracker<V extends Vector = Point> extends Stateful {
  constructor(settings: TrackerSettings) {
    super(TRACKER, "{x,y}");
    values.refuseOthers(settings, ["smoothing", "maxSpeed"], "tracker");
    calls.trackerInit(settings.smoothing, settings.maxSpeed, this);
  }

  /** One that has been through JSON or `structuredClone`. */
  static from<V extends Vector = Point>(saved: Saved): Tracker<V> {
    return restore(Tracker, TRACKER, saved);
  }

  /** Takes a position, dt seconds after the last call. For a packet, give its age, and call this on every frame. */
  observe(position: V, dt: number, age?: number): void {
    if (age === undefined) calls.trackerObserve(this, position, dt);
    else calls.trackerObserveAged(this, position, age, dt);
    this.vectors = formOf(position);
  }

  /** The target to aim at, or null until it has seen a position. */
  target(prediction: Prediction = "steady", out?: Out<Estimate<Like<V>>>): Estimate<Like<V>> | null {
    return calls.trackerTarget(this, prediction, this.vectors, out);
  }

  /** Drops all that it has seen, so that it can follow something else. */
  reset(): void {
    calls.trackerReset(this);
  }
}

/** An enemy's human faults, and what it remembers seeing. */
export class Gunner<V extends Vector = Point> extends Stateful {
  constructor(settings: GunnerSettings = {}) {
    super(GUNNER, "{x,y}");
    values.object(settings, "settings");
    calls.gunnerInit(settings, this);
  }

  /** One that has been through JSON or `structuredClone`. */
  static from<V extends Vector = Point>(saved: Saved): Gunner<V> {
    return restore(Gunner, GUNNER, saved);
  }

  /** The target as it believes it to be, or null until it has reacted. Call it on every frame, with null if none is in sight. */
  perceive<Pace>(
    target: Aimed<Pace> | null,
    dt: number,
    out?: Out<Estimate<Like<V>>>,
  ): Estimate<Like<V>> | null {
    noteStep(this, dt);
    const form = target ? formOfTarget(target) : this.vectors;
    const seen = calls.gunnerPerceive(this, target ?? null, dt, form, out);
    this.vectors = form;
    return seen;
  }

  /** Drops all that it has seen, so that it has to react to a new target. */
  forget(): void {
    calls.gunnerForget(this);
  }

  /** Turns a direction or a velocity to somewhere in its spread. */
  scatter<W extends Vector>(aim: W, random: Random = Math.random): Like<W> {
    const form = formOf(aim);
    if (isFlat(form)) return calls.gunnerScatter2d(this, aim, random(), random(), form);
    return calls.gunnerScatter(this, aim, random(), random(), form);
  }
}
