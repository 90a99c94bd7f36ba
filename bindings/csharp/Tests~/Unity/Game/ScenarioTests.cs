// Plays checks/scenarios/scenarios.json, whose format and rules are in the crate beside it. A capsule is a box here.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json.Nodes;
using StandIn;
using Trueshot;
using Trueshot.Components;
using UnityEngine;
using static Scene;

/// <summary>A game's own shell, which deals its damage.</summary>
internal sealed class Bullet : MonoBehaviour
{
    internal static Action<GameObject, float> OnStrike;
    public float damage;

    private void OnCollisionEnter2D(Collision2D collision) => OnStrike(collision.gameObject, damage);
}

internal static class ScenarioTests
{
    private const float Rate = 64, Afterward = 4;

    public static void EveryScenarioHolds()
    {
        var all = JsonNode.Parse(File.ReadAllText("checks/scenarios/scenarios.json")).AsArray();
        var faults = all.Select(it => new Match(it).Fault()).Where(it => it != null).ToArray();
        Check(all.Count > 20 && faults.Length == 0, string.Join("\n", faults));
    }

    private static float Number(JsonNode node, float usual = 0) => node == null ? usual : (float)node;

    private static Vector3 Point(JsonNode node, int first = 0) => node == null ? default : new Vector3((float)node[first], (float)node[first + 1], 0);

    private static IEnumerable<JsonNode> Each(JsonNode list) => list?.AsArray() ?? new JsonArray();

    private static Vector3 Position(JsonNode body, float time)
    {
        var keys = body["keys"].AsArray();
        int next = Math.Max(keys.Count(it => (float)it[0] <= time), 1);
        var (from, start) = (Point(keys[next - 1], 1), (float)keys[next - 1][0]);
        var place = next < keys.Count ? Vector3.Lerp(from, Point(keys[next], 1), (time - start) / ((float)keys[next][0] - start)) : from;
        float angle = Number(body["circles"]?["rate"]) * time, flown = Math.Max(time - Number(body["jumps"]?["at"]), 0);
        place += new Vector3(MathF.Cos(angle), MathF.Sin(angle), 0) * Number(body["circles"]?["radius"]);
        return place + Vector3.up * Math.Max((Number(body["jumps"]?["speed"]) - Number(body["jumps"]?["gravity"]) * flown / 2) * flown, 0);
    }

    private sealed class Match
    {
        private readonly JsonNode scenario;
        private readonly List<GameObject> targets;
        private readonly HashSet<Hold> holds = new HashSet<Hold>();
        private readonly double start;
        private (float Time, int Target)? first;
        private int shots, hits, others;

        internal Match(JsonNode scenario)
        {
            Player.NewScene();
            (this.scenario, start, Time.fixedDeltaTime, Bullet.OnStrike) = (scenario, Time.timeAsDouble, 1 / Rate, Strike);
            foreach (var wall in Each(scenario["walls"]))
            {
                Wall(true, (Point(wall) + Point(wall, 2)) / 2, (Point(wall, 2) - Point(wall)) / 2 + Vector3.forward);
            }
            targets = Each(scenario["targets"]).Select(it => Actor(it, "Player")).ToList();
            Each(scenario["allies"]).ToList().ForEach(it => Actor(it, "Respawn"));
            var turrets = Each(scenario["sentries"]).Select(Tower).ToList();
            float frames = Each(scenario["targets"]).Select(it => Number(it["frames_a_second"], 144)).Min(), seconds = (float)scenario["seconds"];
            Empty("referee", default).AddComponent<Script>().OnTick = () => turrets.ForEach(it => { holds.Add(it.Hold); it.enabled &= Now <= seconds; });
            while (Now < seconds + Afterward)
            {
                Player.Frame(1 / frames);
            }
        }

        private float Now => (float)(Time.timeAsDouble - start);

        internal string Fault()
        {
            var want = scenario["expect"];
            bool isRight = Player.Errors.Count == 0 && others == 0
                && hits >= (int)want["hits"] && shots <= hits + Number(want["misses"]) && shots <= Number(want["shots"], shots)
                && (want["first_shot"] == null || (first?.Time >= (float)want["first_shot"][0] && first?.Time <= (float)want["first_shot"][1]))
                && (want["first_target"] == null || first?.Target == (int)want["first_target"])
                && (want["holds"] == null || holds.Contains(Enum.Parse<Hold>(((string)want["holds"]).Replace("_", ""), ignoreCase: true)));
            return isRight ? null : $"{scenario["name"]}: {shots} shots, {hits} hits, {others} others, first {first}, {string.Join(" ", holds)} {string.Join(" ", Player.Errors)}";
        }

