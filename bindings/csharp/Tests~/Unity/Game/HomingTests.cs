using System;
using System.Collections.Generic;
using StandIn;
using Trueshot.Components;
using UnityEngine;
using static Scene;

internal static class HomingTests
{
    public static void GoesRoundAWallAndThroughTriggers(bool is2D)
    {
        foreach (bool hasBody in new[] { false, true })
        {
            Player.NewScene();
            var missile = Rocket(is2D, hasBody);
            missile.target = Enemy(is2D, new Vector3(40, 0, 3), radius: 2).transform;
            missile.target.gameObject.MoveOnFrames(new Vector3(0, 6, 0));
            var fence = Wall(is2D, new Vector3(10, 0, 0), new Vector3(1, 500, 500));
            fence.isTrigger = true;
            Wall(is2D, new Vector3(20, 3, 0), new Vector3(1, 6, 6));
            var ends = Ends(missile);
            Play(6);
            Check(string.Join(" ", ends) == "enemy" && !missile, $"it ended with: {string.Join(" ", ends)}");
        }
    }

    public static void SeesAWallBehindManyThingsThatAreNone()
    {
        var shooter = Empty("shooter", Vector3.zero);
        for (int i = 1; i < 40; i++)
        {
            Empty("part", Vector3.right * i, shooter).AddShape(false, 0.2f);
        }
        Wall(false, Vector3.right * 50, Vector3.one);
        Check(new Walls().Cast(-1, shooter.transform, null)(default, Vector3.right, 100) == 49, "the buffer grows");
    }

    public static void IsDrawnSmoothlyBetweenTicksNoseFirst(bool is2D)
    {
        var missile = Rocket(is2D, hasBody: false);
        missile.target = Enemy(is2D, new Vector3(-60, 40, 0)).transform;
        Play(0.1f);
        var last = missile.transform.position;
        Play(1, 240, () =>
        {
            var (moved, nose) = (missile.transform.position - last, missile.transform.TransformVector(is2D ? Vector3.right : Vector3.forward));
            Check(Math.Abs(moved.magnitude / Time.deltaTime - 20) < 0.1f && Vector3.Angle(moved, nose) < 5, $"it moved by {moved} along {nose}");
            last = missile.transform.position;
        });
    }

    public static void OutlivesItsTargetAndFliesAgainFromAPool(bool is2D)
    {
        var missile = Rocket(is2D, hasBody: false);
        (missile.target, missile.destroysItself, missile.launcher.Lifetime) = (Enemy(is2D, Vector3.right * 30).transform, false, 2);
        var ends = Ends(missile);
        Play(0.5f);
        UnityEngine.Object.Destroy(missile.target.gameObject);
        Play(2);
        missile.gameObject.SetActive(false);
        (missile.transform.position, missile.targetTag, Enemy(is2D, new Vector3(20, 5, 0)).tag) = (Vector3.zero, "Player", "Player");
        missile.gameObject.SetActive(true);
        Play(2);
        Check(string.Join(" ", ends) == "Expired enemy", string.Join(" ", ends));
    }

    public static void InheritsItsShootersVelocity(bool is2D)
    {
        var (ship, missile) = (Empty("ship", Vector3.right * -2), Rocket(is2D, hasBody: false));
        ship.AddBody(is2D).Velocity = new Vector3(0, 9, 0);
        missile.Launch(Vector3.right, Enemy(is2D, Vector3.right * 40).transform, ship.transform);
        Check(missile.Pose.Velocity.Y == 9, $"{missile.Pose.Velocity}");
        var ends = Ends(missile);
        Play(4);
        Check(string.Join(" ", ends) == "enemy", string.Join(" ", ends));
    }

    public static void ATurretFiresIt(bool is2D)
    {
        var turret = TurretTests.Tank(is2D);
        turret.shell = Player.MakePrefab(Rocket(is2D, hasBody: true).gameObject);
        turret.target.gameObject.MoveOnTicks(new Vector3(0, 4, 0));
        var flights = new List<List<string>>();
        turret.onFire.AddListener(_ => flights.Add(Ends(Array.Find(Player.Active<HomingBase>(), it => it.Pose.Age == 0))));
        Check(TurretTests.Volley(turret) > 0 && flights.TrueForAll(ends => string.Join(" ", ends) == "enemy"), "every missile hits");
    }

    public static void ATurretShootsItDown(bool is2D)
    {
        var (turret, missile) = (TurretTests.Tank(is2D), Rocket(is2D, hasBody: true));
        (missile.transform.position, missile.launcher.Speed, turret.target) = (new Vector3(-20, 15, 0), 12, missile.transform);
        CheckAllStruck("rocket", TurretTests.Volley(turret));
    }

    private static HomingBase Rocket(bool is2D, bool hasBody)
    {
        var rocket = Empty("rocket", Vector3.zero).AddShape(is2D, 0.3f).gameObject;
        rocket.transform.rotation = Quaternion.Euler(0, is2D ? 0 : 90, 0);
        if (hasBody)
        {
            rocket.AddBody(is2D, falls: true);
        }
        return is2D ? rocket.AddComponent<Homing2D>() : rocket.AddComponent<Homing>();
    }

    private static List<string> Ends(HomingBase missile)
    {
        var ends = new List<string>();
        missile.onHit.AddListener(target => ends.Add(target.name));
        missile.onMiss.AddListener(status => ends.Add(status.ToString()));
        return ends;
    }
}
