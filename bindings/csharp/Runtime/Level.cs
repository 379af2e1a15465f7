// A level, read from the text that a designer stored.
using System;
using System.Collections.Generic;
using System.Text;

namespace Matchsmith
{
    /// <summary>What a designer stored. A level never changes, so threads may share it.</summary>
    public sealed class Level : IDisposable
    {
        private readonly LevelHandle handle;

        private Level(IntPtr pointer) => handle = new LevelHandle(pointer);

        /// <summary>Whether pieces are swapped, or fall into a well.</summary>
        public GameMode Mode => Native.ms_level_mode(Handle);

        /// <summary>The number of columns.</summary>
        public int Width => Native.ms_level_width(Handle);

        /// <summary>The number of rows.</summary>
        public int Height => Native.ms_level_height(Handle);

        /// <summary>The level's name, or null.</summary>
        public string Name => handle.Text(Native.ms_level_name(Handle));

        /// <summary>The level's "meta" object as JSON, or null.</summary>
        public string Meta => handle.Text(Native.ms_level_meta(Handle));

        /// <summary>The scores at which a win earns each star. Empty where the level names none.</summary>
        public IReadOnlyList<long> StarScores
        {
            get
            {
                var scores = new List<long>();
                for (long score; (score = Native.ms_level_star_score(Handle, scores.Count)) >= 0;)
                {
                    scores.Add(score);
                }
                return scores;
            }
        }

        internal LevelHandle Handle => handle.IsClosed ? throw new ObjectDisposedException(nameof(Level)) : handle;

        /// <summary>Reads a level from the bytes of its file.</summary>
        /// <param name="json">The level, in UTF-8.</param>
        /// <param name="kitJson">The kit's file, which only a level that names its kit by a path looks at.</param>
        /// <exception cref="MatchsmithException">It is no level. The findings give every cause.</exception>
        public static Level Read(byte[] json, byte[] kitJson = null)
        {
            var length = (UIntPtr)(json ?? throw new ArgumentNullException(nameof(json))).Length;
            return new Level(FindingsHandle.MakeOrThrow(findings => kitJson == null
                ? Native.ms_level_read(json, length, findings)
                : Native.ms_level_read_with_kit(json, length, kitJson, (UIntPtr)kitJson.Length, findings)));
        }

        /// <summary>Reads a level from its text.</summary>
        /// <param name="json">The level.</param>
        /// <param name="kitJson">The kit's text, which only a level that names its kit by a path looks at.</param>
        /// <exception cref="MatchsmithException">It is no level. The findings give every cause.</exception>
        public static Level Read(string json, string kitJson = null) => Read(ToBytes(json), ToBytes(kitJson));

        /// <summary>Turns any random number into a seed: one of the level's own, where it names some.</summary>
        public uint PickSeed(uint chance) => Native.ms_level_pick_seed(Handle, chance);

        /// <summary>Whether a portal starts at this cell, and where it leads.</summary>
        public bool TryGetPortal(int x, int y, out int toX, out int toY)
        {
            toX = toY = 0;
            return Native.ms_level_portal(Handle, x, y, out toX, out toY) != 0;
        }

        /// <summary>Frees the level. Games that were started from it go on.</summary>
        public void Dispose() => handle.Dispose();

        private static byte[] ToBytes(string text) => text == null ? null : Encoding.UTF8.GetBytes(text);
    }
}
