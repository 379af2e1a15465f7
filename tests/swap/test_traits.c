/* What the traits of a kit's things do to hits, matches and falls. */
#include "scene.h"
#include "support/testing.h"

TEST(a_covered_thing_stops_no_ray)
{
    check_scene_with(THINGS("'a': {'hp': 2, 'stops': true}"), "hammer:a1",
                     "r- A2L A2 A2 # * *  >  _ A2 A A2 # * *");
}

TEST(a_thing_takes_the_hit_for_the_floor_unless_it_can_match)
{
    check_scene_with(THINGS("'a': {'hitBy': []}, 'k': {'hitBy': ['match'], 'can': ['match']}"),
                     "hammer:a1", "r- AJ K(g)J # * *  >  _ AJ K(g) # _ _");
}

TEST(a_cover_that_cannot_match_hides_the_colour_under_it)
{
    g_autoptr(Scene) scene = scene_new_with(THINGS("'c': {'layer': 'locks', 'hitBy': []}"),
                                            "rC r g r # * r  >  rC _ g _ # _ _");
    assert_int_equal(scene_try(scene, "c1-d1"), MS_PLAY_ILLEGAL);
    scene_play(scene, "f1-g1");
}

TEST(a_floor_can_hold_its_piece)
{
    g_autoptr(Scene) scene = scene_new_with(THINGS("'f': {'layer': 'floor', 'can': ['match']}"),
                                            "r r gF r # *  >  r r gF _ # *\n"
                                            "# # 1  # # *  >  # # r  # # *\n");
    assert_int_equal(scene_try(scene, "c1-d1"), MS_PLAY_ILLEGAL);
    scene_play(scene, "hammer:c2");
}

TEST(a_riding_cover_does_not_fall_into_another_cover)
{
    check_scene_with(THINGS("'c': {'layer': 'locks', 'can': ['fall']}"), "hammer:e1",
                     "rC # g  # 1 # *  >  rC # _  # _ # *\n"
                     "_L # _L # # # *  >  _L # gL # # # *\n");
}

TEST(a_match_of_another_colour_spares_a_painted_thing_but_a_blast_does_not)
{
    check_scene_with(THINGS("'b': {'hp': 2, 'color': 'painted'}"), "d1-e1",
                     "B2(g) r r g r # * *  >  B2(g) _ _ _ g # * *");
    check_scene_with(THINGS("'b': {'hp': 2, 'color': 'painted'}"), "hammer:b1",
                     "B2(g) r- # * *  >  B(g) _ # _ _");
}

TEST(each_cell_of_a_big_thing_can_use_up_another_colour)
{
    check_scene_with(THINGS("'w': {'hp': 4, 'size': [1, 2], 'color': 'each', 'wear': 'each'}"),
                     "d1-d2",
                     "W4(rgb) r r g  >  W2(b) _ _ _\n"
                     "W4(rgb) g g r  >  W2(b) _ _ _\n");
}

TEST(a_big_floor_is_worn_once_by_a_line_along_it)
{
    int64_t score = check_scene_with(THINGS("'f': {'layer': 'floor', 'hp': 3, 'size': 'any'}"),
                                     "c1-d1", "rF3 rF3 gF3 r  >  _F2 _F2 _F2 g");
    assert_int_equal(score, 3 * 10 + 20);
}

TEST(a_shared_count_of_clears_wears_the_weakest_first)
{
    check_scene_with(THINGS("'c': {'hp': 5, 'hitBy': ['clear:red'], 'wear': 'one'}"), "c1-d1",
                     "r r g r # C5 C2 C4 CL  >  _ _ _ g # C5 _ C3 CL");
}

TEST(what_a_clear_cause_breaks_is_no_cause_itself)
{
    check_scene_with(THINGS("'a': {'hitBy': ['clear:row']}, 'b': {'hitBy': ['clear:a']}"),
                     "hammer:a1", "r- A B # * *  >  _ _ B # _ _");
}

TEST(a_thing_that_matches_gives_way_to_a_piece_for_the_new_special)
{
    check_scene_with(THINGS("'k': {'hitBy': ['match'], 'can': ['fall', 'swap', 'match']}"), "c1-c2",
                     "# #    K(r) #  >  #  # _ #\n"
                     "r K(r) g    K(r)  >  r| _ g _\n");
}

TEST(a_bare_thing_scores_all_its_hit_points)
{
    int64_t score = check_scene_with(THINGS("'u': {'layer': 'buried', 'hp': 3}"), "hammer:a1",
                                     "rJU3 # * *  >  _ # * *");
    assert_int_equal(score, 10 + 20 + 3 * 20);
}

TEST(a_thing_on_an_exit_stays_while_it_is_covered)
{
    g_autoptr(Scene) scene =
        scene_new_with(THINGS("'e': {'hp': 2, 'hitBy': ['exit'], 'can': ['fall']}"),
                       "E2LLx # * *  >  E2L # * *  >  _ # * *");
    scene_play(scene, "hammer:a1");
    scene_play(scene, "hammer:a1");
    assert_int_equal(scene_state(scene)->score, 2 * 20 + 500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_covered_thing_stops_no_ray),
        cmocka_unit_test(a_thing_takes_the_hit_for_the_floor_unless_it_can_match),
        cmocka_unit_test(a_cover_that_cannot_match_hides_the_colour_under_it),
        cmocka_unit_test(a_floor_can_hold_its_piece),
        cmocka_unit_test(a_riding_cover_does_not_fall_into_another_cover),
        cmocka_unit_test(a_match_of_another_colour_spares_a_painted_thing_but_a_blast_does_not),
        cmocka_unit_test(each_cell_of_a_big_thing_can_use_up_another_colour),
        cmocka_unit_test(a_big_floor_is_worn_once_by_a_line_along_it),
        cmocka_unit_test(a_shared_count_of_clears_wears_the_weakest_first),
        cmocka_unit_test(what_a_clear_cause_breaks_is_no_cause_itself),
        cmocka_unit_test(a_thing_that_matches_gives_way_to_a_piece_for_the_new_special),
        cmocka_unit_test(a_bare_thing_scores_all_its_hit_points),
        cmocka_unit_test(a_thing_on_an_exit_stays_while_it_is_covered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
