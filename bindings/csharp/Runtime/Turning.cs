using System;

namespace Trueshot
{
    public partial struct Convention
    {
        /// <summary>Degrees, as in Unity.</summary>
        public static Convention Unity => new Convention { Rotations = Rotations.Unity };

        /// <summary>Radians, as in MonoGame and Godot.</summary>
        public static Convention Radians => default;

        /// <summary>The same, for art that points this way at rotation zero.</summary>
        public readonly Convention WithArtFacing(Vec2 direction) => new Convention { Rotations = Rotations, ArtFacing = direction };

        /// <summary>The rotation that makes the art at one point face another. False if they are the same point.</summary>
        public readonly bool TryFacing(Vec2 from, Vec2 to, out float rotation) => Native.trueshot_facing(Filled, from, to, out rotation).Found();

        /// <summary>Turns toward the goal the short way, by at most a step. All are in this convention's unit.</summary>
        public readonly float TurnToward(float rotation, float goal, float maxStep)
        {
            Native.trueshot_turn_toward(Filled, rotation, goal, maxStep, out float turned).Check();
            return turned;
        }

        /// <summary>Faces for many rows. A row whose status is not Ok keeps its rotation.</summary>
        public readonly void FacingBatch(ReadOnlySpan<Vec2> from, ReadOnlySpan<Vec2> to, Span<float> rotations, Span<Status> statuses)
        {
            uint count = Native.Count(stackalloc[] { from.Length, to.Length, rotations.Length, statuses.Length });
            Native.trueshot_facing_batch(Filled, count, ref from.First(), ref to.First(), ref rotations.First(), ref statuses.First()).Check();
        }

        /// <summary>Turns many rotations, in place.</summary>
        public readonly void TurnTowardBatch(Span<float> rotations, ReadOnlySpan<float> goals, float maxStep, Span<Status> statuses)
        {
            uint count = Native.Count(stackalloc[] { rotations.Length, goals.Length, statuses.Length });
            Native.trueshot_turn_toward_batch(Filled, count, ref rotations.First(), ref goals.First(), maxStep, ref statuses.First()).Check();
        }
    }

    /// <summary>Facing and turning with direction vectors.</summary>
    public static class Directions
    {
        /// <summary>The unit vector from one point to another. False if they are the same point.</summary>
        public static bool TryFacing(Vec3 from, Vec3 to, out Vec3 direction) => Native.trueshot_direction_facing(from, to, out direction).Found();

        /// <summary>The yaw and pitch that look from one point to another. False if they are the same point.</summary>
        public static bool TryYawPitch(Axes axes, Vec3 from, Vec3 to, out YawPitch look) => Native.trueshot_yaw_pitch(axes, from, to, out look).Found();

        /// <summary>Turns a direction toward a goal the short way, by at most a step.</summary>
        public static Vec3 TurnToward(Vec3 direction, Vec3 goal, Angle maxStep) => Turn(direction, goal, maxStep, 0);

        /// <summary>The same in 2D.</summary>
        public static Vec3 TurnToward(Vec2 direction, Vec2 goal, Angle maxStep) => Turn(direction, goal, maxStep, 1);

        /// <summary>Turns a direction toward a goal, closing half of the gap in every half life.</summary>
        public static Vec3 EaseToward(Vec3 direction, Vec3 goal, float halfLife, float dt) => Ease(direction, goal, halfLife, dt, 0);

        /// <summary>The same in 2D.</summary>
        public static Vec3 EaseToward(Vec2 direction, Vec2 goal, float halfLife, float dt) => Ease(direction, goal, halfLife, dt, 1);

        /// <summary>A flier's own up, dt seconds on, while its nose has turned from before to after. It leans into turns, and never flips.</summary>
        public static Vec3 Bank(Vec3 up, Vec3 before, Vec3 after, Vec3 sky, float dt)
        {
            Native.trueshot_direction_bank(up, before, after, sky, dt, out Vec3 banked).Check();
            return banked;
        }

        /// <summary>Faces for many rows. A row whose status is not Ok keeps its direction.</summary>
        public static void FacingBatch(ReadOnlySpan<Vec3> from, ReadOnlySpan<Vec3> to, Span<Vec3> directions, Span<Status> statuses)
        {
            uint count = Native.Count(stackalloc[] { from.Length, to.Length, directions.Length, statuses.Length });
            Native.trueshot_direction_facing_batch(count, ref from.First(), ref to.First(), ref directions.First(), ref statuses.First()).Check();
        }

        /// <summary>Turns many 3D directions, in place.</summary>
        public static void TurnTowardBatch(Span<Vec3> directions, ReadOnlySpan<Vec3> goals, Angle maxStep, Span<Status> statuses)
        {
            uint count = Native.Count(stackalloc[] { directions.Length, goals.Length, statuses.Length });
            Native.trueshot_direction_turn_toward_batch(count, ref directions.First(), ref goals.First(), maxStep.Radians, ref statuses.First()).Check();
        }

        private static Vec3 Turn(Vec3 direction, Vec3 goal, Angle maxStep, uint is2d)
        {
            Native.trueshot_direction_turn_toward(direction, goal, maxStep.Radians, is2d, out Vec3 turned).Check();
            return turned;
        }

        private static Vec3 Ease(Vec3 direction, Vec3 goal, float halfLife, float dt, uint is2d)
        {
            Native.trueshot_direction_ease_toward(direction, goal, halfLife, dt, is2d, out Vec3 turned).Check();
            return turned;
        }
    }
}
