// Written by `cargo run -p trueshot-generate`. Do not edit.

import type { Pull, Terrain, Thing, Vector } from "./basics.js";

/** The physics engine that moves a shot. */
export type PhysicsEngine =
  /** The smooth curve of the textbooks. */
  | "none"
  /** A loop of your own, which the phases describe. */
  | "custom"
  /** Rapier, 2D or 3D. */
  | "rapier"
  /** Avian, 2D or 3D. */
  | "avian"
  /** Box2D 2.4. */
  | "box2dV2"
  /** Box2D 3. */
  | "box2dV3"
  /** Godot's own physics, 2D or 3D. */
  | "godot"
  /** Unity's Rigidbody2D. */
  | "unity2d"
  /** Unity's Rigidbody. */
  | "unity3d"
  /** GameMaker's built-in speed and gravity. */
  | "gamemaker"
  /** Phaser's Arcade physics. Damping is the drag of a body with useDamping. */
  | "phaserArcade"
  /** Matter.js. Damping is the body's frictionAir. */
  | "matter"
  /** Bullet, ammo.js and cannon-es. */
  | "bullet"
  /** Jolt on its own. */
  | "jolt"
  /** Havok, as Babylon.js has it. */
  | "havok"
  /** Chipmunk and pymunk. Damping is the space's. */
  | "chipmunk";

/** One line of a physics loop of your own. */
export type Phase =
  /** No line. */
  | "none"
  /** velocity += gravity * dt */
  | "gravity"
  /** position += velocity * dt */
  | "move"
  /** Velocity Verlet, in place of both of the above. */
  | "moveWithGravity"
  /** velocity /= 1 + damping * dt */
  | "dampByDividing"
  /** velocity *= max(0, 1 - damping * dt) */
  | "dampBySubtracting"
  /** velocity *= exp(-damping * dt) */
  | "dampByExp";

/** Which meeting to aim for, when there is more than one. */
export type Trajectory =
  /** The earliest: the flat arc. */
  | "low"
  /** The latest: the mortar's arc. */
  | "high";

/** What a lob should look like. Up is against gravity. */
export type Lob =
  /** The gentlest throw that gets there. It needs no amount. */
  | "leastSpeed"
  /** It lands this many seconds after launch. */
  | "time"
  /** Its highest point is this far above the point that you aim from. */
  | "apex"
  /** The barrel points this many radians above level. */
  | "elevation"
  /** It leaves with this much speed along the ground. */
  | "groundSpeed";

/** How a missile chooses where to turn. */
export type Guidance =
  /** Nearly the quickest path to where the target will be. It never orbits. */
  | "intercept"
  /** Turns toward where the target is. Easy to dodge, and it can orbit. */
  | "pursuit"
  /** Turns toward a point ahead of the target. An amount of 1 is the whole lead. */
  | "lead"
  /** Proportional navigation. Try an amount of 3 to 5. */
  | "proportional";

/** What a missile does while it has no target. */
export type LostTarget =
  /** It keeps its heading. */
  | "flyOn"
  /** It goes to where it last saw the target, and then flies on. */
  | "goToLastSeen";

/** How a flight stands. Once it has ended, it stays so. */
export type MissileStatus =
  /** Still on its way. */
  | "flying"
  /** It came within its hit radius of the target, and stopped there. */
  | "hit"
  /** It touched a wall, and stopped there. */
  | "hitWall"
  /** Its lifetime ran out. */
  | "expired";

/** What a tracker should expect its target to keep doing. */
export type Prediction =
  /** Keeping its velocity. For a person, a learner hits more often. */
  | "steady"
  /** Keeping its acceleration, as in a jump. */
  | "accelerating"
  /** Keeping its speed and turn rate, as a car or an aircraft does. */
  | "turning";

