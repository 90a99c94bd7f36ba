using System;
using UnityEngine;

namespace Trueshot.Components
{
    /// <summary>Tells turrets more about a target than its collider does. Keep it up to date.</summary>
    [AddComponentMenu("Trueshot/Targetable"), DisallowMultipleComponent]
    public sealed class Targetable : MonoBehaviour
    {
        [Tooltip("The damage that it takes to kill. Turrets that have a Damage leave it alone once that much is on its way.")]
        public float health = float.PositiveInfinity;

        /// <summary>The points in the world that are still ahead of it, so that shots lead it round corners. Null is no path.</summary>
        [NonSerialized] public Vec3[] PathAhead;
    }
}
