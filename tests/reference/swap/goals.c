/* "What goals count", the score and the stars. */
#include "reference/swap/rules.h"

static int count_painted(const RefGrid *grid, MsThing thing)
{
    int count = 0;
    REF_FOR_EACH_CELL (cell, grid) {
        MsTile tile = ref_tile(grid, cell, ref_place_of(grid, thing));
        count += tile.thing == thing && ms_tile_is_corner(tile);
    }
    return count;
}

static int count_all(const RefSwap *game, MsThing thing)
{
    int count = 0;
    if (thing == MS_THING_CARPET) {
        REF_FOR_EACH_CELL (cell, &game->grid)
            count += ref_is_open(&game->grid, cell);
        return count;
    }
    bool endless = false;
    for (int i = 0; i < game->level->drop_count; i++) {
        const MsDrop *drop = &game->level->drops[i];
        if (drop->piece == thing) {
            count += drop->total;
            endless |= drop->total == 0;
        }
    }
    return count_painted(&game->grid, thing) + count + endless;
}

static void lower_goal(RefSwap *game, MsThing thing, int amount)
{
    game->left[thing] = game->left[thing] > amount ? game->left[thing] - amount : 0;
}

void ref_init_goals(RefSwap *game)
{
    for (int thing = 0; thing < MS_THING_LIMIT; thing++) {
        int goal = game->level->goals[thing];
        game->left[thing] = goal == MS_GOAL_ALL ? count_all(game, thing) : goal;
    }
    REF_FOR_EACH_CELL (cell, &game->grid)
        lower_goal(game, MS_THING_CARPET, ref_at(&game->grid, cell)->carpet);
}

void ref_count_goal(RefSwap *game, MsThing thing)
{
    lower_goal(game, thing, 1);
}

void ref_add_score(RefSwap *game, int points)
{
    game->score += points;
    lower_goal(game, MS_THING_SCORE, points);
}

void ref_adjust_all(RefSwap *game, MsThing thing, int change)
{
    if (game->level->goals[thing] == MS_GOAL_ALL)
        lower_goal(game, thing, -change);
}

bool ref_goals_are_met(const RefSwap *game)
{
    for (int thing = 0; thing < MS_THING_LIMIT; thing++)
        if (game->left[thing] > 0)
            return false;
    return true;
}

void ref_win(RefSwap *game)
{
    const MsPoints *points = &game->level->options.points;
    game->status = MS_STATUS_WON;
    if (game->move_limit > 0)
        game->score += points->move_left * (int64_t)(game->move_limit - game->moves_played);
    else
        game->score += points->second_left * (ref_ticks_left(game) / REF_TICKS_PER_SECOND);
}

int ref_swap_stars(const RefSwap *game)
{
    int stars = 0;
    for (int i = 0; i < game->level->star_count; i++)
        stars += game->score >= game->level->stars[i];
    if (game->status != MS_STATUS_WON)
        return 0;
    return stars > 0 ? stars : 1;
}