/** Why a sentry holds its fire. */
export type Hold =
  /** It fires. */
  | "none"
  /** There is nothing that it can see to shoot at. */
  | "noTarget"
  /** It is lining up on a target that is about to come into range or view. */
  | "liningUp"
  /** The shots that are already in the air will kill its target, and it has no other. */
  | "doomed"
  /** It has lost sight of its target, and points at where that should be. */
  | "hidden"
  /** Its target is too new to lead, or its gunner has not reacted yet. */
  | "watching"
  /** It is not loaded. */
  | "reloading"
  /** Its barrel is not on the target yet. */
  | "turning"
  /** The chance of a hit is below its least. */
  | "unlikely"
  /** Something is in the way. */
  | "blocked"
  /** It cannot hit its target. */
  | "unreachable"
  /** No time has passed. */
  | "paused";

/** Whether a sentry knows of a target that is behind cover. */
export type SightThroughWalls =
  /** Only if it can shoot over that: with a lob, the high arc or other arcs. */
  | "ifItLobs"
  /** It does. */
  | "yes"
  /** It does not. */
  | "no";

/** How a call went. Later releases may add reasons. */
export type Status =
  /** It worked. */
  | "ok"
  /** An argument or a setting is unusable, and nothing was changed. */
  | "invalid"
  /** The two points are the same, so nothing points from one to the other. */
  | "noDirection"
  /** The target is inside the barrel's sweep. */
  | "tooClose"
  /** No shot meets the target. */
  | "outOfReach"
  /** A shot would meet the target, but only after its lifetime. */
  | "expired"
  /** The engine's speed cap would slow the shot. */
  | "speedCapped"
  /** Every arc to the target meets the terrain first. */
  | "blocked"
  /** The mount cannot point there, or cannot catch up with the aim. */
  | "outsideLimits"
  /** The search ran out of steps, or the answer is too large or too small for a float. */
  | "unsolved"
  /** There is nothing to report: no touch, or no target. */
  | "nothing"
  /** A bug in trueshot. Please report it. */
  | "internal"
  /** The shot would strike an ally on its way. */
  | "allyInTheWay"
  /** The shot's blast would reach an ally. */
  | "allyInBlast"
  /** The aim is in a blind spot of the mount. */
  | "blindSpot";

/** How a 2D engine writes a rotation. */
export type Rotations =
  /** From +x toward +y, in (-pi, pi]: Godot, MonoGame, Bevy and the canvas. */
  | "radians"
  /** Degrees from +x toward +y, in (-180, 180]. */
  | "unity"
  /** Degrees from +x toward -y, in [0, 360). */
  | "gamemaker";

/** Which way is forward and up, and so what yaw and pitch mean. */
export type Axes =
  /** For 2D, and Unreal: forward is +x and up is +z. Positive pitch looks up. */
  | "xForward"
  /** Forward is +z and up is +y. Positive pitch looks down. */
  | "unity"
  /** Godot, Bevy, MonoGame and three.js cameras: forward is -z and up is +y. Positive pitch looks up. */
  | "godot"
  /** A three.js mesh, which faces +z. */
  | "three"
  /** A three.js camera, which faces -z. */
  | "threeCamera";

/** Which target to choose. */
export type Priority =
  /** The one that it could hit first, counting the turn and the flight. */
  | "soonestHit"
  /** The one that is nearest now. */
  | "nearest"
  /** For a sentry: the one that has the least of its path left or, with no path, has travelled furthest. */
  | "first"
  /** For a sentry: the one that has the most left, or has travelled least. */
  | "last"
  /** For a sentry: the one with the least health, once the shots in the air have landed. */
  | "weakest"
  /** For a sentry: the one with the most health. */
  | "strongest";

/** An axis to leave out, so that everything lies in one plane. A 2D game leaves out Z. */
export type Axis =
  /** All three count. */
  | "none"
  /** The first coordinate. */
  | "x"
  /** The second coordinate. */
  | "y"
  /** The third coordinate. */
  | "z";

