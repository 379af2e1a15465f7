/* What each special hits, alone and in pairs. Crates of two layers show where a blast went. */
#include "scene.h"
#include "support/testing.h"

TEST(a_row_blaster_hits_its_row_past_blocked_cells)
{
    g_autoptr(Scene) scene = scene_new("2 2 2  2 2 2 2 2 2  >  2 1 1 1 2 2 2 2 2\n"
                                       "2 r r- g r # 2 : b  >  1 _ _ _ _ # 1 : _\n");
    scene_play(scene, "d2-e2");
    assert_int_equal(scene_counted(scene, MS_THING_ROW), 1);
}

TEST(a_column_blaster_hits_its_column_past_blocked_cells)
{
    check_scene("c3-d3", "2 2  2 2  >  2 1 2 2\n"
                         "2 #  2 2  >  1 # 1 2\n"
                         "r r| g r  >  _ _ _ g\n"
                         "# :  # #  >  # : # #\n"
                         "2 2  2 2  >  2 1 2 2\n");
}

TEST(a_bomb_hits_the_three_by_three_around_it)
{
    check_scene("hammer:c3", "2 2 2  2 2 *  >  2 2 2 2 2 *\n"
                             "2 2 2  2 2 *  >  2 1 1 1 2 *\n"
                             "2 2 r+ 2 2 2  >  2 1 _ 1 2 2\n"
                             "2 2 2  2 2 2  >  2 1 1 1 2 2\n"
                             "2 2 2  2 2 2  >  2 2 2 2 2 2\n");
    check_scene("hammer:a1", "r+ 2 2 *  >  _ 1 2 *\n"
                             "2  2 2 *  >  1 1 2 *\n");
}

TEST(a_special_that_is_hit_fires_in_the_same_step)
{
    int64_t score = check_scene("hammer:a1", "r- 2 g| 2 2 2  >  _ 1 _ 1 1 1\n"
                                             "2  2 2  2 2 *  >  2 2 1 2 2 *\n"
                                             "2  2 2  2 2 *  >  2 1 1 1 2 *\n"
                                             "2  2 b+ 2 2 2  >  2 1 _ 1 2 2\n");
    assert_int_equal(score, 3 * 10 + 10 * 20);
}

TEST(a_swapped_prism_hits_a_colour_and_what_is_beside_it)
{
    static const char picture[] = "2 2 2 2 2 2 2  >  2 1 2 2 1 2 2\n"
                                  "# r g # r 2 g  >  # _ g # _ 1 g\n"
                                  "# # # # # # #  >  # # # # # # #\n"
                                  "* r # b # r #  >  _ _ # b # _ #\n";
    static const char *const words[] = {"a4-b4", "b4-a4"};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        g_autoptr(Scene) scene = scene_new(picture);
        scene_play(scene, words[i]);
        assert_int_equal(scene_counted(scene, MS_THING_RED), 4);
        assert_int_equal(scene_counted(scene, MS_THING_PRISM), 1);
    }
}

TEST(a_blasted_prism_hits_the_commonest_colour)
{
    check_scene("hammer:a1", "r| # b g b 2 g b # * *  >  _ # _ g _ 1 g _ # * *\n"
                             "*  # # # # # # # # # #  >  _ # # # # # # # # # #\n");
}

TEST(a_special_swapped_with_a_plain_piece_needs_a_match)
{
    g_autoptr(Scene) scene = scene_new("r- g b+ s * @ * *");
    assert_int_equal(scene_try(scene, "a1-b1"), MS_PLAY_ILLEGAL);
    assert_int_equal(scene_try(scene, "c1-b1"), MS_PLAY_ILLEGAL);
    assert_int_equal(scene_try(scene, "c1-d1"), MS_PLAY_ILLEGAL);
    assert_int_equal(scene_try(scene, "d1-e1"), MS_PLAY_ILLEGAL);
    assert_int_equal(scene_try(scene, "e1-f1"), MS_PLAY_ILLEGAL);
}

static MsCell mirror_if(bool mirrored, MsCell cell)
{
    return mirrored ? (MsCell){cell.y, cell.x} : cell;
}

static void read_mirrored_if(bool mirrored, const char *picture, int panel, MsBoard *board)
{
    MsBoard drawn;
    picture_read(picture, panel, NULL, &drawn);
    MsCell size = mirror_if(mirrored, (MsCell){drawn.width, drawn.height});
    ms_board_init(board, MS_MODE_SWAP, size.x, size.y);
    MS_FOR_EACH_CELL (cell, &drawn)
        ms_board_set(board, MS_LAYER_CELLS, mirror_if(mirrored, cell),
                     ms_board_get(&drawn, MS_LAYER_CELLS, cell));
}

static void paint_special(MsBoard *board, MsCell cell, MsThing special)
{
    ms_board_set(board, ms_thing_layer(special), cell, ms_tile(special));
}

/* `variant` has a bit each for which cell holds which special, for the move's direction, and for
 * mirroring the board in its diagonal, which makes the swap a vertical one. */
