// Text to and from C. The runtime's own conversion would use the code page on Windows.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Matchsmith
{
    internal static class Utf8
    {
        public static string Read(IntPtr text)
        {
            if (text == IntPtr.Zero)
            {
                return null;
            }
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0)
            {
                length++;
            }
            var bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        // The text as a C string, in the given buffer if that is long enough.
        public static byte[] Terminated(string text, byte[] buffer = null)
        {
            // C would take a NUL for the end, and so accept what stands before it.
            text = text.Replace('\0', '\uFFFD');
            int size = Encoding.UTF8.GetMaxByteCount(text.Length) + 1;
            byte[] bytes = buffer?.Length >= size ? buffer : new byte[size];
            bytes[Encoding.UTF8.GetBytes(text, 0, text.Length, bytes, 0)] = 0;
            return bytes;
        }
    }
}