/** What a vehicle does at the last point of its route. */
export type RouteEnd =
  /** It brakes, and stops on the point. */
  | "stop"
  /** It goes on to the first point. */
  | "loop"
  /** It passes the point at speed, and keeps its heading. */
  | "driveOn";

/** The kind of physics body that a vehicle drives. */
export type Chassis =
  /** It takes steering, throttle and brake. */
  | "car"
  /** It takes two tracks, and turns on the spot. */
  | "tank"
  /** A boat or a spacecraft: it takes a torque, and thrust along its nose. */
  | "ship"
  /** A drone or a hovercraft: it takes a torque, and thrust in any direction. */
  | "hover";

/** A shot in flight. It starts with its shot's origin, velocity and direction, and an age of zero. */
export interface Projectile<V = Vector> {
  /** Where it is. */
  position: V;
  /** Its velocity. */
  velocity: V;
  /** The direction that it was launched in, along which a rocket's motor pushes. */
  direction: V;
  /** The seconds since its launch. */
  age: number;
}

/** How much help a crosshair gives. */
export interface AssistSettings {
  /** It acts when an enemy is within this of the aim. In radians. */
  cone: number;
  /** The most that it pulls in a second. In radians. */
  maxRate: number;
  /** The share of its turn that the stick loses over an enemy, from 0 to 1. */
  slowdown?: number | undefined;
  /** The share of an enemy's movement across the view that the aim follows, from 0 to 1. */
  follow?: number | undefined;
  /** The aim is drawn onto an enemy whatever the stick does, at this many times its gap a second. */
  magnet?: number | undefined;
  /** The help starts to fade at this distance. */
  falloffNear?: number | undefined;
  /** It is gone at this one. By default both are infinity. */
  falloffFar?: number | undefined;
}

/** Something that a crosshair may help toward. */
export interface Enemy<V = Vector> {
  /** Your own number for it. */
  id: number;
  /** From the player to where it should be shot. */
  offset: V;
}

/** A weapon, and the way that its shots fly. Only the speed is needed. */
export interface Gun {
  /** The launch speed. */
  speed: number;
  /** The acceleration that gravity gives the shot. */
  gravity?: Vector | undefined;
  /** Linear damping, as the engine's body has it. */
  damping?: number | undefined;
  /** The low arc or the high one. */
  trajectory?: Trajectory | undefined;
  /** How many seconds a shot lasts. The default is infinity. */
  lifetime?: number | undefined;
  /** A meeting further away than this is out of reach. The default is infinity. */
  range?: number | undefined;
  /** The shot leaves this many seconds after you aim. */
  delay?: number | undefined;
  /** The shot starts this far along its direction, so that the point you aim from is the pivot. */
  barrel?: number | undefined;
  /** How the shooter moves. */
  shooterVelocity?: Vector | undefined;
  /** The share of the shooter's velocity that the shot inherits. The default is 1. */
  inherit?: number | undefined;
  /** Aims as if everything lay in the muzzle's plane. */
  ignoredAxis?: Axis | undefined;
  /** The shot speeds up or slows down by this much a second, until it has the final speed. */
  speedChange?: number | undefined;
  /** The speed at which that stops. */
  finalSpeed?: number | undefined;
  /** The engine that moves the shot. It needs dt. */
  engine?: PhysicsEngine | undefined;
  /** The engine's fixed tick, in seconds. */
  dt?: number | undefined;
  /** How many parts the engine cuts a tick into. At zero, it has its own number. */
  substeps?: number | undefined;
  /** The engine's speed cap. At zero it has its own, and infinity means none. */
  maxSpeed?: number | undefined;
  /** For an engine that computes in doubles. */
  withoutRounding?: boolean | undefined;
  /** The first line of a custom engine's loop. */
  firstPhase?: Phase | undefined;
  /** The second line. */
  secondPhase?: Phase | undefined;
  /** The third line. */
  thirdPhase?: Phase | undefined;
  /** A target that is further than this when you aim is out of reach, wherever the shot would meet it. The default is infinity. */
  ring?: number | undefined;
  /** Makes every shot a lob of this shape, so that the speed is the most that it may use. */
  lob?: Lob | undefined;
  /** That lob's amount. */
  lobAmount?: number | undefined;
  /** Keeps to its trajectory or its lob, as it does by default. Without this, it tries other arcs when its own is blocked, or is outside a turret's limits. */
  fixedArc?: boolean | undefined;
  /** The air slows a shot by this share of its airspeed each second. */
  linearDrag?: number | undefined;
  /** And by this times the square of its airspeed. */
  quadraticDrag?: number | undefined;
  /** The air's own velocity. It moves a shot only by way of the drag. */
  wind?: Vector | undefined;
  /** A rocket's acceleration, along its launch direction. */
  thrust?: number | undefined;
  /** The seconds that its motor burns for. */
  thrustSeconds?: number | undefined;
}

