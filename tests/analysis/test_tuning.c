/* Tuning a level to a win rate, by each lever. */
#include "support/testing.h"

#include "analysis/validation.h"
#include "files/level_file.h"
#include "format/writer.h"
#include "support/levels.h"
#include "tuning/dials.h"
#include "tweaks/twins.h"

#define SEVEN_BY_SEVEN "'version': 1, 'width': 7, 'height': 7, "
#define CELLAR(more)                                                                             \
    "{" SEVEN_BY_SEVEN more "'goals': {'crate': 10}, 'board': {'cells': ['#.....#', '.......', " \
    "'.......', '.......', '.11111.', '.11111.', '.......']}}"

enum {
    ALL_BUT_SEEDS = MS_TUNE_LIMIT | MS_TUNE_GOALS | MS_TUNE_COLORS | MS_TUNE_BOARD
};

static MsTuning *tune(const char *json, MsLeverSet by, double win_rate)
{
    g_autoptr(MsLevel) level = test_level(json);
    MsWorkers workers = ms_workers(2);
    return ms_tune(level,
                   &(MsTuningOptions){
                       .bot = MS_BOT_CASUAL, .by = by, .win_rate = win_rate, .workers = &workers},
                   NULL);
}

static void assert_fresh_games_win_40_percent(const MsTuning *tuning)
{
    MsDifficultyOptions options = {.bot = MS_BOT_CASUAL, .games = 2000, .first_game = 5000000};
    g_autoptr(MsDifficulty) fresh = ms_measure(tuning->level, &options, NULL);
    assert_true(tuning->reached);
    assert_in_range(fresh->wins, 700, 900);
}

TEST(a_limit_is_tuned_to_the_rate)
{
    g_autoptr(MsTuning) moves =
        tune("{" SEVEN_BY_SEVEN "'moves': 3, 'goals': {'red': 40}}", MS_TUNE_LIMIT, 0.4);
    assert_fresh_games_win_40_percent(moves);
    g_autoptr(MsTuning) timed =
        tune("{" SEVEN_BY_SEVEN "'seconds': 900, 'goals': {'red': 40}}", MS_TUNE_LIMIT, 0.4);
    assert_int_equal(timed->level->seconds, 2 * moves->level->moves + 1);
}

TEST(a_pool_of_seeds_is_tuned_and_its_solutions_follow)
{
    g_autoptr(MsTuning) tuning = tune("{" SEVEN_BY_SEVEN "'moves': 6, 'goals': {'red': 16}, "
                                      "'seeds': [901, 902, 903], 'solutions': {'901': 'a1-a2'}}",
                                      MS_TUNE_SEEDS, 0.4);
    assert_fresh_games_win_40_percent(tuning);
    assert_int_equal(tuning->level->seed_count, 3);
    assert_int_equal(tuning->level->solution_count, 3);
    assert_non_null(ms_level_solution(tuning->level, tuning->level->seeds[2]));
}

TEST(a_rate_out_of_reach_is_not_reached)
{
    g_autoptr(MsTuning) tuning =
        tune("{'version': 1, 'width': 4, 'height': 1, 'moves': 3, 'goals': "
             "{'red': 3}, 'board': {'cells': ['rrgr']}}",
             MS_TUNE_LIMIT, 0.4);
    assert_false(tuning->reached);
    assert_int_equal(tuning->check->wins, tuning->check->games);
}

static void assert_is_clean(const MsLevel *level)
{
    g_autoptr(MsValidation) validation =
        ms_validate(level, &(MsValidationOptions){.budget = MS_DEFAULT_BUDGET});
    assert_int_equal(validation->findings.count + validation->advice.count, 0);
    assert_int_equal(ms_validation_verdict(validation), MS_VERDICT_SOLVABLE);
}

