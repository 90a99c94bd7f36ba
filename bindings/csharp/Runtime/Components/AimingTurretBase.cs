using System;
using System.Runtime.InteropServices;
using UnityEngine;

namespace Trueshot.Components
{
    /// <summary>A sentry: it chooses a target, leads it, and fires only when the shot will hit.</summary>
    public abstract partial class AimingTurretBase : Aimer
    {
        private readonly Roster alone = new Roster();
        private Rig rig;
        private Walls sight;
        private Sentry sentry;
        private Recipe recipe;
        private Vec3[] offsets = Array.Empty<Vec3>();
        private Roster targets;
        private Orders orders;
        private Fired[] shots = new Fired[1];
        private Func<ulong, bool> allows;
        private Func<ulong, float> scores;

        private protected AimingTurretBase() { }

        /// <summary>Ok if it can reach its target, and otherwise why not. It is Nothing while there is no target.</summary>
        public Status Status { get; private set; } = Status.Nothing;

        /// <summary>Why it did not fire on the last tick, unless it did.</summary>
        public Hold Hold => orders.Hold;

        /// <summary>The seconds until it is loaded. Set it to stun it.</summary>
        public float ReadyIn { get; set; }

        private protected abstract bool Is2D { get; }

        /// <summary>Its joints. A joint's part may be null.</summary>
        private protected abstract (JointSettings Yaw, JointSettings Pitch) Joints { get; }

        /// <summary>The barrel's forward and up in the world, with the joints at zero.</summary>
        private protected abstract (Vector3 Forward, Vector3 Up) Barrel { get; }

        /// <summary>Tells it whether a shot hit, so that it can keep to its hit share.</summary>
        public void Record(bool hasHit) => sentry?.Record(hasHit);

        private protected abstract Quaternion ShellRotation(Vector3 direction);

        private protected void OnEnable() => Roster.SearchAgain();

        private protected void OnDisable() => alone.Only(null, 0);

        // So that the Inspector shows the numbers that will be used.
        private protected void OnValidate() => Shell.Describe(shell, ref gun);

        private protected override void OnFrame() => rig?.Draw(Mathf.Clamp01((float)(Time.timeAsDouble - Time.fixedTimeAsDouble) / Time.fixedDeltaTime));

        private protected override void Search() =>
            targets = IsThere(target) || string.IsNullOrEmpty(targetTag) ? alone.Only(target, hitRadius) : Roster.Of(targetTag, hitRadius);

        private protected override void OnTick()
        {
            var (mount, dt) = (Prepare(), Time.fixedDeltaTime);
            var hull = gun.Inherit == 0 ? null : Watch.Of(mount);
            gun.ShooterVelocity = hull?.Target.Velocity ?? default;
            if (recipe.HasGun)
            {
                sentry.SetGun(gun.InUse());
            }
            else if (!isBeam)
            {
                sentry.SetShooterVelocity(gun.ShooterVelocity, gun.Inherit);
            }
            bool mustWait = holdsFire || hull?.IsSure == false;
            if (mustWait || ReadyIn != orders.ReadyIn)
            {
                sentry.SetReadyIn(mustWait ? Mathf.Max(ReadyIn, 1.5f * dt) : ReadyIn);
            }

            var (scene, whole) = (targets.Scene, Body.Whole(mount));
            var allies = string.IsNullOrEmpty(allyTag) ? null : Roster.Of(allyTag, hitRadius);
            (scene.Allies, scene.Terrain) = (allies?.Allies ?? default, (sight ??= new Walls(Is2D)).Cast(walls, whole, targets, allies));
            scene.Filter = Filter != null || targets.Wholes.Contains(whole) ? allows ??= Allows : null;
            scene.Score = Score != null ? scores ??= id => Score(targets.Subject(id)) : null;
            orders = sentry.Update(scene, dt);
            (ReadyIn, picked) = (orders.ReadyIn, orders.HasTarget ? targets.Subject(orders.Target) : null);
            rig.Take(orders);
            if (!orders.HasTarget)
            {
                Status = IsThere(target) && Hold == Hold.NoTarget ? Status.OutOfReach : Status.Nothing;
            }
            else if (Hold != Hold.Reloading || Status == Status.Nothing)
            {
                Status = orders.Reason;
            }
            Fire(whole);
        }

        private bool Allows(ulong id) => !transform.IsChildOf(targets.Subject(id)) && (Filter == null || Filter(targets.Subject(id)));

        /// <summary>Brings the sentry up to date with the fields, and gives the part that turns.</summary>
        private Transform Prepare()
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
            Configure();
            rig.Place(sentry, yaw, pitch);
            return yaw.part;
        }

        /// <summary>Gives the sentry any setting that has changed.</summary>
        private void Configure()
        {
            HomingBase missile = null;
            bool launches = shell && shell.TryGetComponent(out missile);
            var wanted = new Recipe { Settings = Settings(), Lead = lead, Reaction = reaction, HitShare = hitShare, Gun = launches || isBeam ? 0 : 1 };
            wanted.Launcher = launches ? missile.launcher.InUse() : default;
            if (sentry != null && wanted.Is(recipe) && HasSameMuzzles())
            {
                return;
            }
            offsets = Array.ConvertAll(muzzles, it => (Vec3)it);
            var (gunner, marksman) = (lead == 1 && reaction == 0 ? null : new Gunner(lead, reaction), hitShare == 1 ? null : new Marksman(hitShare));
            var (weapon, launcher) = (wanted.HasGun ? gun.InUse() : (Gun?)null, launches ? wanted.Launcher : (Launcher?)null);
            if (sentry == null)
            {
                sentry = new Sentry(wanted.Settings, weapon, null, launcher, gunner, marksman, offsets);
            }
            else
            {
                sentry.Configure(wanted.Settings, weapon, sentry.CopyTurret(), launcher, gunner, marksman, offsets);
            }
            recipe = wanted;
        }

        private bool HasSameMuzzles()
        {
            bool isSame = offsets.Length == muzzles.Length;
            for (int i = 0; isSame && i < offsets.Length; i++)
            {
                isSame = muzzles[i].Equals(offsets[i]);
            }
            return isSame;
        }

        private void Fire(Transform shooter)
        {
            shots = orders.ShotCount > shots.Length ? new Fired[orders.ShotCount] : shots;
            sentry.GetShots(shots);
            for (int i = 0; i < orders.ShotCount; i++)
            {
                var shot = shots[i].Shot;
                if (shell)
                {
                    Shell.Launch(Instantiate(shell, shot.Origin, ShellRotation(shot.Direction)), gun.InUse(), shot, shooter, picked);
                }
                onFire.Invoke(shot);
            }
        }

        /// <summary>What its sentry was made from.</summary>
        [StructLayout(LayoutKind.Sequential)]
        private struct Recipe
        {
            internal SentrySettings Settings;
            internal Launcher Launcher;
            internal float Lead, Reaction, HitShare;
            internal int Gun;

            internal readonly bool HasGun => Gun != 0;

            internal unsafe bool Is(Recipe other)
            {
                var own = this;
                return new Span<byte>(&own, sizeof(Recipe)).SequenceEqual(new Span<byte>(&other, sizeof(Recipe)));
            }
        }
    }
}
