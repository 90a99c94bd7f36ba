using System;

namespace Trueshot
{
    /// <summary>What sentries may look at. Keep one, and on each frame clear it and add the targets.</summary>
    public sealed unsafe class SentryScene
    {
        /// <summary>Those that shots must miss. A sentry's own hull may be among them. Fill them in before the frame's first update.</summary>
        public ArraySegment<Ally> Allies;

        /// <summary>The index of the hull among those. By default it is the one that a sentry stands in or on.</summary>
        public int? Shooter;

        /// <summary>The game's ray cast. A hit on the target or on the hull is not taken for a wall.</summary>
        public RayCast Terrain;

        /// <summary>An acceleration of the game's own on a shot.</summary>
        public Acceleration Acceleration;

        /// <summary>Sentries take only the ids that this allows.</summary>
        public Func<ulong, bool> Filter;

        /// <summary>They prefer the id with the highest score, and their priority settles ties.</summary>
        public Func<ulong, float> Score;

        private const int WorthAnIndex = 48;
        private readonly Pins pins = new Pins();
        private RawWatched[] room = new RawWatched[16];
        private uint count;
        private long frame;
        private byte[] workspace = Array.Empty<byte>();
        private Ally[] marked = Array.Empty<Ally>();
        /// <summary>Both point into pinned arrays, or are null until the next update.</summary>
        private IntPtr index;
        private Ally* firstMarked;
        private ArraySegment<Ally> indexed;

        /// <summary>Drops its targets.</summary>
        public void Clear()
        {
            (count, frame, index) = (0, frame + 1, IntPtr.Zero);
            pins.Dispose();
        }

        /// <summary>Shows a watcher its thing, dt seconds after the last time, and makes that a target.</summary>
        public void Add(Watcher watcher, in Sighting sighting, float dt, ArraySegment<Vec3> pathAhead = default, Learner learner = null)
        {
            if (watcher.AddedTo == this && watcher.AddedOn == frame)
            {
                throw new ArgumentException("the watcher is in this scene already: Clear the scene on each frame");
            }
            if (count == room.Length)
            {
                Array.Resize(ref room, 2 * room.Length);
            }
            pins.Add(watcher.Held);
            fixed (RawWatched* first = room)
            {
                var raw = Raw(first);
                Native.trueshot_scene_add(&raw, ref watcher.Raw, sighting.With(pathAhead, learner, pins), dt).Check();
            }
            (count, index, watcher.AddedTo, watcher.AddedOn) = (count + 1, IntPtr.Zero, this, frame);
        }

        internal bool HasCallbacks => Terrain != null || Acceleration != null || Filter != null || Score != null;

        internal Orders Update(ref RawSentry sentry, float dt)
        {
            if (index == IntPtr.Zero && count + Allies.Count >= WorthAnIndex)
            {
                Index();
            }
            bool isIndexed = index != IntPtr.Zero && Allies == indexed;
            using var lent = new LineOfFire.Lent(new LineOfFire { Allies = isIndexed ? default : Allies, Terrain = Terrain, Acceleration = Acceleration });
            (lent.Callbacks.Filter, lent.Callbacks.Score) = (Filter, Score);
            fixed (RawWatched* first = room)
            {
                var raw = Raw(first);
                raw.Allies = isIndexed ? firstMarked : lent.Raw.Allies;
                (raw.AllyCount, raw.Terrain, raw.Acceleration) = ((uint)Allies.Count, lent.Raw.Terrain, lent.Raw.Acceleration);
                (raw.HasShooter, raw.Shooter) = (Shooter.HasValue, (uint)Shooter.GetValueOrDefault());
                (raw.Filter, raw.Score) = (lent.Callbacks.FilterPointer, lent.Callbacks.ScorePointer);
                Native.trueshot_sentry_update(ref sentry, &raw, dt, out Orders orders).Check();
                GC.KeepAlive(pins);
                return orders;
            }
        }

        private void Index()
        {
            uint size = Native.trueshot_scene_workspace_size(count, (uint)Allies.Count);
            workspace = workspace.Length < size ? new byte[2L * size] : workspace;
            marked = marked.Length < Allies.Count ? new Ally[2 * Allies.Count] : marked;
            for (int i = 0; i < Allies.Count; i++)
            {
                marked[i] = Allies[i].Marked;
            }
            fixed (RawWatched* first = room)
            {
                var raw = Raw(first);
                raw.Allies = firstMarked = (Ally*)pins.Add(marked);
                raw.AllyCount = (uint)Allies.Count;
                Native.trueshot_scene_index(&raw, pins.Add(workspace), size).Check();
                (index, indexed) = (raw.Index, Allies);
            }
        }

        private RawScene Raw(RawWatched* first) => new RawScene { Room = first, Capacity = (uint)room.Length, TargetCount = count, Index = index }.Marked;
    }
}
