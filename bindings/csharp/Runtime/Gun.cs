using System;

namespace Trueshot
{
    public unsafe partial struct Gun
    {
        /// <summary>Finds the shot that meets the target. If there is none, the shot says why, and where to look meanwhile.</summary>
        public readonly bool TryAim(Vec3 muzzle, in Target target, out Shot shot)
        {
            using var pinned = target.Pin();
            return Native.trueshot_gun_aim(Prepared, muzzle, &pinned.Raw, out shot).Found();
        }

        /// <summary>Like TryAim, for a shot that misses the terrain.</summary>
        public readonly bool TryAimClear(Vec3 muzzle, in Target target, RayCast terrain, out Shot shot)
        {
            using var pinned = target.Pin();
            var (gun, callbacks) = (Prepared, Callbacks.Begin(terrain));
            var status = Native.trueshot_gun_aim_clear(gun, muzzle, &pinned.Raw, callbacks.CastPointer, IntPtr.Zero, out shot);
            callbacks.End();
            return status.Found();
        }

        /// <summary>Finds a shot of the given shape, choosing its speed. The gun's speed is the most that it may use.</summary>
        public readonly bool TryLob(Vec3 muzzle, in Target target, Lob lob, float amount, out Shot shot)
        {
            using var pinned = target.Pin();
            return Native.trueshot_gun_lob(Prepared, muzzle, &pinned.Raw, lob, amount, out shot).Found();
        }

        /// <summary>Whether a shot along a direction would pass within a radius of the target.</summary>
        public readonly bool WouldHit(Vec3 muzzle, Vec3 direction, in Target target, float radius, out Shot shot)
        {
            using var pinned = target.Pin();
            return Native.trueshot_gun_would_hit(Prepared, muzzle, direction, &pinned.Raw, radius, out shot).Found();
        }

        /// <summary>The shot along a direction, whatever it may hit. Its point is where it will be after some seconds.</summary>
        public readonly Shot Fire(Vec3 muzzle, Vec3 direction, float seconds = 0)
        {
            Native.trueshot_gun_fire(Prepared, muzzle, direction, seconds, out Shot shot).Check();
            return shot;
        }

        /// <summary>The longest shot from a height above level ground. False if it cannot get up to the ground.</summary>
        public readonly bool TryMaxRange(float height, out MaxRange range) => Native.trueshot_gun_max_range(Prepared, height, out range).Found();

        /// <summary>Where a shot is, and how it moves, some seconds after launch.</summary>
        public readonly (Vec3 Position, Vec3 Velocity) FlightAt(in Shot shot, float time)
        {
            Native.trueshot_flight_at(Prepared, shot, time, out Vec3 position, out Vec3 velocity).Check();
            return (position, velocity);
        }

        /// <summary>A preview line, tick for tick. It writes as many points as fit, and returns the number that there are.</summary>
        public readonly int FlightPoints(in Shot shot, Span<Vec3> points)
        {
            Native.trueshot_flight_points(Prepared, shot, ref points.First(), (uint)points.Length, out uint count).Check();
            return (int)count;
        }

        /// <summary>Aims for many rows. A row whose status is not Ok gets a direction to look along, and zero for all else.</summary>
        public readonly void AimBatch(
            ReadOnlySpan<Vec3> muzzles, ReadOnlySpan<Vec3> targetPositions, ReadOnlySpan<Vec3> targetVelocities,
            Span<Vec3> directions, Span<Vec3> velocities, Span<float> times, Span<Status> statuses)
        {
            uint count = Native.Count(stackalloc[]
            {
                muzzles.Length, targetPositions.Length, targetVelocities.Length, directions.Length, velocities.Length, times.Length, statuses.Length,
            });
            Native.trueshot_gun_aim_batch(
                Prepared, count, ref muzzles.First(), ref targetPositions.First(), ref targetVelocities.First(),
                ref directions.First(), ref velocities.First(), ref times.First(), ref statuses.First()).Check();
        }
    }
}
