// A car or a flier that a battle drives: as a point that it places, or as a body that the game's physics moves.
import type { VehicleSettings } from "../generated-types.js";
import type { BodyMotion } from "../helm.js";
import { optionalFunction } from "../internal/judging.js";
import { parse, point } from "../internal/points.js";
import type { Loose } from "../internal/things.js";
import { Traffic } from "../traffic.js";
import type { Vector } from "../types.js";
import { type Controls, type Trip, Vehicle, type VehiclePose } from "../vehicle.js";
import type { Battle, Rig } from "./battle.js";

/** One of an engine's rigid bodies. */
export interface Physics {
  read(): BodyMotion;
  /** Gives it a ship's or a hovercraft's thrust and torque for dt seconds. */
  push(controls: Controls<Loose>, dt: number): void;
  /** Calls `tick` before each of the engine's own steps, for as long as that returns true. */
  onEachTick?(tick: (dt: number) => boolean): void;
}

export interface CarSettings extends VehicleSettings {
  /** It has come to the last point. */
  onArrive?: (() => void) | undefined;
  /** For a body that your own code drives: apply these to it, as you do a player's. Its chassis is then a car by default. */
  onControls?: ((controls: Controls<Loose>, dt: number) => void) | undefined;
  /** It parks with its nose along this. */
  finalHeading?: Vector | undefined;
  /** It passes, gives way to and overtakes the battle's other cars that have this. It needs a clearance. */
  avoidsTraffic?: boolean | undefined;
  /** Its route is the centre of a road this wide, on which it finds a racing line. */
  roadWidth?: number | undefined;
}

const traffics = new WeakMap<object, Traffic>();

/** A car or a flier that a battle drives. */
export class Car<T, O extends object> {
  readonly vehicle: Vehicle<Loose>;
  /** How it stood after the last frame, with `hasArrived` and `isBlocked`. On a body, it is its last `Controls`. */
  readonly pose: VehiclePose<Loose> & Partial<Controls<Loose>> = { hasArrived: false } as Loose;
  /** Where the route ended when it arrived. */
  readonly #end = new Float64Array(3);
  readonly #onArrive: (() => void) | null;
  readonly #onControls: CarSettings["onControls"] | null;
  readonly #settings: CarSettings;
  #trip: Trip<Loose> = {};
  #leader: T | null = null;

  /** @internal */
  constructor(
    readonly battle: Battle<T, O>,
    readonly object: O,
    private readonly rig: Rig,
    private readonly physics: Physics | null,
    private readonly pointsOf: (route: Loose) => readonly Vector[],
    route: unknown,
    given: CarSettings,
  ) {
    const { onArrive, onControls, finalHeading, avoidsTraffic, roadWidth, ...settings } = given;
    this.#settings = given;
    this.#onArrive = optionalFunction(onArrive, "onArrive");
    this.#onControls = optionalFunction(onControls, "onControls");
    if (onControls && !physics) throw new TypeError("onControls needs a physics body");
    if (physics && !onControls) settings.chassis ??= "hover";
    if (physics && !onControls && settings.chassis !== "hover" && settings.chassis !== "ship")
      throw new TypeError("a car or a tank needs onControls, since its wheels or tracks are the game's");
    this.vehicle = new Vehicle(settings, rig.position(), rig.direction());
    this.follow(route);
    this.#move(0);
    battle.movers.set(object, this);
    physics?.onEachTick?.(
      (dt) => battle.movers.get(object) === this && !battle.isGone(object) && this.#tick(dt),
    );
  }

  /** Starts on another route. Its points may be objects that move, so `[player]` chases the player. */
  follow(route: Loose): void {
    const { finalHeading, roadWidth } = this.#settings;
    const points = this.pointsOf(route);
    this.#start(
      { route: roadWidth ? this.vehicle.racingLine(points, roadWidth) : points, finalHeading },
      null,
    );
  }

  /** Keeps up with something that moves, at this distance from it. It stops if that goes. */
  keepUpWith(leader: T, gap = 0): void {
    this.#start({ target: this.rig.position(), gap }, leader);
  }

  /** @internal */
  update(dt: number): boolean {
    if (this.#leader !== null && this.battle.isGone(this.#leader)) {
      this.#leader = null;
      this.#trip.targetVelocity = undefined;
    } else if (this.#leader !== null) {
      const { position, velocity } = this.battle.chasedOf(this.#leader).seen;
      Object.assign(this.#trip, { target: position, targetVelocity: velocity });
    }
    return this.physics?.onEachTick ? true : this.#tick(dt);
  }

  #start(trip: Trip<Loose>, leader: T | null): void {
    this.#trip = { ...trip, traffic: this.#settings.avoidsTraffic ? Car.#trafficOf(this.battle) : undefined };
    this.#leader = leader;
    this.vehicle.headFor(0);
    this.pose.hasArrived = false;
  }

  static #trafficOf(battle: Battle<Loose, Loose>): Traffic {
    const traffic = traffics.get(battle) ?? new Traffic();
    traffics.set(battle, traffic);
    battle.beforeMovers ??= () => {
      const cars = [...battle.movers.values()].filter((it) => it instanceof Car);
      traffic.observe(cars.filter((it) => it.#trip.traffic).map((it) => it.vehicle));
    };
    return traffic;
  }

  #tick(dt: number): true {
    const { route } = this.#trip;
    if (route && this.pose.hasArrived && this.#hasEndMoved(route)) {
      this.vehicle.headFor(route.length - 1);
      this.pose.hasArrived = false;
    }
    const hadArrived = this.pose.hasArrived;
    this.#move(dt);
    if (!route || !this.pose.hasArrived || hadArrived) return true;
    this.#hasEndMoved(route);
    this.#end.set(point);
    this.#onArrive?.();
    return true;
  }

  /** With no time, it only checks. */
  #move(dt: number): void {
    const { physics, vehicle } = this;
    const pose: Loose = dt === 0 ? {} : this.pose;
    this.#trip.walls = this.battle.wallsFor(this.object);
    if (physics) vehicle.drive(physics.read(), this.#trip, dt, pose);
    else vehicle.travel(this.#trip, dt, pose);
    if (dt === 0) return;
    if (this.#onControls) this.#onControls(pose, dt);
    else if (physics) physics.push(pose, dt);
    else this.rig.pose(pose.position, pose.direction, dt);
  }

  /** By more than it needs to turn in. It leaves the end in `point`. */
  #hasEndMoved(route: readonly Vector[]): boolean {
    parse(route[route.length - 1], "route");
    const end = this.#end;
    return Math.hypot(point[0] - end[0], point[1] - end[1], point[2] - end[2]) > this.#settings.turnRadius;
  }
}
