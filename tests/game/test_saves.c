/* Copying, saving and loading a game through the public API. */
#include "support/testing.h"

#include <matchsmith/matchsmith.h>

#include "core/random.h"
#include "falling/wells.h"
#include "format/writer.h"
#include "game/game.h"
#include "game/save.h"
#include "support/levels.h"
#include "support/random_level.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsGame, ms_game_free)

enum {
    ACTIONS = 14,
    MOST_EVENTS = 4000
};

#define PLAIN "'version': 1, 'width': 6, 'height': 6, 'moves': 9, 'goals': {'red': 90}"

static void play_any_legal_move(MsGame *game, int choice)
{
    g_auto(GStrv) moves = g_strsplit(ms_game_legal_moves(game), " ", -1);
    if (*moves)
        ms_game_play(game, moves[choice % g_strv_length(moves)]);
}

/* One call that can change a game, of any kind. The same draws make the same call. */
static void do_anything(MsGame *game, MsRandom random)
{
    static const char *const words[] = {"hammer:b2", "SWAP:a2-b2", "shuffle", "wait:700",
                                        "l",         "T",          "d",       "c9-z1"};
    int number = ms_random_below(&random, 3000);
    switch (ms_random_below(&random, 10)) {
    case 0:
        ms_game_pass_time(game, number * (number % 7 == 0 ? 100 : 1));
        break;
    case 1:
        ms_game_hint(game);
        break;
    case 2:
        ms_game_grant_moves(game, number % 4 - 1);
        break;
    case 3:
        ms_game_grant_seconds(game, number % 20 - 1);
        break;
    case 4:
        ms_game_grant_boosters(game, number % 5, number % 3);
        break;
    case 5:
    case 6:
        ms_game_play(game, words[number % MS_LENGTH(words)]);
        break;
    default:
        play_any_legal_move(game, number);
    }
}

static void assert_same_state(MsGame *game, MsGame *other)
{
    const MsState *a = &game->position.state, *b = &other->position.state;
    const MsModeInterface *mode = ms_position_mode(&game->position);
    assert_true(ms_digest_equal(mode->digest(a), mode->digest(b)));
    assert_memory_equal(&game->board, &other->board, sizeof game->board);
    assert_memory_equal(a->boosters, b->boosters, sizeof a->boosters);
    assert_int_equal(a->status, b->status);
    assert_int_equal(a->score, b->score);
    assert_int_equal(a->ticks, b->ticks);
    assert_int_equal(ms_game_moves_left(game), ms_game_moves_left(other));
    assert_int_equal(ms_game_milliseconds_left(game), ms_game_milliseconds_left(other));
    assert_int_equal(ms_game_combo(game), ms_game_combo(other));
    assert_int_equal(ms_game_average_combo_tenths(game), ms_game_average_combo_tenths(other));
    g_autofree char *saved = g_strdup(ms_game_save(game));
    assert_string_equal(saved, ms_game_save(other));
}

static void assert_same_events(const MsGame *game, const MsGame *other)
{
    static MsEventData events[MOST_EVENTS], others[MOST_EVENTS];
    int count = ms_game_events(game, events, MOST_EVENTS);
    assert_int_equal(ms_game_events(other, others, MOST_EVENTS), count);
    assert_memory_equal(events, others, MIN(count, MOST_EVENTS) * sizeof *events);
}

/* A twin is loaded after each call and one is copied, and both then go through the next with it. */
static bool check_every_moment(const MsLevel *level, uint32_t seed)
{
    g_autoptr(MsGame) game = ms_game_new(level, seed, NULL);
    for (int action = 0; game && action < ACTIONS; action++) {
        g_autoptr(MsGame) loaded = ms_game_load(level, ms_game_save(game), NULL);
        g_autoptr(MsGame) copy = ms_game_copy(game);
        assert_non_null(loaded);
        assert_null(ms_game_event(loaded, 0));
        assert_int_equal(ms_game_seed(loaded), seed);
        assert_int_equal(ms_game_seed(copy), seed);
        assert_same_events(game, copy);
        assert_same_state(game, loaded);

        MsGame *twins[] = {game, loaded, copy};
        for (int i = 0; i < MS_LENGTH(twins); i++) {
            ms_game_pass_time(twins[i], 16);
            do_anything(twins[i], ms_random_branch(seed, action));
            assert_same_state(game, twins[i]);
            assert_same_events(game, twins[i]);
        }
    }
    return game != NULL;
}

