// What happened in a move, for a game to animate.
using System.Runtime.InteropServices;

namespace Matchsmith
{
    /// <summary>
    /// One thing that happened. Applying a move's events in order to the board before it gives the board after it.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct GameEvent
    {
        // The C library writes these, as an MsEventData.
#pragma warning disable CS0649
        private readonly long amount;
        private readonly EventKind kind;
        private readonly int beat;
        private readonly Thing thing;
        private readonly Thing special;
        private readonly int x;
        private readonly int y;
        private readonly int sourceX;
        private readonly int sourceY;
        private readonly int depth;
        private readonly ThingColors colors;
        private readonly int width;
        private readonly int height;
#pragma warning restore CS0649

        /// <summary>A number whose meaning the <see cref="Kind"/> gives.</summary>
        public long Amount => amount;

        /// <summary>What happened.</summary>
        public EventKind Kind => kind;

        /// <summary>The events of one beat are shown at once, and beats follow each other.</summary>
        public int Beat => beat;

        /// <summary>What it happened to.</summary>
        public Thing Thing => thing;

        /// <summary>The special that the thing carries, or <see cref="Thing.None"/>.</summary>
        public Thing Special => special;

        /// <summary>The cell's column, from 0. A big thing has one event, at its top left cell.</summary>
        public int X => x;

        /// <summary>The cell's row, from 0 at the top. It is negative above the well of the falling mode.</summary>
        public int Y => y;

        /// <summary>The column that the thing came from.</summary>
        public int SourceX => sourceX;

        /// <summary>The row that the thing came from.</summary>
        public int SourceY => sourceY;

        /// <summary>The thing's hit points after the event.</summary>
        public int Depth => depth;

        /// <summary>The thing's colours after the event.</summary>
        public ThingColors Colors => colors;

        /// <summary>The thing's width in cells.</summary>
        public int Width => width;

        /// <summary>The thing's height in cells.</summary>
        public int Height => height;
    }

    /// <summary>What an event tells. Later releases may add kinds, so skip those that you do not know.</summary>
    public enum EventKind
    {
        /// <summary>
        /// The thing is swapped from the source to the cell. Lift all that moves in a beat before putting any down. A
        /// cover that rides on the thing has an event of its own.
        /// </summary>
        Swap = 0,
        /// <summary>The thing falls from the source to the cell: straight, through a gap, or diagonally.</summary>
        Fall = 1,
        /// <summary>The thing goes from the source to the cell through a portal.</summary>
        Portal = 2,
        /// <summary>The thing is shuffled from the source to the cell.</summary>
        Shuffle = 3,
        /// <summary>The thing comes from a spawner, and now lies on the cell.</summary>
        Enter = 4,
        /// <summary>The thing now lies on the cell, in place of what its layer held, which gets no event.</summary>
        Place = 5,
        /// <summary>A piece leaves the cell.</summary>
        Clear = 6,
        /// <summary>An obstacle leaves the cell whole: by an exit, or because it lies bare.</summary>
        Deliver = 7,
        /// <summary>An obstacle is down to Amount hit points, and gone at 0. An endless one stays at 1.</summary>
        Hit = 8,
        /// <summary>The move's step number Amount begins.</summary>
        Step = 9,
        /// <summary>The piece on the cell is part of a match.</summary>
        Match = 10,
        /// <summary>
        /// A special fires at the cell. A blaster covers its whole row or column and Amount more on each side; a bomb
        /// or prism the cell and Amount more in every direction; a homing special the cell and the four next to it.
        /// </summary>
        Blast = 11,
        /// <summary>The prism on the source strikes the piece on the cell.</summary>
        Beam = 12,
        /// <summary>The score is now Amount.</summary>
        Score = 13,
        /// <summary>Amount of the goal Thing is now left.</summary>
        Goal = 14,
        /// <summary>An obstacle leaves the cell, to turn into something else.</summary>
        Remove = 15,
        /// <summary>A ray of this beat ends at the thing on the cell.</summary>
        Stop = 16,
        /// <summary>A homing special flies from the source to the cell, with the load Special.</summary>
        Flight = 17,
        /// <summary>The thing on the cell loses the game, unless this move wins it.</summary>
        Lose = 18,
    }
}
