/* The page has a picture of whatever a game can come to show, and a build without it says so. */
#include "core/random.h"
#include "export/page.h"
#include "export/page_figures.h"
#include "game/game.h"
#include "support/random_level.h"
#include "support/testing.h"

enum {
    LEVELS = 300,
    MOVES = 25,
};

static GHashTable *list_keys(const MsLevel *level)
{
    GHashTable *keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) figures = ms_page_list_figures(level);
    for (guint i = 0; i < figures->len; i++)
        g_hash_table_add(keys,
                         ms_page_figure_key(level->kit, g_array_index(figures, MsPageFigure, i)));
    return keys;
}

static void assert_listed(GHashTable *keys, const MsLevel *level, MsPageFigure figure)
{
    g_autofree char *key = ms_page_figure_key(level->kit, figure);
    if (!g_hash_table_contains(keys, key))
        fail_msg("level %u lacks \"%s\"", level->seeds[0], key);
}

static void assert_board_listed(GHashTable *keys, const MsLevel *level, const MsBoard *board)
{
    for (int i = 0; i < MS_OBSTACLE_LAYER_COUNT; i++)
        MS_FOR_EACH_CELL (cell, board) {
            MsLayer layer = ms_obstacle_layers[i];
            MsPageFigure figure = {MS_FIGURE_TILE, .tile = ms_board_get(board, layer, cell)};
            if (figure.tile.thing == MS_THING_NONE || !ms_board_is_open(board, cell))
                continue;
            if (layer == MS_LAYER_CELLS)
                figure.special = ms_board_thing(board, MS_LAYER_SPECIALS, cell);
            if (ms_thing_info(level->kit, figure.tile.thing)->color == MS_COLOR_EACH) {
                figure.tile.colors = 0;
                assert_listed(keys, level,
                              (MsPageFigure){MS_FIGURE_HIT_POINTS, .tile = figure.tile});
            }
            assert_listed(keys, level, figure);
        }
}

/* Looks at the board after every beat, as the page does. Returns how many there were. */
static int play_and_check(const MsLevel *level, MsGame *game)
{
    g_autoptr(GHashTable) keys = list_keys(level);
    for (int i = 0; ms_game_goal(game, i); i++)
        assert_listed(keys, level,
                      (MsPageFigure){MS_FIGURE_ICON, .tile = ms_tile(ms_game_goal(game, i))});
    MsBoard shown = game->board;
    assert_board_listed(keys, level, &shown);
    MsRandom random = ms_random_branch(level->seeds[0], 0);
    int beats = 0;
    for (int move = 0; move < MOVES; move++) {
        g_auto(GStrv) words = g_strsplit(ms_game_legal_moves(game), " ", 0);
        if (!words[0])
            break;
        ms_game_play(game, words[ms_random_below(&random, (int)g_strv_length(words))]);
        for (int next = 0; next < game->events.count; beats++) {
            next = ms_events_apply_beat(&game->events, next, &shown);
            assert_board_listed(keys, level, &shown);
        }
    }
    return beats;
}

TEST(every_state_of_a_random_game_has_a_figure)
{
    int beats = 0;
    for (uint32_t seed = 1; seed <= test_scaled(LEVELS); seed++) {
        g_autoptr(MsLevel) level = random_small_kit_level(seed);
        MsGame *game = ms_game_new(level, seed, NULL);
        if (game)
            beats += play_and_check(level, game);
        ms_game_free(game);
    }
    assert_true(beats > LEVELS);
}

/* This program is linked without the page's script. */
TEST(a_build_without_the_toolchain_names_it)
{
    g_autoptr(MsExportPack) pack = ms_export_pack_new("pack");
    g_autoptr(GError) error = NULL;
    assert_null(ms_export_page(pack, &error));
    assert_non_null(strstr(error->message, "wasi-libc"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_state_of_a_random_game_has_a_figure),
        cmocka_unit_test(a_build_without_the_toolchain_names_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
