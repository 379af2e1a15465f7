// One play of a level.
using System;
using System.Collections.Generic;
using System.Collections.ObjectModel;

namespace Matchsmith
{
    /// <summary>
    /// One play of a level. Cells count from 0 at the top left. A game is for one thread at a time, and its copy
    /// may go to another.
    /// </summary>
    public sealed class Game : IDisposable
    {
        private static readonly char[] Space = { ' ' };

        private readonly GameHandle handle;

        // These are kept from call to call, so that a frame leaves no garbage.
        private byte[] wordBuffer;
        private GameEvent[] eventBuffer = Array.Empty<GameEvent>();
        private Dictionary<int, string> names;
        private IReadOnlyList<Thing> goals;

        /// <summary>Starts a game, which needs the level no longer.</summary>
        /// <param name="level">The level to play.</param>
        /// <param name="seed">Decides every piece that is dealt. See <see cref="Level.PickSeed"/>.</param>
        /// <exception cref="MatchsmithException">The level has a fault, or the seed cannot be dealt.</exception>
        public Game(Level level, uint seed)
            : this(FindingsHandle.MakeOrThrow(findings => Native.ms_game_new(HandleOf(level), seed, findings)))
        {
        }

        private Game(IntPtr pointer) => handle = new GameHandle(pointer);

        /// <summary>The seed that was dealt, in a copy or a loaded game too.</summary>
        public uint Seed => Native.ms_game_seed(Handle);

        /// <summary>Whether the game goes on, or how it ended.</summary>
        public GameStatus Status => Native.ms_game_status(Handle);

        /// <summary>The score so far.</summary>
        public long Score => Native.ms_game_score(Handle);

        /// <summary>The stars earned, which are 0 until the game is won.</summary>
        public int Stars => Native.ms_game_stars(Handle);

        /// <summary>The moves left, or null in a timed level.</summary>
        public int? MovesLeft => (int?)Limit(Native.ms_game_moves_left(Handle));

        /// <summary>The time left, or null in a level with a move limit.</summary>
        public long? MillisecondsLeft => Limit(Native.ms_game_milliseconds_left(Handle));

        /// <summary>The running combo.</summary>
        public int Combo => Native.ms_game_combo(Handle);

        /// <summary>The best combo so far.</summary>
        public int BestCombo => Native.ms_game_best_combo(Handle);

        /// <summary>The average combo, to one decimal place.</summary>
        public double AverageCombo => Native.ms_game_average_combo_tenths(Handle) / 10.0;

        /// <summary>What a running tutorial says about the next move, which is the only legal one; or null.</summary>
        public string Tutorial => handle.Text(Native.ms_game_tutorial(Handle));

        /// <summary>The things that the level asks for. See <see cref="GetGoalLeft"/>.</summary>
        public IReadOnlyList<Thing> Goals
        {
            get
            {
                GameHandle game = Handle;
                return goals ?? (goals = ReadGoals(game));
            }
        }

        private GameHandle Handle => handle.IsClosed ? throw new ObjectDisposedException(nameof(Game)) : handle;

        /// <summary>Goes on with a game from the text that <see cref="Save"/> gave. It has no events.</summary>
        /// <exception cref="MatchsmithException">
        /// The save is damaged ("bad-save"), is of a level that plays differently ("changed-level"), or comes from
        /// a later release ("newer-version").
        /// </exception>
        public static Game Load(Level level, string saved)
        {
            byte[] text = Utf8.Terminated(saved ?? throw new ArgumentNullException(nameof(saved)));
            LevelHandle played = HandleOf(level);
            return new Game(FindingsHandle.MakeOrThrow(findings => Native.ms_game_load(played, text, findings)));
        }

        /// <summary>The game so far, as a line of ASCII that loads on every platform and in later releases.</summary>
        public string Save() => handle.Text(Native.ms_game_save(Handle));

        /// <summary>A game that goes on exactly as this one would, for undo or for trying a move.</summary>
        public Game Copy() => new Game(Native.ms_game_copy(Handle));

        /// <summary>Plays a move. One that is refused changes nothing, and has no events.</summary>
        /// <param name="move">
        /// Such as "c4-d4", the tap "c4", "hammer:c4", "swap:c4-d4", "shuffle", or "lltx" for a falling piece.
        /// </param>
        public PlayResult Play(string move)
        {
            wordBuffer = Utf8.Terminated(move ?? throw new ArgumentNullException(nameof(move)), wordBuffer);
            return Native.ms_game_play(Handle, wordBuffer);
        }

