/* Line clears, as small wells before and after; and how a game ends. */
#include "support/testing.h"
#include "wells.h"

/* One piece, which is in `turn` before its word. */
typedef struct {
    const char *before, *shape;
    int turn;
    const char *word, *after;
    int score, lines, rounds;
} Scene;

static Well play_first_piece(const MsLevel *level, int turn, const char *word)
{
    Well well = well_start(level, 1);
    well_turn_to(&well, turn);
    well_play(&well, word);
    return well;
}

static void assert_scene(Scene scene)
{
    g_autoptr(MsLevel) level = well_level(scene.before, scene.shape);
    g_auto(Well) well = play_first_piece(level, scene.turn, scene.word);
    assert_well_shows(&well, scene.after);
    assert_int_equal(well.position.state.score, scene.score);
    assert_int_equal(99 - ms_state_left(&well.position.state, MS_THING_LINES), scene.lines);
    assert_int_equal(well.position.state.combo.running, scene.rounds);
    assert_true(ms_position_is_playing(&well.position));
}

TEST(one_to_four_rows_score_100_300_500_and_800)
{
    assert_scene((Scene){".... .... .... xxx.", "I", 1, "rrx", ".... ...I ...I ...I", 100, 1, 1});
    assert_scene((Scene){".... .... xxx. xxx.", "I", 1, "rrx", ".... .... ...I ...I", 300, 2, 1});
    assert_scene((Scene){".... xxx. xxx. xxx.", "I", 1, "rrx", ".... .... .... ...I", 500, 3, 1});
    assert_scene((Scene){"xxx. xxx. xxx. xxx.", "I", 1, "rrx", ".... .... .... ....", 800, 4, 1});
}

TEST(rows_apart_clear_in_one_round_and_bricks_fill_no_holes)
{
    assert_scene((Scene){"x... xxx. .xx. xxx.", "I", 1, "rrx", ".... .... x..I .xxI", 300, 2, 1});
}

/* clang-format off */
TEST(blocked_cells_count_as_filled_and_stay)
{
    assert_scene((Scene){
        ".... "
        ".... "
        "...x "
        "#..#",
        "Z", 0, "x",
        ".... "
        ".... "
        "Z..x "
        "#Z.#",
        .score = 100, .lines = 1, .rounds = 1});
}

TEST(bricks_above_a_blocked_cell_stay_where_they_are)
{
    assert_scene((Scene){
        "xx... "
        "#x... "
        "x.... "
        "xxx..",
        "O", 0, "rrx",
        "x.... "
        "#x... "
        ".x... "
        "x..OO",
        .score = 100, .lines = 1, .rounds = 1});
}

TEST(a_row_with_no_open_cell_never_clears)
{
    assert_scene((Scene){
        ".... "
        ".... "
        "#### "
        "....",
        "I", 0, "x",
        ".... "
        ".... "
        "#### "
        "....",
        .score = 100, .lines = 1, .rounds = 1});
}

TEST(bricks_that_move_down_can_fill_another_row)
{
    assert_scene((Scene){
        ".... "
        ".xx. "
        "x... "
        "#xx.",
        "I", 1, "rrx",
        ".... "
        ".... "
        "...I "
        "#..I",
        .score = 200, .lines = 2, .rounds = 2});
}

TEST(bricks_above_the_top_row_come_down_into_the_well)
{
    assert_scene((Scene){
        "xxx. "
        "xxx. "
        ".xxx "
        ".xxx",
        "I", 1, "rrx",
        "...I "
        "...I "
        ".xxx "
        ".xxx",
        .score = 300, .lines = 2, .rounds = 1});
}

TEST(a_piece_slides_under_an_overhang)
{
    assert_scene((Scene){
        "...... "
        "...... "
        "..#### "
        "....xx "
        "....xx",
        "O", 0, "llddddddrrx",
        "...... "
        "...... "
        "..#### "
        "..OOxx "
        "..OOxx",
        .score = 0, .lines = 0, .rounds = 0});
}

TEST(a_piece_turns_into_a_slot_that_no_slide_reaches)
{
    assert_scene((Scene){
        "..... "
        "xx... "
        "x...x "
        "xx.xx",
        "T", 1, "rddddtx",
        "..... "
        "..... "
        "..... "
        "xx...",
        .score = 300, .lines = 2, .rounds = 1});
}
/* clang-format on */

TEST(a_brick_left_above_the_top_row_loses)
{
    g_autoptr(MsLevel) level = well_level("xxx. .xx. .xxx .xxx", "I");
    g_auto(Well) well = play_first_piece(level, 1, "rrx");
    assert_int_equal(well.position.state.score, 100);
    assert_int_equal(well.position.state.status, MS_STATUS_STUCK);
}

TEST(a_win_comes_before_an_overflow_and_adds_its_bonus)
{
    g_autoptr(MsLevel) level = well_level("xxx. .xx. .xxx .xxx", "I");
    level->goals[MS_THING_LINES] = 1;
    level->moves = 3;
    g_auto(Well) well = play_first_piece(level, 1, "rrx");
    assert_int_equal(well.position.state.status, MS_STATUS_WON);
    assert_int_equal(well.position.state.score, 100 + 2 * 100);
}

