using System;
using System.IO;
using System.Linq;
using Trueshot;

internal static class Replay
{
    private const float Dt = 0.03125f;
    private static readonly Vec3 Zero = default(Vec3);

    private static void Main(string[] arguments)
    {
        if (arguments[0] == "--bench")
        {
            Bench.Run();
            BigBattle.Run();
            return;
        }
        var lines = File.ReadAllLines(arguments[0]);
        foreach (var words in lines.Select(line => line.Split(' ')))
        {
            var inputs = words.Skip(1).TakeWhile(word => word != "=").Select(word => BitConverter.ToSingle(BitConverter.GetBytes(Convert.ToUInt32(word, 16)), 0)).ToArray();
            var got = Answer(words[0], inputs).Select(number => BitConverter.ToUInt32(BitConverter.GetBytes(number), 0).ToString("x8"));
            Behaviour.Check(got.SequenceEqual(words.Skip(inputs.Length + 2)), string.Join(" ", words));
        }
        Behaviour.Check(lines.Length == 500, "every call is there");
        Behaviour.Run();
        Examples.Run();
        Console.WriteLine(lines.Length + " calls gave the Rust library's bits");
    }

    private static Vec3 Vector(float[] x, int first) => new Vec3(x[first], x[first + 1], x[first + 2]);

    private static float[] Numbers(Vec3 vector) => new[] { vector.X, vector.Y, vector.Z };

    private static Gun Cannon(float speed) => new Gun { Speed = speed, Gravity = new Vec3(0, -9.75f), Engine = PhysicsEngine.Rapier, Dt = Dt };

    private static float[] Answer(string name, float[] x)
    {
        var room = new Convention { Rotations = Rotations.Gamemaker };
        Shot shot;
        switch (name)
        {
            case "face":
                room.TryFacing(new Vec2(x[0], x[1]), new Vec2(x[2], x[3]), out float rotation);
                return new[] { rotation };
            case "turn":
                return new[] { room.TurnToward(x[0], x[1], x[2]) };
            case "aim":
            case "lob":
                var gun = new Gun { Speed = x[4], Gravity = new Vec3(0, x[5]), Engine = PhysicsEngine.Gamemaker, Dt = 1, Trajectory = x[6] > 0 ? Trajectory.High : Trajectory.Low };
                var flat = Target.At(new Vec2(x[0], x[1]), new Vec2(x[2], x[3]));
                bool hits = name == "aim" ? gun.TryAim(Zero, flat, out shot) : gun.TryLob(Zero, flat, Lob.Time, x[6], out shot);
                Behaviour.Check(hits == (shot.Status == Status.Ok), "a shot has its status");
                return new[] { shot.Velocity.X, shot.Velocity.Y, shot.Time };
            case "home":
                return Home(x);
            case "aim3":
                var cannon = Cannon(x[6]);
                cannon.Damping = x[7];
                cannon.Barrel = 0.5f;
                cannon.TryAim(Zero, Target.At(Vector(x, 0), Vector(x, 3)), out shot);
                return new[] { shot.Velocity.X, shot.Velocity.Y, shot.Velocity.Z, shot.Time };
            case "turn3":
                return Numbers(Directions.TurnToward(Vector(x, 0), Vector(x, 3), Angle.FromRadians(x[6])));
            case "turret":
                return Track(Target.At(Vector(x, 0), Vector(x, 3)), Angle.FromRadians(x[6]));
            case "sense":
                return Sense(Target.At(Vector(x, 0), Vector(x, 3)));
            default:
                var car = new Vehicle(new VehicleSettings { MaxSpeed = 30, TurnRadius = x[6] }, Zero, new Vec3(1, 0));
                return Numbers(Enumerable.Range(0, 60).Select(_ => car.Step(new[] { Vector(x, 0), Vector(x, 3) }, Dt)).ToArray()[59].Position);
        }
    }

    private static float[] Home(float[] x)
    {
        Behaviour.Check(Angle.FromDegrees(x[5]).Radians == x[8], "degrees convert as in Rust");
        var missile = new Launcher { Speed = x[4], TurnRate = Angle.FromRadians(x[8]), HitRadius = 8, Lifetime = 600 }.Launch(new Vec2(0, 0), new Vec2(1, 0));
        var target = Target.At(new Vec2(x[0], x[1]), new Vec2(x[2], x[3]));
        RayCast wall = (origin, direction, length) =>
        {
            // The casts keep Mono from using doubles.
            float distance = (float)((float)(x[6] - origin.X) / direction.X);
            return Math.Abs((float)(origin.Y + (float)(direction.Y * distance))) <= x[7] ? distance : (float?)null;
        };
        float steps = 0;
        for (; missile.Pose.Status == MissileStatus.Flying; steps++, target = target.After(1))
        {
            missile.Step(target, 1, wall);
        }
        return new[] { missile.Pose.Position.X, missile.Pose.Position.Y, steps };
    }

    private static float[] Track(Target target, Angle rate)
    {
        var turret = new Turret(new TurretSettings
        {
            Axes = Axes.Unity,
            YawRate = rate,
            PitchRate = rate,
            PitchLow = Angle.FromRadians(-0.5f),
            PitchHigh = Angle.FromRadians(1.25f),
            Muzzle = new Vec3(0, 0, 1),
        });
        var pose = Enumerable.Range(0, 20).Select(_ => turret.Track(Cannon(50), target, Dt)).ToArray()[19];
        turret.WouldHit(Cannon(50), target, 1, out Shot shot);
        return new[] { pose.Yaw.Radians, pose.Pitch.Radians, shot.Time };
    }

    private static float[] Sense(Target truth)
    {
        var tracker = new Tracker(0.125f, 500);
        var gunner = new Gunner(new GunnerSettings { Lead = 0.5f, Reaction = 0.125f });
        var seen = default(Target);
        for (int step = 0; step < 12; step++, truth = truth.After(1))
        {
            tracker.Observe(truth.Position, Dt);
            tracker.TryGetTarget(out Target estimate, Prediction.Accelerating);
            gunner.TryPerceive(estimate, Dt, out seen);
        }
        return Numbers(seen.Velocity);
    }
}