/* Also checks that the lever has changed its own part of the level, and no other. */
static MsTuning *tune_by_one(const char *json, MsLever lever)
{
    g_autoptr(MsLevel) level = test_level(json);
    MsTuning *tuning = tune(json, 1U << lever, 0.4);
    const MsLevel *tuned = tuning->level;
    assert_fresh_games_win_40_percent(tuning);
    assert_is_clean(tuned);
    assert_int_equal(ms_level_paced_moves(tuned), ms_level_paced_moves(level));
    assert_int_equal(memcmp(tuned->weights, level->weights, sizeof level->weights) != 0,
                     lever == MS_LEVER_COLORS);
    assert_int_equal(memcmp(&tuned->board, &level->board, sizeof level->board) != 0,
                     lever == MS_LEVER_BOARD);
    if (lever == MS_LEVER_COLORS)
        assert_memory_equal(tuned->goals, level->goals, sizeof level->goals);
    assert_true(tuning->changes->len > 0);
    for (guint i = 0; i < tuning->changes->len; i++)
        assert_int_equal(g_array_index(tuning->changes, MsChange, i).lever, lever);
    return tuning;
}

TEST(goals_are_tuned_where_no_game_is_won_and_equal_ones_stay_equal)
{
    g_autoptr(MsTuning) tuning = tune_by_one(
        "{" SEVEN_BY_SEVEN "'seconds': 41, 'colors': 4, 'goals': {'red': 9000, 'blue': 9000}}",
        MS_LEVER_GOALS);
    assert_int_equal(tuning->level->goals[MS_THING_RED], tuning->level->goals[MS_THING_BLUE]);
}

TEST(a_score_is_tuned_where_no_game_is_lost_and_its_stars_and_solutions_follow)
{
    g_autoptr(MsTuning) tuning = tune_by_one(
        "{" SEVEN_BY_SEVEN "'moves': 8, 'goals': {'score': 100}, 'stars': [100, 200, 400], "
        "'solutions': {'2': 'a1-a2', '77': 'a1-a2'}}",
        MS_LEVER_GOALS);
    assert_int_equal(tuning->level->stars[2], tuning->level->goals[MS_THING_SCORE] + 300);
    assert_int_equal(tuning->level->solution_count, 2);
}

TEST(colours_are_tuned_finer_than_by_a_whole_one)
{
    g_autoptr(MsTuning) tuning = tune_by_one(CELLAR("'moves': 7, 'colors': 4, "), MS_LEVER_COLORS);
    const int *weights = tuning->level->weights;
    assert_in_range(weights[MS_THING_PURPLE], 1, weights[MS_THING_RED] - 1);
}

static void assert_is_mirrored(const MsBoard *board)
{
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        MS_FOR_EACH_CELL (cell, board) {
            MsTile tile = ms_board_get(board, layer, cell);
            MsTile twin = ms_board_get(board, layer, (MsCell){board->width - 1 - cell.x, cell.y});
            assert_int_equal(tile.thing, twin.thing);
            assert_int_equal(tile.depth, twin.depth);
        }
}

TEST(a_board_is_tuned_within_its_outline_and_symmetry)
{
    g_autoptr(MsLevel) level = test_level(CELLAR("'moves': 16, "));
    g_autoptr(MsTuning) tuning = tune_by_one(CELLAR("'moves': 16, "), MS_LEVER_BOARD);
    const MsBoard *board = &tuning->level->board;
    assert_is_mirrored(board);
    assert_int_equal(tuning->level->goals[MS_THING_CRATE], ms_board_count(board, MS_THING_CRATE));
    MS_FOR_EACH_CELL (cell, board) {
        MsTile tile = ms_board_get(board, MS_LAYER_CELLS, cell);
        bool is_told = false;
        for (guint i = 0; i < tuning->changes->len; i++)
            is_told |= ms_cell_set_has(&g_array_index(tuning->changes, MsChange, i).cells, cell);
        assert_int_equal(is_told,
                         !ms_tile_equal(tile, ms_board_get(&level->board, MS_LAYER_CELLS, cell)));
        assert_int_equal(ms_board_is_open(board, cell), ms_board_is_open(&level->board, cell));
    }
}

TEST(a_falling_level_is_tuned)
{
    ms_tuning_free(tune_by_one("{'version': 1, 'mode': 'falling', 'width': 6, 'height': 10, "
                               "'moves': 14, 'goals': {'lines': 2}}",
                               MS_LEVER_GOALS));
}

