// The few Unity types that the sample uses, and a player that drives it. This is not Unity.
using System;
using System.Collections.Generic;
using System.Reflection;

namespace UnityEngine
{
    internal abstract class MonoBehaviour { }

    [AttributeUsage(AttributeTargets.Field)]
    internal sealed class SerializeField : Attribute { }

    internal sealed class TextAsset
    {
        public byte[] bytes { get; set; }
    }

    internal readonly struct Rect
    {
        public Rect(float x, float y, float width, float height) =>
            Contains = (atX, atY) => atX >= x && atX < x + width && atY >= y && atY < y + height;

        public Func<float, float, bool> Contains { get; }
    }

    internal static class GUI
    {
        public static bool Button(Rect place, string text)
        {
            bool clicked = place.Contains(Player.ClickX, Player.ClickY);
            Console.Write(clicked ? $"Clicked {text}\n" : "");
            return clicked;
        }
    }

    internal static class PlayerPrefs
    {
        private static readonly Dictionary<string, string> Values = new Dictionary<string, string>();

        public static string GetString(string key) => Values.TryGetValue(key, out string value) ? value : "";

        public static void SetString(string key, string value) => Values[key] = value;
    }

    internal static class Time
    {
        public static float deltaTime => 1f / 60;
    }

    internal static class Random
    {
        public static int Range(int low, int high) => Math.Min(low, high);
    }

    internal static class Debug
    {
        public static void Log(object message) => Console.WriteLine(message);
    }

    // Clicks on each cell that standard input names, in a frame of its own. At "restart" it ends the script
    // and starts it again, as the next run of the game would.
    internal static class Player
    {
        private const BindingFlags Private = BindingFlags.Instance | BindingFlags.NonPublic;
        private const int CellSize = 64;

        public static float ClickX { get; private set; }
        public static float ClickY { get; private set; }

        public static void Run(MonoBehaviour script, byte[] level)
        {
            script.GetType().GetField("levelFile", Private).SetValue(script, new TextAsset { bytes = level });
            Send(script, "Start");
            for (string line; (line = Console.ReadLine()) != null;)
            {
                ClickX = (line[0] - 'a') * CellSize;
                ClickY = (line[1] - '1') * CellSize;
                Send(script, line == "restart" ? "OnDestroy" : "Update");
                Send(script, line == "restart" ? "Start" : "OnGUI");
            }
            Send(script, "OnDestroy");
        }

        private static void Send(MonoBehaviour script, string message) =>
            script.GetType().GetMethod(message, Private).Invoke(script, null);
    }
}
