// A whole swap game. Put it on a GameObject, drag Level.json onto its Level File, and press Play.
using System.Collections.Generic;
using Matchsmith;
using UnityEngine;

internal sealed class MatchBoard : MonoBehaviour
{
    private const string SaveKey = "MatchBoard.Save";
    private const int CellSize = 64;

    [SerializeField] private TextAsset levelFile = null;

    private readonly List<GameEvent> events = new List<GameEvent>();
    private Level level;
    private Game game;
    private string chosenCell;
    private float unpassedMilliseconds;

    private void Start()
    {
        level = Level.Read(levelFile.bytes);
        try
        {
            game = Game.Load(level, PlayerPrefs.GetString(SaveKey));
        }
        catch (MatchsmithException) // nothing was saved, or the level has changed since
        {
            StartAgain();
        }
    }

    private void StartAgain()
    {
        game?.Dispose();
        game = new Game(level, level.PickSeed((uint)Random.Range(0, int.MaxValue)));
    }

    private void Update()
    {
        // A frame is no whole number of milliseconds, so the rest is kept for the next one.
        unpassedMilliseconds += Time.deltaTime * 1000;
        int milliseconds = (int)unpassedMilliseconds;
        unpassedMilliseconds -= milliseconds;
        game.PassTime(milliseconds);
        ShowEvents();
    }

    private void OnGUI()
    {
        for (int y = 0; y < level.Height; y++)
        {
            for (int x = 0; x < level.Width; x++)
            {
                Thing special = game.GetThing(Layer.Specials, x, y);
                string label = game.GetName(game.GetThing(Layer.Cells, x, y));
                label += special == Thing.None ? "" : "\n" + game.GetName(special);
                if (GUI.Button(new Rect(x * CellSize, y * CellSize, CellSize, CellSize), label))
                {
                    Choose($"{(char)('a' + x)}{y + 1}");
                }
            }
        }
        var footer = new Rect(0, level.Height * CellSize, level.Width * CellSize, CellSize);
        if (GUI.Button(footer, $"{game.Status}. Score {game.Score}, {game.MovesLeft} moves left. Start again?"))
        {
            StartAgain();
        }
    }

    private void Choose(string cell)
    {
        bool played = game.Play($"{chosenCell}-{cell}") == PlayResult.Done;
        chosenCell = played ? null : cell;
        if (played)
        {
            ShowEvents();
            PlayerPrefs.SetString(SaveKey, game.Save());
        }
    }

    // A real game moves its sprites by these, one beat after another.
    private void ShowEvents()
    {
        game.GetEvents(events);
        foreach (GameEvent e in events)
        {
            if (e.Kind == EventKind.Clear)
            {
                Debug.Log($"Beat {e.Beat}: {game.GetName(e.Thing)} leaves {e.X}, {e.Y}");
            }
        }
    }

    private void OnDestroy()
    {
        game?.Dispose();
        level?.Dispose();
    }
}
