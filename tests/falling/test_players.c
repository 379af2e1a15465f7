/* The solver and the bots on falling levels. */
#include "analysis/difficulty.h"
#include "analysis/validation.h"
#include "files/level_file.h"
#include "reference/falling_model.h"
#include "source_root.h"
#include "support/testing.h"
#include "wells.h"

static void assert_proof_wins_in_the_model(const MsLevel *level, const MsProof *proof)
{
    FallingModel model = falling_model_start(level, proof->seed);
    for (GStrv word = proof->solution; *word; word++)
        assert_int_equal(falling_model_play(&model, *word), MS_PLAY_DONE);
    assert_int_equal(model.status, MS_STATUS_WON);
}

static MsVerdict verdict_within(const MsLevel *level, uint32_t seed, uint64_t budget)
{
    MsValidationOptions options = {.budget = budget, .one_seed = &seed};
    g_autoptr(MsValidation) validation = ms_validate(level, &options);
    assert_int_equal(validation->proof_count, 1);
    if (validation->proofs[0].verdict == MS_VERDICT_SOLVABLE)
        assert_proof_wins_in_the_model(level, &validation->proofs[0]);
    return validation->proofs[0].verdict;
}

static MsVerdict verdict(const MsLevel *level, uint32_t seed)
{
    return verdict_within(level, seed, MS_DEFAULT_BUDGET);
}

static void allow_only(MsLevel *level, MsThing shape)
{
    memset(level->weights, 0, sizeof level->weights);
    level->weights[shape] = 1;
}

TEST(an_i_piece_reaches_a_shaft_at_the_wall_from_every_first_turn)
{
    g_autoptr(MsLevel) level = well_level("...... ...... xxxxx. xxxxx. xxxxx. xxxxx.", "I");
    level->moves = 1;
    level->goals[MS_THING_LINES] = 4;
    for (uint32_t seed = 0; seed < 20; seed++)
        assert_int_equal(verdict(level, seed), MS_VERDICT_SOLVABLE);
}

TEST(squares_fill_no_row_of_an_odd_width)
{
    g_autoptr(MsLevel) level = empty_well_level(5, 6);
    allow_only(level, MS_THING_SHAPE_O);
    level->moves = 4;
    level->goals[MS_THING_LINES] = 1;
    assert_int_equal(verdict(level, 1), MS_VERDICT_UNSOLVABLE);
}

TEST(a_proof_slides_under_an_overhang_but_not_through_a_crack)
{
    g_autoptr(MsLevel) level = well_level("...... ...... ..#### ....xx ....xx", NULL);
    allow_only(level, MS_THING_SHAPE_O);
    level->moves = 2;
    level->goals[MS_THING_LINES] = 2;
    level->goals[MS_THING_BRICK] = MS_GOAL_ALL;
    assert_int_equal(verdict(level, 1), MS_VERDICT_SOLVABLE);
    ms_board_set(&level->board, MS_LAYER_CELLS, (MsCell){1, 2}, ms_tile(MS_THING_BLOCKED));
    assert_int_equal(verdict(level, 1), MS_VERDICT_UNSOLVABLE);
}

TEST(small_verdicts_agree_with_brute_force)
{
    int wins = 0;
    for (uint32_t seed = 0; seed < 600; seed++) {
        g_autoptr(MsLevel) level = random_small_well_level(seed);
        FallingModel model = falling_model_start(level, seed);
        bool can_win = falling_model_can_win(&model);
        assert_int_equal(verdict(level, seed),
                         can_win ? MS_VERDICT_SOLVABLE : MS_VERDICT_UNSOLVABLE);
        wins += can_win;
    }
    assert_in_range(wins, 100, 500);
}

static void assert_sample_is_sound(int number)
{
    g_autofree char *path = g_strdup_printf(MS_SOURCE_ROOT "/levels/falling/%02d.json", number);
    g_autoptr(MsLevelFile) file = ms_level_file_load(path, NULL);
    assert_true(file && file->level);
    MsValidationOptions options = {.budget = MS_DEFAULT_BUDGET};
    g_autoptr(MsValidation) validation = ms_validate(file->level, &options);
    assert_int_equal(validation->findings.count, 0);
    assert_int_equal(validation->proof_count, 3);
    for (int i = 0; i < validation->proof_count; i++) {
        assert_true(validation->proofs[i].stored);
        assert_proof_wins_in_the_model(file->level, &validation->proofs[i]);
    }
}

TEST(the_samples_are_on_target_and_their_stored_solutions_win)
{
    for (int number = 1; number <= 5; number++)
        assert_sample_is_sound(number);
}

