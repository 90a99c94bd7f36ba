import type * as Abi from "./generated-types.js";
import * as callbacks from "./internal/callbacks.js";
import * as wasm from "./internal/exports.js";
import * as calls from "./internal/generated-calls.js";
import * as layout from "./internal/generated-layout.js";
import * as structs from "./internal/generated-structs.js";
import { filterPointer, optionalFunction, scorePointer } from "./internal/judging.js";
import { floats, pop, push, top, words } from "./internal/memory.js";
import { check } from "./internal/messages.js";
import { obstacleOf } from "./internal/obstacles.js";
import { formOf, isFlat } from "./internal/points.js";
import type { Loose } from "./internal/things.js";
import * as values from "./internal/values.js";
import { inPlane, read, ZERO } from "./internal/vectors.js";
import { Marksman } from "./learner.js";
import { Missile } from "./missile.js";
import type { AnyGun } from "./prepared.js";
import { Scene } from "./scene.js";
import { Gunner } from "./senses.js";
import { blank, keep, lend, restore, type Saved, Stateful } from "./state.js";
import { checkBase, Turret } from "./turret.js";
import type { Like, Obstacle, Out, Point, Vector } from "./types.js";
import type { Watchable } from "./watcher.js";

/** A whole tower or enemy gun. It needs one weapon: a gun, a launcher or `isBeam`. */
export interface SentrySettings<T = Loose> extends Omit<Abi.SentrySettings, "sightThroughWalls"> {
  gun?: AnyGun | undefined;
  /** Homing missiles. Each shot comes with its `missile`. */
  launcher?: Abi.Launcher | undefined;
  /** The mount that it turns, which is copied. Without one, it can fire any way at once. */
  turret?: Abi.TurretSettings | Turret<Vector> | undefined;
  /** Its reaction time and its share of the lead. */
  gunner?: Abi.GunnerSettings | Gunner<Vector> | undefined;
  /** The share of its shots that it lands, from 0 to 1. Tell it of each with `record`. */
  marksman?: number | Marksman | undefined;
  /** Whether it knows of a target that is behind cover. By default, only if it can shoot over that. */
  sightThroughWalls?: boolean | undefined;
  /** It takes only the targets that this allows. */
  filter?: ((target: T) => unknown) | null | undefined;
  /** It prefers the target with the highest score, and its priority settles ties. */
  score?: ((target: T) => number) | null | undefined;
  /** Its hull, if that is one of the scene's allies. By default, the one that it stands in or on. */
  shooter?: object | null | undefined;
}

/** A shot that a sentry has fired, for the game to spawn. A beam has no velocity, and a time of zero. */
export interface Fired<T = Loose, V = Vector> extends Abi.Shot<V> {
  target: T;
  /** The index of the muzzle that it leaves from. */
  muzzle: number;
  /** How likely it is to hit. */
  chance: number;
  /** The missile to fly at the target, if the sentry has a launcher. */
  missile: Missile<V & Vector> | null;
}

/** What a sentry does on one frame. */
export interface Orders<T = Loose, V = Vector> {
  /** The one that it has chosen, even if that is hidden for now. */
  target: T | null;
  /** The angle about up from the base's forward, for the game's sprite or mesh. */
  yaw: number;
  /** The barrel's tilt from the base's deck. */
  pitch: number;
  /** The shots to spawn now. */
  shots: readonly Fired<T, V>[];
  /** The seconds until it is loaded. */
  readyIn: number;
  /** Why it does not fire, or null if it does. */
  hold: Exclude<Abi.Hold, "none"> | null;
  /** For a target that is blocked or unreachable, the reason. Otherwise it is "ok". */
  reason: Abi.Status;
  /** What blocks it. */
  obstacle: Obstacle<V> | null;
  /** For a gun that is fixed to its hull, the direction to turn the hull to, as with a `Helm`. */
  heading: V | null;
}

const { FIRED_WORDS, IN_FIRED, IN_ORDERS, IN_SCENE, ORDERS_WORDS } = layout;
const NO_SHOTS: readonly never[] = Object.freeze([]);

/** What is not saved with a sentry. */
class Preferences implements callbacks.Judge {
  filter: SentrySettings["filter"] = null;
  score: SentrySettings["score"] = null;
  shooter: SentrySettings["shooter"] = null;
  scene: Scene | null = null;

