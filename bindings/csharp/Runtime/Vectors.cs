using System.Numerics;

namespace Trueshot
{
    public partial struct Vec2
    {
        /// <summary>A vector from its coordinates.</summary>
        public Vec2(float x, float y) => (X, Y) = (x, y);

        /// <summary>The same vector.</summary>
        public static implicit operator Vec2(Vector2 vector) => new Vec2(vector.X, vector.Y);

        /// <inheritdoc/>
        public override readonly string ToString() => $"({X}, {Y})";
    }

    public partial struct Vec3
    {
        /// <summary>A vector from its coordinates.</summary>
        public Vec3(float x, float y, float z = 0) => (X, Y, Z) = (x, y, z);

        /// <summary>The same vector, with a z of zero.</summary>
        public static implicit operator Vec3(Vec2 vector) => new Vec3(vector.X, vector.Y);

        /// <summary>The same vector, with a z of zero.</summary>
        public static implicit operator Vec3(Vector2 vector) => new Vec3(vector.X, vector.Y);

        /// <summary>The same vector.</summary>
        public static implicit operator Vec3(Vector3 vector) => new Vec3(vector.X, vector.Y, vector.Z);

        /// <summary>Its x and y.</summary>
        public static implicit operator Vector2(Vec3 vector) => new Vector2(vector.X, vector.Y);

        /// <summary>The same vector.</summary>
        public static implicit operator Vector3(Vec3 vector) => new Vector3(vector.X, vector.Y, vector.Z);

        /// <inheritdoc/>
        public override readonly string ToString() => $"({X}, {Y}, {Z})";
    }
}
