import { atLeast, type Block, placeOf } from "./internal/blocks.js";
import * as wasm from "./internal/exports.js";
import { IN_NEIGHBOUR, NEIGHBOUR_WORDS } from "./internal/generated-layout.js";
import { pop, push, words } from "./internal/memory.js";
import { check } from "./internal/messages.js";
import * as values from "./internal/values.js";
import * as vectors from "./internal/vectors.js";
import { lend, Stateful } from "./state.js";
import type { Vector } from "./types.js";

/** Something in the traffic that does not give way, such as the player's car. */
export interface Neighbour {
  position: Vector;
  velocity?: Vector | undefined;
  radius: number;
}

/** A `Vehicle`. */
type Driver = Stateful & { headFor(index: number): unknown };

/** All that is on the move. Have it observe on each frame before any vehicle steps, and give it to each one's trip. */
export class Traffic {
  /** How many there were at the last look. */
  size = 0;
  #room: Block = atLeast(null, 0);

  observe(all: Iterable<Driver | Neighbour>): void {
    values.object(all, "the traffic");
    const list = Array.isArray(all) ? all : [...all];
    const count = list.length;
    const start = push(NEIGHBOUR_WORDS * count);
    try {
      for (let i = 0; i < count; i++) write(list[i], start + NEIGHBOUR_WORDS * i);
      check(wasm.trueshot_traffic_sort(4 * start, count));
      this.#room = atLeast(this.#room, NEIGHBOUR_WORDS * count);
      const room = this.lend();
      words.copyWithin(room, start, start + NEIGHBOUR_WORDS * count);
      this.size = count;
    } finally {
      pop(start);
    }
  }

  /** @internal */
  lend(): number {
    return placeOf(this.#room);
  }
}

function write(it: Driver | Neighbour, at: number): void {
  if (it instanceof Stateful) {
    check(wasm.trueshot_vehicle_as_neighbour(4 * lend(it, "vehicle", false), 4 * at));
    return;
  }
  values.object(it, "a neighbour");
  words.fill(0, at, at + NEIGHBOUR_WORDS);
  vectors.write(it.position, at + IN_NEIGHBOUR.position, "neighbour.position");
  vectors.write(it.velocity ?? vectors.ZERO, at + IN_NEIGHBOUR.velocity, "neighbour.velocity");
  values.writeNumber(it.radius, at + IN_NEIGHBOUR.radius, "neighbour.radius");
}
