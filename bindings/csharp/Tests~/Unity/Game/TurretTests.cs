using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using Trueshot;
using Trueshot.Components;
using UnityEngine;
using static Scene;

internal static class TurretTests
{
    private static readonly Vector3 Walk = new Vector3(-3, 4, 0);

    public static void HitsHoweverItsTargetIsMoved(bool is2D)
    {
        var ways = new Action<GameObject>[]
        {
            enemy => enemy.MoveOnFrames(Walk * 0.75f),
            enemy => enemy.MoveOnTicks(Walk),
            enemy =>
            {
                var body = enemy.AddBody(is2D);
                (body.Velocity, body.Interpolates) = (Walk, true);
            },
            enemy => WalkByMovePosition(enemy.AddBody(is2D, isKinematic: true)),
            enemy => WalkByMovePosition(enemy.AddBody(is2D)),
            enemy => enemy.AddBody(is2D, isKinematic: true).gameObject.MoveOnFrames(Walk * 0.75f),
            enemy => enemy.AddBody(is2D, isKinematic: true).gameObject.MoveOnTicks(Walk),
        };
        foreach (var (move, rate) in ways.SelectMany(way => new[] { (way, 30f), (way, 51f), (way, 144f) }))
        {
            Player.NewScene();
            var turret = Tank(is2D, damping: 0.2f);
            // It is on its target from the start, so it could fire before it knows a velocity.
            SetRate(turret, 100000);
            move(turret.target.gameObject);
            CheckAllStruck("enemy", Volley(turret, rate));
        }
    }

    public static void AimsAtTheMiddleOfAColliderThatStandsOnItsOrigin(bool is2D)
    {
        var turret = Tank(is2D);
        turret.target.position = new Vector3(30, -1, 3);
        turret.target.GetComponent<Shape>().Offset = new Vector3(0, 1.5f, 0);
        Wall(is2D, new Vector3(0, -2, 0), new Vector3(100, 1, 100));
        CheckAllStruck("enemy", Volley(turret));
    }

    public static void HasTheLibrarysDefaults()
    {
        var (turret, usual) = (Tank(is2D: false).gameObject.AddComponent<AimingTurret>(), SentrySettings.For3D);
        Check(
            (turret.reload, turret.burst, turret.range, turret.cone, turret.memory, turret.foresight).Equals(
                (usual.Reload, (int)usual.Burst, usual.Range, usual.Cone, usual.Memory, usual.Foresight)), "they are the same");
    }

    public static void TakesWhatItsFilterAllowsByItsScore(bool is2D)
    {
        var turret = Tank(is2D);
        var all = new[] { 15, 25, 35 }.Select(x => Enemy(is2D, new Vector3(x, x * x / 60f, 0))).ToArray();
        Array.ForEach(all, it => it.tag = "Player");
        (turret.targetTag, turret.target, turret.Filter, turret.Score) = ("Player", null, it => it.position.x < 30, it => it.position.x);
        CheckAllStruck("enemy", Volley(turret));
        Check(turret.CurrentTarget == all[1].transform, "it takes the furthest that it may");
    }

    public static void ReadsTheTickTheGravityAndTheDamping(bool is2D)
    {
        (Time.fixedDeltaTime, Physics.gravity, Physics2D.gravity) = (1 / 30f, new Vector3(1, -5, 0), new Vector2(-1, -6));
        var turret = Tank(is2D, damping: 0.15f);
        turret.target.position = new Vector3(80, 0, 5);
        CheckAllStruck("enemy", Volley(turret));
    }

    public static void FliesAirAndMotors(bool is2D)
    {
        var turret = Tank(is2D);
        (turret.gun.QuadraticDrag, turret.gun.Wind, turret.gun.Thrust, turret.gun.ThrustSeconds) = (0.01f, new Vec3(-4, 2), 20, 0.5f);
        CheckAllStruck("enemy", Volley(turret));

        Player.NewScene();
        (Physics.gravity, Physics2D.gravity) = (Vector3.zero, Vector2.zero);
        turret = Tank(is2D);
        (turret.gun.Speed, turret.gun.SpeedChange, turret.gun.FinalSpeed) = (10, 30, 50);
        turret.target.gameObject.MoveOnTicks(Walk);
        CheckAllStruck("enemy", Volley(turret));
    }

