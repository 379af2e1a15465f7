/* The public API on levels with a kit, as a game would use it. */
#include "support/testing.h"

#include <matchsmith/matchsmith.h>

#include "support/levels.h"

static const char kit[] =
    "{'kind': 'kit', 'version': 1, 'things': {'pie': {'hp': 3, 'size': [2, 2], 'color': 'each'}, "
    "'sand': {'layer': 'floor'}}}";

/* The tutorial's move clears three reds above the pie. */
static const char level_text[] =
    "{'version': 1, 'kit': 'a.kit.json', 'width': 4, 'height': 4, 'moves': 9, "
    "'goals': {'pie': 'all'}, 'rules': {'refill': false}, "
    "'tutorial': [{'move': 'c1-d1', 'text': 'Match three'}], "
    "'big': [{'thing': 'pie', 'at': 'b2', 'colors': ['red', 'blue']}], "
    "'board': {'cells': ['rrgr', '#..#', '#..#', 'wwcw']}}";

static MsLevel *read_with(const char *level_json, const char *kit_json, MsFindings *findings)
{
    g_autofree char *text = test_json(level_json);
    g_autofree char *kit_text = test_json(kit_json);
    return ms_level_read_with_kit(text, strlen(text), kit_text, strlen(kit_text), findings);
}

static MsGame *start(void)
{
    g_autoptr(MsLevel) level = read_with(level_text, kit, NULL);
    assert_non_null(level);
    return ms_game_new(level, 1, NULL);
}

TEST(the_faults_of_a_kit_follow_one_error_in_the_level)
{
    g_auto(MsFindings) findings = {0};
    assert_null(read_with(level_text, "{'kind': 'kit',\n 'version': 1,\n 'thing': {}}", &findings));
    assert_int_equal(ms_findings_count(&findings), 2);
    assert_string_equal(ms_findings_code(&findings, 0), "bad-kit");
    assert_int_equal(ms_findings_line(&findings, 0), 1);
    assert_string_equal(ms_findings_code(&findings, 1), "unknown-key");
    assert_int_equal(ms_findings_line(&findings, 1), 3);
    assert_int_equal(ms_findings_column(&findings, 1), 2);
    assert_null(read_with(level_text, "", NULL));
}

TEST(a_level_that_names_no_kit_does_not_look_at_it)
{
    g_autoptr(MsLevel) level = read_with(
        "{'version': 1, 'width': 4, 'height': 4, 'moves': 1, 'goals': {'red': 1}}", "{", NULL);
    assert_non_null(level);
}

TEST(a_thing_has_a_name_a_layer_colours_and_an_extent)
{
    MsGame *game = start();
    MsThing pie = ms_game_thing(game, MS_LAYER_CELLS, 2, 2);
    assert_int_equal(ms_game_goal(game, 0), pie);
    assert_string_equal(ms_game_thing_name(game, pie), "pie");
    assert_string_equal(ms_game_thing_name(game, MS_THING_RED), "red");
    assert_null(ms_game_thing_name(game, MS_THING_KIT_LAST));
    assert_null(ms_thing_name(pie));
    assert_int_equal(ms_thing_layer(pie), MS_LAYER_CELLS);
    assert_int_equal(ms_game_depth(game, MS_LAYER_CELLS, 2, 2), 3);
    assert_int_equal(ms_game_colors(game, MS_LAYER_CELLS, 2, 2), 1 | 4);
    assert_int_equal(ms_game_colors(game, MS_LAYER_CELLS, 0, 0), 0);

    int box[4];
    ms_game_extent(game, MS_LAYER_CELLS, 2, 2, &box[0], &box[1], &box[2], &box[3]);
    assert_memory_equal(box, ((int[]){1, 1, 2, 2}), sizeof box);
    ms_game_extent(game, MS_LAYER_CELLS, 3, 0, &box[0], &box[1], &box[2], &box[3]);
    assert_memory_equal(box, ((int[]){3, 0, 1, 1}), sizeof box);
    ms_game_free(game);
}

TEST(a_tutorial_speaks_until_its_move_is_played)
{
    MsGame *game = start();
    assert_string_equal(ms_game_tutorial(game), "Match three");
    assert_int_equal(ms_game_play(game, "c4-d4"), MS_PLAY_ILLEGAL);
    assert_int_equal(ms_game_play(game, "d1-c1"), MS_PLAY_DONE);
    assert_null(ms_game_tutorial(game));
    ms_game_free(game);
}

TEST(a_hit_on_a_big_thing_is_one_event_with_its_new_state)
{
    MsGame *game = start();
    assert_int_equal(ms_game_play(game, "c1-d1"), MS_PLAY_DONE);
    int hits = 0;
    const MsEvent *event;
    for (int i = 0; (event = ms_game_event(game, i)); i++) {
        if (ms_event_kind(event) != MS_EVENT_HIT)
            continue;
        hits++;
        assert_true(ms_event_x(event) == 1 && ms_event_y(event) == 1);
        assert_true(ms_event_width(event) == 2 && ms_event_height(event) == 2);
        assert_int_equal(ms_event_depth(event), 2);
        assert_int_equal(ms_event_colors(event), 4);
    }
    assert_int_equal(hits, 1);
    ms_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_faults_of_a_kit_follow_one_error_in_the_level),
        cmocka_unit_test(a_level_that_names_no_kit_does_not_look_at_it),
        cmocka_unit_test(a_thing_has_a_name_a_layer_colours_and_an_extent),
        cmocka_unit_test(a_tutorial_speaks_until_its_move_is_played),
        cmocka_unit_test(a_hit_on_a_big_thing_is_one_event_with_its_new_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
