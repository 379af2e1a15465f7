/* The solver is never worse than a bot, and a higher limit loses no proof. */
#include "support/testing.h"

#include "analysis/pace.h"
#include "analysis/validation.h"
#include "bots/bots.h"
#include "falling/wells.h"
#include "support/levels.h"
#include "support/random_level.h"

enum {
    GAMES = 200,
    SMALL_BUDGET = 2000,
    HIGHEST_LIMIT = 24,
};

static const char moss_grows[] =
    "{'version': 1, 'width': 6, 'height': 6, 'seeds': [1], 'moves': 30, 'goals': {'moss': 6}, "
    "'board': {'cells': ['......', '......', '......', '......', '......', 'm.....']}}";

static const char far_cargo[] =
    "{'version': 1, 'width': 9, 'height': 9, 'seeds': [1], 'moves': 50, 'goals': {'cargo': 'all'}, "
    "'board': {'cells': ['@.......@', '.........', '.........', '.........', '.........', "
    "'.........', '.........', '.........', '.........'], 'exits': ['.........', '.........', "
    "'.........', '.........', '.........', '.........', '.........', '.........', '....v....']}}";

static bool is_proved(const MsLevel *level, uint64_t budget)
{
    g_autoptr(MsValidation) validation =
        ms_validate(level, &(MsValidationOptions){.budget = budget});
    return ms_validation_verdict(validation) == MS_VERDICT_SOLVABLE;
}

static void ask_for_moss_to_grow(MsLevel *level, MsRandom *random)
{
    MsCell cell = {ms_random_below(random, level->board.width), level->board.height - 1};
    if (ms_board_is_open(&level->board, cell)) {
        ms_board_set(&level->board, MS_LAYER_CELLS, cell, ms_tile(MS_THING_MOSS));
        ms_board_set(&level->board, MS_LAYER_SPECIALS, cell, ms_tile(MS_THING_NONE));
        ms_board_set(&level->board, MS_LAYER_LOCKS, cell, ms_tile(MS_THING_NONE));
    }
    MsCellSet moss = ms_board_find(&level->board, MS_THING_MOSS);
    level->goals[MS_THING_MOSS] = ms_cell_set_count(&moss) + 1 + ms_random_below(random, 6);
}

static void ask_for_a_drop(MsLevel *level, MsRandom *random)
{
    MsThing piece = ms_random_below(random, 2) ? MS_THING_CARGO : MS_THING_STONE;
    level->drops[level->drop_count++] = (MsDrop){piece, .every = 1 + ms_random_below(random, 3)};
    MsCellSet painted = ms_board_find(&level->board, piece);
    level->goals[piece] = ms_cell_set_count(&painted) + 1 + ms_random_below(random, 3);
}

/* In turn: a well, any swap level, and swap levels whose goal must first grow, or drop. */
static MsLevel *any_level(uint32_t seed)
{
    MsLevel *level = seed % 4 == 0 ? random_well_level(seed) : random_level(seed);
    MsRandom random = {seed};
    level->seeds[0] = seed;
    level->seed_count = 1;
    ms_level_set_paced_moves(level, MIN(ms_level_paced_moves(level), 40));
    if (seed % 4 >= 2) {
        memset(level->goals, 0, sizeof level->goals);
        (seed % 4 == 2 ? ask_for_moss_to_grow : ask_for_a_drop)(level, &random);
    }
    return level;
}

/* The bot draws from other streams than those of the solver's own games. */
static bool bot_wins(const MsPosition *start, MsBot bot)
{
    for (int number = 0; number < GAMES; number++) {
        MsPosition game = *start;
        for (MsMind mind = {.random = ms_random_branch(bot, number)};
             ms_position_keep_pace(&game);) {
            int choices;
            MsOutcome outcome;
            MsMove move = ms_bot_choose(bot, &game, &mind, &choices);
            ms_position_mode(&game)->play(&game.state, move, &outcome);
            if (outcome.runaway && number > 0)
                return false; /* such games take too long to play many */
        }
        if (game.state.status == MS_STATUS_WON)
            return true;
    }
    return false;
}

TEST(a_seed_that_a_bot_wins_is_proved)
{
    int won[4] = {0}, missed = 0;
    for (uint32_t seed = 0; seed < test_scaled(64); seed++) {
        g_autoptr(MsLevel) level = any_level(seed);
        g_auto(MsDeals) deals;
        if (!ms_deals_init(&deals, level, NULL, NULL) ||
            !(bot_wins(deals.starts, MS_BOT_RANDOM) || bot_wins(deals.starts, MS_BOT_CASUAL)))
            continue;
        won[seed % 4]++;
        if (!is_proved(level, MS_DEFAULT_BUDGET)) {
            print_message("level %u is not proved\n", seed);
            missed++;
        }
    }
    print_message("bots won %d wells, %d mixed, %d growing and %d dropping levels\n", won[0],
                  won[1], won[2], won[3]);
    assert_int_equal(missed, 0);
    for (int kind = 0; kind < MS_LENGTH(won); kind++)
        assert_true(won[kind] >= 3);
}

