using System;

namespace Trueshot
{
    public partial struct SentrySettings
    {
        /// <summary>The defaults for a 2D game, whose z is always zero.</summary>
        public static SentrySettings For2D => Ignoring(Axis.Z);

        /// <summary>The defaults for a 3D game.</summary>
        public static SentrySettings For3D => Ignoring(Axis.None);

        private static SentrySettings Ignoring(Axis axis)
        {
            var it = Defaults;
            it.IgnoredAxis = axis;
            return it;
        }
    }

    public sealed unsafe partial class Sentry
    {
        /// <summary>One with a gun or a launcher, or with neither if it is a beam. It copies all that it is given. With no turret, it can fire any way at once.</summary>
        public Sentry(
            SentrySettings settings, Gun? gun = null, Turret turret = null, Launcher? launcher = null,
            Gunner gunner = null, Marksman marksman = null, Vec3[] muzzles = null) =>
            Build(isNew: true, settings, gun, turret, launcher, gunner, marksman, muzzles);

        /// <summary>Gives it all new settings, as for an upgrade. It keeps its base, its angles, its target and its reload.</summary>
        public void Configure(
            SentrySettings settings, Gun? gun = null, Turret turret = null, Launcher? launcher = null,
            Gunner gunner = null, Marksman marksman = null, Vec3[] muzzles = null) =>
            Build(isNew: false, settings, gun, turret, launcher, gunner, marksman, muzzles);

        private void Build(bool isNew, SentrySettings settings, Gun? gun, Turret turret, Launcher? launcher, Gunner gunner, Marksman marksman, Vec3[] muzzles)
        {
            if (settings.Burst == 0)
            {
                throw new ArgumentException("Burst must be positive: start from SentrySettings.For2D or For3D");
            }
            using var pins = new Pins();
            IntPtr Lent(Array held) => held == null ? IntPtr.Zero : pins.Add(held);
            var (prepared, missiles) = (gun?.Prepared ?? default, launcher?.Filled ?? default);
            settings.Gun = gun.HasValue ? (IntPtr)(&prepared) : IntPtr.Zero;
            settings.Launcher = launcher.HasValue ? (IntPtr)(&missiles) : IntPtr.Zero;
            (settings.Turret, settings.Gunner, settings.Marksman) = (Lent(turret?.Held), Lent(gunner?.Held), Lent(marksman?.Held));
            (settings.Muzzles, settings.MuzzleCount) = (Lent(muzzles), (uint)(muzzles?.Length ?? 0));
            (isNew ? Native.trueshot_sentry_init(settings.Marked, out Raw) : Native.trueshot_sentry_configure(ref Raw, settings.Marked)).Check();
        }

        /// <summary>Runs it for dt seconds, after the game has moved its base and added the targets to the scene.</summary>
        public Orders Update(SentryScene scene, float dt)
        {
            if (!scene.HasCallbacks)
            {
                return scene.Update(ref Raw, dt);
            }
            // A callback that throws must change nothing.
            var next = Raw;
            var orders = scene.Update(ref next, dt);
            Raw = next;
            return orders;
        }

        /// <summary>The shots of its last update, for the game to spawn. There must be room for the orders' ShotCount.</summary>
        public void GetShots(Span<Fired> shots) => Native.trueshot_sentry_shots(Raw, ref shots.First(), (uint)shots.Length).Check();

        /// <summary>The missile to fly, for the shot with this index.</summary>
        public Missile GetMissile(int index)
        {
            var missile = new Missile();
            Native.trueshot_sentry_missile(Raw, checked((uint)index), out missile.Raw).Check();
            return missile;
        }

        /// <summary>Says where it stands, and where its hull's forward and up point. In 2D, leave up out.</summary>
        public void SetBase(Vec3 position, Vec3 forward = default, Vec3 up = default) => Native.trueshot_sentry_set_base(ref Raw, position, forward, up).Check();

        /// <summary>A copy of its mount, to ask about or to change.</summary>
        public Turret CopyTurret()
        {
            var turret = new Turret();
            Native.trueshot_sentry_turret(Raw, out turret.Raw).Check();
            return turret;
        }

        /// <summary>Gives it another mount, or its own with new angles.</summary>
        public void SetTurret(Turret turret) => Native.trueshot_sentry_set_turret(ref Raw, turret.Raw).Check();

        /// <summary>Gives it another gun, as for an upgrade.</summary>
        public void SetGun(in Gun gun) => Native.trueshot_sentry_set_gun(ref Raw, gun.Prepared).Check();

        /// <summary>Says how its hull moves now, and the share of that which a shot or a missile inherits.</summary>
        public void SetShooterVelocity(Vec3 velocity, float inherit = 1) => Native.trueshot_sentry_set_shooter_velocity(ref Raw, velocity, inherit).Check();

        /// <summary>Makes it wait this long before its next shot, as when it is stunned or out of ammunition.</summary>
        public void SetReadyIn(float seconds) => Native.trueshot_sentry_set_ready_in(ref Raw, seconds).Check();

        /// <summary>Tells its marksman, if it has one, whether a shot hit.</summary>
        public void Record(bool hasHit) => Native.trueshot_sentry_record(ref Raw, hasHit ? 1u : 0u).Check();
    }
}
