// In Unity, Shell.Describe(prefab, ref arm) fills in the gravity and damping.
using System.Numerics;
using Trueshot;

public class Thrower
{
    private Gun arm = new Gun { Speed = 25, Gravity = new Vector2(0, -9.8f) };

    // The velocity for a grenade that lands on the enemy in 1.5 s, unless that takes more than 25 m/s.
    public Vector2? ThrowAt(Vector2 hand, Vector2 enemy, Vector2 enemyVelocity)
    {
        var target = Target.At(enemy, enemyVelocity);
        return arm.TryLob(hand, target, Lob.Time, 1.5f, out Shot shot) ? shot.Velocity : (Vector2?)null;
    }
}
