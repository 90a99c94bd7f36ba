// In Unity, a Follower component does all of this.
using System.Numerics;
using Trueshot;

public class Car
{
    public Vector2 Position, Direction = Vector2.UnitX;
    private readonly Vehicle vehicle;

    public Car()
    {
        var settings = new VehicleSettings { MaxSpeed = 20, TurnRadius = 4, Acceleration = 10, Grip = 12, RouteEnd = RouteEnd.Loop };
        vehicle = new Vehicle(settings, Position, Direction);
    }

    // On each frame.
    public void Drive(Vec3[] track, float dt)
    {
        VehiclePose pose = vehicle.Step(track, dt);
        (Position, Direction) = (pose.Position, pose.Direction);
    }
}
