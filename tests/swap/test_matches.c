/* Which swaps are legal, what matches, and which special a match makes. */
#include "scene.h"
#include "support/testing.h"

TEST(three_in_a_row_clear)
{
    g_autoptr(Scene) scene = scene_new("r r g r  >  _ _ _ g");
    scene_play(scene, "c1-d1");
    assert_int_equal(scene_state(scene)->score, 30);
    assert_int_equal(scene_counted(scene, MS_THING_RED), 3);
    assert_int_equal(scene_counted(scene, MS_THING_GREEN), 0);
    assert_int_equal(ms_state_moves_left(scene_state(scene)), SCENE_MOVES - 1);
}

TEST(both_swapped_pieces_may_match)
{
    assert_int_equal(check_scene("c1-d1", "r r g r g g  >  _ _ _ _ _ _"), 60);
}

TEST(later_steps_score_more)
{
    int64_t score = check_scene("c2-d2", "_ g g _  >  _ _ _ _\n"
                                         "r r g r  >  _ _ _ _\n");
    assert_int_equal(score, 3 * 10 + 3 * 20);
}

TEST(a_line_in_mid_fall_is_no_match)
{
    check_scene("a4-b4", "g _ _  >  _ _ _\n"
                         "r g g  >  _ g g\n"
                         "r # #  >  _ # #\n"
                         "b r #  >  g b #\n");
}

TEST(a_line_is_broken_by_any_other_cell)
{
    static const char *const boards[] = {"r : r g r # * *", "r # r g r # * *", "r _ r g r # * *",
                                         "r s r g r # * *", "r @ r g r # * *", "r 1 r g r # * *",
                                         "r * r g r # * *", "s s s g s # * *"};
    for (size_t i = 0; i < G_N_ELEMENTS(boards); i++) {
        g_autoptr(Scene) scene = scene_new(boards[i]);
        assert_int_equal(scene_try(scene, "d1-e1"), MS_PLAY_ILLEGAL);
    }
}

TEST(only_free_pieces_swap)
{
    static const char *const boards[] = {"r r _ r # * *", "r r 1 r # * *",  "r r m r # * *",
                                         "r r : r # * *", "r r gL r # * *", "r r g rL # * *"};
    for (size_t i = 0; i < G_N_ELEMENTS(boards); i++) {
        g_autoptr(Scene) scene = scene_new(boards[i]);
        assert_int_equal(scene_try(scene, "c1-d1"), MS_PLAY_ILLEGAL);
        assert_int_equal(scene_try(scene, "d1-c1"), MS_PLAY_ILLEGAL);
        assert_int_equal(scene_try(scene, "swap:c1-d1"), MS_PLAY_ILLEGAL);
    }
}

TEST(a_swap_needs_neighbours_and_a_reason)
{
    static const char *const refused[] = {"a1-a2", "a1-b1", "c1-d2", "c1-e1", "c1-c1",
                                          "e1-f1", "a2-a3", "a2-b2", "d2-e2", "z99-z98"};
    g_autoptr(Scene) scene = scene_new("r r  g y r\n"
                                       "b g+ r * @\n");
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++)
        assert_int_equal(scene_try(scene, refused[i]), MS_PLAY_ILLEGAL);
    assert_int_equal(ms_state_moves_left(scene_state(scene)), SCENE_MOVES);
    assert_int_equal(scene_try(scene, "C2-C1"), MS_PLAY_DONE);
}

TEST(other_words_are_unreadable)
{
    static const char *const words[] = {"",      "c1",      "c1-",     "c1-d1x",
                                        "c1d1",  "hammer:", "swap:c1", "shuffle:",
                                        "wait:", "wait:-1", "lltx",    "hammer:c1-d1"};
    g_autoptr(Scene) scene = scene_new("r r g r");
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        assert_int_equal(scene_try(scene, words[i]), MS_PLAY_UNREADABLE);
}

TEST(a_match_leaves_touching_pieces_unless_the_rule_is_connected)
{
    check_scene("c2-d2", "r _ _ _ _  >  _ _ _ _ _\n"
                         "r r g r r  >  r _ _ g r\n");

    g_autoptr(Scene) scene = scene_new("r _ _ _ _  >  _ _ _ _ _\n"
                                       "r r g r r  >  _ _ _ g r\n");
    scene->level->options.match_connected = true;
    scene_play(scene, "c2-d2");
    assert_int_equal(scene_counted(scene, MS_THING_RED), 4);
}

TEST(four_in_a_line_make_a_blaster_across_it)
{
    int64_t score = check_scene("c1-c2", "_ _ r _  >  _ _ g  _\n"
                                         "r r g r  >  _ _ r| _\n");
    assert_int_equal(score, 40);
    check_scene("b2-a2", "r #  >  _  #\n"
                         "g r  >  _  g\n"
                         "r #  >  _  #\n"
                         "r #  >  r- #\n");
}

