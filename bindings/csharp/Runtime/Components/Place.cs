using UnityEngine;

namespace Trueshot.Components
{
    /// <summary>
    /// Where a transform was last seen, and when. The physics may move it, or a script on frames or on ticks. Read at
    /// the wrong one of those, it would seem to jerk.
    /// </summary>
    internal sealed class Place
    {
        internal readonly Body Body;
        private readonly Transform subject;
        private double seenAt = double.NegativeInfinity;
        private bool isScripted;

        internal Place(Transform subject)
        {
            (this.subject, Body) = (subject, Body.Carrying(subject));
            (Position, isScripted) = (Body.PositionOf(subject), !Body.Exists);
        }

        internal Vector3 Position { get; private set; }

        /// <summary>False until it is known when the position is from.</summary>
        internal bool IsDated => !double.IsInfinity(seenAt);

        internal float Age => Mathf.Max((float)(Time.timeAsDouble - seenAt), 0);

        internal void OnTick()
        {
            bool hasMoved = !Body.PositionOf(subject).Equals(Position);
            // A move that the body has already taken up is the physics' own.
            isScripted &= !(hasMoved && Body.Exists && !Body.IsBehindItsTransform);
            Look(!isScripted);
        }

        internal void OnFrame()
        {
            isScripted |= Body.IsBehindItsTransform;
            if (isScripted)
            {
                // What neither a tick nor a frame has moved is standing still.
                Look(Time.timeAsDouble - seenAt > Time.fixedDeltaTime);
            }
        }

        private void Look(bool isFresh)
        {
            var position = Body.PositionOf(subject);
            if (isFresh || !position.Equals(Position))
            {
                (Position, seenAt) = (position, Time.timeAsDouble);
            }
        }
    }
}
