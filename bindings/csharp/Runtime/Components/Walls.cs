using System.Collections.Generic;
using UnityEngine;

namespace Trueshot.Components
{
    /// <summary>A ray cast that sees only walls: no triggers, shells or missiles, and neither the shooter nor its target.</summary>
    public sealed class Walls
    {
        private static readonly List<RaycastHit2D> FlatHits = new List<RaycastHit2D>();
        private static RaycastHit[] solidHits = new RaycastHit[16];

        private readonly RayCast cast;
        private LayerMask layers;
        private Transform shooter, target, self, struck;
        private HashSet<Transform> targets, allies;

        /// <summary>Walls of Colliders, or of Collider2Ds.</summary>
        public Walls(bool is2D = false) => (cast, Velocity) = (is2D ? (RayCast)CastFlat : CastSolid, StruckVelocity);

        /// <summary>The velocity of the wall that the cast has just found, if that is a dynamic body.</summary>
        public System.Func<Vec3?> Velocity { get; }

        /// <summary>While this is set, these tiles are the only walls of every component, and no physics ray is cast.</summary>
        public static TileGrid Tiles { get; set; }

        /// <summary>The cast for one call to the library. It skips these transforms and their children, and any may be null.</summary>
        public RayCast Cast(LayerMask layers, Transform shooter, Transform target, Transform self = null)
        {
            (this.layers, this.shooter, this.target, this.self) = (layers, shooter, target, self);
            (targets, allies, struck) = (null, null, null);
            return layers == 0 ? null : Tiles?.Cast ?? cast;
        }

        /// <summary>It also skips these bodies. The allies may be null.</summary>
        internal RayCast Cast(LayerMask layers, Transform shooter, Roster targets, Roster allies)
        {
            var plain = Cast(layers, shooter, target: null);
            (this.targets, this.allies) = (targets.Wholes, allies?.Wholes);
            return plain;
        }

        private float? CastSolid(Vec3 origin, Vec3 direction, float length)
        {
            int count;
            // The hits come in no order, so a full buffer may lack the nearest.
            while ((count = Physics.RaycastNonAlloc(origin, direction, solidHits, length, layers, QueryTriggerInteraction.Ignore)) == solidHits.Length)
            {
                solidHits = new RaycastHit[2 * count];
            }
            float? nearest = null;
            for (int i = 0; i < count; i++)
            {
                nearest = Nearer(nearest, solidHits[i].distance, solidHits[i].collider.transform);
            }
            return nearest;
        }

        private float? CastFlat(Vec3 origin, Vec3 direction, float length)
        {
            var filter = new ContactFilter2D { useTriggers = false, useLayerMask = true, layerMask = layers };
            int count = Physics2D.Raycast(origin, direction, filter, FlatHits, length);
            float? nearest = null;
            for (int i = 0; i < count; i++)
            {
                nearest = Nearer(nearest, FlatHits[i].distance, FlatHits[i].collider.transform);
            }
            return nearest;
        }

        private float? Nearer(float? nearest, float distance, Transform part)
        {
            if (nearest <= distance || !IsWall(part))
            {
                return nearest;
            }
            struck = part;
            return distance;
        }

        private Vec3? StruckVelocity()
        {
            var body = struck ? Body.Carrying(struck) : default;
            return body.IsDynamic ? (Vec3)body.Velocity : (Vec3?)null;
        }

        private static bool Holds(Transform whole, Transform part) => whole && part.IsChildOf(whole);

        private bool IsListed(Transform part) =>
            part && targets != null && (targets.Contains(part) || (allies != null && allies.Contains(part)) || IsListed(part.parent));

        private bool IsWall(Transform part) =>
            !Holds(shooter, part) && !Holds(target, part) && !Holds(self, part) && !IsListed(part) &&
            !part.GetComponentInParent<Shell>() && !part.GetComponentInParent<HomingBase>();
    }
}
