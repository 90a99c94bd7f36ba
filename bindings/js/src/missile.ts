import type { Launcher, MissilePose, Steering } from "./generated-types.js";
import * as calls from "./internal/generated-calls.js";
import { MISSILE } from "./internal/generated-structs.js";
import { noteStep } from "./internal/lookout.js";
import { isGone } from "./internal/phaser.js";
import { formOf } from "./internal/points.js";
import { inPlane, orAlongX, ZERO } from "./internal/vectors.js";
import type { Learner } from "./learner.js";
import { lend, restore, type Saved, Stateful } from "./state.js";
import type { Aimed, Like, Out, Point, Terrain, Vector } from "./types.js";

/** A homing missile in flight. */
export class Missile<V extends Vector = Point> extends Stateful {
  /** Vectors come back in the form of the position. */
  constructor(launcher: Launcher, position: V, direction: Vector | null) {
    super(MISSILE, formOf(position));
    calls.missileLaunch(inPlane(launcher, this.vectors), position, orAlongX(direction), this);
  }

  /** One that has been through JSON or `structuredClone`. */
  static from<V extends Vector = Point>(saved: Saved): Missile<V> {
    return restore(Missile, MISSILE, saved);
  }

  get pose(): MissilePose<Like<V>> {
    return calls.missilePose(this, this.vectors);
  }

  /** Flies for dt seconds. The target is as it stands at the start of the step. With a ray cast, it steers round walls. */
  step<Pace>(
    target: Aimed<Pace> | null,
    dt: number,
    walls?: Terrain<Like<V>> | null,
    out?: Out<MissilePose<Like<V>>>,
  ): MissilePose<Like<V>> {
    noteStep(this, dt);
    const aimed = isGone(target) ? null : (target ?? null);
    return typeof walls === "function"
      ? calls.missileStepWithMovingWalls(this, aimed, dt, walls, this.vectors, out)
      : calls.missileStep(this, aimed, dt, walls, this.vectors, out);
  }

  /** For one that has just been launched from a ship, a plane or a car, which is a sphere of this radius. It inherits that velocity, and flies clear of the sphere. */
  setShooter(position: Vector, velocity: Vector, radius: number): void {
    calls.missileSetShooter(this, position, velocity, radius);
  }

  /** Makes it lead by what a learner expects of its target. Call it before every step. */
  heed(learner: Learner<Vector>): void {
    // This only checks it. The call is the learner's, so that a game with none does not download its code.
    lend(learner, "learner", false);
    learner.advise(this);
  }

  /** The seconds until it would hit in open space, or null if its lifetime or its lock would not last. To ask of a launch, make one and do not fly it. */
  timeToHit<Pace>(target: Aimed<Pace>): number | null {
    return calls.missileTimeToHit(this, target);
  }

  /** Moves it, as when a blast knocks it aside. */
  setMotion(position: Vector, velocity: Vector): void {
    calls.missileSetMotion(this, position, velocity, this.vectors);
  }

  /** Makes the next step steer along a route, and after its last point for the target. Call it before every step. */
  follow(route: readonly Vector[]): void {
    calls.missileFollow(this, route);
  }

  /** Makes it head for the point of its route with this index next. */
  headFor(index: number): void {
    calls.missileHeadFor(this, index);
  }
}

const AHEAD = { position: [1, 0] };

/** The steering alone, for a body that a physics engine moves. After a knock, it regains the launcher's speed. */
export function steer<V extends Vector, Pace>(
  launcher: Launcher,
  position: V,
  velocity: Vector,
  target: Aimed<Pace>,
  dt: number,
  out?: Out<Steering<Like<V>>>,
): Steering<Like<V>> {
  const form = formOf(position);
  const settings = inPlane(launcher, form);
  // A body that stands still on its target has no way to turn, so it stays as it is.
  return (
    calls.launcherSteer(settings, position, velocity, target, dt, form, out) ??
    calls.launcherSteer(settings, ZERO, ZERO, AHEAD, 0, form, out)
  );
}
