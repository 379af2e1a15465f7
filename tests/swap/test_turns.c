/* Winning, losing, stars, deadlock, the cap on steps, boosters and grants. */
#include "scene.h"
#include "support/testing.h"

static const char two_moves[] = "r r g r # b b y b # c c w c";

TEST(a_win_adds_a_hundred_for_each_unused_move)
{
    g_autoptr(Scene) scene = scene_new(two_moves);
    scene_want(scene, MS_THING_RED, 3);
    scene_run(scene, "c1-d1");
    assert_int_equal(scene_state(scene)->status, MS_STATUS_WON);
    assert_int_equal(scene_state(scene)->score, 30 + 100 * (SCENE_MOVES - 1));
    assert_int_equal(scene_try(scene, "h1-i1"), MS_PLAY_GAME_OVER);
    assert_int_equal(scene_try(scene, "hammer:f1"), MS_PLAY_GAME_OVER);
}

TEST(every_goal_must_be_met_and_the_last_move_may_do_it)
{
    g_autoptr(Scene) scene = scene_new(two_moves);
    scene_want(scene, MS_THING_RED, 3);
    scene->level->goals[MS_THING_BLUE] = 2;
    scene->level->moves = 2;
    scene_run(scene, "c1-d1");
    assert_int_equal(scene_state(scene)->status, MS_STATUS_PLAYING);
    scene_run(scene, "h1-i1");
    assert_int_equal(scene_state(scene)->status, MS_STATUS_WON);
    assert_int_equal(scene_state(scene)->score, 60);
}

TEST(the_bonus_cannot_meet_a_score_goal)
{
    g_autoptr(Scene) scene = scene_new(two_moves);
    scene_want(scene, MS_THING_SCORE, 31);
    scene_run(scene, "c1-d1");
    assert_int_equal(scene_state(scene)->status, MS_STATUS_PLAYING);
    assert_int_equal(ms_state_left(scene_state(scene), MS_THING_SCORE), 1);
}

/* The win scores 130: three pieces and one unused move. */
static int stars_for(int64_t first, int64_t second, int64_t third)
{
    g_autoptr(Scene) scene = scene_new(two_moves);
    scene_want(scene, MS_THING_RED, 3);
    scene->level->moves = 2;
    scene->level->star_count = 3;
    memcpy(scene->level->stars, (int64_t[]){first, second, third}, sizeof scene->level->stars);
    assert_int_equal(ms_state_stars(scene_state(scene)), 0);
    scene_run(scene, "c1-d1");
    return ms_state_stars(scene_state(scene));
}

TEST(a_win_earns_a_star_for_each_score_reached_and_at_least_one)
{
    assert_int_equal(stars_for(500, 600, 700), 1);
    assert_int_equal(stars_for(10, 131, 700), 1);
    assert_int_equal(stars_for(10, 130, 131), 2);
    assert_int_equal(stars_for(10, 20, 130), 3);
}

TEST(granted_moves_finish_the_turn_that_ran_out)
{
    g_autoptr(Scene) scene = scene_new("r r g r # m b # * *  >  _ _ _ g # m b # * *");
    scene->level->moves = 1;
    scene_play(scene, "c1-d1");
    assert_int_equal(scene_state(scene)->status, MS_STATUS_OUT_OF_MOVES);
    assert_int_equal(scene_try(scene, "i1-j1"), MS_PLAY_GAME_OVER);

    duel_grant_moves(scene->duel, 2);
    assert_int_equal(scene_state(scene)->status, MS_STATUS_PLAYING);
    assert_int_equal(ms_state_moves_left(scene_state(scene)), 2);
    assert_int_equal(scene_on_board(scene, MS_THING_MOSS), 2);
}

static const char deadlocks[] = "c c w c # b y b y b # g+ # s";

