using System;
using System.Linq;
using StandIn;
using Trueshot;
using Trueshot.Components;
using UnityEngine;
using static Scene;

public sealed class EverySetting : MonoBehaviour
{
    public Trueshot.Gun gun;
    public Launcher launcher;
    public TurretSettings turret;
    public VehicleSettings vehicle;
    public GunnerSettings gunner;
    public AssistSettings crosshair;
    public AimAssist assist;
    public Convention convention;
    public LineOfFire line;
    public Ally ally;
    public Station station;
    public Threat threat;
}

internal static class InspectorTests
{
    public static void EverySettingHasARowAndATooltip()
    {
        var rows = Inspector.Show(Empty("settings", Vector3.zero).AddComponent<EverySetting>());
        foreach (var setting in typeof(EverySetting).GetFields())
        {
            var numbers = setting.FieldType.GetFields().Where(it => it.FieldType.IsValueType && !it.FieldType.IsGenericType).Select(it => it.Name);
            foreach (string name in numbers.Concat(setting.FieldType.GetProperties().Where(it => it.CanWrite).Select(it => it.Name)))
            {
                Check(rows.Keys.Any(it => it.StartsWith($"{setting.Name}.{name}", StringComparison.OrdinalIgnoreCase)), $"{setting.Name}.{name} has no row");
            }
        }
        var components = typeof(Shell).Assembly.GetTypes().Where(it => it.IsDefined(typeof(AddComponentMenu), true)).ToArray();
        Check(components.Length == 12, "every component is in the menu");
        foreach (var row in components.SelectMany(it => Inspector.Show((MonoBehaviour)Empty("part", Vector3.zero).AddComponent(it))).Concat(rows))
        {
            Check(!string.IsNullOrEmpty(row.Value.Tooltip), $"{row.Key} has no tooltip");
        }
    }

    // These labels are the names that a scene is saved under, so they can never change.
    public static void WhatIsTypedIsSaved()
    {
        var script = Empty("settings", Vector3.zero).AddComponent<EverySetting>();
        Inspector.Show(script, "launcher.TurnRate (°)", 30f);
        Inspector.Show(script, "launcher.drifts", true);
        Inspector.Show(script, "gun.Gravity.Y", -9f);
        Inspector.Show(script, "convention.ArtFacing.Y", 1f);
        Inspector.Show(script, "gun.LobAmount", 2f);
        Inspector.Show(script, "gun.Lob", Lob.Elevation);
        Inspector.Show(script, "gun.LobAmount (°)", 90f);
        var copy = UnityEngine.Object.Instantiate(script.gameObject, default, Quaternion.identity).GetComponent<EverySetting>();
        Check(copy.launcher.TurnRate.Radians == (float)(Math.PI / 6) && copy.launcher.Drifts, "the launcher is saved");
        Check(copy.gun.Gravity.Y == -9 && copy.gun.LobAmount == (float)(Math.PI / 2) && copy.convention.ArtFacing.Y == 1, "the gun is saved");
        Check((float)Inspector.Show(copy)["launcher.TurnRate (°)"].Value == 30, "degrees come back as they were typed");
    }

    // A scene finds each setting by its path. The first release stored none, and a watcher has replaced the prediction.
    public static void AllThatTheSecondReleaseStoredStillHasItsPlace()
    {
        var types = typeof(Shell).Assembly.GetTypes().Where(it => it.IsDefined(typeof(AddComponentMenu), true)).Append(typeof(EverySetting));
        var stored = System.IO.File.ReadAllLines("bindings/csharp/Tests~/Unity/stored/paths-2.txt");
        var lost = stored.Except(types.SelectMany(it => Serializer.Paths(it, it.Name))).Where(it => !it.Contains(".prediction "));
        Check(stored.Length > 300 && !lost.Any(), string.Join(", ", lost));
    }

    public static void WhatIsLeftOverInTheInspectorDoesNoHarm(bool is2D)
    {
        var turret = TurretTests.Tank(is2D);
        (turret.gun.FinalSpeed, turret.gun.LobAmount, turret.gun.Wind, turret.gun.FirstPhase) = (9, 2, new Vec3(5, 0), Phase.Move);
        CheckAllStruck("enemy", TurretTests.Volley(turret));
    }

    public static void ATurretShowsWhatItsShellSets()
    {
        var turret = TurretTests.Tank(is2D: false, damping: 0.3f);
        Inspector.Show(turret, "gun.Damping", 5f);
        Check(turret.gun.Damping == 0.3f && turret.gun.Engine == PhysicsEngine.Unity3d, "what it would ignore does not stay");
    }
}
