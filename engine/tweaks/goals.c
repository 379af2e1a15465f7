/* The counts that a level's goals have, and may have. */
#include "tweaks/goals.h"

#include "core/sources.h"
#include "game/position.h"

/* The rules count what is still to do, but a level's count of carpet includes what is painted. */
static int head_start(const MsLevel *level, MsThing goal)
{
    return goal == MS_THING_CARPET ? ms_board_count(&level->board, goal) : 0;
}

static MsRules *compile(const MsLevel *level)
{
    g_auto(MsFindings) errors = {0};
    return ms_rules_new(level, &errors);
}

int32_t ms_goal_count(const MsLevel *level, MsThing goal)
{
    if (level->goals[goal] != MS_GOAL_ALL)
        return level->goals[goal];
    g_autoptr(MsRules) rules = compile(level);
    return rules ? rules->wanted[ms_rules_slot(rules, goal)] + head_start(level, goal)
                 : ms_board_count(&level->board, goal);
}

/* The highest count that the level can supply. Where it supplies none, no count can be met, so
 * there is no bound to keep to. */
static int32_t find_most(const MsRules *rules, const MsLevel *level, MsThing goal)
{
    int64_t supply = rules->mode->supply(rules, level, goal);
    return supply > 0 && supply < MS_MAX_GOAL ? (int32_t)supply + head_start(level, goal)
                                              : MS_MAX_GOAL;
}

int32_t ms_goal_most(const MsLevel *level, MsThing goal)
{
    g_autoptr(MsRules) rules = compile(level);
    return rules ? find_most(rules, level, goal) : MS_MAX_GOAL;
}

bool ms_goal_can_change(const MsLevel *level, MsThing goal, bool easier)
{
    MsSources sources;
    ms_sources_find(&sources, level);
    return level->goals[goal] != MS_GOAL_ALL || (easier && !(sources.of[goal] & MS_SOURCE_PUT));
}

void ms_lower_goals_to_supply(MsLevel *level)
{
    g_autoptr(MsRules) rules = compile(level);
    for (int slot = 0; rules && slot < rules->goal_count; slot++) {
        MsThing goal = rules->goals[slot];
        int32_t most = find_most(rules, level, goal);
        level->goals[goal] = MIN(level->goals[goal], most);
    }
}

int ms_round_step(int64_t step)
{
    int unit = 1;
    while (step >= 10 * (int64_t)unit)
        unit *= 10;
    return (int)MAX(1, (step + unit / 2) / unit * unit);
}

double ms_goal_progress(const MsLevel *level, const MsDifficulty *difficulty)
{
    g_autoptr(MsRules) rules = compile(level);
    double missing = 0;
    for (int slot = 0; slot < difficulty->goal_count; slot++) {
        /* What spreads can leave more than was ever wanted, and less of that is progress too. */
        int64_t all = difficulty->games * MAX(rules->wanted[slot], 1);
        missing += ms_ratio(difficulty->unmet[slot].shortfall, all) / difficulty->goal_count;
    }
    return 1 - missing;
}
