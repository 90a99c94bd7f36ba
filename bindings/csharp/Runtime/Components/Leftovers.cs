namespace Trueshot.Components
{
    /// <summary>The Inspector keeps a setting when the one that it needs is switched off. The library would refuse that.</summary>
    internal static class Leftovers
    {
        internal static Gun InUse(this Gun gun)
        {
            if (gun.Engine == PhysicsEngine.None)
            {
                (gun.Dt, gun.Substeps, gun.MaxSpeed, gun.WithoutRounding) = (0, 0, 0, false);
            }
            if (gun.Engine != PhysicsEngine.Custom)
            {
                gun.FirstPhase = gun.SecondPhase = gun.ThirdPhase = Phase.None;
            }
            gun.ShooterVelocity = gun.Inherit == 0 && gun.Delay == 0 ? default : gun.ShooterVelocity;
            gun.FinalSpeed = gun.SpeedChange == 0 ? 0 : gun.FinalSpeed;
            gun.LobAmount = gun.Lob == Lob.LeastSpeed ? 0 : gun.LobAmount;
            gun.Wind = gun.LinearDrag == 0 && gun.QuadraticDrag == 0 ? default : gun.Wind;
            return gun;
        }

        internal static Launcher InUse(this Launcher launcher)
        {
            if (launcher.WeaveAmplitude.Radians == 0)
            {
                (launcher.WeavePeriod, launcher.WeaveSeed) = (0, 0);
            }
            launcher.GuidanceAmount = launcher.Guidance < Guidance.Lead ? 0 : launcher.GuidanceAmount;
            launcher.MaxSpeed = launcher.Acceleration == 0 ? 0 : launcher.MaxSpeed;
            return launcher;
        }
    }
}
