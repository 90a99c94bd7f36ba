// A sentry's shots, flown by hand.
using System;
using Trueshot;
using static Behaviour;

internal static class Sentries
{
    private const float Dt = 1 / 60f;

    internal static void Run()
    {
        var gun = new Gun { Speed = 40 };
        var settings = SentrySettings.For2D;
        settings.Reload = 0.25f;
        Sentry Tower() => new Sentry(settings, gun, new Turret(new TurretSettings { YawRate = Angle.FromDegrees(360) }));
        Check(Play(Tower(), new SentryScene()) == 0, "a sentry hits the nearest of many");
        Check(Play(Tower(), new SentryScene { Filter = id => id > 20 }) == 21, "a filter");
        Check(Play(Sentry.Load(Tower().Save()), new SentryScene { Score = id => id }) == 39, "a score, after loading");
        Check(Play(Tower(), new SentryScene { Terrain = (origin, direction, length) => 1 }) == null, "a wall");
        Throws<FormatException>("mine", () => Play(Tower(), new SentryScene { Filter = id => throw new FormatException("mine") }));
        Throws<ArgumentException>("For2D", () => new Sentry(default, gun));
        Throws<ArgumentException>("just one", () => new Sentry(settings));
        Throws<ArgumentException>("Sighting.At", () => new SentryScene().Add(new Watcher(1), default, Dt));

        var (watcher, last) = (new Watcher(1), default(Target));
        var (report, uncleared) = (default(WatcherReport), new SentryScene());
        uncleared.Add(watcher, Sighting.At(Place(0, -Dt)), Dt);
        Throws<ArgumentException>("Clear", () => uncleared.Add(watcher, Sighting.At(default), Dt));
        for (int frame = 0; frame < 9; frame++) last = watcher.Observe(Sighting.At(Place(0, frame * Dt)), Dt, out report);
        Check(report.IsSure && Math.Abs(last.Velocity.Y - 3) < 1e-3, "a watcher's target");
        Check(watcher.TryAim(Sighting.At(last.Position), gun, default, out Shot shot, out _) && Math.Abs(shot.Point.Y - last.Position.Y - 3 * shot.Time) < 1e-3, "a watcher's shot");
    }

    private static Vec3 Place(ulong id, float time) => new Vec3(10 + id, 3 * time);

    /// <summary>The id that all its shots hit, if it fires.</summary>
    private static ulong? Play(Sentry sentry, SentryScene scene)
    {
        var (watchers, shots, hit) = (new Watcher[40], new Fired[1], (ulong?)null);
        for (int frame = 0; frame < 60; frame++)
        {
            scene.Clear();
            for (ulong id = 0; id < 40; id++) scene.Add(watchers[id] ??= new Watcher(id), Sighting.At(Place(id, frame * Dt), 0.4f), Dt);
            // The watchers must not move while the scene holds them.
            GC.Collect();
            if (sentry.Update(scene, Dt).ShotCount == 0) continue;
            sentry.GetShots(shots);
            var (shot, there) = (shots[0].Shot, Place(shots[0].Target, frame * Dt + shots[0].Shot.Time));
            float dx = shot.Origin.X + shot.Velocity.X * shot.Time - there.X, dy = shot.Origin.Y + shot.Velocity.Y * shot.Time - there.Y;
            Check(dx * dx + dy * dy < 0.16f && (hit ??= shots[0].Target) == shots[0].Target, "a sentry's shot");
        }
        return hit;
    }
}
