import type { Ally } from "./generated-types.js";
import { atLeast, type Block, generation, hold, placeOf, release } from "./internal/blocks.js";
import * as callbacks from "./internal/callbacks.js";
import * as wasm from "./internal/exports.js";
import { Friends } from "./internal/friends.js";
import * as layout from "./internal/generated-layout.js";
import { optionalFunction } from "./internal/judging.js";
import { aligned, pop, push, top, words } from "./internal/memory.js";
import { check } from "./internal/messages.js";
import { isGone } from "./internal/phaser.js";
import { writeSighting } from "./internal/sightings.js";
import { type Loose, listOf } from "./internal/things.js";
import * as values from "./internal/values.js";
import { resident } from "./state.js";
import type { Point, Pull, Terrain, Thing, Things, Vector } from "./types.js";
import { type Sighting, type Watchable, Watcher } from "./watcher.js";

/** What is in a scene besides its targets. Each can be changed later, as a field of the scene. */
export interface SceneSettings<T, V = Vector> {
  /** Sentries do not see through it, or fire into it. */
  terrain?: Terrain<V> | null | undefined;
  /** Those that shots must miss. A sentry's own hull may be among them. One with no `velocity` is watched. */
  allies?: Things<Ally | Thing | (Point & { radius: number })> | null | undefined;
  /** An acceleration of the game's own on a shot. */
  acceleration?: Pull<V> | null | undefined;
  /** Gives what a target's own fields do not say, such as its path ahead, or its health under another name. */
  describe?: ((target: T) => Sighting | null | undefined) | null | undefined;
}

const { ALLY_WORDS, IN_SCENE, IN_SIGHTING, IN_TARGET, SCENE_WORDS, SIGHTING_WORDS, WATCHED_WORDS } = layout;
const KEYS = ["terrain", "allies", "acceleration", "describe"];
/** Among fewer allies, a search is quicker than making a map. */
const MANY = 500;

/** A target that a scene has seen. */
class Entry<T> {
  readonly id: number;
  /** The last time that it was seen, counted in calls. */
  round = -1;
  path: Block | null = null;

  constructor(
    readonly thing: T,
    readonly watcher: Watcher<Vector>,
  ) {
    this.id = watcher.id;
  }

  /** Moves a path out of scratch memory, since sentries read it later. It takes the places of the pointer and the count. */
  keepPath(pointer: number, count: number): void {
    if (words[pointer] === 0) return;
    const [from, size] = [words[pointer] / 4, 3 * words[count]];
    this.path = atLeast(this.path, size);
    const to = placeOf(this.path);
    words.copyWithin(to, from, from + size)[pointer] = 4 * to;
  }
}

/** What sentries may look at. It keeps a watcher for each target, and one scene serves any number of sentries. */
// biome-ignore lint/suspicious/noExplicitAny: a game that names no type may use its targets freely.
export class Scene<T extends Watchable = any, V extends Vector = Vector> implements SceneSettings<T, V> {
  terrain: SceneSettings<T, V>["terrain"];
  allies: SceneSettings<T, V>["allies"];
  acceleration: SceneSettings<T, V>["acceleration"];
  describe: SceneSettings<T, V>["describe"];

  readonly #byThing = new Map<T, Entry<T>>();
  readonly #byId = new Map<number, Entry<T>>();
  /** As they were last observed. */
  readonly #targets: T[] = [];
  readonly #allies: unknown[] = [];
  /** The allies' indices, once a sentry among many has asked for its hull's. */
  #indices: Map<unknown, number> | null = null;
  #friends = new Friends();
  #round = 0;
  /** The library's scene, then its targets, its allies and its index. */
  #block: Block | null = null;
  #generation = -1;

  constructor(settings: SceneSettings<T, V> = {}) {
    values.refuseOthers(settings, KEYS, "scene");
    callbacks.rayCast(settings.terrain, "scene.terrain");
    this.terrain = settings.terrain;
    this.allies = settings.allies;
    this.acceleration = optionalFunction(settings.acceleration, "scene.acceleration");
    this.describe = optionalFunction(settings.describe, "scene.describe");
  }

