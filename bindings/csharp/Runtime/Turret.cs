using System;

namespace Trueshot
{
    public sealed unsafe partial class Turret
    {
        /// <summary>A turret at the origin, at rest.</summary>
        public Turret(in TurretSettings settings) => Native.trueshot_turret_init(settings.Filled, out Raw).Check();

        /// <summary>Says where the yaw pivot is, and where the hull's forward and up point. In 2D, leave up out.</summary>
        public void SetBase(Vec3 position, Vec3 forward = default, Vec3 up = default) => Native.trueshot_turret_set_base(ref Raw, position, forward, up).Check();

        /// <summary>Turns toward the aim that hits the target, and then stays on it with no lag.</summary>
        public TurretPose Track(in Gun gun, in Target target, float dt)
        {
            using var pinned = target.Pin();
            Native.trueshot_turret_track(ref Raw, gun.Prepared, &pinned.Raw, dt, out TurretPose pose).Check();
            return pose;
        }

        /// <summary>Turns to put a point on the barrel's line.</summary>
        public TurretPose Face(Vec3 point, float dt)
        {
            Native.trueshot_turret_face(ref Raw, point, dt, out TurretPose pose).Check();
            return pose;
        }

        /// <summary>Turns toward its rest angles.</summary>
        public TurretPose Rest(float dt)
        {
            Native.trueshot_turret_rest(ref Raw, dt, out TurretPose pose).Check();
            return pose;
        }

        /// <summary>Whether a shot fired now would pass within a radius of the target.</summary>
        public bool WouldHit(in Gun gun, in Target target, float radius, out Shot shot)
        {
            using var pinned = target.Pin();
            return Native.trueshot_turret_would_hit(Raw, gun.Prepared, &pinned.Raw, radius, out shot).Found();
        }

        /// <summary>The shot along its barrel as it points now, whatever that may hit. In a blind spot there is none, and its status says so.</summary>
        public Shot Fire(in Gun gun, float seconds = 0)
        {
            Native.trueshot_turret_fire(Raw, gun.Prepared, seconds, out Shot shot).Found();
            return shot;
        }

        /// <summary>The seconds that it needs to come round, and the shot that it would fire then.</summary>
        public bool TryPlan(in Gun gun, in Target target, out float wait, out Shot shot)
        {
            using var pinned = target.Pin();
            return Native.trueshot_turret_plan(Raw, gun.Prepared, &pinned.Raw, out wait, out shot).Found();
        }

        /// <summary>The seconds that it would take to face a point. False if it cannot.</summary>
        public bool TryTimeToFace(Vec3 point, out float time) => Native.trueshot_turret_time_to_face(Raw, point, out time).Found();

        /// <summary>The index of the best target that it can hit, or -1. It keeps the current one unless another is a fifth better.</summary>
        public int Choose(in Gun gun, ReadOnlySpan<Target> targets, int current = -1, Priority priority = Priority.SoonestHit)
        {
            using var pinned = new PinnedTargets(targets);
            return Native.trueshot_turret_choose(Raw, gun.Prepared, pinned.Items, pinned.Count, current, priority, out uint chosen).Found() ? (int)chosen : -1;
        }

        /// <summary>Like Track, on an arc that misses all that is in the line of fire.</summary>
        public TurretPose TrackClear(in Gun gun, in Target target, in LineOfFire line, float dt)
        {
            // A ray cast that throws must change nothing.
            var turned = Raw;
            TurretPose pose;
            using (var pinned = target.Pin())
            using (var lent = new LineOfFire.Lent(line))
            {
                Native.trueshot_turret_track_clear(ref turned, gun.Prepared, &pinned.Raw, &lent.Raw, dt, out pose).Check();
            }
            Raw = turned;
            return pose;
        }

        /// <summary>Whether a shot fired now would hit the target and nothing else. If something is in the way, the shot's status and the obstacle say what.</summary>
        public bool WouldHitClear(in Gun gun, in Target target, float radius, in LineOfFire line, out Shot shot, out Obstacle obstacle)
        {
            using var pinned = target.Pin();
            using var lent = new LineOfFire.Lent(line);
            return Native.trueshot_turret_would_hit_clear(Raw, gun.Prepared, &pinned.Raw, radius, &lent.Raw, out shot, out obstacle).Found();
        }

        /// <summary>Like TryPlan. The line of fire must be clear now, and after the wait.</summary>
        public bool TryPlanClear(in Gun gun, in Target target, in LineOfFire line, out float wait, out Shot shot)
        {
            using var pinned = target.Pin();
            using var lent = new LineOfFire.Lent(line);
            return Native.trueshot_turret_plan_clear(Raw, gun.Prepared, &pinned.Raw, &lent.Raw, out wait, out shot).Found();
        }

        /// <summary>Like Choose, and skips the targets to which no arc is clear.</summary>
        public int ChooseClear(in Gun gun, ReadOnlySpan<Target> targets, in LineOfFire line, int current = -1, Priority priority = Priority.SoonestHit)
        {
            using var pinned = new PinnedTargets(targets);
            using var lent = new LineOfFire.Lent(line);
            var status = Native.trueshot_turret_choose_clear(Raw, gun.Prepared, pinned.Items, pinned.Count, &lent.Raw, current, priority, out uint chosen);
            return status.Found() ? (int)chosen : -1;
        }

        /// <summary>Like ChooseClear, but picks the highest score. It keeps the current one unless another is ahead by more than the margin.</summary>
        public int ChooseBy(in Gun gun, ReadOnlySpan<Target> targets, PlanScore score, int current = -1, float margin = 0, in LineOfFire line = default)
        {
            using var pinned = new PinnedTargets(targets);
            using var lent = new LineOfFire.Lent(line);
            lent.Callbacks.Plan = score;
            var status = Native.trueshot_turret_choose_by(Raw, gun.Prepared, pinned.Items, pinned.Count, &lent.Raw, current, margin, lent.Callbacks.PlanPointer, IntPtr.Zero, out uint chosen);
            return status.Found() ? (int)chosen : -1;
        }

        /// <summary>Adds angles that it may turn through, but may not fire at. It can have up to 8. With no pitches, it is blind at any pitch.</summary>
        public void AddBlindSpot(Angle yawLow, Angle yawHigh, Angle pitchLow = default, Angle pitchHigh = default) =>
            Native.trueshot_turret_add_blind_spot(ref Raw, yawLow.Radians, yawHigh.Radians, pitchLow.Radians, pitchHigh.Radians).Check();

        /// <summary>Puts its joints at these angles at once, or at their nearer stops. They keep their rates of turn.</summary>
        public void SetAngles(Angle yaw, Angle pitch = default) => Native.trueshot_turret_set_angles(ref Raw, yaw.Radians, pitch.Radians).Check();

        /// <summary>Halts both joints at once, where they are.</summary>
        public void Stop() => Native.trueshot_turret_stop(ref Raw).Check();

        /// <summary>The way to turn the hull so that the gun hits the target, for a gun whose joints have a rate of zero.</summary>
        public bool TryHeading(in Gun gun, in Target target, out Heading heading)
        {
            using var pinned = target.Pin();
            return Native.trueshot_turret_heading(Raw, gun.Prepared, &pinned.Raw, out heading).Found();
        }
    }
}
