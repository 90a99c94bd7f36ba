using UnityEngine;

namespace Trueshot.Components
{
    /// <summary>Turns its object's forward, the blue axis, toward a target.</summary>
    [AddComponentMenu("Trueshot/Face Target"), DefaultExecutionOrder(Order)]
    public sealed class FaceTarget : FaceTargetBase
    {
        [Tooltip("It turns only about the vertical, as a character does.")]
        public bool staysUpright;

        private protected override (Vector3 Nose, Axis Axis) Build => (Vector3.forward, staysUpright ? Axis.Y : Axis.None);

        private protected override Quaternion Turned(Quaternion rotation, Vector3 toTarget, Vector3 up, Angle step)
        {
            var forward = rotation * Vector3.forward;
            if (!staysUpright)
            {
                return Directions.TryFacing(Vector3.zero, toTarget, out Vec3 goal) ? Quaternion.LookRotation(Directions.TurnToward(forward, goal, step), up) : rotation;
            }
            return Spaces.TurnedAbout(up.normalized, rotation, forward, toTarget, step);
        }
    }
}
