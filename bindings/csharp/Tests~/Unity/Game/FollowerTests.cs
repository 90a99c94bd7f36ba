using StandIn;
using Trueshot;
using Trueshot.Components;
using UnityEngine;
using static Scene;

internal static class FollowerTests
{
    private static Vector3 Ground(bool is2D, float x, float y) => is2D ? new Vector3(x, y, 0) : new Vector3(x, 0, y);

    private static FollowerBase AddFollower(bool is2D, Vector3 position) =>
        (FollowerBase)Empty("car", position).AddComponent(is2D ? typeof(Follower2D) : typeof(Follower));

    public static void DrivesABodyAlongItsRouteAndRecoversFromAShove(bool is2D)
    {
        var car = AddFollower(is2D, Vector3.zero);
        var (body, route, ticks) = (car.gameObject.AddBody(is2D, falls: is2D), Empty("route", Vector3.zero), 0);
        Empty("corner", Ground(is2D, 20, 0), route);
        Empty("end", Ground(is2D, 20, 15), route);
        (car.route, car.finalHeading) = (route.transform, Ground(is2D, -1, 0));
        car.onControls.AddListener(_ => ticks++);
        Play(1.5f);
        body.Velocity += Ground(is2D, -6, -8);
        Play(10);
        Check(car.HasArrived && ticks > 500 && Vector3.Distance(body.Position, Ground(is2D, 20, 15)) < 0.2f, $"it is at {body.Position}");
        Check(Vector3.Angle(car.transform.TransformVector(is2D ? Vector3.right : Vector3.forward), car.finalHeading) < 4, "it has its heading");
    }

    public static void PassesAnotherAndKeepsUpWithALeader(bool is2D)
    {
        var (one, other, tail) = (AddFollower(is2D, Vector3.zero), AddFollower(is2D, Ground(is2D, 30, 0)), AddFollower(is2D, Ground(is2D, 0, 20)));
        one.Follow(new[] { other.transform.position });
        other.Follow(new[] { Vector3.zero });
        (one.avoidsTraffic, other.avoidsTraffic, tail.target, tail.gap) = (true, true, one.transform, 4);
        Play(9, afterFrame: () => Check(Vector3.Distance(one.transform.position, other.transform.position) > 1, "they do not touch"));
        Check(one.HasArrived && other.HasArrived, "both arrive");
        Check(Vector3.Distance(tail.transform.position, one.transform.position) is > 3.4f and < 4.6f, "it keeps its gap");
        // A scene that Unity unloads would do this.
        one.gameObject.SetActive(false);
        other.gameObject.SetActive(false);
        Play(0.1f);
    }

    public static void AFaceTurnsABodyWithATorqueAndDoesNotOvershoot(bool is2D)
    {
        var hull = Empty("hull", Vector3.zero);
        hull.AddBody(is2D).mass = 30;
        var face = (FaceTargetBase)hull.AddComponent(is2D ? typeof(FaceTarget2D) : typeof(FaceTarget));
        var (nose, goal) = is2D ? (Vector3.right, Vector3.up) : (Vector3.forward, Vector3.right);
        (face.target, face.turnAcceleration) = (Empty("player", goal * 9).transform, Angle.FromDegrees(360));
        float Turned() => Vector3.Angle(hull.transform.TransformVector(nose), nose);
        Play(0.5f);
        Check(Turned() is > 40 and < 50, $"it has turned by {Turned()}");
        Play(0.8f, afterFrame: () => Check(Turned() < 90.01f, "it does not overshoot"));
        Check(Turned() > 89.9f, "it faces the player");
    }
}
