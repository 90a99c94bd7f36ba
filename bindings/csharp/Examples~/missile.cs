// In Unity, a Homing component does all of this.
using System.Numerics;
using Trueshot;

public class Rocket
{
    public Vector2 Position, Direction;
    private readonly Missile missile;

    public Rocket(Vector2 position, Vector2 direction)
    {
        var launcher = new Launcher { Speed = 20, TurnRate = Angle.FromDegrees(180), HitRadius = 0.5f };
        missile = launcher.Launch(position, direction);
    }

    // On each frame, before the enemy moves. It gives whether it has hit.
    public bool Fly(Vector2 enemy, Vector2 enemyVelocity, float dt)
    {
        MissilePose pose = missile.Step(Target.At(enemy, enemyVelocity), dt);
        (Position, Direction) = (pose.Position, pose.Direction);
        return pose.Status == MissileStatus.Hit;
    }
}