TEST(any_setting_of_the_dials_keeps_a_kits_board_mirrored_and_can_be_saved)
{
    g_autoptr(MsLevel) level = test_level(
        "{" SEVEN_BY_SEVEN "'moves': 9, 'colors': {'red': 3, 'green': 1000, 'blue': 7, 'cyan': 1}, "
        "'goals': {'pie': 2, 'jelly': 'all', 'red': 9}, 'kit': {'kind': 'kit', 'version': 1, "
        "'things': {'pie': {'hp': 9, 'size': [2, 2]}}}, 'big': [{'thing': 'pie', 'at': 'a6', 'hp': "
        "4}, {'thing': 'pie', 'at': 'f6', 'hp': 4}], 'board': {'cells': ['.......', '.......', "
        "'...s...', '..1.1..', '...3...', '.......', '.......'], 'floor': ['.......', '.1...1.', "
        "'.2...2.', '.......', '.......', '.......', '.......']}}");
    g_auto(MsDials) dials;
    ms_dials_init(&dials, level, ALL_BUT_SEEDS);
    MsRandom random = {1};
    for (int round = 0; round < 100; round++) {
        MsSetting setting = {0};
        for (int i = 0; i < dials.count; i++) {
            int way = ms_random_below(&random, 2) ? MS_HARDER : MS_EASIER;
            setting.notches[i] =
                (int16_t)(way * ms_random_below(&random, ms_dial_length(&dials.items[i], way) + 1));
        }
        g_autoptr(MsLevel) edited = ms_dials_apply(&dials, &setting, NULL);
        g_autofree char *text = ms_level_write(edited);
        g_autoptr(MsLevel) reread = test_level(text);
        assert_true(ms_levels_equal(edited, reread));
        assert_is_mirrored(&edited->board);
        assert_true(edited->weights[MS_THING_RED] > 0);
    }
}

TEST(a_board_without_a_mirror_keeps_its_diagonal)
{
    g_autoptr(MsLevel) level =
        test_level("{'version': 1, 'width': 4, 'height': 4, 'moves': 3, 'goals': {'crate': 2}, "
                   "'board': {'cells': ['#...', '....', '...1', '..1.']}}");
    MsCellSet crates = ms_board_find(&level->board, MS_THING_CRATE);
    assert_int_equal(ms_any_symmetry_of(&level->board, &crates), 1 << MS_FLIP_DIAGONAL);
}

TEST(a_level_that_is_near_enough_is_left_alone_and_a_small_miss_takes_one_change)
{
    g_autoptr(MsTuning) first = tune(CELLAR("'moves': 12, "), ALL_BUT_SEEDS, 0.4);
    g_autofree char *text = ms_level_write(first->level);
    g_autoptr(MsTuning) again = tune(text, ALL_BUT_SEEDS | MS_TUNE_SEEDS, 0.4);
    assert_true(again->reached);
    assert_int_equal(again->changes->len, 0);
    assert_true(ms_levels_equal(again->level, first->level));
    g_autoptr(MsTuning) nudged = tune(text, ALL_BUT_SEEDS, 0.5);
    assert_true(nudged->reached);
    assert_int_equal(nudged->changes->len, 1);
}

TEST(no_rate_is_bought_with_new_advice)
{
    /* Below 21 moves the drop could not bring its total. */
    g_autoptr(MsTuning) tuning = tune("{" SEVEN_BY_SEVEN "'moves': 24, 'goals': {'red': 20}, "
                                      "'drops': [{'piece': 'stone', 'every': 5, 'total': 4}]}",
                                      MS_TUNE_LIMIT | MS_TUNE_GOALS, 0.4);
    assert_fresh_games_win_40_percent(tuning);
    assert_is_clean(tuning->level);
    assert_true(tuning->level->moves >= 21);
}

