using System;

namespace Trueshot
{
    public sealed unsafe partial class Vehicle
    {
        /// <summary>A vehicle that stands at a position, pointing along a direction.</summary>
        public Vehicle(VehicleSettings settings, Vec3 position, Vec3 direction) => Native.trueshot_vehicle_init(settings.Filled, position, direction, out Raw).Check();

        /// <summary>The same in 2D.</summary>
        public Vehicle(VehicleSettings settings, Vec2 position, Vec2 direction)
        {
            settings.IgnoredAxis = Axis.Z;
            Native.trueshot_vehicle_init(settings.Filled, position, direction, out Raw).Check();
        }

        /// <summary>Drives along a route for dt seconds. Pass the route to every step.</summary>
        public VehiclePose Step(ReadOnlySpan<Vec3> route, float dt)
        {
            Native.trueshot_vehicle_step(ref Raw, ref route.First(), (uint)route.Length, dt, out VehiclePose pose).Check();
            return pose;
        }

        /// <summary>The same, round the walls that the ray cast finds. It is blocked while it stands before one and looks for a way round.</summary>
        public VehiclePose Step(ReadOnlySpan<Vec3> route, float dt, RayCast walls, out bool isBlocked)
        {
            var (callbacks, next) = (Callbacks.Begin(walls), Raw);
            var status = Native.trueshot_vehicle_step_with_walls(ref next, ref route.First(), (uint)route.Length, dt, callbacks.CastPointer, IntPtr.Zero, out VehiclePose pose, out var blocked);
            callbacks.End();
            status.Check();
            Raw = next;
            isBlocked = blocked != 0;
            return pose;
        }

        /// <summary>The same, for any trip.</summary>
        public VehiclePose Travel(in Trip trip, float dt, out bool isBlocked)
        {
            fixed (Vec3* route = trip.Route)
            fixed (Neighbour* traffic = trip.Neighbours)
            {
                var (callbacks, next) = (Callbacks.Begin(trip.Walls), Raw);
                var status = Native.trueshot_vehicle_travel(ref next, trip.Raw(route, traffic, callbacks.CastPointer), dt, out VehiclePose pose, out var blocked);
                callbacks.End();
                status.Check();
                (Raw, isBlocked) = (next, blocked != 0);
                return pose;
            }
        }

        /// <summary>The controls that take a physics body on a trip. Call it on each physics tick. It learns how the body answers.</summary>
        public Controls Drive(BodyMotion body, in Trip trip, float dt)
        {
            fixed (Vec3* route = trip.Route)
            fixed (Neighbour* traffic = trip.Neighbours)
            {
                var (callbacks, next) = (Callbacks.Begin(trip.Walls), Raw);
                var status = Native.trueshot_vehicle_drive(ref next, body.Marked, trip.Raw(route, traffic, callbacks.CastPointer), dt, out Controls controls);
                callbacks.End();
                status.Check();
                Raw = next;
                return controls;
            }
        }

        /// <summary>A line to drive in place of a road's centre. Give the room on each side of each point, or one pair for all.</summary>
        public Vec3[] RacingLine(ReadOnlySpan<Vec3> centre, ReadOnlySpan<Widths> widths)
        {
            var (line, count) = (new Vec3[centre.Length], (uint)centre.Length);
            Native.trueshot_vehicle_racing_line(Raw, ref centre.First(), count, ref widths.First(), (uint)widths.Length, ref ((ReadOnlySpan<Vec3>)line).First(), count, out _).Check();
            return line;
        }

        /// <summary>Drives away from a threat for dt seconds. It keeps its place in the route.</summary>
        public VehiclePose Flee(Vec3 threat, float dt)
        {
            Native.trueshot_vehicle_flee(ref Raw, threat, dt, out VehiclePose pose).Check();
            return pose;
        }

        /// <summary>Makes it head for the point with this index next.</summary>
        public void HeadFor(int index) => Native.trueshot_vehicle_head_for(ref Raw, checked((uint)index)).Check();
    }
}
