using System;
using System.Runtime.InteropServices;

namespace Trueshot
{
    public unsafe partial struct Turret
    {
        /// <summary>A turret at the origin, at rest.</summary>
        public Turret(in TurretSettings settings) => Native.trueshot_turret_init(settings.Sized, out this).Check();

        /// <summary>Says where the yaw pivot is, and where the hull's forward and up point. In 2D, leave up out.</summary>
        public void SetBase(Vec3 position, Vec3 forward = default, Vec3 up = default) => Native.trueshot_turret_set_base(ref this, position, forward, up).Check();

        /// <summary>Turns toward the aim that hits the target, and then stays on it with no lag.</summary>
        public TurretPose Track(in Gun gun, in Target target, float dt)
        {
            using var pinned = target.Pin();
            Native.trueshot_turret_track(ref this, gun.Sized, &pinned.Raw, dt, out TurretPose pose).Check();
            return pose;
        }

        /// <summary>Turns to put a point on the barrel's line.</summary>
        public TurretPose Face(Vec3 point, float dt)
        {
            Native.trueshot_turret_face(ref this, point, dt, out TurretPose pose).Check();
            return pose;
        }

        /// <summary>Turns toward its rest angles.</summary>
        public TurretPose Rest(float dt)
        {
            Native.trueshot_turret_rest(ref this, dt, out TurretPose pose).Check();
            return pose;
        }

        /// <summary>Whether a shot fired now would pass within a radius of the target.</summary>
        public readonly bool WouldHit(in Gun gun, in Target target, float radius, out Shot shot)
        {
            using var pinned = target.Pin();
            return Native.trueshot_turret_would_hit(this, gun.Sized, &pinned.Raw, radius, out shot).Found();
        }

        /// <summary>The shot along its barrel as it points now, whatever that may hit.</summary>
        public readonly Shot Fire(in Gun gun, float seconds = 0)
        {
            Native.trueshot_turret_fire(this, gun.Sized, seconds, out Shot shot).Check();
            return shot;
        }

        /// <summary>The seconds that it needs to come round, and the shot that it would fire then.</summary>
        public readonly bool TryPlan(in Gun gun, in Target target, out float wait, out Shot shot)
        {
            using var pinned = target.Pin();
            return Native.trueshot_turret_plan(this, gun.Sized, &pinned.Raw, out wait, out shot).Found();
        }

        /// <summary>The seconds that it would take to face a point. False if it cannot.</summary>
        public readonly bool TryTimeToFace(Vec3 point, out float time) => Native.trueshot_turret_time_to_face(this, point, out time).Found();

        /// <summary>The index of the best target that it can hit, or -1. It keeps the current one unless another is a fifth better.</summary>
        public readonly int Choose(in Gun gun, ReadOnlySpan<Target> targets, int current = -1, Priority priority = Priority.SoonestHit)
        {
            // Off the managed heap, so that it makes no garbage.
            var raws = (RawTarget*)Marshal.AllocHGlobal(checked(targets.Length * (sizeof(RawTarget) + sizeof(GCHandle)) + 1));
            var handles = (GCHandle*)(raws + targets.Length);
            for (int i = 0; i < targets.Length; i++)
            {
                var pinned = MemoryMarshal.CreateSpan(ref targets.First(), targets.Length)[i].Pin();
                (raws[i], handles[i]) = (pinned.Raw, pinned.Handle);
            }
            var status = Native.trueshot_turret_choose(this, gun.Sized, raws, (uint)targets.Length, current, priority, out uint chosen);
            for (int i = 0; i < targets.Length; i++)
            {
                new Target.Pinned { Handle = handles[i] }.Dispose();
            }
            Marshal.FreeHGlobal((IntPtr)raws);
            return status.Found() ? (int)chosen : -1;
        }
    }
}
