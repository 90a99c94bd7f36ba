using System;
using UnityEngine;
using UnityEngine.Events;

namespace Trueshot.Components
{
    /// <summary>A turret that leads its target, and fires only when the shot will hit.</summary>
    public abstract class AimingTurretBase : Aimer
    {
        [Tooltip("Where shells leave. It is a child of the barrel. Without one, they leave from the pivot.")]
        public Transform muzzle;

        [Tooltip("The prefab to fire, with a dynamic body or a homing component. Without one, only On Fire is called.")]
        public GameObject shell;

        [Tooltip("The shell sets the gravity, damping, engine and tick here, and the turret sets the shooter's velocity.")]
        public Gun gun = new Gun { Speed = 40, Lifetime = 10 };

        [Tooltip("The seconds between shots, to the nearest tick.")]
        public float reload = 1;

        [Tooltip("It fires when the shot would pass this near to the target's centre.")]
        public float hitRadius = 0.25f;

        [Tooltip("What it expects the target to keep doing. A target with a Player Learner is predicted by that.")]
        public Prediction prediction;

        [Tooltip("At a target with a Player Learner, it waits for at least this chance of a hit."), Range(0, 1)]
        public float leastChance;

        [Tooltip("It does not fire into these layers. Triggers, shells, the target and its own body never count.")]
        public LayerMask walls = Physics.DefaultRaycastLayers;

        [Tooltip("It aims, but does not fire.")]
        public bool holdsFire;

        [Tooltip("Called with each shot, after its shell is spawned.")]
        public UnityEvent<Shot> onFire = new UnityEvent<Shot>();

        private Rig rig;
        private Walls sight;
        private Motion own, enemy;
        private float loadedIn;

        private protected AimingTurretBase() { }

        /// <summary>Ok if it can reach its target, and otherwise why not. It is Nothing while there is no target.</summary>
        public Status Status { get; private set; } = Status.Nothing;

        private protected abstract bool Is2D { get; }

        /// <summary>Its joints. A joint's part may be null.</summary>
        private protected abstract (JointSettings Yaw, JointSettings Pitch) Joints { get; }

        /// <summary>The barrel's forward and up in the world, with the joints at zero.</summary>
        private protected abstract (Vector3 Forward, Vector3 Up) Barrel { get; }

        private protected abstract Quaternion ShellRotation(Vector3 direction);

        private protected void OnEnable() => (own, enemy) = (null, null);

        // So that the Inspector shows the numbers that will be used.
        private protected void OnValidate() => Shell.Describe(shell, ref gun);

        private protected override void OnFrame()
        {
            own?.OnFrame();
            Follow(ref enemy)?.OnFrame();
            rig?.Draw(Mathf.Clamp01((float)(Time.timeAsDouble - Time.fixedTimeAsDouble) / Time.fixedDeltaTime));
        }

        private protected override void OnTick()
        {
            Prepare();
            loadedIn -= Time.fixedDeltaTime;
            bool knowsOwn = own.OnTick(Prediction.Steady, out Target hull);
            gun.ShooterVelocity = hull.Velocity;
            if (Follow(ref enemy) == null)
            {
                Status = Status.Nothing;
                rig.Take(rig.Turret.Rest(Time.fixedDeltaTime));
                return;
            }
            bool isSure = See(out Target seen, out float radius) && (knowsOwn || gun.Inherit == 0);
            var line = LineTo(enemy.Whole);
            var pose = rig.Turret.TrackClear(gun.InUse(), seen, line, Time.fixedDeltaTime);
            rig.Take(pose);
            Status = pose.Reach;
            if (isSure && !holdsFire && loadedIn < Time.fixedDeltaTime / 2 && rig.Turret.WouldHitClear(gun.InUse(), seen, radius, line, out Shot shot, out _))
            {
                Fire(shot);
            }
        }

        /// <summary>The one that it could hit soonest. It keeps the current one unless another is a fifth better.</summary>
        private protected override Transform Pick(GameObject[] candidates, Transform current)
        {
            Prepare();
            var (best, soonest) = ((Transform)null, float.PositiveInfinity);
            foreach (var candidate in candidates)
            {
                var (subject, body) = (candidate.transform, Body.Carrying(candidate.transform));
                var seen = Target.At(body.PositionOf(subject), body.IsDynamic ? body.Velocity : Vector3.zero);
                if (!transform.IsChildOf(subject) && rig.Turret.TryPlanClear(gun.InUse(), seen, LineTo(Body.Whole(subject)), out float wait, out Shot shot))
                {
                    float time = (wait + shot.Time) * (subject == current ? 0.8f : 1);
                    (best, soonest) = time < soonest ? (subject, time) : (best, soonest);
                }
            }
            return best;
        }

        private LineOfFire LineTo(Transform whole) =>
            new LineOfFire { Terrain = sight.Cast(walls, own.Whole, whole), TargetRadius = hitRadius, ShotRadius = shell ? Colliders.RadiusOf(shell) : 0 };

        private void Prepare()
        {
            if (!(reload >= 0) || gun.Delay != 0)
            {
                throw new ArgumentException(gun.Delay != 0 ? "it fires at once, so the gun's Delay must be zero" : "Reload must not be negative");
            }
            Shell.Check(shell, Is2D);
            Shell.Describe(shell, ref gun);
            gun.IgnoredAxis = Is2D ? Axis.Z : gun.IgnoredAxis;
            var (yaw, pitch) = Joints;
            yaw.part = yaw.part ? yaw.part : transform;
            pitch.part = pitch.part ? pitch.part : yaw.part;
            if (rig == null || !rig.Fits(yaw.part, pitch.part, muzzle))
            {
                rig?.Pose(default, default);
                var (forward, up) = Barrel;
                rig = new Rig(yaw, pitch, muzzle, forward.normalized, up.normalized, rig);
            }
            rig.Place(yaw, pitch);
            sight ??= new Walls(Is2D);
            own ??= new Motion(yaw.part);
        }

        /// <summary>The target to track, and how near to it a shot must pass. False if it is too unsure to fire at.</summary>
        private bool See(out Target seen, out float radius)
        {
            bool isSure = enemy.OnTick(prediction, out seen);
            radius = hitRadius;
            if (!enemy.Subject.TryGetComponent(out PlayerLearner player) || !player.isActiveAndEnabled)
            {
                return isSure;
            }
            if (!player.Learner.TryAim(gun.InUse(), rig.Muzzle, hitRadius, out _, out Guess guess))
            {
                return false;
            }
            // The chance is for the shot itself, so the barrel must be nearly on it.
            (seen, radius) = (guess.Target, hitRadius / 4);
            return isSure && guess.Chance >= leastChance;
        }

        private void Fire(in Shot shot)
        {
            loadedIn = reload;
            if (shell)
            {
                Shell.Launch(Instantiate(shell, shot.Origin, ShellRotation(shot.Direction)), gun.InUse(), shot, own.Whole, enemy.Subject);
            }
            onFire.Invoke(shot);
        }
    }
}
