// A whole game on Matchsmith, in a terminal:  ConsoleGame LEVEL.json [SEED [KIT.json]]
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using Matchsmith;

internal static class ConsoleGame
{
    private static readonly List<GameEvent> Events = new List<GameEvent>();

    private static int Main(string[] args)
    {
        if (args.Length == 0)
        {
            Console.Error.WriteLine("Usage: ConsoleGame LEVEL.json [SEED [KIT.json]]");
            return 2;
        }
        try
        {
            byte[] kit = args.Length > 2 ? File.ReadAllBytes(args[2]) : null;
            using (Level level = Level.Read(File.ReadAllBytes(args[0]), kit))
            using (var game = new Game(level, ChooseSeed(level, args)))
            {
                Play(level, game);
            }
            return 0;
        }
        catch (Exception error) when (error is MatchsmithException || error is IOException)
        {
            Console.Error.WriteLine(error.Message);
            return 1;
        }
    }

    private static uint ChooseSeed(Level level, string[] args) =>
        args.Length > 1 ? uint.Parse(args[1], CultureInfo.InvariantCulture)
                        : level.PickSeed((uint)Environment.TickCount);

    private static void Play(Level level, Game game)
    {
        Draw(level, game);
        string word;
        while (game.Status == GameStatus.Playing && (word = Console.ReadLine()) != null)
        {
            if (word == "hint")
            {
                Console.WriteLine(game.UseHint() ?? "No hint is left.");
            }
            else if (game.Play(word) == PlayResult.Done)
            {
                Narrate(game);
                Draw(level, game);
            }
            else
            {
                Console.WriteLine("Not possible. Try: hint " + string.Join(" ", game.GetLegalMoves()));
            }
        }
        Console.WriteLine($"{game.Status}, with {game.Stars} of 3 stars.");
    }

    // A real game animates these, one beat after another.
    private static void Narrate(Game game)
    {
        game.GetEvents(Events);
        foreach (GameEvent e in Events)
        {
            if (e.Kind == EventKind.Blast)
            {
                Console.WriteLine($"A {game.GetName(e.Thing)} fires at {(char)('a' + e.X)}{e.Y + 1}.");
            }
        }
    }

    // A real game has a sprite for each thing. Here two letters of its name will do.
    private static void Draw(Level level, Game game)
    {
        Console.Write("\n  ");
        for (int x = 0; x < level.Width; x++)
        {
            Console.Write($" {(char)('a' + x),-3}");
        }
        for (int y = 0; y < level.Height; y++)
        {
            Console.Write($"\n{y + 1,2}");
            for (int x = 0; x < level.Width; x++)
            {
                Thing thing = game.GetThing(Layer.Cells, x, y);
                string name = thing == Thing.Blocked ? "##" : game.GetName(thing).PadRight(2).Substring(0, 2);
                Console.Write(" " + name + (game.GetThing(Layer.Specials, x, y) == Thing.None ? " " : "!"));
            }
        }
        Console.Write($"\nScore {game.Score}, {game.MovesLeft} moves left.");
        foreach (Thing goal in game.Goals)
        {
            Console.Write($" {game.GetName(goal)}: {game.GetGoalLeft(goal)}");
        }
        Console.WriteLine("\n" + game.Tutorial);
    }
}
