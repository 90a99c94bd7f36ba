using System;
using System.Collections.Generic;
using UnityEngine;

namespace Trueshot.Components
{
    /// <summary>The objects with one tag, as targets and as allies. Turrets share it.</summary>
    internal sealed class Roster
    {
        private static readonly Dictionary<(string, float), Roster> All = new Dictionary<(string, float), Roster>();

        internal readonly SentryScene Scene = new SentryScene();
        /// <summary>Their bodies, which are not walls.</summary>
        internal readonly HashSet<Transform> Wholes = new HashSet<Transform>();
        private readonly Dictionary<ulong, Transform> subjects = new Dictionary<ulong, Transform>();
        private GameObject[] found;
        private Ally[] allies = Array.Empty<Ally>();
        private int allyCount;
        private double searchedAt = double.NegativeInfinity, tickedAt = double.NegativeInfinity;

        internal ArraySegment<Ally> Allies => new ArraySegment<Ally>(allies, 0, allyCount);

        /// <summary>As of this tick. The radius is for those that have no collider.</summary>
        internal static Roster Of(string tag, float radius)
        {
            if (!All.TryGetValue((tag, radius), out var roster))
            {
                All[(tag, radius)] = roster = new Roster();
            }
            if (roster.tickedAt != Time.fixedTimeAsDouble)
            {
                roster.Tick(tag, radius);
            }
            return roster;
        }

        /// <summary>For a turret that has just appeared, as in a new scene.</summary>
        internal static void SearchAgain()
        {
            foreach (var roster in All.Values)
            {
                roster.searchedAt = roster.tickedAt = double.NegativeInfinity;
            }
        }

        internal Transform Subject(ulong id) => subjects.TryGetValue(id, out var subject) ? subject : null;

        /// <summary>Makes it the roster of this one alone, or of none.</summary>
        internal Roster Only(Transform subject, float radius)
        {
            Clear();
            Add(subject, radius);
            return this;
        }

        private void Tick(string tag, float radius)
        {
            if (Math.Abs(Time.fixedTimeAsDouble - searchedAt) >= Aimer.SecondsBetweenSearches)
            {
                (found, searchedAt) = (GameObject.FindGameObjectsWithTag(tag), Time.fixedTimeAsDouble);
            }
            Clear();
            foreach (var member in found)
            {
                Add(member ? member.transform : null, radius);
            }
            tickedAt = Time.fixedTimeAsDouble;
        }

        private void Clear()
        {
            Scene.Clear();
            Wholes.Clear();
            subjects.Clear();
            allyCount = 0;
        }

        private void Add(Transform subject, float radius)
        {
            if (!Aimer.IsThere(subject))
            {
                return;
            }
            var watch = Watch.Of(subject);
            watch.AddTo(Scene, radius);
            subjects[watch.Id] = subject;
            Wholes.Add(watch.Whole);
            if (watch.HasShape)
            {
                if (allyCount == allies.Length)
                {
                    Array.Resize(ref allies, 2 * allyCount + 4);
                }
                allies[allyCount++] = watch.Ally;
            }
        }
    }
}
