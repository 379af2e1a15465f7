/* The part of the compiled rules that both modes share. */
#include "core/rules.h"

#include <stdlib.h>
#include <string.h>

static int32_t count_wanted(const MsLevel *level, MsThing thing)
{
    if (level->goals[thing] != MS_GOAL_ALL)
        return level->goals[thing];
    MsCellSet cells = ms_board_find(&level->board, thing);
    return ms_cell_set_count(&cells);
}

void ms_rules_init(MsRules *rules, const MsModeInterface *mode, const MsLevel *level)
{
    *rules = (MsRules){
        .mode = mode,
        .width = level->board.width,
        .height = level->board.height,
        .moves = level->moves,
        .seconds = level->seconds,
        .speed_up = level->options.speed_up,
        .star_count = level->star_count,
    };
    memcpy(rules->stars, level->stars, sizeof rules->stars);
    memcpy(rules->boosters, level->boosters, sizeof rules->boosters);
    for (int thing = 0; thing < MS_THING_COUNT; thing++)
        if (level->goals[thing] != 0) {
            rules->goals[rules->goal_count++] = thing;
            rules->wanted[thing] = count_wanted(level, thing);
        }
}

void ms_rules_free(MsRules *rules)
{
    free(rules);
}
