// Written by `cargo run -p trueshot-generate`. Do not edit.

// trueshot: aiming for video games.
//
// - A function returns a status, and trueshot_last_message says more. With TRUESHOT_STATUS_INVALID, nothing was
//   changed. A null pointer is invalid unless a function says otherwise. A null callback is no callback.
// - A struct that starts with `mark` comes from its default function. Then set only the fields that you need:
//   `TrueshotGun gun = trueshot_default_gun(); gun.speed = 40;` A setting that would have no effect is refused.
// - You own all memory. No call allocates, and there is nothing to free. What a call writes must not overlap its
//   other arguments.
// - State, such as a TrueshotMissile, is the library's own value. Copy it for rollback, but do not change its bytes.
//   For a saved game or a packet, use its `save` and `load` calls.
// - Time is in seconds, and angles are in radians. The dt of a missile, a turret, a sentry or a vehicle is at most 4.
// - Any thread may call anything, on state that no other thread is using.
// - Use the header and the library of the same release.
#ifndef TRUESHOT_H
#define TRUESHOT_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// An angle, or an angle per second.
typedef float TrueshotRadians;

// Zero is false.
typedef uint32_t TrueshotFlag;

// The physics engine that moves a shot.
typedef uint32_t TrueshotPhysicsEngine;
enum {
  // The smooth curve of the textbooks.
  TRUESHOT_PHYSICS_ENGINE_NONE = 0,
  // A loop of your own, which the phases describe.
  TRUESHOT_PHYSICS_ENGINE_CUSTOM = 1,
  // Rapier, 2D or 3D.
  TRUESHOT_PHYSICS_ENGINE_RAPIER = 2,
  // Avian, 2D or 3D.
  TRUESHOT_PHYSICS_ENGINE_AVIAN = 3,
  // Box2D 2.4.
  TRUESHOT_PHYSICS_ENGINE_BOX2D_V2 = 4,
  // Box2D 3.
  TRUESHOT_PHYSICS_ENGINE_BOX2D_V3 = 5,
  // Godot's own physics, 2D or 3D.
  TRUESHOT_PHYSICS_ENGINE_GODOT = 6,
  // Unity's Rigidbody2D.
  TRUESHOT_PHYSICS_ENGINE_UNITY2D = 7,
  // Unity's Rigidbody.
  TRUESHOT_PHYSICS_ENGINE_UNITY3D = 8,
  // GameMaker's built-in speed and gravity.
  TRUESHOT_PHYSICS_ENGINE_GAMEMAKER = 9,
  // Phaser's Arcade physics. Damping is the drag of a body with useDamping.
  TRUESHOT_PHYSICS_ENGINE_PHASER_ARCADE = 10,
  // Matter.js. Damping is the body's frictionAir.
  TRUESHOT_PHYSICS_ENGINE_MATTER = 11,
  // Bullet, ammo.js and cannon-es.
  TRUESHOT_PHYSICS_ENGINE_BULLET = 12,
  // Jolt on its own.
  TRUESHOT_PHYSICS_ENGINE_JOLT = 13,
  // Havok, as Babylon.js has it.
  TRUESHOT_PHYSICS_ENGINE_HAVOK = 14,
  // Chipmunk and pymunk. Damping is the space's.
  TRUESHOT_PHYSICS_ENGINE_CHIPMUNK = 15,
};

// One line of a physics loop of your own.
typedef uint32_t TrueshotPhase;
enum {
  // No line.
  TRUESHOT_PHASE_NONE = 0,
  // velocity += gravity * dt
  TRUESHOT_PHASE_GRAVITY = 1,
  // position += velocity * dt
  TRUESHOT_PHASE_MOVE = 2,
  // Velocity Verlet, in place of both of the above.
  TRUESHOT_PHASE_MOVE_WITH_GRAVITY = 3,
  // velocity /= 1 + damping * dt
  TRUESHOT_PHASE_DAMP_BY_DIVIDING = 4,
  // velocity *= max(0, 1 - damping * dt)
  TRUESHOT_PHASE_DAMP_BY_SUBTRACTING = 5,
  // velocity *= exp(-damping * dt)
  TRUESHOT_PHASE_DAMP_BY_EXP = 6,
};

// Which meeting to aim for, when there is more than one.
typedef uint32_t TrueshotTrajectory;
enum {
  // The earliest: the flat arc.
  TRUESHOT_TRAJECTORY_LOW = 0,
  // The latest: the mortar's arc.
  TRUESHOT_TRAJECTORY_HIGH = 1,
};

// What a lob should look like. Up is against gravity.
typedef uint32_t TrueshotLob;
enum {
  // The gentlest throw that gets there. It needs no amount.
  TRUESHOT_LOB_LEAST_SPEED = 0,
  // It lands this many seconds after launch.
  TRUESHOT_LOB_TIME = 1,
  // Its highest point is this far above the point that you aim from.
  TRUESHOT_LOB_APEX = 2,
  // The barrel points this many radians above level.
  TRUESHOT_LOB_ELEVATION = 3,
  // It leaves with this much speed along the ground.
  TRUESHOT_LOB_GROUND_SPEED = 4,
};

// How a missile chooses where to turn.
typedef uint32_t TrueshotGuidance;
enum {
  // Nearly the quickest path to where the target will be. It never orbits.
  TRUESHOT_GUIDANCE_INTERCEPT = 0,
  // Turns toward where the target is. Easy to dodge, and it can orbit.
  TRUESHOT_GUIDANCE_PURSUIT = 1,
  // Turns toward a point ahead of the target. An amount of 1 is the whole lead.
  TRUESHOT_GUIDANCE_LEAD = 2,
  // Proportional navigation. Try an amount of 3 to 5.
  TRUESHOT_GUIDANCE_PROPORTIONAL = 3,
};

// What a missile does while it has no target.
typedef uint32_t TrueshotLostTarget;
enum {
  // It keeps its heading.
  TRUESHOT_LOST_TARGET_FLY_ON = 0,
  // It goes to where it last saw the target, and then flies on.
  TRUESHOT_LOST_TARGET_GO_TO_LAST_SEEN = 1,
};

// How a flight stands. Once it has ended, it stays so.
typedef uint32_t TrueshotMissileStatus;
enum {
  // Still on its way.
  TRUESHOT_MISSILE_STATUS_FLYING = 0,
  // It came within its hit radius of the target, and stopped there.
  TRUESHOT_MISSILE_STATUS_HIT = 1,
  // It touched a wall, and stopped there.
  TRUESHOT_MISSILE_STATUS_HIT_WALL = 2,
  // Its lifetime ran out.
  TRUESHOT_MISSILE_STATUS_EXPIRED = 3,
};

// What a tracker should expect its target to keep doing.
typedef uint32_t TrueshotPrediction;
enum {
  // Keeping its velocity. For a person, a learner hits more often.
  TRUESHOT_PREDICTION_STEADY = 0,
  // Keeping its acceleration, as in a jump.
  TRUESHOT_PREDICTION_ACCELERATING = 1,
  // Keeping its speed and turn rate, as a car or an aircraft does.
  TRUESHOT_PREDICTION_TURNING = 2,
};

// Why a sentry holds its fire.
typedef uint32_t TrueshotHold;
enum {
  // It fires.
  TRUESHOT_HOLD_NONE = 0,
  // There is nothing that it can see to shoot at.
  TRUESHOT_HOLD_NO_TARGET = 1,
  // It is lining up on a target that is about to come into range or view.
  TRUESHOT_HOLD_LINING_UP = 2,
  // The shots that are already in the air will kill its target, and it has no other.
  TRUESHOT_HOLD_DOOMED = 3,
  // It has lost sight of its target, and points at where that should be.
  TRUESHOT_HOLD_HIDDEN = 4,
  // Its target is too new to lead, or its gunner has not reacted yet.
  TRUESHOT_HOLD_WATCHING = 5,
  // It is not loaded.
  TRUESHOT_HOLD_RELOADING = 6,
  // Its barrel is not on the target yet.
  TRUESHOT_HOLD_TURNING = 7,
  // The chance of a hit is below its least.
  TRUESHOT_HOLD_UNLIKELY = 8,
  // Something is in the way.
  TRUESHOT_HOLD_BLOCKED = 9,
  // It cannot hit its target.
  TRUESHOT_HOLD_UNREACHABLE = 10,
  // No time has passed.
  TRUESHOT_HOLD_PAUSED = 11,
};

// Whether a sentry knows of a target that is behind cover.
typedef uint32_t TrueshotSightThroughWalls;
enum {
  // Only if it can shoot over that: with a lob, the high arc or other arcs.
  TRUESHOT_SIGHT_THROUGH_WALLS_IF_IT_LOBS = 0,
  // It does.
  TRUESHOT_SIGHT_THROUGH_WALLS_YES = 1,
  // It does not.
  TRUESHOT_SIGHT_THROUGH_WALLS_NO = 2,
};

// How a call went. Later releases may add reasons.
typedef uint32_t TrueshotStatus;
enum {
  // It worked.
  TRUESHOT_STATUS_OK = 0,
  // An argument or a setting is unusable, and nothing was changed.
  TRUESHOT_STATUS_INVALID = 1,
  // The two points are the same, so nothing points from one to the other.
  TRUESHOT_STATUS_NO_DIRECTION = 2,
  // The target is inside the barrel's sweep.
  TRUESHOT_STATUS_TOO_CLOSE = 3,
  // No shot meets the target.
  TRUESHOT_STATUS_OUT_OF_REACH = 4,
  // A shot would meet the target, but only after its lifetime.
  TRUESHOT_STATUS_EXPIRED = 5,
  // The engine's speed cap would slow the shot.
  TRUESHOT_STATUS_SPEED_CAPPED = 6,
  // Every arc to the target meets the terrain first.
  TRUESHOT_STATUS_BLOCKED = 7,
  // The mount cannot point there, or cannot catch up with the aim.
  TRUESHOT_STATUS_OUTSIDE_LIMITS = 8,
  // The search ran out of steps, or the answer is too large or too small for a float.
  TRUESHOT_STATUS_UNSOLVED = 9,
  // There is nothing to report: no touch, or no target.
  TRUESHOT_STATUS_NOTHING = 10,
  // A bug in trueshot. Please report it.
  TRUESHOT_STATUS_INTERNAL = 11,
  // The shot would strike an ally on its way.
  TRUESHOT_STATUS_ALLY_IN_THE_WAY = 12,
  // The shot's blast would reach an ally.
  TRUESHOT_STATUS_ALLY_IN_BLAST = 13,
  // The aim is in a blind spot of the mount.
  TRUESHOT_STATUS_BLIND_SPOT = 14,
};

// How a 2D engine writes a rotation.
typedef uint32_t TrueshotRotations;
enum {
  // From +x toward +y, in (-pi, pi]: Godot, MonoGame, Bevy and the canvas.
  TRUESHOT_ROTATIONS_RADIANS = 0,
  // Degrees from +x toward +y, in (-180, 180].
  TRUESHOT_ROTATIONS_UNITY = 1,
  // Degrees from +x toward -y, in [0, 360).
  TRUESHOT_ROTATIONS_GAMEMAKER = 2,
};

// Which way is forward and up, and so what yaw and pitch mean.
typedef uint32_t TrueshotAxes;
enum {
  // For 2D, and Unreal: forward is +x and up is +z. Positive pitch looks up.
  TRUESHOT_AXES_X_FORWARD = 0,
  // Forward is +z and up is +y. Positive pitch looks down.
  TRUESHOT_AXES_UNITY = 1,
  // Godot, Bevy, MonoGame and three.js cameras: forward is -z and up is +y. Positive pitch looks
  // up.
  TRUESHOT_AXES_GODOT = 2,
};

