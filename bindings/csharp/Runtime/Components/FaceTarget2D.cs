using UnityEngine;

namespace Trueshot.Components
{
    /// <summary>Turns a sprite toward a target.</summary>
    [AddComponentMenu("Trueshot/Face Target 2D"), DefaultExecutionOrder(Order)]
    public sealed class FaceTarget2D : FaceTargetBase
    {
        [Tooltip("The way that the sprite points when it is not rotated.")]
        public Vector2 artFacing = Vector2.right;

        private protected override (Vector3 Nose, Axis Axis) Build => (Vector3.Scale(Spaces.Art(artFacing), Spaces.ScaleOf(transform)), Axis.Z);

        private protected override Quaternion Turned(Quaternion rotation, Vector3 toTarget, Vector3 up, Angle step) =>
            Spaces.TurnedAbout(Vector3.forward, rotation, rotation * Vector3.Scale(Spaces.Art(artFacing), Spaces.ScaleOf(transform)), toTarget, step);
    }
}
