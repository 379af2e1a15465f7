/* What `spawns` and the drops without `every` make of new pieces. */
#include "scene.h"
#include "support/testing.h"

/* Only blue is drawn, and the spawner on a1 fills the first column after one hammer. */
static void check_column(const char *keys, const char *picture)
{
    g_autofree char *all =
        g_strdup_printf("'spawns': [{'at': ['a1'], 'colors': {'blue': 1}}], %s", keys);
    g_autoptr(Scene) scene = scene_new_with(all, picture);
    scene->level->options.refill = true;
    scene_play(scene, "hammer:a1");
}

TEST(a_drop_takes_its_first_piece_and_every_nth_after_it)
{
    check_column("'drops': [{'piece': 'stone', 'first': 1, 'nth': 2}]", "1v # *  >  b # *\n"
                                                                        "_  # *  >  s # *\n"
                                                                        "_  # #  >  b # #\n"
                                                                        "_  # #  >  s # #\n");
}

TEST(a_drop_keeps_at_least_so_many_of_its_colour_on_the_board)
{
    check_column("'drops': [{'piece': 'bomb', 'color': 'red', 'atLeast': 2}]",
                 "1v # r+ *  >  b  # r+ *\n"
                 "_  # g+ *  >  r+ # g+ *\n");
}

TEST(a_thing_that_matches_as_a_colour_is_no_piece_of_it_for_a_drop)
{
    check_column(THINGS("'k': {'hitBy': ['match'], 'can': ['match']}") ", "
                                                                       "'drops': [{'piece': 'red', "
                                                                       "'atLeast': 1}]",
                 "1v # K(r) # * *  >  r # K(r) # * *");
}

TEST(a_piece_goes_to_the_first_drop_that_has_room)
{
    check_column("'drops': [{'piece': 'stone', 'chance': 100, 'total': 1}, "
                 "{'piece': 'green', 'chance': 100, 'atOnce': 1}]",
                 "1v # *  >  b # *\n"
                 "_  # *  >  g # *\n"
                 "_  # #  >  s # #\n");
}

TEST(a_dropped_cover_rides_on_the_new_piece)
{
    check_column(
        THINGS(
            "'c': {'layer': 'locks', 'hp': 2, 'can': ['fall']}") ", "
                                                                 "'drops': [{'piece': 'c', "
                                                                 "'color': 'green', 'first': 1}]",
        "1v # *  >  b   # *\n"
        "_  # *  >  gC2 # *\n");
}

TEST(no_drop_sees_or_numbers_the_pieces_of_first)
{
    g_autoptr(Scene) scene =
        scene_new_with("'spawns': [{'at': ['a1'], 'colors': {'blue': 1}, 'first': 'rg'}], "
                       "'drops': [{'piece': 'stone', 'first': 1}]",
                       "1v # *  >  b # *\n"
                       "_  # *  >  s # *\n"
                       "_  # #  >  g # #\n"
                       "_  # #  >  r # #\n");
    scene->level->options.refill = true;
    scene_play(scene, "hammer:a1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drop_takes_its_first_piece_and_every_nth_after_it),
        cmocka_unit_test(a_drop_keeps_at_least_so_many_of_its_colour_on_the_board),
        cmocka_unit_test(a_thing_that_matches_as_a_colour_is_no_piece_of_it_for_a_drop),
        cmocka_unit_test(a_piece_goes_to_the_first_drop_that_has_room),
        cmocka_unit_test(a_dropped_cover_rides_on_the_new_piece),
        cmocka_unit_test(no_drop_sees_or_numbers_the_pieces_of_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
