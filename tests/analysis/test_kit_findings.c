/* Warnings, supplies and reasons for `unsolvable` stay true with kits, walls and gravity. */
#include "support/testing.h"

#include "analysis/deals.h"
#include "format/writer.h"
#include "reference/swap/rules.h"
#include "support/levels.h"
#include "support/random_level.h"

enum {
    LEVELS = 1500,
    ENOUGH = 100
};

static MsLevel *any_kit_level(uint32_t seed)
{
    return seed % 2 ? random_kit_level(seed) : random_small_kit_level(seed);
}

/* Or else the tests that use them would prove things of levels that nobody can write. */
TEST(the_random_levels_are_ones_that_the_reader_and_the_rules_accept)
{
    for (uint32_t seed = 0; seed < test_scaled(300); seed++) {
        g_autoptr(MsLevel) level = any_kit_level(seed);
        g_autofree char *text = ms_level_write(level);
        g_auto(MsFindings) findings = {0};
        g_autoptr(MsLevel) read = ms_level_read(text, strlen(text), &findings);
        g_autoptr(MsRules) rules = read ? ms_rules_new(read, &findings) : NULL;
        if (!rules || findings.count > 0)
            fail_msg("level %u: %s", seed, findings.items[0].message);
    }
}

/* The cells of all the level's warnings with that code. */
static MsCellSet warned_cells(const MsLevel *level, MsCode code)
{
    g_auto(MsFindings) findings = {0};
    g_autoptr(MsRules) rules = ms_rules_new(level, &findings);
    assert_non_null(rules);
    rules->mode->inspect(rules, level, &findings);
    MsCellSet cells = {0};
    for (int i = 0; i < findings.count; i++)
        MS_FOR_EACH_CELL (cell, &level->board)
            if (findings.items[i].code == code && ms_cell_set_has(&findings.items[i].cells, cell))
                ms_cell_set_add(&cells, cell);
    return cells;
}

/* The model's board with nothing but this content, if any, on each open cell. */
static void start_without_things(RefSwap *game, const MsLevel *level, MsThing content)
{
    *game = (RefSwap){.level = level};
    ref_grid_init(&game->grid, level);
    REF_FOR_EACH_CELL (cell, &game->grid)
        if (ref_is_open(&game->grid, cell)) {
            memset(ref_edit(&game->grid, cell)->places, 0, sizeof(MsTile[REF_PLACE_COUNT]));
            ref_set_piece(&game->grid, cell, content, MS_THING_NONE);
        }
}

TEST(the_starved_cells_are_those_that_stay_empty_when_an_empty_board_fills)
{
    int warned = 0;
    for (uint32_t seed = 0; seed < test_scaled(LEVELS); seed++) {
        g_autoptr(MsLevel) level = any_kit_level(seed);
        level->options.refill = true;
        level->drop_count = 0;
        MsCellSet starved = warned_cells(level, MS_CODE_STARVED_CELL);
        warned += ms_cell_set_count(&starved) > 0;
        RefSwap game;
        start_without_things(&game, level, MS_THING_NONE);
        ref_settle(&game);
        /* Slides that go round can use up their rounds before the board is full. */
        bool is_full = game.tally.of[REF_MET_BARRED_SLIDE] == 0 || !level->options.loop_slides;
        REF_FOR_EACH_CELL (cell, &game.grid) {
            bool empty = ref_is_empty(&game.grid, cell);
            if (ms_cell_set_has(&starved, cell) ? !empty : empty && is_full)
                fail_msg("level %u is wrong about %s", seed, ms_cell_name(cell).text);
        }
    }
    assert_true(warned > ENOUGH);
}

static bool has_only_a_piece(const MsLevel *level, MsCell cell)
{
    return ms_board_thing(&level->board, MS_LAYER_CELLS, cell) == MS_THING_DEALT &&
           !ms_board_thing(&level->board, MS_LAYER_LOCKS, cell);
}

TEST(the_dead_cells_are_those_in_no_match_on_a_board_of_one_colour)
{
    int warned = 0;
    for (uint32_t seed = 0; seed < test_scaled(LEVELS); seed++) {
        g_autoptr(MsLevel) level = any_kit_level(seed);
        MsCellSet dead = warned_cells(level, MS_CODE_DEAD_CELL);
        warned += ms_cell_set_count(&dead) > 0;
        RefSwap game;
        start_without_things(&game, level, MS_THING_RED);
        REF_FOR_EACH_CELL (cell, &game.grid) {
            bool matches = ref_is_in_line_or_square(&game.grid, cell);
            bool needs_line = has_only_a_piece(level, cell) && !level->options.match_connected;
            if (ms_cell_set_has(&dead, cell) ? matches : !matches && needs_line)
                fail_msg("level %u is wrong about %s", seed, ms_cell_name(cell).text);
        }
    }
    assert_true(warned > ENOUGH / 2);
}