  allows(id: number): unknown {
    return this.filter?.(this.scene?.targetOf(id));
  }

  scores(id: number): unknown {
    return this.score?.(this.scene?.targetOf(id));
  }
}

/** It chooses a target, turns, leads it, fires when the shot will hit, and reloads. */
export class Sentry<T extends Watchable = Loose, V extends Vector = Point> extends Stateful {
  readonly #own = new Preferences();

  /** Vectors come back in the form of the position. */
  constructor(settings: SentrySettings<T>, position: V);
  constructor(settings: SentrySettings<T> | typeof LOADING, position: V) {
    super(structs.SENTRY, formOf(position));
    if (settings === LOADING) return;
    this.#set(settings, (given) => calls.sentryInit(given, this));
    this.setBase(position);
  }

  /** One that has been through JSON or `structuredClone`. Give it its filter, score and shooter again. */
  static from<T extends Watchable = Loose, V extends Vector = Point>(saved: Saved): Sentry<T, V> {
    return restore(Sentry, structs.SENTRY, saved, new Sentry(LOADING as never, ZERO));
  }

  /** Gives it other settings, as for an upgrade. It keeps its base, its angles, its target and its reload. */
  configure(settings: SentrySettings<T>): void {
    this.#set(settings, (given) => calls.sentryConfigure(this, given));
  }

  get filter(): SentrySettings<T>["filter"] {
    return this.#own.filter;
  }

  set filter(filter) {
    this.#own.filter = optionalFunction(filter, "sentry.filter");
  }

  get score(): SentrySettings<T>["score"] {
    return this.#own.score;
  }

  set score(score) {
    this.#own.score = optionalFunction(score, "sentry.score");
  }

  get shooter(): SentrySettings<T>["shooter"] {
    return this.#own.shooter;
  }

  set shooter(shooter) {
    this.#own.shooter = shooter;
  }

  /** Runs it for dt seconds, after the scene has observed its targets. */
  update(scene: Scene<T, Loose>, dt: number, out?: Out<Orders<T, Like<V>>>): Orders<T, Like<V>> {
    if (!(scene instanceof Scene)) throw new TypeError("scene must be one of trueshot's Scenes");
    const own = this.#own;
    const { terrain, acceleration } = scene;
    const start = top;
    const isListening = callbacks.listen(
      terrain,
      acceleration,
      this.vectors,
      own.filter || own.score ? own : null,
    );
    try {
      const orders = push(ORDERS_WORDS);
      // Finding it may move others, so it comes before the scene.
      const sentry = lend(this, "sentry");
      const lent = scene.lend(own.shooter);
      if (isListening) this.#listen(scene, lent);
      check(wasm.trueshot_sentry_update(4 * sentry, 4 * lent, values.number(dt, "dt"), 4 * orders));
      keep(this, sentry);
      return this.#read(scene, orders, (out ?? {}) as Loose);
    } finally {
      if (isListening) callbacks.restore();
      pop(start);
    }
  }

  /** Moves it with its hull. Without a forward the hull is not turned. In 3D a forward needs an up. */
  setBase(position: Vector, forward?: Vector, up?: Vector): void {
    checkBase(this.vectors, forward, up);
    calls.sentrySetBase(this, position, forward ?? ZERO, up ?? ZERO);
  }

  /** A copy of its mount, to ask about or to change. */
  getTurret(): Turret<V> {
    const turret = blank<Turret<V>>(Turret, structs.TURRET, this.vectors);
    calls.sentryTurret(this, turret);
    return turret;
  }

  /** Gives it another mount, or its own with new angles. */
  setTurret(turret: Turret<Vector>): void {
    calls.sentrySetTurret(this, turret);
  }

  /** Gives it another gun, as for an upgrade. */
  setGun(gun: AnyGun): void {
    calls.sentrySetGun(this, gun);
  }

  /** Says how its hull moves now, and the share of that which a shot inherits. */
  setShooterVelocity(velocity: Vector, inherit = 1): void {
    calls.sentrySetShooterVelocity(this, velocity, inherit);
  }

  /** Makes it wait this long before its next shot, as when it is stunned or out of ammunition. */
  setReadyIn(seconds: number): void {
    calls.sentrySetReadyIn(this, seconds);
  }

