/* Any bytes give either findings that can be shown, or a kit that survives a save, and with each of
 * whose things a game can be played. */
#include "format/source.h"
#include "format/writer.h"
#include "fuzz/findings.h"
#include "fuzz/fuzz.h"

enum {
    SIDE = 8,
    MOVES = 4,
    MOST_PLAYED = 4, /* of the things */
};

static MsKit *read_checked(const char *text, size_t length)
{
    g_auto(MsFindings) findings = {0};
    MsSource *source = ms_source_parse(text, length, &findings);
    MsKit *kit = ms_source_read_kit(source, &findings);
    g_assert_true((kit != NULL) == (findings.count == 0));
    check_format_errors(&findings, source);
    ms_source_free(source);
    return kit;
}

static void check_round_trip(const MsKit *kit)
{
    g_autofree char *text = ms_kit_write(kit);
    g_assert_true(g_utf8_validate(text, -1, NULL));
    if (strlen(text) > MS_MAX_FILE_SIZE)
        return;
    g_autoptr(MsKit) back = read_checked(text, strlen(text));
    g_assert_nonnull(back);
    g_autofree char *again = ms_kit_write(back);
    g_assert_cmpstr(again, ==, text);
}

/* The engine trusts the reader, so whatever that lets through has to be safe to play. */
static void play_with(const MsKit *kit, MsThing thing)
{
    g_autoptr(MsLevel) level = ms_level_new_starter(MS_MODE_SWAP, SIDE, SIDE);
    MsTile tile = ms_tile_whole(kit, thing, MS_THING_RED);
    if (tile.width > SIDE / 2 || tile.height > SIDE / 2)
        return;
    ms_level_set_kit(level, kit, NULL);
    MsCell corner = {2, 2};
    ms_board_set(&level->board, MS_LAYER_FLOOR, corner, ms_tile(MS_THING_JELLY));
    ms_board_set_whole(&level->board, ms_thing_layer(thing), corner, tile);
    level->goals[thing] = MS_MAX_GOAL;
    MsGame *game = ms_game_new(level, 1, NULL);
    if (!game)
        return;
    ms_game_grant_boosters(game, MS_BOOSTER_HAMMER, MOVES);
    for (int move = 0; move < MOVES; move++) {
        g_auto(GStrv) legal = g_strsplit(ms_game_legal_moves(game), " ", 2);
        ms_game_play(game, legal[0]);
        ms_game_play(game, "hammer:c3");
    }
    ms_game_free(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(MsKit) kit = read_checked((const char *)data, size);
    if (!kit)
        return 0;
    check_round_trip(kit);
    for (int i = 0; i < MIN(kit->thing_count, MOST_PLAYED); i++)
        play_with(kit, ms_kit_thing(kit, (int)((size + i) % kit->thing_count)));
    return 0;
}
