// What the binding adds to the C library: exceptions, lifetimes, text, and frames without garbage.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Threading.Tasks;
using Matchsmith;

internal static class Checks
{
    private const string Puzzle = @"{""version"": 1, ""width"": 4, ""height"": 2, ""moves"": 1, ""goals"": {""red"": 3},
        ""board"": {""cells"": [""rrgr"", ""####""]}}";
    private const string Endless = @"{""version"": 1, ""width"": 8, ""height"": 8, ""colors"": 5, ""moves"": 200,
        ""goals"": {""score"": 9000000}}";

    public static void Run()
    {
        Action[] checks =
        {
            ARefusedLevelCarriesItsFindings, ARefusedSaveCarriesItsFinding, TextIsUtf8BothWays,
            ANulDoesNotEndAWord, WrongArgumentsAreNamed, NothingWorksAfterDispose, GamesOutliveWhatMadeThem,
            AnEventHasTheSizeOfItsStruct, ColoursAreBitsInTheOrderOfThePieces, UnknownNumbersAreHarmless,
            ALoadedGameKnowsItsSeed, FramesAllocateNothing, ThreadsShareALevel,
        };
        foreach (Action check in checks)
        {
            check();
            Console.WriteLine($"ok {check.Method.Name}");
        }
    }

    private static void Equal<T>(T expected, T actual)
    {
        if (!Equals(expected, actual))
        {
            throw new InvalidOperationException($"Expected {expected}, and got {actual}.");
        }
    }

    private static T Throws<T>(Func<object> act) where T : Exception
    {
        try
        {
            act();
        }
        catch (T error)
        {
            return error;
        }
        throw new InvalidOperationException($"Expected {typeof(T).Name}.");
    }

    private static Game StartPuzzle()
    {
        using (Level level = Level.Read(Puzzle))
        {
            return new Game(level, 1);
        }
    }

    private static void ARefusedLevelCarriesItsFindings()
    {
        var refusal = Throws<MatchsmithException>(() => Level.Read("{\n\"糖果😀\": 1,}"));
        Finding finding = refusal.Findings.Single();
        Equal("bad-json 2 9", $"{finding.Code} {finding.Line} {finding.Column}");
        Equal($"2:9: {finding.Message} [bad-json]", refusal.Message);
        Equal("bad-json", Throws<MatchsmithException>(() => Level.Read("")).Findings[0].Code);
    }

    private static void ALoadedGameKnowsItsSeed()
    {
        using (Level level = Level.Read(Endless))
        using (var game = new Game(level, 0xfffffff0))
        using (Game loaded = Game.Load(level, game.Save()))
        {
            Equal(0xfffffff0, loaded.Seed);
        }
    }

    private static void ARefusedSaveCarriesItsFinding()
    {
        using (Game game = StartPuzzle())
        using (Level other = Level.Read(Puzzle.Replace(": 3", ": 4")))
        {
            Equal("changed-level", Throws<MatchsmithException>(() => Game.Load(other, game.Save())).Findings[0].Code);
            Equal("bad-save", Throws<MatchsmithException>(() => Game.Load(other, "")).Findings[0].Code);
        }
    }

    private static void TextIsUtf8BothWays()
    {
        using (Level level = Level.Read("\uFEFF{\"name\": \"Crème 糖果 😀\", " + Puzzle.TrimStart('{')))
        {
            Equal("Crème 糖果 😀", level.Name);
            Equal(null, level.Meta);
        }
    }

    private static void ANulDoesNotEndAWord()
    {
        using (Game game = StartPuzzle())
        {
            Equal(PlayResult.Unreadable, game.Play("c1-d1\0more"));
            Equal(PlayResult.Unreadable, game.Play(new string('糖', 5000)));
            Equal(PlayResult.Done, game.Play("c1-d1"));
        }
    }

    private static void WrongArgumentsAreNamed()
    {
        using (Game game = StartPuzzle())
        {
            Equal("json", Throws<ArgumentNullException>(() => Level.Read((string)null)).ParamName);
            Equal("level", Throws<ArgumentNullException>(() => new Game(null, 1)).ParamName);
            Equal("saved", Throws<ArgumentNullException>(() => Game.Load(null, null)).ParamName);
            Equal("move", Throws<ArgumentNullException>(() => game.Play(null)).ParamName);
            Equal("milliseconds", Throws<ArgumentOutOfRangeException>(() => game.PassTime(-1)).ParamName);
        }
    }

    private static object AnyValue(ParameterInfo parameter)
    {
        Type type = parameter.IsOut ? parameter.ParameterType.GetElementType() : parameter.ParameterType;
        return type == typeof(string) ? "" : Activator.CreateInstance(type);
    }

    // Each member is called once before, so that none can answer from what it remembers.
    private static void EveryMemberThrowsAfterDispose(IDisposable owner)
    {
        MethodInfo[] members = owner.GetType()
            .GetMethods(BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly)
            .Where(method => method.Name != nameof(owner.Dispose)).ToArray();
        Func<MethodInfo, object> call = method =>
            method.Invoke(owner, method.GetParameters().Select(AnyValue).ToArray());
        Array.ForEach(members, member => call(member));
        owner.Dispose();
        owner.Dispose();
        foreach (MethodInfo member in members)
        {
            Exception cause = Throws<TargetInvocationException>(() => call(member)).InnerException;
            Equal(owner.GetType().Name, ((ObjectDisposedException)cause).ObjectName);
        }
        Equal(true, members.Length > 5);
    }

    private static void NothingWorksAfterDispose()
    {
        Level level = Level.Read(Puzzle);
        EveryMemberThrowsAfterDispose(new Game(level, 1));
        EveryMemberThrowsAfterDispose(level);
        Throws<ObjectDisposedException>(() => new Game(level, 1));
    }

    private static void GamesOutliveWhatMadeThem()
    {
        using (Game copy = StartPuzzle().Copy())
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
            copy.Play("c1-d1");
            Equal(GameStatus.Won, copy.Status);
            Equal(0, copy.MovesLeft);
            Equal(null, copy.MillisecondsLeft);
        }
    }