  /** Call it on each frame, after the targets have moved. It leaves out sprites that are not active, and forgets those that have gone. */
  observe(targets: Things<T>, dt: number): void {
    if (!(values.number(dt, "dt") >= 0)) throw new RangeError("dt must not be negative");
    const all = listOf<T>(targets, "targets");
    gather(this.allies ? listOf(this.allies, "scene.allies") : NONE, this.#allies);
    gather(all, this.#targets);
    this.#show(dt);
    if (this.#byThing.size > this.#targets.length) this.#byThing.forEach(this.#forgetIfGone, this);
  }

  /** A target's watcher, to save or to aim with. To load one, make it the target's own `watcher` field. */
  watcherOf(target: T): Watcher<V> | null {
    return (this.#byThing.get(target)?.watcher as Watcher<V>) ?? null;
  }

  /** Forgets all of its targets, as for a new level. */
  reset(): void {
    this.#byThing.clear();
    this.#byId.clear();
    this.#friends = new Friends();
    this.#targets.length = this.#allies.length = 0;
    this.#generation = -1;
  }

  /** @internal */
  targetOf(id: number): T | null {
    return this.#byId.get(id)?.thing ?? null;
  }

  /** @internal Copies the library's scene to scratch memory, and gives its place. */
  lend(shooter: unknown): number {
    if (this.#generation !== generation) this.#show(0);
    const [from, at] = [placeOf(this.#block as Block), push(SCENE_WORDS)];
    for (let i = 0; i < SCENE_WORDS; i++) words[at + i] = words[from + i];
    const index = shooter ? this.#indexOf(shooter) : -1;
    if (index >= 0) {
      words[at + IN_SCENE.hasShooter] = 1;
      words[at + IN_SCENE.shooter] = index;
    }
    return at;
  }

  #indexOf(hull: unknown): number {
    if (this.#allies.length < MANY) return this.#allies.indexOf(hull);
    this.#indices ??= new Map(this.#allies.map((ally, index) => [ally, index]));
    return this.#indices.get(hull) ?? -1;
  }

  #show(dt: number): void {
    const targets = this.#targets;
    const allies = this.#allies;
    const start = top;
    const roomAt = aligned(SCENE_WORDS);
    const alliesAt = roomAt + WATCHED_WORDS * targets.length;
    const indexAt = alliesAt + ALLY_WORDS * allies.length;
    const indexBytes = wasm.trueshot_scene_workspace_size(targets.length, allies.length) >>> 0;
    this.#generation = -1;
    this.#indices = null;
    this.#round++;
    hold();
    try {
      this.#block = atLeast(this.#block, indexAt + Math.ceil(indexBytes / 4));
      const at = placeOf(this.#block);
      wasm.trueshot_default_scene(4 * at);
      words[at + IN_SCENE.capacity] = targets.length;
      words[at + IN_SCENE.room] = 4 * (at + roomAt);
      words[at + IN_SCENE.allyCount] = allies.length;
      words[at + IN_SCENE.allies] = 4 * (at + alliesAt);
      for (let i = 0; i < allies.length; i++)
        this.#friends.write(allies[i], dt, at + alliesAt + ALLY_WORDS * i);
      for (let i = 0; i < targets.length; i++) this.#add(targets[i], at, dt);
      check(wasm.trueshot_scene_index(4 * at, 4 * (at + indexAt), indexBytes));
      this.#generation = generation;
    } finally {
      release();
      pop(start);
    }
  }

  #add(target: T, scene: number, dt: number): void {
    const entry = this.#entryOf(target);
    if (entry.round === this.#round) return;
    entry.round = this.#round;
    const at = push(SIGHTING_WORDS);
    const more = this.describe?.(target);
    writeSighting(target, more, at);
    if (more) {
      const motion = words[at + IN_SIGHTING.motion] / 4;
      if (motion) entry.keepPath(motion + IN_TARGET.path, motion + IN_TARGET.pathLength);
      else entry.keepPath(at + IN_SIGHTING.path, at + IN_SIGHTING.pathLength);
    }
    check(wasm.trueshot_scene_add(4 * scene, 4 * resident(entry.watcher, "watcher"), 4 * at, dt));
    pop(at);
  }

  #entryOf(target: T): Entry<T> {
    values.object(target, "target");
    const known = this.#byThing.get(target);
    const own = (target as Loose).watcher;
    if (known && (known.watcher === own || !(own instanceof Watcher))) return known;
    if (known) this.#forget(known);
    const entry = new Entry(target, own instanceof Watcher ? own : new Watcher());
    const other = this.#byId.get(entry.id);
    if (other?.round === this.#round)
      throw new RangeError(`two targets have watchers with the id ${entry.id}`);
    if (other) this.#forget(other);
    this.#byThing.set(target, entry);
    this.#byId.set(entry.id, entry);
    return entry;
  }

  #forgetIfGone(entry: Entry<T>): void {
    if (entry.round !== this.#round) this.#forget(entry);
  }

  #forget({ thing, id }: Entry<T>): void {
    this.#byThing.delete(thing);
    this.#byId.delete(id);
  }
}

const NONE: readonly unknown[] = [];

/** Copies those that are in play. */
function gather(all: readonly unknown[], kept: unknown[]): void {
  let count = 0;
  for (let i = 0; i < all.length; i++) if (!isGone(all[i])) kept[count++] = all[i];
  if (kept.length > count) kept.length = count;
}
