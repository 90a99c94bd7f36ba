// A C# struct starts as zeros. Where zero can mean nothing else, these put the library's default in its place.
using System;

namespace Trueshot
{
    internal static class Zero
    {
        internal static float Or(this float given, float usual) => given == 0 ? usual : given;

        internal static Angle Or(this Angle given, Angle usual) => given.Radians == 0 ? usual : given;

        internal static bool IsBoth(Angle low, Angle high) => low.Radians == 0 && high.Radians == 0;
    }

    public unsafe partial struct Gun
    {
        // Preparing a gun takes longer than aiming it, and most games aim one many times in a row.
        [ThreadStatic] private static LastGun last;

        internal readonly RawPreparedGun Prepared
        {
            get
            {
                var kept = last ??= new LastGun();
                fixed (Gun* own = &this, known = &kept.Settings)
                {
                    if (!kept.IsMade || !new Span<byte>(own, sizeof(Gun)).SequenceEqual(new Span<byte>(known, sizeof(Gun))))
                    {
                        if (Inherit == 0 && Delay == 0 && (ShooterVelocity.X, ShooterVelocity.Y, ShooterVelocity.Z) != (0, 0, 0))
                        {
                            throw new ArgumentException("ShooterVelocity needs an Inherit, which is usually 1, or a Delay");
                        }
                        var it = Marked;
                        (it.Lifetime, it.Range, it.Ring) = (Lifetime.Or(Defaults.Lifetime), Range.Or(Defaults.Range), Ring.Or(Defaults.Ring));
                        Native.trueshot_gun_prepare(it, out kept.Built).Check();
                        (kept.Settings, kept.IsMade) = (this, true);
                    }
                }
                return kept.Built;
            }
        }

        private sealed class LastGun
        {
            internal Gun Settings;
            internal RawPreparedGun Built;
            internal bool IsMade;
        }
    }

    public partial struct Launcher
    {
        internal readonly Launcher Filled
        {
            get
            {
                var it = Marked;
                (it.Lifetime, it.LockCone) = (Lifetime.Or(Defaults.Lifetime), LockCone.Or(Defaults.LockCone));
                it.GuidanceAmount = GuidanceAmount.Or(Defaults.GuidanceAmount);
                it.MaxCasts = MaxCasts == 0 ? Defaults.MaxCasts : MaxCasts;
                return it;
            }
        }
    }

    public partial struct Link
    {
        internal readonly Link Filled
        {
            get
            {
                var it = Marked;
                (it.Share, it.Limit) = (Share.Or(Defaults.Share), Limit.Or(Defaults.Limit));
                return it;
            }
        }
    }

    public partial struct TurretSettings
    {
        internal readonly TurretSettings Filled
        {
            get
            {
                var it = Marked;
                it.YawAcceleration = YawAcceleration.Or(Defaults.YawAcceleration);
                it.PitchAcceleration = PitchAcceleration.Or(Defaults.PitchAcceleration);
                (it.YawLow, it.YawHigh) = Zero.IsBoth(YawLow, YawHigh) ? (Defaults.YawLow, Defaults.YawHigh) : (YawLow, YawHigh);
                (it.PitchLow, it.PitchHigh) = Zero.IsBoth(PitchLow, PitchHigh) ? (Defaults.PitchLow, Defaults.PitchHigh) : (PitchLow, PitchHigh);
                return it;
            }
        }
    }

    public partial struct VehicleSettings
    {
        internal readonly VehicleSettings Filled
        {
            get
            {
                var it = Marked;
                (it.Acceleration, it.CornerSpeed) = (Acceleration.Or(Defaults.Acceleration), CornerSpeed.Or(Defaults.CornerSpeed));
                it.Grip = Grip.Or(Defaults.Grip);
                return it;
            }
        }
    }

    public partial struct HelmSettings
    {
        internal readonly HelmSettings Filled
        {
            get
            {
                var it = Marked;
                it.MaxRate = MaxRate.Or(Defaults.MaxRate);
                return it;
            }
        }
    }

    public partial struct AssistSettings
    {
        internal readonly AssistSettings Filled
        {
            get
            {
                var it = Marked;
                if (FalloffNear == 0 && FalloffFar == 0)
                {
                    (it.FalloffNear, it.FalloffFar) = (Defaults.FalloffNear, Defaults.FalloffFar);
                }
                return it;
            }
        }
    }

    public partial struct Convention
    {
        internal readonly Convention Filled
        {
            get
            {
                var it = Marked;
                it.ArtFacing = ArtFacing.X == 0 && ArtFacing.Y == 0 ? Defaults.ArtFacing : ArtFacing;
                return it;
            }
        }
    }

    public partial struct Threat
    {
        internal readonly Threat Filled
        {
            get
            {
                var it = Marked;
                it.TimeLeft = TimeLeft.Or(Defaults.TimeLeft);
                return it;
            }
        }
    }
}
