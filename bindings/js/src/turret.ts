import type {
  Heading,
  LineOfFire,
  Shot,
  Status,
  Target,
  TurretPose,
  TurretSettings,
} from "./generated-types.js";
import { type Choosing, choose, lineOf, type Plan } from "./internal/choosing.js";
import * as calls from "./internal/generated-calls.js";
import { STATUS } from "./internal/generated-layout.js";
import { TURRET } from "./internal/generated-structs.js";
import { noteStep } from "./internal/lookout.js";
import { lastStatus } from "./internal/messages.js";
import { obstacleOf } from "./internal/obstacles.js";
import { formOf, isFlat } from "./internal/points.js";
import * as values from "./internal/values.js";
import { ZERO } from "./internal/vectors.js";
import type { AnyGun } from "./prepared.js";
import { restore, type Saved, Stateful } from "./state.js";
import type {
  Aimed,
  Like,
  Obstacle,
  Out,
  Point,
  Terrain,
  Thing,
  Things,
  Vector,
  VectorForm,
} from "./types.js";

/** Angles that a turret may turn through, but may not fire at. Without pitches, it is blind at any. */
export interface BlindSpot {
  yawLow: number;
  yawHigh: number;
  pitchLow?: number;
  pitchHigh?: number;
}

export type { Choosing, Plan };

/** A whole line of fire, or a ray cast for its terrain. */
type Line<V> = LineOfFire<Like<V>> | Terrain<Like<V>> | null;

/** @internal */
export function checkBase(form: VectorForm, forward?: Vector, up?: Vector): void {
  if (up ? !forward : forward && !isFlat(form)) throw new TypeError("in 3D, give both forward and up");
}

/** A gun mount that turns at a limited rate. */
export class Turret<V extends Vector = Point> extends Stateful {
  /** The position is its yaw pivot's, and vectors come back in that form. In 3D it needs axes and a pitch rate. */
  constructor(settings: TurretSettings, position: V) {
    super(TURRET, formOf(position));
    values.object(settings, "settings");
    values.number(settings.yawRate, "turret.yawRate");
    if (!isFlat(this.vectors)) {
      values.number(settings.pitchRate, "a 3D turret's pitchRate");
      if (!settings.axes && !settings.forward) {
        throw new TypeError(
          'a 3D turret needs axes, such as "three" for a three.js mesh, or a forward and an up',
        );
      }
    } else if ((settings.axes ?? "xForward") !== "xForward" || settings.pitchRate) {
      throw new TypeError("a turret at a 2D position has no axes and no pitchRate");
    }
    calls.turretInit(settings, this);
    this.setBase(position);
  }

  /** One that has been through JSON or `structuredClone`. */
  static from<V extends Vector = Point>(saved: Saved): Turret<V> {
    return restore(Turret, TURRET, saved);
  }

  /** Moves it with its hull. Without a forward the hull is not turned. In 3D a forward needs an up. */
  setBase(position: Vector, forward?: Vector, up?: Vector): void {
    checkBase(this.vectors, forward, up);
    calls.turretSetBase(this, position, forward ?? ZERO, up ?? ZERO);
  }

  /** Turns for dt seconds toward the aim that hits a target, and then stays on it with no lag. */
  track<Pace>(
    gun: AnyGun,
    target: Aimed<Pace>,
    dt: number,
    line?: Line<V>,
    out?: Out<TurretPose<Like<V>>>,
  ): TurretPose<Like<V>> {
    noteStep(this, dt);
    return calls.turretTrackClear(this, gun, target, lineOf(line), dt, this.vectors, out);
  }

  /** Turns for dt seconds to put a point on the barrel's line. */
  face(point: Vector, dt: number, out?: Out<TurretPose<Like<V>>>): TurretPose<Like<V>> {
    noteStep(this, dt);
    return calls.turretFace(this, point, dt, this.vectors, out);
  }

  /** Turns for dt seconds toward its rest angles. */
  rest(dt: number, out?: Out<TurretPose<Like<V>>>): TurretPose<Like<V>> {
    noteStep(this, dt);
    return calls.turretRest(this, dt, this.vectors, out);
  }

  /** The shot that it would fire now, if that would pass within a radius of the target and strike nothing else. */
  wouldHit<Pace>(
    gun: AnyGun,
    target: Aimed<Pace>,
    radius: number,
    line?: Line<V>,
    out?: Out<Shot<Like<V>>>,
  ): Shot<Like<V>> | null {
    const { shot } = calls.turretWouldHitClear(this, gun, target, radius, lineOf(line), this.vectors, out);
    return shot.status === "ok" ? shot : null;
  }

  /** What makes `wouldHit` hold a shot that is on target, or null. */
  obstacle<Pace>(gun: AnyGun, target: Aimed<Pace>, radius: number, line?: Line<V>): Obstacle<Like<V>> | null {
    return obstacleOf(
      calls.turretWouldHitClear(this, gun, target, radius, lineOf(line), this.vectors).obstacle,
    );
  }

  /** The shot along its barrel, whatever that may hit, unless the barrel is in a blind spot. */
  fire(gun: AnyGun, seconds = 0): Shot<Like<V>> {
    return calls.turretFire(this, gun, seconds, this.vectors);
  }

  /** The seconds that it needs to come round, and the shot that it would fire then. */
  plan<Pace>(gun: AnyGun, target: Aimed<Pace>, line?: Line<V>): Plan<Like<V>> {
    const { wait, shot } = calls.turretPlanClear(this, gun, target, lineOf(line), this.vectors);
    shot.wait = shot.status === "ok" ? wait : 0;
    return shot;
  }

  /** The seconds that it would take to face a point, or null if it cannot. */
  timeToFace(point: Vector): number | null {
    return calls.turretTimeToFace(this, point);
  }

  /** Picks one of the targets, or null if it can hit none. */
  choose<Candidate extends Target | Thing>(
    gun: AnyGun,
    targets: Things<Candidate>,
    how: Choosing<Candidate, Like<V>> = {},
  ): Candidate | null {
    return choose(this, gun, targets, how);
  }

  /** The way to turn the hull so that a gun with fixed joints hits. Unless the status is "ok", it only looks sensible. */
  heading<Pace>(gun: AnyGun, target: Aimed<Pace>): Heading<Like<V>> & { status: Status } {
    const heading = calls.turretHeading(this, gun, target, this.vectors);
    heading.status = STATUS[lastStatus];
    return heading;
  }

  /** It can have up to 8. */
  addBlindSpot(spot: BlindSpot): void {
    values.refuseOthers(spot, ["yawLow", "yawHigh", "pitchLow", "pitchHigh"], "blindSpot");
    calls.turretAddBlindSpot(this, spot.yawLow, spot.yawHigh, spot.pitchLow ?? 0, spot.pitchHigh ?? 0);
  }

  /** Puts its joints at these angles at once, or at their nearer stops. They keep their rates of turn. */
  setAngles(yaw: number, pitch = 0): void {
    calls.turretSetAngles(this, yaw, pitch);
  }

  /** Halts both joints at once, where they are. */
  stop(): void {
    calls.turretStop(this);
  }
}
