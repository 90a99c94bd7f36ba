using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Trueshot
{
    /// <summary>Asks the game's collision world for the distance to the first obstacle, or null if none is within the length.</summary>
    public delegate float? RayCast(Vec3 origin, Vec3 direction, float length);

    /// <summary>The acceleration of a shot. It must give the same answer whenever it is asked.</summary>
    public delegate Vec3 Acceleration(Vec3 position, Vec3 velocity, float age);

    /// <summary>How much a turret should want the target with an index, which it could fire this shot at after a wait.</summary>
    public delegate float PlanScore(int index, float wait, in Shot shot);

    /// <summary>The game's functions, lent to the library for one call. An exception must not cross native code, so it is held until then.</summary>
    internal sealed unsafe class Callbacks
    {
        internal static readonly Vec3 Unknown = new Vec3(float.NaN, float.NaN, float.NaN);

        internal RayCast Cast;
        /// <summary>While this is set, the ray cast's user is where its answer goes.</summary>
        internal Func<Vec3?> WallVelocity;
        internal Acceleration Pull;
        internal Func<ulong, bool> Filter;
        internal Func<ulong, float> Score;
        internal PlanScore Plan;

        // The delegates are kept, so that their pointers last.
        private static readonly Delegate[] Forwarders =
            { (CastCallback)ForwardCast, (PullCallback)ForwardPull, (FilterCallback)ForwardFilter, (ScoreCallback)ForwardScore, (PlanCallback)ForwardPlan };
        private static readonly IntPtr[] Pointers = Array.ConvertAll(Forwarders, Marshal.GetFunctionPointerForDelegate);
        [ThreadStatic] private static Callbacks current;

        // A callback may make calls of its own, so there is one of these for each depth.
        private Callbacks outer, inner;
        private ExceptionDispatchInfo failure;

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate float CastCallback(IntPtr user, RawRay* ray);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void PullCallback(IntPtr user, Vec3* position, Vec3* velocity, float age, Vec3* result);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate uint FilterCallback(IntPtr user, ulong id);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate float ScoreCallback(IntPtr user, ulong id);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate float PlanCallback(IntPtr user, uint index, float wait, Shot* shot);

        internal IntPtr CastPointer => Cast == null ? IntPtr.Zero : Pointers[0];

        internal IntPtr PullPointer => Pull == null ? IntPtr.Zero : Pointers[1];

        internal IntPtr FilterPointer => Filter == null ? IntPtr.Zero : Pointers[2];

        internal IntPtr ScorePointer => Score == null ? IntPtr.Zero : Pointers[3];

        internal IntPtr PlanPointer => Plan == null ? IntPtr.Zero : Pointers[4];

        internal static Callbacks Begin(RayCast cast, Acceleration pull = null)
        {
            var outer = current ??= new Callbacks();
            var it = current = outer.inner ??= new Callbacks { outer = outer };
            (it.Cast, it.Pull) = (cast, pull);
            return it;
        }

        internal void End()
        {
            var thrown = failure;
            (Cast, WallVelocity, Pull, Filter, Score, Plan, failure, current) = (null, null, null, null, null, null, null, outer);
            thrown?.Throw();
        }

#if UNITY_5_3_OR_NEWER
        [AOT.MonoPInvokeCallback(typeof(CastCallback))]
#endif
        private static float ForwardCast(IntPtr user, RawRay* ray)
        {
            try
            {
                float? distance = current.failure == null ? current.Cast(ray->Origin, ray->Direction, ray->Length) : null;
                if (distance.HasValue && current.WallVelocity != null)
                {
                    *(Vec3*)user = current.WallVelocity() ?? Unknown;
                }
                return distance ?? -1;
            }
            catch (Exception exception)
            {
                current.failure = ExceptionDispatchInfo.Capture(exception);
                return -1;
            }
        }

#if UNITY_5_3_OR_NEWER
        [AOT.MonoPInvokeCallback(typeof(PullCallback))]
#endif
        private static void ForwardPull(IntPtr user, Vec3* position, Vec3* velocity, float age, Vec3* result)
        {
            try
            {
                *result = current.failure == null ? current.Pull(*position, *velocity, age) : default;
            }
            catch (Exception exception)
            {
                current.failure = ExceptionDispatchInfo.Capture(exception);
            }
        }

#if UNITY_5_3_OR_NEWER
        [AOT.MonoPInvokeCallback(typeof(FilterCallback))]
#endif
        private static uint ForwardFilter(IntPtr user, ulong id)
        {
            try
            {
                return current.failure == null && current.Filter(id) ? 1u : 0u;
            }
            catch (Exception exception)
            {
                current.failure = ExceptionDispatchInfo.Capture(exception);
                return 0;
            }
        }

#if UNITY_5_3_OR_NEWER
        [AOT.MonoPInvokeCallback(typeof(ScoreCallback))]
#endif
        private static float ForwardScore(IntPtr user, ulong id)
        {
            try
            {
                return current.failure == null ? current.Score(id) : 0;
            }
            catch (Exception exception)
            {
                current.failure = ExceptionDispatchInfo.Capture(exception);
                return 0;
            }
        }

#if UNITY_5_3_OR_NEWER
        [AOT.MonoPInvokeCallback(typeof(PlanCallback))]
#endif
        private static float ForwardPlan(IntPtr user, uint index, float wait, Shot* shot)
        {
            try
            {
                return current.failure == null ? current.Plan((int)index, wait, *shot) : 0;
            }
            catch (Exception exception)
            {
                current.failure = ExceptionDispatchInfo.Capture(exception);
                return 0;
            }
        }
    }
}
