/* Crates, stones, moss, locks, jelly, carpet and cargo. */
#include "scene.h"
#include "support/testing.h"

TEST(a_crate_loses_one_layer_to_a_match_beside_it)
{
    g_autoptr(Scene) scene = scene_new("5 3 1 2 2  >  5 2 _ 1 2\n"
                                       "4 r r g r  >  3 _ _ _ g\n");
    scene_play(scene, "d2-e2");
    assert_int_equal(scene_counted(scene, MS_THING_CRATE), 1);
    assert_int_equal(scene_state(scene)->score, 3 * 10 + 4 * 20);
}

TEST(a_cell_takes_one_hit_in_a_step)
{
    check_scene("c3-d3", "# 5 r  #  >  # 4 _  #\n"
                         "# 5 r  #  >  # 4 _  #\n"
                         "r r g  r  >  _ _ r+ g\n");
}

TEST(a_blast_does_not_hit_what_is_beside_it)
{
    check_scene("hammer:a2", "2  2 2 # * *  >  2 2 2 # * *\n"
                             "r- g b 2 2 2  >  _ _ _ 1 1 1\n");
}

TEST(a_stone_swaps_falls_and_breaks_beside_a_match)
{
    g_autoptr(Scene) scene = scene_new("s _ _ _ _  >  _ _ _ _ _\n"
                                       "s _ _ _ _  >  _ _ _ _ _\n"
                                       "r r s r s  >  s _ _ _ s\n");
    scene_play(scene, "c3-d3");
    assert_int_equal(scene_counted(scene, MS_THING_STONE), 2);
    assert_int_equal(scene_state(scene)->score, 3 * 10 + 2 * 20);
}

TEST(a_blast_breaks_stones_and_moss)
{
    assert_int_equal(check_scene("hammer:a1", "r- s m # # #  >  _ _ _ # # #\n"
                                              "#  # # # * *  >  # # # # * *\n"),
                     10 + 2 * 20);
}

TEST(moss_stays_after_a_move_that_removed_some)
{
    g_autoptr(Scene) scene = scene_new("m r r g r # m b  >  _ _ _ _ g # m b");
    scene_play(scene, "d1-e1");
    assert_int_equal(scene_counted(scene, MS_THING_MOSS), 1);
}

TEST(moss_takes_one_free_plain_neighbour)
{
    check_scene("c4-d4", "# b+ # # # *  #  >  # b+ # # # * #\n"
                         "y m  s # # m  bL  >  m m  s # # m bL\n"
                         "# #  # # # #  #  >  # #  # # # # #\n"
                         "r r  g r # #  #  >  _ _  _ g # # #\n");

    g_autoptr(Scene) scene = scene_new("r r g r # b m y");
    scene_run(scene, "c1-d1");
    assert_int_equal(scene_on_board(scene, MS_THING_MOSS), 2);
    assert_int_equal(scene_counted(scene, MS_THING_BLUE), 0);
    assert_int_equal(scene_counted(scene, MS_THING_YELLOW), 0);
}

TEST(moss_does_not_grow_once_the_game_is_won)
{
    g_autoptr(Scene) scene = scene_new("r r g r # m b  >  _ _ _ g # m b");
    scene_want(scene, MS_THING_RED, 3);
    scene_play(scene, "c1-d1");
}

TEST(all_moss_includes_what_has_grown)
{
    g_autoptr(Scene) scene = scene_new("r r g r # m b # * *  >  _ _ _ g # m m # * *");
    scene_want(scene, MS_THING_MOSS, MS_GOAL_ALL);
    scene_play(scene, "c1-d1");
    scene_run(scene, "hammer:f1");
    assert_int_equal(scene_state(scene)->status, MS_STATUS_PLAYING);
    scene_run(scene, "hammer:g1");
    assert_int_equal(scene_state(scene)->status, MS_STATUS_WON);
}

TEST(a_locked_piece_matches_but_is_spared)
{
    g_autoptr(Scene) scene = scene_new("rLL r-LJ g r b  >  rL r-J _ g b");
    scene_play(scene, "c1-d1");
    assert_int_equal(scene_counted(scene, MS_THING_RED), 1);
    assert_int_equal(scene_counted(scene, MS_THING_LOCK), 1);
    assert_int_equal(scene_counted(scene, MS_THING_ROW), 0);
    assert_int_equal(scene_state(scene)->score, 10 + 2 * 20);
}

TEST(a_locked_piece_falls_only_once_it_is_freed)
{
    g_autoptr(Scene) scene = scene_new("bLL # *  >  bL # *  >  _ # *\n"
                                       "_   # *  >  _  # *  >  b # *\n");
    scene_play(scene, "hammer:a1");
    scene_play(scene, "hammer:a1");
}

TEST(a_lock_shields_whatever_it_holds)
{
    check_scene("hammer:a1", "r- sL *L @L # #  >  _ s * @ # #\n"
                             "#  #  #  #  * *x >  # # # # * *\n");
}

TEST(jelly_loses_a_layer_with_the_piece_on_it)
{
    g_autoptr(Scene) scene = scene_new("_J rJJJ rJ g rJ  >  _J _JJ _ _ gJ");
    scene_play(scene, "d1-e1");
    assert_int_equal(scene_counted(scene, MS_THING_JELLY), 1);
    assert_int_equal(scene_state(scene)->score, 3 * 10 + 2 * 20);
}

