/* Between seconds and moves, at the pace of proofs and bots. */
#include "analysis/pace.h"

#include <glib.h>

#include "game/position.h"

int ms_seconds_for_paced_moves(int moves, bool speed_up)
{
    MsRules rules = {.seconds = MS_MAX_SECONDS, .options.speed_up = speed_up};
    MsPosition clock;
    ms_state_init(&clock.state, &rules, 0);
    for (int move = 0; move < moves && ms_position_keep_pace(&clock); move++)
        continue;
    int seconds = (int)(clock.state.ticks / MS_TICKS_PER_SECOND) + 1;
    return CLAMP(seconds, MS_MIN_SECONDS, MS_MAX_SECONDS);
}

int ms_paced_moves_in_seconds(int seconds, bool speed_up)
{
    return ms_rules_paced_moves(&(MsRules){.seconds = seconds, .options.speed_up = speed_up});
}

int ms_level_paced_moves(const MsLevel *level)
{
    return level->moves > 0 ? level->moves
                            : ms_paced_moves_in_seconds(level->seconds, level->options.speed_up);
}

void ms_level_set_paced_moves(MsLevel *level, int moves)
{
    if (level->moves > 0)
        level->moves = CLAMP(moves, 1, MS_MAX_MOVES);
    else
        level->seconds = ms_seconds_for_paced_moves(moves, level->options.speed_up);
}
