/* The solver, against brute force on the reference model. */
#include "support/testing.h"

#include "analysis/validation.h"
#include "reference/swap.h"
#include "search/beam.h"
#include "support/levels.h"
#include "support/random_level.h"
#include "swap/state.h"

enum {
    SMALL_LEVELS = 600,
    SMALL_KIT_LEVELS = 600,
    NO_WIN = 1000,
    MOST_STEPS = 5000,
    STEPS_PER_SHUFFLE = 50
};

static const char open_level[] = "{'version': 1, 'width': 8, 'height': 8, 'seeds': [5], "
                                 "'moves': 20, 'goals': {'red': 70, 'blue': 70}}";

/* The fewest moves that win, looking no further than `most`; or NO_WIN. The model is slow, so it
 * gives up once `steps_left` is below zero, and the answer then means nothing. */
static int brute_force(const RefSwap *start, int most, int *steps_left)
{
    RefSwap game = *start;
    if (game.second_limit > 0)
        ref_swap_pass_time(&game, MS_PACE_MILLISECONDS);
    if (game.status != MS_STATUS_PLAYING || most == 0)
        return NO_WIN;
    RefMove moves[REF_MAX_MOVES];
    int fewest = NO_WIN, count = ref_swap_list_moves(&game, moves);
    for (int i = 0; i < count && fewest > 1 && *steps_left >= 0; i++) {
        RefSwap next = game;
        ref_swap_play(&next, moves[i]);
        *steps_left -=
            next.tally.of[REF_MET_STEP] - game.tally.of[REF_MET_STEP] +
            STEPS_PER_SHUFFLE * (next.tally.of[REF_MET_SHUFFLE] - game.tally.of[REF_MET_SHUFFLE]);
        int rest = next.status == MS_STATUS_WON
                       ? 0
                       : brute_force(&next, MIN(most, fewest - 1) - 1, steps_left);
        fewest = MIN(fewest, rest + 1);
    }
    return fewest;
}

static void assert_wins_on_the_model(RefSwap game, char *const *words)
{
    for (; *words; words++)
        assert_int_equal(ref_swap_perform(&game, *words), MS_PLAY_DONE);
    assert_int_equal(game.status, MS_STATUS_WON);
}

static MsSearchResult search_exhaustively(const MsLevel *level)
{
    g_auto(MsDeals) deals;
    assert_true(ms_deals_init(&deals, level, NULL, NULL));
    MsSearch search;
    ms_search_init(&search, &deals.starts[0], MS_DEFAULT_BUDGET, (MsCancel){0});
    MsSearchResult result = ms_search_exhaustive(&search, (uint64_t)20 * MOST_STEPS);
    ms_search_clear(&search);
    return result;
}

/* Counts the verdict in `verdicts`, where the level can be dealt and is small enough. */
static void compare_with_brute_force(MsLevel *(*make_level)(uint32_t), uint32_t seed, int *verdicts)
{
    g_autoptr(MsLevel) level = make_level(seed);
    RefSwap model;
    if (!ref_swap_start(&model, level, seed))
        return;
    int steps_left = MOST_STEPS, fewest = brute_force(&model, NO_WIN, &steps_left);
    if (steps_left < 0)
        return;
    g_autoptr(MsValidation) validation =
        ms_validate(level, &(MsValidationOptions){.budget = MS_DEFAULT_BUDGET, .shortest = true});
    const MsProof *proof = &validation->proofs[0];
    verdicts[proof->verdict]++;
    if (proof->verdict != (fewest == NO_WIN ? MS_VERDICT_UNSOLVABLE : MS_VERDICT_SOLVABLE))
        fail_msg("level %u is called %s", seed, ms_verdict_name(proof->verdict));
    assert_int_equal(search_exhaustively(level),
                     fewest == NO_WIN ? MS_SEARCH_EXHAUSTED : MS_SEARCH_WON);
    if (fewest == NO_WIN)
        return;
    assert_true(proof->proved_shortest);
    assert_int_equal(proof->moves, fewest);
    assert_wins_on_the_model(model, proof->solution);
}