// Which target to choose.
typedef uint32_t TrueshotPriority;
enum {
  // The one that it could hit first, counting the turn and the flight.
  TRUESHOT_PRIORITY_SOONEST_HIT = 0,
  // The one that is nearest now.
  TRUESHOT_PRIORITY_NEAREST = 1,
  // For a sentry: the one that has the least of its path left or, with no path, has travelled furthest.
  TRUESHOT_PRIORITY_FIRST = 2,
  // For a sentry: the one that has the most left, or has travelled least.
  TRUESHOT_PRIORITY_LAST = 3,
  // For a sentry: the one with the least health, once the shots in the air have landed.
  TRUESHOT_PRIORITY_WEAKEST = 4,
  // For a sentry: the one with the most health.
  TRUESHOT_PRIORITY_STRONGEST = 5,
};

// An axis to leave out, so that everything lies in one plane. A 2D game leaves out Z.
typedef uint32_t TrueshotAxis;
enum {
  // All three count.
  TRUESHOT_AXIS_NONE = 0,
  // The first coordinate.
  TRUESHOT_AXIS_X = 1,
  // The second coordinate.
  TRUESHOT_AXIS_Y = 2,
  // The third coordinate.
  TRUESHOT_AXIS_Z = 3,
};

// What a vehicle does at the last point of its route.
typedef uint32_t TrueshotRouteEnd;
enum {
  // It brakes, and stops on the point.
  TRUESHOT_ROUTE_END_STOP = 0,
  // It goes on to the first point.
  TRUESHOT_ROUTE_END_LOOP = 1,
  // It passes the point at speed, and keeps its heading.
  TRUESHOT_ROUTE_END_DRIVE_ON = 2,
};

// The kind of physics body that a vehicle drives.
typedef uint32_t TrueshotChassis;
enum {
  // It takes steering, throttle and brake.
  TRUESHOT_CHASSIS_CAR = 0,
  // It takes two tracks, and turns on the spot.
  TRUESHOT_CHASSIS_TANK = 1,
  // A boat or a spacecraft: it takes a torque, and thrust along its nose.
  TRUESHOT_CHASSIS_SHIP = 2,
  // A drone or a hovercraft: it takes a torque, and thrust in any direction.
  TRUESHOT_CHASSIS_HOVER = 3,
};

typedef struct TrueshotVec2 TrueshotVec2;
typedef struct TrueshotVec3 TrueshotVec3;
typedef struct TrueshotRay TrueshotRay;
typedef struct TrueshotProjectile TrueshotProjectile;
typedef struct TrueshotRelease TrueshotRelease;
typedef struct TrueshotAssistSettings TrueshotAssistSettings;
typedef struct TrueshotCrosshair TrueshotCrosshair;
typedef struct TrueshotEnemy TrueshotEnemy;
typedef struct TrueshotMissileRow TrueshotMissileRow;
typedef struct TrueshotLink TrueshotLink;
typedef struct TrueshotLinkTurn TrueshotLinkTurn;
typedef struct TrueshotBend TrueshotBend;
typedef struct TrueshotGrid TrueshotGrid;
typedef struct TrueshotGun TrueshotGun;
typedef struct TrueshotPreparedGun TrueshotPreparedGun;
typedef struct TrueshotShot TrueshotShot;
typedef struct TrueshotMaxRange TrueshotMaxRange;
typedef struct TrueshotHelm TrueshotHelm;
typedef struct TrueshotHelmSettings TrueshotHelmSettings;
typedef struct TrueshotBodyMotion TrueshotBodyMotion;
typedef struct TrueshotLearner TrueshotLearner;
typedef struct TrueshotGuess TrueshotGuess;
typedef struct TrueshotVolleyShot TrueshotVolleyShot;
typedef struct TrueshotForecast TrueshotForecast;
typedef struct TrueshotMarksman TrueshotMarksman;
typedef struct TrueshotAlly TrueshotAlly;
typedef struct TrueshotLineOfFire TrueshotLineOfFire;
typedef struct TrueshotObstacle TrueshotObstacle;
typedef struct TrueshotLauncher TrueshotLauncher;
typedef struct TrueshotMissile TrueshotMissile;
typedef struct TrueshotMissilePose TrueshotMissilePose;
typedef struct TrueshotSteering TrueshotSteering;
typedef struct TrueshotTracker TrueshotTracker;
typedef struct TrueshotGunner TrueshotGunner;
typedef struct TrueshotGunnerSettings TrueshotGunnerSettings;
typedef struct TrueshotSentry TrueshotSentry;
typedef struct TrueshotOrders TrueshotOrders;
typedef struct TrueshotFired TrueshotFired;
typedef struct TrueshotWatched TrueshotWatched;
typedef struct TrueshotScene TrueshotScene;
typedef struct TrueshotSentrySettings TrueshotSentrySettings;
typedef struct TrueshotWatcher TrueshotWatcher;
typedef struct TrueshotSighting TrueshotSighting;
typedef struct TrueshotWatcherReport TrueshotWatcherReport;
typedef struct TrueshotTarget TrueshotTarget;
typedef struct TrueshotContact TrueshotContact;
typedef struct TrueshotConvention TrueshotConvention;
typedef struct TrueshotYawPitch TrueshotYawPitch;
typedef struct TrueshotHeading TrueshotHeading;
typedef struct TrueshotTurret TrueshotTurret;
typedef struct TrueshotTurretPose TrueshotTurretPose;
typedef struct TrueshotTurretSettings TrueshotTurretSettings;
typedef struct TrueshotStation TrueshotStation;
typedef struct TrueshotThreat TrueshotThreat;
typedef struct TrueshotVehicle TrueshotVehicle;
typedef struct TrueshotVehicleSettings TrueshotVehicleSettings;
typedef struct TrueshotVehiclePose TrueshotVehiclePose;
typedef struct TrueshotWidths TrueshotWidths;
typedef struct TrueshotNeighbour TrueshotNeighbour;
typedef struct TrueshotTrip TrueshotTrip;
typedef struct TrueshotControls TrueshotControls;

// Returns the distance to the first obstacle, or -1 if there is none. It must not throw or jump
// out.
typedef float (*TrueshotRayCast)(void *user, const TrueshotRay *ray);

// Writes the acceleration of a shot. It must give the same answer whenever it is asked.
typedef void (*TrueshotPull)(void *user, const TrueshotVec3 *position,
                             const TrueshotVec3 *velocity, float age, TrueshotVec3 *out);

// Writes where a target will be in some seconds. It must give the same answer whenever it is asked.
typedef void (*TrueshotMover)(void *user, float time, TrueshotVec3 *out);

// Whether a sentry may take the target with this id.
typedef TrueshotFlag (*TrueshotFilter)(void *user, uint64_t id);

// How much a sentry should want the target with this id.
typedef float (*TrueshotScore)(void *user, uint64_t id);

// How much a turret should want the target with this index, which it could fire at after a wait.
typedef float (*TrueshotPlanScore)(void *user, uint32_t index, float wait, const TrueshotShot *shot);

// A 2D point or direction.
struct TrueshotVec2 {
  // The first coordinate.
  float x;
  // The second coordinate.
  float y;
};

// A point, a direction or a velocity. A 2D game leaves z at zero.
struct TrueshotVec3 {
  // The first coordinate.
  float x;
  // The second coordinate.
  float y;
  // The third coordinate.
  float z;
};

// A question for the game's collision world: how far along this ray is the first obstacle?
struct TrueshotRay {
  // Where it starts.
  TrueshotVec3 origin;
  // A unit vector.
  TrueshotVec3 direction;
  // How far to look.
  float length;
};

// A shot in flight. It starts with its shot's origin, velocity and direction, and an age of zero.
struct TrueshotProjectile {
  // Where it is.
  TrueshotVec3 position;
  // Its velocity.
  TrueshotVec3 velocity;
  // The direction that it was launched in, along which a rocket's motor pushes.
  TrueshotVec3 direction;
  // The seconds since its launch.
  float age;
};

// When to let a bomb go.
struct TrueshotRelease {
  // The seconds to wait. Zero once the best moment has come, or has passed.
  float wait;
  // From where the bomb then lands to the target.
  TrueshotVec3 miss;
};

// How much help a crosshair gives.
struct TrueshotAssistSettings {
  uint32_t mark;
  // It acts when an enemy is within this of the aim.
  TrueshotRadians cone;
  // The most that it pulls in a second.
  TrueshotRadians max_rate;
  // The share of its turn that the stick loses over an enemy, from 0 to 1.
  float slowdown;
  // The share of an enemy's movement across the view that the aim follows, from 0 to 1.
  float follow;
  // The aim is drawn onto an enemy whatever the stick does, at this many times its gap a second.
  float magnet;
  // The help starts to fade at this distance.
  float falloff_near;
  // It is gone at this one. By default both are infinity.
  float falloff_far;
};

// What aim assist remembers of one player's aim between frames.
struct TrueshotCrosshair {
  uint64_t opaque[32];
};

// Something that a crosshair may help toward.
struct TrueshotEnemy {
  // Your own number for it.
  uint32_t id;
  // From the player to where it should be shot.
  TrueshotVec3 offset;
};

// A missile in open space, for a batch. To launch one, give it a position, a direction and the
// launcher's speed.
struct TrueshotMissileRow {
  // Whether it is still flying.
  TrueshotMissileStatus status;
  // Where it is.
  TrueshotVec3 position;
  // Where its nose points.
  TrueshotVec3 direction;
  // How fast it is going.
  float speed;
  // The seconds since launch.
  float age;
  // Whether it has a target. If not, it flies on.
  TrueshotFlag has_target;
  // Where its target is, at the start of the step.
  TrueshotVec3 target_position;
  // How its target moves.
  TrueshotVec3 target_velocity;
};

// One bone of a chain, as the animation has posed it.
struct TrueshotLink {
  uint32_t mark;
  // Where its joint is, in the world.
  TrueshotVec3 position;
  // How much of the turn it takes, beside the others' shares. The default is 1.
  float share;
  // The most that it turns. The default is a whole turn.
  TrueshotRadians limit;
};

// A bone's world rotation becomes this, times the one that it had before any bone was turned.
struct TrueshotLinkTurn {
  // A unit vector.
  TrueshotVec3 axis;
  // About that axis.
  TrueshotRadians angle;
};

// How a chain stands once it has turned.
struct TrueshotBend {
  // Where the muzzle is.
  TrueshotVec3 muzzle;
  // The unit vector along the barrel.
  TrueshotVec3 direction;
  // Whether the barrel's line passes through the point, to within a milliradian.
  TrueshotFlag is_on_target;
};

// Walls from the game's own tiles or voxels. The cells are only lent, so a change to them counts at once.
struct TrueshotGrid {
  uint32_t mark;
  // How many tiles there are along x.
  uint32_t width;
  // And along y.
  uint32_t height;
  // And along z. At zero it is 2D, and each wall goes on for ever along z.
  uint32_t depth;
  // The least coordinates of the first tile.
  TrueshotVec3 corner;
  // A tile's size along each axis.
  TrueshotVec3 tile_size;
  // Its edges are walls too. By default, all round it is open.
  TrueshotFlag has_closed_edges;
  // A byte for each tile, at x + width * (y + height * z). Any but zero is a wall.
  const uint8_t *cells;
};

