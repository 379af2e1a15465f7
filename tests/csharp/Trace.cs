// Plays a list of games through the binding, and prints what tests/ports/trace.c prints.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;
using Matchsmith;

internal sealed class Trace : IDisposable
{
    private readonly List<GameEvent> events = new List<GameEvent>();
    private readonly TextWriter output;
    private Level level;
    private Game game;

    private Trace(TextWriter output) => this.output = output;

    public static void Run(string list, TextWriter output)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        foreach (string[] fields in File.ReadLines(list).Select(line => line.Split('\t')))
        {
            output.WriteLine($"game {fields[0]}");
            using (var trace = new Trace(output))
            {
                trace.Play(Decode(fields[1]), Decode(fields[2]), fields[3].Split(':'), fields[4].Split(' '));
            }
        }
    }

    public void Dispose()
    {
        game?.Dispose();
        level?.Dispose();
    }

    private static byte[] Decode(string digits) =>
        Enumerable.Range(0, digits.Length / 2).Select(i => Convert.ToByte(digits.Substring(2 * i, 2), 16)).ToArray();

    private static uint Number(string digits) => uint.Parse(digits, CultureInfo.InvariantCulture);

    private static T[] All<T>() => (T[])Enum.GetValues(typeof(T));

    private void Play(byte[] text, byte[] kit, string[] start, string[] words)
    {
        try
        {
            level = Level.Read(text, kit.Length > 0 ? kit : null);
            PrintLevel();
            game = start[0] == "save" ? Game.Load(level, Encoding.UTF8.GetString(Decode(start[1])))
                : new Game(level, start[0] == "pick" ? level.PickSeed(Number(start[1])) : Number(start[0]));
        }
        catch (MatchsmithException refusal)
        {
            foreach (Finding finding in refusal.Findings)
            {
                output.WriteLine($"finding {finding.Code} {finding.Line} {finding.Column} {finding.Message}");
            }
            return;
        }
        PrintGame();
        foreach (string word in words)
        {
            output.WriteLine($"word {word}");
            Obey(word);
            PrintGame();
        }
    }

    private void Obey(string word)
    {
        string[] parts = word.Split(':');
        switch (parts[0])
        {
            case "hint":
                output.WriteLine($"hint {game.UseHint() ?? "-"}");
                break;
            case "copy":
                GoOnWith(game.Copy());
                break;
            case "reload":
                GoOnWith(Game.Load(level, game.Save()));
                break;
            case "gift":
                Give(parts[1], (int)Number(parts[2]));
                break;
            case "pass":
                PrintResult(game.PassTime((int)Number(parts[1])));
                break;
            case "legal":
                string[] moves = game.GetLegalMoves();
                PrintResult(game.Play(moves.Length > 0 ? moves[Number(parts[1]) % moves.Length] : ""));
                break;
            default:
                PrintResult(game.Play(word));
                break;
        }
    }

    private void GoOnWith(Game other)
    {
        game.Dispose();
        game = other;
    }

    private void Give(string what, int count)
    {
        if (Enum.TryParse(what, ignoreCase: true, result: out Booster booster))
        {
            game.GrantBoosters(booster, count);
        }
        else if (what == "moves")
        {
            game.GrantMoves(count);
        }
        else
        {
            game.GrantSeconds(count);
        }
        PrintEvents();
    }

    private void ForEachCell(Action<int, int> act)
    {
        for (int y = 0, width = level.Width; y < level.Height; y++)
        {
            for (int x = 0; x < width; x++)
            {
                act(x, y);
            }
        }
    }

    private void PrintLevel()
    {
        output.WriteLine($"level {(int)level.Mode} {level.Width} {level.Height}");
        output.WriteLine($"name {level.Name ?? "-"}\nmeta {level.Meta ?? "-"}");
        output.Write(string.Concat(level.StarScores.Select(score => $"star {score}\n")));
        ForEachCell((x, y) =>
            output.Write(level.TryGetPortal(x, y, out int toX, out int toY) ? $"portal {x} {y} {toX} {toY}\n" : ""));
    }

    private void PrintResult(PlayResult result)
    {
        output.WriteLine($"result {(int)result}");
        PrintEvents();
    }

    private void PrintEvents()
    {
        game.GetEvents(events);
        foreach (GameEvent e in events)
        {
            output.Write($"event {(int)e.Kind} {e.Beat} {game.GetName(e.Thing)} {game.GetName(e.Special)} ");
            output.Write($"{e.X} {e.Y} {e.SourceX} {e.SourceY} {e.Depth} {(int)e.Colors} {e.Width} {e.Height} ");
            output.WriteLine($"{e.Amount} {(int)e.Thing.GetLayer()}");
        }
    }

    private void PrintGame()
    {
        output.Write($"state {(int)game.Status} {game.Score} {game.Stars} {game.MovesLeft ?? -1} ");
        output.WriteLine($"{game.MillisecondsLeft ?? -1} {game.Combo} {game.BestCombo} {game.AverageCombo * 10:0}");
        output.WriteLine("boosters " + string.Join(" ", All<Booster>().Select(game.GetBoostersLeft)));
        output.Write("goals");
        output.Write(string.Concat(game.Goals.Select(goal => $" {game.GetName(goal)}={game.GetGoalLeft(goal)}")));
        output.Write("\nboard");
        foreach (Layer layer in All<Layer>())
        {
            ForEachCell((x, y) => PrintCell(layer, x, y));
        }
        output.Write("\npieces");
        foreach (PieceRole role in All<PieceRole>())
        {
            PrintPiece(role);
        }
        output.WriteLine($"\ntutorial {game.Tutorial ?? "-"}");
        output.WriteLine($"legal {string.Join(" ", game.GetLegalMoves())}\nsave {game.Save()}");
    }

    private void PrintCell(Layer layer, int x, int y)
    {
        Thing thing = game.GetThing(layer, x, y);
        if (thing != Thing.None)
        {
            Extent box = game.GetExtent(layer, x, y);
            output.Write($" {(int)layer},{x},{y},{game.GetName(thing)},{game.GetDepth(layer, x, y)},");
            output.Write($"{(int)game.GetColors(layer, x, y)},{box.Left},{box.Top},{box.Width},{box.Height}");
        }
    }

    private void PrintPiece(PieceRole role)
    {
        Thing shape;
        for (int i = 0, x, y; (shape = game.GetPiece(role, i, out x, out y)) != Thing.None; i++)
        {
            output.Write($" {(int)role},{game.GetName(shape)},{x},{y}");
        }
    }
}
