using System.Linq;
using StandIn;
using UnityEngine;
using static Scene;

internal static class ProgramTests
{
    // The check has put each in a namespace that is named for its scene, beside the hits that it must count.
    public static void WhatThePlaygroundCopiesHits()
    {
        var programs = typeof(ProgramTests).Assembly.GetTypes().Where(it => it.Name == "TrueshotDemo").ToArray();
        Check(programs.Length >= 16, "every scene has a program");
        var failures = programs.Select(program =>
        {
            Player.NewScene();
            new GameObject("Main Camera").AddComponent<Camera>();
            var demo = new GameObject("Demo").AddComponent(program);
            int least = (int)program.Assembly.GetType(program.Namespace + ".Least").GetField("Hits").GetValue(null);
            int Hits() => (int)program.GetField("hits").GetValue(demo);
            for (int second = 0; second < 20 && Hits() < least; second++) Play(1);
            return Hits() < least || Player.Errors.Count > 0 ? $"{program} hit {Hits()} times {Player.Errors.FirstOrDefault()}" : null;
        }).Where(it => it != null).ToArray();
        Check(failures.Length == 0, string.Join("; ", failures));
    }
}
