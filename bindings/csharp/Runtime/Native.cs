// The C functions, as their headers declare them.
using System;
using System.Runtime.InteropServices;

namespace Matchsmith
{
    // Text comes back as a pointer, since the runtime would free a string that is the library's.
    // So do new handles, since making a SafeHandle takes reflection, which Unity's stripping breaks.
    internal static class Native
    {
#if (UNITY_IOS || UNITY_TVOS || UNITY_ANDROID || UNITY_WEBGL) && !UNITY_EDITOR
        private const string Library = "__Internal"; // IL2CPP compiles Plugins/Source into the player
#else
        private const string Library = "matchsmith";
#endif

        [DllImport(Library)]
        public static extern IntPtr ms_thing_name(Thing thing);

        [DllImport(Library)]
        public static extern Layer ms_thing_layer(Thing thing);

        [DllImport(Library)]
        public static extern IntPtr ms_findings_new();

        [DllImport(Library)]
        public static extern void ms_findings_free(IntPtr findings);

        [DllImport(Library)]
        public static extern int ms_findings_count(FindingsHandle findings);

        [DllImport(Library)]
        public static extern IntPtr ms_findings_code(FindingsHandle findings, int index);

        [DllImport(Library)]
        public static extern IntPtr ms_findings_message(FindingsHandle findings, int index);

        [DllImport(Library)]
        public static extern int ms_findings_line(FindingsHandle findings, int index);

        [DllImport(Library)]
        public static extern int ms_findings_column(FindingsHandle findings, int index);

        [DllImport(Library)]
        public static extern IntPtr ms_level_read(byte[] text, UIntPtr length, FindingsHandle findings);

        [DllImport(Library)]
        public static extern IntPtr ms_level_read_with_kit(
            byte[] text, UIntPtr length, byte[] kitText, UIntPtr kitLength, FindingsHandle findings);

        [DllImport(Library)]
        public static extern void ms_level_free(IntPtr level);

        [DllImport(Library)]
        public static extern GameMode ms_level_mode(LevelHandle level);

        [DllImport(Library)]
        public static extern int ms_level_width(LevelHandle level);

        [DllImport(Library)]
        public static extern int ms_level_height(LevelHandle level);

        [DllImport(Library)]
        public static extern IntPtr ms_level_name(LevelHandle level);

        [DllImport(Library)]
        public static extern IntPtr ms_level_meta(LevelHandle level);

        [DllImport(Library)]
        public static extern long ms_level_star_score(LevelHandle level, int index);

        [DllImport(Library)]
        public static extern uint ms_level_pick_seed(LevelHandle level, uint chance);

        [DllImport(Library)]
        public static extern int ms_level_portal(LevelHandle level, int x, int y, out int toX, out int toY);

        [DllImport(Library)]
        public static extern IntPtr ms_game_new(LevelHandle level, uint seed, FindingsHandle findings);

        [DllImport(Library)]
        public static extern IntPtr ms_game_load(LevelHandle level, byte[] saved, FindingsHandle findings);

        [DllImport(Library)]
        public static extern IntPtr ms_game_copy(GameHandle game);

        [DllImport(Library)]
        public static extern IntPtr ms_game_save(GameHandle game);

        [DllImport(Library)]
        public static extern void ms_game_free(IntPtr game);

        [DllImport(Library)]
        public static extern PlayResult ms_game_play(GameHandle game, byte[] word);

        [DllImport(Library)]
        public static extern PlayResult ms_game_pass_time(GameHandle game, uint milliseconds);

        [DllImport(Library)]
        public static extern IntPtr ms_game_hint(GameHandle game);

        [DllImport(Library)]
        public static extern void ms_game_grant_moves(GameHandle game, int moves);

        [DllImport(Library)]
        public static extern void ms_game_grant_seconds(GameHandle game, int seconds);

        [DllImport(Library)]
        public static extern void ms_game_grant_boosters(GameHandle game, Booster booster, int count);

        [DllImport(Library)]
        public static extern int ms_game_events(GameHandle game, [Out] GameEvent[] events, int capacity);

        [DllImport(Library)]
        public static extern IntPtr ms_game_legal_moves(GameHandle game);

        [DllImport(Library)]
        public static extern IntPtr ms_game_tutorial(GameHandle game);

        [DllImport(Library)]
        public static extern uint ms_game_seed(GameHandle game);

        [DllImport(Library)]
        public static extern GameStatus ms_game_status(GameHandle game);

        [DllImport(Library)]
        public static extern long ms_game_score(GameHandle game);

        [DllImport(Library)]
        public static extern int ms_game_stars(GameHandle game);

        [DllImport(Library)]
        public static extern int ms_game_boosters(GameHandle game, Booster booster);

        [DllImport(Library)]
        public static extern int ms_game_moves_left(GameHandle game);

        [DllImport(Library)]
        public static extern long ms_game_milliseconds_left(GameHandle game);

        [DllImport(Library)]
        public static extern int ms_game_combo(GameHandle game);

        [DllImport(Library)]
        public static extern int ms_game_best_combo(GameHandle game);

        [DllImport(Library)]
        public static extern int ms_game_average_combo_tenths(GameHandle game);

        [DllImport(Library)]
        public static extern Thing ms_game_goal(GameHandle game, int index);

        [DllImport(Library)]
        public static extern int ms_game_goal_left(GameHandle game, Thing thing);

        [DllImport(Library)]
        public static extern Thing ms_game_thing(GameHandle game, Layer layer, int x, int y);

        [DllImport(Library)]
        public static extern int ms_game_depth(GameHandle game, Layer layer, int x, int y);

        [DllImport(Library)]
        public static extern ThingColors ms_game_colors(GameHandle game, Layer layer, int x, int y);

        [DllImport(Library)]
        public static extern void ms_game_extent(
            GameHandle game, Layer layer, int x, int y, out int left, out int top, out int width, out int height);

        [DllImport(Library)]
        public static extern IntPtr ms_game_thing_name(GameHandle game, Thing thing);

        [DllImport(Library)]
        public static extern Thing ms_game_piece(GameHandle game, PieceRole role, int index, out int x, out int y);
    }
}