TEST(a_seed_with_a_kit_that_a_bot_wins_is_proved)
{
    int won = 0;
    for (uint32_t seed = 0; seed < test_scaled(150); seed++) {
        g_autoptr(MsLevel) level = random_kit_level(seed);
        ms_level_set_paced_moves(level, MIN(ms_level_paced_moves(level), HIGHEST_LIMIT));
        for (int thing = 0; level->kit && thing < MS_BUILT_IN_COUNT; thing++)
            level->goals[thing] = 0;
        g_auto(MsDeals) deals;
        if (!ms_deals_init(&deals, level, NULL, NULL) || !bot_wins(deals.starts, MS_BOT_RANDOM))
            continue;
        won++;
        if (!is_proved(level, MS_DEFAULT_BUDGET))
            fail_msg("level %u is not proved", seed);
    }
    print_message("a bot won %d levels\n", won);
    assert_true(won > 30);
}

TEST(raising_the_limit_loses_no_proof)
{
    int raised = 0;
    for (uint32_t seed = 0; seed < test_scaled(100); seed++) {
        g_autoptr(MsLevel) level = any_level(seed);
        bool proved = false;
        for (int limit = 3; limit <= HIGHEST_LIMIT; limit += 1 + limit / 6) {
            ms_level_set_paced_moves(level, limit);
            bool was_proved = proved;
            proved = is_proved(level, SMALL_BUDGET);
            raised += was_proved;
            if (was_proved && !proved)
                fail_msg("level %u loses its proof at a limit of %d", seed, limit);
        }
    }
    print_message("%d limits were raised on a proved level\n", raised);
    assert_true(raised > 200);
}

/* The number of moves of the win, or 0. */
static int length_of_win(bool (*way)(MsSearch *, uint64_t), const MsPosition *start, int limit)
{
    MsSearch search;
    ms_search_init(&search, start, 0, (MsCancel){0});
    search.start.state.move_limit = limit;
    int length = way(&search, (uint64_t)10 * SMALL_BUDGET) ? search.line_length : 0;
    ms_search_clear(&search);
    return length;
}

/* This is what holds at every budget and limit, however costly the proof. */
TEST(bots_and_sweeps_need_no_more_of_a_limit_than_their_win_takes)
{
    bool (*const ways[])(MsSearch *, uint64_t) = {ms_search_playouts, ms_search_sweeps};
    int wins = 0;
    for (uint32_t seed = 0; seed < test_scaled(80); seed++) {
        g_autoptr(MsLevel) level = any_level(seed);
        g_auto(MsDeals) deals;
        bool dealt = ms_deals_init(&deals, level, NULL, NULL);
        for (int i = 0; dealt && i < MS_LENGTH(ways); i++) {
            int moves = length_of_win(ways[i], deals.starts, HIGHEST_LIMIT);
            if (moves == 0)
                continue;
            wins++;
            assert_int_equal(length_of_win(ways[i], deals.starts, moves), moves);
            assert_int_not_equal(length_of_win(ways[i], deals.starts, MS_MAX_MOVES), 0);
        }
    }
    assert_true(wins > 40);
}

TEST(a_goal_that_must_grow_first_is_proved)
{
    g_autoptr(MsLevel) level = test_level(moss_grows);
    assert_true(is_proved(level, SMALL_BUDGET));
    assert_true(is_proved(level, MS_DEFAULT_BUDGET));
}

TEST(far_cargo_is_proved_with_thirty_moves_and_with_fifty)
{
    g_autoptr(MsLevel) level = test_level(far_cargo);
    assert_true(is_proved(level, MS_DEFAULT_BUDGET));
    level->moves = 30;
    assert_true(is_proved(level, MS_DEFAULT_BUDGET));
}

TEST(a_win_by_a_bot_is_shortened_on_request)
{
    g_autoptr(MsLevel) level = test_level(moss_grows);
    MsValidationOptions options = {.budget = (uint64_t)10 * SMALL_BUDGET};
    g_autoptr(MsValidation) first = ms_validate(level, &options);
    options.shortest = true;
    g_autoptr(MsValidation) best = ms_validate(level, &options);
    assert_in_range(best->proofs[0].moves, 1, first->proofs[0].moves);
    assert_true(best->proofs[0].work > first->proofs[0].work);
}

TEST(the_work_stays_within_its_factor_of_the_budget)
{
    g_autoptr(MsLevel) level = test_level("{'version': 1, 'width': 6, 'height': 6, 'seeds': [1], "
                                          "'moves': 999, 'goals': {'red': 999999}}");
    g_autoptr(MsValidation) validation =
        ms_validate(level, &(MsValidationOptions){.budget = SMALL_BUDGET});
    assert_int_equal(ms_validation_verdict(validation), MS_VERDICT_UNKNOWN);
    /* Each stage may finish the move that it began. */
    assert_in_range(validation->proofs[0].work, SMALL_BUDGET, 65 * SMALL_BUDGET + 500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_that_a_bot_wins_is_proved),
        cmocka_unit_test(a_seed_with_a_kit_that_a_bot_wins_is_proved),
        cmocka_unit_test(raising_the_limit_loses_no_proof),
        cmocka_unit_test(bots_and_sweeps_need_no_more_of_a_limit_than_their_win_takes),
        cmocka_unit_test(a_goal_that_must_grow_first_is_proved),
        cmocka_unit_test(far_cargo_is_proved_with_thirty_moves_and_with_fifty),
        cmocka_unit_test(a_win_by_a_bot_is_shortened_on_request),
        cmocka_unit_test(the_work_stays_within_its_factor_of_the_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
