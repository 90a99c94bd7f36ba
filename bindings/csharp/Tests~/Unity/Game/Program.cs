using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using StandIn;

// A game's own type of this name must not get in the way of the package or its samples.
public class Gun { }

internal static class Program
{
    private static int Main(string[] arguments)
    {
        if (arguments.Contains("--imports"))
        {
            foreach (var method in typeof(Trueshot.Gun).Assembly.GetType("Trueshot.Native").GetMethods(BindingFlags.Static | BindingFlags.NonPublic))
            {
                if (method.GetCustomAttribute<DllImportAttribute>() is DllImportAttribute import)
                {
                    Console.WriteLine($"{import.Value} {method.Name}");
                }
            }
            return 0;
        }
        if (arguments.Contains("--no-library"))
        {
            PlatformTests.EachComponentSaysSoOnce();
            return 0;
        }
        var tests = Assembly.GetExecutingAssembly().GetTypes().Where(it => it.Name.EndsWith("Tests"))
            .SelectMany(it => it.GetMethods(BindingFlags.Static | BindingFlags.Public)).ToArray();
        // A test that takes a flag runs in 3D and in 2D.
        int failures = tests.Sum(test => test.GetParameters().Length == 0 ? Failures(test) : Failures(test, false) + Failures(test, true));
        Console.WriteLine($"{tests.Length} tests ran in the stand-in for Unity, with {failures} failures");
        return tests.Length > 0 && failures == 0 ? 0 : 1;
    }

    private static int Failures(MethodInfo test, params object[] arguments)
    {
        Player.NewScene();
        try
        {
            test.Invoke(null, arguments);
            Scene.Check(Player.Errors.Count == 0, string.Join("; ", Player.Errors));
            return 0;
        }
        catch (Exception error)
        {
            Console.WriteLine($"{test.Name}({string.Join("", arguments)}): {error.GetBaseException()}");
            return 1;
        }
    }
}
