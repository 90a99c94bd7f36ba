using System;
using System.Runtime.InteropServices;

namespace Trueshot
{
    public sealed unsafe partial class Learner
    {
        /// <summary>One that has seen nothing. A move faster than the top speed is a teleport. Give up if the player can jump or fall.</summary>
        public Learner(float maxSpeed, Vec3 up = default) => Native.trueshot_learner_init(maxSpeed, up, Raw).Check();

        /// <summary>Gives the box that the player's position keeps within. It keeps what it has learned.</summary>
        public void SetBounds(Vec3 min, Vec3 max) => Native.trueshot_learner_set_bounds(Raw, min, max).Check();

        /// <summary>Takes the player's position, dt seconds after the last call. It has an age if it came in a packet.</summary>
        public void Observe(Vec3 position, float dt, float age = 0) => Native.trueshot_learner_observe(Raw, position, age, dt).Check();

        /// <summary>Finds the shot that is most likely to pass within a radius of the player.</summary>
        public bool TryAim(in Gun gun, Vec3 muzzle, float radius, out Shot shot, out Guess guess) =>
            Native.trueshot_learner_aim(Raw, gun.Prepared, muzzle, radius, out shot, out guess).Found();

        /// <summary>The same in a level, whose terrain stops the player and covers them. The shot's status says if it is not clear.</summary>
        public bool TryAim(in Gun gun, Vec3 muzzle, float radius, in LineOfFire line, out Shot shot, out Guess guess)
        {
            using var lent = new LineOfFire.Lent(line);
            return Native.trueshot_line_guess(&lent.Raw, Raw, gun.Prepared, muzzle, radius, out shot, out guess).Found();
        }

        /// <summary>Fills in up to 16 shots which together are most likely to hit at least once. Returns how many can be fired.</summary>
        public int Volley(in Gun gun, Vec3 muzzle, float radius, Span<VolleyShot> shots, in LineOfFire line = default)
        {
            using var lent = new LineOfFire.Lent(line);
            Native.trueshot_line_volley(&lent.Raw, Raw, gun.Prepared, muzzle, radius, ref MemoryMarshal.GetReference(shots), (uint)shots.Length, out uint total).Found();
            return (int)total;
        }

        /// <summary>Tells it that this shot has just been fired at the player, as a sentry does by itself. It then learns how they dodge.</summary>
        public void Fired(in Gun gun, in Shot shot, float radius, in LineOfFire line = default)
        {
            using var lent = new LineOfFire.Lent(line);
            Native.trueshot_line_fired(&lent.Raw, Raw, gun.Prepared, shot, radius).Found();
        }

        /// <summary>Fills in the ways that the player may go in the next seconds, as they stand at a time from now. Returns how many there are: at most 128.</summary>
        public int Futures(float seconds, float time, Span<Forecast> futures)
        {
            Native.trueshot_learner_futures(Raw, seconds, time, ref MemoryMarshal.GetReference(futures), (uint)futures.Length, out uint total).Check();
            return (int)total;
        }

        /// <summary>The same in a level, where they stop at the terrain, or slide along it.</summary>
        public int Futures(float seconds, float time, in LineOfFire line, Span<Forecast> futures)
        {
            using var lent = new LineOfFire.Lent(line);
            Native.trueshot_line_futures(&lent.Raw, Raw, seconds, time, ref MemoryMarshal.GetReference(futures), (uint)futures.Length, out uint total).Found();
            return (int)total;
        }
    }

    public unsafe partial struct Guess
    {
        /// <summary>A target that goes straight to the shot's point, for a turret to track.</summary>
        public readonly Target Target => Target.At(TargetPosition, TargetVelocity);
    }

    public sealed unsafe partial class Marksman
    {
        /// <summary>One that hits with this share of its shots, from 0 to 1.</summary>
        public Marksman(float hitShare) => Native.trueshot_marksman_init(hitShare, out Raw).Check();

        /// <summary>Finds the learner's best shot, or one that passes close by, by two of your random numbers from 0 to 1.</summary>
        public bool TryAim(Learner learner, in Gun gun, Vec3 muzzle, float radius, float firstRandom, float secondRandom, out Shot shot, out Guess guess) =>
            Native.trueshot_marksman_aim(Raw, learner.Raw, gun.Prepared, muzzle, radius, firstRandom, secondRandom, out shot, out guess).Found();

        /// <summary>Tells it whether one of its shots hit.</summary>
        public void Record(bool hasHit) => Native.trueshot_marksman_record(ref Raw, hasHit ? 1u : 0u).Check();
    }
}