        private GameObject Actor(JsonNode body, string tag)
        {
            var (actor, radius, height) = (Empty(tag, Position(body, 0)), (float)body["radius"], Number(body["half_height"]));
            var shape = actor.AddShape(true, height > 0 ? 0 : radius, new Vector3(radius, radius + height, 1));
            (actor.tag, shape.Offset, shape.isTrigger) = (tag, Point(body["offset"]), body["is_hull"] != null);
            var (details, script) = (actor.AddComponent<Targetable>(), actor.AddComponent<Script>());
            details.health = Number(body["health"], float.PositiveInfinity);
            void Move()
            {
                actor.transform.position = Position(body, Now);
                details.PathAhead = body["shares_path"] == null ? null : Each(body["keys"]).Where(it => (float)it[0] > Now).Select(it => (Vec3)Point(it, 1)).ToArray();
            }
            (script.OnFrame, script.OnTick) = body["frames_a_second"] == null ? (null, Move) : ((Action)Move, (Action)null);
            if (body["claims"] != null)
            {
                actor.AddBody(true).Velocity = Point(body["claims"]);
            }
            return actor;
        }

        private AimingTurret2D Tower(JsonNode it)
        {
            var mount = Empty("tower", Point(it["at"]));
            var turret = mount.AddComponent<AimingTurret2D>();
            (turret.targetTag, turret.allyTag, turret.muzzle) = ("Player", "Respawn", Empty("muzzle", Vector3.right * Number(it["barrel"]), mount).transform);
            (turret.swivel.rate, turret.gun.Speed, turret.isBeam) = (Angle.FromDegrees((float)it["turn_rate"]), Number(it["speed"]), (string)it["weapon"] == "beam");
            (turret.reload, turret.ReadyIn, turret.damage, turret.range) = ((float)it["reload"], Number(it["ready_in"]), Number(it["damage"]), Number(it["range"], turret.range));
            (turret.burst, turret.burstInterval) = ((int)Number(it["burst"]?[0], 1), Number(it["burst"]?[1]));
            (turret.splash, turret.drawnLob) = (Number(it["splash"]), Number(it["drawn_lob"]));
            turret.priority = Enum.Parse<Priority>((string)it["priority"] ?? "SoonestHit", ignoreCase: true);
            turret.gun.Trajectory = Enum.Parse<Trajectory>((string)it["trajectory"] ?? "low", ignoreCase: true);
            Physics2D.gravity = Point(it["gravity"]);
            turret.shell = turret.isBeam || turret.splash > 0 ? null : Prefab(it);
            turret.onFire.AddListener(shot => Fire(turret, shot));
            return turret;
        }

        private static GameObject Prefab(JsonNode tower)
        {
            var shell = Empty("shell", default);
            if ((string)tower["weapon"] == "missiles")
            {
                shell.AddComponent<Homing2D>().launcher = new Launcher { Speed = (float)tower["speed"], TurnRate = Angle.FromDegrees(180), HitRadius = 0.5f };
            }
            else
            {
                shell.AddComponent<Rigidbody2D>().gameObject.AddShape(true, 0.02f);
                shell.AddComponent<Bullet>().damage = Number(tower["damage"]);
            }
            return Player.MakePrefab(shell);
        }

        private void Fire(AimingTurret2D turret, Shot shot)
        {
            (shots, first) = (shots + 1, first ?? (Now, targets.IndexOf(turret.CurrentTarget.gameObject)));
            if (turret.isBeam)
            {
                var found = new List<RaycastHit2D>();
                Physics2D.Raycast(shot.Origin, shot.Direction, default, found, 1000);
                found.ForEach(it => Strike(it.collider.gameObject, 0));
            }
            else if (turret.splash > 0)
            {
                hits += Each(scenario["targets"]).Count(it => Vector3.Distance(Position(it, Now + shot.Time), (Vector3)shot.Origin + (Vector3)shot.Velocity * shot.Time) <= turret.splash);
            }
            else if (turret.shell.TryGetComponent(out Homing2D _))
            {
                Player.Active<Homing2D>().Last(it => it.Pose.Age == 0).onHit.AddListener(it => Strike(it, 0));
            }
        }

        private void Strike(GameObject struck, float damage)
        {
            (hits, others) = targets.Contains(struck) ? (hits + 1, others) : (hits, others + 1);
            if (struck.TryGetComponent(out Targetable details) && (details.health -= damage) <= 0)
            {
                UnityEngine.Object.Destroy(struck);
            }
        }
    }
}
