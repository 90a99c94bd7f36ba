using UnityEngine;
using UnityEngine.Events;

namespace Trueshot.Components
{
    /// <summary>A missile that flies its object to a target, round walls. It is launched on the first tick after it is enabled.</summary>
    public abstract class HomingBase : Aimer
    {
        [Tooltip("How it flies. It is read at launch.")]
        public Launcher launcher = new Launcher { Speed = 20, TurnRate = Angle.FromDegrees(240), HitRadius = 0.5f, Clearance = 0.2f };

        [Tooltip("It steers round these layers. Triggers, shells, missiles, the target and the shooter never count.")]
        public LayerMask walls = Physics.DefaultRaycastLayers;

        [Tooltip("What fired it, which is no wall. A turret sets this.")]
        public Transform shooter;

        [Tooltip("It is destroyed when its flight ends. Turn this off to keep missiles in a pool.")]
        public bool destroysItself = true;

        [Tooltip("Called with the target when it hits.")]
        public UnityEvent<GameObject> onHit = new UnityEvent<GameObject>();

        [Tooltip("Called when it crashes, or its lifetime runs out.")]
        public UnityEvent<MissileStatus> onMiss = new UnityEvent<MissileStatus>();

        private Missile missile;
        private MissilePose before, now;
        private Walls sight;
        private Motion enemy;
        private Body body;
        private bool isLaunched;
        private double steppedAt;

        private protected HomingBase() { }

        /// <summary>How it stands after the last tick.</summary>
        public MissilePose Pose => now;

        internal abstract bool Is2D { get; }

        private protected abstract Vector3 Nose { get; }

        private protected abstract Quaternion RotationAlong(Vector3 direction);

        /// <summary>Starts a flight from where it is, along a direction.</summary>
        public void Launch(Vector3 direction, Transform target, Transform shooter = null)
        {
            launcher.IgnoredAxis = Is2D ? Axis.Z : launcher.IgnoredAxis;
            missile = launcher.InUse().Launch(transform.position, direction);
            before = now = missile.Pose;
            (this.target, this.shooter, enemy, isLaunched) = (target, shooter, null, true);
            Colliders.ClearTheWay(transform, shooter, target);
            body = Body.On(gameObject);
            if (body.IsDynamic)
            {
                body.MakeKinematic();
            }
        }

        /// <summary>As it stood at the start of this tick, whether or not it has flown the tick yet.</summary>
        internal bool TryGetMotion(out Target motion)
        {
            var pose = steppedAt == Time.fixedTimeAsDouble ? before : now;
            motion = Target.At(pose.Position, pose.Velocity);
            return isLaunched && now.Status == MissileStatus.Flying;
        }

        private protected void OnDisable() => isLaunched = false;

        private protected override void OnTick()
        {
            if (!isLaunched)
            {
                Launch(Nose, target, shooter);
            }
            before = now;
            if (now.Status != MissileStatus.Flying)
            {
                return;
            }
            Target seen = default;
            Follow(ref enemy)?.OnTick(Prediction.Steady, out seen);
            sight ??= new Walls(Is2D);
            now = missile.Step(enemy != null ? seen : (Target?)null, Time.fixedDeltaTime, sight.Cast(walls, shooter, enemy?.Whole));
            steppedAt = Time.fixedTimeAsDouble;
            if (now.Status != MissileStatus.Flying)
            {
                End();
            }
            else if (body.Exists)
            {
                body.MovePosition(now.Position);
                body.MoveRotation(RotationAlong(now.Direction));
            }
        }

        private protected override void OnFrame()
        {
            Follow(ref enemy)?.OnFrame();
            if (isLaunched && now.Status == MissileStatus.Flying && !body.Exists)
            {
                float share = (float)(Time.timeAsDouble - Time.fixedTimeAsDouble) / Time.fixedDeltaTime;
                transform.SetPositionAndRotation(Vector3.Lerp(before.Position, now.Position, share), RotationAlong(Vector3.Slerp(before.Direction, now.Direction, share)));
            }
        }

        private void End()
        {
            transform.SetPositionAndRotation(now.Position, RotationAlong(now.Direction));
            if (destroysItself)
            {
                Destroy(gameObject);
            }
            if (now.Status == MissileStatus.Hit)
            {
                onHit.Invoke(enemy.Subject.gameObject);
            }
            else
            {
                onMiss.Invoke(now.Status);
            }
        }
    }
}