  /** Tells its marksman, if it has one, whether a shot hit. */
  record(hasHit: boolean): void {
    calls.sentryRecord(this, hasHit);
  }

  #set(settings: SentrySettings<T>, apply: (given: object) => void): void {
    values.object(settings, "settings");
    const {
      filter,
      score,
      shooter,
      turret,
      gunner,
      marksman,
      launcher,
      sightThroughWalls: sees,
      ...rest
    } = settings;
    optionalFunction(filter, "sentry.filter");
    optionalFunction(score, "sentry.score");
    const origin = isFlat(this.vectors) ? ZERO : [0, 0, 0];
    apply({
      ...inPlane(rest, this.vectors),
      launcher: launcher && inPlane(launcher, this.vectors),
      turret: turret instanceof Turret || turret === undefined ? turret : new Turret(turret, origin),
      gunner: gunner instanceof Gunner || gunner === undefined ? gunner : new Gunner(gunner),
      marksman: typeof marksman === "number" ? new Marksman(marksman) : marksman,
      sightThroughWalls:
        sees === undefined ? sees : values.flag(sees, "sentry.sightThroughWalls") ? "yes" : "no",
    });
    Object.assign(this.#own, { filter, score, shooter });
  }

  #listen(scene: Scene<T, Loose>, at: number): void {
    const own = this.#own;
    own.scene = scene;
    words[at + IN_SCENE.terrain] = callbacks.rayCast(scene.terrain, "scene.terrain");
    words[at + IN_SCENE.acceleration] = callbacks.pull(scene.acceleration, "scene.acceleration");
    words[at + IN_SCENE.filter] = own.filter ? filterPointer() : 0;
    words[at + IN_SCENE.score] = own.score ? scorePointer() : 0;
    words[at + IN_SCENE.user] = callbacks.user;
  }

  #read(scene: Scene<T, Loose>, at: number, out: Loose): Orders<T, Like<V>> {
    const hold = layout.HOLD[words[at + IN_ORDERS.hold]];
    const count = words[at + IN_ORDERS.shotCount];
    out.target = words[at + IN_ORDERS.hasTarget] ? scene.targetOf(words[at + IN_ORDERS.target]) : null;
    out.yaw = floats[at + IN_ORDERS.yaw];
    out.pitch = floats[at + IN_ORDERS.pitch];
    out.shots = count === 0 ? NO_SHOTS : this.#shots(scene, count);
    out.readyIn = floats[at + IN_ORDERS.readyIn];
    out.hold = hold === "none" ? null : hold;
    out.reason = layout.STATUS[words[at + IN_ORDERS.reason]];
    out.obstacle =
      hold === "blocked"
        ? obstacleOf(structs.readObstacle(at + IN_ORDERS.obstacle, this.vectors), out.reason)
        : null;
    const heading = at + IN_ORDERS.heading;
    const hasHeading = floats[heading] !== 0 || floats[heading + 1] !== 0 || floats[heading + 2] !== 0;
    out.heading = hasHeading ? read(heading, this.vectors, out.heading) : null;
    return out;
  }

  #shots(scene: Scene<T, Loose>, count: number): Fired<T, Like<V>>[] {
    const start = push(FIRED_WORDS * count);
    check(wasm.trueshot_sentry_shots(4 * lend(this, "sentry", false), 4 * start, count));
    const shots = [];
    for (let i = 0, at = start; i < count; i++, at += FIRED_WORDS) {
      const shot = structs.readShot(at + IN_FIRED.shot, this.vectors);
      shot.target = scene.targetOf(words[at + IN_FIRED.target]);
      shot.muzzle = words[at + IN_FIRED.muzzle];
      shot.chance = floats[at + IN_FIRED.chance];
      shot.missile = this.#missile(i);
      shots.push(shot);
    }
    return shots;
  }

  #missile(index: number): Missile<Vector> | null {
    const at = push(layout.MISSILE_WORDS);
    if (wasm.trueshot_sentry_missile(4 * lend(this, "sentry", false), index, 4 * at) !== 0) return null;
    const missile = blank<Missile<Vector>>(Missile, structs.MISSILE, this.vectors);
    lend(missile, "missile", false);
    keep(missile, at);
    return missile;
  }
}

const LOADING = Symbol();
