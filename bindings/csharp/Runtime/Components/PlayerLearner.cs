using System;
using UnityEngine;

namespace Trueshot.Components
{
    /// <summary>Learns how its object moves, in 2D or 3D. Every turret and missile that targets the object then aims by it.</summary>
    [AddComponentMenu("Trueshot/Player Learner"), DefaultExecutionOrder(Aimer.Order - 1), DisallowMultipleComponent]
    public sealed class PlayerLearner : MonoBehaviour
    {
        [Tooltip("A move that is faster than this is a teleport. Changing it starts the learning afresh.")]
        public float maxSpeed = 50;

        [Tooltip("The way that the player jumps. Make it zero in a game that is seen from above. Changing it starts the learning afresh.")]
        public Vector3 up = Vector3.up;

        private Learner learner;
        private (float, Vector3)? madeWith;

        /// <summary>What it has learned, for a gun of your own to aim with, or to save and put back.</summary>
        public Learner Learner
        {
            get
            {
                if (madeWith != (maxSpeed, up))
                {
                    learner = new Learner(maxSpeed, up);
                    madeWith = (maxSpeed, up);
                }
                return learner;
            }
        }

        private void LateUpdate() => Watch.OnFrame();

        // It learns even while nothing aims at it.
        private void FixedUpdate()
        {
            try
            {
                Watch.Of(transform);
            }
            catch (Exception error) when (error is ArgumentException || Aimer.IsMissingLibrary(error))
            {
                Aimer.SwitchOff(this, error);
            }
        }
    }
}