// A weapon, and the way that its shots fly. Only the speed is needed.
struct TrueshotGun {
  uint32_t mark;
  // The launch speed.
  float speed;
  // The acceleration that gravity gives the shot.
  TrueshotVec3 gravity;
  // Linear damping, as the engine's body has it.
  float damping;
  // The low arc or the high one.
  TrueshotTrajectory trajectory;
  // How many seconds a shot lasts. The default is infinity.
  float lifetime;
  // A meeting further away than this is out of reach. The default is infinity.
  float range;
  // The shot leaves this many seconds after you aim.
  float delay;
  // The shot starts this far along its direction, so that the point you aim from is the pivot.
  float barrel;
  // How the shooter moves.
  TrueshotVec3 shooter_velocity;
  // The share of the shooter's velocity that the shot inherits. The default is 1.
  float inherit;
  // Aims as if everything lay in the muzzle's plane.
  TrueshotAxis ignored_axis;
  // The shot speeds up or slows down by this much a second, until it has the final speed.
  float speed_change;
  // The speed at which that stops.
  float final_speed;
  // The engine that moves the shot.
  TrueshotPhysicsEngine engine;
  // The engine's fixed tick, in seconds.
  float dt;
  // How many parts the engine cuts a tick into. At zero, it has its own number.
  uint32_t substeps;
  // The engine's speed cap. At zero it has its own, and infinity means none.
  float max_speed;
  // For an engine that computes in doubles.
  TrueshotFlag without_rounding;
  // The first line of a custom engine's loop.
  TrueshotPhase first_phase;
  // The second line.
  TrueshotPhase second_phase;
  // The third line.
  TrueshotPhase third_phase;
  // A target that is further than this when you aim is out of reach, wherever the shot would
  // meet it. The default is infinity.
  float ring;
  // Makes every shot a lob, so that the speed is the most that it may use. Any lob but the least
  // speed implies it.
  TrueshotFlag has_lob;
  // That lob's shape.
  TrueshotLob lob;
  // That lob's amount.
  float lob_amount;
  // Keeps to its trajectory or its lob, as it does by default. Without this, it tries other arcs
  // when its own is blocked, or is outside a turret's limits.
  TrueshotFlag fixed_arc;
  // The air slows a shot by this share of its airspeed each second.
  float linear_drag;
  // And by this times the square of its airspeed.
  float quadratic_drag;
  // The air's own velocity. It moves a shot only by way of the drag.
  TrueshotVec3 wind;
  // A rocket's acceleration, along its launch direction.
  float thrust;
  // The seconds that its motor burns for.
  float thrust_seconds;
};

// A gun whose settings have been read. Every call that fires takes one.
struct TrueshotPreparedGun {
  uint64_t opaque[32];
};

// A shot. If it does not hit, it has only its status, and a direction that looks sensible, or
// zero.
struct TrueshotShot {
  // OK for a hit, and otherwise why there is none.
  TrueshotStatus status;
  // The unit vector to point the barrel along.
  TrueshotVec3 direction;
  // Where to spawn it.
  TrueshotVec3 origin;
  // The velocity to spawn it with, inherited velocity included.
  TrueshotVec3 velocity;
  // The seconds from launch to the hit.
  float time;
  // Where it meets the target.
  TrueshotVec3 point;
};

// The longest shot that a gun can make over level ground.
struct TrueshotMaxRange {
  // How far away it lands, along the ground.
  float distance;
  // How far above level to point the barrel.
  TrueshotRadians elevation;
  // The seconds from launch to landing.
  float time;
};

// Turns a rigid body to face something, in the least time and with no overshoot.
struct TrueshotHelm {
  uint64_t opaque[20];
};

// How a helm turns. It needs an acceleration and an ignored axis.
struct TrueshotHelmSettings {
  uint32_t mark;
  // The most that its rate of turn changes in a second: the most torque over the inertia.
  TrueshotRadians acceleration;
  // The most that it turns in a second. The default is infinity.
  TrueshotRadians max_rate;
  // It turns only about this axis. Set it to Z in 2D, to up for a character, or to NONE.
  TrueshotAxis ignored_axis;
  // Unless this is zero, it also rolls the body's own up toward it.
  TrueshotVec3 upright;
};

// A rigid body, as the game's physics has it now. It needs a position and a direction.
struct TrueshotBodyMotion {
  uint32_t mark;
  // Where it is.
  TrueshotVec3 position;
  // Along its nose.
  TrueshotVec3 direction;
  // How it is moving.
  TrueshotVec3 velocity;
  // Whether its angular velocity is given. Otherwise that is worked out from step to step, which misses a roll.
  TrueshotFlag has_angular_velocity;
  // In radians a second about each of the world's axes. In 2D, that is about z.
  TrueshotVec3 angular_velocity;
  // Where its roof points, so that it can be kept upright.
  TrueshotVec3 up;
};

// Watches one player and learns their habits. It is changed in place, so pass it by pointer.
struct TrueshotLearner {
  uint8_t bytes[124796];
  uint32_t version;
};

// What comes with a learner's shot. Without a shot, it is all zero.
struct TrueshotGuess {
  // How likely the shot is to pass within the radius, from 0 to 1.
  float chance;
  // The position of a target that goes straight to the shot's point, for a turret to track.
  TrueshotVec3 target_position;
  // Its velocity.
  TrueshotVec3 target_velocity;
};

// One of the shots of a volley.
struct TrueshotVolleyShot {
  // The shot to fire.
  TrueshotShot shot;
  // Its own chance, and a target for a turret to track.
  TrueshotGuess guess;
};

// One way that a player may go.
struct TrueshotForecast {
  // How likely it is. The chances of all of them add up to 1.
  float chance;
  // Where the player would be.
  TrueshotVec3 position;
};

// An enemy that lands a given share of its shots, and misses closely with the rest.
struct TrueshotMarksman {
  uint64_t opaque[8];
};

// A friend that shots must miss: a sphere, or a capsule if it has a half length.
struct TrueshotAlly {
  uint32_t mark;
  // Its radius, which must be positive.
  float radius;
  // Where its centre is now.
  TrueshotVec3 position;
  // Its velocity now, per second.
  TrueshotVec3 velocity;
  // From its centre to one end of the line down its middle.
  TrueshotVec3 half_length;
  // A steady acceleration. It cannot be combined with a turn rate.
  TrueshotVec3 acceleration;
  // How far its velocity and its line turn each second.
  TrueshotRadians turn_rate;
  // The axis that it turns about. Zero means +z, as in 2D.
  TrueshotVec3 turn_axis;
  // Any other motion, such as a path, in place of the position and all that moves it. It may be null.
  const TrueshotTarget *motion;
};

// The allies and the terrain that a shot must miss. In any call, null is open space.
struct TrueshotLineOfFire {
  uint32_t mark;
  // How many allies there are.
  uint32_t ally_count;
  // The shot's own radius.
  float shot_radius;
  // No part of an ally may be this near to the shot when it hits.
  float blast_radius;
  // The shot may burst anywhere this near to the target's centre.
  float target_radius;
  // The shot and its blast must also miss the allies for this many seconds after it should have
  // hit.
  float overshoot;
  // Whether the shooter's index among the allies is given. By default it is the one that the gun is in.
  TrueshotFlag has_shooter;
  // If so, its index.
  uint32_t shooter;
  // Those that a shot must miss, where they will be when it passes.
  const TrueshotAlly *allies;
  // The game's ray cast, without the shooter, the target and the allies. Null means open space.
  TrueshotRayCast terrain;
  // An acceleration of the game's own, beside the gun's gravity and air. It may be null.
  TrueshotPull acceleration;
  // What to pass to both.
  void *user;
};

// What is in the way of a shot. The status says of which kind it is.
struct TrueshotObstacle {
  // Which ally, or which blind spot.
  uint32_t index;
  // Where the shot meets the terrain.
  TrueshotVec3 point;
};

// One kind of missile. It needs a speed, a turn rate, a hit radius and an ignored axis.
struct TrueshotLauncher {
  uint32_t mark;
  // The launch speed.
  float speed;
  // The most that it turns in a second.
  TrueshotRadians turn_rate;
  // It hits what comes this near.
  float hit_radius;
  // How hard it speeds up, or its thrust if it drifts.
  float acceleration;
  // The speed at which it stops speeding up.
  float max_speed;
  // It drifts like a ship in space, and can push only along its nose.
  TrueshotFlag drifts;
  // How many seconds it flies. The default is 30.
  float lifetime;
  // How it chooses where to turn.
  TrueshotGuidance guidance;
  // The share of the lead, or the gain of proportional navigation. The default is the
  // usual one: 1 or 4.
  float guidance_amount;
  // It flies straight for this many seconds after launch.
  float steering_delay;
  // A target that is further than this off its nose is lost. The default is a half turn.
  TrueshotRadians lock_cone;
  // What it does without a target.
  TrueshotLostTarget lost_target;
  // How far it snakes to each side.
  TrueshotRadians weave_amplitude;
  // About how many seconds one weave takes.
  float weave_period;
  // Give each launch its own, or a salvo will weave in step.
  uint32_t weave_seed;
  // How far it keeps from walls: its own radius.
  float clearance;
  // The most ray casts in one step. The default is 32.
  uint32_t max_casts;
  // It keeps to the plane that it was launched in. Set it to Z in 2D, or to NONE.
  TrueshotAxis ignored_axis;
};

// A homing missile in flight.
struct TrueshotMissile {
  uint64_t opaque[512];
};

// How a missile stands.
struct TrueshotMissilePose {
  // Whether it is still flying.
  TrueshotMissileStatus status;
  // Where it is.
  TrueshotVec3 position;
  // The unit vector along its nose.
  TrueshotVec3 direction;
  // Its velocity, which is along its nose unless it drifts.
  TrueshotVec3 velocity;
  // The seconds since launch.
  float age;
  // Whether it had a target inside its lock cone in the last step.
  TrueshotFlag has_lock;
};

// What a body should do for one step to fly as a missile would.
struct TrueshotSteering {
  // The unit vector to point along at the end of the step.
  TrueshotVec3 direction;
  // The velocity to have at the end of the step.
  TrueshotVec3 velocity;
  // The acceleration that gets there. Times the mass, it is the force to apply.
  TrueshotVec3 acceleration;
};

// Estimates how something moves from its positions alone.
struct TrueshotTracker {
  uint64_t opaque[64];
};

// An enemy's skill, and what it remembers seeing.
struct TrueshotGunner {
  uint64_t opaque[80];
};

// How good an enemy is.
struct TrueshotGunnerSettings {
  uint32_t mark;
  // The share of the lead that it allows for. The default, 1, is perfect, and 0 shoots at where the
  // target is.
  float lead;
  // It acts on what it saw this many seconds ago.
  float reaction;
  // Its shots scatter by up to this much.
  TrueshotRadians spread;
  // Its shots do not scatter along this axis. With a spread, set it to Z in 2D, or to NONE.
  TrueshotAxis ignored_axis;
};

// A whole tower or enemy gun: it chooses a target, turns, leads it, holds or fires, and reloads.
struct TrueshotSentry {
  uint64_t opaque[384];
};

// What a sentry does on one frame.
struct TrueshotOrders {
  // The id of its target, if it has one.
  uint64_t target;
  // Whether it has chosen one, even if that is hidden for now.
  TrueshotFlag has_target;
  // The angle about up from the base's forward, for the game's bone or sprite.
  TrueshotRadians yaw;
  // The barrel's tilt from the base's deck.
  TrueshotRadians pitch;
  // How many shots it has fired, which trueshot_sentry_shots gives.
  uint32_t shot_count;
  // The seconds until it is loaded.
  float ready_in;
  // Why it does not fire, unless it does.
  TrueshotHold hold;
  // For a target that is blocked or unreachable, the reason. Otherwise it is OK.
  TrueshotStatus reason;
  // What blocks it.
  TrueshotObstacle obstacle;
  // For a gun that is fixed to its hull, the direction to turn the hull to. Otherwise it is zero.
  TrueshotVec3 heading;
};

// A shot that a sentry has fired, for the game to spawn.
struct TrueshotFired {
  // The id of its target.
  uint64_t target;
  // Where to spawn it, and with what velocity. A beam has no velocity, and a time of zero.
  TrueshotShot shot;
  // The index of the muzzle that it leaves from.
  uint32_t muzzle;
  // How likely it is to hit.
  float chance;
};

// Room for one of a scene's targets. Only the scene can read it.
struct TrueshotWatched {
  uint64_t opaque[32];
};

