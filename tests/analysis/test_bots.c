/* The bots: what they may know, how they rank, and that they never change. */
#include "support/testing.h"

#include "analysis/deals.h"
#include "analysis/difficulty.h"
#include "support/levels.h"
#include "support/random_level.h"

/* It has all that an appraisal looks at. */
static const char mixed_level[] =
    "{'version': 1, 'width': 7, 'height': 8, 'moves': 22, 'goals': {'score': 2000, 'red': 20, "
    "'crate': 'all', 'jelly': 'all', 'lock': 2, 'stone': 1, 'moss': 1, 'cargo': 1, 'carpet': 6, "
    "'row': 1}, 'board': {"
    "'cells': ['#.....#', '.......', '.s.....', '...@...', '.......', '..2.1..', '.......', "
    "'m.....#'], "
    "'floor': ['.......', '.......', '...~~..', '..121..', '.......', '.......', '.......', "
    "'.......'], "
    "'locks': ['.......', '.......', '.......', '.......', '.1...2.', '.......', '.......', "
    "'.......']}}";

static void assert_blind_to_refills_and_limit(MsBot bot, MsPosition game)
{
    MsMind mind = {.random = {7}};
    for (int turn = 0; turn < 4 && ms_position_is_playing(&game); turn++) {
        MsPosition other = game;
        MsMind same = mind;
        other.state.random.counter ^= 0x123456789;
        other.state.move_limit = game.state.moves_played + 1;
        int choices;
        MsMove move = ms_bot_choose(bot, &game, &mind, &choices);
        assert_int_equal(ms_bot_choose(bot, &other, &same, &choices), move);

        int64_t worth;
        assert_int_equal(ms_position_best_move(&game, &worth),
                         ms_position_best_move(&other, &worth));
        MsOutcome outcome;
        ms_position_mode(&game)->play(&game.state, move, &outcome);
    }
}

static void assert_bots_are_blind(MsLevel *(*make_level)(uint32_t))
{
    int dealt = 0;
    for (uint32_t seed = 0; seed < 30; seed++) {
        g_autoptr(MsLevel) level = make_level(seed);
        g_auto(MsDeals) deals;
        dealt += ms_deals_init(&deals, level, NULL, NULL);
        for (int bot = 0; bot < MS_FIXED_BOT_COUNT && deals.count > 0; bot++)
            assert_blind_to_refills_and_limit(bot, deals.starts[0]);
    }
    assert_true(dealt > 20);
}

TEST(no_bot_and_no_hint_knows_the_refills_or_the_moves_left)
{
    assert_bots_are_blind(random_level);
    assert_bots_are_blind(random_kit_level);
}

static void assert_foreseen_without_draws(const MsPosition *game, MsMove move)
{
    const MsModeInterface *mode = ms_position_mode(game);
    MsPosition one = *game, other = *game;
    other.state.random.counter = ~game->state.random.counter;
    mode->foresee(&one.state, move);
    mode->foresee(&other.state, move);
    assert_int_equal(one.state.random.counter, game->state.random.counter);
    other.state.random = one.state.random;
    assert_true(ms_digest_equal(mode->digest(&one.state), mode->digest(&other.state)));
    assert_int_equal(ms_position_worth(&one), ms_position_worth(&other));
}

TEST(foreseeing_a_move_reads_no_random_number_whatever_the_kit)
{
    int foreseen = 0;
    for (uint32_t seed = 0; seed < test_scaled(1000); seed++) {
        g_autoptr(MsLevel) level = random_kit_level(seed);
        g_auto(MsDeals) deals;
        if (!ms_deals_init(&deals, level, NULL, NULL))
            continue;
        MsPosition *game = deals.starts;
        MsRandom random = {seed};
        for (int turn = 0; turn < 20 && ms_position_is_playing(game); turn++, foreseen++) {
            int count;
            MsOutcome outcome;
            MsMove move =
                deals.rules->mode->pick_move(&game->state, ms_random_next(&random), &count);
            assert_foreseen_without_draws(game, move);
            deals.rules->mode->play(&game->state, move, &outcome);
        }
    }
    assert_true(foreseen > 3000);
}

/* A pack's targets rest on these. If they change, so has a bot, and that needs a new name. */
TEST(each_bot_plays_its_pinned_games_and_beats_the_one_before)
{
    static const struct {
        int wins, moves_played, cleared;
    } pinned[MS_FIXED_BOT_COUNT] = {
        {13, 3567, 23069}, {72, 2016, 17378}, {92, 1359, 15620}, {98, 1078, 14211}};
    g_autoptr(MsLevel) level = test_level(mixed_level);
    for (int bot = 0; bot < MS_FIXED_BOT_COUNT; bot++) {
        g_autoptr(MsDifficulty) played =
            ms_measure(level, &(MsDifficultyOptions){.bot = bot, .games = 100}, NULL);
        assert_int_equal(played->wins, pinned[bot].wins);
        assert_int_equal(played->moves_played, pinned[bot].moves_played);
        assert_int_equal(played->over_moves.cleared, pinned[bot].cleared);
        assert_true(bot == 0 || played->wins > pinned[bot - 1].wins);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_bot_and_no_hint_knows_the_refills_or_the_moves_left),
        cmocka_unit_test(foreseeing_a_move_reads_no_random_number_whatever_the_kit),
        cmocka_unit_test(each_bot_plays_its_pinned_games_and_beats_the_one_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
