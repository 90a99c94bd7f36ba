using System;
using UnityEngine;

namespace Trueshot.Components
{
    /// <summary>A component that has a target.</summary>
    public abstract class Aimer : MonoBehaviour
    {
        /// <summary>After the game's scripts have moved things.</summary>
        internal const int Order = 1000;
        internal const float SecondsBetweenSearches = 0.25f;

        [Tooltip("What to aim at. A target that is destroyed or inactive counts as none.")]
        public Transform target;

        [Tooltip("While there is no target, it picks among the objects with this tag. A prefab can find the player so.")]
        public string targetTag = "";

        private protected Transform picked;
        private double searchAt;

        private protected Aimer() { }

        /// <summary>The target, or the one that it picked by its tag, or null.</summary>
        public Transform CurrentTarget => IsThere(target) ? target : IsThere(picked) ? picked : null;

        private protected virtual void OnTick() { }

        private protected virtual void OnFrame() { }

        /// <summary>Picks the nearest by its tag.</summary>
        private protected virtual void Search()
        {
            if (string.IsNullOrEmpty(targetTag))
            {
                picked = null;
            }
            else if (!IsThere(target) && Time.timeAsDouble >= searchAt)
            {
                searchAt = Time.timeAsDouble + SecondsBetweenSearches;
                float least = float.PositiveInfinity;
                picked = null;
                foreach (var candidate in GameObject.FindGameObjectsWithTag(targetTag))
                {
                    float distance = Vector3.Distance(candidate.transform.position, transform.position);
                    if (distance < least && !transform.IsChildOf(candidate.transform))
                    {
                        (picked, least) = (candidate.transform, distance);
                    }
                }
            }
        }

        private protected void FixedUpdate() => Run(isTick: true);

        private protected void LateUpdate() => Run(isTick: false);

        internal static bool IsThere(Transform subject) => subject && subject.gameObject.activeInHierarchy;

        internal static bool IsMissingLibrary(Exception error) => error.GetBaseException() is DllNotFoundException;

        internal static void SwitchOff(MonoBehaviour script, Exception error)
        {
            string why = IsMissingLibrary(error) ? "trueshot has no native library for this platform" : error.Message;
            Debug.LogError($"{script.GetType().Name} on {script.name} is switched off: {why}", script);
            script.enabled = false;
        }

        private void Run(bool isTick)
        {
            try
            {
                if (isTick)
                {
                    Search();
                    OnTick();
                }
                else
                {
                    Watch.OnFrame();
                    OnFrame();
                }
            }
            // One message that points at the object, in place of one on every tick. An unknown tag is a UnityException.
            catch (Exception error) when (error is ArgumentException || error is UnityException || IsMissingLibrary(error))
            {
                SwitchOff(this, error);
            }
        }
    }
}
