using System;
using UnityEngine;

namespace Trueshot.Components
{
    /// <summary>From a collider to a sighting's shape.</summary>
    internal static class Hitboxes
    {
        /// <summary>The largest solid collider of an object and its children, or else its largest trigger, or null.</summary>
        internal static Component Main(Transform subject)
        {
            var (best, most) = ((Component)null, (false, -1f));
            void Consider(Component shape, bool isOn, bool isTrigger, Bounds bounds)
            {
                var rank = (!isTrigger, bounds.extents.magnitude);
                if (isOn && rank.CompareTo(most) > 0)
                {
                    (best, most) = (shape, rank);
                }
            }
            Array.ForEach(subject.GetComponentsInChildren<Collider>(), it => Consider(it, it.enabled, it.isTrigger, it.bounds));
            Array.ForEach(subject.GetComponentsInChildren<Collider2D>(), it => Consider(it, it.enabled, it.isTrigger, it.bounds));
            return best;
        }

        internal static void Describe(Component shape, Transform subject, ref Sighting it)
        {
            if (!shape)
            {
                return;
            }
            var part = shape.transform;
            var (x, y, z) = (part.TransformVector(Vector3.right), part.TransformVector(Vector3.up), part.TransformVector(Vector3.forward));
            Vector3 Middle(Vector3 local) => part.position - subject.position + part.TransformVector(local);
            float Widest(Vector3 a, Vector3 b) => Mathf.Max(a.magnitude, b.magnitude);
            switch (shape)
            {
                case SphereCollider ball:
                    (it.Offset, it.Radius) = (Middle(ball.center), ball.radius * Mathf.Max(x.magnitude, Widest(y, z)));
                    break;
                case CircleCollider2D disc:
                    (it.Offset, it.Radius) = (Middle(disc.offset), disc.radius * Widest(x, y));
                    break;
                case CapsuleCollider pill:
                    var (along, width) = pill.direction == 0 ? (x, Widest(y, z)) : pill.direction == 1 ? (y, Widest(x, z)) : (z, Widest(x, y));
                    Capsule(Middle(pill.center), along * (pill.height / 2), pill.radius * width, ref it);
                    break;
                case CharacterController walker:
                    Capsule(Middle(walker.center), Vector3.up * (y.magnitude * walker.height / 2), walker.radius * Widest(x, z), ref it);
                    break;
                case CapsuleCollider2D pill:
                    var (wide, tall) = (x * (pill.size.x / 2), y * (pill.size.y / 2));
                    bool stands = pill.direction == CapsuleDirection2D.Vertical;
                    Capsule(Middle(pill.offset), stands ? tall : wide, (stands ? wide : tall).magnitude, ref it);
                    break;
                case BoxCollider box:
                    Box(Middle(box.center), x * (box.size.x / 2), y * (box.size.y / 2), z * (box.size.z / 2), ref it);
                    break;
                case BoxCollider2D box:
                    Rectangle(Middle(box.offset), x * (box.size.x / 2), y * (box.size.y / 2), ref it);
                    break;
                // Any other shape may not fill its bounds, so it counts as the largest ball in those.
                case Collider other:
                    (it.Offset, it.Radius) = (other.bounds.center - Body.Carrying(subject).SimulatedPositionOf(subject), Least(other.bounds.extents));
                    break;
                case Collider2D other:
                    var extents = other.bounds.extents;
                    (it.Offset, it.Radius) = (other.bounds.center - Body.Carrying(subject).SimulatedPositionOf(subject), Math.Min(extents.x, extents.y));
                    break;
            }
        }

        private static float Least(Vector3 size) => Math.Min(size.x, Math.Min(size.y, size.z));

        private static void Capsule(Vector3 middle, Vector3 toTip, float radius, ref Sighting it) =>
            (it.Offset, it.HalfLength, it.Radius) = (middle, toTip.normalized * Mathf.Max(toTip.magnitude - radius, 0), radius);

        private static void Rectangle(Vector3 middle, Vector3 x, Vector3 y, ref Sighting it) =>
            Box(middle, x, y, Vector3.forward * Math.Min(x.magnitude, y.magnitude), ref it);

        /// <summary>The offset of a box is along its own axes.</summary>
        private static void Box(Vector3 middle, Vector3 x, Vector3 y, Vector3 z, ref Sighting it)
        {
            (it.XAxis, it.YAxis, it.ZAxis) = (x.normalized, y.normalized, z.normalized);
            it.HalfSize = new Vec3(x.magnitude, y.magnitude, z.magnitude);
            it.Offset = new Vec3(Vector3.Dot(middle, x.normalized), Vector3.Dot(middle, y.normalized), Vector3.Dot(middle, z.normalized));
        }
    }
}
