/* Turning a level by a quarter, with its gravity, walls, spawners and exits, keeps it as hard. */
#include "support/testing.h"

#include "analysis/difficulty.h"
#include "support/levels.h"

enum {
    GAMES = 3000
};

static const char upright[] =
    "{'version': 1, 'width': 7, 'height': 6, 'colors': 4, 'moves': 14,"
    " 'goals': {'cargo': 1, 'crate': 2, 'red': 25}, 'portals': [{'from': 'a6', 'to': 'g1'}],"
    " 'board': {"
    " 'cells':    ['...@...', '.......', '.#...2.', '.......', '..1....', '.......'],"
    " 'specials': ['.......', '..-....', '.......', '.......', '.......', '.......'],"
    " 'walls':    ['.....|.', '.....|.', '.......', '...._..', '.......', '.......'],"
    " 'gravity':  ['.......', '.......', '.......', '.......', '.......', '.....<<'],"
    " 'spawners': ['vvvvvv.', '.......', '.......', '.......', '.......', '.......'],"
    " 'exits':    ['.......', '.......', '.......', '.......', '.......', '.vvvv..']}}";

static MsCell turned_cell(const MsBoard *before, MsCell cell)
{
    return (MsCell){before->height - 1 - cell.y, cell.x};
}

static void turn_cell(const MsBoard *before, MsCell cell, MsBoard *after)
{
    static const MsThing gravity[MS_DIRECTION_COUNT] = {
        MS_THING_NONE, MS_THING_GRAVITY_LEFT, MS_THING_GRAVITY_UP, MS_THING_GRAVITY_RIGHT};
    static const MsThing walls[2][2] = {{MS_THING_NONE, MS_THING_WALL_BELOW},
                                        {MS_THING_WALL_RIGHT, MS_THING_WALL_BOTH}};
    MsCell to = turned_cell(before, cell);
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++) {
        MsTile tile = ms_board_get(before, layer, cell);
        if (tile.thing == MS_THING_ROW || tile.thing == MS_THING_COLUMN)
            tile = ms_tile(tile.thing == MS_THING_ROW ? MS_THING_COLUMN : MS_THING_ROW);
        ms_board_set(after, layer, to, tile);
    }
    MsDirection way = ms_direction_turned(ms_board_gravity(before, cell), 1);
    ms_board_set(after, MS_LAYER_GRAVITY, to, ms_tile(gravity[way]));
    bool right = ms_board_has_wall(before, cell, MS_UP);
    bool below = ms_board_has_wall(before, cell, MS_RIGHT);
    ms_board_set(after, MS_LAYER_WALLS, to, ms_tile(walls[right][below]));
}

static void turn_clockwise(MsLevel *level)
{
    MsBoard before = level->board;
    ms_board_init(&level->board, MS_MODE_SWAP, before.height, before.width);
    MS_FOR_EACH_CELL (cell, &before)
        turn_cell(&before, cell, &level->board);
    for (MsPortal *portal = level->portals; portal < level->portals + level->portal_count; portal++)
        *portal = (MsPortal){turned_cell(&before, portal->from), turned_cell(&before, portal->to)};
}

static int64_t count_wins(const MsLevel *level)
{
    MsDifficultyOptions options = {.bot = MS_BOT_RANDOM, .games = GAMES, .horizon = level->moves};
    g_autoptr(MsDifficulty) difficulty = ms_measure(level, &options, NULL);
    assert_non_null(difficulty);
    return difficulty->wins;
}

TEST(the_random_bot_wins_a_turned_level_as_often)
{
    g_autoptr(MsLevel) level = test_level(upright);
    int64_t wins = count_wins(level);
    assert_in_range(wins, GAMES / 5, GAMES - GAMES / 5);
    for (int quarters = 1; quarters < MS_DIRECTION_COUNT; quarters++) {
        turn_clockwise(level);
        int64_t turned_wins = count_wins(level);
        print_message("%d wins, and %d when turned\n", (int)wins, (int)turned_wins);
        assert_false(ms_rates_differ(wins, GAMES, turned_wins, GAMES));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_random_bot_wins_a_turned_level_as_often),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
