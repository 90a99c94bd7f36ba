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
        public MissilePose Step(in Target? target, float dt, RayCast walls = null)
        {
            using var pinned = target.GetValueOrDefault().Pin();
            var (callbacks, next) = (Callbacks.Begin(walls), Raw);
            var status = Native.trueshot_missile_step(ref next, target.HasValue ? &pinned.Raw : null, dt, callbacks.CastPointer, IntPtr.Zero, out MissilePose pose);
            callbacks.End();
            status.Check();
            Raw = next;
            return pose;
        }

        /// <summary>Moves it, as when a blast knocks it aside or a physics engine owns its body.</summary>
        public void SetMotion(Vec3 position, Vec3 velocity) => Native.trueshot_missile_set_motion(ref Raw, position, velocity, out _).Check();

        /// <summary>Makes the next step steer along a route, and after its last point for the target. Call it before every step.</summary>
        public void Follow(ReadOnlySpan<Vec3> route) => Native.trueshot_missile_follow(ref Raw, ref route.First(), (uint)route.Length).Check();

        /// <summary>Makes it head for the point of its route with this index next.</summary>
        public void HeadFor(int index) => Native.trueshot_missile_head_for(ref Raw, checked((uint)index)).Check();
    }
}
