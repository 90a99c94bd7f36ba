using System;
using StandIn;

namespace UnityEngine
{
    public enum CollisionDetectionMode { Discrete, Continuous, ContinuousDynamic, ContinuousSpeculative }
    public enum CollisionDetectionMode2D { Discrete, Continuous }
    public enum ForceMode { Acceleration = 5 }
    public enum RigidbodyInterpolation { None, Interpolate }
    public enum RigidbodyInterpolation2D { None, Interpolate }
    public enum RigidbodyType2D { Dynamic, Kinematic, Static }

    public sealed class Rigidbody : SimulatedBody
    {
        [field: SerializeField] public bool useGravity { get; set; } = true;
        [field: SerializeField] public bool isKinematic { get; set; }
        [field: SerializeField] public CollisionDetectionMode collisionDetectionMode { get; set; }
        public Vector3 position => Position;
        public RigidbodyInterpolation interpolation => Interpolates ? RigidbodyInterpolation.Interpolate : RigidbodyInterpolation.None;
        public Quaternion rotation { get => transform.rotation; set => transform.rotation = value; }
#if UNITY_6000_1_OR_NEWER
        public Vector3 linearVelocity { get => Velocity; set => Velocity = value; }
        public float linearDamping { get => Damping; set => Damping = value; }
#else
        public Vector3 velocity { get => Velocity; set => Velocity = value; }
        public float drag { get => Damping; set => Damping = value; }
#endif
        internal override bool IsDynamic => !isKinematic;
        internal override bool IsContinuous => collisionDetectionMode != CollisionDetectionMode.Discrete;
        public Vector3 angularVelocity => Spin;
        public void AddForce(Vector3 force) => Force += force;
        public void AddTorque(Vector3 torque, ForceMode mode) => SpinChange += torque;
        public void MovePosition(Vector3 position) => MovesTo = position;

        internal override Vector3 NextVelocity(float dt) =>
            (Velocity + (Force / mass + (useGravity ? Physics.gravity : Vector3.zero)) * dt) * Math.Max(0, 1 - Damping * dt);
    }

    public sealed class Rigidbody2D : SimulatedBody
    {
        [field: SerializeField] public float gravityScale { get; set; } = 1;
        [field: SerializeField] public RigidbodyType2D bodyType { get; set; }
        [field: SerializeField] public CollisionDetectionMode2D collisionDetectionMode { get; set; }
        public Vector2 position => Position;
        public RigidbodyInterpolation2D interpolation => Interpolates ? RigidbodyInterpolation2D.Interpolate : RigidbodyInterpolation2D.None;
        public float rotation { get => transform.rotation.Roll; set => transform.rotation = Quaternion.Euler(0, 0, value); }
#if UNITY_6000_1_OR_NEWER
        public Vector2 linearVelocity { get => Velocity; set => Velocity = value; }
        public float linearDamping { get => Damping; set => Damping = value; }
#else
        public Vector2 velocity { get => Velocity; set => Velocity = value; }
        public float drag { get => Damping; set => Damping = value; }
#endif
        internal override bool IsDynamic => bodyType == RigidbodyType2D.Dynamic;
        internal override bool IsContinuous => collisionDetectionMode == CollisionDetectionMode2D.Continuous;
        public float angularVelocity => Spin.z * 180 / MathF.PI;
        public float inertia => 0.4f * mass;
        public void AddTorque(float torque) => SpinChange += Vector3.forward * (torque / inertia);
        public void AddForce(Vector2 force) => Force += (Vector3)force;
        public void MovePosition(Vector2 position) => MovesTo = new Vector3(position.x, position.y, Position.z);

        internal override Vector3 NextVelocity(float dt) => (Velocity + (Force / mass + (Vector3)(Physics2D.gravity * gravityScale)) * dt) / (1 + Damping * dt);
    }
}

namespace StandIn
{
    using UnityEngine;

    /// <summary>What both kinds of body share. Members with capitals are the stand-in's own, for tests.</summary>
    public abstract class SimulatedBody : Component
    {
        public float Damping;
        public bool Interpolates;
        [NonSerialized] public Vector3 Velocity;
        internal Vector3 Force, Before, Spin, SpinChange;
        internal Vector3? Simulated, MovesTo, Drawn;

        [field: SerializeField] public float mass { get; set; } = 1;
        [field: SerializeField] public bool freezeRotation { get; set; }
        public Vector3 Position => Simulated ?? transform.position;
        internal abstract bool IsDynamic { get; }
        internal abstract bool IsContinuous { get; }
        public void MoveRotation(Quaternion rotation) => transform.rotation = freezeRotation ? transform.rotation : rotation;
        internal abstract Vector3 NextVelocity(float dt);
    }

    /// <summary>A ball, or else a box along the axes.</summary>
    public abstract class Shape : Component
    {
        public float Radius;
        public Vector3 HalfSize, Offset;

        [field: SerializeField] public bool isTrigger { get; set; }
        public bool enabled => true;
        public Bounds bounds => new Bounds { center = Centre, extents = Radius > 0 ? Vector3.one * WorldRadius : WorldHalfSize };
        internal float WorldRadius => Radius * Math.Max(Scale.x, Math.Max(Scale.y, Scale.z));
        private Vector3 WorldHalfSize => Vector3.Scale(HalfSize, Scale);
        private Vector3 Scale => new Vector3(Math.Abs(transform.lossyScale.x), Math.Abs(transform.lossyScale.y), Math.Abs(transform.lossyScale.z));
        internal SimulatedBody Body => GetComponentInParent<SimulatedBody>();
        internal Vector3 Centre => Offset + (Body ? Body.Position + (transform.position - Body.transform.position) : transform.position);

        /// <summary>How far along a ray it starts, if it is grown by a margin. Zero from inside it.</summary>
        internal float? Entry(Vector3 origin, Vector3 direction, float length, float margin = 0)
        {
            var from = this is Collider2D ? (Vector3)(Vector2)(origin - Centre) : origin - Centre;
            var (near, far) = (0f, length);
            if (Radius > 0)
            {
                float nearest = -Vector3.Dot(from, direction);
                float half = MathF.Sqrt(MathF.Pow(WorldRadius + margin, 2) - MathF.Pow((from + direction * nearest).magnitude, 2));
                (near, far) = (Math.Max(near, nearest - half), Math.Min(far, nearest + half));
            }
            var (back, size) = (Quaternion.Inverse(transform.rotation), WorldHalfSize);
            (from, direction) = (back * from, back * direction);
            for (int axis = 0; axis < 3 && Radius == 0; axis++)
            {
                float a = (-size[axis] - margin - from[axis]) / direction[axis], b = (size[axis] + margin - from[axis]) / direction[axis];
                (near, far) = (Math.Max(near, Math.Min(a, b)), Math.Min(far, Math.Max(a, b)));
            }
            return near <= far ? near : (float?)null;
        }
    }
}