TEST(a_deadlock_can_lose)
{
    g_autoptr(Scene) scene = scene_new(deadlocks);
    scene_run(scene, "c1-d1");
    assert_int_equal(scene_state(scene)->status, MS_STATUS_STUCK);
    duel_grant_moves(scene->duel, 5);
    assert_int_equal(scene_state(scene)->status, MS_STATUS_STUCK);
}

TEST(a_deadlock_rearranges_the_free_plain_pieces)
{
    g_autoptr(Scene) scene = scene_new("c c w c # b y b y b # g+ # s # pL  >  "
                                       "_ _ _ . # . . . . . # g+ # s # pL");
    scene->level->options.deadlock_loses = false;
    scene_play(scene, "c1-d1");
    assert_int_equal(scene_state(scene)->status, MS_STATUS_PLAYING);
    assert_int_equal(scene_on_board(scene, MS_THING_BLUE), 3);
    assert_int_equal(scene_on_board(scene, MS_THING_YELLOW), 2);
    assert_int_equal(scene_on_board(scene, MS_THING_WHITE), 1);
}

TEST(pieces_that_no_order_helps_are_dealt_anew)
{
    g_autoptr(Scene) scene = scene_new("c c w c # b y b y  >  _ _ _ . # . . . .");
    scene->level->options.deadlock_loses = false;
    scene_play(scene, "c1-d1");
    assert_int_equal(scene_state(scene)->status, MS_STATUS_PLAYING);
    assert_int_equal(scene_on_board(scene, MS_THING_WHITE), 0);
}

TEST(a_board_without_room_for_a_move_is_lost)
{
    g_autoptr(Scene) scene = scene_new("c c w c # b y b  >  _ _ _ w # b y b");
    scene->level->options.deadlock_loses = false;
    scene_play(scene, "c1-d1");
    assert_int_equal(scene_state(scene)->status, MS_STATUS_STUCK);
}

/* Nearly every refill is red, so the same three cells match again and again. */
static Scene *runaway_scene(const char *picture)
{
    Scene *scene = scene_new(picture);
    memset(scene->level->weights, 0, sizeof scene->level->weights);
    scene->level->weights[MS_THING_RED] = MS_MAX_WEIGHT;
    scene->level->weights[MS_THING_GREEN] = 1;
    scene->level->options.refill = true;
    scene->level->painted_exits = true;
    return scene;
}

TEST(after_fifty_steps_the_pieces_are_dealt_anew_and_specials_keep_their_kind)
{
    g_autoptr(Scene) scene = runaway_scene("r r w+ r  >  . . . .+");
    scene_play(scene, "c1-d1");
    assert_int_equal(scene_state(scene)->score, 3 * 10 * (50 * 51 / 2));
    assert_int_equal(scene_on_board(scene, MS_THING_WHITE), 0);
    assert_int_equal(scene_state(scene)->status, MS_STATUS_PLAYING);
}

TEST(a_runaway_that_cannot_be_dealt_ends_the_game)
{
    g_autoptr(Scene) scene = runaway_scene("r r @ r  >  r r r @");
    scene_play(scene, "c1-d1");
    assert_int_equal(scene_state(scene)->status, MS_STATUS_STUCK);
}

TEST(the_hammer_hits_one_cell_and_nothing_beside_it)
{
    g_autoptr(Scene) scene = scene_new("2 rJ 2 # * *  >  2 _ 2 # * *  >  1 _ 2 # * *");
    scene_play(scene, "hammer:b1");
    assert_int_equal(scene_counted(scene, MS_THING_RED), 1);
    scene_play(scene, "hammer:a1");
    assert_int_equal(scene_state(scene)->boosters[MS_BOOSTER_HAMMER], SCENE_BOOSTERS - 2);
    assert_int_equal(scene_try(scene, "hammer:d1"), MS_PLAY_ILLEGAL);
    assert_int_equal(scene_try(scene, "hammer:a2"), MS_PLAY_ILLEGAL);
}

