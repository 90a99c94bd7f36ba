using UnityEngine;

namespace Trueshot.Components
{
    /// <summary>A car, a tank, a ship or a drone whose nose is its object's forward, the blue axis.</summary>
    [AddComponentMenu("Trueshot/Follower"), DefaultExecutionOrder(Order + 1), DisallowMultipleComponent]
    public sealed class Follower : FollowerBase
    {
        private protected override bool Is2D => false;

        private protected override Vector3 Nose => Vector3.forward;

        private protected override Quaternion RotationAlong(Vector3 direction) => Quaternion.LookRotation(direction);
    }
}
