/* Falls, gaps, portals, slides, spawners and drops. */
#include "scene.h"
#include "support/testing.h"

TEST(nothing_falls_before_the_first_move)
{
    g_autoptr(Scene) scene = scene_new("b _ _ _ y\n"
                                       "r r g r _\n");
    scene->level->options.refill = true;
    assert_board_shows(&scene_duel(scene)->board, &scene->level->board, NULL);
}

TEST(pieces_fall_through_gaps_but_not_blocked_cells)
{
    check_scene("c4-d4", "y # p # # >  _ # p # #\n"
                         "b # # # # >  _ # # # #\n"
                         ": # # # # >  : # # # #\n"
                         "r r g r # >  _ _ _ g #\n"
                         "_ # # # # >  y # # # #\n"
                         ": # # # # >  : # # # #\n"
                         ": # # # # >  : # # # #\n"
                         "_ # # # # >  b # # # #\n");
}

TEST(a_plain_rectangle_never_slides)
{
    check_scene("c3-d3", "_ _ _ y _  >  _ _ _ y _\n"
                         "_ _ _ b _  >  _ _ _ b _\n"
                         "r r g r _  >  _ _ _ g _\n");
}

TEST(a_piece_slides_into_a_cell_that_is_not_fed)
{
    check_scene("hammer:a1", "r  # # # # *  >  _ # # # # *\n"
                             "b  1 # 1 y *  >  _ 1 # 1 _ *\n"
                             "gL _ # _ # #  >  gL b # y # #\n");
}

TEST(a_piece_that_can_fall_does_not_slide)
{
    check_scene("hammer:a2", "b 1 # *  >  _ 1 # *\n"
                             "r _ # *  >  b _ # *\n");
}

TEST(a_fed_cell_waits_for_its_own_column)
{
    check_scene("hammer:b3", "# y # *  >  # _ # *\n"
                             "b _ # *  >  b _ # *\n"
                             "# 1 # #  >  # y # #\n");
}

TEST(slides_fill_the_cells_under_an_overhang)
{
    g_autoptr(Scene) scene = scene_new("1v 5 5 # *x  >  . 5 5 # *\n"
                                       "_  _ _ # *   >  . . _ # *\n"
                                       "_  _ # # #   >  . . # # #\n");
    scene->level->options.refill = true;
    scene->level->weights[MS_THING_WHITE] = 1;
    scene_play(scene, "hammer:a1");
}

TEST(pieces_come_to_rest_beside_corner_holes)
{
    g_autoptr(Scene) scene = scene_new("# * * #  >  # . . #\n"
                                       "r g b y  >  . . . .\n"
                                       "g b y r  >  . . . .\n"
                                       "# r g #  >  # . . #\n");
    scene->level->options = ms_default_options;
    scene->level->options.specials = false;
    scene_play(scene, "b1-c1");
}

TEST(the_piece_on_the_right_slides_first)
{
    check_scene("hammer:e1", "b 1 y # r *  >  b 1 _ # _ *\n"
                             "# _ # # # *  >  # y # # # *\n");
}

TEST(a_portal_carries_pieces_to_its_other_end)
{
    g_autoptr(Scene) scene = scene_new("y # _ # *  >  _ # _ # *\n"
                                       "b # _ # *  >  _ # y # *\n"
                                       "1 # _ # #  >  _ # b # #\n");
    scene_add_portal(scene, "a3", "c1");
    scene_play(scene, "hammer:a3");
}

TEST(a_portal_feeds_before_the_piece_above_and_that_before_a_spawner)
{
    g_autoptr(Scene) scene = scene_new("c # w  # *  >  _ # _ # *\n"
                                       "# # 1v # *  >  # # . # *\n"
                                       "# # _  # #  >  # # w # #\n"
                                       "# # _  # #  >  # # c # #\n");
    scene->level->options.refill = true;
    scene_add_portal(scene, "a1", "c2");
    scene_play(scene, "hammer:c2");
    assert_int_equal(scene_on_board(scene, MS_THING_CYAN), 1);
}

TEST(no_slide_leads_back_to_its_own_cell)
{
    g_autoptr(Scene) scene = scene_new("b # # r *  >  b # # _ *\n"
                                       "# _ # # *  >  # _ # # *\n");
    scene->level->painted_spawners = true;
    scene_add_portal(scene, "b2", "a1");
    scene_play(scene, "hammer:d1");
}

TEST(only_spawners_refill)
{
    g_autoptr(Scene) scene = scene_new("r rv g r  >  _ . _ g");
    scene->level->options.refill = true;
    scene_play(scene, "c1-d1");
}

TEST(a_colour_outside_the_level_is_never_refilled)
{
    g_autoptr(Scene) scene = scene_new("w w g w\n"
                                       ". . . .\n"
                                       ". . . .\n");
    scene->level->options.refill = true;
    scene_run(scene, "c1-d1");
    assert_int_equal(scene_on_board(scene, MS_THING_WHITE), 0);
    assert_int_equal(scene_on_board(scene, MS_THING_NONE), 0);
}