TEST(five_in_a_line_make_a_prism)
{
    int64_t score = check_scene("c1-c2", "_ _ r _ _  >  _ _ g _ _\n"
                                         "r r g r r  >  _ _ * _ _\n");
    assert_int_equal(score, 50);
}

TEST(crossing_lines_make_a_bomb)
{
    int64_t score = check_scene("d3-c3", "_ _ r _  >  _ _ _  _\n"
                                         "_ _ r _  >  _ _ _  _\n"
                                         "r r g r  >  _ _ r+ g\n");
    assert_int_equal(score, 50);
}

TEST(one_match_makes_only_its_best_special)
{
    check_scene("c4-c3", "_ _ r _ _  >  _ _ _ _ _\n"
                         "_ _ r _ _  >  _ _ _ _ _\n"
                         "r r g r r  >  _ _ * _ _\n"
                         "# # r # #  >  # # g # #\n");
    check_scene("c4-c3", "_ _ r _  >  _ _ _  _\n"
                         "_ _ r _  >  _ _ _  _\n"
                         "r r g r  >  _ _ r+ _\n"
                         "# # r #  >  # # g  #\n");
}

TEST(each_side_of_a_swap_makes_its_own_special)
{
    check_scene("c1-c2", "g g r g  >  _ _ g| _\n"
                         "r r g r  >  _ _ r| _\n");
}

TEST(a_new_special_is_not_hit_in_its_own_step)
{
    g_autoptr(Scene) scene = scene_new("_  _ r _ _  >  _ _ g  _ _\n"
                                       "r- r g r b  >  _ _ r| _ _\n");
    scene_play(scene, "c1-c2");
    assert_int_equal(scene_counted(scene, MS_THING_RED), 4);
    assert_int_equal(scene_counted(scene, MS_THING_ROW), 1);
    assert_int_equal(scene_counted(scene, MS_THING_COLUMN), 0);
}

TEST(without_specials_matches_make_none_but_painted_ones_fire)
{
    g_autoptr(Scene) scene = scene_new("_  _ r _ _  >  _ _ _ _ _\n"
                                       "r- r g r b  >  _ _ g _ _\n");
    scene->level->options.specials = false;
    scene_play(scene, "c1-c2");
}

/* A match that the red on `source` completes by moving to the shape's origin. */
typedef struct {
    MsThing special, special_when_upright;
    MsCell source;
    int count;
    MsCell others[4];
} Shape;

/* `turn` picks one of the square's eight symmetries. */
static MsCell place(MsCell offset, MsCell origin, int turn)
{
    MsCell flipped = {turn & 1 ? -offset.x : offset.x, turn & 2 ? -offset.y : offset.y};
    return turn & 4 ? (MsCell){origin.x + flipped.y, origin.y + flipped.x}
                    : (MsCell){origin.x + flipped.x, origin.y + flipped.y};
}

static bool paint(MsBoard *board, MsCell cell, MsThing thing)
{
    if (!ms_board_contains(board, cell))
        return false;
    ms_board_set(board, MS_LAYER_CELLS, cell, ms_tile(thing));
    return true;
}

/* Paints the shape on a board that is otherwise blocked, and says whether it fits. */
static bool paint_shape(MsBoard *board, const Shape *shape, MsCell origin, int turn)
{
    MS_FOR_EACH_CELL (cell, board)
        paint(board, cell, MS_THING_BLOCKED);
    for (int i = 0; i < shape->count; i++)
        if (!paint(board, place(shape->others[i], origin, turn), MS_THING_RED))
            return false;
    return paint(board, origin, MS_THING_GREEN) &&
           paint(board, place(shape->source, origin, turn), MS_THING_RED);
}

static void check_shape(const Shape *shape, const MsBoard *area, MsCell origin, int turn)
{
    g_autoptr(Scene) scene = scene_new(".");
    scene->level->board = *area;
    if (!paint_shape(&scene->level->board, shape, origin, turn))
        return;
    g_autofree char *word = g_strdup_printf(
        "%s-%s", ms_cell_name(place(shape->source, origin, turn)).text, ms_cell_name(origin).text);
    scene_run(scene, word);
    assert_int_equal(scene_counted(scene, MS_THING_RED), shape->count + 1);

    MsThing special = turn & 4 ? shape->special_when_upright : shape->special;
    for (MsThing kind = MS_THING_ROW; kind <= MS_THING_PRISM; kind++)
        assert_int_equal(scene_on_board(scene, kind), kind == special);
}

static void check_shapes_everywhere(const Shape *shapes, int count, int width, int height)
{
    MsBoard area;
    ms_board_init(&area, MS_MODE_SWAP, width, height);
    for (int i = 0; i < count; i++)
        MS_FOR_EACH_CELL (origin, &area)
            for (int turn = 0; turn < 8; turn++)
                check_shape(&shapes[i], &area, origin, turn);
}

