import type * as Abi from "./generated-types.js";
import type { BodyMotion, Torque } from "./helm.js";
import { withSpinInSpace } from "./internal/bodies.js";
import { array } from "./internal/checks.js";
import * as calls from "./internal/generated-calls.js";
import { VEHICLE } from "./internal/generated-structs.js";
import { formOf } from "./internal/points.js";
import { inPlane, orAlongX } from "./internal/vectors.js";
import { restore, type Saved, Stateful } from "./state.js";
import type { Traffic } from "./traffic.js";
import type { Like, Out, Point, Terrain, Vector } from "./types.js";

/** How a vehicle stands. */
export interface VehiclePose<V = Vector> extends Abi.VehiclePose<V> {
  /** Whether it stands before a wall, and is looking for a way round. */
  isBlocked: boolean;
}

/** Where a vehicle is going, and what is in its way. It needs a route or a target. */
export interface Trip<V = Vector> {
  /** The points to drive through. */
  route?: readonly Vector[] | undefined;
  /** It parks at the end of its route with its nose along this. */
  finalHeading?: Vector | undefined;
  /** A place that moves, which it goes to and then keeps. */
  target?: Vector | undefined;
  targetVelocity?: Vector | undefined;
  /** It stays this far from its target, as if on a tow rope. */
  gap?: number | undefined;
  /** It keeps its clearance from these. */
  walls?: Terrain<V> | null | undefined;
  /** It passes, gives way to and overtakes these. */
  traffic?: Traffic | null | undefined;
}

/** What to do with a physics body for one step. Use the fields of its chassis. */
export interface Controls<V = Vector> extends Omit<Abi.Controls<V>, "torque"> {
  /** For a ship or a hovercraft. Multiply it by the body's inertia. */
  torque: Torque<V>;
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

  /** The same, for any trip. */
  travel(trip: Trip<Like<V>>, dt: number, out?: Out<VehiclePose<Like<V>>>): VehiclePose<Like<V>> {
    const { pose, isBlocked } = calls.vehicleTravel(this, trip, dt, this.vectors, out);
    pose.isBlocked = isBlocked;
    return pose;
  }

  /** The controls that take a physics body on a trip. Call it on each physics tick. It learns how the body answers. */
  drive(body: BodyMotion, trip: Trip<Like<V>>, dt: number, out?: Out<Controls<Like<V>>>): Controls<Like<V>> {
    return calls.vehicleDrive(this, withSpinInSpace(body), trip, dt, this.vectors, out);
  }

  /** A line to drive in place of a road's centre. Give the road's whole width, or the room on each side of each point. */
  racingLine(centre: readonly Vector[], widths: number | readonly Abi.Widths[]): Like<V>[] {
    array(centre, "centre");
    const sides = typeof widths === "number" ? [{ left: widths / 2, right: widths / 2 }] : widths;
    return calls.vehicleRacingLine(this, centre, sides, centre.length, this.vectors).line;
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