/* Six moves to spend, a spawner on g1 that the hammer can empty, and one on i1. */
static Scene *drop_scene(MsDrop drop)
{
    Scene *scene = scene_new("w w c w # # rv # rv # *x\n"
                             "# # # # # # #  # #  # *\n"
                             "w w c w # # #  # #  # #\n"
                             "# # # # # # #  # #  # #\n"
                             "w w c w # # #  # #  # #\n"
                             "# # # # # # #  # #  # #\n"
                             "w w c w # # #  # #  # #\n");
    scene->level->options.refill = true;
    scene->level->drops[scene->level->drop_count++] = drop;
    return scene;
}

static int count_after(Scene *scene, const char *words)
{
    scene_run(scene, words);
    return scene_on_board(scene, scene->level->drops[0].piece);
}

TEST(a_drop_is_due_after_so_many_moves_and_takes_a_later_refill)
{
    static const MsThing pieces[] = {MS_THING_CARGO, MS_THING_STONE, MS_THING_ROW, MS_THING_COLUMN,
                                     MS_THING_BOMB};
    for (int i = 0; i < MS_LENGTH(pieces); i++) {
        g_autoptr(Scene) scene = drop_scene((MsDrop){.piece = pieces[i], .every = 2});
        assert_int_equal(count_after(scene, "c1-d1 hammer:g1 hammer:g1 hammer:g1"), 0);
        assert_int_equal(count_after(scene, "c3-d3"), 0);
        assert_int_equal(count_after(scene, "hammer:g1"), 1);
        assert_int_equal(count_after(scene, "hammer:i1"), 1);
    }
}

TEST(at_most_one_drop_waits)
{
    g_autoptr(Scene) scene = drop_scene((MsDrop){.piece = MS_THING_STONE, .every = 1});
    assert_int_equal(count_after(scene, "c1-d1 c3-d3 c5-d5 hammer:g1 hammer:i1"), 1);
}

TEST(a_drop_enters_only_at_its_spawners)
{
    MsDrop drop = {.piece = MS_THING_STONE, .every = 1};
    ms_cell_set_add(&drop.at, (MsCell){8, 0});
    g_autoptr(Scene) scene = drop_scene(drop);
    assert_int_equal(count_after(scene, "c1-d1 hammer:g1"), 0);
    assert_int_equal(count_after(scene, "hammer:i1"), 1);
}

TEST(at_once_counts_painted_pieces_too)
{
    g_autoptr(Scene) scene =
        drop_scene((MsDrop){.piece = MS_THING_PRISM, .every = 1, .at_once = 3});
    assert_int_equal(count_after(scene, "c1-d1 hammer:g1"), 3);
    assert_int_equal(count_after(scene, "c3-d3 hammer:i1"), 3);
}

TEST(all_stones_includes_those_still_to_drop)
{
    g_autoptr(Scene) scene = drop_scene((MsDrop){.piece = MS_THING_STONE, .every = 1, .total = 2});
    scene_want(scene, MS_THING_STONE, MS_GOAL_ALL);
    assert_int_equal(count_after(scene, "c1-d1 hammer:g1"), 1);
    assert_int_equal(count_after(scene, "hammer:g1"), 0);
    assert_int_equal(count_after(scene, "c3-d3 hammer:g1"), 1);
    assert_int_equal(count_after(scene, "c5-d5 hammer:i1"), 1);
    assert_int_equal(scene_state(scene)->status, MS_STATUS_PLAYING);
    assert_int_equal(count_after(scene, "hammer:g1"), 0);
    assert_int_equal(scene_state(scene)->status, MS_STATUS_WON);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_falls_before_the_first_move),
        cmocka_unit_test(pieces_fall_through_gaps_but_not_blocked_cells),
        cmocka_unit_test(a_plain_rectangle_never_slides),
        cmocka_unit_test(a_piece_slides_into_a_cell_that_is_not_fed),
        cmocka_unit_test(a_piece_that_can_fall_does_not_slide),
        cmocka_unit_test(a_fed_cell_waits_for_its_own_column),
        cmocka_unit_test(slides_fill_the_cells_under_an_overhang),
        cmocka_unit_test(pieces_come_to_rest_beside_corner_holes),
        cmocka_unit_test(the_piece_on_the_right_slides_first),
        cmocka_unit_test(a_portal_carries_pieces_to_its_other_end),
        cmocka_unit_test(a_portal_feeds_before_the_piece_above_and_that_before_a_spawner),
        cmocka_unit_test(no_slide_leads_back_to_its_own_cell),
        cmocka_unit_test(only_spawners_refill),
        cmocka_unit_test(a_colour_outside_the_level_is_never_refilled),
        cmocka_unit_test(a_drop_is_due_after_so_many_moves_and_takes_a_later_refill),
        cmocka_unit_test(at_most_one_drop_waits),
        cmocka_unit_test(a_drop_enters_only_at_its_spawners),
        cmocka_unit_test(at_once_counts_painted_pieces_too),
        cmocka_unit_test(all_stones_includes_those_still_to_drop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