    public static void FiresFromAMovingHull(bool is2D)
    {
        var turret = Tank(is2D);
        var hull = turret.transform.parent.gameObject.AddBody(is2D);
        (hull.Velocity, hull.Interpolates, turret.gun.Inherit) = (new Vector3(2, -5, 0), true, 1);
        CheckAllStruck("enemy", Volley(turret));
    }

    public static void IsDrawnWhereItFiresEvenInAMirror(bool is2D)
    {
        var turret = Tank(is2D);
        var hull = turret.transform.parent;
        hull.localRotation = Quaternion.Euler(0, is2D ? 0 : 25, 15);
        foreach (var scale in new[] { new Vector3(-2, 2, is2D ? 0 : 2), Vector3.one, new Vector3(1, -1, 1) })
        {
            Witness.Struck.Clear();
            hull.localScale = scale;
            Shot last = default;
            turret.onFire.AddListener(shot => last = shot);
            CheckAllStruck("enemy", Volley(turret));
            var barrel = turret.muzzle.TransformVector(is2D ? Vector3.right : Vector3.forward);
            Check(Vector3.Angle(barrel, last.Direction) < 0.5f && Vector3.Distance(turret.muzzle.position, last.Origin) < 0.02f, $"at {scale}, it is drawn along {barrel} and fires along {last.Direction}");
        }
    }

    public static void AFlippedSpriteHasAFlippedArc()
    {
        var turret = (AimingTurret2D)Tank(is2D: true);
        (turret.swivel.low, turret.swivel.high) = (Angle.FromDegrees(0), Angle.FromDegrees(60));
        turret.target.position = new Vector3(-30, 10, 0);
        Check(Volley(turret) == 0 && turret.Status == Status.OutsideLimits, "it cannot fire behind itself");
        turret.transform.parent.localScale = new Vector3(-1, 1, 1);
        CheckAllStruck("enemy", Volley(turret));
    }

    public static void TurnsSmoothlyBetweenTicksAndTakesANewRate()
    {
        var turret = Empty("bare", Vector3.zero).AddComponent<AimingTurret>();
        turret.target = Enemy(false, new Vector3(1, 0, -30)).transform;
        foreach (float rate in new[] { 60, 20 })
        {
            SetRate(turret, rate);
            Play(0.1f);
            var last = turret.transform.forward;
            Play(0.5f, 240, () =>
            {
                Check(Math.Abs(Vector3.Angle(last, turret.transform.forward) / Time.deltaTime - rate) < 1, "every frame turns at the rate");
                last = turret.transform.forward;
            });
        }
    }

    public static void HoldsFireBehindAWallButNotBehindATrigger(bool is2D)
    {
        var turret = Tank(is2D);
        turret.gun.FixedArc = true;
        var wall = Wall(is2D, new Vector3(15, 0, 0), new Vector3(1, 20, 20));
        Check(Volley(turret) == 0 && turret.Status == Status.Blocked, $"it is {turret.Status}");
        wall.isTrigger = true;
        CheckAllStruck("enemy", Volley(turret));
    }

    public static void FiresAtATargetThatStandsOnTheGround(bool is2D)
    {
        var turret = Tank(is2D);
        turret.target.position = new Vector3(30, -0.5f, 3);
        turret.target.GetComponent<Shape>().Radius = 0.5f;
        Wall(is2D, new Vector3(0, -2, 0), new Vector3(100, 1, 100));
        CheckAllStruck("enemy", Volley(turret));
    }

    public static void PicksByTagWhatItCanHitAndOutlivesItsTarget(bool is2D)
    {
        var turret = Tank(is2D);
        var (near, far) = (Enemy(is2D, new Vector3(-10, 0, 0)), turret.target.gameObject);
        (near.tag, far.tag, turret.targetTag, turret.target, turret.gun.FixedArc) = ("Player", "Player", "Player", null, true);
        Wall(is2D, new Vector3(-5, 0, 0), new Vector3(1, 9, 9));
        CheckAllStruck("enemy", Volley(turret));
        Check(turret.CurrentTarget == far.transform, "the nearer one is behind a wall");
        UnityEngine.Object.Destroy(far);
        Play(0.1f);
        Check(Volley(turret) == 0 && turret.Status == Status.Nothing, "it rests");
    }

