/** @import {Launcher, MissilePose, Ray, Steering, Target} from "./generated.js" */
/** @import {Like, Vector} from "./vectors.js" */
import { call } from "./call.js";
import { coordinates, shapeOf } from "./vectors.js";

/** @type {(launcher: Launcher, position: Vector) => Launcher} */
const fitted = (launcher, position) =>
  coordinates(position, "position").length === 2 ? { ...launcher, ignoredAxis: "z" } : launcher;

/**
 * A homing missile in flight.
 * @template {Vector} V
 */
export class Missile {
  #shape;

  /**
   * @param {Launcher} launcher
   * @param {V} position Vectors come back in this one's form.
   * @param {Vector} direction
   */
  constructor(launcher, position, direction) {
    this.#shape = shapeOf(position, "position");
    /**
     * All of its state. Each call replaces it, so keep one and put it back to roll the flight back.
     * @type {Uint8Array}
     */
    this.state = call("missile_launch", {
      launcher: fitted(launcher, position),
      position,
      direction,
    }).missile;
  }

  /** @returns {MissilePose<Like<V>>} */
  get pose() {
    return call("missile_pose", { missile: this.state }, this.#shape).pose;
  }

  /**
   * Flies for dt seconds.
   * @param {Target | null} target As it stands at the start of the step.
   * @param {number} dt
   * @param {(ray: Ray<Like<V>>) => number | null} [walls] The distance to the first wall along a ray.
   * @returns {MissilePose<Like<V>>}
   */
  step(target, dt, walls) {
    return this.#change("missile_step", { target: target ?? null, dt, cast: walls });
  }

  /**
   * Moves it, as when a blast knocks it aside.
   * @param {Vector} position
   * @param {Vector} velocity
   */
  setMotion(position, velocity) {
    this.#change("missile_set_motion", { position, velocity });
  }

  /**
   * Makes the next step steer along a route, and after its last point for the target. Call it before every step.
   * @param {readonly Vector[]} route
   */
  follow(route) {
    this.#change("missile_follow", { route, count: route?.length });
  }

  /**
   * Makes it head for the point of its route with this index next.
   * @param {number} index
   */
  headFor(index) {
    this.#change("missile_head_for", { index });
  }

  /**
   * @param {string} name
   * @param {object} given
   */
  #change(name, given) {
    const { missile, pose } = call(name, { missile: this.state, ...given }, this.#shape);
    this.state = missile;
    return pose;
  }
}

/**
 * The steering alone, for a body that a physics engine moves.
 * @type {<V extends Vector>(launcher: Launcher, position: V, velocity: Vector, target: Target, dt: number) => Steering<Like<V>>}
 */
export const steer = (launcher, position, velocity, target, dt) => {
  const given = { launcher: fitted(launcher, position), position, velocity, target, dt };
  const { status, steering } = call("launcher_steer", given, shapeOf(position, "position"));
  if (status !== "ok") throw new RangeError("a body that stands still on its target has no way to steer");
  return steering;
};
