// In Unity, add a Player Learner component to the player, and do no more.
using System;
using System.Numerics;
using Trueshot;

public class Enemies
{
    private readonly Learner learner = new Learner(maxSpeed: 30); // any faster is a teleport
    private readonly Watcher watcher = new Watcher(1);
    private readonly SentryScene scene = new SentryScene();
    private readonly Fired[] shots = new Fired[8];

    public static Sentry Build(Vector2 place)
    {
        var settings = SentrySettings.For2D;
        settings.Reload = 0.5f;
        var enemy = new Sentry(settings, new Gun { Speed = 30 });
        enemy.SetBase(place);
        return enemy;
    }

    // On each frame, after the player has moved.
    public void Attack(Sentry[] enemies, Vector2 player, float dt, Action<Vector2, Vector2> spawnBullet)
    {
        scene.Clear();
        scene.Add(watcher, Sighting.At(player, radius: 0.5f), dt, learner: learner);
        foreach (var enemy in enemies)
        {
            Orders orders = enemy.Update(scene, dt);
            enemy.GetShots(shots);
            for (int i = 0; i < orders.ShotCount; i++) spawnBullet(shots[i].Shot.Origin, shots[i].Shot.Velocity);
        }
    }
}
