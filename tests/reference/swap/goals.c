/* "What goals count", the score and the stars. */
#include "reference/swap/rules.h"

static int count_open_cells(const RefGrid *grid)
{
    return grid->width * grid->height - ref_count(grid, MS_THING_BLOCKED) -
           ref_count(grid, MS_THING_GAP);
}

static int count_all(const RefSwap *game, MsThing thing)
{
    if (thing == MS_THING_CARPET)
        return count_open_cells(&game->grid);
    int count = ref_count(&game->grid, thing);
    bool endless = false;
    for (int i = 0; i < game->level->drop_count; i++) {
        const MsDrop *drop = &game->level->drops[i];
        if (drop->piece == thing) {
            count += drop->total;
            endless |= drop->total == 0;
        }
    }
    return count + endless;
}

static void lower_goal(RefSwap *game, MsThing thing, int amount)
{
    game->left[thing] = game->left[thing] > amount ? game->left[thing] - amount : 0;
}

void ref_init_goals(RefSwap *game)
{
    for (int thing = 0; thing < MS_BUILT_IN_COUNT; thing++) {
        int goal = game->level->goals[thing];
        game->left[thing] = goal == MS_GOAL_ALL ? count_all(game, thing) : goal;
    }
    lower_goal(game, MS_THING_CARPET, ref_count(&game->grid, MS_THING_CARPET));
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

void ref_raise_goal(RefSwap *game, MsThing thing)
{
    if (game->level->goals[thing] == MS_GOAL_ALL)
        game->left[thing]++;
}

bool ref_goals_are_met(const RefSwap *game)
{
    for (int thing = 0; thing < MS_BUILT_IN_COUNT; thing++)
        if (game->left[thing] > 0)
            return false;
    return true;
}

void ref_win(RefSwap *game)
{
    game->status = MS_STATUS_WON;
    if (game->move_limit > 0)
        game->score += 100 * (int64_t)(game->move_limit - game->moves_played);
    else
        game->score += 30 * (ref_ticks_left(game) / REF_TICKS_PER_SECOND);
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
