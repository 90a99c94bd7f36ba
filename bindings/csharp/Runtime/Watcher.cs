using System;
using System.Runtime.InteropServices;

namespace Trueshot
{
    public partial struct Sighting
    {
        /// <summary>A thing that is here now. Start every sighting from this.</summary>
        public static Sighting At(Vec3 position, float radius = 0)
        {
            var it = Defaults;
            (it.Position, it.Radius) = (position, radius);
            return it;
        }

        /// <summary>With a path and a learner, which the pins hold still.</summary>
        internal readonly unsafe Sighting With(ArraySegment<Vec3> path, Learner learner, Pins pins)
        {
            if (Mark != Defaults.Mark)
            {
                throw new ArgumentException("a sighting must start from Sighting.At");
            }
            var it = this;
            if (path.Array != null)
            {
                (it.Path, it.PathLength) = ((IntPtr)((Vec3*)pins.Add(path.Array) + path.Offset), (uint)path.Count);
            }
            it.Learner = learner == null ? IntPtr.Zero : pins.Add(learner.Raw);
            return it;
        }
    }

    public sealed unsafe partial class Watcher
    {
        [ThreadStatic] private static Pins pins;
        internal SentryScene AddedTo;
        internal long AddedOn;

        /// <summary>One that has seen nothing. The id is your own, and sentries tell it from the others by that.</summary>
        public Watcher(ulong id) => Native.trueshot_watcher_init(id, out Raw).Check();

        /// <summary>Shows it its thing, and gives the middle of its shape as a target. For one that has been added to a scene on this frame, give a dt of zero.</summary>
        public Target Observe(in Sighting sighting, float dt, out WatcherReport report, Vec3[] pathAhead = null, Learner learner = null)
        {
            using var held = pins ??= new Pins();
            var raw = default(RawTarget);
            Native.trueshot_watcher_observe(ref Raw, sighting.With(Whole(pathAhead), learner, held), dt, &raw, out report).Check();
            return Target.On(pathAhead, raw);
        }

        /// <summary>The best shot at its thing as that was last seen: the learner's, or else the exact lead.</summary>
        public bool TryAim(in Sighting sighting, in Gun gun, Vec3 muzzle, out Shot shot, out Guess guess, Vec3[] pathAhead = null, Learner learner = null)
        {
            using var held = pins ??= new Pins();
            return Native.trueshot_watcher_aim(Raw, sighting.With(Whole(pathAhead), learner, held), gun.Prepared, muzzle, out shot, out guess).Found();
        }

        private static ArraySegment<Vec3> Whole(Vec3[] points) => points == null ? default : new ArraySegment<Vec3>(points);
    }

    /// <summary>Arrays that stay where they are until it is disposed. It can then be used again.</summary>
    internal sealed class Pins : IDisposable
    {
        private readonly System.Collections.Generic.List<GCHandle> handles = new System.Collections.Generic.List<GCHandle>();

        ~Pins() => Release();

        internal IntPtr Add(Array array)
        {
            var handle = GCHandle.Alloc(array, GCHandleType.Pinned);
            handles.Add(handle);
            return handle.AddrOfPinnedObject();
        }

        public void Dispose() => Release();

        private void Release()
        {
            foreach (var handle in handles)
            {
                handle.Free();
            }
            handles.Clear();
        }
    }
}