    public static void HitsADodgerMoreOftenWithALearner(bool is2D)
    {
        int Hits(bool learns)
        {
            Player.NewScene();
            var turret = Tank(is2D);
            var (player, random, speed, until) = (turret.target.gameObject, new Random(2), 5f, 0.0);
            (player.GetComponent<Shape>().Radius, turret.hitRadius, turret.reload) = (0.5f, 0.5f, 0.3f);
            player.AddComponent<Script>().OnFrame = () =>
            {
                (speed, until) = Time.timeAsDouble < until ? (speed, until) : (-speed, Time.timeAsDouble + 0.5 + 0.1 * random.NextDouble());
                player.transform.position += (is2D ? Vector3.up : Vector3.forward) * (speed * Time.deltaTime);
            };
            player.AddComponent<PlayerLearner>().enabled = learns;
            Play(30);
            return Witness.Struck.Count(it => it == "enemy");
        }
        var (plain, learned) = (Hits(false), Hits(true));
        Check(learned > 40 && learned > 2 * plain, $"{learned} hits beside {plain}");
    }

    public static void ABadSettingIsOneErrorThatNamesIt(bool is2D)
    {
        var faults = new Dictionary<string, Action<AimingTurretBase>>
        {
            ["speed"] = turret => turret.gun.Speed = -1,
            ["Delay"] = turret => turret.gun.Delay = 1,
            ["Reload"] = turret => turret.reload = float.NaN,
            ["as its turret is"] = turret => turret.shell = ShellPrefab(!is2D),
            ["muzzle must be under"] = turret => turret.muzzle = turret.target,
            ["Tag: Foe"] = turret => (turret.targetTag, turret.target) = ("Foe", null),
        };
        foreach (var (text, spoil) in faults)
        {
            Player.NewScene();
            var turret = Tank(is2D);
            spoil(turret);
            Check(Volley(turret) == 0, "it does not fire");
            CheckError(text);
        }
    }

    /// <summary>A turret whose muzzle is inside its hull's collider, and an enemy.</summary>
    internal static AimingTurretBase Tank(bool is2D, float damping = 0)
    {
        var mount = Empty("mount", new Vector3(0, 0.5f, 0), Empty("hull", new Vector3(0, 0, 0)).AddShape(is2D, 0, Vector3.one * 5).gameObject);
        var head = Empty("head", new Vector3(0.1f, 0.2f, 0), mount);
        AimingTurretBase turret;
        if (is2D)
        {
            var flat = mount.AddComponent<AimingTurret2D>();
            (turret, flat.swivel.part, flat.muzzle) = (flat, head.transform, Empty("muzzle", new Vector3(1.5f, 0.2f, 0), head).transform);
        }
        else
        {
            var (solid, barrel) = (mount.AddComponent<AimingTurret>(), Empty("barrel", new Vector3(0.2f, 0.3f, 0.4f), head));
            (turret, solid.yaw.part, solid.pitch.part, solid.muzzle) = (solid, head.transform, barrel.transform, Empty("muzzle", new Vector3(0.1f, 0, 1.5f), barrel).transform);
        }
        (turret.shell, turret.target, turret.reload) = (ShellPrefab(is2D, damping), Enemy(is2D, new Vector3(35, 2, 8)).transform, 0.5f);
        return turret;
    }

    /// <summary>Lets it fire for a while and its shells land, and returns how many it fired.</summary>
    internal static int Volley(AimingTurretBase turret, float rate = 60)
    {
        int shots = 0;
        turret.onFire.AddListener(_ => shots++);
        turret.holdsFire = false;
        Play(2.5f, rate);
        turret.holdsFire = true;
        Play(4, rate);
        return shots;
    }

    private static void WalkByMovePosition(SimulatedBody body)
    {
        Action<Vector3> move = body is Rigidbody solid ? solid.MovePosition : to => ((Rigidbody2D)body).MovePosition(to);
        body.Interpolates = true;
        body.gameObject.AddComponent<Script>().OnTick = () => move(body.Position + Walk * 0.02f);
    }

    private static void SetRate(AimingTurretBase turret, float degrees)
    {
        if (turret is AimingTurret solid)
        {
            solid.yaw.rate = solid.pitch.rate = Angle.FromDegrees(degrees);
        }
        else
        {
            ((AimingTurret2D)turret).swivel.rate = Angle.FromDegrees(degrees);
        }
    }
}