// What sentries may look at on one frame. Start a new one on each frame, give it room, and add the
// targets. Their watchers, paths, motions and learners must stay where they are until its last use, and all
// its uses must be on one thread. A copy may have another filter, score or shooter.
struct TrueshotScene {
  uint32_t mark;
  // How many targets there is room for.
  uint32_t capacity;
  // How many have been added. Only trueshot_scene_add may raise it.
  uint32_t target_count;
  // How many allies there are.
  uint32_t ally_count;
  // Whether the hull's index among the allies is given. By default it is the one that a sentry stands in or on.
  TrueshotFlag has_shooter;
  // If so, its index.
  uint32_t shooter;
  // An array of that capacity, which need not be set up.
  TrueshotWatched *room;
  // Those that shots must miss.
  const TrueshotAlly *allies;
  // The game's ray cast. A hit on the target or on the hull is not taken for a wall. Null means open space.
  TrueshotRayCast terrain;
  // An acceleration of the game's own on a shot. It may be null.
  TrueshotPull acceleration;
  // Sentries take only the targets that this allows. It may be null.
  TrueshotFilter filter;
  // They prefer the target with the highest score, and their priority settles ties. It may be null.
  TrueshotScore score;
  // What to pass to all four.
  void *user;
  // Only trueshot_scene_index may set it.
  void *index;
};

// A whole tower or enemy gun. It needs an ignored axis, and one weapon: a gun, a launcher or a beam.
// All that it points to is copied.
struct TrueshotSentrySettings {
  uint32_t mark;
  // It sees and shoots as if everything lay in its own plane. Set it to Z in 2D, or to NONE.
  TrueshotAxis ignored_axis;
  // Its shots hit at once, as a laser's do.
  TrueshotFlag is_beam;
  // The seconds between its shots, or its bursts. The default is 1. At zero, it fires on every update.
  float reload;
  // How many shots it fires before it reloads. The default is 1.
  uint32_t burst;
  // The seconds between those.
  float burst_interval;
  // Its shots scatter by up to this much.
  TrueshotRadians spread;
  // Its dice come from this, and from where it first stands.
  uint32_t seed;
  // What each shot takes off a target's health. No sentry fires at one that the shots in the air will kill.
  float damage;
  // Its shots burst over this radius. It spares its allies, and aims where it catches most.
  float splash;
  // The shot's own radius.
  float shot_radius;
  // Whether the overshoot is given. By default it is a second for a shot that may miss.
  TrueshotFlag has_overshoot;
  // A shot must also miss the allies for this long after it should have hit.
  float overshoot;
  // For a game that is seen from above: its shots pass over all, and are drawn as peaking this high.
  // At a share s of its time, a shot is drawn at 4 * s * (1 - s) times that.
  float drawn_lob;
  // Whether the priority is given, which any but the soonest hit implies. Without one, a splash
  // goes for the thickest crowd.
  TrueshotFlag has_priority;
  // Which target it prefers.
  TrueshotPriority priority;
  // It takes a target once any of its shape is this near. The default is infinity.
  float range;
  // It notices only a target that is within this of its barrel. The default is a half turn.
  TrueshotRadians cone;
  // Whether it knows of a target that is behind cover.
  TrueshotSightThroughWalls sight_through_walls;
  // The seconds for which it follows a target that it has lost sight of. The default is 2.
  float memory;
  // When idle, it lines up on a target that will show within this many seconds. The default is 2.
  float foresight;
  // It holds fire while a learner gives its best shot less than this chance.
  float min_chance;
  // How many muzzles it has beside the turret's own: up to 8.
  uint32_t muzzle_count;
  // Their offsets from that, in the model's coordinates. They fire in turn.
  const TrueshotVec3 *muzzles;
  // Its gun.
  const TrueshotPreparedGun *gun;
  // Or its homing missiles.
  const TrueshotLauncher *launcher;
  // The mount that it turns. With null, it can fire any way at once.
  const TrueshotTurret *turret;
  // Its reaction time and its share of the lead. It may be null.
  const TrueshotGunner *gunner;
  // The share of its shots that it lands. It may be null.
  const TrueshotMarksman *marksman;
};

// Works out how one thing moves, for every gun that aims at it.
struct TrueshotWatcher {
  uint64_t opaque[256];
};

// What a game knows of a thing on one frame. Only the position is needed.
struct TrueshotSighting {
  uint32_t mark;
  // Where it is.
  TrueshotVec3 position;
  // The radius of its sphere or its capsule.
  float radius;
  // For a capsule: from its middle to one end of its line.
  TrueshotVec3 half_length;
  // For a box: half of its size along each of its axes.
  TrueshotVec3 half_size;
  // From its position to the middle of its shape.
  TrueshotVec3 offset;
  // Where the x axis of its shape and its offset points in the world, with any scale.
  TrueshotVec3 x_axis;
  // The same for y.
  TrueshotVec3 y_axis;
  // The same for z.
  TrueshotVec3 z_axis;
  // The velocity that its body claims. It is believed only while it explains the movement.
  TrueshotVec3 velocity;
  // What pulls on it in the air.
  TrueshotVec3 gravity;
  // How old the position is, if it came in a packet. The default, minus infinity, is one that did not.
  float age;
  // The damage that it takes to kill. The default, infinity, is not known.
  float health;
  // How far along it is, for the priorities first and last. The default, minus infinity, has that worked out.
  float progress;
  // How many points the path has.
  uint32_t path_length;
  // The points still ahead of it. Null means no path.
  const TrueshotVec3 *path;
  // A player's learner, which is shown the position too. It may be null.
  TrueshotLearner *learner;
  // How the middle of its shape moves, if the game knows its future, in place of the position and
  // the offset. It may be null.
  const TrueshotTarget *motion;
};

// What a watcher knows besides a thing's motion.
struct TrueshotWatcherReport {
  // Whether enough has been seen to tell how it moves.
  TrueshotFlag is_sure;
  // The damage that the sentries' shots in the air are expected to do to it.
  float incoming;
  // The distance that it has travelled or, with a path, minus the distance that it has left.
  float progress;
  // The radius of a capsule round its shape, to make an ally of it.
  float ally_radius;
  // That capsule's half length.
  TrueshotVec3 ally_half_length;
};

// Something to aim at. Acceleration and damping combine, but a turn rate, a path or a
// mover stands alone.
struct TrueshotTarget {
  uint32_t mark;
  // Where it is now.
  TrueshotVec3 position;
  // Its velocity now, per second.
  TrueshotVec3 velocity;
  // A steady acceleration, such as gravity on a jumping player.
  TrueshotVec3 acceleration;
  // Its linear damping, per second.
  float damping;
  // How far its velocity turns each second.
  TrueshotRadians turn_rate;
  // The axis that it turns about. Zero means +z, as in 2D.
  TrueshotVec3 turn_axis;
  // Its speed along the path. At zero, that is the length of its velocity.
  float path_speed;
  // How many points the path has.
  uint32_t path_length;
  // The points still ahead of it. It stops at the last.
  const TrueshotVec3 *path;
  // A point of the floor that it lands on and runs along: where its centre is when it stands.
  TrueshotVec3 floor_point;
  // The way that the floor faces. Zero means no floor. It cannot be combined with a turn rate or
  // a path.
  TrueshotVec3 floor_normal;
  // Writes where it will be in some seconds, in place of all of the above. It may be null.
  TrueshotMover mover;
  // What to pass to that.
  void *user;
};

// Where a sweep first touched.
struct TrueshotContact {
  // How far through the step, from 0 to 1.
  float fraction;
  // Where the shot was then.
  TrueshotVec3 point;
};

// What a 2D rotation means.
struct TrueshotConvention {
  uint32_t mark;
  // The engine's unit, sense and range.
  TrueshotRotations rotations;
  // The way that the art points at rotation zero. The default is +x.
  TrueshotVec2 art_facing;
};

// A 3D heading as two angles.
struct TrueshotYawPitch {
  // The turn about up, from forward.
  TrueshotRadians yaw;
  // The tilt from level, after the yaw.
  TrueshotRadians pitch;
};

// The way that a hull should point, to bring its gun to bear.
struct TrueshotHeading {
  // The unit vector for the hull's forward.
  TrueshotVec3 forward;
  // The unit vector for its up.
  TrueshotVec3 up;
};

// A gun mount that turns at a limited rate.
struct TrueshotTurret {
  uint64_t opaque[112];
};

// How a turret stands after a step.
struct TrueshotTurretPose {
  // The angle about up from the base's forward, for the game's bone or sprite.
  TrueshotRadians yaw;
  // The barrel's tilt from the base's deck.
  TrueshotRadians pitch;
  // Where the muzzle is in the world.
  TrueshotVec3 muzzle;
  // The unit vector along the barrel, in the world.
  TrueshotVec3 direction;
  // Whether it has reached its goal.
  TrueshotFlag is_on_target;
  // OK, or why it can never reach its goal.
  TrueshotStatus reach;
};

// A gun mount. A 2D swivel needs only a yaw rate, and a 3D mount also needs axes and a pitch rate.
struct TrueshotTurretSettings {
  uint32_t mark;
  // The model's axes. At zero yaw and pitch, the barrel points forward.
  TrueshotAxes axes;
  // The most that it yaws in a second.
  TrueshotRadians yaw_rate;
  // How much that rate may change in a second. The default is infinity.
  TrueshotRadians yaw_acceleration;
  // The low end of its arc. By default it turns all the way round.
  TrueshotRadians yaw_low;
  // The high end of its arc.
  TrueshotRadians yaw_high;
  // Where it starts and rests.
  TrueshotRadians yaw_rest;
  // The most that it pitches in a second.
  TrueshotRadians pitch_rate;
  // How much that rate may change in a second. The default is infinity.
  TrueshotRadians pitch_acceleration;
  // The least pitch. By default that is straight down.
  TrueshotRadians pitch_low;
  // The greatest pitch. By default that is straight up.
  TrueshotRadians pitch_high;
  // Where it starts and rests.
  TrueshotRadians pitch_rest;
  // Where the pitch pivot is from the yaw pivot, in the model's coordinates.
  TrueshotVec3 pitch_pivot;
  // Where the muzzle is from the last pivot, in the model's coordinates.
  TrueshotVec3 muzzle;
  // A forward of your own, in place of the axes. Zero means none.
  TrueshotVec3 forward;
  // The up that goes with it.
  TrueshotVec3 up;
  // With those two, positive pitch looks down.
  TrueshotFlag pitch_down;
};

// How a turret's gun stands now.
struct TrueshotStation {
  uint32_t mark;
  // What each of its shots does. It must be positive.
  float damage;
  // The seconds until it is loaded.
  float ready_in;
  // The seconds between its shots, which helps a rapid gun. Zero means not known.
  float reload;
  // Whether it was given a target last time.
  TrueshotFlag has_target;
  // If so, that threat's id.
  uint32_t target_id;
  // Its shots' radius. Zero means the line of fire's.
  float shot_radius;
  // Their blast's radius. Zero means the line of fire's.
  float blast_radius;
  // Whether it stands on one of the line of fire's allies.
  TrueshotFlag has_shooter;
  // If so, that ally's index.
  uint32_t shooter;
};

// What it takes to stop a target.
struct TrueshotThreat {
  uint32_t mark;
  // Your own number for it, which stays the same from call to call.
  uint32_t id;
  // The damage that it takes to kill.
  float health;
  // The damage of the shots that are already on their way to it.
  float incoming;
  // The seconds until it does its harm, or gets away. The default is infinity.
  float time_left;
};

// A car or a drone that follows waypoints.
struct TrueshotVehicle {
  uint64_t opaque[224];
};