    private static void AnEventHasTheSizeOfItsStruct() => Equal(56, Marshal.SizeOf<GameEvent>());

    private static void ColoursAreBitsInTheOrderOfThePieces()
    {
        for (Thing piece = Thing.Red; piece <= Thing.White; piece++)
        {
            Equal(piece.ToString(), ((ThingColors)(1 << (piece - Thing.Red))).ToString());
        }
    }

    private static void UnknownNumbersAreHarmless()
    {
        using (Game game = StartPuzzle())
        {
            Equal("lit-bomb", Thing.LitBomb.GetBuiltInName());
            Equal(null, Thing.KitFirst.GetBuiltInName());
            Equal(null, game.GetName((Thing)(-1)));
            Equal(Thing.None, game.GetThing((Layer)99, 0, 0));
            Equal(Thing.None, game.GetThing(Layer.Cells, -1, int.MaxValue));
            Equal(0, game.GetBoostersLeft((Booster)99));
        }
    }

    // What a game does each frame. It returns the number of events that it has looked at.
    private static int PlayFrames(Game game, string[] moves, List<GameEvent> events)
    {
        int seen = 0;
        foreach (string move in moves)
        {
            game.PassTime(16);
            game.Play(move);
            game.GetEvents(events);
            foreach (GameEvent e in events)
            {
                Layer layer = e.Thing.GetLayer();
                game.GetExtent(layer, e.X, e.Y);
                game.GetName(game.GetThing(layer, e.X, e.Y));
                seen += game.GetName(e.Thing) != null && game.Goals.Count > 0 && game.MovesLeft >= 0 ? 1 : 0;
            }
        }
        return seen;
    }

    private static long BytesAllocatedBy(Action act)
    {
        long before = GC.GetAllocatedBytesForCurrentThread();
        act();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    private static string[] PlayOn(Game game, int count) => Enumerable.Range(0, count).Select(_ =>
    {
        string move = game.GetLegalMoves().First();
        game.Play(move);
        return move;
    }).ToArray();

    private static void FramesAllocateNothing()
    {
        using (Level level = Level.Read(Endless))
        using (var game = new Game(level, 1))
        using (Game ahead = game.Copy())
        {
            var events = new List<GameEvent>();
            string[] early = PlayOn(ahead, 150), late = PlayOn(ahead, 10);
            int seen = 0;
            Equal(true, BytesAllocatedBy(() => PlayFrames(game, early, events)) > 0); // the buffers grow
            Equal(0, BytesAllocatedBy(() => seen = PlayFrames(game, late, events)));
            Equal(true, seen > 500);
        }
    }

    private static void ThreadsShareALevel()
    {
        using (Level level = Level.Read(Endless))
        {
            var saves = new string[16];
            Parallel.For(0, saves.Length, i =>
            {
                using (var game = new Game(level, 105))
                {
                    PlayOn(game, 20);
                    saves[i] = game.Save();
                }
            });
            Equal(1, saves.Distinct().Count());
        }
    }
}
