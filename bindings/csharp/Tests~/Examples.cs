// Plays the manual's examples in a small game, whose own distances count the hits.
using System;
using System.Collections.Generic;
using System.Numerics;
using Trueshot;
using static Behaviour;

internal static class Examples
{
    private const float Dt = 1 / 60f;

    internal static void Run()
    {
        var (towers, creep) = (new Towers(), new Creep { Position = new Vector2(10, -8), Health = 30, Watcher = new Watcher(1) });
        towers.Build(Vector2.Zero);
        int misses = ShootAt(creep, 240, frame => 4, spawn => towers.Run(new List<Creep> { creep }, Dt, spawn));
        Check(creep.Health == 0 && misses == 0, "the tower kills a creep with no shot to spare");

        var (enemies, guns, player) = (new Enemies(), new[] { Enemies.Build(Vector2.Zero) }, new Creep { Position = new Vector2(20, 0) });
        ShootAt(player, 1200, frame => frame % 70 < 35 ? 6 : -6, spawn => enemies.Attack(guns, player.Position, Dt, spawn));
        Check(player.Health <= -280, "most shots hit a player who turns back before they arrive");

        var thrown = new Thrower().ThrowAt(Vector2.Zero, new Vector2(20, 0), new Vector2(-3, 0)).Value;
        Check(Vector2.Distance(thrown * 1.5f - Vector2.UnitY * 4.9f * 2.25f, new Vector2(15.5f, 0)) < 0.001, "the grenade lands on its enemy");

        var (rocket, drone) = (new Rocket(Vector2.Zero, Vector2.UnitX), new Vector2(-2, 5));
        for (int frame = 0; !rocket.Fly(drone, Vector2.Zero, Dt); frame++) Check(frame < 240, "the missile does not orbit");
        Check(Vector2.Distance(rocket.Position, drone) < 0.51, "the missile hits");

        var (car, track, passed) = (new Car(), new[] { new Vec3(40, 0), new Vec3(40, 30), default }, 0);
        for (int frame = 0; frame < 1800; frame++)
        {
            car.Drive(track, Dt);
            passed += Vector2.Distance(car.Position, track[passed % 3]) < 4.1 ? 1 : 0;
        }
        Check(passed >= 6, "the car laps its track");
    }

    /// <summary>Each hit takes 10 of its health. It gives how many bullets did not hit.</summary>
    private static int ShootAt(Creep target, int frames, Func<int, float> speedAt, Action<Action<Vector2, Vector2>> aim)
    {
        var bullets = new List<(Vector2 Position, Vector2 Velocity)>();
        for (int frame = 0; frame < frames; frame++)
        {
            target.Position.Y += speedAt(frame) * Dt;
            bullets = bullets.ConvertAll(it => (it.Position + it.Velocity * Dt, it.Velocity));
            target.Health -= 10 * bullets.RemoveAll(it => Vector2.Distance(it.Position, target.Position) < 0.5);
            aim((position, velocity) => bullets.Add((position, velocity)));
        }
        return bullets.Count;
    }
}
