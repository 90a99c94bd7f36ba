using UnityEngine;

namespace Trueshot.Components
{
    /// <summary>A follower that keeps to the plane of the screen.</summary>
    [AddComponentMenu("Trueshot/Follower 2D"), DefaultExecutionOrder(Order + 1), DisallowMultipleComponent]
    public sealed class Follower2D : FollowerBase
    {
        [Tooltip("The way that the sprite points when it is not rotated.")]
        public Vector2 artFacing = Vector2.right;

        private protected override bool Is2D => true;

        private protected override Vector3 Nose => Spaces.Art(artFacing);

        private protected override Quaternion RotationAlong(Vector3 direction) => Spaces.SpriteAlong(direction, artFacing);
    }
}
