using System;
using System.Runtime.InteropServices;

namespace Trueshot
{
    /// <summary>Something to aim at. Acceleration and damping combine, but a turn rate or a path stands alone.</summary>
    public unsafe struct Target
    {
        private RawTarget raw;
        private Vec3[] path;

        /// <summary>Where it is now.</summary>
        public readonly Vec3 Position => raw.Position;

        /// <summary>Its velocity now.</summary>
        public readonly Vec3 Velocity => raw.Velocity;

        /// <summary>A target that stands still, or moves steadily.</summary>
        public static Target At(Vec3 position, Vec3 velocity = default) => new Target { raw = new RawTarget { Position = position, Velocity = velocity } };

        /// <summary>A steady acceleration, such as gravity on a jumping player.</summary>
        public readonly Target WithAcceleration(Vec3 acceleration)
        {
            var copy = this;
            copy.raw.Acceleration = acceleration;
            return copy;
        }

        /// <summary>It is slowed as a body with this linear damping is.</summary>
        public readonly Target WithDamping(float damping)
        {
            var copy = this;
            copy.raw.Damping = damping;
            return copy;
        }

        /// <summary>Its velocity turns by this much each second, about an axis. The default is z, as in 2D.</summary>
        public readonly Target WithTurnRate(Angle rate, Vec3 axis = default)
        {
            var copy = this;
            (copy.raw.TurnRate, copy.raw.TurnAxis) = (rate, axis);
            return copy;
        }

        /// <summary>It goes through the points from an index on, and stops at the last.</summary>
        public readonly Target WithPathAhead(Vec3[] points, float speed, int first = 0)
        {
            var copy = this;
            copy.path = points ?? throw new ArgumentNullException(nameof(points));
            copy.raw.PathLength = (uint)points.AsSpan(first).Length;
            copy.raw.PathSpeed = copy.raw.PathLength > 0 ? speed : 0;
            return copy;
        }

        /// <summary>It lands on the plane through a point that faces along a normal, and runs on along it.</summary>
        public readonly Target WithFloor(Vec3 point, Vec3 normal)
        {
            var copy = this;
            (copy.raw.FloorPoint, copy.raw.FloorNormal) = (point, normal);
            return copy;
        }

        /// <summary>Where it will be in some seconds.</summary>
        public readonly Vec3 PositionAt(float time)
        {
            using var pinned = Pin();
            Native.trueshot_target_position_at(&pinned.Raw, time, out Vec3 position).Check();
            return position;
        }

        /// <summary>The same target, some seconds on.</summary>
        public readonly Target After(float time)
        {
            using var pinned = Pin();
            var moved = pinned.Raw;
            Native.trueshot_target_advance(&moved, time).Check();
            return Changed(moved);
        }

        /// <summary>Whether a shot came within a radius of a target during one step, however fast both moved.</summary>
        public static bool TrySweep(Vec3 shotFrom, Vec3 shotTo, Vec3 targetFrom, Vec3 targetTo, float radius, out Contact contact) =>
            Native.trueshot_sweep(shotFrom, shotTo, targetFrom, targetTo, radius, out contact).Found();

        /// <summary>What the library made of this target. Any path that it has is the end of this one's.</summary>
        internal readonly Target Changed(in RawTarget changed) => new Target { raw = changed, path = path };

        internal static Target On(Vec3[] path, in RawTarget raw) => new Target { raw = raw, path = path };

        internal readonly Pinned Pin()
        {
            var pinned = new Pinned { Raw = raw.Marked };
            if (raw.PathLength > 0)
            {
                pinned.Handle = GCHandle.Alloc(path, GCHandleType.Pinned);
                pinned.Raw.Path = (Vec3*)pinned.Handle.AddrOfPinnedObject() + (path.Length - raw.PathLength);
            }
            return pinned;
        }

        internal struct Pinned : IDisposable
        {
            internal RawTarget Raw;
            internal GCHandle Handle;

            public void Dispose()
            {
                if (Handle.IsAllocated)
                {
                    Handle.Free();
                }
            }
        }
    }
}
