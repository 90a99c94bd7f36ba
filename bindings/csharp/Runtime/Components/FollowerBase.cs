using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;

namespace Trueshot.Components
{
    /// <summary>Drives its object along a route, or keeps up with its target. On a dynamic body, it drives that body.</summary>
    public abstract class FollowerBase : Aimer
    {
        [Tooltip("How it drives. It is read when it is enabled. A ship or a hovercraft is pushed for you.")]
        public VehicleSettings vehicle = new VehicleSettings { MaxSpeed = 8, TurnRadius = 2, IgnoredAxis = Axis.Y, Chassis = Chassis.Hover, Clearance = 0.5f };

        [Tooltip("While it has no target, it drives through the children of this, in order.")]
        public Transform route;

        [Tooltip("It parks at the end of its route with its nose along this, unless this is zero.")]
        public Vector3 finalHeading;

        [Tooltip("How far it stays from its target.")]
        public float gap;

        [Tooltip("It drives round these layers. Its own colliders and its target never count.")]
        public LayerMask walls;

        [Tooltip("It passes, gives way to and overtakes the other followers that have this.")]
        public bool avoidsTraffic;

        [Tooltip("On a dynamic body, called on each tick. Apply a car's or a tank's controls as you do a player's.")]
        public UnityEvent<Controls> onControls = new UnityEvent<Controls>();

        private static readonly List<FollowerBase> All = new List<FollowerBase>();
        private static readonly Traffic Traffic = new Traffic();
        private static double trafficTime = double.NaN;

        private Vehicle driver;
        private Vec3[] points = Array.Empty<Vec3>();
        private Transform readRoute;
        private Walls sight;

        private protected FollowerBase() { }

        /// <summary>Whether it is at the end of its route, or in its place behind its target.</summary>
        public bool HasArrived { get; private set; }

        /// <summary>Whether it stands before a wall, and is looking for a way round.</summary>
        public bool IsBlocked { get; private set; }

        private protected abstract bool Is2D { get; }

        /// <summary>In its own space.</summary>
        private protected abstract Vector3 Nose { get; }

        private protected abstract Quaternion RotationAlong(Vector3 direction);

        /// <summary>Drives through these points, such as a NavMeshPath's corners, in place of its route.</summary>
        public void Follow(IReadOnlyList<Vector3> corners)
        {
            points = new Vec3[corners.Count];
            for (int i = 0; i < points.Length; i++)
            {
                points[i] = corners[i];
            }
            (readRoute, HasArrived) = (route, false);
            driver?.HeadFor(0);
        }

        private protected void OnDisable()
        {
            All.Remove(this);
            driver = null;
        }

        private protected override void OnTick()
        {
            var body = Body.On(gameObject);
            if (driver == null)
            {
                SetOff(body);
            }
            if (route && route != readRoute)
            {
                var corners = new Vector3[route.childCount];
                for (int i = 0; i < corners.Length; i++)
                {
                    corners[i] = route.GetChild(i).position;
                }
                Follow(corners);
            }
            var leader = CurrentTarget ? Watch.Of(CurrentTarget) : null;
            if (leader == null && points.Length == 0)
            {
                return;
            }
            var trip = leader == null
                ? new Trip { Route = points, FinalHeading = finalHeading }
                : new Trip { Target = leader.Target.Position, TargetVelocity = leader.Target.Velocity, Gap = gap };
            trip.Walls = sight.Cast(walls, transform, leader?.Whole);
            trip.Traffic = avoidsTraffic ? CurrentTraffic() : null;
            if (body.IsDynamic)
            {
                Drive(body, trip);
            }
            else
            {
                Place(body, trip);
            }
        }

        private static Traffic CurrentTraffic()
        {
            if (trafficTime != Time.fixedTimeAsDouble)
            {
                trafficTime = Time.fixedTimeAsDouble;
                Traffic.Clear();
                All.ForEach(it => it.AddToTraffic());
            }
            return Traffic;
        }

        private void AddToTraffic()
        {
            if (this && avoidsTraffic)
            {
                Traffic.Add(driver);
            }
        }

        private void SetOff(Body body)
        {
            var settings = vehicle;
            settings.IgnoredAxis = Is2D ? Axis.Z : settings.IgnoredAxis;
            // Only a body has a chassis.
            (settings.Chassis, settings.TurnAcceleration) = body.IsDynamic ? (settings.Chassis, settings.TurnAcceleration) : (Chassis.Car, default);
            (driver, sight) = (new Vehicle(settings, (Vec3)transform.position, transform.rotation * Nose), new Walls(Is2D));
            All.Add(this);
        }

        private void Drive(Body body, in Trip trip)
        {
            var controls = driver.Drive(body.Motion(Nose, Is2D ? Vector3.forward : Vector3.up), trip, Time.fixedDeltaTime);
            (HasArrived, IsBlocked) = (controls.HasArrived, controls.IsBlocked);
            if (vehicle.Chassis == Chassis.Ship || vehicle.Chassis == Chassis.Hover)
            {
                // One that keeps to its height rests on the ground, and any other flies.
                var weight = !Is2D && vehicle.IgnoredAxis == Axis.Y ? Vector3.zero : body.Gravity;
                body.AddForce(((Vector3)controls.Thrust - weight) * body.Mass);
                body.Turn(controls.Torque);
            }
            onControls.Invoke(controls);
        }

        private void Place(Body body, in Trip trip)
        {
            var pose = driver.Travel(trip, Time.fixedDeltaTime, out bool isBlocked);
            (HasArrived, IsBlocked) = (pose.HasArrived, isBlocked);
            if (body.Exists)
            {
                body.MovePosition(pose.Position);
                body.MoveRotation(RotationAlong(pose.Direction));
            }
            else
            {
                transform.SetPositionAndRotation(pose.Position, RotationAlong(pose.Direction));
            }
        }
    }
}
