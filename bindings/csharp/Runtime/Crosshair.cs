using System;
using System.Runtime.InteropServices;

namespace Trueshot
{
    public sealed unsafe partial class Crosshair
    {
        /// <summary>One with no target yet.</summary>
        public static Crosshair Create()
        {
            var crosshair = new Crosshair();
            Native.trueshot_crosshair_init(out crosshair.Raw).Check();
            return crosshair;
        }

        /// <summary>For a stick or a mouse that turns the view: the direction to aim in, from the aim before and after this frame's input.</summary>
        public Vec3 Turn(in AssistSettings settings, Vec3 before, Vec3 after, ReadOnlySpan<Enemy> enemies, float dt)
        {
            Native.trueshot_crosshair_turn(ref Raw, settings.Filled, before, after, ref MemoryMarshal.GetReference(enemies), (uint)enemies.Length, dt, out Vec3 aim).Check();
            return aim;
        }

        /// <summary>For a stick that points, as in a twin-stick game: the direction to aim in.</summary>
        public Vec3 Point(in AssistSettings settings, Vec3 stick, ReadOnlySpan<Enemy> enemies, float dt)
        {
            Native.trueshot_crosshair_point(ref Raw, settings.Filled, stick, ref MemoryMarshal.GetReference(enemies), (uint)enemies.Length, dt, out Vec3 aim).Check();
            return aim;
        }

        /// <summary>Writes where to point so that the gun hits each target, and returns how many it can reach. Each id is its target's index.</summary>
        public static int Leads(in AssistSettings settings, in Gun gun, Vec3 muzzle, ReadOnlySpan<Target> targets, Span<Enemy> enemies)
        {
            using var pinned = new PinnedTargets(targets);
            Native.trueshot_assist_leads(settings.Filled, gun.Prepared, muzzle, pinned.Items, pinned.Count, ref enemies.Slice(0, targets.Length).First(), out uint count).Check();
            return (int)count;
        }

        /// <summary>The id of the enemy that the last frame helped toward. False if there was none.</summary>
        public bool TryGetTarget(out uint id) => Native.trueshot_crosshair_target(Raw, out id).Found();
    }
}
