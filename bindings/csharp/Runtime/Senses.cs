using System;
#if UNITY_5_3_OR_NEWER
using UnityEngine;
#endif

namespace Trueshot
{
    public sealed unsafe partial class Tracker
    {
        /// <summary>Smoothing is in seconds: 0.05 is quick, and 0.3 is calm. A jump that the top speed cannot explain is a teleport.</summary>
        public Tracker(float smoothing, float maxSpeed) => Native.trueshot_tracker_init(smoothing, maxSpeed, out Raw).Check();

        /// <summary>Takes a position, seen dt seconds after the last.</summary>
        public void Observe(Vec3 position, float dt) => Native.trueshot_tracker_observe(ref Raw, position, dt).Check();

        /// <summary>Takes a position that is already some seconds old. Call it on every frame with the latest packet.</summary>
        public void ObserveAged(Vec3 position, float age, float dt) => Native.trueshot_tracker_observe_aged(ref Raw, position, age, dt).Check();

        /// <summary>Drops all that it has seen, so that it can follow something else.</summary>
        public void Reset() => Native.trueshot_tracker_reset(ref Raw).Check();

        /// <summary>The target to aim at. False until it has seen a position.</summary>
        public bool TryGetTarget(out Target target, Prediction prediction = Prediction.Steady)
        {
            var raw = default(RawTarget);
            bool found = Native.trueshot_tracker_target(Raw, prediction, &raw).Found();
            target = default(Target).Changed(raw);
            return found;
        }
    }

    public sealed unsafe partial class Gunner
    {
        /// <summary>A gunner that has seen nothing yet. What you leave out is perfect.</summary>
        public Gunner(float lead = 1, float reaction = 0, Angle spread = default, Axis ignoredAxis = Axis.None)
            : this(new GunnerSettings { Lead = lead, Reaction = reaction, Spread = spread, IgnoredAxis = ignoredAxis }) { }

        /// <summary>The same from settings that were typed in an inspector, where a lead of zero is no lead.</summary>
        public Gunner(in GunnerSettings settings) => Native.trueshot_gunner_init(settings.Marked, out Raw).Check();

        /// <summary>The target as it believes it to be. Call it every frame, with null if none is in sight. False until it has reacted.</summary>
        public bool TryPerceive(in Target? target, float dt, out Target seen)
        {
            using var pinned = target.GetValueOrDefault().Pin();
            var raw = default(RawTarget);
            bool found = Native.trueshot_gunner_perceive(ref Raw, target.HasValue ? &pinned.Raw : null, dt, &raw).Found();
            seen = target.GetValueOrDefault().Changed(raw);
            return found;
        }

        /// <summary>Drops all that it has seen, so that it has to react to a new target.</summary>
        public void Forget() => Native.trueshot_gunner_forget(ref Raw).Check();

        /// <summary>Turns a direction or a velocity to somewhere in the spread, by two of your random numbers from 0 to 1.</summary>
        public Vec3 Scatter(Vec3 aim, float firstRandom, float secondRandom)
        {
            Native.trueshot_gunner_scatter(Raw, aim, firstRandom, secondRandom, out Vec3 scattered).Check();
            return scattered;
        }
    }

    /// <summary>Pulls a player's aim toward the lead: gently, only inside a cone, and never against the stick.</summary>
    [Serializable]
    public struct AimAssist
    {
        /// <summary>It acts when the lead is within this of the aim.</summary>
        [Tooltip("It acts when the lead is within this of the aim.")]
        public Angle Cone;

        /// <summary>The most that it turns the aim in a second.</summary>
        [Tooltip("The most that it turns the aim in a second.")]
        public Angle MaxRate;

        /// <summary>The direction to aim in, from the aim before and after this frame's input, and the direction that would hit.</summary>
        public readonly Vec3 Pull(Vec3 before, Vec3 after, Vec3 lead, float dt)
        {
            Native.trueshot_aim_assist(Cone.Radians, MaxRate.Radians, before, after, lead, dt, out Vec3 aim).Check();
            return aim;
        }
    }
}
