// Watches the sprites, meshes and bodies that are passed as targets, so that each is led however it is moved.
import { Block, placeOf } from "./blocks.js";
import * as wasm from "./exports.js";
import {
  IN_SIGHTING,
  IN_TARGET,
  SIGHTING_WORDS,
  TARGET_WORDS,
  WATCHER_REPORT_WORDS,
  WATCHER_WORDS,
} from "./generated-layout.js";
import { floats, pop, push, top, words } from "./memory.js";
import { check } from "./messages.js";
import { type GameObject, isGone, type PhaserScene, paceOf } from "./phaser.js";
import { ARCADE, type Kind, type Loose, SPRITE } from "./things.js";
import * as vectors from "./vectors.js";

/** A thing that has not been aimed at for this many seconds is forgotten. */
const PATIENCE = 5;
/** In real milliseconds: calls that are nearer together are on one frame, and after the second the game's clock has stopped. */
const [SHORTEST_FRAME, LONGEST_FRAME] = [4, 250];

const { position: POSITION, velocity: VELOCITY } = IN_SIGHTING;

export class Watch {
  readonly watcher = new Block(WATCHER_WORDS);
  /** Where it was at the last tick. */
  readonly place = new Float32Array(3).fill(Number.NaN);
  idle = 0;

  constructor(
    readonly thing: Loose,
    readonly kind: Kind,
  ) {
    wasm.trueshot_watcher_start(0, 4 * placeOf(this.watcher));
  }

  /** Takes a sighting, and writes its target. It gives the status. */
  observe(sighting: number, dt: number, target: number): number {
    for (let i = 0; i < 3; i++) this.place[i] = floats[sighting + POSITION + i];
    return observe(placeOf(this.watcher), sighting, dt, target);
  }

  /** Between ticks. If it has moved since, that is the next tick's move, and a copy is shown it. */
  peek(sighting: number, dt: number, target: number): number {
    this.idle = 0;
    const { place } = this;
    if (Number.isNaN(place[0])) return this.observe(sighting, 0, target);
    const [at, own] = [sighting + POSITION, placeOf(this.watcher)];
    const hasMoved = place[0] !== floats[at] || place[1] !== floats[at + 1] || place[2] !== floats[at + 2];
    if (!hasMoved) return observe(own, sighting, 0, target);
    const copy = push(WATCHER_WORDS);
    words.copyWithin(copy, own, own + WATCHER_WORDS);
    return observe(copy, sighting, dt, target);
  }
}

function observe(watcher: number, sighting: number, dt: number, target: number): number {
  return wasm.trueshot_watcher_observe(
    4 * watcher,
    4 * sighting,
    dt,
    4 * target,
    4 * push(WATCHER_REPORT_WORDS),
  );
}

/** Writes where a thing is and the velocity that it claims, to a sighting in scratch memory. */
export function sight(thing: Loose, kind: Kind): number {
  const at = push(SIGHTING_WORDS);
  wasm.trueshot_default_sighting(4 * at);
  vectors.write(kind.position(thing), at + POSITION, "target.position");
  const velocity = kind.velocity(thing);
  if (velocity) vectors.write(velocity, at + VELOCITY, "target.velocity");
  return at;
}

/** The things that go by one clock. */
class Lookout {
  readonly watches = new Map<object, Watch>();
  dt = 0;

  tick(dt: number): void {
    this.dt = dt;
    if (dt > 0) this.watches.forEach(this.#update, this);
  }

  #update(watch: Watch): void {
    const { thing, kind } = watch;
    const start = top;
    watch.idle += this.dt;
    try {
      if (watch.idle < PATIENCE && !isGone(thing)) {
        check(watch.observe(sight(thing, kind), this.dt, push(TARGET_WORDS)));
        return;
      }
    } catch {
      // It has been destroyed. If it is aimed at again, that call will say what is wrong.
    } finally {
      pop(start);
    }
    this.watches.delete(thing);
  }

  watchOf(thing: Loose, kind: Kind, _sighting: number): Watch {
    const watch = this.watches.get(thing) ?? new Watch(thing, kind);
    this.watches.set(thing, watch);
    return watch;
  }
}

/** It also notes where all of a scene's sprites were on the last frames, so that the first shot at one is led. */
class PhaserLookout extends Lookout {
  readonly #frames = Array.from({ length: 3 }, () => ({ sprites: [] as GameObject[], places: [0.5], dt: 0 }));
  #newest = 0;

  constructor(scene: PhaserScene) {
    super();
    scene.events.on("postupdate", (_, delta) => {
      this.tick((paceOf(scene) * delta) / 1000);
      if (this.dt > 0) this.#note(scene.children.list);
    });
  }