TEST(the_swap_booster_needs_no_match_but_clears_one)
{
    g_autoptr(Scene) scene = scene_new("r r g b r # * *  >  r r g r b # * *  >  _ _ _ g b # * *");
    scene_play(scene, "swap:d1-e1");
    scene_play(scene, "swap:c1-d1");
    assert_int_equal(scene_state(scene)->boosters[MS_BOOSTER_SWAP], SCENE_BOOSTERS - 2);
}

TEST(boosters_cost_no_move_and_grow_no_moss)
{
    g_autoptr(Scene) scene = scene_new("m b y b b y b y c # * *");
    scene_run(scene, "swap:h1-i1 hammer:i1 shuffle");
    assert_int_equal(ms_state_moves_left(scene_state(scene)), SCENE_MOVES);
    assert_int_equal(scene_on_board(scene, MS_THING_MOSS), 1);
    assert_int_equal(scene_on_board(scene, MS_THING_BLUE), 4);
    assert_int_equal(scene_state(scene)->boosters[MS_BOOSTER_SHUFFLE], SCENE_BOOSTERS - 1);
}

TEST(a_booster_runs_out)
{
    g_autoptr(Scene) scene = scene_new(two_moves);
    memset(scene->level->boosters, 0, sizeof scene->level->boosters);
    scene->level->boosters[MS_BOOSTER_HAMMER] = 1;
    scene_run(scene, "hammer:a1");
    assert_int_equal(scene_try(scene, "hammer:b1"), MS_PLAY_NO_BOOSTER);
    assert_int_equal(scene_try(scene, "swap:b1-c1"), MS_PLAY_NO_BOOSTER);
    assert_int_equal(scene_try(scene, "shuffle"), MS_PLAY_NO_BOOSTER);
}

TEST(a_hint_names_the_move_that_serves_the_goal)
{
    g_autoptr(Scene) scene = scene_new(two_moves);
    scene_want(scene, MS_THING_BLUE, 3);
    MsPosition position = scene_duel(scene)->players[0];
    char word[MS_MAX_WORD];
    assert_int_equal(ms_position_use_hint(&position, word), MS_PLAY_DONE);
    assert_string_equal(word, "h1-i1");
    assert_int_equal(position.state.boosters[MS_BOOSTER_HINT], SCENE_BOOSTERS - 1);
    assert_int_equal(position.state.random.counter, scene_state(scene)->random.counter);
}

TEST(a_dead_board_has_no_hint)
{
    g_autoptr(Scene) scene = scene_new(deadlocks);
    scene_run(scene, "c1-d1");
    char word[MS_MAX_WORD];
    assert_int_equal(ms_position_use_hint(&scene->duel->players[0], word), MS_PLAY_GAME_OVER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_adds_a_hundred_for_each_unused_move),
        cmocka_unit_test(every_goal_must_be_met_and_the_last_move_may_do_it),
        cmocka_unit_test(the_bonus_cannot_meet_a_score_goal),
        cmocka_unit_test(a_win_earns_a_star_for_each_score_reached_and_at_least_one),
        cmocka_unit_test(granted_moves_finish_the_turn_that_ran_out),
        cmocka_unit_test(a_deadlock_can_lose),
        cmocka_unit_test(a_deadlock_rearranges_the_free_plain_pieces),
        cmocka_unit_test(pieces_that_no_order_helps_are_dealt_anew),
        cmocka_unit_test(a_board_without_room_for_a_move_is_lost),
        cmocka_unit_test(after_fifty_steps_the_pieces_are_dealt_anew_and_specials_keep_their_kind),
        cmocka_unit_test(a_runaway_that_cannot_be_dealt_ends_the_game),
        cmocka_unit_test(the_hammer_hits_one_cell_and_nothing_beside_it),
        cmocka_unit_test(the_swap_booster_needs_no_match_but_clears_one),
        cmocka_unit_test(boosters_cost_no_move_and_grow_no_moss),
        cmocka_unit_test(a_booster_runs_out),
        cmocka_unit_test(a_hint_names_the_move_that_serves_the_goal),
        cmocka_unit_test(a_dead_board_has_no_hint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