        /// <summary>Runs the clock of a timed level, and pulls a falling piece down. Call it each frame.</summary>
        public PlayResult PassTime(int milliseconds) => milliseconds >= 0
            ? Native.ms_game_pass_time(Handle, (uint)milliseconds)
            : throw new ArgumentOutOfRangeException(nameof(milliseconds), milliseconds, "Time cannot run backwards.");

        /// <summary>Spends a hint and names a good move. Null without hints, in a tutorial or after the end.</summary>
        public string UseHint() => handle.Text(Native.ms_game_hint(Handle));

        /// <summary>Adds moves in a level with a move limit, which resumes a game that was lost to it.</summary>
        public void GrantMoves(int moves) => Native.ms_game_grant_moves(Handle, moves);

        /// <summary>Adds time in a timed level, which resumes a game that ran out of it.</summary>
        public void GrantSeconds(int seconds) => Native.ms_game_grant_seconds(Handle, seconds);

        /// <summary>Gives the player boosters of one kind.</summary>
        public void GrantBoosters(Booster booster, int count) => Native.ms_game_grant_boosters(Handle, booster, count);

        /// <summary>Gets the events of the last call that played, passed time or granted.</summary>
        /// <param name="events">Is emptied and filled. Pass the same list each time, and nothing is allocated.</param>
        public void GetEvents(List<GameEvent> events)
        {
            (events ?? throw new ArgumentNullException(nameof(events))).Clear();
            int count = Native.ms_game_events(Handle, eventBuffer, eventBuffer.Length);
            if (count > eventBuffer.Length)
            {
                eventBuffer = new GameEvent[2 * count];
                count = Native.ms_game_events(Handle, eventBuffer, eventBuffer.Length);
            }
            for (int i = 0; i < count; i++)
            {
                events.Add(eventBuffer[i]);
            }
        }

        /// <summary>The legal moves. A swap is listed from both ends only where that gives another result.</summary>
        public string[] GetLegalMoves() =>
            handle.Text(Native.ms_game_legal_moves(Handle)).Split(Space, StringSplitOptions.RemoveEmptyEntries);

        /// <summary>How many boosters of one kind the player has.</summary>
        public int GetBoostersLeft(Booster booster) => Native.ms_game_boosters(Handle, booster);

        /// <summary>How much of one of the <see cref="Goals"/> is still wanted.</summary>
        public int GetGoalLeft(Thing goal) => Native.ms_game_goal_left(Handle, goal);

        /// <summary>What a layer holds on a cell. Outside the board there is nothing.</summary>
        public Thing GetThing(Layer layer, int x, int y) => Native.ms_game_thing(Handle, layer, x, y);

        /// <summary>The hit points of the thing there: 1 for a thing without layers, and 0 for none.</summary>
        public int GetDepth(Layer layer, int x, int y) => Native.ms_game_depth(Handle, layer, x, y);

        /// <summary>The colour of the obstacle there, or those that can still wear it. None for a piece.</summary>
        public ThingColors GetColors(Layer layer, int x, int y) => Native.ms_game_colors(Handle, layer, x, y);

        /// <summary>The rectangle of the thing there, which is more than this cell only for a big thing.</summary>
        public Extent GetExtent(Layer layer, int x, int y)
        {
            Native.ms_game_extent(Handle, layer, x, y, out int left, out int top, out int width, out int height);
            return new Extent(left, top, width, height);
        }

        /// <summary>In the falling mode, a piece's shape and the place of its cell number 0, 1, 2 or 3.</summary>
        /// <returns><see cref="Thing.None"/> where there is no such piece or cell.</returns>
        public Thing GetPiece(PieceRole role, int index, out int x, out int y)
        {
            x = y = 0;
            return Native.ms_game_piece(Handle, role, index, out x, out y);
        }

        /// <summary>The name of a thing, the kit's too, as level files spell it. Null for no known thing.</summary>
        public string GetName(Thing thing)
        {
            GameHandle game = Handle;
            names = names ?? new Dictionary<int, string>();
            if (!names.TryGetValue((int)thing, out string name))
            {
                names[(int)thing] = name = game.Text(Native.ms_game_thing_name(game, thing));
            }
            return name;
        }

        /// <summary>Frees the game. Its copies go on.</summary>
        public void Dispose() => handle.Dispose();

        private static LevelHandle HandleOf(Level level) =>
            (level ?? throw new ArgumentNullException(nameof(level))).Handle;

        private static long? Limit(long left) => left >= 0 ? left : (long?)null;

        private static ReadOnlyCollection<Thing> ReadGoals(GameHandle game)
        {
            var things = new List<Thing>();
            for (Thing goal; (goal = Native.ms_game_goal(game, things.Count)) != Thing.None;)
            {
                things.Add(goal);
            }
            return things.AsReadOnly();
        }
    }
}