/** A shot. If it does not hit, it has only its status, and a direction that looks sensible, or zero. */
export interface Shot<V = Vector> {
  /** OK for a hit, and otherwise why there is none. */
  status: Status;
  /** The unit vector to point the barrel along. */
  direction: V;
  /** Where to spawn it. */
  origin: V;
  /** The velocity to spawn it with, inherited velocity included. */
  velocity: V;
  /** The seconds from launch to the hit. */
  time: number;
  /** Where it meets the target. */
  point: V;
}

/** The longest shot that a gun can make over level ground. */
export interface MaxRange {
  /** How far away it lands, along the ground. */
  distance: number;
  /** How far above level to point the barrel. In radians. */
  elevation: number;
  /** The seconds from launch to landing. */
  time: number;
}

/** How a helm turns. It needs an acceleration and an ignored axis. */
export interface HelmSettings {
  /** The most that its rate of turn changes in a second: the most torque over the inertia. In radians. */
  acceleration: number;
  /** The most that it turns in a second. The default is infinity. In radians. */
  maxRate?: number | undefined;
  /** It turns only about this axis. A 2D game needs none. */
  ignoredAxis?: Axis | undefined;
  /** Unless this is zero, it also rolls the body's own up toward it. */
  upright?: Vector | undefined;
}

/** A rigid body, as the game's physics has it now. It needs a position and a direction. */
export interface BodyMotion {
  /** Where it is. */
  position: Vector;
  /** Along its nose. */
  direction: Vector;
  /** How it is moving. */
  velocity?: Vector | undefined;
  /** In radians a second about each of the world's axes. In 2D, that is about z. */
  angularVelocity?: Vector | undefined;
  /** Where its roof points, so that it can be kept upright. */
  up?: Vector | undefined;
}

/** One of the shots of a volley. */
export interface VolleyShot {
  /** The shot to fire. */
  shot: number;
  /** Its own chance, and a target for a turret to track. */
  guess: number;
}

/** One way that a player may go. */
export interface Forecast<V = Vector> {
  /** How likely it is. The chances of all of them add up to 1. */
  chance: number;
  /** Where the player would be. */
  position: V;
}

/** A friend that shots must miss: a sphere, or a capsule if it has a half length. */
export interface Ally {
  /** Its radius, which must be positive. */
  radius: number;
  /** Where its centre is now. */
  position: Vector;
  /** Its velocity now, per second. */
  velocity?: Vector | undefined;
  /** From its centre to one end of the line down its middle. */
  halfLength?: Vector | undefined;
  /** A steady acceleration. It cannot be combined with a turn rate. */
  acceleration?: Vector | undefined;
  /** How far its velocity and its line turn each second. In radians. */
  turnRate?: number | undefined;
  /** The axis that it turns about. Zero means +z, as in 2D. */
  turnAxis?: Vector | undefined;
}

