/* The part of the compiled rules that both modes share. */
#include "core/rules.h"

#include <stdlib.h>
#include <string.h>

void ms_rules_init(MsRules *rules, const MsModeInterface *mode, const MsLevel *level)
{
    *rules = (MsRules){
        .mode = mode,
        .kit = ms_kit_ref(level->kit),
        .options = level->options,
        .width = level->board.width,
        .height = level->board.height,
        .moves = level->moves,
        .seconds = level->seconds,
        .star_count = level->star_count,
    };
    memcpy(rules->stars, level->stars, sizeof rules->stars);
    memcpy(rules->boosters, level->boosters, sizeof rules->boosters);
    MS_FOR_EACH_THING (thing, level->kit) {
        int32_t count = level->goals[thing];
        if (count == 0)
            continue;
        rules->goals[rules->goal_count] = thing;
        rules->wanted[rules->goal_count++] =
            count == MS_GOAL_ALL ? ms_board_count(&level->board, thing) : count;
    }
    rules->score_slot = ms_rules_slot(rules, MS_THING_SCORE);
}

void ms_rules_free(MsRules *rules)
{
    if (rules)
        ms_kit_unref(rules->kit);
    free(rules);
}

int ms_rules_slot(const MsRules *rules, MsThing thing)
{
    for (int slot = 0; slot < rules->goal_count; slot++)
        if (rules->goals[slot] == thing)
            return slot;
    return MS_NO_GOAL;
}
