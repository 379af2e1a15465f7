// Runs one of the C# tests:  Tests trace LIST | checks | board LEVEL
using System;
using System.IO;
using System.Text;

internal static class Program
{
    private static void Main(string[] args)
    {
        using (var output = new StreamWriter(Console.OpenStandardOutput(), new UTF8Encoding(false), 1 << 16))
        {
            switch (args[0])
            {
                case "trace":
                    Trace.Run(args[1], output);
                    break;
                case "checks":
                    Checks.Run();
                    break;
                case "board":
                    UnityEngine.Player.Run(new MatchBoard(), File.ReadAllBytes(args[1]));
                    break;
                default:
                    throw new ArgumentException("There is no such test.", nameof(args));
            }
        }
    }
}