/** The allies and the terrain that a shot must miss. In any call, null is open space. */
export interface LineOfFire<V = Vector> {
  /** The shot's own radius. */
  shotRadius?: number | undefined;
  /** No part of an ally may be this near to the shot when it hits. */
  blastRadius?: number | undefined;
  /** The shot may burst anywhere this near to the target's centre. */
  targetRadius?: number | undefined;
  /** The shot and its blast must also miss the allies for this many seconds after it should have hit. */
  overshoot?: number | undefined;
  /** The shooter's index, if it is one of the allies. Its shots may pass through it. */
  shooter?: number | undefined;
  /** Those that a shot must miss, where they will be when it passes. */
  allies?: readonly (Ally | Thing)[] | undefined;
  /** The game's ray cast, without the shooter, the target and the allies. Null means open space. */
  terrain?: Terrain<V> | null | undefined;
  /** An acceleration of the game's own, beside the gun's gravity and air. It may be null. */
  acceleration?: Pull<V> | null | undefined;
}

/** One kind of missile. It needs a speed, a turn rate, a hit radius and an ignored axis. */
export interface Launcher {
  /** The launch speed. */
  speed: number;
  /** The most that it turns in a second. In radians. */
  turnRate: number;
  /** It hits what comes this near. */
  hitRadius: number;
  /** How hard it speeds up, or its thrust if it drifts. */
  acceleration?: number | undefined;
  /** The speed at which it stops speeding up. */
  maxSpeed?: number | undefined;
  /** It drifts like a ship in space, and can push only along its nose. */
  drifts?: boolean | undefined;
  /** How many seconds it flies. The default is 30. */
  lifetime?: number | undefined;
  /** How it chooses where to turn. */
  guidance?: Guidance | undefined;
  /** The share of the lead (1 by default), or the gain of proportional navigation (4). */
  guidanceAmount?: number | undefined;
  /** It flies straight for this many seconds after launch. */
  steeringDelay?: number | undefined;
  /** A target that is further than this off its nose is lost. The default is a half turn. In radians. */
  lockCone?: number | undefined;
  /** What it does without a target. */
  lostTarget?: LostTarget | undefined;
  /** How far it snakes to each side. In radians. */
  weaveAmplitude?: number | undefined;
  /** About how many seconds one weave takes. */
  weavePeriod?: number | undefined;
  /** Give each launch its own, or a salvo will weave in step. */
  weaveSeed?: number | undefined;
  /** How far it keeps from walls: its own radius. */
  clearance?: number | undefined;
  /** The most ray casts in one step. The default is 32. */
  maxCasts?: number | undefined;
  /** It keeps to the plane that it starts in. A 2D game needs none. */
  ignoredAxis?: Axis | undefined;
}

/** How a missile stands. */
export interface MissilePose<V = Vector> {
  /** Whether it is still flying. */
  status: MissileStatus;
  /** Where it is. */
  position: V;
  /** The unit vector along its nose. */
  direction: V;
  /** Its velocity, which is along its nose unless it drifts. */
  velocity: V;
  /** The seconds since launch. */
  age: number;
  /** Whether it had a target inside its lock cone in the last step. */
  hasLock: boolean;
}

/** What a body should do for one step to fly as a missile would. */
export interface Steering<V = Vector> {
  /** The unit vector to point along at the end of the step. */
  direction: V;
  /** The velocity to have at the end of the step. */
  velocity: V;
  /** The acceleration that gets there. Times the mass, it is the force to apply. */
  acceleration: V;
}

/** How good an enemy is. */
export interface GunnerSettings {
  /** The share of the lead that it allows for. The default, 1, is perfect, and 0 shoots at where the target is. */
  lead?: number | undefined;
  /** It acts on what it saw this many seconds ago. */
  reaction?: number | undefined;
  /** Its shots scatter by up to this much. In radians. */
  spread?: number | undefined;
  /** Its shots do not scatter along this axis. A 2D game needs none. */
  ignoredAxis?: Axis | undefined;
}