// One kind of vehicle. It needs a top speed, a turning radius and an ignored axis.
struct TrueshotVehicleSettings {
  uint32_t mark;
  // Its top speed.
  float max_speed;
  // The radius of its tightest turn.
  float turn_radius;
  // How hard it speeds up and brakes. The default is infinity.
  float acceleration;
  // Its speed on its tightest circle, which implies its grip. The default is infinity.
  float corner_speed;
  // How near it must pass to each waypoint. At zero, that is its turning radius.
  float waypoint_radius;
  // What it does at the last point.
  TrueshotRouteEnd route_end;
  // It keeps to the plane that it starts in. Set it to Z in 2D, to up for a car, or to NONE.
  TrueshotAxis ignored_axis;
  // How far it keeps from walls and from traffic: its own radius.
  float clearance;
  // The most sideways acceleration that it corners with. Give this or a corner speed. The default is infinity.
  float grip;
  // Its top speed backward. At zero, that is 0.4 of its top speed.
  float reverse_speed;
  // It only goes forward, as a plane does.
  TrueshotFlag never_reverses;
  // The kind of physics body that it drives, if it is given one.
  TrueshotChassis chassis;
  // The most that a ship's or a hovercraft's rate of turn changes in a second. At zero, that is two whole turns.
  TrueshotRadians turn_acceleration;
};

// How a vehicle stands.
struct TrueshotVehiclePose {
  // Where it is.
  TrueshotVec3 position;
  // The unit vector along its nose.
  TrueshotVec3 direction;
  // How fast it is going.
  float speed;
  // After a step, the index of the point that it is heading for.
  uint32_t next_waypoint;
  // After a step, whether it is at or past the last point.
  TrueshotFlag has_arrived;
};

// The room on each side of a point of a road. Left is the side that positive steering turns to.
struct TrueshotWidths {
  // From the centre line to the left edge.
  float left;
  // From the centre line to the right edge.
  float right;
};

// One thing in the traffic. For one that is not a vehicle, set the first three fields, and leave the rest at zero.
struct TrueshotNeighbour {
  // Where it is.
  TrueshotVec3 position;
  // How it is moving.
  TrueshotVec3 velocity;
  // Its size.
  float radius;
  // The library's own.
  TrueshotVec3 nose;
  // The library's own.
  TrueshotVec3 bounds;
  // The library's own.
  uint32_t flags;
};

// Where a vehicle is going, and what is in its way. It needs a route or a target.
struct TrueshotTrip {
  uint32_t mark;
  // The points to drive through.
  const TrueshotVec3 *route;
  // How many there are.
  uint32_t route_count;
  // Whether it follows a target, in place of a route.
  TrueshotFlag has_target;
  // A place that moves, which it goes to and then keeps.
  TrueshotVec3 target;
  // How that is moving.
  TrueshotVec3 target_velocity;
  // It stays this far from its target, as if on a tow rope.
  float gap;
  // It parks at the end of its route with its nose along this, unless this is zero.
  TrueshotVec3 final_heading;
  // It keeps its clearance from the walls that this finds.
  TrueshotRayCast walls;
  // What the ray cast is given.
  void *user;
  // It passes, gives way to and overtakes these. They must have been sorted.
  const TrueshotNeighbour *traffic;
  // How many there are.
  uint32_t traffic_count;
};

// What to do with a physics body for one step. Use the fields of its chassis.
struct TrueshotControls {
  // From -1 to 1: a car's share of full lock, or a ship's of its turn acceleration. Positive turns from +x toward +y, or
  // about the ignored axis as the engine's rotations do. It finds out if a car's goes the other way.
  float steering;
  // From -1 to 1: the share of full power. Negative is in reverse.
  float throttle;
  // From 0 to 1, for a car.
  float brake;
  // From -1 to 1, for a tank. It finds out if its tracks are the other way round.
  float left_track;
  // The other one.
  float right_track;
  // For a ship or a hovercraft, in the world's axes. Multiply it by the body's mass.
  TrueshotVec3 thrust;
  // For the same two, about each of the world's axes. Multiply it by the body's inertia.
  TrueshotVec3 torque;
  // The index of the point that it is heading for.
  uint32_t next_waypoint;
  // Whether it is at or past the last point, or in its place behind its target.
  TrueshotFlag has_arrived;
  // Whether it stands before a wall, and is looking for a way round.
  TrueshotFlag is_blocked;
};

// The quadratic drag on a round shell, whose calibre is its diameter. Air at sea level has a
// density of 1.225 kg/m3, and a drag coefficient is about 0.3 for a bullet.
TrueshotStatus trueshot_shell_drag(
    float mass,
    float calibre,
    float drag_coefficient,
    float density,
    float *drag);

// Moves a shot that has no physics body, just as the solver expects it to move. With an engine, dt
// must be a whole number of its ticks. The line of fire may be null.
TrueshotStatus trueshot_projectile_step(
    const TrueshotPreparedGun *gun,
    const TrueshotLineOfFire *line,
    TrueshotProjectile *projectile,
    float dt);

// The force to apply to a shot's body through this tick: the air's and the motor's. The line of
// fire may be null.
TrueshotStatus trueshot_projectile_force(
    const TrueshotPreparedGun *gun,
    const TrueshotLineOfFire *line,
    const TrueshotProjectile *projectile,
    float mass,
    TrueshotVec3 *force);

// Where a bomb that is let go now comes down to the height of a point of the ground. A bomb is a
// gun with a speed of zero, and its carrier's velocity. The line of fire may be null.
TrueshotStatus trueshot_bomb_landing(
    const TrueshotPreparedGun *gun,
    const TrueshotLineOfFire *line,
    TrueshotVec3 position,
    TrueshotVec3 ground,
    TrueshotShot *shot);

// How long to wait, holding course, for a bomb to land nearest to a target, and the bomb that is
// let go then. The line of fire may be null.
TrueshotStatus trueshot_bomb_release(
    const TrueshotPreparedGun *gun,
    const TrueshotLineOfFire *line,
    TrueshotVec3 position,
    const TrueshotTarget *target,
    TrueshotRelease *release,
    TrueshotShot *shot);

// Its defaults.
TrueshotAssistSettings trueshot_default_assist_settings(void);

// Pulls a player's aim toward the lead: only inside the cone, by at most max_rate a second, and
// never against the stick. Before and after are the aim before and after this frame's input. It
// pulls only while the stick moves.
TrueshotStatus trueshot_aim_assist(
    TrueshotRadians cone,
    TrueshotRadians max_rate,
    TrueshotVec3 before,
    TrueshotVec3 after,
    TrueshotVec3 lead,
    float dt,
    TrueshotVec3 *aim);

// The enemies for a crosshair: where to point so that the gun hits each target, with its lead and
// its fall. Each id is its target's index. Those that it cannot reach are left out. There must be
// room for as many enemies as targets.
TrueshotStatus trueshot_assist_leads(
    const TrueshotAssistSettings *settings,
    const TrueshotPreparedGun *gun,
    TrueshotVec3 muzzle,
    const TrueshotTarget *targets,
    uint32_t count,
    TrueshotEnemy *enemies,
    uint32_t *enemy_count);

// Makes a crosshair with no target yet.
TrueshotStatus trueshot_crosshair_init(
    TrueshotCrosshair *crosshair);

// Helps a stick or a mouse that turns the view. Before and after are the aim before and after this
// frame's input.
TrueshotStatus trueshot_crosshair_turn(
    TrueshotCrosshair *crosshair,
    const TrueshotAssistSettings *settings,
    TrueshotVec3 before,
    TrueshotVec3 after,
    const TrueshotEnemy *enemies,
    uint32_t count,
    float dt,
    TrueshotVec3 *aim);

// Helps a stick that points, as in a twin-stick game. The slowdown, the following and the magnet must be zero.
TrueshotStatus trueshot_crosshair_point(
    TrueshotCrosshair *crosshair,
    const TrueshotAssistSettings *settings,
    TrueshotVec3 stick,
    const TrueshotEnemy *enemies,
    uint32_t count,
    float dt,
    TrueshotVec3 *aim);

// The id of the enemy that the last frame helped toward. If there was none, the status is NOTHING.
TrueshotStatus trueshot_crosshair_target(
    const TrueshotCrosshair *crosshair,
    uint32_t *id);

// Aims one gun for many rows. A row that misses gets a direction that looks sensible, or zero, and
// zero for all else.
TrueshotStatus trueshot_gun_aim_batch(
    const TrueshotPreparedGun *gun,
    uint32_t count,
    const TrueshotVec3 *muzzles,
    const TrueshotVec3 *target_positions,
    const TrueshotVec3 *target_velocities,
    TrueshotVec3 *directions,
    TrueshotVec3 *velocities,
    float *times,
    TrueshotStatus *statuses);

// Finds the rotation that faces each row's point. A row with an error keeps the one that it had.
TrueshotStatus trueshot_facing_batch(
    const TrueshotConvention *convention,
    uint32_t count,
    const TrueshotVec2 *from,
    const TrueshotVec2 *to,
    float *rotations,
    TrueshotStatus *statuses);

// Turns each rotation toward its goal, in place.
TrueshotStatus trueshot_turn_toward_batch(
    const TrueshotConvention *convention,
    uint32_t count,
    float *rotations,
    const float *goals,
    float max_step,
    TrueshotStatus *statuses);

// Finds the unit vector between each row's points. A row with an error keeps the one that it had.
TrueshotStatus trueshot_direction_facing_batch(
    uint32_t count,
    const TrueshotVec3 *from,
    const TrueshotVec3 *to,
    TrueshotVec3 *directions,
    TrueshotStatus *statuses);

// Turns each 3D direction toward its goal, in place. In 2D, turn rotations.
TrueshotStatus trueshot_direction_turn_toward_batch(
    uint32_t count,
    TrueshotVec3 *directions,
    const TrueshotVec3 *goals,
    TrueshotRadians max_step,
    TrueshotStatus *statuses);

// Flies many missiles of one kind for dt seconds, in place. They cannot drift or go to a last
// known place.
TrueshotStatus trueshot_launcher_step_batch(
    const TrueshotLauncher *launcher,
    uint32_t count,
    TrueshotMissileRow *missiles,
    float dt,
    TrueshotStatus *statuses);

// Its defaults.
TrueshotLink trueshot_default_link(void);

// Shares a turn along up to 8 bones, each under the last, so that a muzzle that the last one carries
// points at a point. It adds no roll about up. There must be room for a turn for each link.
TrueshotStatus trueshot_chain_aim(
    const TrueshotLink *links,
    uint32_t count,
    TrueshotVec3 muzzle,
    TrueshotVec3 direction,
    TrueshotVec3 up,
    TrueshotVec3 point,
    TrueshotLinkTurn *turns,
    TrueshotBend *bend);

// Its defaults.
TrueshotGrid trueshot_default_grid(void);

// The distance to the first wall along a ray, but for those that it starts inside. If there is none, the status is NOTHING.
TrueshotStatus trueshot_grid_cast(
    const TrueshotGrid *grid,
    TrueshotVec3 origin,
    TrueshotVec3 direction,
    float length,
    float *distance);

// Checks a grid, and gives the ray cast to use for it in any call. Pass the grid's address as the user.
TrueshotStatus trueshot_grid_ray_cast(
    const TrueshotGrid *grid,
    TrueshotRayCast *cast);

// Its defaults.
TrueshotGun trueshot_default_gun(void);

// Reads a gun's settings, once for any number of calls.
TrueshotStatus trueshot_gun_prepare(
    const TrueshotGun *settings,
    TrueshotPreparedGun *gun);

// Says how the shooter moves now, and the share of that which a shot inherits.
TrueshotStatus trueshot_gun_set_shooter_velocity(
    TrueshotPreparedGun *gun,
    TrueshotVec3 velocity,
    float inherit);

// Finds the shot from the muzzle that meets a target.
TrueshotStatus trueshot_gun_aim(
    const TrueshotPreparedGun *gun,
    TrueshotVec3 muzzle,
    const TrueshotTarget *target,
    TrueshotShot *shot);

// Like trueshot_gun_aim, for a shot that misses the terrain. A null ray cast is open space.
TrueshotStatus trueshot_gun_aim_clear(
    const TrueshotPreparedGun *gun,
    TrueshotVec3 muzzle,
    const TrueshotTarget *target,
    TrueshotRayCast cast,
    void *user,
    TrueshotShot *shot);

