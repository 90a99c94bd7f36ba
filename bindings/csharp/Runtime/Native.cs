using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Trueshot
{
    internal static unsafe partial class Native
    {
#if (UNITY_IOS || UNITY_TVOS || UNITY_WEBGL) && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "trueshot_c";
#endif

        /// <summary>Whether there is an answer. Bad input throws.</summary>
        internal static bool Found(this Status status)
        {
            if (status != Status.Invalid && status != Status.Internal)
            {
                return status == Status.Ok;
            }
            throw status == Status.Invalid ? new ArgumentException(Message()) : (Exception)new InvalidOperationException(Message());
        }

        /// <summary>For a call that has an answer unless its input is bad.</summary>
        internal static void Check(this Status status)
        {
            if (!status.Found())
            {
                throw new ArgumentException(Message());
            }
        }

        // Some versions of Mono cannot index or pin a ReadOnlySpan.
        internal static ref T First<T>(this ReadOnlySpan<T> items) => ref MemoryMarshal.GetReference(items);

        internal static ref T First<T>(this Span<T> items) => ref MemoryMarshal.GetReference(items);

        internal static ref T At<T>(this ReadOnlySpan<T> items, int index) => ref MemoryMarshal.CreateSpan(ref items.First(), items.Length)[index];

        internal static uint Count(Span<int> lengths)
        {
            foreach (int length in lengths)
            {
                if (length != lengths[0])
                {
                    throw new ArgumentException("the spans of a batch must all have the same length");
                }
            }
            return (uint)lengths[0];
        }

        private static string Message()
        {
            byte* text = stackalloc byte[256];
            return Encoding.UTF8.GetString(text, (int)Native.trueshot_last_message(ref *text, 256));
        }
    }
}
