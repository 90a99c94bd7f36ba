namespace Trueshot
{
    public partial struct Projectile
    {
        /// <summary>A shot as it leaves the gun.</summary>
        public Projectile(in Shot shot)
        {
            (Position, Velocity, Direction, Age) = (shot.Origin, shot.Velocity, shot.Direction, 0);
        }
    }

    public unsafe partial struct Gun
    {
        /// <summary>The quadratic drag on a round shell, whose calibre is its diameter.</summary>
        public static float ShellDrag(float mass, float calibre, float dragCoefficient, float density = 1.225f)
        {
            Native.trueshot_shell_drag(mass, calibre, dragCoefficient, density, out float drag).Check();
            return drag;
        }

        /// <summary>Moves a shot that has no physics body. With an engine, dt must be a whole number of its ticks.</summary>
        public readonly void Step(ref Projectile projectile, float dt, in LineOfFire line = default)
        {
            // An acceleration that throws must change nothing.
            var moved = projectile;
            using (var lent = new LineOfFire.Lent(line))
            {
                Native.trueshot_projectile_step(Prepared, &lent.Raw, ref moved, dt).Check();
            }
            projectile = moved;
        }

        /// <summary>The force to apply to a shot's body through this tick: the air's and the motor's.</summary>
        public readonly Vec3 Force(in Projectile projectile, float mass = 1, in LineOfFire line = default)
        {
            using var lent = new LineOfFire.Lent(line);
            Native.trueshot_projectile_force(Prepared, &lent.Raw, projectile, mass, out Vec3 force).Check();
            return force;
        }

        /// <summary>Where a bomb, which is a gun with a speed of zero, comes down to the height of a point of the ground.</summary>
        public readonly bool TryLanding(Vec3 position, Vec3 ground, out Shot shot, in LineOfFire line = default)
        {
            using var lent = new LineOfFire.Lent(line);
            return Native.trueshot_bomb_landing(Prepared, &lent.Raw, position, ground, out shot).Found();
        }

        /// <summary>How long to wait, holding course, for a bomb to land nearest to the target, and the bomb that is let go then.</summary>
        public readonly bool TryRelease(Vec3 position, in Target target, out Release release, out Shot shot, in LineOfFire line = default)
        {
            using var pinned = target.Pin();
            using var lent = new LineOfFire.Lent(line);
            return Native.trueshot_bomb_release(Prepared, &lent.Raw, position, &pinned.Raw, out release, out shot).Found();
        }
    }
}
