/* What a kit's things do when they break and after a move, and that it always ends. */
#include "scene.h"
#include "support/testing.h"

TEST(a_strip_takes_every_layer_and_passes_what_stops)
{
    check_scene_with(THINGS("'a': {'hp': 9, 'stops': true}, "
                            "'b': {'onBreak': [{'blast': 'row', 'strip': true}]}"),
                     "hammer:a1",
                     "B A9JJ r|LLL 2 #  >  _ _ _ _ #\n"
                     "# #    2     # #  >  # # 2 # #\n"
                     "# #    #     * *  >  # # # * *\n");
}

TEST(the_blast_of_a_big_thing_starts_from_each_of_its_cells)
{
    check_scene_with(THINGS("'b': {'size': [2, 1], 'onBreak': [{'blast': 'column'}]}"), "hammer:a1",
                     "B B 2 *  >  _ _ 2 *\n"
                     "2 2 2 *  >  1 1 2 *\n");
}

TEST(a_socket_gives_its_special_and_stays)
{
    check_scene_with(
        THINGS("'f': {'layer': 'floor', 'onBreak': [{'put': 'prism'}, {'put': 'self'}]}"),
        "hammer:a1", "rF # * *  >  *F # * *");
}

TEST(a_floor_that_puts_another_keeps_what_is_buried)
{
    check_scene_with(THINGS("'f': {'layer': 'floor', 'onBreak': [{'put': 'jelly'}]}, "
                            "'u': {'layer': 'buried', 'onBreak': [{'put': 'crate'}]}"),
                     "hammer:a1 hammer:b1", "rFU gJU # * *  >  _JU 1 # * *");
}

TEST(a_put_beside_replaces_only_uncovered_plain_pieces_and_passes_no_wall)
{
    check_scene_with(THINGS("'b': {'onBreak': [{'put': 'crate', 'at': 'beside', 'count': 'all'}]}"),
                     "hammer:b2",
                     "#  rL # *  >  #  rL # *\n"
                     "g  B] b *  >  1  _  b *\n"
                     "#  y- # #  >  #  y- # #\n");
}

TEST(what_is_put_takes_the_colour_of_the_putter_or_else_of_the_piece)
{
    check_scene_with(THINGS("'a': {'onBreak': [{'put': 'bomb', 'at': 1}]}, "
                            "'b': {'color': 'painted', 'onBreak': [{'put': 'bomb', 'at': 1}]}"),
                     "hammer:a1 hammer:d1", "A g # B(r) g # * *  >  _ g+ # _ r+ # * *");
}

TEST(a_big_thing_comes_back_with_the_colours_that_it_started_with)
{
    check_scene_with(THINGS("'w': {'hp': 2, 'size': [2, 1], 'color': 'each', "
                            "'onBreak': [{'put': 'self'}]}"),
                     "e1-f1", "W(rg) W(rg) r r g r  >  W2(rg) W2(rg) _ _ _ g");
}

TEST(a_thing_that_turns_into_another_is_not_broken_and_acts_no_further)
{
    g_autoptr(Scene) scene =
        scene_new_with(THINGS("'a': {'onTurn': [{'put': 'b'}], 'onBreak': [{'lose': true}]}, "
                              "'b': {'onTurn': [{'put': 'crate'}]}"),
                       "r r g r # A # * *  >  _ _ _ g # B # * *");
    scene_play(scene, "c1-d1");
    assert_int_equal(scene_counted(scene, scene_thing(scene, "a")), 0);
    assert_int_equal(scene_state(scene)->status, MS_STATUS_PLAYING);
}

TEST(a_move_that_wins_is_not_lost_by_an_effect)
{
    g_autoptr(Scene) scene =
        scene_new_with(THINGS("'b': {'onBreak': [{'lose': true}]}"), "B r r g r");
    scene_want(scene, MS_THING_RED, 3);
    scene_run(scene, "d1-e1");
    assert_int_equal(scene_state(scene)->status, MS_STATUS_WON);
}

TEST(granted_moves_let_things_act_that_the_limit_cut_short)
{
    g_autoptr(Scene) scene =
        scene_new_with(THINGS("'a': {'onTurn': [{'put': 'crate'}]}"), "r r g r # A # * *");
    scene->level->moves = 1;
    scene_run(scene, "c1-d1");
    assert_int_equal(scene_on_board(scene, MS_THING_CRATE), 0);
    duel_grant_moves(scene->duel, 1);
    assert_int_equal(scene_on_board(scene, MS_THING_CRATE), 1);
}