static void compare_levels(MsLevel *(*make_level)(uint32_t), uint32_t count)
{
    int verdicts[MS_VERDICT_UNSOLVABLE + 1] = {0};
    for (uint32_t seed = 0; seed < test_scaled(count); seed++)
        compare_with_brute_force(make_level, seed, verdicts);
    print_message("%d solvable, %d unsolvable\n", verdicts[MS_VERDICT_SOLVABLE],
                  verdicts[MS_VERDICT_UNSOLVABLE]);
    assert_true(verdicts[MS_VERDICT_SOLVABLE] > 100);
    assert_true(verdicts[MS_VERDICT_UNSOLVABLE] > 100);
}

TEST(verdicts_and_shortest_wins_agree_with_brute_force)
{
    compare_levels(random_small_level, SMALL_LEVELS);
}

TEST(they_agree_with_kits_and_all_rules_too)
{
    compare_levels(random_small_kit_level, SMALL_KIT_LEVELS);
}

static MsProof solve(const char *json, MsSolveOptions options)
{
    g_autoptr(MsLevel) level = test_level(json);
    g_auto(MsDeals) deals;
    assert_true(ms_deals_init(&deals, level, NULL, NULL));
    return ms_solve(&deals.starts[0], deals.seeds[0], &options);
}

TEST(a_spent_budget_is_unknown_and_tells_how_close_it_came)
{
    g_auto(MsProof) proof = solve(open_level, (MsSolveOptions){.budget = 50});
    assert_int_equal(proof.verdict, MS_VERDICT_UNKNOWN);
    assert_in_range(proof.work, 50, 50 * 65);
    assert_in_range(proof.closest[0] + proof.closest[1], 1, 139);
}

TEST(a_stored_solution_costs_no_budget)
{
    g_auto(MsProof) found = solve(open_level, (MsSolveOptions){.budget = MS_DEFAULT_BUDGET});
    g_autofree char *moves = g_strjoinv(" ", found.solution);
    g_auto(MsProof) again = solve(open_level, (MsSolveOptions){.stored = moves});
    assert_true(again.stored && !again.stale);
    assert_int_equal(again.work, 0);
    assert_true(g_strv_equal((const char **)again.solution, (const char **)found.solution));
}

TEST(a_stored_solution_may_use_no_booster)
{
    g_auto(MsProof) proof = solve("{'version': 1, 'width': 4, 'height': 1, 'moves': 1, 'goals': "
                                  "{'green': 1}, 'boosters': {'hammer': 1}, 'rules': {'refill': "
                                  "false}, 'board': {'cells': ['rrgr']}}",
                                  (MsSolveOptions){.budget = 100, .stored = "hammer:c1"});
    assert_true(proof.stale);
    assert_int_equal(proof.verdict, MS_VERDICT_UNSOLVABLE);
}

TEST(a_timed_proof_waits_two_seconds_before_each_move)
{
    g_auto(MsProof) proof = solve("{'version': 1, 'width': 4, 'height': 1, 'seconds': 5, 'goals': "
                                  "{'red': 3}, 'board': {'cells': ['rrgr']}}",
                                  (MsSolveOptions){.stored = "wait:1 c1-d1"});
    g_autofree char *moves = g_strjoinv(" ", proof.solution);
    assert_string_equal(moves, "wait:2000 c1-d1");
    assert_int_equal(proof.moves, 1);
}

TEST(more_budget_finds_a_shorter_win_but_proves_nothing_on_a_large_board)
{
    g_auto(MsProof) first = solve(open_level, (MsSolveOptions){.budget = 200000});
    g_auto(MsProof) best = solve(open_level, (MsSolveOptions){.budget = 200000, .shortest = true});
    assert_in_range(best.moves, 1, first.moves - 1);
    assert_false(best.proved_shortest);
}

