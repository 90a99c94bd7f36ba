#if UNITY_5_3_OR_NEWER
using UnityEngine;

namespace Trueshot
{
    public partial struct Vec2
    {
        /// <summary>The same vector.</summary>
        public static implicit operator Vec2(Vector2 vector) => new Vec2(vector.x, vector.y);
    }

    public partial struct Vec3
    {
        /// <summary>The same vector, with a z of zero.</summary>
        public static implicit operator Vec3(Vector2 vector) => new Vec3(vector.x, vector.y);

        /// <summary>The same vector.</summary>
        public static implicit operator Vec3(Vector3 vector) => new Vec3(vector.x, vector.y, vector.z);

        /// <summary>Its x and y.</summary>
        public static implicit operator Vector2(Vec3 vector) => new Vector2(vector.X, vector.Y);

        /// <summary>The same vector.</summary>
        public static implicit operator Vector3(Vec3 vector) => new Vector3(vector.X, vector.Y, vector.Z);
    }
}
#endif
