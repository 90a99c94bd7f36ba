using System;

namespace Trueshot
{
    /// <summary>Where a vehicle is going, and what is in its way. It needs a route or a target.</summary>
    public ref struct Trip
    {
        /// <summary>The points to drive through.</summary>
        public ReadOnlySpan<Vec3> Route;
        /// <summary>It parks at the end of its route with its nose along this, unless this is zero.</summary>
        public Vec3 FinalHeading;
        /// <summary>A place that moves, which it goes to and then keeps.</summary>
        public Vec3? Target;
        /// <summary>How that is moving.</summary>
        public Vec3 TargetVelocity;
        /// <summary>It stays this far from its target, as if on a tow rope.</summary>
        public float Gap;
        /// <summary>It keeps its clearance from the walls that this finds.</summary>
        public RayCast Walls;
        /// <summary>It passes, gives way to and overtakes these.</summary>
        public Traffic Traffic;

        internal readonly ReadOnlySpan<Neighbour> Neighbours => Traffic == null ? default : Traffic.Sorted();

        internal readonly unsafe RawTrip Raw(Vec3* route, Neighbour* traffic, IntPtr walls)
        {
            var raw = RawTrip.Defaults;
            raw.Route = route;
            raw.Traffic = traffic;
            (raw.RouteCount, raw.TrafficCount, raw.Walls) = ((uint)Route.Length, (uint)Neighbours.Length, walls);
            (raw.HasTarget, raw.Target, raw.TargetVelocity, raw.Gap, raw.FinalHeading) = (Target.HasValue, Target ?? default, TargetVelocity, Gap, FinalHeading);
            return raw;
        }
    }

    /// <summary>All that is on the move. Clear and fill it on each frame before any vehicle steps.</summary>
    public sealed class Traffic
    {
        private Neighbour[] all = new Neighbour[16];
        private int count;
        private bool isSorted;

        /// <summary>Empties it, for a new frame.</summary>
        public void Clear() => count = 0;

        /// <summary>Adds a vehicle, whose radius is its clearance.</summary>
        public void Add(Vehicle vehicle)
        {
            Native.trueshot_vehicle_as_neighbour(vehicle.Raw, out Neighbour neighbour).Check();
            Add(neighbour);
        }

        /// <summary>Adds something that does not give way, such as the player's car.</summary>
        public void Add(Vec3 position, Vec3 velocity, float radius) => Add(new Neighbour { Position = position, Velocity = velocity, Radius = radius });

        internal ReadOnlySpan<Neighbour> Sorted()
        {
            if (!isSorted)
            {
                Native.trueshot_traffic_sort(ref all[0], (uint)count).Check();
                isSorted = true;
            }
            return all.AsSpan(0, count);
        }

        private void Add(Neighbour neighbour)
        {
            if (count == all.Length)
            {
                Array.Resize(ref all, 2 * count);
            }
            (all[count++], isSorted) = (neighbour, false);
        }
    }
}