TEST(a_game_saved_or_copied_at_any_moment_goes_on_as_the_original)
{
    MsLevel *(*const makers[])(uint32_t) = {random_level, random_kit_level, random_small_kit_level,
                                            random_well_level};
    uint32_t count = test_scaled(160), played = 0;
    for (uint32_t seed = 1; seed <= count; seed++) {
        g_autoptr(MsLevel) level = makers[seed % MS_LENGTH(makers)](seed);
        played += check_every_moment(level, seed);
    }
    assert_in_range(played, count / 2, count);
}

TEST(a_copy_outlives_its_original_and_does_not_change_it)
{
    g_autoptr(MsLevel) level = test_level("{" PLAIN "}");
    MsGame *game = ms_game_new(level, 1, NULL);
    g_autoptr(MsGame) copy = ms_game_copy(game);
    play_any_legal_move(copy, 0);
    assert_int_equal(ms_game_moves_left(game), 9);
    ms_game_free(game);
    play_any_legal_move(copy, 0);
    assert_int_equal(ms_game_moves_left(copy), 7);
}

TEST(all_events_come_in_one_call)
{
    g_autoptr(MsLevel) level = test_level("{" PLAIN "}");
    g_autoptr(MsGame) game = ms_game_new(level, 1, NULL);
    play_any_legal_move(game, 0);
    int count = ms_game_events(game, NULL, 0);
    assert_true(count > 3 && ms_game_event(game, count - 1) && !ms_game_event(game, count));

    MsEventData events[3] = {[2].kind = -1};
    assert_int_equal(ms_game_events(game, events, 2), count);
    assert_int_equal(events[1].kind, MS_EVENT_SWAP);
    assert_int_equal(events[1].source_x, ms_event_source_x(ms_game_event(game, 1)));
    assert_int_equal(events[1].y, ms_event_y(ms_game_event(game, 1)));
    assert_int_equal(events[2].kind, -1);
}

TEST(the_time_of_many_frames_is_one_word)
{
    g_autoptr(MsLevel) level = test_level("{" PLAIN "}");
    g_autoptr(MsGame) game = ms_game_new(level, 7, NULL);
    for (int frame = 0; frame < 100; frame++)
        ms_game_pass_time(game, 16);
    ms_game_play(game, "wait:400");
    ms_game_grant_boosters(game, MS_BOOSTER_HINT, 2);
    ms_game_hint(game);
    ms_game_pass_time(game, UINT32_MAX);
    ms_game_pass_time(game, 5);
    assert_non_null(
        strstr(ms_game_save(game), " 7 wait:2000 gift:hint:2 hint wait:4294967295 wait:5 "));
}

static char *save_after_a_move(const char *json)
{
    g_autoptr(MsLevel) level = test_level(json);
    g_autoptr(MsGame) game = ms_game_new(level, 1, NULL);
    play_any_legal_move(game, 0);
    return g_strdup(ms_game_save(game));
}

/* "loads", or the code of the one finding. */
static const char *outcome(const char *json, const char *saved)
{
    g_autoptr(MsLevel) level = test_level(json);
    g_auto(MsFindings) findings = {0};
    g_autoptr(MsGame) game = ms_game_load(level, saved, &findings);
    assert_int_equal(findings.count, game == NULL);
    return game ? "loads" : ms_findings_code(&findings, 0);
}