TEST(a_blast_takes_jelly_from_under_an_empty_cell_but_not_an_obstacle)
{
    check_scene("hammer:a1", "r- _JJ 1J sJ mJ # #  >  _ _J _J _J _J # #\n"
                             "#  #   #  #  #  * *  >  # #  #  #  #  * *\n");
}

TEST(a_match_on_carpet_spreads_it_where_there_is_no_jelly)
{
    g_autoptr(Scene) scene = scene_new("rJJ r~ g r  >  _J _~ _~ g");
    scene_play(scene, "c1-d1");
    assert_int_equal(ms_state_left(scene_state(scene), MS_THING_CARPET), MS_MAX_GOAL - 2);
}

TEST(a_match_off_carpet_spreads_none)
{
    check_scene("c1-d1", "r r g r g g~  >  _ _ _ _~ _~ _~");
    check_scene("c1-d1", "r r g r~  >  _ _ _ g~");
}

TEST(a_blast_from_carpet_covers_what_it_leaves_empty)
{
    check_scene("hammer:a1", "r-~ g 1 2 bL # #  >  _~ _~ _~ 1 b # #\n"
                             "#   # # # #  * *  >  #  #  #  # # * *\n");
    check_scene("hammer:a1", "r- g~ b # #  >  _ _~ _ # #\n"
                             "#  #  # * *  >  # #  # * *\n");
}

TEST(all_carpet_means_every_open_cell)
{
    g_autoptr(Scene) scene = scene_new("r~ r g r g g~ # :");
    scene_want(scene, MS_THING_CARPET, MS_GOAL_ALL);
    assert_int_equal(ms_state_left(scene_state(scene), MS_THING_CARPET), 4);
    scene_run(scene, "c1-d1");
    assert_int_equal(scene_state(scene)->status, MS_STATUS_WON);
}

TEST(cargo_is_delivered_by_falling_into_an_exit)
{
    g_autoptr(Scene) scene = scene_new("b _ _ _  >  _ _ _ _\n"
                                       "@ _ _ _  >  _ _ _ _\n"
                                       "r r g r  >  b _ _ g\n");
    scene_play(scene, "c3-d3");
    assert_int_equal(scene_counted(scene, MS_THING_CARGO), 1);
    assert_int_equal(scene_state(scene)->score, 3 * 10 + 500);
}

TEST(cargo_is_delivered_by_a_swap_into_an_exit)
{
    assert_int_equal(check_scene("c1-d1", "r r @ rx  >  _ _ _ _"), 3 * 10 + 500);
}

TEST(cargo_does_not_fall_past_an_exit)
{
    check_scene("a4-b4", "@  #  >  _ #\n"
                         "rx #  >  _ #\n"
                         "r  #  >  _ #\n"
                         "g  r  >  _ g\n");
}

TEST(cargo_survives_blasts_and_the_hammer)
{
    check_scene("hammer:a1", "r- @ b # #   >  _ @ _ # #\n"
                             "#  # # * *x  >  # # # * *\n");

    g_autoptr(Scene) scene = scene_new("@ # * *x");
    scene_try(scene, "hammer:a1");
    assert_int_equal(scene_on_board(scene, MS_THING_CARGO), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crate_loses_one_layer_to_a_match_beside_it),
        cmocka_unit_test(a_cell_takes_one_hit_in_a_step),
        cmocka_unit_test(a_blast_does_not_hit_what_is_beside_it),
        cmocka_unit_test(a_stone_swaps_falls_and_breaks_beside_a_match),
        cmocka_unit_test(a_blast_breaks_stones_and_moss),
        cmocka_unit_test(moss_stays_after_a_move_that_removed_some),
        cmocka_unit_test(moss_takes_one_free_plain_neighbour),
        cmocka_unit_test(moss_does_not_grow_once_the_game_is_won),
        cmocka_unit_test(all_moss_includes_what_has_grown),
        cmocka_unit_test(a_locked_piece_matches_but_is_spared),
        cmocka_unit_test(a_locked_piece_falls_only_once_it_is_freed),
        cmocka_unit_test(a_lock_shields_whatever_it_holds),
        cmocka_unit_test(jelly_loses_a_layer_with_the_piece_on_it),
        cmocka_unit_test(a_blast_takes_jelly_from_under_an_empty_cell_but_not_an_obstacle),
        cmocka_unit_test(a_match_on_carpet_spreads_it_where_there_is_no_jelly),
        cmocka_unit_test(a_match_off_carpet_spreads_none),
        cmocka_unit_test(a_blast_from_carpet_covers_what_it_leaves_empty),
        cmocka_unit_test(all_carpet_means_every_open_cell),
        cmocka_unit_test(cargo_is_delivered_by_falling_into_an_exit),
        cmocka_unit_test(cargo_is_delivered_by_a_swap_into_an_exit),
        cmocka_unit_test(cargo_does_not_fall_past_an_exit),
        cmocka_unit_test(cargo_survives_blasts_and_the_hammer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