// Finds a shot of the given shape, choosing its speed. The gun's speed is the most that it may
// use.
TrueshotStatus trueshot_gun_lob(
    const TrueshotPreparedGun *gun,
    TrueshotVec3 muzzle,
    const TrueshotTarget *target,
    TrueshotLob lob,
    float amount,
    TrueshotShot *shot);

// The shot along a direction, if that would pass within radius of the target. If not, the status
// is NOTHING.
TrueshotStatus trueshot_gun_would_hit(
    const TrueshotPreparedGun *gun,
    TrueshotVec3 muzzle,
    TrueshotVec3 direction,
    const TrueshotTarget *target,
    float radius,
    TrueshotShot *shot);

// The shot along a direction, whatever it may hit. Its point is where it will be after some
// seconds.
TrueshotStatus trueshot_gun_fire(
    const TrueshotPreparedGun *gun,
    TrueshotVec3 muzzle,
    TrueshotVec3 direction,
    float seconds,
    TrueshotShot *shot);

// The longest shot from a height above level ground.
TrueshotStatus trueshot_gun_max_range(
    const TrueshotPreparedGun *gun,
    float height,
    TrueshotMaxRange *range);

// Where a shot is, and how it moves, some seconds after launch.
TrueshotStatus trueshot_flight_at(
    const TrueshotPreparedGun *gun,
    const TrueshotShot *shot,
    float time,
    TrueshotVec3 *position,
    TrueshotVec3 *velocity);

// A preview line: the origin, the position after every tick, and the hit. It writes as many points
// as fit, and gives the number that there are.
TrueshotStatus trueshot_flight_points(
    const TrueshotPreparedGun *gun,
    const TrueshotShot *shot,
    TrueshotVec3 *points,
    uint32_t capacity,
    uint32_t *count);

// Its defaults.
TrueshotHelmSettings trueshot_default_helm_settings(void);

// Its defaults.
TrueshotBodyMotion trueshot_default_body_motion(void);

// Makes a helm.
TrueshotStatus trueshot_helm_init(
    const TrueshotHelmSettings *settings,
    TrueshotHelm *helm);

// The torque for the next dt seconds, to point a body along a goal. Multiply it by the body's inertia. A zero goal brings it to rest.
TrueshotStatus trueshot_helm_face(
    TrueshotHelm *helm,
    const TrueshotBodyMotion *body,
    TrueshotVec3 goal,
    float dt,
    TrueshotVec3 *torque);

// Makes a learner that has seen nothing. A move faster than max_speed is a teleport. Up is zero
// for a top-down game, or in space.
TrueshotStatus trueshot_learner_init(
    float max_speed,
    TrueshotVec3 up,
    TrueshotLearner *learner);

// Gives the least and the greatest corner of the box that the player's position keeps within. It keeps
// what it has learned.
TrueshotStatus trueshot_learner_set_bounds(
    TrueshotLearner *learner,
    TrueshotVec3 min,
    TrueshotVec3 max);

// Writes its lasting form, and gives the size of that. The capacity must be at least its sizeof.
TrueshotStatus trueshot_learner_save(
    const TrueshotLearner *learner,
    void *bytes,
    uint32_t capacity,
    uint32_t *size);

// Makes one from the bytes that this release or an earlier one saved.
TrueshotStatus trueshot_learner_load(
    const void *bytes,
    uint32_t size,
    TrueshotLearner *learner);

// Takes the player's position, dt seconds after the last call. Age is how old the position already
// is: zero, unless it came in a packet.
TrueshotStatus trueshot_learner_observe(
    TrueshotLearner *learner,
    TrueshotVec3 position,
    float age,
    float dt);

// Finds the shot that is most likely to pass within radius of the player.
TrueshotStatus trueshot_learner_aim(
    const TrueshotLearner *learner,
    const TrueshotPreparedGun *gun,
    TrueshotVec3 muzzle,
    float radius,
    TrueshotShot *shot,
    TrueshotGuess *guess);

// Like trueshot_learner_aim, in a level. The player is not expected to go through the terrain, and cannot
// be hit behind it. If the best shot is not clear, the status says what is in its way.
TrueshotStatus trueshot_line_guess(
    const TrueshotLineOfFire *line,
    const TrueshotLearner *learner,
    const TrueshotPreparedGun *gun,
    TrueshotVec3 muzzle,
    float radius,
    TrueshotShot *shot,
    TrueshotGuess *guess);

// Finds the shots, as many as the capacity and up to 16, which together are most likely to hit at least
// once. Those that are not clear are left out of the total. The line may be null.
TrueshotStatus trueshot_line_volley(
    const TrueshotLineOfFire *line,
    const TrueshotLearner *learner,
    const TrueshotPreparedGun *gun,
    TrueshotVec3 muzzle,
    float radius,
    TrueshotVolleyShot *shots,
    uint32_t capacity,
    uint32_t *total);

// Tells a learner that this shot has just been fired at its player, as a sentry does by itself. That keeps
// its chances honest, and teaches it how they dodge. The line may be null.
TrueshotStatus trueshot_line_fired(
    const TrueshotLineOfFire *line,
    TrueshotLearner *learner,
    const TrueshotPreparedGun *gun,
    const TrueshotShot *shot,
    float radius);

// Gives the ways that the player may go in the next seconds, each as it stands at a time from now.
// Their order does not depend on that time. It writes as many as fit, and says how many there are:
// at most 128.
TrueshotStatus trueshot_learner_futures(
    const TrueshotLearner *learner,
    float seconds,
    float time,
    TrueshotForecast *futures,
    uint32_t capacity,
    uint32_t *total);

// Like trueshot_learner_futures, but they stop at the terrain, or slide along it.
TrueshotStatus trueshot_line_futures(
    const TrueshotLineOfFire *line,
    const TrueshotLearner *learner,
    float seconds,
    float time,
    TrueshotForecast *futures,
    uint32_t capacity,
    uint32_t *total);

// Makes a marksman that hits with this share of its shots, from 0 to 1.
TrueshotStatus trueshot_marksman_init(
    float hit_share,
    TrueshotMarksman *marksman);

// Finds the learner's best shot, or one that passes close by, by two of your random numbers from 0
// to 1.
TrueshotStatus trueshot_marksman_aim(
    const TrueshotMarksman *marksman,
    const TrueshotLearner *learner,
    const TrueshotPreparedGun *gun,
    TrueshotVec3 muzzle,
    float radius,
    float first_random,
    float second_random,
    TrueshotShot *shot,
    TrueshotGuess *guess);

// Tells a marksman whether one of its shots hit.
TrueshotStatus trueshot_marksman_record(
    TrueshotMarksman *marksman,
    TrueshotFlag has_hit);

// Its defaults.
TrueshotAlly trueshot_default_ally(void);

// Its defaults.
TrueshotLineOfFire trueshot_default_line_of_fire(void);

// Like trueshot_gun_aim, for a shot that misses all that is in the line of fire.
TrueshotStatus trueshot_line_aim(
    const TrueshotLineOfFire *line,
    const TrueshotPreparedGun *gun,
    TrueshotVec3 muzzle,
    const TrueshotTarget *target,
    TrueshotShot *shot);

// OK if nothing is in the way of a shot that the gun aimed or fired now. If something is, the
// status and the obstacle say what.
TrueshotStatus trueshot_line_check(
    const TrueshotLineOfFire *line,
    const TrueshotPreparedGun *gun,
    const TrueshotShot *shot,
    TrueshotObstacle *obstacle);

// What a status means, in text that lasts for ever.
const char *trueshot_status_message(
    TrueshotStatus status);

// Says why this thread's last status that was not OK came about, such as "speed must be positive".
// It writes as much as fits, and a closing zero, and returns the length written. 256 bytes hold any message.
uint32_t trueshot_last_message(
    char *text,
    uint32_t capacity);

// Its defaults.
TrueshotLauncher trueshot_default_launcher(void);

// Makes a missile at a position, pointing along a direction of any length but zero.
TrueshotStatus trueshot_missile_launch(
    const TrueshotLauncher *launcher,
    TrueshotVec3 position,
    TrueshotVec3 direction,
    TrueshotMissile *missile);

// How a missile stands.
TrueshotStatus trueshot_missile_pose(
    const TrueshotMissile *missile,
    TrueshotMissilePose *pose);

// Flies for dt seconds. The target is as it stands at the start of the step, or null if there is
// none. With a ray cast it steers round walls, and with null it is in open space.
TrueshotStatus trueshot_missile_step(
    TrueshotMissile *missile,
    const TrueshotTarget *target,
    float dt,
    TrueshotRayCast cast,
    void *user,
    TrueshotMissilePose *pose);

// Like trueshot_missile_step, for walls that move. Whenever your ray cast finds a wall, it must also write that wall's
// velocity to this vector of your own, or NaN if that is not known.
TrueshotStatus trueshot_missile_step_with_moving_walls(
    TrueshotMissile *missile,
    const TrueshotTarget *target,
    float dt,
    TrueshotRayCast cast,
    void *user,
    const TrueshotVec3 *wall_velocity,
    TrueshotMissilePose *pose);

// For one that has just been launched from a ship, a plane or a car, which is a sphere of this radius. It inherits that
// velocity, and flies clear of the sphere.
TrueshotStatus trueshot_missile_set_shooter(
    TrueshotMissile *missile,
    TrueshotVec3 position,
    TrueshotVec3 velocity,
    float radius);

// Makes a missile lead by what a learner expects of its target. Call it before every step.
TrueshotStatus trueshot_missile_heed(
    TrueshotMissile *missile,
    const TrueshotLearner *learner);

// The seconds until a missile would hit a target in open space. To ask of a launch, make one and do not fly it. The
// status is EXPIRED if its lifetime would run out, and OUTSIDE_LIMITS if it would lose its lock.
TrueshotStatus trueshot_missile_time_to_hit(
    const TrueshotMissile *missile,
    const TrueshotTarget *target,
    float *time);

// Moves a missile, as when a blast knocks it aside or a physics engine owns its body.
TrueshotStatus trueshot_missile_set_motion(
    TrueshotMissile *missile,
    TrueshotVec3 position,
    TrueshotVec3 velocity,
    TrueshotMissilePose *pose);

// Makes the next step steer along a route, and after its last point for the target. Call it before
// every step.
TrueshotStatus trueshot_missile_follow(
    TrueshotMissile *missile,
    const TrueshotVec3 *route,
    uint32_t count);

// Makes a missile head for the point of its route with this index next, as when the route has
// changed.
TrueshotStatus trueshot_missile_head_for(
    TrueshotMissile *missile,
    uint32_t index);

// The steering alone, for a body that a physics engine moves.
TrueshotStatus trueshot_launcher_steer(
    const TrueshotLauncher *launcher,
    TrueshotVec3 position,
    TrueshotVec3 velocity,
    const TrueshotTarget *target,
    float dt,
    TrueshotSteering *steering);

// Writes its lasting form, and gives the size of that. The capacity must be at least its sizeof.
TrueshotStatus trueshot_crosshair_save(
    const TrueshotCrosshair *crosshair,
    void *bytes,
    uint32_t capacity,
    uint32_t *size);

// Makes one from the bytes that this release or an earlier one saved.
TrueshotStatus trueshot_crosshair_load(
    const void *bytes,
    uint32_t size,
    TrueshotCrosshair *crosshair);

// Writes its lasting form, and gives the size of that. The capacity must be at least its sizeof.
TrueshotStatus trueshot_gunner_save(
    const TrueshotGunner *gunner,
    void *bytes,
    uint32_t capacity,
    uint32_t *size);

// Makes one from the bytes that this release or an earlier one saved.
TrueshotStatus trueshot_gunner_load(
    const void *bytes,
    uint32_t size,
    TrueshotGunner *gunner);

