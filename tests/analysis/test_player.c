/* The bot with a skill: what it overlooks, what it understands, and that more skill wins more. */
#include "support/testing.h"

#include "analysis/deals.h"
#include "analysis/difficulty.h"
#include "support/levels.h"

enum {
    NOVICE = 0,
    MIDDLING = 50,
    /* It sees all that a move does and sets up, but tries no futures. A higher skill would see that
     * it can make both moves of a scene, in either order. */
    KEEN = 75,
    MASTER = MS_MAX_SKILL,
    TRIALS = 1000,
    GAMES = 120,
};

/* A painted board, mostly of two rooms with one move each. Rows have a space between them. */
typedef struct {
    const char *cells, *keys;
    const char *specials, *floor, *exits;
    const char *last_move;
} Scene;

static void append_layer(GString *json, const char *name, const char *picture)
{
    if (!picture)
        return;
    g_auto(GStrv) rows = g_strsplit(picture, " ", 0);
    g_autofree char *list = g_strjoinv("', '", rows);
    g_string_append_printf(json, "'%s': ['%s'], ", name, list);
}

static MsLevel *level_of(const Scene *scene)
{
    size_t width = strcspn(scene->cells, " "), height = (strlen(scene->cells) + 1) / (width + 1);
    g_autoptr(GString) json = g_string_new(NULL);
    g_string_printf(json,
                    "{'version': 1, 'width': %zu, 'height': %zu, 'moves': 20, 'colors': 8, %s, "
                    "'board': {",
                    width, height, scene->keys ? scene->keys : "'goals': {'score': 9999}");
    append_layer(json, "cells", scene->cells);
    append_layer(json, "specials", scene->specials);
    append_layer(json, "floor", scene->floor);
    append_layer(json, "exits", scene->exits);
    g_string_append(json, "'locks': null}}");
    return test_level(json->str);
}

static MsMove find_move(const MsPosition *game, const char *wanted)
{
    MsMove moves[MS_MAX_LEGAL_MOVES];
    for (int i = ms_position_mode(game)->list_moves(&game->state, moves); i-- > 0;) {
        char word[MS_MAX_WORD];
        ms_position_mode(game)->print(&game->state, moves[i], word);
        if (strcmp(word, wanted) == 0)
            return moves[i];
    }
    fail_msg("%s is no legal move", wanted);
    return 0;
}

/* In how many percent of its games the bot opens with that move. */
static int percent_choosing(int skill, Scene scene, const char *word)
{
    g_autoptr(MsLevel) level = level_of(&scene);
    g_auto(MsDeals) deals;
    assert_true(ms_deals_init(&deals, level, NULL, NULL));
    MsMove move = find_move(deals.starts, word);
    int chosen = 0;
    for (int game = 0; game < TRIALS; game++) {
        MsMind mind = {.random = ms_bot_stream(game), .has_moved = scene.last_move};
        mind.last_move = scene.last_move ? find_move(deals.starts, scene.last_move) : 0;
        int choices;
        chosen += ms_bot_choose(ms_bot_player(skill), deals.starts, &mind, &choices) == move;
        assert_true(choices > 1);
    }
    return 100 * chosen / TRIALS;
}

#define ASSERT_ALWAYS(percent) assert_in_range(percent, 95, 100)
#define ASSERT_MOSTLY(percent) assert_in_range(percent, 58, 94)
#define ASSERT_EVENLY(percent) assert_in_range(percent, 45, 54)
#define ASSERT_SELDOM(percent) assert_in_range(percent, 0, 33)

TEST(a_novice_overlooks_moves_at_the_top)
{
    Scene scene = {.cells = "ggb ycg ### ### ### ### ggb ycg"};
    ASSERT_MOSTLY(percent_choosing(NOVICE, scene, "c7-c8"));
}

TEST(a_novice_overlooks_upright_moves)
{
    Scene scene = {.cells = "######## ######## ######## #######g ggbg#ggb"};
    ASSERT_MOSTLY(percent_choosing(NOVICE, scene, "c5-d5"));
}

TEST(a_novice_overlooks_moves_far_from_its_last_and_a_keen_player_does_not)
{
    Scene scene = {.cells = "ggb#######bgg ycg#######gcy", .last_move = "c1-c2"};
    ASSERT_MOSTLY(percent_choosing(NOVICE, scene, "c1-c2"));
    ASSERT_EVENLY(percent_choosing(KEEN, scene, "c1-c2"));
    scene.last_move = "k1-k2";
    ASSERT_MOSTLY(percent_choosing(NOVICE, scene, "k1-k2"));
}

TEST(a_novice_looks_at_its_goal)
{
    Scene scene = {.cells = "ggb#brr ycg#rcy", .keys = "'goals': {'red': 99}"};
    ASSERT_MOSTLY(percent_choosing(NOVICE, scene, "e1-e2"));
}

