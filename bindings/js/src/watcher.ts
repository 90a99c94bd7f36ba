import type * as Abi from "./generated-types.js";
import { hold, release } from "./internal/blocks.js";
import * as wasm from "./internal/exports.js";
import * as calls from "./internal/generated-calls.js";
import * as layout from "./internal/generated-layout.js";
import * as structs from "./internal/generated-structs.js";
import { pop, push, top } from "./internal/memory.js";
import { check } from "./internal/messages.js";
import { formOf } from "./internal/points.js";
import { type Sighting, writeSighting } from "./internal/sightings.js";
import { formOfTarget } from "./internal/targets.js";
import * as values from "./internal/values.js";
import * as vectors from "./internal/vectors.js";
import { type Guess, guessOf } from "./learner.js";
import { type AnyGun, putGun } from "./prepared.js";
import { resident, restore, type Saved, Stateful } from "./state.js";
import type { Estimate } from "./targets.js";
import type { Like, Out, Point, Thing, Vector } from "./types.js";

export type { Sighting };

/** An engine's object, or the game's own. Its `velocity`, `radius` and `health` are read too, if it has them. */
export type Watchable = Thing | { position: Vector } | Point;

/** The middle of a thing's shape as a target, and what else its watcher knows. */
export type Watched<V = Vector> = Estimate<V> & Abi.WatcherReport<V>;

let nextId = 0;

/** Works out how one thing moves, for every gun that aims at it. A Scene makes its own. */
export class Watcher<V extends Vector = Point> extends Stateful {
  /** Sentries tell it from the others by its id. By default it gets a new one. */
  constructor(id: number = nextId) {
    super(structs.WATCHER, "{x,y}");
    calls.watcherStart(id, this);
    nextId = Math.max(nextId, id + 1) >>> 0;
  }

  /** One that has been through JSON or `structuredClone`. */
  static from<V extends Vector = Point>(saved: Saved): Watcher<V> {
    const watcher = restore<Watcher<V>>(Watcher, structs.WATCHER, saved);
    nextId = Math.max(nextId, watcher.id + 1) >>> 0;
    return watcher;
  }

  get id(): number {
    return calls.watcherId(this);
  }

  /** Shows it its thing, dt seconds after the last time. A dt of zero changes nothing. */
  observe(
    thing: Watchable,
    dt: number,
    more?: Sighting | null,
    out?: Out<Watched<Like<V>>>,
  ): Watched<Like<V>> {
    const start = top;
    hold();
    try {
      const sighting = writeSighting(thing, more, push(layout.SIGHTING_WORDS));
      const target = push(layout.TARGET_WORDS);
      const report = push(layout.WATCHER_REPORT_WORDS);
      check(
        wasm.trueshot_watcher_observe(
          4 * resident(this, "watcher"),
          4 * sighting,
          values.number(dt, "dt"),
          4 * target,
          4 * report,
        ),
      );
      this.vectors = formOfTarget(more?.motion ?? (more?.position ? more : thing));
      return structs.readWatcherReport(report, this.vectors, structs.readTarget(target, this.vectors, out));
    } finally {
      release();
      pop(start);
    }
  }

  /** The best shot at the thing as it was last seen: its learner's, or else the exact lead. */
  aim<W extends Vector>(gun: AnyGun, muzzle: W, thing: Watchable, more?: Sighting | null): Guess<Like<W>> {
    const [start, form] = [top, formOf(muzzle)];
    hold();
    try {
      const sighting = writeSighting(thing, more, push(layout.SIGHTING_WORDS));
      const [from, shot, guess] = [
        vectors.write(muzzle, push(3), "muzzle"),
        push(layout.SHOT_WORDS),
        push(layout.GUESS_WORDS),
      ];
      check(
        wasm.trueshot_watcher_aim(
          4 * resident(this, "watcher"),
          4 * sighting,
          4 * putGun(gun),
          4 * from,
          4 * shot,
          4 * guess,
        ),
      );
      return guessOf({ shot: structs.readShot(shot, form), guess: structs.readGuess(guess, form) });
    } finally {
      release();
      pop(start);
    }
  }

  /** Drops all that it has seen, so that it can watch something else. It keeps its id. */
  reset(): void {
    calls.watcherStart(this.id, this);
  }
}
