// The modes, states and tools of a game, with the numbers of the C headers.
namespace Matchsmith
{
    /// <summary>How a level is played.</summary>
    public enum GameMode
    {
        /// <summary>Pieces are swapped to make matches.</summary>
        Swap = 0,
        /// <summary>Shapes fall into a well to fill lines.</summary>
        Falling = 1,
    }

    /// <summary>Whether a game goes on, or how it ended.</summary>
    public enum GameStatus
    {
        /// <summary>It goes on.</summary>
        Playing = 0,
        /// <summary>Every goal was met.</summary>
        Won = 1,
        /// <summary>Lost, until moves are granted.</summary>
        OutOfMoves = 2,
        /// <summary>Lost, until time is granted.</summary>
        OutOfTime = 3,
        /// <summary>Lost for good: no move, a full well, or <see cref="EventKind.Lose"/>.</summary>
        Stuck = 4,
    }

    /// <summary>What came of a move. Anything but <see cref="Done"/> changes nothing.</summary>
    public enum PlayResult
    {
        /// <summary>It was played.</summary>
        Done = 0,
        /// <summary>The text is no move of this mode.</summary>
        Unreadable = 1,
        /// <summary>The board does not allow it.</summary>
        Illegal = 2,
        /// <summary>It needs a booster that the player does not have.</summary>
        NoBooster = 3,
        /// <summary>The game has ended.</summary>
        GameOver = 4,
    }

    /// <summary>A help that the player has a number of.</summary>
    public enum Booster
    {
        /// <summary>Spent by <see cref="Game.UseHint"/>.</summary>
        Hint = 0,
        /// <summary>Spent by the move "shuffle".</summary>
        Shuffle = 1,
        /// <summary>Spent by a move such as "hammer:c4".</summary>
        Hammer = 2,
        /// <summary>Spent by a move such as "swap:c4-d4".</summary>
        Swap = 3,
    }

    /// <summary>The pieces of the falling mode that are not yet on the board.</summary>
    public enum PieceRole
    {
        /// <summary>The piece that the player steers.</summary>
        Falling = 0,
        /// <summary>Where a drop would put the falling piece.</summary>
        Ghost = 1,
        /// <summary>The piece after it, whose cells lie in a 4x4 box of its own.</summary>
        Next = 2,
    }
}