// Writes its lasting form, and gives the size of that. The capacity must be at least its sizeof.
TrueshotStatus trueshot_marksman_save(
    const TrueshotMarksman *marksman,
    void *bytes,
    uint32_t capacity,
    uint32_t *size);

// Makes one from the bytes that this release or an earlier one saved.
TrueshotStatus trueshot_marksman_load(
    const void *bytes,
    uint32_t size,
    TrueshotMarksman *marksman);

// Writes its lasting form, and gives the size of that. The capacity must be at least its sizeof.
TrueshotStatus trueshot_missile_save(
    const TrueshotMissile *missile,
    void *bytes,
    uint32_t capacity,
    uint32_t *size);

// Makes one from the bytes that this release or an earlier one saved.
TrueshotStatus trueshot_missile_load(
    const void *bytes,
    uint32_t size,
    TrueshotMissile *missile);

// Writes its lasting form, and gives the size of that. The capacity must be at least its sizeof.
TrueshotStatus trueshot_tracker_save(
    const TrueshotTracker *tracker,
    void *bytes,
    uint32_t capacity,
    uint32_t *size);

// Makes one from the bytes that this release or an earlier one saved.
TrueshotStatus trueshot_tracker_load(
    const void *bytes,
    uint32_t size,
    TrueshotTracker *tracker);

// Writes its lasting form, and gives the size of that. The capacity must be at least its sizeof.
TrueshotStatus trueshot_turret_save(
    const TrueshotTurret *turret,
    void *bytes,
    uint32_t capacity,
    uint32_t *size);

// Makes one from the bytes that this release or an earlier one saved.
TrueshotStatus trueshot_turret_load(
    const void *bytes,
    uint32_t size,
    TrueshotTurret *turret);

// Writes its lasting form, and gives the size of that. The capacity must be at least its sizeof.
TrueshotStatus trueshot_vehicle_save(
    const TrueshotVehicle *vehicle,
    void *bytes,
    uint32_t capacity,
    uint32_t *size);

// Makes one from the bytes that this release or an earlier one saved.
TrueshotStatus trueshot_vehicle_load(
    const void *bytes,
    uint32_t size,
    TrueshotVehicle *vehicle);

// Writes its lasting form, and gives the size of that. The capacity must be at least its sizeof.
TrueshotStatus trueshot_helm_save(
    const TrueshotHelm *helm,
    void *bytes,
    uint32_t capacity,
    uint32_t *size);

// Makes one from the bytes that this release or an earlier one saved.
TrueshotStatus trueshot_helm_load(
    const void *bytes,
    uint32_t size,
    TrueshotHelm *helm);

// Its defaults.
TrueshotGunnerSettings trueshot_default_gunner_settings(void);

// Makes a tracker. Smoothing is how many seconds of the past count most: 0.05 is quick, and 0.3 is
// calm. A jump that max_speed cannot explain is a teleport.
TrueshotStatus trueshot_tracker_init(
    float smoothing,
    float max_speed,
    TrueshotTracker *tracker);

// Takes a position, seen dt seconds after the last.
TrueshotStatus trueshot_tracker_observe(
    TrueshotTracker *tracker,
    TrueshotVec3 position,
    float dt);

// Takes a position that is already age seconds old, as in a packet, dt seconds after the last
// call. Call it on every frame with the latest packet: one that it has had only moves the clock
// on.
TrueshotStatus trueshot_tracker_observe_aged(
    TrueshotTracker *tracker,
    TrueshotVec3 position,
    float age,
    float dt);

// The target to aim at. Until it has seen a position, the status is NOTHING.
TrueshotStatus trueshot_tracker_target(
    const TrueshotTracker *tracker,
    TrueshotPrediction prediction,
    TrueshotTarget *target);

// Makes a gunner that has seen nothing yet.
TrueshotStatus trueshot_gunner_init(
    const TrueshotGunnerSettings *settings,
    TrueshotGunner *gunner);

// The target as the gunner believes it to be. Call it every frame, with null if no target is in
// sight. Until it has had time to react, the status is NOTHING.
TrueshotStatus trueshot_gunner_perceive(
    TrueshotGunner *gunner,
    const TrueshotTarget *target,
    float dt,
    TrueshotTarget *seen);

// Turns a direction or a velocity to somewhere in the spread, by two of your random numbers from 0
// to 1.
TrueshotStatus trueshot_gunner_scatter(
    const TrueshotGunner *gunner,
    TrueshotVec3 aim,
    float first_random,
    float second_random,
    TrueshotVec3 *scattered);

// Drops all that a tracker has seen, so that it can follow something else.
TrueshotStatus trueshot_tracker_reset(
    TrueshotTracker *tracker);

// Drops all that a gunner has seen, so that it has to react to a new target.
TrueshotStatus trueshot_gunner_forget(
    TrueshotGunner *gunner);

// Makes a sentry that is loaded, and has no target.
TrueshotStatus trueshot_sentry_init(
    const TrueshotSentrySettings *settings,
    TrueshotSentry *sentry);

// Gives it other settings, as for an upgrade. It keeps its base, its angles, its target and its reload.
TrueshotStatus trueshot_sentry_configure(
    TrueshotSentry *sentry,
    const TrueshotSentrySettings *settings);

// Runs it for dt seconds, after the game has moved its base and added the targets to the scene.
TrueshotStatus trueshot_sentry_update(
    TrueshotSentry *sentry,
    const TrueshotScene *scene,
    float dt,
    TrueshotOrders *orders);

// Says where it stands, as trueshot_turret_set_base does.
TrueshotStatus trueshot_sentry_set_base(
    TrueshotSentry *sentry,
    TrueshotVec3 position,
    TrueshotVec3 forward,
    TrueshotVec3 up);

// A copy of its mount, to ask about or to change.
TrueshotStatus trueshot_sentry_turret(
    const TrueshotSentry *sentry,
    TrueshotTurret *turret);

// Gives it another mount, or its own with new angles.
TrueshotStatus trueshot_sentry_set_turret(
    TrueshotSentry *sentry,
    const TrueshotTurret *turret);

// Gives it another gun, as for an upgrade. It keeps its ignored axis.
TrueshotStatus trueshot_sentry_set_gun(
    TrueshotSentry *sentry,
    const TrueshotPreparedGun *gun);

// Says how its hull moves now, and the share of that which a shot or a missile inherits.
TrueshotStatus trueshot_sentry_set_shooter_velocity(
    TrueshotSentry *sentry,
    TrueshotVec3 velocity,
    float inherit);

// Makes it wait this long before its next shot, as when it is stunned or out of ammunition.
TrueshotStatus trueshot_sentry_set_ready_in(
    TrueshotSentry *sentry,
    float seconds);

// Tells its marksman, if it has one, whether a shot hit.
TrueshotStatus trueshot_sentry_record(
    TrueshotSentry *sentry,
    TrueshotFlag has_hit);

// Writes its lasting form, and gives the size of that. The capacity must be at least its sizeof.
TrueshotStatus trueshot_sentry_save(
    const TrueshotSentry *sentry,
    void *bytes,
    uint32_t capacity,
    uint32_t *size);

// Makes one from the bytes that this release or an earlier one saved.
TrueshotStatus trueshot_sentry_load(
    const void *bytes,
    uint32_t size,
    TrueshotSentry *sentry);

// Writes its lasting form, and gives the size of that. The capacity must be at least its sizeof.
TrueshotStatus trueshot_watcher_save(
    const TrueshotWatcher *watcher,
    void *bytes,
    uint32_t capacity,
    uint32_t *size);

// Makes one from the bytes that this release or an earlier one saved.
TrueshotStatus trueshot_watcher_load(
    const void *bytes,
    uint32_t size,
    TrueshotWatcher *watcher);

// The shots of its last update. The capacity must be at least their number.
TrueshotStatus trueshot_sentry_shots(
    const TrueshotSentry *sentry,
    TrueshotFired *shots,
    uint32_t capacity);

// The missile to fly, for the shot with this index of its last update.
TrueshotStatus trueshot_sentry_missile(
    const TrueshotSentry *sentry,
    uint32_t index,
    TrueshotMissile *missile);

// Its defaults.
TrueshotScene trueshot_default_scene(void);

// Shows a watcher its thing, dt seconds after the last time, and makes that a target in the scene.
// Add each watcher to a scene only once. For a second scene on the same frame, give a dt of zero.
TrueshotStatus trueshot_scene_add(
    TrueshotScene *scene,
    TrueshotWatcher *watcher,
    const TrueshotSighting *sighting,
    float dt);

// The bytes that trueshot_scene_index needs for this many. They may differ between releases.
uint32_t trueshot_scene_workspace_size(
    uint32_t target_count,
    uint32_t ally_count);

// Notes where its targets and allies are, so that each sentry looks only at those near it. That pays from
// about 100 of either. Call it after the last trueshot_scene_add. The memory that you lend it, and the
// allies, must then stay as they are until the scene's last use.
TrueshotStatus trueshot_scene_index(
    TrueshotScene *scene,
    void *workspace,
    uint32_t workspace_size);

// Its defaults.
TrueshotSentrySettings trueshot_default_sentry_settings(void);

// Its defaults.
TrueshotSighting trueshot_default_sighting(void);

// Makes a watcher that has seen nothing. The id is your own, and sentries tell it from the others by that.
TrueshotStatus trueshot_watcher_init(
    uint64_t id,
    TrueshotWatcher *watcher);

// Shows a watcher its thing, dt seconds after the last time, and gives the middle of its shape as a
// target. A dt of zero changes nothing, so use that for one that has been added to a scene.
TrueshotStatus trueshot_watcher_observe(
    TrueshotWatcher *watcher,
    const TrueshotSighting *sighting,
    float dt,
    TrueshotTarget *target,
    TrueshotWatcherReport *report);

// The best shot at a thing as it was last seen: its learner's, or else the exact lead.
TrueshotStatus trueshot_watcher_aim(
    const TrueshotWatcher *watcher,
    const TrueshotSighting *sighting,
    const TrueshotPreparedGun *gun,
    TrueshotVec3 muzzle,
    TrueshotShot *shot,
    TrueshotGuess *guess);

// Its defaults.
TrueshotTarget trueshot_default_target(void);

// Where a target will be in some seconds.
TrueshotStatus trueshot_target_position_at(
    const TrueshotTarget *target,
    float time,
    TrueshotVec3 *position);

// Moves a target on by some seconds, in place. The points that it passes are dropped from its
// path.
TrueshotStatus trueshot_target_advance(
    TrueshotTarget *target,
    float time);

// Whether a shot came within radius of a target during one step, however fast both moved. If not,
// the status is NOTHING.
TrueshotStatus trueshot_sweep(
    TrueshotVec3 shot_from,
    TrueshotVec3 shot_to,
    TrueshotVec3 target_from,
    TrueshotVec3 target_to,
    float radius,
    TrueshotContact *contact);

// Its defaults.
TrueshotConvention trueshot_default_convention(void);

// The rotation that makes the art at one point face another.
TrueshotStatus trueshot_facing(
    const TrueshotConvention *convention,
    TrueshotVec2 from,
    TrueshotVec2 to,
    float *rotation);

// Turns a rotation toward a goal the short way, by at most max_step. All are in the convention's
// unit.
TrueshotStatus trueshot_turn_toward(
    const TrueshotConvention *convention,
    float rotation,
    float goal,
    float max_step,
    float *turned);

// Turns an angle toward a goal by at most max_step, and stays within half_width of center.
TrueshotStatus trueshot_turn_within(
    TrueshotRadians angle,
    TrueshotRadians goal,
    TrueshotRadians max_step,
    TrueshotRadians center,
    TrueshotRadians half_width,
    TrueshotRadians *turned);

// Turns an angle toward a goal, closing half of the gap in every half_life seconds at any frame
// rate.
TrueshotStatus trueshot_ease_toward(
    TrueshotRadians angle,
    TrueshotRadians goal,
    float half_life,
    float dt,
    TrueshotRadians *turned);

