// The battle of checks/peers/benches/battle, with 1,000 towers. It prints the median time of the aiming in a frame.
using System;
using System.Diagnostics;
using System.Linq;
using System.Numerics;
using Trueshot;

internal sealed class BigBattle
{
    private const int Count = 1000, Frames = 900, Columns = 22, LongestFlight = 120;
    private const float Dt = 1 / 60f, Width = 264.6f, Range = 15, Speed = 30, TurnRate = 3, Reload = 0.5f, Radius = 0.5f, Damage = 10;
    private readonly Random random = new Random(34);
    /// <summary>The creeps', and then the soldiers'.</summary>
    private readonly Vector2[] places, velocities;
    private readonly Vector2[] towers;
    private readonly float[] health = Enumerable.Repeat(100f, Count).ToArray();
    private readonly float[,] landing = new float[LongestFlight, Count];
    private int frame;

    private BigBattle()
    {
        Vector2 Place(int _) => Width * new Vector2(Roll(), Roll());
        Vector2 Along(float angle) => new Vector2(MathF.Cos(angle), MathF.Sin(angle));
        places = Enumerable.Range(0, 2 * Count).Select(Place).ToArray();
        velocities = places.Select(_ => Along(2 * MathF.PI * Roll()) * (2 + 2 * Roll())).ToArray();
        towers = Enumerable.Range(0, Count).Select(Place).ToArray();
    }

    internal static void Run()
    {
        var (first, second) = (new BigBattle(), new BigBattle());
        var (ours, byHand) = (first.Milliseconds(first.Sentries()), second.Milliseconds(second.ByHand()));
        Console.WriteLine($"a battle of 1,000: {ours:F2} ms, which is {ours / byHand:F1} times as long as by hand");
    }

    private float Roll() => (float)random.NextDouble();

    private void Fire(int creep, float seconds) => landing[(frame + 1 + (int)(seconds / Dt)) % LongestFlight, creep] += Damage;

    private double Milliseconds(Action aim)
    {
        var times = new double[Frames];
        for (frame = 0; frame < Frames; frame++)
        {
            for (int i = 0; i < places.Length; i++)
            {
                velocities[i] *= new Vector2(places[i].X < 0 || places[i].X > Width ? -1 : 1, places[i].Y < 0 || places[i].Y > Width ? -1 : 1);
                places[i] += velocities[i] * Dt;
            }
            for (int i = 0; i < Count; i++)
            {
                ref float damage = ref landing[frame % LongestFlight, i];
                (health[i], damage) = (health[i] > damage ? health[i] - damage : 100, 0);
            }
            var clock = Stopwatch.StartNew();
            aim();
            times[frame] = clock.Elapsed.TotalMilliseconds;
        }
        return times.OrderBy(time => time).ElementAt(Frames / 2);
    }

    private Action Sentries()
    {
        var settings = SentrySettings.For2D;
        (settings.Range, settings.Reload, settings.Damage) = (Range, Reload, Damage);
        var turret = new Turret(new TurretSettings { YawRate = Angle.FromRadians(TurnRate) });
        var sentries = towers.Select(_ => new Sentry(settings, new Gun { Speed = Speed }, turret)).ToArray();
        var watchers = towers.Select((_, i) => new Watcher((ulong)i)).ToArray();
        var (allies, shots) = (new Ally[Count], new Fired[1]);
        var scene = new SentryScene { Allies = allies };
        for (int i = 0; i < Count; i++) sentries[i].SetBase(towers[i]);
        return () =>
        {
            scene.Clear();
            for (int i = 0; i < Count; i++)
            {
                var seen = Sighting.At(places[i], Radius);
                (seen.Velocity, seen.Health) = (velocities[i], health[i]);
                scene.Add(watchers[i], seen, Dt);
                allies[i] = new Ally { Position = places[Count + i], Velocity = velocities[Count + i], Radius = Radius };
            }
            foreach (var sentry in sentries)
            {
                if (sentry.Update(scene, Dt).ShotCount == 0) continue;
                sentry.GetShots(shots);
                Fire((int)shots[0].Target, shots[0].Shot.Time);
            }
        };
    }

    private Action ByHand()
    {
        int CellOf(Vector2 place) => (int)(place.Y / Range + 1.5f) * Columns + (int)(place.X / Range + 1.5f);
        var (first, next, headings, timers) = (new int[Columns * Columns], new int[Count], new float[Count], new float[Count]);
        return () =>
        {
            Array.Fill(first, -1);
            for (int i = 0; i < Count; i++) (next[i], first[CellOf(places[i])]) = (first[CellOf(places[i])], i);
            for (int i = 0; i < Count; i++)
            {
                var (nearest, least, own) = (-1, Range * Range, CellOf(towers[i]));
                for (int cell = 0; cell < 9; cell++)
                {
                    for (int k = first[own + (cell / 3 - 1) * Columns + cell % 3 - 1]; k >= 0; k = next[k])
                    {
                        float distance = Vector2.DistanceSquared(places[k], towers[i]);
                        if (distance < least) (nearest, least) = (k, distance);
                    }
                }
                timers[i] -= Dt;
                if (nearest < 0) continue;
                var (offset, velocity) = (places[nearest] - towers[i], velocities[nearest]);
                float spare = Speed * Speed - velocity.LengthSquared(), away = Vector2.Dot(offset, velocity);
                float time = (away + MathF.Sqrt(away * away + spare * least)) / spare;
                var aim = offset + velocity * time;
                float gap = MathF.Atan2(aim.Y, aim.X) - headings[i];
                gap -= 2 * MathF.PI * MathF.Round(gap / (2 * MathF.PI));
                headings[i] += Math.Clamp(gap, -TurnRate * Dt, TurnRate * Dt);
                if (timers[i] > 0 || Math.Abs(gap) > 0.05f) continue;
                timers[i] = Reload;
                Fire(nearest, time);
            }
        };
    }
}