static void check_pair_variant(const MsThing pair[2], const char *afterwards, int variant)
{
    static const char before[] = "2 2 2 2 2 2 2 2\n"
                                 "2 2 2 2 2 2 2 2\n"
                                 "2 2 2 r g 2 2 2\n"
                                 "2 2 2 2 2 2 2 2\n"
                                 "2 2 2 2 2 2 2 2\n"
                                 "2 2 2 2 2 2 2 2\n";
    int exchanged = variant & 1;
    int leftwards = variant >> 1 & 1;
    bool mirrored = variant >> 2;
    MsCell cells[2] = {mirror_if(mirrored, (MsCell){3, 2}), mirror_if(mirrored, (MsCell){4, 2})};

    g_autoptr(Scene) scene = scene_new(".");
    read_mirrored_if(mirrored, before, 0, &scene->level->board);
    paint_special(&scene->level->board, cells[exchanged], pair[0]);
    paint_special(&scene->level->board, cells[!exchanged], pair[1]);
    g_autofree char *word = g_strdup_printf("%s-%s", ms_cell_name(cells[leftwards]).text,
                                            ms_cell_name(cells[!leftwards]).text);
    scene_run(scene, word);

    MsBoard expected;
    read_mirrored_if(mirrored, afterwards, leftwards, &expected);
    assert_board_shows(&scene->duel->board, &expected, NULL);
    assert_int_equal(scene_counted(scene, pair[0]), pair[0] == pair[1] ? 2 : 1);
    assert_int_equal(scene_counted(scene, pair[1]), pair[0] == pair[1] ? 2 : 1);
}

/* The pair lies on d3 and e3. `afterwards` shows the board after d3-e3, and after e3-d3. */
static void check_pair(MsThing first, MsThing second, const char *afterwards)
{
    for (int variant = 0; variant < 8; variant++)
        check_pair_variant((MsThing[]){first, second}, afterwards, variant);
}

TEST(two_blasters_hit_a_row_and_a_column)
{
    static const char afterwards[] = "2 2 2 2 1 2 2 2  >  2 2 2 1 2 2 2 2\n"
                                     "2 2 2 2 1 2 2 2  >  2 2 2 1 2 2 2 2\n"
                                     "1 1 1 _ _ 1 1 1  >  1 1 1 _ _ 1 1 1\n"
                                     "2 2 2 2 1 2 2 2  >  2 2 2 1 2 2 2 2\n"
                                     "2 2 2 2 1 2 2 2  >  2 2 2 1 2 2 2 2\n"
                                     "2 2 2 2 1 2 2 2  >  2 2 2 1 2 2 2 2\n";
    check_pair(MS_THING_ROW, MS_THING_ROW, afterwards);
    check_pair(MS_THING_ROW, MS_THING_COLUMN, afterwards);
    check_pair(MS_THING_COLUMN, MS_THING_COLUMN, afterwards);
}

TEST(a_blaster_and_a_bomb_hit_three_rows_and_three_columns)
{
    static const char afterwards[] = "2 2 2 1 1 1 2 2  >  2 2 1 1 1 2 2 2\n"
                                     "1 1 1 1 1 1 1 1  >  1 1 1 1 1 1 1 1\n"
                                     "1 1 1 _ _ 1 1 1  >  1 1 1 _ _ 1 1 1\n"
                                     "1 1 1 1 1 1 1 1  >  1 1 1 1 1 1 1 1\n"
                                     "2 2 2 1 1 1 2 2  >  2 2 1 1 1 2 2 2\n"
                                     "2 2 2 1 1 1 2 2  >  2 2 1 1 1 2 2 2\n";
    check_pair(MS_THING_ROW, MS_THING_BOMB, afterwards);
    check_pair(MS_THING_COLUMN, MS_THING_BOMB, afterwards);
}

TEST(two_bombs_hit_five_by_five)
{
    check_pair(MS_THING_BOMB, MS_THING_BOMB,
               "2 2 1 1 1 1 1 2  >  2 1 1 1 1 1 2 2\n"
               "2 2 1 1 1 1 1 2  >  2 1 1 1 1 1 2 2\n"
               "2 2 1 _ _ 1 1 2  >  2 1 1 _ _ 1 2 2\n"
               "2 2 1 1 1 1 1 2  >  2 1 1 1 1 1 2 2\n"
               "2 2 1 1 1 1 1 2  >  2 1 1 1 1 1 2 2\n"
               "2 2 2 2 2 2 2 2  >  2 2 2 2 2 2 2 2\n");
}

