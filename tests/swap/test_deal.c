/* Deals and shuffles, on boards where they are hard. */
#include "cleanup.h"
#include "game/position.h"
#include "invariants.h"
#include "picture.h"
#include "support/testing.h"

static MsLevel *open_level(int width, int height, int colors)
{
    MsLevel *level = ms_level_new(MS_MODE_SWAP, width, height);
    level->moves = MS_MAX_MOVES;
    level->goals[MS_THING_SCORE] = MS_MAX_GOAL;
    for (int i = 0; i < MS_COLOR_COUNT; i++)
        level->weights[MS_THING_RED + i] = i < colors;
    return level;
}

static MsRules *compile(const MsLevel *level)
{
    MsRules *rules = ms_rules_new(level, NULL);
    assert_non_null(rules);
    return rules;
}

/* The deal must keep the painting, and have a move but no line. */
static void deal(const MsLevel *level, uint32_t seed, MsBoard *board)
{
    g_autoptr(MsRules) rules = compile(level);
    MsPosition position;
    if (!ms_position_start(&position, rules, seed, NULL)) {
        picture_print("the level", NULL, &level->board);
        fail_msg("seed %u was not dealt", seed);
    }
    ms_position_view(&position, board);
    assert_board_shows(board, &level->board, NULL);
    assert_false(board_has_match(board, level));
    g_autofree char *moves = ms_position_legal_words(&position);
    assert_string_not_equal(moves, "");
}

static int count_differences(const MsBoard *a, const MsBoard *b)
{
    int count = 0;
    MS_FOR_EACH_CELL (cell, a)
        count += ms_board_thing(a, MS_LAYER_CELLS, cell) != ms_board_thing(b, MS_LAYER_CELLS, cell);
    return count;
}

TEST(two_colours_deal_on_the_largest_board_whatever_their_weights)
{
    g_autoptr(MsLevel) level = open_level(16, 16, 2);
    MsBoard board;
    for (uint32_t seed = 0; seed < 600; seed++) {
        level->weights[MS_THING_RED] = (int[]){1, 3, MS_MAX_WEIGHT}[seed % 3];
        deal(level, seed, &board);
    }
}

TEST(eight_colours_deal_where_chance_rarely_gives_a_move)
{
    static const MsCell sizes[] = {{4, 1}, {1, 4}, {3, 2}, {2, 3}, {3, 3}, {16, 1}};
    MsBoard board;
    for (int i = 0; i < MS_LENGTH(sizes); i++) {
        g_autoptr(MsLevel) level = open_level(sizes[i].x, sizes[i].y, 8);
        for (uint32_t seed = 0; seed < 200; seed++)
            deal(level, seed, &board);
    }
}

/* The painting is cut from one seed's deal, so a deal exists, and another seed has to find it. */
TEST(a_partly_painted_board_deals_whenever_it_can)
{
    MsRandom random = {3};
    for (uint32_t round = 0; round < 4000; round++) {
        int width = 4 + ms_random_below(&random, 13);
        int height = 4 + ms_random_below(&random, 13);
        int painted = 5 + ms_random_below(&random, 95);
        g_autoptr(MsLevel) level = open_level(width, height, (int[]){2, 2, 3, 5, 8}[round % 5]);
        MsBoard good;
        deal(level, round, &good);
        MS_FOR_EACH_CELL (cell, &good)
            if (ms_random_below(&random, 100) < painted)
                ms_board_set(&level->board, MS_LAYER_CELLS, cell,
                             ms_board_get(&good, MS_LAYER_CELLS, cell));
        deal(level, ~round, &good);
    }
}

/* Avoiding lines costs the heaviest colour a little, so shares may be off by an eighth. */
TEST(a_deal_honours_the_weights)
{
    static const int weights[MS_COLOR_COUNT] = {4, 0, 2, 2, 3, 1, 0, 4};
    g_autoptr(MsLevel) level = open_level(16, 16, 0);
    memcpy(&level->weights[MS_THING_RED], weights, sizeof weights);
    int counts[MS_BUILT_IN_COUNT] = {0};
    for (uint32_t seed = 0; seed < 200; seed++) {
        MsBoard board;
        deal(level, seed, &board);
        MS_FOR_EACH_CELL (cell, &board)
            counts[ms_board_thing(&board, MS_LAYER_CELLS, cell)]++;
    }
    for (int i = 0; i < MS_COLOR_COUNT; i++) {
        int share = 200 * 16 * weights[i];
        assert_in_range(counts[MS_THING_RED + i], share - share / 8, share + share / 8);
    }
}

TEST(painting_one_cell_leaves_most_of_the_deal_and_another_seed_does_not)
{
    enum {
        ROUNDS = 500
    };
    MsRandom random = {4};
    int by_paint = 0, by_seed = 0;
    for (uint32_t seed = 0; seed < ROUNDS; seed++) {
        g_autoptr(MsLevel) level = open_level(9, 9, 4 + (int)seed % 3);
        MsBoard first, other;
        deal(level, seed, &first);
        deal(level, seed + 1, &other);
        by_seed += count_differences(&first, &other);

        int index = ms_random_below(&random, 81);
        ms_board_set(&level->board, MS_LAYER_CELLS, (MsCell){index % 9, index / 9},
                     ms_tile(seed % 2 ? MS_THING_RED : MS_THING_BLOCKED));
        deal(level, seed, &other);
        by_paint += count_differences(&first, &other);
    }
    assert_in_range(by_paint, ROUNDS / 2, 2 * ROUNDS);
    assert_true(by_seed > 60 * ROUNDS);
}

static bool shuffle_deals_anew(const MsRules *rules, uint32_t seed)
{
    MsPosition position;
    assert_true(ms_position_start(&position, rules, seed, NULL));
    g_auto(MsEvents) events = {0};
    assert_int_equal(ms_position_perform(&position, "shuffle", &events), MS_PLAY_DONE);
    assert_true(events.count > 0);
    return events.items[0].kind != MS_EVENT_SHUFFLE;
}

TEST(a_shuffle_rarely_needs_a_new_deal)
{
    static const int sides[] = {5, 7, 9, 16};
    for (int colors = 2; colors <= MS_COLOR_COUNT; colors++)
        for (int i = 0; i < MS_LENGTH(sides); i++) {
            g_autoptr(MsLevel) level = open_level(sides[i], sides[i], colors);
            level->boosters[MS_BOOSTER_SHUFFLE] = 1;
            g_autoptr(MsRules) rules = compile(level);
            int dealt_anew = 0;
            for (uint32_t seed = 0; seed < 100; seed++)
                dealt_anew += shuffle_deals_anew(rules, seed);
            assert_in_range(dealt_anew, 0, 2);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_colours_deal_on_the_largest_board_whatever_their_weights),
        cmocka_unit_test(eight_colours_deal_where_chance_rarely_gives_a_move),
        cmocka_unit_test(a_partly_painted_board_deals_whenever_it_can),
        cmocka_unit_test(a_deal_honours_the_weights),
        cmocka_unit_test(painting_one_cell_leaves_most_of_the_deal_and_another_seed_does_not),
        cmocka_unit_test(a_shuffle_rarely_needs_a_new_deal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