TEST(the_bonus_counts_for_no_goal)
{
    g_autoptr(MsLevel) level = well_level(".... .... .... ....", "I");
    level->goals[MS_THING_LINES] = 1;
    level->goals[MS_THING_SCORE] = 101;
    g_auto(Well) well = play_first_piece(level, 0, "x");
    assert_true(ms_position_is_playing(&well.position));
}

TEST(only_painted_bricks_count_for_the_brick_goal)
{
    g_autoptr(MsLevel) level = well_level(".... .... x..x x.xx", "O");
    level->goals[MS_THING_BRICK] = MS_GOAL_ALL;
    g_auto(Well) well = play_first_piece(level, 0, "x");
    assert_well_shows(&well, ".... .... .OO. x.xx");
    assert_int_equal(ms_state_left(&well.position.state, MS_THING_BRICK), 3);
}

TEST(granted_pieces_carry_on_as_if_the_limit_had_been_higher)
{
    g_autoptr(MsLevel) level = empty_well_level(10, 20);
    level->moves = 5;
    g_auto(Well) longer = well_start(level, 7);
    well_play(&longer, "llx rrx x");
    level->moves = 2;
    g_auto(Well) well = well_start(level, 7);
    well_play(&well, "llx rrx");
    assert_int_equal(well.position.state.status, MS_STATUS_OUT_OF_MOVES);
    ms_position_grant_moves(&well.position, 3, NULL);
    well_play(&well, "x");
    const MsModeInterface *mode = well.rules->mode;
    assert_true(
        ms_digest_equal(mode->digest(&well.position.state), mode->digest(&longer.position.state)));
}

/* A letter for each event, and a space between beats. */
static char *spell(const MsEvents *events)
{
    static const char letters[] = {
        [MS_EVENT_PLACE] = 'p', [MS_EVENT_STEP] = 's',  [MS_EVENT_MATCH] = 'm',
        [MS_EVENT_CLEAR] = 'c', [MS_EVENT_SCORE] = '$', [MS_EVENT_GOAL] = 'g',
        [MS_EVENT_FALL] = 'f',
    };
    GString *text = g_string_new("");
    for (int i = 0; i < events->count; i++) {
        if (i > 0 && events->items[i].beat != events->items[i - 1].beat)
            g_string_append_c(text, ' ');
        g_string_append_c(text, letters[events->items[i].kind]);
    }
    return g_string_free(text, FALSE);
}

TEST(events_come_in_beats)
{
    g_autoptr(MsLevel) level = well_level(".... .... .... #..x", "O");
    level->goals[MS_THING_LINES] = 1;
    g_auto(Well) well = well_start(level, 1);
    g_auto(MsEvents) events = {0};
    ms_position_perform(&well.position, "x", &events);
    g_autofree char *spelt = spell(&events);
    assert_string_equal(spelt, "pppp smmm ccc$g ff $");
}

TEST(the_outcome_counts_rounds_and_bricks)
{
    g_autoptr(MsLevel) level = well_level(".... .xx. x... #xx.", "I");
    g_auto(Well) well = well_start(level, 1);
    MsMove moves[MS_MAX_LEGAL_MOVES];
    int count = well.rules->mode->list_moves(&well.position.state, moves);
    MsOutcome outcome;
    well.rules->mode->play(&well.position.state, moves[count - 1], &outcome);
    assert_int_equal(outcome.steps, 2);
    assert_int_equal(outcome.cleared, 7);
    MS_FOR_EACH_CELL (cell, &level->board)
        assert_int_equal(ms_cell_set_has(&outcome.cleared_cells, cell),
                         cell.y >= 2 && ms_board_is_open(&level->board, cell));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_to_four_rows_score_100_300_500_and_800),
        cmocka_unit_test(rows_apart_clear_in_one_round_and_bricks_fill_no_holes),
        cmocka_unit_test(blocked_cells_count_as_filled_and_stay),
        cmocka_unit_test(bricks_above_a_blocked_cell_stay_where_they_are),
        cmocka_unit_test(a_row_with_no_open_cell_never_clears),
        cmocka_unit_test(bricks_that_move_down_can_fill_another_row),
        cmocka_unit_test(bricks_above_the_top_row_come_down_into_the_well),
        cmocka_unit_test(a_piece_slides_under_an_overhang),
        cmocka_unit_test(a_piece_turns_into_a_slot_that_no_slide_reaches),
        cmocka_unit_test(a_brick_left_above_the_top_row_loses),
        cmocka_unit_test(a_win_comes_before_an_overflow_and_adds_its_bonus),
        cmocka_unit_test(the_bonus_counts_for_no_goal),
        cmocka_unit_test(only_painted_bricks_count_for_the_brick_goal),
        cmocka_unit_test(granted_pieces_carry_on_as_if_the_limit_had_been_higher),
        cmocka_unit_test(events_come_in_beats),
        cmocka_unit_test(the_outcome_counts_rounds_and_bricks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
