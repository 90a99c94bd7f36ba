using System;
using UnityEngine;

namespace Trueshot.Components
{
    /// <summary>Ties a turret to the transforms of its model, and draws them between ticks.</summary>
    internal sealed class Rig
    {
        private Turret turret;
        private readonly Pivot yaw, pitch;
        private readonly Transform muzzle;
        private readonly Body hull;
        private readonly Vec3 pitchPivot, muzzleOffset;
        private readonly float volume;
        private JointSettings yawSettings, pitchSettings;
        private (Angle Yaw, Angle Pitch) before, now;
        private bool isNew;

        /// <summary>Measures the model, whose barrel points along this forward. It takes its angles from the rig that it replaces.</summary>
        internal Rig(in JointSettings yawSettings, in JointSettings pitchSettings, Transform muzzle, Vector3 forward, Vector3 up, Rig replaced)
        {
            var (yawPart, pitchPart) = (yawSettings.part, pitchSettings.part);
            if (!pitchPart.IsChildOf(yawPart) || (muzzle && !muzzle.IsChildOf(pitchPart)))
            {
                throw new ArgumentException("the muzzle must be under the part that pitches, and that under the part that turns");
            }
            (this.muzzle, hull, volume) = (muzzle, Body.Carrying(yawPart), Spaces.Volume(yawPart));
            yaw = new Pivot(yawPart, forward, up);
            pitch = pitchPart == yawPart ? yaw : new Pivot(pitchPart, forward, up);

            Vec3 InModel(Vector3 offset) => new Vec3(Vector3.Dot(offset, forward), Vector3.Dot(offset, Vector3.Cross(up, forward)), Vector3.Dot(offset, up));
            pitchPivot = InModel(pitchPart.position - yawPart.position);
            muzzleOffset = muzzle ? InModel(muzzle.position - pitchPart.position) : default;
            Build(yawSettings, pitchSettings);
            if (replaced != null)
            {
                turret.SetAngles(replaced.now.Yaw * Mathf.Sign(volume * replaced.volume), replaced.now.Pitch);
            }
            var pose = turret.Rest(0);
            before = now = (pose.Yaw, pose.Pitch);
        }

        /// <summary>False once the model has other parts, or has been flipped or scaled.</summary>
        internal bool Fits(Transform yawPart, Transform pitchPart, Transform muzzle) =>
            yaw.Transform == yawPart && pitch.Transform == pitchPart && this.muzzle == muzzle && Spaces.Volume(yawPart) == volume;

        /// <summary>Starts a tick: takes settings that have changed, and where the hull is.</summary>
        internal void Place(Sentry sentry, in JointSettings yawSettings, in JointSettings pitchSettings)
        {
            if (!yawSettings.TurnsAs(this.yawSettings) || !pitchSettings.TurnsAs(this.pitchSettings))
            {
                Build(yawSettings, pitchSettings);
            }
            if (isNew)
            {
                turret.SetAngles(now.Yaw, now.Pitch);
                sentry.SetTurret(turret);
                isNew = false;
            }
            sentry.SetBase(hull.PositionOf(yaw.Transform), yaw.Forward, yaw.Up);
        }

        internal void Take(in Orders orders) => (before, now) = (now, (orders.Yaw, orders.Pitch));

        /// <summary>Poses the parts a share of the way from the last tick to this one.</summary>
        internal void Draw(float share) => Pose(Between(before.Yaw, now.Yaw, share), Between(before.Pitch, now.Pitch, share));

        internal void Pose(Angle yawAngle, Angle pitchAngle)
        {
            if (pitch == yaw)
            {
                yaw.Pose(yawAngle, pitchAngle);
            }
            else
            {
                yaw.Pose(yawAngle, default);
                pitch.Pose(default, pitchAngle);
            }
        }

        private static Angle Between(Angle from, Angle to, float share) => Angle.FromRadians(from.Radians + from.AngleTo(to).Radians * share);

        private void Build(in JointSettings yaw, in JointSettings pitch)
        {
            // A mirrored model has a mirrored arc.
            bool isMirrored = volume < 0;
            turret = new Turret(new TurretSettings
            {
                Axes = Axes.XForward,
                YawRate = yaw.rate,
                YawAcceleration = yaw.acceleration,
                YawLow = isMirrored ? yaw.high * -1 : yaw.low,
                YawHigh = isMirrored ? yaw.low * -1 : yaw.high,
                YawRest = isMirrored ? yaw.rest * -1 : yaw.rest,
                PitchRate = pitch.rate,
                PitchAcceleration = pitch.acceleration,
                PitchLow = pitch.low,
                PitchHigh = pitch.high,
                PitchRest = pitch.rest,
                PitchPivot = pitchPivot,
                Muzzle = muzzleOffset,
            });
            (yawSettings, pitchSettings, isNew) = (yaw, pitch, true);
        }
    }
}
