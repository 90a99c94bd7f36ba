using System.Collections.Generic;
using UnityEngine;

namespace Trueshot.Components
{
    /// <summary>A transform's watcher, which all that aim at it share.</summary>
    internal sealed class Watch
    {
        /// <summary>One that nothing has asked about for this many seconds is dropped.</summary>
        private const float Unwanted = 1;

        private static readonly Dictionary<Transform, Watch> All = new Dictionary<Transform, Watch>();
        private static readonly List<Transform> Dropped = new List<Transform>();
        private static ulong lastId;
        private static double drawnAt;

        internal readonly Transform Subject, Whole;
        internal readonly ulong Id = ++lastId;
        private readonly Watcher watcher;
        private readonly Place place;
        private readonly Component shape;
        private Sighting sighting;
        private Targetable details;
        private Learner learner;
        private double? tickedAt;
        private WatcherReport report;

        private Watch(Transform subject)
        {
            (Subject, Whole, place, shape) = (subject, Body.Whole(subject), new Place(subject), Hitboxes.Main(subject));
            watcher = new Watcher(Id);
        }

        /// <summary>The middle of its shape, and how that moves.</summary>
        internal Target Target { get; private set; }

        internal Learner Learner => learner;

        internal bool IsSure => report.IsSure;

        internal bool HasShape => shape;

        internal Ally Ally => new Ally { Position = Target.Position, Velocity = Target.Velocity, Radius = report.AllyRadius, HalfLength = report.AllyHalfLength };

        /// <summary>As of this tick.</summary>
        internal static Watch Of(Transform subject)
        {
            if (!All.TryGetValue(subject, out var watch))
            {
                All[subject] = watch = new Watch(subject);
            }
            if (watch.tickedAt != Time.fixedTimeAsDouble)
            {
                watch.Tick();
            }
            return watch;
        }

        internal static void OnFrame()
        {
            if (drawnAt == Time.timeAsDouble)
            {
                return;
            }
            drawnAt = Time.timeAsDouble;
            foreach (var pair in All)
            {
                if (pair.Key && System.Math.Abs(drawnAt - (pair.Value.tickedAt ?? 0)) < Unwanted)
                {
                    pair.Value.place.OnFrame();
                }
                else
                {
                    Dropped.Add(pair.Key);
                }
            }
            Dropped.ForEach(subject => All.Remove(subject));
            Dropped.Clear();
        }

        /// <summary>The radius is for one that has no collider.</summary>
        internal void AddTo(SentryScene scene, float radius)
        {
            if (!place.IsDated)
            {
                return;
            }
            var seen = sighting;
            seen.Radius = shape ? seen.Radius : radius;
            scene.Add(watcher, seen, 0, details && details.PathAhead != null ? details.PathAhead : default(System.ArraySegment<Vec3>), learner);
        }

        private void Tick()
        {
            float dt = Mathf.Max((float)(Time.fixedTimeAsDouble - tickedAt ?? 0), 0);
            place.OnTick();
            sighting = Sighting.At(place.Position);
            Hitboxes.Describe(shape, Subject, ref sighting);
            if (place.Body.IsDynamic)
            {
                (sighting.Velocity, sighting.Gravity) = (place.Body.Velocity, place.Body.Gravity);
            }
            if (Subject.TryGetComponent(out details))
            {
                sighting.Health = details.health;
            }
            learner = Subject.TryGetComponent(out PlayerLearner player) && player.isActiveAndEnabled ? player.Learner : null;
            // Until its position has a time, it is given to a watcher that is not kept.
            sighting.Age = place.IsDated ? place.Age : 0;
            Target = (place.IsDated ? watcher : new Watcher(Id)).Observe(sighting, dt, out report, details ? details.PathAhead : null, learner);
            tickedAt = Time.fixedTimeAsDouble;
        }
    }
}
