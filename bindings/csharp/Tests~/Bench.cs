// Times calls beside the code that a game would paste. It prints ratios, and checks nothing.
using System;
using System.Diagnostics;
using System.Numerics;
using Trueshot;

internal static class Bench
{
    private const int Count = 100, Frames = 60;
    private const float Dt = 1 / 60f, Speed = 50, TurnRate = 6, Range = 60;
    private static readonly Vector2[] Places = new Vector2[Count], Velocities = new Vector2[Count];
    private static float sink;

    internal static void Run()
    {
        var (gun, settings, scene) = (new Gun { Speed = Speed }, SentrySettings.For2D, new SentryScene());
        var (sentries, watchers, yaws, timers) = (new Sentry[Count], new Watcher[Count], new float[Count], new float[Count]);
        settings.Range = Range;
        for (int i = 0; i < Count; i++)
        {
            (sentries[i], watchers[i]) = (new Sentry(settings, gun, new Turret(new TurretSettings { YawRate = Angle.FromRadians(TurnRate) })), new Watcher((ulong)i));
            (Places[i], Velocities[i]) = (50 * Along(i), 8 * Along(i + 1.6f));
        }
        Compare("a lead", i => sink += gun.TryAim(default, Target.At(Places[i], Velocities[i]), out Shot shot) ? shot.Time : 0, i => sink += Lead(i).X);
        Compare("a tower's frame among 100", i =>
        {
            if (i == 0)
            {
                scene.Clear();
                for (int k = 0; k < Count; k++) scene.Add(watchers[k], Sighting.At(Places[k], 1), Dt);
            }
            sink += sentries[i].Update(scene, Dt).ShotCount;
        }, i =>
        {
            var (nearest, least) = (0, Range * Range);
            for (int k = 0; k < Count; k++)
            {
                if (Places[k].LengthSquared() < least) (nearest, least) = (k, Places[k].LengthSquared());
            }
            var aim = Lead(nearest);
            float gap = MathF.IEEERemainder(MathF.Atan2(aim.Y, aim.X) - yaws[i], 2 * MathF.PI);
            yaws[i] += Math.Clamp(gap, -TurnRate * Dt, TurnRate * Dt);
            timers[i] = timers[i] <= 0 && Math.Abs(gap) < 0.02f ? 1 : timers[i] - Dt;
        });
    }

    private static Vector2 Along(float angle) => new Vector2(MathF.Cos(angle), MathF.Sin(angle));

    private static Vector2 Lead(int i)
    {
        var (offset, velocity) = (Places[i], Velocities[i]);
        float a = velocity.LengthSquared() - Speed * Speed, b = Vector2.Dot(offset, velocity), c = offset.LengthSquared();
        return offset * ((MathF.Sqrt(b * b - a * c) - b) / c) + velocity;
    }

    private static void Compare(string name, Action<int> ours, Action<int> pasted)
    {
        var (library, byHand) = (Nanoseconds(ours), Nanoseconds(pasted));
        Console.WriteLine($"{name}: {library:F0} ns, which is {library / byHand:F1} times as long as by hand");
    }

    /// <summary>The quickest round of a second's worth, by when the code has been optimized.</summary>
    private static double Nanoseconds(Action<int> job)
    {
        var (least, all, start) = (double.PositiveInfinity, Stopwatch.StartNew(), (Vector2[])Places.Clone());
        while (all.Elapsed.TotalSeconds < 1)
        {
            var round = Stopwatch.StartNew();
            for (int frame = 0; frame < Frames; frame++)
            {
                for (int i = 0; i < Count; i++) Places[i] = start[i] + Velocities[i] * (frame * Dt);
                for (int i = 0; i < Count; i++) job(i);
            }
            least = Math.Min(least, round.Elapsed.TotalMilliseconds * 1e6 / (Frames * Count));
        }
        return least;
    }
}