// The signed turn from an angle to a goal, the short way. An angle that is not finite counts as
// zero.
TrueshotStatus trueshot_angle_to(
    TrueshotRadians angle,
    TrueshotRadians goal,
    TrueshotRadians *gap);

// The yaw and pitch that look from one point to another.
TrueshotStatus trueshot_yaw_pitch(
    TrueshotAxes axes,
    TrueshotVec3 from,
    TrueshotVec3 to,
    TrueshotYawPitch *look);

// The unit vector from one point to another.
TrueshotStatus trueshot_direction_facing(
    TrueshotVec3 from,
    TrueshotVec3 to,
    TrueshotVec3 *direction);

// Turns a direction toward a goal by at most max_step. With is_2d, even a half turn leaves z at
// zero.
TrueshotStatus trueshot_direction_turn_toward(
    TrueshotVec3 direction,
    TrueshotVec3 goal,
    TrueshotRadians max_step,
    TrueshotFlag is_2d,
    TrueshotVec3 *turned);

// Turns a direction toward a goal, closing half of the gap in every half_life seconds.
TrueshotStatus trueshot_direction_ease_toward(
    TrueshotVec3 direction,
    TrueshotVec3 goal,
    float half_life,
    float dt,
    TrueshotFlag is_2d,
    TrueshotVec3 *turned);

// A flier's own up, dt seconds after it was up, while its nose has turned from before to after. The sky is the
// world's up. It leans into turns, and never flips as it passes the vertical.
TrueshotStatus trueshot_direction_bank(
    TrueshotVec3 up,
    TrueshotVec3 before,
    TrueshotVec3 after,
    TrueshotVec3 sky,
    float dt,
    TrueshotVec3 *banked);

// Like trueshot_turret_track, on an arc that misses all that is in the line of fire.
TrueshotStatus trueshot_turret_track_clear(
    TrueshotTurret *turret,
    const TrueshotPreparedGun *gun,
    const TrueshotTarget *target,
    const TrueshotLineOfFire *line,
    float dt,
    TrueshotTurretPose *pose);

// The shot that it would fire now, if that would hit the target and nothing else. The status is
// NOTHING if it would miss. If something is in the way, the status and the obstacle say what.
TrueshotStatus trueshot_turret_would_hit_clear(
    const TrueshotTurret *turret,
    const TrueshotPreparedGun *gun,
    const TrueshotTarget *target,
    float radius,
    const TrueshotLineOfFire *line,
    TrueshotShot *shot,
    TrueshotObstacle *obstacle);

// Like trueshot_turret_plan. The line of fire must be clear now, and after the wait.
TrueshotStatus trueshot_turret_plan_clear(
    const TrueshotTurret *turret,
    const TrueshotPreparedGun *gun,
    const TrueshotTarget *target,
    const TrueshotLineOfFire *line,
    float *wait,
    TrueshotShot *shot);

// Like trueshot_turret_choose, and skips the targets to which no arc is clear.
TrueshotStatus trueshot_turret_choose_clear(
    const TrueshotTurret *turret,
    const TrueshotPreparedGun *gun,
    const TrueshotTarget *targets,
    uint32_t count,
    const TrueshotLineOfFire *line,
    int32_t current,
    TrueshotPriority priority,
    uint32_t *chosen);

// Like trueshot_turret_choose_clear, but picks the highest score. It keeps the current one unless
// another is ahead by more than the margin. With a null score, all score the same.
TrueshotStatus trueshot_turret_choose_by(
    const TrueshotTurret *turret,
    const TrueshotPreparedGun *gun,
    const TrueshotTarget *targets,
    uint32_t count,
    const TrueshotLineOfFire *line,
    int32_t current,
    float margin,
    TrueshotPlanScore score,
    void *user,
    uint32_t *chosen);

// Adds angles that it may turn through, but may not fire at. It can have up to 8. If both pitches
// are zero, it is blind at any pitch.
TrueshotStatus trueshot_turret_add_blind_spot(
    TrueshotTurret *turret,
    TrueshotRadians yaw_low,
    TrueshotRadians yaw_high,
    TrueshotRadians pitch_low,
    TrueshotRadians pitch_high);

// Puts its joints at these angles at once, or at their nearer stops. They keep their rates of
// turn. A 2D swivel's pitch is zero.
TrueshotStatus trueshot_turret_set_angles(
    TrueshotTurret *turret,
    TrueshotRadians yaw,
    TrueshotRadians pitch);

// Halts both joints at once, where they are.
TrueshotStatus trueshot_turret_stop(
    TrueshotTurret *turret);

// The way to turn the hull so that the gun hits a target, for a gun whose joints have a rate of
// zero. If no shot would hit, the heading has only a forward that looks sensible, or zero.
TrueshotStatus trueshot_turret_heading(
    const TrueshotTurret *turret,
    const TrueshotPreparedGun *gun,
    const TrueshotTarget *target,
    TrueshotHeading *heading);

// Makes a turret at the origin, at rest.
TrueshotStatus trueshot_turret_init(
    const TrueshotTurretSettings *settings,
    TrueshotTurret *turret);

// Says where the yaw pivot is, and where the hull's forward and up point. A forward of zero means
// a hull that is not turned, and an up of zero means the up of its axes.
TrueshotStatus trueshot_turret_set_base(
    TrueshotTurret *turret,
    TrueshotVec3 position,
    TrueshotVec3 forward,
    TrueshotVec3 up);

// Turns for dt seconds toward the aim that hits a target, and then stays on it with no lag.
TrueshotStatus trueshot_turret_track(
    TrueshotTurret *turret,
    const TrueshotPreparedGun *gun,
    const TrueshotTarget *target,
    float dt,
    TrueshotTurretPose *pose);

// Turns for dt seconds to put a point on the barrel's line.
TrueshotStatus trueshot_turret_face(
    TrueshotTurret *turret,
    TrueshotVec3 point,
    float dt,
    TrueshotTurretPose *pose);

// Turns for dt seconds toward its rest angles.
TrueshotStatus trueshot_turret_rest(
    TrueshotTurret *turret,
    float dt,
    TrueshotTurretPose *pose);

// The shot that it would fire now, if that would pass within radius of the target. If not, the
// status is NOTHING.
TrueshotStatus trueshot_turret_would_hit(
    const TrueshotTurret *turret,
    const TrueshotPreparedGun *gun,
    const TrueshotTarget *target,
    float radius,
    TrueshotShot *shot);

// The shot along its barrel as it points now, whatever that may hit, unless the barrel is in a
// blind spot.
TrueshotStatus trueshot_turret_fire(
    const TrueshotTurret *turret,
    const TrueshotPreparedGun *gun,
    float seconds,
    TrueshotShot *shot);

// The seconds that it needs to come round, and the shot that it would fire then.
TrueshotStatus trueshot_turret_plan(
    const TrueshotTurret *turret,
    const TrueshotPreparedGun *gun,
    const TrueshotTarget *target,
    float *wait,
    TrueshotShot *shot);

// The seconds that it would take to face a point.
TrueshotStatus trueshot_turret_time_to_face(
    const TrueshotTurret *turret,
    TrueshotVec3 point,
    float *time);

// Picks one of the targets, skipping those that it cannot hit. It keeps the current one, which is
// an index or -1, unless another is a fifth better. If it can hit none, the status is NOTHING.
TrueshotStatus trueshot_turret_choose(
    const TrueshotTurret *turret,
    const TrueshotPreparedGun *gun,
    const TrueshotTarget *targets,
    uint32_t count,
    int32_t current,
    TrueshotPriority priority,
    uint32_t *chosen);

// Its defaults.
TrueshotTurretSettings trueshot_default_turret_settings(void);

// Its defaults.
TrueshotStation trueshot_default_station(void);

// Its defaults.
TrueshotThreat trueshot_default_threat(void);

// The bytes that trueshot_share_targets needs for this many. They may differ between releases.
uint32_t trueshot_share_workspace_size(
    uint32_t station_count,
    uint32_t threat_count);

// Shares targets among turrets, so that few get through and few shots are spent on the dead.
// There is a turret, a gun and a station for each turret, and a target and a threat for each
// target. It writes each turret's choice, which is an index or -1. It works in the memory that you lend it.
TrueshotStatus trueshot_share_targets(
    const TrueshotTurret *turrets,
    const TrueshotPreparedGun *guns,
    const TrueshotStation *stations,
    uint32_t station_count,
    const TrueshotTarget *targets,
    const TrueshotThreat *threats,
    uint32_t threat_count,
    const TrueshotLineOfFire *line,
    void *workspace,
    uint32_t workspace_size,
    int32_t *chosen);

// Its defaults.
TrueshotVehicleSettings trueshot_default_vehicle_settings(void);

// Makes a vehicle that stands at a position, pointing along a direction.
TrueshotStatus trueshot_vehicle_init(
    const TrueshotVehicleSettings *settings,
    TrueshotVec3 position,
    TrueshotVec3 direction,
    TrueshotVehicle *vehicle);

// Drives along a route for dt seconds. Pass the route to every step.
TrueshotStatus trueshot_vehicle_step(
    TrueshotVehicle *vehicle,
    const TrueshotVec3 *route,
    uint32_t count,
    float dt,
    TrueshotVehiclePose *pose);

// Like trueshot_vehicle_step, and drives round the walls that the ray cast finds. It is blocked
// while it stands before a wall and looks for a way round.
TrueshotStatus trueshot_vehicle_step_with_walls(
    TrueshotVehicle *vehicle,
    const TrueshotVec3 *route,
    uint32_t count,
    float dt,
    TrueshotRayCast cast,
    void *user,
    TrueshotVehiclePose *pose,
    TrueshotFlag *is_blocked);

// Drives away from a threat for dt seconds. It keeps its place in the route.
TrueshotStatus trueshot_vehicle_flee(
    TrueshotVehicle *vehicle,
    TrueshotVec3 threat,
    float dt,
    TrueshotVehiclePose *pose);

// Makes a vehicle head for the point with this index next, as when the route has changed. From 0, it joins the route where it is.
TrueshotStatus trueshot_vehicle_head_for(
    TrueshotVehicle *vehicle,
    uint32_t index);

// Finds a racing line, with a point for each of the centre's, which keeps the vehicle's clearance from the edges. Give
// widths for each point, or one pair for all. The capacity must be at least the count.
TrueshotStatus trueshot_vehicle_racing_line(
    const TrueshotVehicle *vehicle,
    const TrueshotVec3 *centre,
    uint32_t count,
    const TrueshotWidths *widths,
    uint32_t width_count,
    TrueshotVec3 *line,
    uint32_t capacity,
    uint32_t *total);

// What other vehicles need to know of one. Take each one's before any of them steps.
TrueshotStatus trueshot_vehicle_as_neighbour(
    const TrueshotVehicle *vehicle,
    TrueshotNeighbour *neighbour);

// Reorders one frame's neighbours, so that each vehicle reads only those that are near. They are then its trip's traffic.
TrueshotStatus trueshot_traffic_sort(
    TrueshotNeighbour *neighbours,
    uint32_t count);

// Its defaults.
TrueshotTrip trueshot_default_trip(void);

// Like trueshot_vehicle_step_with_walls, for any trip.
TrueshotStatus trueshot_vehicle_travel(
    TrueshotVehicle *vehicle,
    const TrueshotTrip *trip,
    float dt,
    TrueshotVehiclePose *pose,
    TrueshotFlag *is_blocked);

// The controls that take a physics body on a trip, for the next dt seconds. Call it on each physics tick. There is nothing to
// tune: it learns how the body answers.
TrueshotStatus trueshot_vehicle_drive(
    TrueshotVehicle *vehicle,
    const TrueshotBodyMotion *body,
    const TrueshotTrip *trip,
    float dt,
    TrueshotControls *controls);

#ifdef __cplusplus
}
#endif

#endif
