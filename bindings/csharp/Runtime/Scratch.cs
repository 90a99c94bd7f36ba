using System;
using System.Runtime.InteropServices;

namespace Trueshot
{
    /// <summary>A list for one call. It is off the managed heap, so that it makes no garbage.</summary>
    internal readonly unsafe struct Scratch<T> : IDisposable where T : unmanaged
    {
        internal readonly T* Items;

        internal Scratch(int count)
        {
            Items = count == 0 ? null : (T*)Marshal.AllocHGlobal(checked(count * sizeof(T)));
        }

        public void Dispose() => Marshal.FreeHGlobal((IntPtr)Items);
    }

    /// <summary>Targets as the library takes them, with their paths pinned, for one call.</summary>
    internal readonly unsafe struct PinnedTargets : IDisposable
    {
        internal readonly uint Count;
        private readonly Scratch<RawTarget> raws;
        private readonly Scratch<GCHandle> handles;

        internal PinnedTargets(ReadOnlySpan<Target> targets)
        {
            Count = (uint)targets.Length;
            raws = new Scratch<RawTarget>(targets.Length);
            handles = new Scratch<GCHandle>(targets.Length);
            for (int i = 0; i < Count; i++)
            {
                var pinned = targets.At(i).Pin();
                (raws.Items[i], handles.Items[i]) = (pinned.Raw, pinned.Handle);
            }
        }

        internal RawTarget* Items => raws.Items;

        public void Dispose()
        {
            for (int i = 0; i < Count; i++)
            {
                new Target.Pinned { Handle = handles.Items[i] }.Dispose();
            }
            raws.Dispose();
            handles.Dispose();
        }
    }
}
