/* The rules that a studio can switch on: squares, homing, touch, lit bombs, walls, gravity and
 * tutorials. */
#include "scene.h"
#include "support/testing.h"

#define SQUARES "'rules': {'square': 'piece'}"
#define TOUCH "'rules': {'fire': 'touch'}"

TEST(a_square_with_a_line_of_three_makes_a_homing_special_and_with_four_a_blaster)
{
    check_scene_with(SQUARES, "b2-b3",
                     "r r #  >  _ _  #\n"
                     "r g r  >  _ r% _\n"
                     "# r #  >  # g  #\n");
    check_scene_with(SQUARES, "b2-b3",
                     "r r # #  >  _ _  # #\n"
                     "r g r r  >  _ r| _ _\n"
                     "# r # #  >  # g  # #\n");
}

TEST(a_wall_inside_four_cells_leaves_no_square)
{
    g_autoptr(Scene) scene = scene_new_with(SQUARES, "r] r # # *\n"
                                                     "r  g r # *\n");
    assert_int_equal(scene_try(scene, "b2-c2"), MS_PLAY_ILLEGAL);
}

TEST(a_homing_special_prefers_a_goal_then_a_thing_then_a_wanted_colour)
{
    g_autoptr(Scene) scene =
        scene_new("r% # r% # r% # g b 1 s # * *  >  _ # r% # r% # g b 1 _ # * *  >  "
                  "_ # _ # r% # g b _ _ # * *  >  _ # _ # _ # g _ _ _ # * *");
    scene_want(scene, MS_THING_STONE, 1);
    scene->level->goals[MS_THING_BLUE] = 2;
    scene_play(scene, "hammer:a1");
    scene_play(scene, "hammer:c1");
    scene_play(scene, "hammer:e1");
}

TEST(a_homing_special_clears_the_way_of_wanted_cargo)
{
    g_autoptr(Scene) scene = scene_new("r% # @ 1 *x >  _ # _ 1 *\n"
                                       "#  # g # *  >  # # @ # *\n");
    scene_want(scene, MS_THING_CARGO, 1);
    scene_play(scene, "hammer:a1");
}

TEST(two_homing_specials_do_not_both_take_one_big_thing)
{
    g_autoptr(Scene) scene = scene_new_with(THINGS("'b': {'hp': 3, 'size': [3, 1]}"),
                                            "r% g% # B3 B3 B3 2  >  _ _ # B2 B2 B2 1");
    scene_want(scene, scene_thing(scene, "b"), 1);
    scene_play(scene, "a1-b1");
}

TEST(a_blaster_that_is_carried_to_a_thing_that_stops_rays_ends_there)
{
    g_autoptr(Scene) scene =
        scene_new_with(THINGS("'a': {'hp': 2, 'stops': true}"), "r% g- # 2 A2 2  >  _ _ # 2 A 2");
    scene_want(scene, scene_thing(scene, "a"), 1);
    scene_play(scene, "a1-b1");
}

TEST(with_touch_a_special_has_no_colour_and_fires_where_it_lands)
{
    check_scene_with(TOUCH, "c1-d1",
                     "r r r| g  >  r r g _\n"
                     "# # 2  2  >  # # 2 1\n");
}

TEST(only_an_uncovered_special_can_be_tapped_and_only_with_touch)
{
    g_autoptr(Scene) touch = scene_new_with(TOUCH, "r r+L # * # g  >  _ ?+L # _ # g");
    assert_int_equal(scene_try(touch, "a1"), MS_PLAY_ILLEGAL);
    assert_int_equal(scene_try(touch, "b1"), MS_PLAY_ILLEGAL);
    scene_play(touch, "d1");
    g_autoptr(Scene) plain = scene_new("* *");
    assert_int_equal(scene_try(plain, "a1"), MS_PLAY_UNREADABLE);
}