/* The red on g5 is out of the pair's own reach, and the one on b1 is locked. */
static void check_prism_with(MsThing special, const char *afterwards)
{
    for (int leftwards = 0; leftwards < 2; leftwards++) {
        g_autoptr(Scene) scene = scene_new("2 rL 2 2 2 2 2 2\n"
                                           "2 2  2 2 2 2 2 2\n"
                                           "2 2  r * 2 2 2 2\n"
                                           "2 2  2 2 2 2 2 2\n"
                                           "2 2  2 2 2 2 r 2\n"
                                           "2 2  2 2 2 2 2 2\n");
        paint_special(&scene->level->board, (MsCell){2, 2}, special);
        scene_run(scene, leftwards ? "d3-c3" : "c3-d3");
        MsBoard expected;
        picture_read(afterwards, leftwards, NULL, &expected);
        assert_board_shows(&scene->duel->board, &expected, NULL);
        assert_int_equal(scene_counted(scene, special), 2);
        assert_int_equal(scene_counted(scene, MS_THING_PRISM), 1);
    }
}

TEST(a_prism_turns_a_colour_into_row_blasters)
{
    check_prism_with(MS_THING_ROW, "1 r 1 2 2 2 2 2  >  1 r 1 2 2 2 2 2\n"
                                   "2 1 2 1 2 2 2 2  >  2 1 2 1 2 2 2 2\n"
                                   "1 1 _ _ 1 1 1 1  >  1 1 _ _ 1 1 1 1\n"
                                   "2 2 2 1 2 2 1 2  >  2 2 2 1 2 2 1 2\n"
                                   "1 1 1 1 1 1 _ 1  >  1 1 1 1 1 1 _ 1\n"
                                   "2 2 2 2 2 2 1 2  >  2 2 2 2 2 2 1 2\n");
}

TEST(a_prism_turns_a_colour_into_column_blasters)
{
    check_prism_with(MS_THING_COLUMN, "1 r 1 1 2 2 1 2  >  1 r 1 2 2 2 1 2\n"
                                      "2 1 2 1 2 2 1 2  >  2 1 1 1 2 2 1 2\n"
                                      "2 2 _ _ 1 2 1 2  >  2 2 _ _ 1 2 1 2\n"
                                      "2 2 2 1 2 2 1 2  >  2 2 1 1 2 2 1 2\n"
                                      "2 2 2 1 2 1 _ 1  >  2 2 1 2 2 1 _ 1\n"
                                      "2 2 2 1 2 2 1 2  >  2 2 1 2 2 2 1 2\n");
}

TEST(a_prism_turns_a_colour_into_bombs)
{
    check_prism_with(MS_THING_BOMB, "1 r 1 2 2 2 2 2  >  1 r 1 2 2 2 2 2\n"
                                    "2 1 1 1 1 2 2 2  >  2 1 1 1 2 2 2 2\n"
                                    "2 2 _ _ 1 2 2 2  >  2 1 _ _ 1 2 2 2\n"
                                    "2 2 1 1 1 1 1 1  >  2 1 1 1 2 1 1 1\n"
                                    "2 2 2 2 2 1 _ 1  >  2 2 2 2 2 1 _ 1\n"
                                    "2 2 2 2 2 1 1 1  >  2 2 2 2 2 1 1 1\n");
}

TEST(two_prisms_hit_every_cell_once)
{
    check_pair(MS_THING_PRISM, MS_THING_PRISM,
               "1 1 1 1 1 1 1 1  >  1 1 1 1 1 1 1 1\n"
               "1 1 1 1 1 1 1 1  >  1 1 1 1 1 1 1 1\n"
               "1 1 1 _ _ 1 1 1  >  1 1 1 _ _ 1 1 1\n"
               "1 1 1 1 1 1 1 1  >  1 1 1 1 1 1 1 1\n"
               "1 1 1 1 1 1 1 1  >  1 1 1 1 1 1 1 1\n"
               "1 1 1 1 1 1 1 1  >  1 1 1 1 1 1 1 1\n");
    check_scene("a1-b1", "* * r gJJ bL s m @ _J  >  _ _ _ _J b _ _ @ _\n"
                         "# # # #   #  # # 2 #   >  # # # #  # # # 1 #\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_blaster_hits_its_row_past_blocked_cells),
        cmocka_unit_test(a_column_blaster_hits_its_column_past_blocked_cells),
        cmocka_unit_test(a_bomb_hits_the_three_by_three_around_it),
        cmocka_unit_test(a_special_that_is_hit_fires_in_the_same_step),
        cmocka_unit_test(a_swapped_prism_hits_a_colour_and_what_is_beside_it),
        cmocka_unit_test(a_blasted_prism_hits_the_commonest_colour),
        cmocka_unit_test(a_special_swapped_with_a_plain_piece_needs_a_match),
        cmocka_unit_test(two_blasters_hit_a_row_and_a_column),
        cmocka_unit_test(a_blaster_and_a_bomb_hit_three_rows_and_three_columns),
        cmocka_unit_test(two_bombs_hit_five_by_five),
        cmocka_unit_test(a_prism_turns_a_colour_into_row_blasters),
        cmocka_unit_test(a_prism_turns_a_colour_into_column_blasters),
        cmocka_unit_test(a_prism_turns_a_colour_into_bombs),
        cmocka_unit_test(two_prisms_hit_every_cell_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