/** A whole tower or enemy gun. It needs an ignored axis, and one weapon: a gun, a launcher or a beam. All that it points to is copied. */
export interface SentrySettings {
  /** It sees and shoots as if everything lay in its own plane. A 2D game needs none. */
  ignoredAxis?: Axis | undefined;
  /** Its shots hit at once, as a laser's do. */
  isBeam?: boolean | undefined;
  /** The seconds between its shots, or its bursts. The default is 1. At zero, it fires on every update. */
  reload?: number | undefined;
  /** How many shots it fires before it reloads. The default is 1. */
  burst?: number | undefined;
  /** The seconds between those. */
  burstInterval?: number | undefined;
  /** Its shots scatter by up to this much. In radians. */
  spread?: number | undefined;
  /** Its dice come from this, and from where it first stands. */
  seed?: number | undefined;
  /** What each shot takes off a target's health. No sentry fires at one that the shots in the air will kill. */
  damage?: number | undefined;
  /** Its shots burst over this radius. It spares its allies, and aims where it catches most. */
  splash?: number | undefined;
  /** The shot's own radius. */
  shotRadius?: number | undefined;
  /** A shot must also miss the allies for this long after it should have hit. By default, a second if it may miss. */
  overshoot?: number | undefined;
  /** For a game that is seen from above: its shots pass over all, and are drawn as peaking this high. At a share s of its time, a shot is drawn at 4 * s * (1 - s) times that. */
  drawnLob?: number | undefined;
  /** Which target it prefers. Without one, a splash goes for the thickest crowd. */
  priority?: Priority | undefined;
  /** It takes a target once any of its shape is this near. The default is infinity. */
  range?: number | undefined;
  /** It notices only a target that is within this of its barrel. The default is a half turn. In radians. */
  cone?: number | undefined;
  /** Whether it knows of a target that is behind cover. */
  sightThroughWalls?: SightThroughWalls | undefined;
  /** The seconds for which it follows a target that it has lost sight of. The default is 2. */
  memory?: number | undefined;
  /** When idle, it lines up on a target that will show within this many seconds. The default is 2. */
  foresight?: number | undefined;
  /** It holds fire while a learner gives its best shot less than this chance. */
  minChance?: number | undefined;
  /** Their offsets from that, in the model's coordinates. They fire in turn. */
  muzzles?: readonly Vector[] | undefined;
}

/** What a game knows of a thing on one frame. Only the position is needed. */
export interface Sighting {
  /** Where it is. */
  position?: Vector | undefined;
  /** The radius of its sphere or its capsule. */
  radius?: number | undefined;
  /** For a capsule: from its middle to one end of its line. */
  halfLength?: Vector | undefined;
  /** For a box: half of its size along each of its axes. */
  halfSize?: Vector | undefined;
  /** From its position to the middle of its shape. */
  offset?: Vector | undefined;
  /** Where the x axis of its shape and its offset points in the world, with any scale. */
  xAxis?: Vector | undefined;
  /** The same for y. */
  yAxis?: Vector | undefined;
  /** The same for z. */
  zAxis?: Vector | undefined;
  /** The velocity that its body claims. It is believed only while it explains the movement. */
  velocity?: Vector | undefined;
  /** What pulls on it in the air. */
  gravity?: Vector | undefined;
  /** How old the position is, if it came in a packet. */
  age?: number | undefined;
  /** The damage that it takes to kill. */
  health?: number | undefined;
  /** How far along it is, for the priorities first and last. By default that is worked out. */
  progress?: number | undefined;
  /** The points still ahead of it. */
  path?: readonly Vector[] | undefined;
}

