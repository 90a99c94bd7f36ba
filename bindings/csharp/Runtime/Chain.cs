using System;

namespace Trueshot
{
    /// <summary>Bones that share a turn.</summary>
    public static unsafe class Chain
    {
        /// <summary>
        /// Shares a turn along up to 8 bones, each under the last, so that a muzzle that the last one carries points at a point.
        /// It adds no roll about up, and gives a turn for each link.
        /// </summary>
        public static Bend Aim(ReadOnlySpan<Link> links, Vec3 muzzle, Vec3 direction, Vec3 up, Vec3 point, Span<LinkTurn> turns)
        {
            uint count = Native.Count(stackalloc[] { links.Length, turns.Length });
            using var filled = new Scratch<Link>(links.Length);
            for (int i = 0; i < count; i++)
            {
                filled.Items[i] = links.At(i).Filled;
            }
            Native.trueshot_chain_aim(ref *filled.Items, count, muzzle, direction, up, point, ref turns.First(), out Bend bend).Check();
            return bend;
        }
    }
}