/* Bricks in the lowest rows, with one gap in each. */
static MsLevel *level_to_dig(int rows, uint32_t seed)
{
    MsLevel *level = empty_well_level(10, 20);
    MsRandom random = {seed};
    for (int y = 20 - rows; y < 20; y++)
        for (int gap = ms_random_below(&random, 10), x = 0; x < 10; x++)
            if (x != gap)
                ms_board_set(&level->board, MS_LAYER_CELLS, (MsCell){x, y},
                             ms_tile(MS_THING_BRICK));
    level->goals[MS_THING_LINES] = 0;
    level->goals[MS_THING_BRICK] = MS_GOAL_ALL;
    return level;
}

static MsLevel *level_asking(MsThing goal, int count, int pieces)
{
    MsLevel *level = empty_well_level(10, 20);
    level->goals[MS_THING_LINES] = 0;
    level->goals[goal] = count;
    level->moves = pieces;
    return level;
}

TEST(the_solver_wins_with_next_to_nothing_to_spare)
{
    for (uint32_t seed = 1; seed <= 3; seed++) {
        g_autoptr(MsLevel) lines = level_asking(MS_THING_LINES, 20, 51);
        assert_int_equal(verdict(lines, seed), MS_VERDICT_SOLVABLE);
        g_autoptr(MsLevel) score = level_asking(MS_THING_SCORE, 4000, 60);
        assert_int_equal(verdict(score, seed), MS_VERDICT_SOLVABLE);
        g_autoptr(MsLevel) dig = level_to_dig(10, seed);
        dig->moves = 28;
        assert_int_equal(verdict(dig, seed), MS_VERDICT_SOLVABLE);
    }
}

static int count_wins(const MsLevel *level, MsBot bot, int games)
{
    MsDifficultyOptions options = {.bot = bot, .games = games, .horizon = level->moves};
    g_autoptr(MsDifficulty) difficulty = ms_measure(level, &options, NULL);
    return (int)difficulty->wins;
}

TEST(the_greedy_bot_clears_30_lines_with_100_pieces_in_95_percent_of_games)
{
    g_autoptr(MsLevel) level = level_asking(MS_THING_LINES, 30, 100);
    assert_in_range(count_wins(level, MS_BOT_GREEDY, 400), 380, 400);
}

TEST(the_casual_bot_mostly_wins_an_easy_level)
{
    g_autoptr(MsLevel) level = level_asking(MS_THING_LINES, 12, 60);
    assert_in_range(count_wins(level, MS_BOT_CASUAL, 200), 160, 200);
}

static void assert_bots_in_order(const MsLevel *level)
{
    int wins_of_the_weaker = -1;
    for (int bot = 0; bot < MS_FIXED_BOT_COUNT; bot++) {
        int wins = count_wins(level, bot, 60);
        assert_true(wins > wins_of_the_weaker);
        wins_of_the_weaker = wins;
    }
}

TEST(each_bot_is_better_than_the_one_before_at_each_goal)
{
    g_autoptr(MsLevel) lines = level_asking(MS_THING_LINES, 6, 19);
    assert_bots_in_order(lines);
    g_autoptr(MsLevel) score = level_asking(MS_THING_SCORE, 1000, 25);
    assert_bots_in_order(score);
    g_autoptr(MsLevel) dig = level_to_dig(3, 1);
    dig->moves = 20;
    assert_bots_in_order(dig);
}

static int64_t appraise(const char *picture)
{
    g_autoptr(MsLevel) level = well_level(picture, NULL);
    g_auto(Well) well = well_start(level, 1);
    return well.rules->mode->appraise(&well.position.state);
}

TEST(a_new_hole_costs_about_a_move)
{
    int64_t whole = appraise("...... ...... ...... ...... ...... xx.... xxxx..");
    int64_t holed = appraise("...... ...... ...... ...... ...... xxx... x.xx..");
    assert_in_range(whole - holed, MS_WORTH_OF_A_MOVE * 3 / 4, MS_WORTH_OF_A_MOVE * 5 / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_i_piece_reaches_a_shaft_at_the_wall_from_every_first_turn),
        cmocka_unit_test(squares_fill_no_row_of_an_odd_width),
        cmocka_unit_test(a_proof_slides_under_an_overhang_but_not_through_a_crack),
        cmocka_unit_test(small_verdicts_agree_with_brute_force),
        cmocka_unit_test(the_samples_are_on_target_and_their_stored_solutions_win),
        cmocka_unit_test(the_solver_wins_with_next_to_nothing_to_spare),
        cmocka_unit_test(the_greedy_bot_clears_30_lines_with_100_pieces_in_95_percent_of_games),
        cmocka_unit_test(the_casual_bot_mostly_wins_an_easy_level),
        cmocka_unit_test(each_bot_is_better_than_the_one_before_at_each_goal),
        cmocka_unit_test(a_new_hole_costs_about_a_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
