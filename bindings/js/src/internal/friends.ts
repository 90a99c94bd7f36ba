// A scene's allies. One of the game's own that gives no velocity is watched, from the first time that it moves.
import { IN_ALLY, IN_SIGHTING, IN_TARGET, TARGET_WORDS } from "./generated-layout.js";
import { writeAlly } from "./generated-structs.js";
import { sight, Watch } from "./lookout.js";
import { floats, pop, push } from "./memory.js";
import { check } from "./messages.js";
import { kindOf, type Loose, OWN } from "./things.js";

interface Track {
  /** Where it was first seen. */
  start: number[];
  watch: Watch | null;
}

/** Stands for one that has an x and a y of its own. */
const flat: Loose = {};

export class Friends {
  readonly #tracks = new WeakMap<object, Track>();

  write(ally: Loose, dt: number, at: number): void {
    const isOwn = typeof ally === "object" && ally !== null && !kindOf(ally);
    if (isOwn && ally.position === undefined && ally.x !== undefined) {
      flat.position = ally;
      flat.velocity = OWN.velocity(ally);
      flat.radius = ally.radius;
      flat.halfLength = ally.halfLength;
      writeAlly(flat, at);
    } else writeAlly(ally, at);
    if (isOwn && !OWN.velocity(ally)) this.#measure(ally, dt, at);
  }

  #measure(ally: object, dt: number, at: number): void {
    const place = at + IN_ALLY.position;
    const track = this.#tracks.get(ally);
    if (!track) {
      this.#tracks.set(ally, { start: [floats[place], floats[place + 1], floats[place + 2]], watch: null });
      return;
    }
    const { start } = track;
    const isThere =
      start[0] === floats[place] && start[1] === floats[place + 1] && start[2] === floats[place + 2];
    if (isThere && !track.watch) return;
    const target = push(TARGET_WORDS);
    if (!track.watch) {
      const earlier = sight(ally, OWN);
      floats.set(start, earlier + IN_SIGHTING.position);
      track.watch = new Watch(ally, OWN);
      check(track.watch.observe(earlier, 0, target));
    }
    check(track.watch.observe(sight(ally, OWN), dt, target));
    floats.copyWithin(at + IN_ALLY.velocity, target + IN_TARGET.velocity, target + IN_TARGET.velocity + 3);
    pop(target);
  }
}
