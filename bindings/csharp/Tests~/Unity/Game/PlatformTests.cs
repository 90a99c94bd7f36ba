using System;
using System.Linq;
using System.Reflection;
using StandIn;
using Trueshot.Components;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;
using UnityEngine;
using static Scene;

internal static class PlatformTests
{
    public static void ABuildFailsOnlyWhereThereIsNoLibrary()
    {
        var type = Assembly.Load("Trueshot.Editor").GetTypes().Single(typeof(IPreprocessBuildWithReport).IsAssignableFrom);
        string Build(BuildTarget platform)
        {
            try
            {
                ((IPreprocessBuildWithReport)Activator.CreateInstance(type)).OnPreprocessBuild(new BuildReport { summary = new BuildSummary { platform = platform } });
                return "built";
            }
            catch (BuildFailedException error)
            {
                return error.Message;
            }
        }
        Check(Build(BuildTarget.StandaloneLinux64) == "built" && Build(BuildTarget.tvOS).Contains("no native library for tvOS"), "only tvOS fails");
    }

    /// <summary>For a run in which the library cannot be found.</summary>
    internal static void EachComponentSaysSoOnce()
    {
        foreach (var type in new[] { typeof(AimingTurret), typeof(AimingTurret2D), typeof(FaceTarget), typeof(Homing), typeof(PlayerLearner) })
        {
            Player.NewScene();
            if (Empty("part", Vector3.zero).AddComponent(type) is Aimer aimer)
            {
                aimer.target = Enemy(false, Vector3.one).transform;
            }
            Play(1);
            CheckError("no native library");
        }
    }
}