/* The move is only legal where the deal happens to suit it, as that of seed 1 does. */
static MsLevel *level_with_tutorial(void)
{
    MsLevel *level =
        test_level("{" SEVEN_BY_SEVEN "'moves': 8, 'seeds': [1], 'goals': {'red': 9}}");
    g_autoptr(MsValidation) validation =
        ms_validate(level, &(MsValidationOptions){.budget = MS_DEFAULT_BUDGET});
    MsTutorialMove *move = &level->tutorial[level->tutorial_count++];
    ms_cell_parse(ms_cell_parse(validation->proofs[0].solution[0], &move->from) + 1, &move->to);
    move->text = g_strdup("Swap these.");
    return level;
}

TEST(a_tutorial_stays_legal)
{
    g_autoptr(MsLevel) level = level_with_tutorial();
    const MsLeverSet sets[] = {MS_TUNE_COLORS, MS_TUNE_SEEDS};
    for (int i = 0; i < MS_LENGTH(sets); i++) {
        MsTuningOptions options = {.bot = MS_BOT_RANDOM, .by = sets[i], .win_rate = 0.4};
        g_autoptr(MsTuning) tuning = ms_tune(level, &options, NULL);
        assert_true(tuning->changes->len > 0);
        assert_is_clean(tuning->level);
    }
}

TEST(the_result_does_not_depend_on_the_threads)
{
    g_autoptr(MsLevel) level = test_level(CELLAR("'moves': 3, "));
    MsTuningOptions alone = {.bot = MS_BOT_CASUAL, .by = ALL_BUT_SEEDS, .win_rate = 0.4};
    g_autoptr(MsTuning) one = ms_tune(level, &alone, NULL);
    g_autoptr(MsTuning) two = tune(CELLAR("'moves': 3, "), ALL_BUT_SEEDS, 0.4);
    assert_fresh_games_win_40_percent(two);
    assert_true(ms_levels_equal(one->level, two->level));
    assert_int_equal(one->check->wins, two->check->wins);
}

typedef struct {
    GCancellable *cancellable;
    int64_t games;
    int calls_left;
} Listener;

static void listen_and_cancel(int64_t games, gpointer data)
{
    Listener *listener = data;
    assert_true(games > listener->games);
    listener->games = games;
    if (--listener->calls_left == 0)
        g_cancellable_cancel(listener->cancellable);
}

TEST(tuning_tells_of_its_progress_and_stops_when_cancelled)
{
    g_autoptr(MsLevel) level = test_level(CELLAR("'moves': 3, "));
    for (int calls = 1; calls < 10; calls++) {
        g_autoptr(GCancellable) cancellable = g_cancellable_new();
        Listener listener = {.cancellable = cancellable, .calls_left = calls};
        MsTuningOptions options = {.bot = MS_BOT_CASUAL,
                                   .by = ALL_BUT_SEEDS,
                                   .win_rate = 0.4,
                                   .cancellable = cancellable,
                                   .progress = listen_and_cancel,
                                   .progress_data = &listener};
        assert_null(ms_tune(level, &options, NULL));
        assert_int_equal(listener.calls_left, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_limit_is_tuned_to_the_rate),
        cmocka_unit_test(a_pool_of_seeds_is_tuned_and_its_solutions_follow),
        cmocka_unit_test(a_rate_out_of_reach_is_not_reached),
        cmocka_unit_test(goals_are_tuned_where_no_game_is_won_and_equal_ones_stay_equal),
        cmocka_unit_test(a_score_is_tuned_where_no_game_is_lost_and_its_stars_and_solutions_follow),
        cmocka_unit_test(colours_are_tuned_finer_than_by_a_whole_one),
        cmocka_unit_test(a_board_is_tuned_within_its_outline_and_symmetry),
        cmocka_unit_test(a_falling_level_is_tuned),
        cmocka_unit_test(any_setting_of_the_dials_keeps_a_kits_board_mirrored_and_can_be_saved),
        cmocka_unit_test(a_board_without_a_mirror_keeps_its_diagonal),
        cmocka_unit_test(
            a_level_that_is_near_enough_is_left_alone_and_a_small_miss_takes_one_change),
        cmocka_unit_test(no_rate_is_bought_with_new_advice),
        cmocka_unit_test(a_tutorial_stays_legal),
        cmocka_unit_test(the_result_does_not_depend_on_the_threads),
        cmocka_unit_test(tuning_tells_of_its_progress_and_stops_when_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
