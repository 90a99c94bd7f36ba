using System;
#if UNITY_5_3_OR_NEWER
using UnityEngine;
#endif

namespace Trueshot
{
    /// <summary>The allies and the terrain that a shot must miss.</summary>
    [Serializable]
    public unsafe struct LineOfFire
    {
        /// <summary>Those that a shot must miss, where they will be when it passes. An array will do, or a segment of one.</summary>
        public ArraySegment<Ally> Allies;

        /// <summary>The index of the ally that is the shooter itself, if one is. Its shots may pass through it.</summary>
        public int? Shooter;

        /// <summary>The game's ray cast, without the shooter, the target and the allies. Null means open space.</summary>
        public RayCast Terrain;

        /// <summary>An acceleration of the game's own, beside the gun's gravity and air. It may be null.</summary>
        public Acceleration Acceleration;

        /// <summary>The shot's own radius.</summary>
        [Tooltip("The shot's own radius.")]
        public float ShotRadius;

        /// <summary>No part of an ally may be this near to the shot when it hits.</summary>
        [Tooltip("No part of an ally may be this near to the shot when it hits.")]
        public float BlastRadius;

        /// <summary>The shot may burst anywhere this near to the target's centre.</summary>
        [Tooltip("The shot may burst anywhere this near to the target's centre.")]
        public float TargetRadius;

        /// <summary>The shot and its blast must also miss the allies for this many seconds after it should have hit.</summary>
        [Tooltip("The shot and its blast must also miss the allies for this many seconds after it should have hit.")]
        public float Overshoot;

        /// <summary>Aims with the gun's arc, or with another if something is in the way.</summary>
        public readonly bool TryAim(in Gun gun, Vec3 muzzle, in Target target, out Shot shot)
        {
            using var pinned = target.Pin();
            using var lent = new Lent(this);
            return Native.trueshot_line_aim(&lent.Raw, gun.Prepared, muzzle, &pinned.Raw, out shot).Found();
        }

        /// <summary>Ok if nothing is in the way of a shot that the gun aimed or fired now. Otherwise it says what is.</summary>
        public readonly Status Check(in Gun gun, in Shot shot, out Obstacle obstacle)
        {
            using var lent = new Lent(this);
            var status = Native.trueshot_line_check(&lent.Raw, gun.Prepared, shot, out obstacle);
            status.Found();
            return status;
        }

        /// <summary>The line as the library takes it, for one call.</summary>
        internal struct Lent : IDisposable
        {
            internal RawLineOfFire Raw;
            internal readonly Callbacks Callbacks;
            private readonly Scratch<Ally> allies;

            internal Lent(in LineOfFire line)
            {
                allies = new Scratch<Ally>(line.Allies.Count);
                for (int i = 0; i < line.Allies.Count; i++)
                {
                    allies.Items[i] = line.Allies[i].Marked;
                }
                Callbacks = Callbacks.Begin(line.Terrain, line.Acceleration);
                Raw = new RawLineOfFire
                {
                    Allies = allies.Items,
                    AllyCount = (uint)line.Allies.Count,
                    HasShooter = line.Shooter.HasValue,
                    Shooter = (uint)line.Shooter.GetValueOrDefault(),
                    Terrain = Callbacks.CastPointer,
                    Acceleration = Callbacks.PullPointer,
                    TargetRadius = line.TargetRadius,
                    ShotRadius = line.ShotRadius,
                    BlastRadius = line.BlastRadius,
                    Overshoot = line.Overshoot,
                }.Marked;
            }

            public void Dispose()
            {
                allies.Dispose();
                Callbacks.End();
            }
        }
    }
}
