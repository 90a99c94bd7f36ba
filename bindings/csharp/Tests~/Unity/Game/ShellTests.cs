using System.Collections.Generic;
using StandIn;
using Trueshot;
using Trueshot.Components;
using UnityEngine;
using static Scene;
using static TurretTests;

/// <summary>A game's own shell, which counts what it enters.</summary>
internal sealed class Dart : MonoBehaviour
{
    internal static int Hits;

    private void OnTriggerEnter(Collider other) => Hits += other.name == "enemy" ? 1 : 0;

    private void OnTriggerEnter2D(Collider2D other) => Hits += other.name == "enemy" ? 1 : 0;
}

/// <summary>The bullet of a first tutorial, at a speed of its own.</summary>
internal sealed class Glider : MonoBehaviour
{
    private void Update() => transform.position += transform.forward * (7 * Time.deltaTime);
}

internal static class ShellTests
{
    public static void OneThatMovesItselfOrHasNoBodyStillHits(bool is2D)
    {
        foreach (bool hasBody in new[] { false, true })
        {
            Player.NewScene();
            var (turret, shell) = (Tank(is2D), Empty("shell", Vector3.zero));
            (shell.AddShape(is2D, 0.05f).isTrigger, Dart.Hits) = (true, 0);
            (hasBody ? shell : turret.target.gameObject).AddBody(is2D, isKinematic: true);
            shell.AddComponent<Glider>();
            shell.AddComponent<Dart>();
            (turret.shell, turret.gun.Speed) = (Player.MakePrefab(shell), 90);
            turret.target.gameObject.MoveOnTicks(new Vector3(-1, 2, 0));
            int shots = Volley(turret);
            Check(shots > 2 && Dart.Hits == shots, $"{Dart.Hits} of {shots} dealt their damage");
        }
    }

    public static void AGamesOwnTriggerSeesEachHitOnceHoweverFast(bool is2D)
    {
        foreach (bool homes in new[] { false, true })
        {
            Player.NewScene();
            var turret = Tank(is2D);
            (turret.gun.Speed, turret.shell.GetComponent<Shape>().isTrigger, Dart.Hits) = (150, true, 0);
            turret.shell.AddComponent<Dart>();
            if (homes)
            {
                turret.shell.AddComponent(is2D ? typeof(Homing2D) : typeof(Homing));
            }
            turret.target.gameObject.MoveOnTicks(new Vector3(-1, 2, 0));
            int shots = Volley(turret);
            Check(shots > 2 && Dart.Hits == shots, $"{Dart.Hits} of {shots} dealt their damage");
        }
    }

    public static void EndsWithItsLifetime()
    {
        var turret = Tank(is2D: false);
        (turret.gun.Lifetime, turret.target) = (2, Empty("ghost", turret.target.position + Vector3.up * 9).transform);
        Check(Volley(turret) > 0 && Player.Active<Shell>().Length == 0, "none is left");
    }

    public static void IsNotFiredThroughAGapThatIsThinnerThanItself(bool is2D)
    {
        (Physics.gravity, Physics2D.gravity) = (Vector3.zero, Vector2.zero);
        var turret = Tank(is2D);
        turret.target.position = new Vector3(35, 1, 0);
        Wall(is2D, new Vector3(15, -0.3f, 0), new Vector3(1, 1, 9));
        CheckAllStruck("enemy", Volley(turret));
        turret.shell.transform.localScale = Vector3.one * 10;
        Check(Volley(turret) == 0 && turret.Status == Status.Blocked, $"it is {turret.Status}");
    }

    public static void PassesThroughOtherShells(bool is2D)
    {
        var (left, right) = (Tank(is2D), Tank(is2D));
        right.target.gameObject.SetActive(false);
        right.target = left.target;
        (left.reload, right.reload) = (9, 9);
        left.transform.parent.GetComponent<Shape>().isTrigger = right.transform.parent.GetComponent<Shape>().isTrigger = true;
        Play(5);
        CheckAllStruck("enemy", 2);
    }

    public static void HitsAsATriggerAndHitsATrigger(bool is2D)
    {
        foreach (var (shellIsTrigger, enemyIsTrigger) in new[] { (true, false), (true, true), (false, true) })
        {
            Player.NewScene();
            var (turret, struck) = (Tank(is2D), new List<string>());
            var enemy = turret.target.GetComponent<Shape>();
            (turret.shell.GetComponent<Shape>().isTrigger, enemy.isTrigger, enemy.Radius) = (shellIsTrigger, enemyIsTrigger, 0.5f);
            Wall(is2D, new Vector3(15, 0, 0), new Vector3(1, 20, 20)).isTrigger = true;
            turret.onFire.AddListener(_ => Player.Active<Shell>()[^1].onHit.AddListener(it => struck.Add(it.name)));
            turret.reload = 9;
            Check(Volley(turret) == 1 && string.Join(" ", struck) == "enemy", $"it struck: {string.Join(" ", struck)}");
        }
    }
}