TEST(a_line_of_three_clears_at_every_position)
{
    static const Shape threes[] = {
        {.source = {-1, 0}, .count = 2, .others = {{1, 0}, {2, 0}}},
        {.source = {0, 1}, .count = 2, .others = {{1, 0}, {2, 0}}},
        {.source = {0, 1}, .count = 2, .others = {{-1, 0}, {1, 0}}},
    };
    check_shapes_everywhere(threes, MS_LENGTH(threes), 16, 16);
    check_shapes_everywhere(threes, MS_LENGTH(threes), 5, 4);
}

TEST(longer_lines_and_each_l_and_t_clear_in_every_turn)
{
    static const Shape shapes[] = {
        {MS_THING_COLUMN, MS_THING_ROW, {0, 1}, 3, {{-1, 0}, {1, 0}, {2, 0}}},
        {MS_THING_PRISM, MS_THING_PRISM, {0, 1}, 4, {{-2, 0}, {-1, 0}, {1, 0}, {2, 0}}},
        {MS_THING_BOMB, MS_THING_BOMB, {-1, 0}, 4, {{1, 0}, {2, 0}, {0, 1}, {0, 2}}},
        {MS_THING_BOMB, MS_THING_BOMB, {0, -1}, 4, {{-1, 0}, {1, 0}, {0, 1}, {0, 2}}},
    };
    check_shapes_everywhere(shapes, MS_LENGTH(shapes), 16, 5);
    check_shapes_everywhere(shapes, MS_LENGTH(shapes), 5, 16);
}

/* No swap can complete a plus, so its upright falls into place. */
TEST(a_plus_makes_a_bomb)
{
    g_autoptr(Scene) scene = scene_new("# r # # *  >  # _  # # *\n"
                                       "# : # # *  >  # :  # # *\n"
                                       "# r # # #  >  # _  # # #\n"
                                       "# r # # #  >  # _  # # #\n"
                                       "r 1 r # #  >  _ _  _ # #\n"
                                       "# _ # # #  >  # r+ # # #\n");
    scene_play(scene, "hammer:b5");
    assert_int_equal(scene_counted(scene, MS_THING_RED), 5);
}

TEST(a_cascade_puts_its_special_inside_the_line)
{
    check_scene("hammer:c2", "# # r # # *  >  # #  _ # # *\n"
                             "r r g r # *  >  _ r| _ _ # *\n");
}

TEST(a_special_avoids_locked_cells)
{
    check_scene("hammer:c2", "# #  r # # *  >  # # _  # # *\n"
                             "r rL g r # *  >  _ r r| _ # *\n");
}

/* Of the two crossings, the one that ends both its lines is first in board order. */
TEST(a_bomb_goes_on_the_first_crossing)
{
    check_scene("hammer:e1", "r # r # r *  >  _  # _ # _ *\n"
                             ": # : # # *  >  :  # : # # *\n"
                             "r # r # # #  >  _  # _ # # #\n"
                             "r # r # # #  >  _  # _ # # #\n"
                             "_ r _ r # #  >  r+ _ _ _ # #\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_in_a_row_clear),
        cmocka_unit_test(both_swapped_pieces_may_match),
        cmocka_unit_test(later_steps_score_more),
        cmocka_unit_test(a_line_in_mid_fall_is_no_match),
        cmocka_unit_test(a_line_is_broken_by_any_other_cell),
        cmocka_unit_test(only_free_pieces_swap),
        cmocka_unit_test(a_swap_needs_neighbours_and_a_reason),
        cmocka_unit_test(other_words_are_unreadable),
        cmocka_unit_test(a_match_leaves_touching_pieces_unless_the_rule_is_connected),
        cmocka_unit_test(four_in_a_line_make_a_blaster_across_it),
        cmocka_unit_test(five_in_a_line_make_a_prism),
        cmocka_unit_test(crossing_lines_make_a_bomb),
        cmocka_unit_test(one_match_makes_only_its_best_special),
        cmocka_unit_test(each_side_of_a_swap_makes_its_own_special),
        cmocka_unit_test(a_new_special_is_not_hit_in_its_own_step),
        cmocka_unit_test(without_specials_matches_make_none_but_painted_ones_fire),
        cmocka_unit_test(a_line_of_three_clears_at_every_position),
        cmocka_unit_test(longer_lines_and_each_l_and_t_clear_in_every_turn),
        cmocka_unit_test(a_plus_makes_a_bomb),
        cmocka_unit_test(a_cascade_puts_its_special_inside_the_line),
        cmocka_unit_test(a_special_avoids_locked_cells),
        cmocka_unit_test(a_bomb_goes_on_the_first_crossing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
