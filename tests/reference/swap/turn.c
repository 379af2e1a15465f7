/* "A turn", for a move and for a booster, and the start of a game. */
#include <string.h>

#include "reference/swap/rules.h"

enum {
    LAST_STEP = 50
};

bool ref_swap_start(RefSwap *game, const MsLevel *level, uint32_t seed)
{
    *game = (RefSwap){
        .level = level,
        .stream = ref_branch(seed, 0),
        .move_limit = level->moves,
        .second_limit = level->seconds,
    };
    memcpy(game->boosters, level->boosters, sizeof game->boosters);
    ref_grid_init(&game->grid, level);
    ref_init_goals(game);
    return ref_deal(game, ref_branch(seed, 1));
}

static bool is_free_and_colored(RefCell cell)
{
    return ref_is_free(cell) && ref_is_colored(cell);
}

/* Point 2. False where a runaway cascade left a board that cannot be dealt. */
static bool play_steps(RefSwap *game, RefTrigger trigger)
{
    int number = 1;
    if (trigger.swap || trigger.hammer)
        ref_play_step(game, number++, trigger);
    while (ref_has_line(&game->grid)) {
        if (number > LAST_STEP) {
            game->tally.runaways++;
            return ref_deal_anew(game, is_free_and_colored);
        }
        ref_play_step(game, number++, (RefTrigger){0});
    }
    return true;
}

/* Points 2 and 3. Says whether the game goes on. */
static bool play_and_judge(RefSwap *game, RefTrigger trigger)
{
    bool sound = play_steps(game, trigger);
    if (ref_goals_are_met(game))
        ref_win(game);
    else if (!sound)
        game->status = MS_STATUS_STUCK;
    else if (game->move_limit > 0 && game->moves_played >= game->move_limit)
        game->status = MS_STATUS_OUT_OF_MOVES;
    return game->status == MS_STATUS_PLAYING;
}

static bool is_beside_moss(const RefGrid *grid, MsCell cell)
{
    for (int i = 0; i < 4; i++)
        if (ref_at(grid, ref_go(cell, ref_directions[i], 1)).thing == MS_THING_MOSS)
            return true;
    return false;
}

static void grow_moss(RefSwap *game)
{
    RefList prey = {0};
    REF_FOR_EACH_CELL (cell, &game->grid)
        if (ref_is_free_and_plain(ref_at(&game->grid, cell)) && is_beside_moss(&game->grid, cell))
            ref_list_add(&prey, cell);
    if (prey.count == 0)
        return;
    ref_put(&game->grid, ref_pick(&game->stream, &prey), MS_THING_MOSS, MS_THING_NONE);
    ref_raise_goal(game, MS_THING_MOSS);
}

/* Point 6. */
static void break_deadlock(RefSwap *game)
{
    if (ref_has_legal_move(&game->grid))
        return;
    if (game->level->options.deadlock_loses || !ref_shuffle(game))
        game->status = MS_STATUS_STUCK;
}

/* Points 4 to 6. */
static void finish_move(RefSwap *game)
{
    if (!game->removed_moss)
        grow_moss(game);
    for (int i = 0; i < game->level->drop_count; i++)
        if (game->moves_played % game->level->drops[i].every == 0)
            game->drops[i].due = true;
    break_deadlock(game);
}

void ref_swap_play(RefSwap *game, RefMove move)
{
    ref_exchange(&game->grid, move.first, move.second);
    game->moves_played++;
    game->removed_moss = false;
    if (play_and_judge(game, (RefTrigger){.swap = &move}))
        finish_move(game);
}

void ref_swap_grant_moves(RefSwap *game, int moves)
{
    if (game->move_limit == 0 || moves < 1 || game->status == MS_STATUS_WON)
        return;
    game->move_limit += moves;
    if (game->status == MS_STATUS_OUT_OF_MOVES) {
        game->status = MS_STATUS_PLAYING;
        finish_move(game);
    }
}

void ref_play_hammer(RefSwap *game, MsCell cell)
{
    if (play_and_judge(game, (RefTrigger){.hammer = &cell}))
        break_deadlock(game);
}

void ref_play_free_swap(RefSwap *game, RefMove move)
{
    bool legal = ref_is_legal(&game->grid, move);
    ref_exchange(&game->grid, move.first, move.second);
    if (!legal)
        ref_settle(game);
    if (play_and_judge(game, (RefTrigger){.swap = legal ? &move : NULL}))
        break_deadlock(game);
}
