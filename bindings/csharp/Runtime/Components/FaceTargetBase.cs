using UnityEngine;

namespace Trueshot.Components
{
    /// <summary>Turns its object toward a target, at a limited rate.</summary>
    public abstract class FaceTargetBase : Aimer
    {
        [Tooltip("The most that it turns in a second.")]
        public Angle turnRate = Angle.FromDegrees(360);

        [Tooltip("On a dynamic body, which a torque turns: the most that its rate of turn changes in a second. Zero is at once.")]
        public Angle turnAcceleration;

        private Helm helm;
        private HelmSettings helmSettings;

        private protected FaceTargetBase() { }

        /// <summary>Where its nose points in its own space, and the only axis that it turns about.</summary>
        private protected abstract (Vector3 Nose, Axis Axis) Build { get; }

        /// <summary>The rotation after a step. The vectors are in the same space as it.</summary>
        private protected abstract Quaternion Turned(Quaternion rotation, Vector3 toTarget, Vector3 up, Angle step);

        private protected override void OnTick()
        {
            var body = Body.On(gameObject);
            if (body.CanSpin && CurrentTarget)
            {
                body.Turn(CurrentHelm().Face(body.Motion(Build.Nose, Vector3.up), CurrentTarget.position - transform.position, Time.fixedDeltaTime));
            }
            else if (body.Exists && CurrentTarget)
            {
                body.MoveRotation(Turned(body.Rotation, CurrentTarget.position - transform.position, Vector3.up, turnRate * Time.fixedDeltaTime));
            }
        }

        private Helm CurrentHelm()
        {
            var rate = turnRate.Or(Angle.FromRadians(1e-9f));
            var settings = new HelmSettings { MaxRate = rate, Acceleration = turnAcceleration.Or(rate * (1 / Time.fixedDeltaTime)), IgnoredAxis = Build.Axis };
            settings.Upright = Build.Axis == Axis.None ? Vector3.up : Vector3.zero;
            if (helm == null || (settings.MaxRate.Radians, settings.Acceleration.Radians, settings.IgnoredAxis) != (helmSettings.MaxRate.Radians, helmSettings.Acceleration.Radians, helmSettings.IgnoredAxis))
            {
                (helm, helmSettings) = (new Helm(settings), settings);
            }
            return helm;
        }

        // In its parent's space, so that a mirrored or stretched parent still draws it facing the target.
        private protected override void OnFrame()
        {
            if (CurrentTarget && !Body.On(gameObject).Exists)
            {
                var toTarget = Spaces.Into(transform.parent, CurrentTarget.position - transform.position);
                transform.localRotation = Turned(transform.localRotation, toTarget, Spaces.Into(transform.parent, Vector3.up), turnRate * Time.deltaTime);
            }
        }
    }
}
