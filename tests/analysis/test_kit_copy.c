/* A kit that copies the built-in obstacles under other names changes no game, bot or verdict. */
#include "support/testing.h"

#include "analysis/validation.h"
#include "bots/bots.h"
#include "support/levels.h"
#include "support/random_level.h"

static const char with_copies[] =
    "{'version': 1, 'width': 4, 'height': 4, 'moves': 1, 'goals': {'red': 1}, 'kit': {'things': {"
    " 'my-crate': {'hp': 5},"
    " 'my-lock': {'layer': 'locks', 'hp': 3, 'hitBy': ['match', 'blast'], 'can': ['match']},"
    " 'my-jelly': {'layer': 'floor', 'hp': 3},"
    " 'my-stone': {'can': ['fall', 'swap']},"
    " 'my-moss': {'onTurn': [{'put': 'self', 'at': 'beside', 'once': true, 'unlessHit': true}]},"
    " 'my-cargo': {'hitBy': ['exit'], 'can': ['fall', 'swap']}}}}";

/* A level, and the same with the kit's things in place of the built-in ones. */
typedef struct {
    MsLevel *levels[2];
    MsThing copy_of[MS_BUILT_IN_COUNT];
} Twins;

static void clear_twins(Twins *twins)
{
    ms_level_free(twins->levels[0]);
    ms_level_free(twins->levels[1]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Twins, clear_twins)

static void rename_things(const Twins *twins, MsBoard *board)
{
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        MS_FOR_EACH_CELL (cell, board) {
            MsTile *tile = &board->tiles[layer][cell.y][cell.x];
            tile->thing = (uint16_t)twins->copy_of[tile->thing];
        }
}

static Twins make_twins(MsLevel *level)
{
    g_autoptr(MsLevel) holder = test_level(with_copies);
    MsLevel *copy = ms_level_copy(level);
    Twins twins = {.levels = {level, copy}};
    ms_level_set_kit(copy, holder->kit, NULL);
    copy->options = level->options;
    for (int thing = 0; thing < MS_BUILT_IN_COUNT; thing++) {
        g_autofree char *name = g_strconcat("my-", ms_thing_name(thing), NULL);
        MsThing found = ms_thing_find(copy->kit, name);
        twins.copy_of[thing] = found ? found : (MsThing)thing;
        copy->goals[thing] = 0;
        copy->goals[twins.copy_of[thing]] = level->goals[thing];
    }
    rename_things(&twins, &copy->board);
    for (int i = 0; i < copy->drop_count; i++)
        copy->drops[i].piece = twins.copy_of[copy->drops[i].piece];
    return twins;
}

static void assert_same_position(const Twins *twins, const MsPosition games[2])
{
    MsBoard boards[2];
    ms_position_view(&games[0], &boards[0]);
    ms_position_view(&games[1], &boards[1]);
    rename_things(twins, &boards[0]);
    assert_memory_equal(&boards[0], &boards[1], sizeof *boards);
    assert_int_equal(games[0].state.random.counter, games[1].state.random.counter);
    assert_int_equal(games[0].state.score, games[1].state.score);
    assert_int_equal(games[0].state.status, games[1].state.status);
    for (int thing = 0; thing < MS_BUILT_IN_COUNT; thing++)
        assert_int_equal(ms_state_left(&games[0].state, thing),
                         ms_state_left(&games[1].state, twins->copy_of[thing]));
}

/* Returns how many moves the bot played in each. */
static int compare_games(const Twins *twins, MsBot bot, int most_moves)
{
    g_auto(MsDeals) one;
    g_auto(MsDeals) other;
    bool dealt = ms_deals_init(&one, twins->levels[0], NULL, NULL);
    assert_int_equal(ms_deals_init(&other, twins->levels[1], NULL, NULL), dealt);
    if (!dealt)
        return 0;
    MsPosition games[2] = {*one.starts, *other.starts};
    MsMind minds[2] = {{.random = ms_bot_stream(1)}, {.random = ms_bot_stream(1)}};
    int played = 0;
    for (; played < most_moves && ms_position_is_playing(games); played++) {
        MsMove moves[2];
        MsOutcome outcomes[2];
        for (int i = 0; i < 2; i++) {
            int choices;
            moves[i] = ms_bot_choose(bot, &games[i], &minds[i], &choices);
            ms_position_mode(&games[i])->play(&games[i].state, moves[i], &outcomes[i]);
        }
        if (moves[0] != moves[1] || outcomes[0].work != outcomes[1].work)
            fail_msg("level %u, move %d of the %s bot differs", *one.seeds, played,
                     ms_bot_name(bot).text);
        assert_same_position(twins, games);
    }
    return played;
}

TEST(all_bots_play_the_same_games_draw_for_draw)
{
    static const struct {
        uint32_t levels;
        int moves;
    } runs[MS_FIXED_BOT_COUNT] = {{600, 30}, {300, 20}, {200, 10}, {60, 5}};
    for (int bot = 0; bot < MS_FIXED_BOT_COUNT; bot++) {
        int played = 0;
        for (uint32_t seed = 0; seed < test_scaled(runs[bot].levels); seed++) {
            g_auto(Twins) twins = make_twins(random_level(seed));
            played += compare_games(&twins, bot, runs[bot].moves);
        }
        assert_true(played > (int)runs[bot].levels);
    }
}

static MsCodeSet codes_of(const MsValidation *validation)
{
    MsCodeSet codes = 0;
    for (int i = 0; i < validation->findings.count; i++)
        codes |= ms_code_bit(validation->findings.items[i].code);
    return codes;
}

TEST(the_verdicts_and_findings_are_the_same)
{
    int verdicts[MS_VERDICT_UNSOLVABLE + 1] = {0};
    for (uint32_t seed = 0; seed < test_scaled(400); seed++) {
        g_auto(Twins) twins = make_twins(seed % 4 ? random_small_level(seed) : random_level(seed));
        MsValidationOptions options = {.budget = 500};
        g_autoptr(MsValidation) one = ms_validate(twins.levels[0], &options);
        g_autoptr(MsValidation) other = ms_validate(twins.levels[1], &options);
        assert_int_equal(ms_validation_verdict(one), ms_validation_verdict(other));
        assert_int_equal(codes_of(one), codes_of(other));
        verdicts[ms_validation_verdict(one)]++;
    }
    for (int i = 0; i < MS_LENGTH(verdicts); i++)
        assert_true(verdicts[i] > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_bots_play_the_same_games_draw_for_draw),
        cmocka_unit_test(the_verdicts_and_findings_are_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
