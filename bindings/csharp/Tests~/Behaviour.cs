// What the replay does not reach: errors, garbage, and the remaining calls.
using System;
using Trueshot;

internal static class Behaviour
{
    private static readonly Vec3 Zero = default(Vec3), Ahead = new Vec3(1, 0), Left = new Vec3(0, 1);
    private static readonly Vec3[] Road = { new Vec3(9, 9), new Vec3(10, 0), new Vec3(10, 50) };
    private static readonly Gun Plain = new Gun { Speed = 10 };
    private static readonly Launcher Rockets = new Launcher { Speed = 10, TurnRate = Angle.FromDegrees(180), HitRadius = 0.5f };
    private static readonly Angle Quarter = Angle.FromDegrees(90);
    private static readonly RayCast Nothing = (origin, direction, length) => null;
    private static readonly Target[] Targets = new Target[2];
    private static readonly Status[] Statuses = new Status[3];
    private static readonly Forecast[] Futures = new Forecast[128];
    private static readonly Enemy[] Enemies = { new Enemy { Id = 7, Offset = new Vec3(10, 1) } };
    private static readonly Ally[] Allies = { new Ally { Radius = 1 }, new Ally { Position = new Vec3(10, -5), Velocity = new Vec3(0, 5), Radius = 1 } };
    private static readonly Turret[] Turrets = new Turret[2];
    private static readonly Gun[] Guns = { Plain, Plain };
    private static readonly Station[] Stations = { new Station { Damage = 1, HasShooter = true }, new Station { Damage = 1, HasShooter = true } };
    private static readonly Threat[] Threats = { new Threat { Id = 7, Health = 1 }, new Threat { Id = 9, Health = 2, Incoming = 1 } };
    private static readonly Acceleration Lift = (position, velocity, age) => new Vec3(0, 4);
    private static readonly int[] Chosen = new int[2];

    internal static void Check(bool holds, string what)
    {
        if (!holds)
        {
            throw new InvalidOperationException("failed: " + what);
        }
    }

    internal static void Run()
    {
        Errors();
        Batches();
        Singles();
        People();
        Fleets();
        Air();
        States();
        Tiles();
        Sentries.Run();
        Garbage();
    }

    private static void Tiles()
    {
        var grid = new TileGrid(new Vec3(0, -1), new Vec3(2, 2), 9, 2);
        Check(grid.Cast(Zero, Ahead, 99) == null, "open tiles");
        grid[3, 0] = true;
        Check(grid.Cast(Zero, Ahead, 99) == 6, "a wall of tiles");
        Throws<ArgumentException>("outside the grid", () => grid[9, 0] = true);
        Throws<ArgumentException>("tile_size", () => new TileGrid(Zero, Zero, 1, 1));
        Near(Directions.Bank(Left, Ahead, Left, Zero, 0.1f), -1, 0, "a flier that pulls up");
    }

    private static void Near(Vec3 got, float x, float y, string what) => Check(Math.Abs(got.X - x) + Math.Abs(got.Y - y) + Math.Abs(got.Z) < 1e-3, what);

    private static void Near(Angle got, float degrees, string what) => Check(Math.Abs(got.Degrees - degrees) < 1e-3, what);

