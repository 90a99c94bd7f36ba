using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Trueshot
{
    /// <summary>How much a turret should want the target with an index, which it could fire this shot at after a wait.</summary>
    public delegate float PlanScore(int index, float wait, in Shot shot);

    /// <summary>Lends a filter and scores to the library for one call. An exception must not cross native code, so it is held until then.</summary>
    internal readonly unsafe struct Judges : IDisposable
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate uint FilterCallback(IntPtr user, ulong id);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate float ScoreCallback(IntPtr user, ulong id);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate float PlanCallback(IntPtr user, uint index, float wait, Shot* shot);

        private static readonly FilterCallback KeptFilter = ForwardFilter;
        private static readonly ScoreCallback KeptScore = ForwardScore;
        private static readonly PlanCallback KeptPlan = ForwardPlan;
        private static readonly IntPtr FilterForwarder = Marshal.GetFunctionPointerForDelegate(KeptFilter);
        private static readonly IntPtr ScoreForwarder = Marshal.GetFunctionPointerForDelegate(KeptScore);
        private static readonly IntPtr PlanForwarder = Marshal.GetFunctionPointerForDelegate(KeptPlan);
        [ThreadStatic] private static (Func<ulong, bool> Filter, Func<ulong, float> Score, PlanScore Plan) current;
        [ThreadStatic] private static ExceptionDispatchInfo failure;

        private readonly (Func<ulong, bool>, Func<ulong, float>, PlanScore) outer;

        internal Judges(Func<ulong, bool> filter, Func<ulong, float> score, PlanScore plan = null)
        {
            outer = current;
            current = (filter, score, plan);
        }

        internal IntPtr FilterPointer => current.Filter == null ? IntPtr.Zero : FilterForwarder;

        internal IntPtr ScorePointer => current.Score == null ? IntPtr.Zero : ScoreForwarder;

        internal IntPtr PlanPointer => current.Plan == null ? IntPtr.Zero : PlanForwarder;

        public void Dispose()
        {
            var thrown = failure;
            (current, failure) = (outer, null);
            thrown?.Throw();
        }

#if UNITY_5_3_OR_NEWER
        [AOT.MonoPInvokeCallback(typeof(FilterCallback))]
#endif
        private static uint ForwardFilter(IntPtr user, ulong id)
        {
            try
            {
                return failure == null && current.Filter(id) ? 1u : 0u;
            }
            catch (Exception exception)
            {
                failure = ExceptionDispatchInfo.Capture(exception);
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
                return failure == null ? current.Score(id) : 0;
            }
            catch (Exception exception)
            {
                failure = ExceptionDispatchInfo.Capture(exception);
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
                return failure == null ? current.Plan((int)index, wait, *shot) : 0;
            }
            catch (Exception exception)
            {
                failure = ExceptionDispatchInfo.Capture(exception);
                return 0;
            }
        }
    }
}