/** What a watcher knows besides a thing's motion. */
export interface WatcherReport<V = Vector> {
  /** Whether enough has been seen to tell how it moves. */
  isSure: boolean;
  /** The damage that the sentries' shots in the air are expected to do to it. */
  incoming: number;
  /** The distance that it has travelled or, with a path, minus the distance that it has left. */
  progress: number;
  /** The radius of a capsule round its shape, to make an ally of it. */
  allyRadius: number;
  /** That capsule's half length. */
  allyHalfLength: V;
}

/** Something to aim at. Acceleration and damping combine, but a turn rate, a path or a mover stands alone. */
export interface Target {
  /** Where it is now. */
  position: Vector;
  /** Its velocity now, per second. */
  velocity?: Vector | undefined;
  /** A steady acceleration, such as gravity on a jumping player. */
  acceleration?: Vector | undefined;
  /** Its linear damping, per second. */
  damping?: number | undefined;
  /** How far its velocity turns each second. In radians. */
  turnRate?: number | undefined;
  /** The axis that it turns about. Zero means +z, as in 2D. */
  turnAxis?: Vector | undefined;
  /** Its speed along the path. At zero, that is the length of its velocity. */
  pathSpeed?: number | undefined;
  /** The points still ahead of it. It stops at the last. */
  path?: readonly Vector[] | undefined;
  /** A point of the floor that it lands on and runs along: where its centre is when it stands. */
  floorPoint?: Vector | undefined;
  /** The way that the floor faces. Zero means no floor. It cannot be combined with a turn rate or a path. */
  floorNormal?: Vector | undefined;
}

/** Where a sweep first touched. */
export interface Contact<V = Vector> {
  /** How far through the step, from 0 to 1. */
  fraction: number;
  /** Where the shot was then. */
  point: V;
}

/** What a 2D rotation means. */
export interface Convention {
  /** The engine's unit, sense and range. */
  rotations?: Rotations | undefined;
  /** The way that the art points at rotation zero. The default is +x. */
  artFacing?: Vector | undefined;
}

/** A 3D heading as two angles. */
export interface YawPitch {
  /** The turn about up, from forward. In radians. */
  yaw: number;
  /** The tilt from level, after the yaw. In radians. */
  pitch: number;
}

/** The way that a hull should point, to bring its gun to bear. */
export interface Heading<V = Vector> {
  /** The unit vector for the hull's forward. */
  forward: V;
  /** The unit vector for its up. */
  up: V;
}

/** How a turret stands after a step. */
export interface TurretPose<V = Vector> {
  /** The angle about up from the base's forward, for the game's bone or sprite. In radians. */
  yaw: number;
  /** The barrel's tilt from the base's deck. In radians. */
  pitch: number;
  /** Where the muzzle is in the world. */
  muzzle: V;
  /** The unit vector along the barrel, in the world. */
  direction: V;
  /** Whether it has reached its goal. */
  isOnTarget: boolean;
  /** OK, or why it can never reach its goal. */
  reach: Status;
}

/** A gun mount. A 2D swivel needs only a yaw rate, and a 3D mount also needs axes and a pitch rate. */
export interface TurretSettings {
  /** The model's axes. At zero yaw and pitch, the barrel points forward. */
  axes?: Axes | undefined;
  /** The most that it yaws in a second. In radians. */
  yawRate: number;
  /** How much that rate may change in a second. The default is infinity. In radians. */
  yawAcceleration?: number | undefined;
  /** The low end of its arc. By default it turns all the way round. In radians. */
  yawLow?: number | undefined;
  /** The high end of its arc. In radians. */
  yawHigh?: number | undefined;
  /** Where it starts and rests. In radians. */
  yawRest?: number | undefined;
  /** The most that it pitches in a second. In radians. */
  pitchRate?: number | undefined;
  /** How much that rate may change in a second. The default is infinity. In radians. */
  pitchAcceleration?: number | undefined;
  /** The least pitch. By default that is straight down. In radians. */
  pitchLow?: number | undefined;
  /** The greatest pitch. By default that is straight up. In radians. */
  pitchHigh?: number | undefined;
  /** Where it starts and rests. In radians. */
  pitchRest?: number | undefined;
  /** Where the pitch pivot is from the yaw pivot, in the model's coordinates. */
  pitchPivot?: Vector | undefined;
  /** Where the muzzle is from the last pivot, in the model's coordinates. */
  muzzle?: Vector | undefined;
  /** A forward of your own, in place of the axes. Zero means none. */
  forward?: Vector | undefined;
  /** The up that goes with it. */
  up?: Vector | undefined;
  /** With those two, positive pitch looks down. */
  pitchDown?: boolean | undefined;
}