/* The crate goes only when the cannon fires, after the second move. */
#define CANNON                                                                                   \
    "{'version': 1, 'width': 4, 'height': 5, 'goals': {'crate': 1}, 'kit': {'things': "          \
    "{'cannon': {'onTurn': [{'blast': 'row', 'every': 2}]}}}, 'rules': {'specials': false}, "    \
    "'legend': {'a': {'thing': 'cannon'}}, 'board': {'cells': ['....', '....', '....', '####', " \
    "'a1##']}, "

TEST(what_things_do_after_the_last_move_counts_unless_the_moves_are_used_up)
{
    MsSolveOptions options = {.budget = MS_DEFAULT_BUDGET};
    g_auto(MsProof) timed = solve(CANNON "'seconds': 5}", options);
    assert_int_equal(timed.verdict, MS_VERDICT_SOLVABLE);
    g_auto(MsProof) limited = solve(CANNON "'moves': 2}", options);
    assert_int_equal(limited.verdict, MS_VERDICT_UNSOLVABLE);
}

TEST(a_cancelled_search_is_unknown)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_auto(MsProof) proof = solve(
        open_level, (MsSolveOptions){.budget = MS_DEFAULT_BUDGET, .cancellable = cancellable});
    assert_int_equal(proof.verdict, MS_VERDICT_UNKNOWN);
    assert_int_equal(proof.work, 0);
}

static MsOutcome play_first_move(const MsLevel *level)
{
    g_auto(MsDeals) deals;
    assert_true(ms_deals_init(&deals, level, NULL, NULL));
    MsState *game = &deals.starts[0].state;
    MsOutcome outcome;
    int count;
    deals.rules->mode->play(game, deals.rules->mode->pick_move(game, 0, &count), &outcome);
    return outcome;
}

TEST(endless_cascades_pay_for_their_length_and_for_each_jump)
{
    g_autoptr(MsLevel) level = test_level("{'version': 1, 'width': 16, 'height': 16, 'colors': 2, "
                                          "'moves': 9, 'goals': {'red': 999999}}");
    MsOutcome straight = play_first_move(level);
    assert_true(straight.runaway);
    assert_true(straight.work > 20);

    MS_FOR_EACH_CELL (cell, &level->board) {
        MsCell next = ms_cell_after(cell, level->board.width);
        if (ms_board_contains(&level->board, next))
            level->portals[level->portal_count++] = (MsPortal){cell, next};
    }
    assert_true(play_first_move(level).work > 100 * straight.work);
}

static int widest_beam(int planes)
{
    MsRules rules = {.state_size = offsetof(MsSwapState, board.planes) + planes * sizeof(MsMask)};
    return ms_beam_widest(&rules, 30);
}

/* What a search proves depends on these. If a state has grown, see POSITION_ALLOWANCE. */
TEST(the_widest_beam_never_changes)
{
    assert_int_equal(widest_beam(0), 81920);
    assert_int_equal(widest_beam(40), 49648);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(verdicts_and_shortest_wins_agree_with_brute_force),
        cmocka_unit_test(they_agree_with_kits_and_all_rules_too),
        cmocka_unit_test(a_spent_budget_is_unknown_and_tells_how_close_it_came),
        cmocka_unit_test(a_stored_solution_costs_no_budget),
        cmocka_unit_test(a_stored_solution_may_use_no_booster),
        cmocka_unit_test(a_timed_proof_waits_two_seconds_before_each_move),
        cmocka_unit_test(more_budget_finds_a_shorter_win_but_proves_nothing_on_a_large_board),
        cmocka_unit_test(what_things_do_after_the_last_move_counts_unless_the_moves_are_used_up),
        cmocka_unit_test(the_widest_beam_never_changes),
        cmocka_unit_test(a_cancelled_search_is_unknown),
        cmocka_unit_test(endless_cascades_pay_for_their_length_and_for_each_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
