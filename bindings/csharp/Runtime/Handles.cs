// The owners of the C library's objects. One that nobody disposes is freed by the garbage collector.
using System;
using System.Runtime.InteropServices;

namespace Matchsmith
{
    internal abstract class Handle : SafeHandle
    {
        protected Handle(IntPtr pointer) : base(IntPtr.Zero, ownsHandle: true) => SetHandle(pointer);

        public override bool IsInvalid => handle == IntPtr.Zero;

        // Copies text that this object owns, which must not be collected in the middle of that.
        public string Text(IntPtr text)
        {
            string copy = Utf8.Read(text);
            GC.KeepAlive(this);
            return copy;
        }
    }

    internal sealed class LevelHandle : Handle
    {
        public LevelHandle(IntPtr pointer) : base(pointer) { }

        protected override bool ReleaseHandle()
        {
            Native.ms_level_free(handle);
            return true;
        }
    }

    internal sealed class GameHandle : Handle
    {
        public GameHandle(IntPtr pointer) : base(pointer) { }

        protected override bool ReleaseHandle()
        {
            Native.ms_game_free(handle);
            return true;
        }
    }

    internal sealed class FindingsHandle : Handle
    {
        public FindingsHandle() : base(Native.ms_findings_new()) { }

        // Calls a C function that returns a new object, or else null and the reasons why not.
        public static IntPtr MakeOrThrow(Func<FindingsHandle, IntPtr> make)
        {
            using (var findings = new FindingsHandle())
            {
                IntPtr made = make(findings);
                return made != IntPtr.Zero ? made : throw new MatchsmithException(findings.ToArray());
            }
        }

        protected override bool ReleaseHandle()
        {
            Native.ms_findings_free(handle);
            return true;
        }

        private Finding[] ToArray()
        {
            var findings = new Finding[Native.ms_findings_count(this)];
            for (int i = 0; i < findings.Length; i++)
            {
                findings[i] = new Finding(
                    Text(Native.ms_findings_code(this, i)), Text(Native.ms_findings_message(this, i)),
                    Native.ms_findings_line(this, i), Native.ms_findings_column(this, i));
            }
            return findings;
        }
    }
}
