// In Unity, an Aiming Turret component does all of this.
using System;
using System.Collections.Generic;
using System.Numerics;
using Trueshot;

public class Creep
{
    public Vector2 Position;
    public float Health;
    public Watcher Watcher; // new Watcher(itsId)
}

public class Towers
{
    private readonly List<Sentry> towers = new List<Sentry>();
    private readonly SentryScene scene = new SentryScene();
    private readonly Fired[] shots = new Fired[8];

    public void Build(Vector2 place)
    {
        var settings = SentrySettings.For2D;
        (settings.Range, settings.Reload, settings.Damage) = (15, 0.5f, 10);
        var turret = new Turret(new TurretSettings { YawRate = Angle.FromDegrees(180) });
        var tower = new Sentry(settings, new Gun { Speed = 30 }, turret);
        tower.SetBase(place);
        towers.Add(tower);
    }

    // On each frame, after the creeps have moved.
    public void Run(List<Creep> creeps, float dt, Action<Vector2, Vector2> spawnBullet)
    {
        scene.Clear();
        foreach (var creep in creeps)
        {
            var sighting = Sighting.At(creep.Position, radius: 0.5f);
            sighting.Health = creep.Health;
            scene.Add(creep.Watcher, sighting, dt);
        }
        foreach (var tower in towers)
        {
            Orders orders = tower.Update(scene, dt); // turn its sprite to orders.Yaw
            tower.GetShots(shots);
            for (int i = 0; i < orders.ShotCount; i++) spawnBullet(shots[i].Shot.Origin, shots[i].Shot.Velocity);
        }
    }
}
