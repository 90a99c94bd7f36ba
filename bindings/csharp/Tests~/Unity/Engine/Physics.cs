using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine;

namespace UnityEngine
{
    public enum QueryTriggerInteraction { UseGlobal, Ignore, Collide }
    public enum CapsuleDirection2D { Vertical, Horizontal }
    public struct Bounds { public Vector3 center { get; internal set; } public Vector3 extents { get; internal set; } }
    public class Collider : Shape { }
    public class Collider2D : Shape { public Vector2 offset => Offset; }
    public sealed class SphereCollider : Collider { public float radius => Radius; public Vector3 center => Offset; }
    public sealed class CapsuleCollider : Collider { public float radius => Radius; public float height => 2 * Radius; public Vector3 center => Offset; public int direction { get; set; } }
    public sealed class CharacterController : Collider { public float radius => Radius; public float height => 2 * Radius; public Vector3 center => Offset; }
    public sealed class BoxCollider : Collider { public Vector3 size => HalfSize * 2; public Vector3 center => Offset; }
    public sealed class CircleCollider2D : Collider2D { public float radius => Radius; }
    public sealed class CapsuleCollider2D : Collider2D { public Vector2 size => HalfSize * 2; public CapsuleDirection2D direction { get; set; } }
    public sealed class BoxCollider2D : Collider2D { public Vector2 size => HalfSize * 2; }
    public sealed class Collision { public GameObject gameObject { get; internal set; } }
    public sealed class Collision2D { public GameObject gameObject { get; internal set; } }
    public struct RaycastHit { public float distance { get; internal set; } public Collider collider { get; internal set; } }
    public struct RaycastHit2D { public float distance { get; internal set; } public Collider2D collider { get; internal set; } }
    public struct ContactFilter2D { public bool useTriggers, useLayerMask; public LayerMask layerMask; }

    [Serializable]
    public struct LayerMask
    {
        [SerializeField] private int bits;
        public static implicit operator int(LayerMask mask) => mask.bits;
        public static implicit operator LayerMask(int bits) => new LayerMask { bits = bits };
    }

    public static class Physics
    {
        public const int DefaultRaycastLayers = ~4;
        public static Vector3 gravity { get; set; }
        public static void IgnoreCollision(Collider a, Collider b) => Simulation.Ignored.UnionWith(new (Shape, Shape)[] { (a, b), (b, a) });

        public static bool Raycast(Vector3 origin, Vector3 direction) =>
            RaycastNonAlloc(origin, direction, new RaycastHit[1], float.PositiveInfinity, DefaultRaycastLayers, QueryTriggerInteraction.UseGlobal) > 0;

        // The hits are in no order, and a collider that holds the origin is not among them.
        public static int RaycastNonAlloc(Vector3 origin, Vector3 direction, RaycastHit[] results, float maxDistance, int layerMask, QueryTriggerInteraction queryTriggerInteraction)
        {
            var hits = Simulation.Cast<Collider>(origin, direction, maxDistance, layerMask, queryTriggerInteraction != QueryTriggerInteraction.Ignore)
                .Where(it => it.Distance > 0).Take(results.Length).Select(it => new RaycastHit { distance = it.Distance, collider = it.Shape }).ToArray();
            hits.CopyTo(results, 0);
            return hits.Length;
        }
    }

    public static class Physics2D
    {
        public static Vector2 gravity { get; set; }
        public static void IgnoreCollision(Collider2D a, Collider2D b) => Simulation.Ignored.UnionWith(new (Shape, Shape)[] { (a, b), (b, a) });

        public static int Raycast(Vector2 origin, Vector2 direction, ContactFilter2D contactFilter, List<RaycastHit2D> results, float distance)
        {
            results.Clear();
            results.AddRange(Simulation.Cast<Collider2D>(origin, direction, distance, contactFilter.useLayerMask ? (int)contactFilter.layerMask : -1, contactFilter.useTriggers)
                .Select(it => new RaycastHit2D { distance = it.Distance, collider = it.Shape }));
            return results.Count;
        }
    }
}

namespace StandIn
{
    /// <summary>Moves bodies a tick, and reports what balls touch. Nothing bounces.</summary>
    internal static class Simulation
    {
        internal static readonly HashSet<(Shape, Shape)> Ignored = new HashSet<(Shape, Shape)>();