TEST(a_lit_bomb_falls_before_it_fires_and_counts_for_no_goal)
{
    g_autoptr(Scene) scene =
        scene_new_with("'rules': {'bombTwice': true}", "3 r+ # *  >  1 _ # *\n"
                                                       "3 1  # *  >  1 _ # *\n"
                                                       "3 3  # #  >  2 2 # #\n");
    scene_play(scene, "hammer:b1");
    assert_int_equal(scene_counted(scene, MS_THING_BOMB), 1);
}

TEST(a_wall_stops_swaps_falls_and_hits_from_beside_but_no_blast)
{
    g_autoptr(Scene) scene = scene_new("# b= # # #  # #  >  # b # # # # #  >  # b # # # # #\n"
                                       "2] r r g r] y- 2  >  2 _ _ _ g y- 2  >  1 _ _ _ _ _ 1\n"
                                       "# # # # # # #  >  # # # # # # #  >  # # # # # # #\n"
                                       "* * # # # # #  >  * * # # # # #  >  * * # # # # #\n");
    assert_int_equal(scene_try(scene, "swap:e2-f2"), MS_PLAY_ILLEGAL);
    scene_play(scene, "d2-e2");
    scene_play(scene, "hammer:f2");
}

TEST(a_slide_needs_one_way_round_the_corner)
{
    check_scene("hammer:g1", "#  r= # #  g/ # 1 *v >  # _ # # g # _ *\n"
                             "_  #  # #  #  _ # *  >  r # # # # _ # *\n");
}

TEST(where_two_flows_meet_the_one_that_goes_straight_on_is_first)
{
    check_scene("hammer:b2", "#  r # *  >  # _ # *\n"
                             "g} 1 b{ *  >  g r b *\n");
    check_scene("hammer:b1", "g} 1 b{ # * *  >  g b _ # * *");
}

TEST(a_tutorial_refuses_boosters_and_takes_its_move_from_either_end)
{
    g_autoptr(Scene) scene =
        scene_new_with("'tutorial': [{'move': 'c1-d1'}]", "r r g r # * *  >  _ _ _ _ # * *");
    assert_int_equal(scene_try(scene, "hammer:a1"), MS_PLAY_ILLEGAL);
    assert_int_equal(scene_try(scene, "f1-g1"), MS_PLAY_ILLEGAL);
    scene_play(scene, "d1-c1 hammer:d1");
}

TEST(a_tutorial_ends_for_good_at_a_move_that_the_board_does_not_allow)
{
    g_autoptr(Scene) scene = scene_new_with("'tutorial': [{'move': 'a1-b1'}, {'move': 'f1-g1'}]",
                                            "r r g r # * * # b b y b");
    scene_run(scene, "c1-d1 k1-l1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_square_with_a_line_of_three_makes_a_homing_special_and_with_four_a_blaster),
        cmocka_unit_test(a_wall_inside_four_cells_leaves_no_square),
        cmocka_unit_test(a_homing_special_prefers_a_goal_then_a_thing_then_a_wanted_colour),
        cmocka_unit_test(a_homing_special_clears_the_way_of_wanted_cargo),
        cmocka_unit_test(two_homing_specials_do_not_both_take_one_big_thing),
        cmocka_unit_test(a_blaster_that_is_carried_to_a_thing_that_stops_rays_ends_there),
        cmocka_unit_test(with_touch_a_special_has_no_colour_and_fires_where_it_lands),
        cmocka_unit_test(only_an_uncovered_special_can_be_tapped_and_only_with_touch),
        cmocka_unit_test(a_lit_bomb_falls_before_it_fires_and_counts_for_no_goal),
        cmocka_unit_test(a_wall_stops_swaps_falls_and_hits_from_beside_but_no_blast),
        cmocka_unit_test(a_slide_needs_one_way_round_the_corner),
        cmocka_unit_test(where_two_flows_meet_the_one_that_goes_straight_on_is_first),
        cmocka_unit_test(a_tutorial_refuses_boosters_and_takes_its_move_from_either_end),
        cmocka_unit_test(a_tutorial_ends_for_good_at_a_move_that_the_board_does_not_allow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
