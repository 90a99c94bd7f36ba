import type * as Abi from "./generated-types.js";
import * as calls from "./internal/generated-calls.js";
import { VEHICLE } from "./internal/generated-structs.js";
import { formOf } from "./internal/points.js";
import { inPlane, orAlongX } from "./internal/vectors.js";
import { restore, type Saved, Stateful } from "./state.js";
import type { Like, Out, Point, Terrain, Vector } from "./types.js";

/** How a vehicle stands. */
export interface VehiclePose<V = Vector> extends Abi.VehiclePose<V> {
  /** Whether it stands before a wall, and is looking for a way round. */
  isBlocked: boolean;
}

/** A car or a drone that follows waypoints. */
export class Vehicle<V extends Vector = Point> extends Stateful {
  /** Vectors come back in the form of the position. */
  constructor(settings: Abi.VehicleSettings, position: V, direction: Vector | null) {
    super(VEHICLE, formOf(position));
    calls.vehicleInit(inPlane(settings, this.vectors), position, orAlongX(direction), this);
  }

  /** One that has been through JSON or `structuredClone`. */
  static from<V extends Vector = Point>(saved: Saved): Vehicle<V> {
    return restore(Vehicle, VEHICLE, saved);
  }

  /** Drives along a route for dt seconds. Pass the route to every step. With a ray cast, it drives round walls. */
  step(
    route: readonly Vector[],
    dt: number,
    walls?: Terrain<Like<V>> | null,
    out?: Out<VehiclePose<Like<V>>>,
  ): VehiclePose<Like<V>> {
    const { pose, isBlocked } = calls.vehicleStepWithWalls(this, route, dt, walls, this.vectors, out);
    pose.isBlocked = isBlocked;
    return pose;
  }

  /** Drives away from a threat for dt seconds. It keeps its place in the route. */
  flee(threat: Vector, dt: number): { position: Like<V>; direction: Like<V>; speed: number } {
    const { position, direction, speed } = calls.vehicleFlee(this, threat, dt, this.vectors);
    return { position, direction, speed };
  }

  /** Makes it head for the point with this index next, as when the route has changed. */
  headFor(index: number): void {
    calls.vehicleHeadFor(this, index);
  }
}
