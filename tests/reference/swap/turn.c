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
        .in_tutorial = true,
    };
    memcpy(game->boosters, level->boosters, sizeof game->boosters);
    ref_grid_init(&game->grid, level);
    ref_init_goals(game);
    bool dealt = ref_deal(game, ref_branch(seed, 1));
    ref_review_tutorial(game);
    return dealt;
}

static bool is_uncovered_with_color(const RefGrid *grid, MsCell cell)
{
    return ref_is_uncovered_piece(grid, cell) && ref_color(grid, cell);
}

static void stop_runaway(RefSwap *game)
{
    memset(game->turn.blasts, 0, sizeof game->turn.blasts);
    if (!ref_has_match(&game->grid))
        return;
    ref_note(game, REF_MET_RUNAWAY);
    if (!ref_deal_anew(game, is_uncovered_with_color))
        game->turn.lost = true;
}

/* Points 2 and 3. Says whether the game goes on. */
static bool play_and_judge(RefSwap *game, RefTrigger trigger)
{
    if (trigger.move || trigger.hammer)
        ref_play_step(game, trigger);
    while (game->turn.steps < LAST_STEP && ref_step_is_called_for(game))
        ref_play_step(game, (RefTrigger){0});
    if (game->turn.steps == LAST_STEP)
        stop_runaway(game);

    if (ref_goals_are_met(game))
        ref_win(game);
    else if (game->turn.lost)
        game->status = MS_STATUS_STUCK;
    else if (game->move_limit > 0 && game->moves_played >= game->move_limit)
        game->status = MS_STATUS_OUT_OF_MOVES;
    return game->status == MS_STATUS_PLAYING;
}

/* Point 6. */
static void break_deadlock(RefSwap *game)
{
    if (ref_allows_a_move(&game->grid))
        return;
    if (game->level->options.deadlock_loses || !ref_shuffle(game))
        game->status = MS_STATUS_STUCK;
}

/* Points 4 to 6. */
static void finish_move(RefSwap *game)
{
    if (ref_run_turn_effects(game))
        ref_settle(game);
    if (!play_and_judge(game, (RefTrigger){0}))
        return;
    for (int i = 0; i < game->level->drop_count; i++) {
        int every = game->level->drops[i].every;
        game->drops[i].due |= every > 0 && game->moves_played % every == 0;
    }
    break_deadlock(game);
    ref_review_tutorial(game);
}

static void begin_turn(RefSwap *game, const RefMove *swap)
{
    game->turn = (RefTurn){0};
    if (!swap)
        return;
    ref_tell_move(game, MS_EVENT_SWAP, swap->first, swap->second);
    ref_tell_move(game, MS_EVENT_SWAP, swap->second, swap->first);
    ref_end_beat(game);
    ref_exchange(&game->grid, swap->first, swap->second);
}

void ref_swap_play(RefSwap *game, RefMove move)
{
    ref_note_if(game, REF_MET_TAP, ref_is_tap(move));
    ref_note_if(game, REF_MET_TUTORIAL_MOVE, game->in_tutorial);
    begin_turn(game, ref_is_tap(move) ? NULL : &move);
    game->moves_played++;
    if (play_and_judge(game, (RefTrigger){.move = &move}))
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
    begin_turn(game, NULL);
    if (play_and_judge(game, (RefTrigger){.hammer = &cell}))
        break_deadlock(game);
}

void ref_play_free_swap(RefSwap *game, RefMove move)
{
    bool legal = ref_allows(&game->grid, move);
    begin_turn(game, &move);
    if (!legal)
        ref_settle(game);
    if (play_and_judge(game, (RefTrigger){.move = legal ? &move : NULL}))
        break_deadlock(game);
}