    internal static void Throws<T>(string message, Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T exception) when (exception.Message.Contains(message))
        {
            return;
        }
        Check(false, message);
    }

    private static void Errors()
    {
        Throws<ArgumentException>("speed must be positive", () => default(Gun).TryAim(Zero, Target.At(Ahead), out Shot _));
        Throws<ArgumentException>("target.position must be finite", () => Plain.TryAim(Zero, Target.At(new Vec3(float.NaN, 0)), out Shot _));
        Throws<ArgumentException>("gun.dt needs an engine", () => new Gun { Speed = 1, Dt = 1 }.TryAim(Zero, Target.At(Ahead), out Shot _));
        Throws<ArgumentException>("milliseconds", () => Rockets.Launch(Zero, Ahead).Step(null, 16.67f));
        Throws<ArgumentException>("same length", () => Rockets.StepBatch(new MissileRow[1], 1, Statuses));
        var missile = Rockets.Launch(Zero, Ahead);
        Throws<FormatException>("mine", () => missile.Step(Target.At(Left), 1, (origin, direction, length) => throw new FormatException("mine")));
        Check(missile.Pose.Age == 0, "a ray cast that throws changes nothing");
        Throws<ArgumentException>("shooter", () => missile.SetShooter(Zero, Ahead, -1));
        Throws<FormatException>("wall", () => missile.Step(Target.At(Left), 0.1f, (origin, direction, length) => length / 2, () => throw new FormatException("wall")));
        missile.Heed(new Learner(20));
        Check(missile.WouldHit(Target.At(Left), out float time) && time > 0, "it would hit what is near");
        Check(!Rockets.WouldHit(Zero, Ahead, Target.At(new Vec3(1e6f, 0)), out _), "it would not get that far");
        Check(!Plain.TryAim(Zero, Target.At(Left, new Vec3(0, 20)), out Shot miss) && miss.Status == Status.OutOfReach, "a miss is no exception");
        Near(miss.Direction, 0, 1, "a miss has a fallback");
    }

    private static void States()
    {
        var flying = new System.Collections.Generic.List<Missile> { Rockets.Launch(Zero, Ahead) };
        var snapshot = flying[0].Clone();
        flying[0].Step(null, 0.25f);
        foreach (var missile in flying) missile.Step(null, 0.25f);
        Check(flying[0].Pose.Age == 0.5f && snapshot.Pose.Age == 0, "a list keeps its updates, and a clone is a snapshot");
        byte[] saved = flying[0].Save();
        flying[0].CopyFrom(snapshot);
        Check(flying[0].Pose.Age == 0 && Missile.Load(saved).Pose.Age == 0.5f, "rolling back and loading");
        Throws<ArgumentException>("damaged", () => Missile.Load(saved.AsSpan(0, 9)));
    }

    private static void Garbage()
    {
        var (turret, missile, learner) = (new Turret(new TurretSettings { YawRate = Quarter }), Rockets.Launch(Zero, Ahead), new Learner(20));
        var (sentry, watcher, scene) = (new Sentry(SentrySettings.For2D, Plain), new Watcher(1), new SentryScene { Terrain = Nothing, Allies = Allies });
        var (line, car) = (new LineOfFire { Allies = Allies, Terrain = Nothing }, new Vehicle(new VehicleSettings { MaxSpeed = 1, TurnRadius = 1 }, Zero, Ahead));
        var (tracker, crosshair) = (new Tracker(0.1f, 20), Crosshair.Create());
        (Turrets[0], Turrets[1]) = (turret, turret);
        long before = 0;
        for (int frame = 0; frame < 20; frame++)
        {
            before = frame == 10 ? GC.GetAllocatedBytesForCurrentThread() : before;
            var creep = Target.At(Left).WithPathAhead(Road, 4);
            Air();
            Plain.TryAimClear(Zero, creep, Nothing, out _);
            turret.TrackClear(Plain, creep, line, 0.1f);
            turret.ChooseClear(Plain, Targets, line);
            Sharing.ShareTargets(Turrets, Guns, Stations, Targets, Threats, Chosen, line);
            missile.Step(creep, 0.1f, Nothing);
            car.Step(Road, 0.1f, Nothing, out _);
            tracker.Observe(Left, 0.1f);
            learner.Observe(Left, 0.1f);
            learner.TryAim(Plain, Zero, 0.5f, out _, out _);
            crosshair.Point(new AssistSettings { Cone = Quarter, MaxRate = Quarter }, Ahead, Enemies, 1);
            scene.Clear();
            scene.Add(watcher, Sighting.At(Road[2], 1), 0.1f, Road);
            sentry.Update(scene, 0.1f);
        }
        Check(GC.GetAllocatedBytesForCurrentThread() == before, "only making state makes garbage");
    }

    private static void Batches()
    {
        Vec3[] zeros = new Vec3[3], directions = new Vec3[3], velocities = new Vec3[3], places = { new Vec3(0, 20), Zero, Ahead };
        float[] times = new float[3], rotations = new float[3];
        Plain.AimBatch(zeros, places, zeros, directions, velocities, times, Statuses);
        Check(times[0] == 2 && velocities[0].Y == 10 && Statuses[1] == Status.NoDirection, "AimBatch");
        Directions.FacingBatch(places, zeros, directions, Statuses);
        Directions.TurnTowardBatch(directions, Road, Quarter * 2, Statuses);
        Near(directions[0], 0.7071f, 0.7071f, "the direction batches");
        Convention.Unity.FacingBatch(new Vec2[3], new[] { new Vec2(0, 1), new Vec2(-1, 0), new Vec2(0, -1) }, times, Statuses);
        Convention.Unity.TurnTowardBatch(rotations, times, 100, Statuses);
        Check(rotations[0] == 90 && rotations[1] == 100 && rotations[2] == -90, "the rotation batches");

        var rows = new MissileRow[1300];
        rows.AsSpan().Fill(new MissileRow { Direction = Ahead, Speed = 10, HasTarget = true, TargetPosition = Road[0] });
        var single = Rockets.Launch(Zero, Ahead);
        while (single.Pose.Status == MissileStatus.Flying)
        {
            Rockets.StepBatch(rows, 0.1f, new Status[rows.Length]);
            Check(single.Step(Target.At(Road[0]), 0.1f).Position.Equals(rows[1299].Position), "StepBatch");
        }
        Check(rows[0].Status == MissileStatus.Hit, "a batch reports a hit");
    }

    private static void People()
    {
        var learner = new Learner(20, Left);
        var tracker = new Tracker(0.1f, 20);
        for (int frame = 0; frame <= 60; frame++)
        {
            learner.Observe(new Vec3(8, 0, (frame - 60) / 10f), 1 / 60f);
            tracker.ObserveAged(new Vec3(frame / 60f, 0), 0.5f, 1 / 60f);
        }
        Check(learner.TryAim(Plain, Zero, 0.5f, out Shot shot, out Guess guess) && guess.Chance > 0.8f && Math.Abs(shot.Point.Z - 6) < 0.05f, "a learner's shot");
        Near(guess.Target.Position, 8, 0, "a learner's target");
        Check(learner.Futures(1, 0, Futures) > 3 && Futures[0].Chance > 0 && Futures[0].Position.X == 8, "Futures");
        var (fenced, volley) = (Learner.Load(learner.Save()).Clone(), new VolleyShot[3]);
        Check(fenced.Volley(Plain, Zero, 0.1f, volley) == 3 && volley[0].Shot.Direction.Z != volley[1].Shot.Direction.Z, "a volley fans out");
        var walls = new LineOfFire { Terrain = (origin, direction, length) => direction.Z > 0 ? (2 - origin.Z) / direction.Z : (float?)null };
        Check(fenced.TryAim(Plain, Zero, 0.5f, walls, out shot, out _) && Math.Abs(shot.Point.Z - 1.5f) < 0.1f, "a wall stops the player");
        Check(Array.TrueForAll(Futures[..fenced.Futures(1, 1, walls, Futures)], it => it.Position.Z < 2), "futures among walls");
        fenced.SetBounds(new Vec3(0, -9, -9), new Vec3(9, 9, 1));
        Check(fenced.TryAim(Plain, Zero, 0.5f, out shot, out guess) && Math.Abs(shot.Point.Z - 1) < 0.1f, "bounds");
        fenced.Fired(Plain, shot, 0.5f);
        Check(!fenced.Save().AsSpan().SequenceEqual(learner.Save()), "a learner's copy is its own");
        Throws<ArgumentException>("radius", () => fenced.Fired(Plain, shot, 0));
        var marksman = new Marksman(0);
        marksman.Record(false);
        Check(marksman.TryAim(learner, Plain, Zero, 0.5f, 0.5f, 0.5f, out shot, out guess) && guess.Chance < 0.05f, "a marksman's miss");
        Check(tracker.TryGetTarget(out Target late), "ObserveAged");
        Near(late.Position, 1.5f, 0, "a packet's age");
        Near(Target.At(Left).WithAcceleration(new Vec3(0, -9)).WithFloor(Zero, Left).PositionAt(5), 0, 0, "a floor");

        var crosshair = Crosshair.Create();
        var help = new AssistSettings { Cone = Quarter, MaxRate = Quarter };
        Near(crosshair.Point(help, Ahead, Enemies, 1), 0.995f, 0.0995f, "Point");
        Near(crosshair.Turn(help, Ahead, Ahead, Enemies, 1), 1, 0, "Turn");
        var leads = new Enemy[1];
        Check(Crosshair.Leads(help, Plain, Zero, new[] { Target.At(new Vec3(8, 0), new Vec3(0, 6)) }, leads) == 1, "Leads");
        Near(leads[0].Offset, 6.4f, 4.8f, "a lead for aim assist");
        tracker.Reset();
        Check(!tracker.TryGetTarget(out _), "Reset");
        Check(crosshair.TryGetTarget(out uint id) && id == 7, "a crosshair's target");
    }

    private static void Fleets()
    {
        var line = new LineOfFire { Allies = Allies, Shooter = 0, Terrain = Nothing };
        var turret = new Turret(new TurretSettings { YawRate = Quarter });
        (Targets[0], Targets[1]) = (Target.At(new Vec3(20, 0)), Target.At(new Vec3(0, 30)));
        Check(!line.TryAim(Plain, Zero, Targets[0], out Shot shot) && shot.Status == Status.AllyInTheWay, "a line's TryAim");
        Check(line.Check(Plain, turret.Fire(Plain, 2), out Obstacle obstacle) == Status.AllyInTheWay && obstacle.Index == 1, "a line's Check");
        Check(!turret.WouldHitClear(Plain, Targets[0], 1, line, out shot, out obstacle) && obstacle.Index == 1, "WouldHitClear");
        Check(turret.ChooseClear(Plain, Targets, line) == 1 && turret.Choose(Plain, Targets) == 0, "ChooseClear");
        Check(turret.ChooseBy(Plain, Targets, (int index, float turn, in Shot plan) => plan.Time) == 1, "ChooseBy");
        Check(turret.TryPlanClear(Plain, Targets[1], line, out float wait, out shot) && Math.Abs(wait - 1) < 1e-2, "TryPlanClear");

        (Turrets[0], Turrets[1]) = (turret, turret);
        Sharing.ShareTargets(Turrets, Guns, Stations, Targets, Threats, Chosen, line);
        Check(Chosen[0] * Chosen[1] == -1 && Stations[0].TargetId + Stations[1].TargetId == 9, "ShareTargets with a line");
        Sharing.ShareTargets(Turrets, Guns, Stations, Targets, Threats, Chosen, new LineOfFire { Allies = new ArraySegment<Ally>(Allies, 0, 1) });
        Check(Chosen[0] + Chosen[1] == 1 && Stations[1].HasTarget, "ShareTargets");

        Check(turret.TrackClear(Plain, Targets[1], line, 2).IsOnTarget, "TrackClear");
        turret.AddBlindSpot(Quarter * 1.5f, Quarter * 2.5f);
        turret.SetAngles(Quarter * 2);
        turret.Stop();
        Check(turret.Fire(Plain).Status == Status.BlindSpot, "a blind spot");
        Check(new Turret(new TurretSettings { YawRest = Quarter }).TryHeading(Plain, Targets[0], out Heading heading), "TryHeading");
        Near(heading.Forward, 0, -1, "a heading");

        var mortar = new Gun { Speed = 30, Gravity = new Vec3(0, -10), Lob = Lob.Time, LobAmount = 2, Ring = 25, FixedArc = true };
        Check(mortar.TryAim(Zero, Targets[0], out shot) && shot.Time == 2 && !mortar.TryAim(Zero, Target.At(new Vec3(26, 0)), out shot), "a gun's lob and ring");
    }

    private static void Air()
    {
        var gun = new Gun { Speed = 30, Gravity = new Vec3(0, -10), QuadraticDrag = 0.01f, Wind = Ahead, Thrust = 5, ThrustSeconds = 0.5f };
        var line = new LineOfFire { Acceleration = Lift };
        Check(line.TryAim(gun, Zero, Target.At(new Vec3(30, 0)), out Shot shot), "a shot through air");
        var shell = new Projectile(shot);
        gun.Step(ref shell, shot.Time, line);
        Near(shell.Position, 30, 0, "Step");
        Near(gun.Force(new Projectile { Velocity = new Vec3(11, 0), Direction = Ahead }, 2, line), 8, 8, "Force");
        Check(Math.Abs(Gun.ShellDrag(1, 2, 1, 2) - Math.PI) < 1e-6, "ShellDrag");

        var bomb = new Gun { Gravity = new Vec3(0, -10), ShooterVelocity = new Vec3(100, 0), Inherit = 1 };
        Check(bomb.TryLanding(new Vec3(0, 500), Zero, out shot) && shot.Time == 10, "TryLanding");
        Check(bomb.TryRelease(new Vec3(0, 500), Target.At(new Vec3(1200, 0)), out Release release, out shot) && release.Wait == 2, "TryRelease");
    }

    private static void Singles()
    {
        var creep = Target.At(Zero).WithPathAhead(Road, 4, first: 1);
        Near(creep.After(5).PositionAt(1), 10, 14, "a path");
        Near(Target.At(Zero).WithAcceleration(Left).PositionAt(2), 0, 2, "acceleration");
        Near(Target.At(Zero, Ahead).WithDamping(2).PositionAt(99), 0.5f, 0, "damping");
        Near(Target.At(Zero, Ahead).WithTurnRate(Quarter).After(1).Velocity, 0, 1, "a turn");
        Check(Target.TrySweep(Zero, Road[1], Ahead, Ahead, 0.5f, out Contact contact) && Math.Abs(contact.Point.X - 0.5f) < 1e-4, "TrySweep");

        Near(Quarter.AngleTo(Quarter * 4), -90, "AngleTo");
        Near(Quarter.TurnWithin(Quarter * 2, Quarter, default(Angle), Quarter * 1.5f), 135, "TurnWithin");
        Near(Quarter.EaseToward(default(Angle), 1, 1), 45, "EaseToward");
        Near(Directions.TurnToward(new Vec2(1, 0), new Vec2(-1, 0), Quarter), 0, 1, "a half turn in 2D");
        Near(Directions.EaseToward(new Vec2(1, 0), new Vec2(-1, 0), 1, 1), 0, 1, "easing in 2D");
        Check(Directions.TryYawPitch(Axes.Unity, Zero, Ahead, out YawPitch look) && !Directions.TryFacing(Zero, Zero, out Vec3 _), "facing");
        Near(look.Yaw, 90, "TryYawPitch");
        Near(new AimAssist { Cone = Quarter * 2, MaxRate = Quarter }.Pull(new Vec3(1, -1), Ahead, Left, 1), 0, 1, "AimAssist");
        Near(new Gunner(new GunnerSettings { Spread = Quarter, IgnoredAxis = Axis.Z }).Scatter(Ahead, 1, 0), 0, 1, "Scatter");

        var mortar = new Gun { Speed = 20, Gravity = new Vec3(0, -10) };
        Check(mortar.TryMaxRange(0, out MaxRange range) && Math.Abs(range.Distance - 40) < 1e-3, "TryMaxRange");
        Check(mortar.TryAimClear(Zero, Target.At(Road[1]), Nothing, out Shot shot) && mortar.FlightPoints(shot, default(Span<Vec3>)) == 65, "TryAimClear");
        Near(mortar.FlightAt(shot, shot.Time).Position, 10, 0, "FlightAt");
        Check(mortar.WouldHit(Zero, shot.Direction, Target.At(Road[1]), 1, out shot), "WouldHit");
        Near(mortar.Fire(Zero, Ahead, 1).Point, 20, -5, "Fire");

        var turret = new Turret(new TurretSettings { YawRate = Quarter });
        turret.SetBase(Ahead, Left);
        Targets[0] = Target.At(new Vec3(1, -30));
        Targets[1] = creep;
        Check(turret.Choose(Plain, Targets) == 1 && turret.Choose(Plain, default(ReadOnlySpan<Target>)) == -1, "Choose");
        Check(turret.TryTimeToFace(Road[1], out float time) && turret.TryPlan(Plain, Target.At(Road[1]), out float wait, out shot) && Math.Abs(time * wait - 1) < 1e-2, "TryPlan");
        Near(turret.Face(Road[1], 1).Yaw, -90, "Face");
        Near(turret.Fire(Plain).Velocity, 10, 0, "a turret's Fire");
        Check(turret.Rest(1).IsOnTarget, "Rest");

        var missile = Rockets.Launch(new Vec2(0, 0), new Vec2(1, 0));
        missile.SetMotion(Ahead, new Vec3(10, 0));
        missile.HeadFor(1);
        missile.Follow(Road);
        Near(missile.Step(null, 0.1f, Nothing).Position, 2, 0, "a route");
        Check(Rockets.Steer(new Vec2(0, 0), new Vec2(10, 0), Target.At(Road[2]), 0.1f).Acceleration.Y > 30, "Steer");
        var car = new Vehicle(new VehicleSettings { MaxSpeed = 1, TurnRadius = 1 }, new Vec2(1, 0), new Vec2(1, 0));
        Near(car.Flee(Zero, 1).Position, 2, 0, "Flee");
        car.HeadFor(2);
        Check(car.Step(Road, 1).NextWaypoint == 2, "HeadFor");
        var truck = new Vehicle(new VehicleSettings { MaxSpeed = 1, TurnRadius = 1, Clearance = 0.5f }, new Vec2(0, 0), new Vec2(1, 0));
        Check(truck.Step(Road, 0.1f, Nothing, out bool isBlocked).Speed == 1 && !isBlocked, "an open road");
        for (int step = 0; step < 9; step++) truck.Step(Road, 0.1f, (origin, direction, length) => 0.1f, out isBlocked);
        Check(isBlocked, "a wall");
    }
}