/* A scene of 16×16 cells that all look like this, but for a move to make on a1 and b1. */
static Scene *crowd(const char *keys, const char *cell)
{
    g_autoptr(GString) picture = g_string_new("* *");
    for (int i = 2; i < 16 * 16; i++)
        g_string_append_printf(picture, "%c%s", i % 16 == 0 ? '\n' : ' ', cell);
    Scene *scene = scene_new_with(keys, picture->str);
    scene->picture = NULL;
    return scene;
}

/* Plays that move, against the model as always. */
static MsOutcome play_in_crowd(Scene *scene)
{
    MsPosition game = scene_duel(scene)->players[0];
    const MsModeInterface *mode = ms_position_mode(&game);
    MsMove moves[MS_MAX_LEGAL_MOVES];
    MsOutcome outcome = {0};
    for (int i = mode->list_moves(&game.state, moves) - 1; i >= 0 && outcome.steps == 0; i--) {
        char word[MS_MAX_WORD];
        mode->print(&game.state, moves[i], word);
        if (strcmp(word, "a1-b1") == 0)
            mode->play(&game.state, moves[i], &outcome);
    }
    scene_run(scene, "a1-b1");
    return outcome;
}

TEST(things_that_blast_each_other_for_ever_stop_after_fifty_steps)
{
    g_autoptr(Scene) scene =
        crowd(THINGS("'b': {'onBreak': [{'put': 'self'}, {'blast': 'board'}]}"), "B");
    MsOutcome outcome = play_in_crowd(scene);
    assert_int_equal(outcome.steps, 50);
    assert_int_equal(scene_on_board(scene, scene_thing(scene, "b")), 254);
    assert_in_range(outcome.work, 300, INT_MAX);
}

TEST(effects_choose_only_so_often_and_each_choice_is_work)
{
    g_autoptr(Scene) scene =
        crowd(THINGS("'a': {'hitBy': [], 'onTurn': [{'put': {'crate': 1, 'stone': 1}, 'at': 'any', "
                     "'count': 256}, {'put': 'jelly', 'at': 'any'}]}"),
              "A");
    MsOutcome outcome = play_in_crowd(scene);
    assert_int_equal(scene_on_board(scene, MS_THING_JELLY), 0);
    assert_in_range(outcome.work, 100, INT_MAX);
}

TEST(drops_that_always_match_stop_after_fifty_steps_and_are_work)
{
    g_autoptr(Scene) scene = crowd("'drops': [{'piece': 'cargo', 'chance': 100}, "
                                   "{'piece': 'red', 'chance': 100}]",
                                   ".vx");
    scene->level->options.refill = true;
    scene->level->options.specials = false;
    MsOutcome outcome = play_in_crowd(scene);
    assert_int_equal(outcome.steps, 50);
    assert_int_equal(scene_counted(scene, MS_THING_CARGO), 50);
    assert_true(outcome.runaway);
    assert_in_range(outcome.work, 300, INT_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_strip_takes_every_layer_and_passes_what_stops),
        cmocka_unit_test(the_blast_of_a_big_thing_starts_from_each_of_its_cells),
        cmocka_unit_test(a_socket_gives_its_special_and_stays),
        cmocka_unit_test(a_floor_that_puts_another_keeps_what_is_buried),
        cmocka_unit_test(a_put_beside_replaces_only_uncovered_plain_pieces_and_passes_no_wall),
        cmocka_unit_test(what_is_put_takes_the_colour_of_the_putter_or_else_of_the_piece),
        cmocka_unit_test(a_big_thing_comes_back_with_the_colours_that_it_started_with),
        cmocka_unit_test(a_thing_that_turns_into_another_is_not_broken_and_acts_no_further),
        cmocka_unit_test(a_move_that_wins_is_not_lost_by_an_effect),
        cmocka_unit_test(granted_moves_let_things_act_that_the_limit_cut_short),
        cmocka_unit_test(things_that_blast_each_other_for_ever_stop_after_fifty_steps),
        cmocka_unit_test(effects_choose_only_so_often_and_each_choice_is_work),
        cmocka_unit_test(drops_that_always_match_stop_after_fifty_steps_and_are_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