TEST(no_skill_prefers_the_first_of_two_like_moves)
{
    Scene scene = {.cells = "ggb#bgg ycg#gcy",
                   .keys = "'goals': {'score': 9999}, 'rules': {'refill': false}"};
    for (int skill = 0; skill <= MASTER; skill += 25)
        ASSERT_EVENLY(percent_choosing(skill, scene, "c1-c2"));
}

TEST(it_makes_a_special_rather_than_take_three_for_its_goal)
{
    Scene scene = {.cells = "ggbgg#rrb ycgwo#ycr", .keys = "'goals': {'red': 99}"};
    ASSERT_ALWAYS(percent_choosing(KEEN, scene, "c1-c2"));
    ASSERT_ALWAYS(percent_choosing(MASTER, scene, "c1-c2"));
}

TEST(it_sets_up_a_special_for_the_next_move)
{
    Scene scene = {.cells = "ogycw#### wgoyc#### ybgwo#ycr bbpbb#rrb",
                   .keys = "'goals': {'red': 99}"};
    ASSERT_SELDOM(percent_choosing(MIDDLING, scene, "b3-c3"));
    ASSERT_ALWAYS(percent_choosing(KEEN, scene, "b3-c3"));
    ASSERT_ALWAYS(percent_choosing(MASTER, scene, "b3-c3"));
}

TEST(it_combines_two_specials_rather_than_fire_one)
{
    Scene scene = {.cells = "ywbcy ggopw cygwo bwcyb", .specials = "..... .-+.. ..... ....."};
    int either_way =
        percent_choosing(KEEN, scene, "b2-c2") + percent_choosing(KEEN, scene, "c2-b2");
    ASSERT_ALWAYS(either_way);
}

TEST(it_keeps_a_special_until_it_would_hit_something)
{
    Scene scene = {
        .cells = "ggbyc ycgwo ##### rrbyc ycrwo",
        .keys = "'goals': {'jelly': 'all', 'blue': 30}",
        .specials = "-.... ..... ..... ..... .....",
        .floor = "..... ..... ..... ..... ...11",
    };
    ASSERT_ALWAYS(percent_choosing(KEEN, scene, "c4-c5"));
    ASSERT_ALWAYS(percent_choosing(MASTER, scene, "c4-c5"));
    scene.floor = "...11 ..... ..... ..... .....";
    ASSERT_ALWAYS(percent_choosing(KEEN, scene, "c1-c2"));
}

TEST(it_digs_where_its_goal_is_walled_in)
{
    Scene scene = {
        .cells = "ycg#gcy ggb#bgg #1###1# #1###1# #r###r#",
        .keys = "'goals': {'jelly': 'all'}",
        .floor = "....... ....... ....... ....... .1.....",
    };
    ASSERT_ALWAYS(percent_choosing(KEEN, scene, "c1-c2"));
    scene.floor = "....... ....... ....... ....... .....1.";
    ASSERT_ALWAYS(percent_choosing(KEEN, scene, "e1-e2"));
}

TEST(it_lets_a_thing_grow_only_while_its_goal_needs_more)
{
    Scene scene = {.cells = "ycg#gcy ggb#bgg mwo#owo ypm#cpy", .keys = "'goals': {'moss': 6}"};
    ASSERT_ALWAYS(percent_choosing(KEEN, scene, "e1-e2"));
    ASSERT_ALWAYS(percent_choosing(MASTER, scene, "e1-e2"));
    scene.keys = "'goals': {'moss': 2}";
    ASSERT_ALWAYS(percent_choosing(KEEN, scene, "c1-c2"));
}

#define WITH_THING(traits)                                      \
    "'goals': {'red': 30}, 'legend': {'t': {'thing': 'trap'}}," \
    " 'kit': {'things': {'trap': " traits "}}"

TEST(it_gives_up_a_gain_to_avoid_what_loses_the_game)
{
    Scene bomb = {.cells = "ycg#rcy ggb#brr two#owo",
                  .keys = WITH_THING("{'onTurn': [{'lose': true}]}")};
    Scene egg = {.cells = "ycg#rcy ggb#brr owo#owt",
                 .keys = WITH_THING("{'onBreak': [{'lose': true}]}")};
    for (int skill = KEEN; skill <= MASTER; skill += MASTER - KEEN) {
        ASSERT_ALWAYS(percent_choosing(skill, bomb, "c1-c2"));
        ASSERT_ALWAYS(percent_choosing(skill, egg, "c1-c2"));
    }
    bomb.keys = egg.keys = WITH_THING("{}");
    ASSERT_ALWAYS(percent_choosing(KEEN, bomb, "e1-e2"));
    ASSERT_ALWAYS(percent_choosing(KEEN, egg, "e1-e2"));
}