TEST(a_start_is_unsettled_exactly_where_settling_it_moves_something)
{
    int outcomes[2] = {0};
    for (uint32_t seed = 0; seed < test_scaled(LEVELS); seed++) {
        g_autoptr(MsLevel) level = any_kit_level(seed);
        MsCellSet cells = warned_cells(level, MS_CODE_UNSETTLED_START);
        g_auto(MsEvents) events = {0};
        RefSwap game = {.level = level, .events = &events};
        ref_grid_init(&game.grid, level);
        ref_settle(&game);
        if ((ms_cell_set_count(&cells) > 0) != (events.count > 0))
            fail_msg("level %u is wrong", seed);
        outcomes[events.count > 0]++;
    }
    assert_true(outcomes[0] > ENOUGH && outcomes[1] > ENOUGH);
}

static MsPosition play_at_random(const MsPosition *start, MsRandom *random)
{
    MsPosition game = *start;
    const MsModeInterface *mode = ms_position_mode(start);
    for (int moves = 0; moves < 30 && ms_position_keep_pace(&game); moves++) {
        int count;
        MsOutcome outcome;
        mode->play(&game.state, mode->pick_move(&game.state, ms_random_next(random), &count),
                   &outcome);
    }
    return game;
}

TEST(no_game_collects_more_than_the_supply)
{
    int exhausted = 0;
    for (uint32_t seed = 0; seed < test_scaled(2 * LEVELS); seed++) {
        g_autoptr(MsLevel) level = any_kit_level(seed);
        level->options.refill &= seed % 3 != 0;
        test_want_everything(level);
        g_auto(MsDeals) deals;
        if (!ms_deals_init(&deals, level, NULL, NULL))
            continue;
        const MsRules *rules = deals.rules;
        MsPosition end = play_at_random(deals.starts, &(MsRandom){seed});
        for (int slot = 0; slot < rules->goal_count; slot++) {
            int collected = rules->wanted[slot] - end.state.left[slot];
            int64_t supply = rules->mode->supply(rules, level, rules->goals[slot]);
            exhausted += collected > 0 && collected == supply;
            if (collected > supply)
                fail_msg("level %u gives %d of %s", seed, collected,
                         ms_thing_info(level->kit, rules->goals[slot])->name);
        }
    }
    assert_true(exhausted > ENOUGH);
}

/* Says whether the level is refuted, which no random game may then prove wrong. */
static bool check_refutation(const MsLevel *level)
{
    g_auto(MsDeals) deals;
    g_auto(MsFindings) reasons = {0};
    if (ms_deals_init(&deals, level, NULL, NULL))
        deals.rules->mode->refute(deals.rules, level, &reasons);
    MsRandom random = {level->seeds[0]};
    for (int game = 0; reasons.count > 0 && game < 5; game++)
        if (play_at_random(deals.starts, &random).state.status == MS_STATUS_WON)
            fail_msg("level %u is won, though %s", level->seeds[0], reasons.items[0].message);
    return reasons.count > 0;
}

/* One goal at a time, so that no other can hide a wrong reason. */
TEST(no_goal_that_is_refuted_is_ever_met)
{
    int refuted = 0;
    for (uint32_t seed = 0; seed < test_scaled(LEVELS); seed++) {
        g_autoptr(MsLevel) level = any_kit_level(seed);
        g_autoptr(MsLevel) single = ms_level_copy(level);
        MS_FOR_EACH_THING (thing, level->kit) {
            if (level->goals[thing] == 0)
                continue;
            memset(single->goals, 0, sizeof single->goals);
            single->goals[thing] = level->goals[thing];
            refuted += check_refutation(single);
        }
    }
    assert_true(refuted > ENOUGH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_random_levels_are_ones_that_the_reader_and_the_rules_accept),
        cmocka_unit_test(the_starved_cells_are_those_that_stay_empty_when_an_empty_board_fills),
        cmocka_unit_test(the_dead_cells_are_those_in_no_match_on_a_board_of_one_colour),
        cmocka_unit_test(a_start_is_unsettled_exactly_where_settling_it_moves_something),
        cmocka_unit_test(no_game_collects_more_than_the_supply),
        cmocka_unit_test(no_goal_that_is_refuted_is_ever_met),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