/** One kind of vehicle. It needs a top speed, a turning radius and an ignored axis. */
export interface VehicleSettings {
  /** Its top speed. */
  maxSpeed: number;
  /** The radius of its tightest turn. */
  turnRadius: number;
  /** How hard it speeds up and brakes. The default is infinity. */
  acceleration?: number | undefined;
  /** Its speed on its tightest circle, which implies its grip. The default is infinity. */
  cornerSpeed?: number | undefined;
  /** How near it must pass to each waypoint. At zero, that is its turning radius. */
  waypointRadius?: number | undefined;
  /** What it does at the last point. */
  routeEnd?: RouteEnd | undefined;
  /** It keeps to the plane that it starts in. A 2D game needs none. */
  ignoredAxis?: Axis | undefined;
  /** How far it keeps from walls and from traffic: its own radius. */
  clearance?: number | undefined;
  /** The most sideways acceleration that it corners with. Give this or a corner speed. The default is infinity. */
  grip?: number | undefined;
  /** Its top speed backward. At zero, that is 0.4 of its top speed. */
  reverseSpeed?: number | undefined;
  /** It only goes forward, as a plane does. */
  neverReverses?: boolean | undefined;
  /** The kind of physics body that it drives, if it is given one. */
  chassis?: Chassis | undefined;
  /** The most that a ship's or a hovercraft's rate of turn changes in a second. At zero, that is two whole turns. In radians. */
  turnAcceleration?: number | undefined;
}

/** How a vehicle stands. */
export interface VehiclePose<V = Vector> {
  /** Where it is. */
  position: V;
  /** The unit vector along its nose. */
  direction: V;
  /** How fast it is going. */
  speed: number;
  /** After a step, the index of the point that it is heading for. */
  nextWaypoint: number;
  /** After a step, whether it is at or past the last point. */
  hasArrived: boolean;
}

/** The room on each side of a point of a road. Left is the side that positive steering turns to. */
export interface Widths {
  /** From the centre line to the left edge. */
  left: number;
  /** From the centre line to the right edge. */
  right: number;
}

/** What to do with a physics body for one step. Use the fields of its chassis. */
export interface Controls<V = Vector> {
  /** From -1 to 1: a car's share of full lock, or a ship's of its turn acceleration. Positive turns from +x toward +y, or about the ignored axis as the engine's rotations do. It finds out if a car's goes the other way. */
  steering: number;
  /** From -1 to 1: the share of full power. Negative is in reverse. */
  throttle: number;
  /** From 0 to 1, for a car. */
  brake: number;
  /** From -1 to 1, for a tank. It finds out if its tracks are the other way round. */
  leftTrack: number;
  /** The other one. */
  rightTrack: number;
  /** For a ship or a hovercraft, in the world's axes. Multiply it by the body's mass. */
  thrust: V;
  /** For the same two, about each of the world's axes. Multiply it by the body's inertia. */
  torque: V;
  /** The index of the point that it is heading for. */
  nextWaypoint: number;
  /** Whether it is at or past the last point, or in its place behind its target. */
  hasArrived: boolean;
  /** Whether it stands before a wall, and is looking for a way round. */
  isBlocked: boolean;
}
