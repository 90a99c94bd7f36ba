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

        [Tooltip("What fired it, which is no wall. It inherits the velocity of that, and flies clear of it. A turret sets this.")]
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
        private Transform enemy;
        private Body body;
        private bool isLaunched;

        private protected HomingBase() { }

        /// <summary>How it stands after the last tick.</summary>
        public MissilePose Pose => now;

        internal abstract bool Is2D { get; }

        private protected abstract Vector3 Nose { get; }

        private protected abstract Quaternion RotationAlong(Vector3 direction);

        /// <summary>Starts a flight from where it is, along a direction.</summary>
        public void Launch(Vector3 direction, Transform target, Transform shooter = null)
        {
            var carrier = shooter ? Body.Carrying(shooter) : default;
            Launch(direction, target, shooter, carrier.IsDynamic ? carrier.Velocity : default);
        }

        internal void Launch(Vector3 direction, Transform target, Transform shooter, Vector3 inherited)
        {
            launcher.IgnoredAxis = Is2D ? Axis.Z : launcher.IgnoredAxis;
            missile = launcher.InUse().Launch(transform.position, direction);
            if (shooter && inherited.magnitude > 0)
            {
                missile.SetShooter(shooter.position, inherited, (shooter.position - transform.position).magnitude);
            }
            before = now = missile.Pose;
            (this.target, this.shooter, enemy, isLaunched) = (target, shooter, null, true);
            Colliders.ClearTheWay(transform, shooter, target);
            body = Body.On(gameObject);
            if (body.IsDynamic)
            {
                body.MakeKinematic();
            }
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
                if (destroysItself)
                {
                    Destroy(gameObject);
                }
                return;
            }
            enemy = CurrentTarget;
            var watch = enemy ? Watch.Of(enemy) : null;
            sight ??= new Walls(Is2D);
            if (watch?.Learner != null)
            {
                missile.Heed(watch.Learner);
            }
            now = missile.Step(watch?.Target, Time.fixedDeltaTime, sight.Cast(walls, shooter, watch?.Whole), sight.Velocity);
            if (now.Status != MissileStatus.Flying)
            {
                End(watch);
            }
            else if (body.Exists)
            {
                body.MovePosition(now.Position);
                body.MoveRotation(RotationAlong(now.Direction));
            }
        }

        private protected override void OnFrame()
        {
            if (isLaunched && now.Status == MissileStatus.Flying && !body.Exists)
            {
                float share = (float)(Time.timeAsDouble - Time.fixedTimeAsDouble) / Time.fixedDeltaTime;
                transform.SetPositionAndRotation(Vector3.Lerp(before.Position, now.Position, share), RotationAlong(Vector3.Slerp(before.Direction, now.Direction, share)));
            }
        }

        private void End(Watch watch)
        {
            transform.SetPositionAndRotation(now.Position, RotationAlong(now.Direction));
            if (now.Status == MissileStatus.Hit && body.Exists)
            {
                // It spends one physics step inside its target, so that the game's own triggers see the hit.
                var middle = (Vector3)watch.Target.Position;
                transform.position = Is2D ? new Vector3(middle.x, middle.y, transform.position.z) : middle;
            }
            else if (destroysItself)
            {
                Destroy(gameObject);
            }
            if (now.Status == MissileStatus.Hit)
            {
                onHit.Invoke(enemy.gameObject);
            }
            else
            {
                onMiss.Invoke(now.Status);
            }
        }
    }
}
