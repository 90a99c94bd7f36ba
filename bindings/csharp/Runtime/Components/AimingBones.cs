using System;
using UnityEngine;

namespace Trueshot.Components
{
    /// <summary>After the animation has played, bends a character so that its muzzle points where an aimer does.</summary>
    [AddComponentMenu("Trueshot/Aiming Bones"), DefaultExecutionOrder(Aimer.Order + 1)]
    public sealed class AimingBones : MonoBehaviour
    {
        private const float SecondsToBlend = 0.2f;

        [Tooltip("A Face Target or an Aiming Turret, on an empty child of the character that is not under its bones. It is moved to the muzzle.")]
        public Aimer aimer;

        [Tooltip("Under the last bone, with its blue axis along the barrel.")]
        public Transform muzzle;

        [Tooltip("Up to 8, each under the last, such as the spine, the chest and an arm.")]
        public Bone[] bones = Array.Empty<Bone>();

        private Link[] links = Array.Empty<Link>();
        private LinkTurn[] turns;
        private (Quaternion Animated, Quaternion InWorld, Quaternion Bent)[] poses;
        private float blend, distance;

        /// <summary>Whether the muzzle points where the aimer does. The limits may stop it.</summary>
        public bool IsOnTarget { get; private set; }

        private void LateUpdate()
        {
            try
            {
                Check();
                Bend();
            }
            catch (Exception error) when (error is ArgumentException || Aimer.IsMissingLibrary(error))
            {
                Aimer.SwitchOff(this, error);
            }
        }

        private void Check()
        {
            bool isChain = aimer && muzzle && bones.Length > 0;
            for (int i = 0; isChain && i < bones.Length; i++)
            {
                var next = i + 1 < bones.Length ? bones[i + 1].bone : muzzle;
                isChain = bones[i].bone && next && next.IsChildOf(bones[i].bone) && !aimer.transform.IsChildOf(bones[i].bone);
            }
            if (!isChain || muzzle.IsChildOf(aimer.transform))
            {
                throw new ArgumentException("it needs Bones that are each under the last, a Muzzle under those, and an Aimer that is apart from them");
            }
            if (links.Length != bones.Length)
            {
                (links, turns, poses) = (new Link[bones.Length], new LinkTurn[bones.Length], new (Quaternion, Quaternion, Quaternion)[bones.Length]);
            }
        }

        private void Bend()
        {
            for (int i = 0; i < bones.Length; i++)
            {
                // A bone that no animation sets still has the last frame's bend.
                var bone = bones[i].bone;
                poses[i].Animated = bone.localRotation = bone.localRotation.Equals(poses[i].Bent) ? poses[i].Animated : bone.localRotation;
                poses[i].InWorld = bone.rotation;
                links[i] = new Link { Position = bone.position, Share = bones[i].share, Limit = bones[i].limit };
            }
            var (pivot, target) = (aimer.transform, aimer.CurrentTarget);
            blend = Mathf.Clamp01(blend + (target ? 1 : -1) * Time.deltaTime / SecondsToBlend);
            distance = target ? Vector3.Distance(pivot.position, target.position) : distance;
            var bend = Chain.Aim(links, muzzle.position, muzzle.forward, transform.up, pivot.position + pivot.forward * distance, turns);
            for (int i = 0; i < bones.Length; i++)
            {
                bones[i].bone.rotation = Quaternion.AngleAxis(turns[i].Angle.Degrees * blend, turns[i].Axis) * poses[i].InWorld;
                poses[i].Bent = bones[i].bone.localRotation;
            }
            (pivot.position, IsOnTarget) = (muzzle.position, bend.IsOnTarget && blend == 1);
        }

        /// <summary>One of the bones that turn.</summary>
        [Serializable]
        public struct Bone
        {
            [Tooltip("Its transform.")]
            public Transform bone;

            [Tooltip("How much of the turn it takes, beside the others' shares. Zero is 1.")]
            public float share;

            [Tooltip("The most that it turns from its animated pose. Zero is no limit.")]
            public Angle limit;
        }
    }
}
