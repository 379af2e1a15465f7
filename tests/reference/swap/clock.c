/* The clock and the combo. */
#include "reference/swap/rules.h"

int64_t ref_ticks_left(const RefSwap *game)
{
    return (int64_t)game->second_limit * REF_TICKS_PER_SECOND - game->ticks;
}

static void pass_limited_time(RefSwap *game, uint32_t milliseconds)
{
    for (; milliseconds > 0 && ref_ticks_left(game) > 0; milliseconds--)
        game->ticks += game->level->options.speed_up ? 2 + game->ticks / 120000 : 2;
    if (ref_ticks_left(game) <= 0)
        game->status = MS_STATUS_OUT_OF_TIME;
}

void ref_swap_pass_time(RefSwap *game, uint32_t milliseconds)
{
    if (game->status != MS_STATUS_PLAYING)
        return;
    if (game->second_limit > 0)
        pass_limited_time(game, milliseconds);
    else
        game->ticks += 2 * (int64_t)milliseconds;
    if (game->ticks - game->combo.last_tick >= 6000)
        game->combo.running = 0;
}

void ref_swap_grant_seconds(RefSwap *game, int seconds)
{
    if (game->second_limit == 0 || seconds < 1 || game->status == MS_STATUS_WON)
        return;
    game->second_limit += seconds;
    if (game->status == MS_STATUS_OUT_OF_TIME)
        game->status = MS_STATUS_PLAYING;
}

void ref_extend_combo(RefSwap *game)
{
    if (game->combo.running == 0)
        game->combo.count++;
    game->combo.running++;
    game->combo.steps++;
    if (game->combo.running > game->combo.best)
        game->combo.best = game->combo.running;
    game->combo.last_tick = game->ticks;
}
