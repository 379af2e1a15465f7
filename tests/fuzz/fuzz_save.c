/* Any bytes, as a saved game, give one finding or a game that saves and loads again. */
#include "fuzz/fuzz.h"
#include "game/game.h"
#include "game/save.h"
#include "support/levels.h"

enum {
    MOST_BYTES = 400 /* more words only take longer */
};

static const char *const levels[] = {
    "{'version': 1, 'width': 5, 'height': 5, 'colors': 4, 'seconds': 20, 'goals': {'red': 60}}",
    "{'version': 1, 'mode': 'falling', 'width': 5, 'height': 6, 'moves': 3, 'goals': {'lines': 3}}",
};

static void check_load(const MsLevel *level, const char *saved)
{
    g_auto(MsFindings) findings = {0};
    MsGame *game = ms_game_load(level, saved, &findings);
    g_assert_cmpint(findings.count, ==, game == NULL);
    if (!game)
        return;
    MsGame *again = ms_game_load(level, ms_game_save(game), NULL);
    g_assert_true(again && memcmp(&again->board, &game->board, sizeof game->board) == 0);
    g_assert_cmpint(ms_game_status(again), ==, ms_game_status(game));
    g_assert_cmpstr(ms_game_save(again), ==, ms_game_save(game));
    ms_game_free(again);
    ms_game_free(game);
}

/* No fuzzer guesses a digest, so the bytes are also tried with their check, and behind a stamp. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup(size ? (const char *)data : "", MIN(size, MOST_BYTES));
    g_autoptr(MsLevel) level = test_level(levels[size % MS_LENGTH(levels)]);
    g_autofree char *stamped =
        g_strjoin(" ", "matchsmith-save 1", ms_level_stamp(level).text, text, NULL);
    g_autofree char *sealed = ms_save_seal(text), *whole = ms_save_seal(stamped);
    check_load(level, text);
    check_load(level, sealed);
    check_load(level, whole);
    return 0;
}
