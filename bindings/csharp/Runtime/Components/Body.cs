// Unity 6 renamed the velocity and the drag, but not all of them before 6000.0.11. The old names still work in 6000.0.
#if UNITY_6000_1_OR_NEWER
#define TRUESHOT_LINEAR_NAMES
#else
#pragma warning disable CS0618
#endif
using UnityEngine;

namespace Trueshot.Components
{
    /// <summary>A Rigidbody, a Rigidbody2D or neither, under one set of names for every version of Unity.</summary>
    internal readonly struct Body
    {
        private readonly Rigidbody solid;
        private readonly Rigidbody2D flat;

        private Body(Rigidbody solid, Rigidbody2D flat) => (this.solid, this.flat) = (solid, flat);

        internal static Body On(GameObject owner)
        {
            owner.TryGetComponent(out Rigidbody solid);
            owner.TryGetComponent(out Rigidbody2D flat);
            return new Body(solid, flat);
        }

        internal static Body Carrying(Transform part) => new Body(part.GetComponentInParent<Rigidbody>(), part.GetComponentInParent<Rigidbody2D>());

        /// <summary>All of the thing that this is a part of: its body, or else the nearest collider above it.</summary>
        internal static Transform Whole(Transform part)
        {
            var body = Carrying(part);
            if (body.Exists)
            {
                return body.Transform;
            }
            Component collider = part.GetComponentInParent<Collider>();
            collider = collider ? collider : part.GetComponentInParent<Collider2D>();
            return collider ? collider.transform : part;
        }

        internal bool Exists => solid || flat;

        internal bool Is2D => flat;

        internal bool IsDynamic => solid ? !solid.isKinematic : flat && flat.bodyType == RigidbodyType2D.Dynamic;

        internal float Mass => solid ? solid.mass : flat.mass;

        internal Vector3 Gravity => solid ? (solid.useGravity ? Physics.gravity : Vector3.zero) : (Vector3)(Physics2D.gravity * flat.gravityScale);

        internal Quaternion Rotation => solid ? solid.rotation : Quaternion.Euler(0, 0, flat.rotation);

#if TRUESHOT_LINEAR_NAMES
        internal float Damping => solid ? solid.linearDamping : flat.linearDamping;

        internal Vector3 Velocity => solid ? solid.linearVelocity : (Vector3)flat.linearVelocity;
#else
        internal float Damping => solid ? solid.drag : flat.drag;

        internal Vector3 Velocity => solid ? solid.velocity : (Vector3)flat.velocity;
#endif

        private Transform Transform => solid ? solid.transform : flat.transform;

        /// <summary>A script has moved its transform, which Unity passes on only before the next physics step.</summary>
        internal bool IsBehindItsTransform => Exists && !IsInterpolated && !Simulated.Equals(Transform.position);

        private bool IsInterpolated => solid ? solid.interpolation != RigidbodyInterpolation.None : flat.interpolation != RigidbodyInterpolation2D.None;

        private Vector3 Simulated => solid ? solid.position : new Vector3(flat.position.x, flat.position.y, Transform.position.z);

        /// <summary>Where a part is. With interpolation, its transform is up to a tick behind.</summary>
        internal Vector3 PositionOf(Transform part) => Exists && IsInterpolated ? SimulatedPositionOf(part) : part.position;

        /// <summary>Where the physics has a part.</summary>
        internal Vector3 SimulatedPositionOf(Transform part) => Exists ? part.position - Transform.position + Simulated : part.position;

        /// <summary>Sets its velocity, and keeps it from passing through its target between two ticks.</summary>
        internal void Launch(Vector3 velocity)
        {
            if (solid)
            {
                if (solid.collisionDetectionMode == CollisionDetectionMode.Discrete)
                {
                    solid.collisionDetectionMode = CollisionDetectionMode.ContinuousDynamic;
                }
#if TRUESHOT_LINEAR_NAMES
                solid.linearVelocity = velocity;
#else
                solid.velocity = velocity;
#endif
            }
            else
            {
                flat.collisionDetectionMode = CollisionDetectionMode2D.Continuous;
#if TRUESHOT_LINEAR_NAMES
                flat.linearVelocity = velocity;
#else
                flat.velocity = velocity;
#endif
            }
        }

        internal void AddForce(Vector3 force)
        {
            if (solid)
            {
                solid.AddForce(force);
            }
            else
            {
                flat.AddForce(force);
            }
        }

        internal bool CanSpin => IsDynamic && !(solid ? solid.freezeRotation : flat.freezeRotation);

        /// <summary>Its nose and its roof are in its own space.</summary>
        internal BodyMotion Motion(Vector3 nose, Vector3 roof)
        {
            var spin = solid ? solid.angularVelocity : Vector3.forward * Angle.FromDegrees(flat.angularVelocity).Radians;
            return new BodyMotion(Simulated, Rotation * nose, Velocity, spin) { Up = Rotation * roof };
        }

        /// <summary>The torque is for an inertia of one.</summary>
        internal void Turn(Vector3 torque)
        {
            if (solid)
            {
                solid.AddTorque(torque, ForceMode.Acceleration);
            }
            else
            {
                flat.AddTorque(torque.z * flat.inertia);
            }
        }

        internal void MakeKinematic()
        {
            if (solid)
            {
                // The other continuous modes are an error on a kinematic body.
                solid.collisionDetectionMode = CollisionDetectionMode.ContinuousSpeculative;
                solid.isKinematic = true;
            }
            else
            {
                flat.bodyType = RigidbodyType2D.Kinematic;
            }
        }

        internal void MovePosition(Vector3 position)
        {
            if (solid)
            {
                solid.MovePosition(position);
            }
            else
            {
                flat.MovePosition(position);
            }
        }

        internal void MoveRotation(Quaternion rotation)
        {
            // A body whose rotation is frozen can only be set.
            if (solid && solid.freezeRotation)
            {
                solid.rotation = rotation;
            }
            else if (solid)
            {
                solid.MoveRotation(rotation);
            }
            else if (flat.freezeRotation)
            {
                flat.rotation = rotation.eulerAngles.z;
            }
            else
            {
                flat.MoveRotation(rotation);
            }
        }
    }
}
