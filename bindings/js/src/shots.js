/** @import {Contact, Gun, Lob, MaxRange, Ray, Shot, Target} from "./generated.js" */
/** @import {Like, Vector} from "./vectors.js" */
import { call } from "./call.js";
import { shapeOf } from "./vectors.js";

/** @type {(name: string, given: {muzzle: Vector} & Record<string, unknown>) => any} */
const shot = (name, given) => call(name, given, shapeOf(given.muzzle, "muzzle")).shot;

/**
 * Finds the shot that meets a target. Unless its status is "ok", it has only a direction to look along.
 *
 * With `terrain`, which gives the distance to the first obstacle or null, it takes the other arc if one is blocked.
 * @type {<V extends Vector>(gun: Gun, muzzle: V, target: Target, terrain?: (ray: Ray<Like<V>>) => number | null) => Shot<Like<V>>}
 */
export const aim = (gun, muzzle, target, terrain) =>
  shot(terrain ? "gun_aim_clear" : "gun_aim", { gun, muzzle, target, cast: terrain });

/**
 * Finds a shot of the given shape, choosing its speed. The gun's speed is the most that it may use.
 * @type {<V extends Vector>(gun: Gun, muzzle: V, target: Target, shape?: Lob, amount?: number) => Shot<Like<V>>}
 */
export const lob = (gun, muzzle, target, shape = "leastSpeed", amount = 0) =>
  shot("gun_lob", { gun, muzzle, target, lob: shape, amount });

/**
 * The shot along a direction, whatever it may hit. Its point is where it will be after some seconds.
 * @type {<V extends Vector>(gun: Gun, muzzle: V, direction: Vector, seconds?: number) => Shot<Like<V>>}
 */
export const fire = (gun, muzzle, direction, seconds = 0) =>
  shot("gun_fire", { gun, muzzle, direction, seconds });

/**
 * The shot along a direction if that would pass within a radius of the target, or else null.
 * @type {<V extends Vector>(gun: Gun, muzzle: V, direction: Vector, target: Target, radius: number) => Shot<Like<V>> | null}
 */
export const wouldHit = (gun, muzzle, direction, target, radius) => {
  const found = shot("gun_would_hit", { gun, muzzle, direction, target, radius });
  return found.status === "ok" ? found : null;
};

/**
 * The longest shot from a height above level ground, or null if it cannot get up to the ground.
 * @type {(gun: Gun, height?: number) => MaxRange | null}
 */
export const maxRange = (gun, height = 0) => {
  const { status, range } = call("gun_max_range", { gun, height });
  return status === "ok" ? range : null;
};

/**
 * Where a shot is, and how it moves, some seconds after launch.
 * @type {<V extends Vector>(gun: Gun, shot: Shot<V>, time: number) => {position: V, velocity: V}}
 */
export const flightAt = (gun, shot, time) => {
  const { position, velocity } = call("flight_at", { gun, shot, time }, shapeOf(shot.origin, "shot.origin"));
  return { position, velocity };
};

/**
 * A preview line: the origin, the position after every tick, and the hit.
 * @type {<V extends Vector>(gun: Gun, shot: Shot<V>) => V[]}
 */
export const flightPoints = (gun, shot) => {
  const capacity = call("flight_points", { gun, shot, capacity: 0 }).count;
  return call("flight_points", { gun, shot, capacity }, shapeOf(shot.origin, "shot.origin")).points;
};

/**
 * Where a target will be in some seconds.
 * @type {<V extends Vector>(target: Target & {position: V}, time: number) => Like<V>}
 */
export const positionAt = (target, time) =>
  call("target_position_at", { target, time }, shapeOf(target.position, "target.position")).position;

/**
 * Where a shot came within a radius of a target during one step, however fast both moved, or null.
 * @type {<V extends Vector>(shotFrom: V, shotTo: Vector, targetFrom: Vector, targetTo: Vector, radius: number) => Contact<Like<V>> | null}
 */
export const sweep = (shotFrom, shotTo, targetFrom, targetTo, radius) => {
  const { status, contact } = call(
    "sweep",
    { shotFrom, shotTo, targetFrom, targetTo, radius },
    shapeOf(shotFrom, "shotFrom"),
  );
  return status === "ok" ? contact : null;
};
