using System;

namespace Trueshot
{
    /// <summary>Many turrets against many targets.</summary>
    public static unsafe class Sharing
    {
        /// <summary>
        /// Shares targets among turrets, so that few get through and few shots are spent on the dead. There is a turret, a gun,
        /// a station and a choice for each turret, and a target and a threat for each target. Each choice is an index or -1,
        /// and each station remembers its own for next time.
        /// </summary>
        public static void ShareTargets(
            ReadOnlySpan<Turret> turrets, ReadOnlySpan<Gun> guns, Span<Station> stations,
            ReadOnlySpan<Target> targets, ReadOnlySpan<Threat> threats, Span<int> chosen, in LineOfFire line = default)
        {
            uint count = Native.Count(stackalloc[] { turrets.Length, guns.Length, stations.Length, chosen.Length });
            uint threatCount = Native.Count(stackalloc[] { targets.Length, threats.Length });
            uint size = Native.trueshot_share_workspace_size(count, threatCount);
            using var workspace = new Scratch<byte>(checked((int)size));
            using var mounts = new Scratch<RawTurret>(turrets.Length);
            using var prepared = new Scratch<RawPreparedGun>(guns.Length);
            using var filled = new Scratch<Threat>(threats.Length);
            using var pinned = new PinnedTargets(targets);
            for (int i = 0; i < count; i++)
            {
                mounts.Items[i] = turrets.At(i).Raw;
                prepared.Items[i] = guns.At(i).Prepared;
                stations[i] = stations[i].Marked;
            }
            for (int i = 0; i < threatCount; i++)
            {
                filled.Items[i] = threats.At(i).Filled;
            }
            using (var lent = new LineOfFire.Lent(line))
            {
                Native.trueshot_share_targets(
                    ref *mounts.Items, ref *prepared.Items, ref stations.First(), count, pinned.Items, ref *filled.Items,
                    threatCount, &lent.Raw, (IntPtr)workspace.Items, size, ref chosen.First()).Check();
            }
            for (int i = 0; i < count; i++)
            {
                stations[i].HasTarget = chosen[i] >= 0;
                stations[i].TargetId = chosen[i] >= 0 ? threats.At(chosen[i]).Id : 0;
            }
        }
    }
}