  #note(all: GameObject[]): void {
    this.#newest = (this.#newest + 1) % this.#frames.length;
    const frame = this.#frames[this.#newest];
    frame.sprites.length = all.length;
    frame.dt = this.dt;
    for (let i = 0; i < all.length; i++) {
      frame.sprites[i] = all[i];
      frame.places[2 * i] = all[i].active ? all[i].x : Number.NaN;
      frame.places[2 * i + 1] = all[i].y;
    }
  }

  override watchOf(thing: Loose, kind: Kind, sighting: number): Watch {
    const known = this.watches.get(thing);
    if (known) return known;
    const watch = super.watchOf(thing, kind, sighting);
    const sprite = kind === ARCADE ? thing.gameObject : thing;
    const earlier = sight(thing, kind);
    for (let age = 1; age <= this.#frames.length; age++) {
      const { sprites, places, dt } = this.#frames[(this.#newest + age) % this.#frames.length];
      const i = sprites.indexOf(sprite);
      if (i < 0 || !Number.isFinite(places[2 * i])) continue;
      floats[earlier + POSITION] = floats[sighting + POSITION] + places[2 * i] - sprite.x;
      floats[earlier + POSITION + 1] = floats[sighting + POSITION + 1] + places[2 * i + 1] - sprite.y;
      watch.observe(earlier, dt, push(TARGET_WORDS));
    }
    return watch;
  }
}

const byScene = new WeakMap<object, Lookout>();

function phaserLookout(scene: PhaserScene): Lookout {
  if (!byScene.has(scene)) byScene.set(scene, new PhaserLookout(scene));
  return byScene.get(scene) as Lookout;
}

// All else goes by the dt that turrets and missiles are given: when one comes round again, a frame has passed. With none
// of those, it goes by the real clock.
const others = new Lookout();
const frameOfCaller = new WeakMap<object, number>();
const clock = {
  caller: null as object | null,
  dt: 0.5,
  frame: 0,
  calledAt: -Infinity,
  tickedAt: 0.5,
  isAwake: false,
};

/** Says that a turret or a missile is about to be run for dt seconds. */
export function noteStep(caller: object, dt: number): void {
  clock.caller = caller;
  clock.dt = dt;
}

/** Whether the game's own clock is known. */
function keepTime(): boolean {
  const [now, { caller, dt }] = [performance.now(), clock];
  clock.caller = null;
  if (caller && dt >= 0) {
    if (frameOfCaller.get(caller) === clock.frame) {
      clock.frame++;
      others.tick(dt);
    }
    frameOfCaller.set(caller, clock.frame);
    clock.calledAt = clock.tickedAt = now;
  }
  if (now - clock.calledAt < LONGEST_FRAME) return true;
  if (!globalThis.requestAnimationFrame) tickAt(now);
  else if (!clock.isAwake) {
    clock.isAwake = true;
    clock.tickedAt = Number(globalThis.document?.timeline?.currentTime ?? now);
    requestAnimationFrame(onFrame);
  }
  return clock.isAwake;
}

function tickAt(now: number): void {
  if (now - clock.tickedAt < SHORTEST_FRAME) return;
  others.tick((now - clock.tickedAt) / 1000);
  clock.tickedAt = now;
}

/** A game may aim only when it fires, so in a browser they are watched in between. */
function onFrame(now: number): void {
  clock.isAwake = others.watches.size > 0 && now - clock.calledAt >= LONGEST_FRAME;
  if (!clock.isAwake) return;
  tickAt(now);
  requestAnimationFrame(onFrame);
}

/** Writes how one of an engine's objects moves, as a target. */
export function writeWatched(thing: Loose, kind: Kind, at: number): number {
  const start = top;
  const sighting = sight(thing, kind);
  const scene = kind === SPRITE ? thing.scene : kind === ARCADE && thing.gameObject?.scene;
  const lookout = scene?.events ? phaserLookout(scene) : others;
  const claim = sighting + VELOCITY;
  const hasClaim = floats[claim] !== 0 || floats[claim + 1] !== 0 || floats[claim + 2] !== 0;
  const hasClock = lookout !== others || keepTime();
  if (hasClaim && (kind.isBody || !hasClock)) {
    wasm.trueshot_default_target(4 * at);
    floats.copyWithin(at + IN_TARGET.position, sighting + POSITION, sighting + POSITION + 3);
    floats.copyWithin(at + IN_TARGET.velocity, claim, claim + 3);
  } else {
    check(lookout.watchOf(thing, kind, sighting).peek(sighting, lookout.dt, at));
  }
  pop(start);
  return at;
}