TEST(it_does_not_drop_cargo_where_there_is_no_exit)
{
    Scene scene = {
        .cells = "@wo#owo ycp#pcy gwo#owg gcb#bcg bgp#pgb",
        .keys = "'goals': {'cargo': 1}",
        .exits = "....... ....... ....... ....... ..v....",
    };
    ASSERT_ALWAYS(percent_choosing(KEEN, scene, "f5-g5"));
    scene.exits = "....... ....... ....... ....... v......";
    ASSERT_MOSTLY(percent_choosing(KEEN, scene, "a5-b5"));
}

TEST(a_master_sees_a_win_in_two_moves)
{
    Scene scene = {
        .cells = "ogy#yco wgo#ocw yrg#cby rrp#wyp",
        .keys = "'goals': {'red': 3}, 'rules': {'refill': false}",
    };
    assert_in_range(percent_choosing(KEEN, scene, "b3-c3"), 0, 75);
    ASSERT_ALWAYS(percent_choosing(MASTER, scene, "b3-c3"));
}

/* One level of each kind, hard enough to leave room at the top. */
static const char *const kinds_of_level[] = {
    "{'version': 1, 'width': 7, 'height': 7, 'seconds': 24, 'goals': {'red': 35, 'bomb': 1}}",
    "{'version': 1, 'width': 6, 'height': 6, 'moves': 12, 'goals': {'cargo': 'all'}, 'board': {"
    " 'cells': ['.@..@.', '......', '......', '1....1', '......', '......']}}",
    "{'version': 1, 'width': 7, 'height': 6, 'moves': 16, 'goals': {'moss': 9}, 'board': {"
    " 'cells': ['.......', '.......', '.......', '.......', '...m...', 'm.....m']}}",
    "{'version': 1, 'width': 7, 'height': 6, 'moves': 10, 'goals': {'core': 2, 'vase': 'all'},"
    " 'kit': {'rules': {'square': 'piece', 'fire': 'touch'}, 'things': {'core': {},"
    "  'armour': {'hitBy': ['blast'], 'onBreak': [{'put': 'core'}]},"
    "  'vase': {'hp': 2, 'can': ['fall', 'swap']}}},"
    " 'legend': {'a': {'thing': 'armour'}, 'v': {'thing': 'vase'}}, 'board': {"
    " 'cells': ['.......', '.......', '.v...v.', '.......', '.......', 'a.....a']}}",
    "{'version': 1, 'mode': 'falling', 'width': 7, 'height': 10, 'moves': 16, 'goals': {'lines': "
    "8}}",
};

static int count_wins(const MsLevel *level, MsBot bot)
{
    g_autoptr(MsDifficulty) played =
        ms_measure(level, &(MsDifficultyOptions){.bot = bot, .games = GAMES, .horizon = 16}, NULL);
    return (int)played->wins;
}

TEST(more_skill_wins_more_on_every_kind_of_level_and_a_master_beats_the_expert)
{
    static const int skills[] = {NOVICE, 30, 60, MASTER};
    int lead = 0;
    for (int i = 0; i < MS_LENGTH(kinds_of_level); i++) {
        g_autoptr(MsLevel) level = test_level(kinds_of_level[i]);
        int wins = 0;
        for (int step = 0; step < MS_LENGTH(skills); step++) {
            int fewer = wins;
            wins = count_wins(level, ms_bot_player(skills[step]));
            if (step > 0 && wins <= fewer)
                fail_msg("level %d: skill %d wins %d, after %d", i, skills[step], wins, fewer);
        }
        lead += wins - count_wins(level, MS_BOT_EXPERT);
    }
    assert_true(100 * lead > 10 * GAMES * MS_LENGTH(kinds_of_level));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_novice_overlooks_moves_at_the_top),
        cmocka_unit_test(a_novice_overlooks_upright_moves),
        cmocka_unit_test(a_novice_overlooks_moves_far_from_its_last_and_a_keen_player_does_not),
        cmocka_unit_test(a_novice_looks_at_its_goal),
        cmocka_unit_test(no_skill_prefers_the_first_of_two_like_moves),
        cmocka_unit_test(it_makes_a_special_rather_than_take_three_for_its_goal),
        cmocka_unit_test(it_sets_up_a_special_for_the_next_move),
        cmocka_unit_test(it_combines_two_specials_rather_than_fire_one),
        cmocka_unit_test(it_keeps_a_special_until_it_would_hit_something),
        cmocka_unit_test(it_digs_where_its_goal_is_walled_in),
        cmocka_unit_test(it_lets_a_thing_grow_only_while_its_goal_needs_more),
        cmocka_unit_test(it_gives_up_a_gain_to_avoid_what_loses_the_game),
        cmocka_unit_test(it_does_not_drop_cargo_where_there_is_no_exit),
        cmocka_unit_test(a_master_sees_a_win_in_two_moves),
        cmocka_unit_test(more_skill_wins_more_on_every_kind_of_level_and_a_master_beats_the_expert),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
