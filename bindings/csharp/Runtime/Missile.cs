using System;

namespace Trueshot
{
    public unsafe partial struct Launcher
    {
        /// <summary>A missile at a position, pointing along a direction.</summary>
        public readonly Missile Launch(Vec3 position, Vec3 direction)
        {
            var missile = new Missile();
            Native.trueshot_missile_launch(Filled, position, direction, out missile.Raw).Check();
            return missile;
        }

        /// <summary>The same in 2D.</summary>
        public readonly Missile Launch(Vec2 position, Vec2 direction) => Flat.Launch((Vec3)position, (Vec3)direction);

        /// <summary>The steering alone, for a body that a physics engine moves.</summary>
        public readonly Steering Steer(Vec3 position, Vec3 velocity, in Target target, float dt)
        {
            using var pinned = target.Pin();
            Native.trueshot_launcher_steer(Filled, position, velocity, &pinned.Raw, dt, out Steering steering).Check();
            return steering;
        }

        /// <summary>The same in 2D.</summary>
        public readonly Steering Steer(Vec2 position, Vec2 velocity, in Target target, float dt) => Flat.Steer((Vec3)position, (Vec3)velocity, target, dt);

        /// <summary>Whether, and after how many seconds, a launch from here would hit in open space.</summary>
        public readonly bool WouldHit(Vec3 position, Vec3 direction, in Target target, out float time) => Launch(position, direction).WouldHit(target, out time);

        /// <summary>The same in 2D.</summary>
        public readonly bool WouldHit(Vec2 position, Vec2 direction, in Target target, out float time) => Launch(position, direction).WouldHit(target, out time);

        /// <summary>Flies many missiles in open space, in place. A 2D game must set the ignored axis.</summary>
        public readonly void StepBatch(Span<MissileRow> missiles, float dt, Span<Status> statuses)
        {
            uint count = Native.Count(stackalloc[] { missiles.Length, statuses.Length });
            Native.trueshot_launcher_step_batch(Filled, count, ref missiles.First(), dt, ref statuses.First()).Check();
        }

        private readonly Launcher Flat
        {
            get
            {
                var copy = this;
                copy.IgnoredAxis = Axis.Z;
                return copy;
            }
        }
    }

    public sealed unsafe partial class Missile
    {
        /// <summary>How it stands.</summary>
        public MissilePose Pose
        {
            get
            {
                Native.trueshot_missile_pose(Raw, out MissilePose pose).Check();
                return pose;
            }
        }

        /// <summary>Flies for dt seconds, at the target as it stands at the start of the step, or null. With a ray cast, it steers round walls.</summary>
        /// <remarks>For walls that move, wallVelocity gives that of the one that the ray cast has just found, or null if it is not known.</remarks>
        public MissilePose Step(in Target? target, float dt, RayCast walls = null, Func<Vec3?> wallVelocity = null)
        {
            using var pinned = target.GetValueOrDefault().Pin();
            var raw = target.HasValue ? &pinned.Raw : null;
            MissilePose pose;
            if (walls == null)
            {
                Native.trueshot_missile_step(ref Raw, raw, dt, IntPtr.Zero, IntPtr.Zero, out pose).Check();
                return pose;
            }
            // If the ray cast throws, nothing may have changed.
            var (callbacks, next, velocity) = (Callbacks.Begin(walls), Raw, Callbacks.Unknown);
            callbacks.WallVelocity = wallVelocity;
            var status = Native.trueshot_missile_step_with_moving_walls(ref next, raw, dt, callbacks.CastPointer, (IntPtr)(&velocity), velocity, out pose);
            callbacks.End();
            status.Check();
            Raw = next;
            return pose;
        }

        /// <summary>For one that has just been launched from a ship, a plane or a car, which is a sphere of this radius. It inherits that velocity, and flies clear of the sphere.</summary>
        public void SetShooter(Vec3 position, Vec3 velocity, float radius) => Native.trueshot_missile_set_shooter(ref Raw, position, velocity, radius).Check();

        /// <summary>Makes it lead by what a learner expects of its target. Call it before every step.</summary>
        public void Heed(Learner learner) => Native.trueshot_missile_heed(ref Raw, (learner ?? throw new ArgumentNullException(nameof(learner))).Raw).Check();

        /// <summary>Whether, and after how many seconds, it would hit in open space, within its lifetime and its lock cone.</summary>
        public bool WouldHit(in Target target, out float time)
        {
            using var pinned = target.Pin();
            return Native.trueshot_missile_time_to_hit(Raw, &pinned.Raw, out time).Found();
        }

        /// <summary>Moves it, as when a blast knocks it aside or a physics engine owns its body.</summary>
        public void SetMotion(Vec3 position, Vec3 velocity) => Native.trueshot_missile_set_motion(ref Raw, position, velocity, out _).Check();

        /// <summary>Makes the next step steer along a route, and after its last point for the target. Call it before every step.</summary>
        public void Follow(ReadOnlySpan<Vec3> route) => Native.trueshot_missile_follow(ref Raw, ref route.First(), (uint)route.Length).Check();

        /// <summary>Makes it head for the point of its route with this index next.</summary>
        public void HeadFor(int index) => Native.trueshot_missile_head_for(ref Raw, checked((uint)index)).Check();
    }
}
