using System;
using N = System.Numerics;

namespace UnityEngine
{
    public static class Mathf
    {
        public static float Max(float a, float b) => Math.Max(a, b);
        public static float Sin(float f) => MathF.Sin(f);
        public static float Cos(float f) => MathF.Cos(f);
        public static float Sign(float value) => value >= 0 ? 1 : -1;
        public static float Clamp01(float value) => Math.Clamp(value, 0, 1);
    }

    [Serializable]
    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) => (this.x, this.y) = (x, y);
        public static Vector2 zero => default;
        public static Vector2 right => new Vector2(1, 0);
        public static Vector2 up => new Vector2(0, 1);
        public static Vector2 operator *(Vector2 a, float b) => new Vector2(a.x * b, a.y * b);
        public static bool operator ==(Vector2 a, Vector2 b) => (Vector3)a == (Vector3)b;
        public static bool operator !=(Vector2 a, Vector2 b) => !(a == b);
        public static implicit operator Vector2(Vector3 a) => new Vector2(a.x, a.y);
        public static implicit operator Vector3(Vector2 a) => new Vector3(a.x, a.y, 0);
        public override bool Equals(object other) => other is Vector2 it && (x, y) == (it.x, it.y);
        public override int GetHashCode() => (x, y).GetHashCode();
    }

    [Serializable]
    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
        public static Vector3 zero => default;
        public static Vector3 one => new Vector3(1, 1, 1);
        public static Vector3 right => new Vector3(1, 0, 0);
        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 forward => new Vector3(0, 0, 1);
        public float magnitude => Raw.Length();
        public Vector3 normalized => magnitude > 1e-5f ? this / magnitude : zero;
        internal N.Vector3 Raw => new N.Vector3(x, y, z);
        public float this[int axis] => axis == 0 ? x : axis == 1 ? y : z;
        public static Vector3 operator +(Vector3 a, Vector3 b) => Of(a.Raw + b.Raw);
        public static Vector3 operator -(Vector3 a, Vector3 b) => Of(a.Raw - b.Raw);
        public static Vector3 operator *(Vector3 a, float b) => Of(a.Raw * b);
        public static Vector3 operator /(Vector3 a, float b) => Of(a.Raw / b);
        public static bool operator ==(Vector3 a, Vector3 b) => Distance(a, b) < 1e-5f;
        public static bool operator !=(Vector3 a, Vector3 b) => !(a == b);
        public static float Dot(Vector3 a, Vector3 b) => N.Vector3.Dot(a.Raw, b.Raw);
        public static float Distance(Vector3 a, Vector3 b) => (a - b).magnitude;
        public static float Angle(Vector3 a, Vector3 b) => MathF.Atan2(Cross(a, b).magnitude, Dot(a, b)) * 180 / MathF.PI;
        public static Vector3 Cross(Vector3 a, Vector3 b) => Of(N.Vector3.Cross(a.Raw, b.Raw));
        public static Vector3 Scale(Vector3 a, Vector3 b) => Of(a.Raw * b.Raw);
        public static Vector3 Lerp(Vector3 a, Vector3 b, float t) => a + (b - a) * Mathf.Clamp01(t);
        public static Vector3 Slerp(Vector3 a, Vector3 b, float t) => Quaternion.AngleAxis(Angle(a, b) * Mathf.Clamp01(t), Cross(a, b)) * a;
        public static Vector3 ProjectOnPlane(Vector3 a, Vector3 normal) => a - normal * (Dot(a, normal) / Dot(normal, normal));
        public bool Equals(Vector3 other) => Raw == other.Raw;
        public override bool Equals(object other) => other is Vector3 it && Equals(it);
        public override int GetHashCode() => Raw.GetHashCode();
        public override string ToString() => Raw.ToString();
        internal static Vector3 Of(N.Vector3 a) => new Vector3(a.X, a.Y, a.Z);
    }

    public readonly struct Quaternion
    {
        private readonly N.Quaternion raw;
        private Quaternion(N.Quaternion raw) => this.raw = N.Quaternion.Normalize(raw);
        public Vector3 eulerAngles => new Vector3(0, 0, (Roll + 360) % 360);
        public static Quaternion identity => new Quaternion(N.Quaternion.Identity);
        internal float Roll => MathF.Atan2((this * Vector3.right).y, (this * Vector3.right).x) * 180 / MathF.PI;
        public static Quaternion operator *(Quaternion a, Quaternion b) => new Quaternion(a.raw * b.raw);
        public static Vector3 operator *(Quaternion a, Vector3 b) => Vector3.Of(N.Vector3.Transform(b.Raw, a.raw));
        public static Quaternion Inverse(Quaternion a) => new Quaternion(N.Quaternion.Inverse(a.raw));
        public static Quaternion AngleAxis(float angle, Vector3 axis) => new Quaternion(N.Quaternion.CreateFromAxisAngle(axis.normalized.Raw, angle * MathF.PI / 180));
        public static Quaternion Euler(float x, float y, float z) => AngleAxis(y, Vector3.up) * AngleAxis(x, Vector3.right) * AngleAxis(z, Vector3.forward);
        public static Quaternion LookRotation(Vector3 forward) => LookRotation(forward, Vector3.up);

        public static Quaternion LookRotation(Vector3 forward, Vector3 upwards)
        {
            if (forward == Vector3.zero)
            {
                Debug.LogError("Look rotation viewing vector is zero", null);
                return identity;
            }
            var side = Vector3.Cross(upwards, forward.normalized).normalized;
            var up = side == Vector3.zero ? new Vector3(forward.y, forward.z, -forward.x) : upwards;
            return new Quaternion(N.Quaternion.CreateFromRotationMatrix(N.Matrix4x4.CreateWorld(default, -forward.Raw, up.Raw)));
        }
    }
}