TEST(any_cut_or_changed_byte_is_refused)
{
    g_autofree char *saved = save_after_a_move("{" PLAIN "}");
    for (size_t i = 0; saved[i]; i++) {
        g_autofree char *cut = g_strndup(saved, i), *changed = g_strdup(saved);
        changed[i] ^= 1;
        assert_string_equal(outcome("{" PLAIN "}", cut), "bad-save");
        assert_string_equal(outcome("{" PLAIN "}", changed), "bad-save");
    }
    assert_string_equal(outcome("{" PLAIN "}", NULL), "bad-save");
}

TEST(a_save_survives_a_text_file)
{
    g_autofree char *saved = save_after_a_move("{" PLAIN "}");
    g_autofree char *stored =
        g_strconcat("\xEF\xBB\xBF", g_strdelimit(saved, " ", '\n'), "\r\n", NULL);
    assert_string_equal(outcome("{" PLAIN "}", stored), "loads");
}

TEST(a_whole_save_is_refused_for_what_it_says)
{
    static const char *const cases[][3] = {
        {"2", "1", "newer-version"},      {"0", "1", "bad-save"},
        {"1", "-1", "bad-save"},          {"1", "1 a1-c3", "bad-save"},
        {"1", "1 hint", "bad-save"},      {"1", "1 gift:moves:0", "bad-save"},
        {"1", "1 gift:moves:3", "loads"},
    };
    g_autoptr(MsLevel) level = test_level("{" PLAIN "}");
    for (int i = 0; i < MS_LENGTH(cases); i++) {
        g_autofree char *text = g_strjoin(" ", "matchsmith-save", cases[i][0],
                                          ms_level_stamp(level).text, cases[i][1], NULL);
        g_autofree char *saved = ms_save_seal(text);
        assert_string_equal(outcome("{" PLAIN "}", saved), cases[i][2]);
    }
}

#define WITH_VASE(things, keys)                                                \
    "{" PLAIN keys ", 'kit': {'version': 1, 'kind': 'kit', 'things': {" things \
    "}}, 'legend': {'V': {'thing': 'vase'}}, "                                 \
    "'board': {'cells': ['V.....', '......', '......', '......', '......', '......']}}"

TEST(only_a_change_to_how_the_level_plays_refuses_its_saves)
{
    static const char *const cases[][2] = {
        {WITH_VASE("'vase': {}", ", 'name': 'New', 'seeds': [1, 2], 'stars': [5]"), "loads"},
        {WITH_VASE("'anvil': {}, 'vase': {'title': 'Urn'}", ""), "loads"},
        {WITH_VASE("'vase': {'stops': true}", ""), "changed-level"},
        {WITH_VASE("'vase': {}", ", 'colors': 4"), "changed-level"},
    };
    g_autofree char *saved = save_after_a_move(WITH_VASE("'vase': {}", ""));
    for (int i = 0; i < MS_LENGTH(cases); i++)
        assert_string_equal(outcome(cases[i][0], saved), cases[i][1]);
}

/* A game ships the level as it is written out, while the editor has it as it was painted. */
TEST(a_stamp_survives_writing_the_level)
{
    for (uint32_t seed = 1; seed <= test_scaled(300); seed++) {
        g_autoptr(MsLevel) level = seed % 3 ? random_kit_level(seed) : random_well_level(seed);
        g_autofree char *text = ms_level_write(level);
        g_autoptr(MsLevel) back = ms_level_read(text, strlen(text), NULL);
        assert_non_null(back);
        assert_string_equal(ms_level_stamp(back).text, ms_level_stamp(level).text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_saved_or_copied_at_any_moment_goes_on_as_the_original),
        cmocka_unit_test(a_copy_outlives_its_original_and_does_not_change_it),
        cmocka_unit_test(all_events_come_in_one_call),
        cmocka_unit_test(the_time_of_many_frames_is_one_word),
        cmocka_unit_test(any_cut_or_changed_byte_is_refused),
        cmocka_unit_test(a_save_survives_a_text_file),
        cmocka_unit_test(a_whole_save_is_refused_for_what_it_says),
        cmocka_unit_test(only_a_change_to_how_the_level_plays_refuses_its_saves),
        cmocka_unit_test(a_stamp_survives_writing_the_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