        internal static IEnumerable<(T Shape, float Distance)> Cast<T>(Vector3 origin, Vector3 direction, float length, int layers, bool hitsTriggers) where T : Shape =>
            from shape in Player.Active<T>()
            where (layers >> shape.gameObject.layer & 1) != 0 && (hitsTriggers || !shape.isTrigger)
            let entry = shape.Entry(origin, direction.normalized, length)
            where entry.HasValue
            select (shape, entry.Value);

        internal static void Step()
        {
            float dt = Time.fixedDeltaTime;
            var bodies = Player.Active<SimulatedBody>();
            foreach (var body in bodies)
            {
                // Only now does a body take up what a script has done to its transform.
                body.Simulated = body.transform.position.Equals(body.Drawn) ? body.Simulated : body.transform.position;
                body.Velocity = body.IsDynamic ? body.NextVelocity(dt) : Vector3.zero;
                body.Before = body.Position;
                body.Drawn = body.Simulated = body.transform.position = body.MovesTo ?? body.Before + body.Velocity * dt;
                body.Spin = body.IsDynamic && !body.freezeRotation ? body.Spin + body.SpinChange * dt : Vector3.zero;
                if (body.Spin.magnitude > 0)
                {
                    body.transform.rotation = Quaternion.AngleAxis(body.Spin.magnitude * dt * 180 / MathF.PI, body.Spin / body.Spin.magnitude) * body.transform.rotation;
                }
                (body.Force, body.SpinChange, body.MovesTo) = (Vector3.zero, Vector3.zero, null);
            }
            var shapes = Player.Active<Shape>();
            foreach (var ball in shapes.Where(it => (it.Body && it.Body.IsDynamic) || (it.isTrigger && (it.Body || it.Radius > 0))))
            {
                foreach (var other in shapes.Where(it => it.Body != ball.Body && it is Collider == ball is Collider && Touches(ball, it)))
                {
                    if (Ignored.Add((ball, other)))
                    {
                        Report(ball, other);
                    }
                }
            }
        }

        internal static void Interpolate()
        {
            foreach (var body in Player.Active<SimulatedBody>().Where(it => it.Interpolates && it.Simulated.HasValue))
            {
                body.Drawn = body.transform.position = Vector3.Lerp(body.Before, body.Position, (float)(Time.timeAsDouble - Time.fixedTimeAsDouble) / Time.fixedDeltaTime);
            }
        }

        // A discrete body or a trigger is tested only where it ends up.
        private static bool Touches(Shape ball, Shape other)
        {
            static Vector3 MoveOf(Shape it) => it.Body ? it.Body.Position - it.Body.Before : Vector3.zero;
            var move = MoveOf(ball) - MoveOf(other);
            bool sweeps = !ball.isTrigger && ball.Body.IsContinuous && !other.isTrigger && move != Vector3.zero;
            return other.Entry(ball.Centre, sweeps ? move.normalized * -1 : Vector3.one.normalized, sweeps ? move.magnitude : 0, ball.WorldRadius).HasValue;
        }

        private static void Report(Shape ball, Shape other)
        {
            var struck = other.Body ? other.Body.gameObject : other.gameObject;
            // The other side hears of a trigger too, unless it is one and so has its own turn.
            foreach (var script in ball.isTrigger && !other.isTrigger ? struck.Components.OfType<MonoBehaviour>().ToArray() : Array.Empty<MonoBehaviour>())
            {
                Player.Send(script, ball is Collider ? "OnTriggerEnter" : "OnTriggerEnter2D", ball);
            }
            foreach (var script in ball.gameObject.Components.OfType<MonoBehaviour>().ToArray())
            {
                if (ball.isTrigger || other.isTrigger)
                {
                    Player.Send(script, ball is Collider ? "OnTriggerEnter" : "OnTriggerEnter2D", other);
                }
                else if (ball is Collider)
                {
                    Player.Send(script, "OnCollisionEnter", new Collision { gameObject = struck });
                }
                else
                {
                    Player.Send(script, "OnCollisionEnter2D", new Collision2D { gameObject = struck });
                }
            }
        }
    }
}
