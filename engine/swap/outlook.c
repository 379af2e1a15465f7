/* Reads from the traits of things what they mean to a player. */
#include "swap/outlook.h"

static bool any_loses(const MsRowEffects *effects)
{
    for (int i = 0; i < effects->count; i++)
        if (effects->items[i].as_written->kind == MS_EFFECT_LOSE)
            return true;
    return false;
}

/* The rows that this one puts when it breaks: all, or only those that take its place. */
static MsRowSet find_put(const MsRows *rows, const MsRow *row, bool only_here)
{
    MsRowSet put = 0;
    for (int i = 0; i < row->on_break.count; i++) {
        const MsRowEffect *effect = &row->on_break.items[i];
        if (only_here && effect->as_written->reach != MS_REACH_HERE)
            continue;
        for (int choice = 0; choice < effect->as_written->choice_count; choice++) {
            const MsRow *other = ms_rows_find(rows, effect->choices[choice]);
            put |= other ? ms_row_bit(other) : 0;
        }
    }
    return put & rows->obstacles;
}

static MsRowSet follow_puts(const MsRows *rows, const MsRow *start, bool only_here)
{
    MsRowSet reached = 0;
    for (MsRowSet front = ms_row_bit(start); front; front &= ~reached) {
        reached |= front;
        MS_FOR_EACH_ROW (row, rows, reached)
            front |= find_put(rows, row, only_here);
    }
    return reached;
}

static MsGoalKind kind_of_goal(const MsKit *kit, MsThing goal)
{
    const MsThingInfo *info = ms_thing_info(kit, goal);
    if (info->traits & MS_TRAIT_OBSTACLE)
        return info->hit_by & MS_CAUSE_EXIT ? MS_GOAL_TO_DELIVER : MS_GOAL_TO_BREAK;
    if (info->traits & MS_TRAIT_SPECIAL)
        return MS_GOAL_OF_SPECIAL;
    if (ms_thing_is_color(goal))
        return MS_GOAL_OF_COLOR;
    return goal == MS_THING_CARPET ? MS_GOAL_OF_CARPET : MS_GOAL_OF_SCORE;
}

void ms_outlook_init(MsOutlook *outlook, const MsRules *rules, const MsRows *rows)
{
    *outlook = (MsOutlook){0};
    for (int slot = 0; slot < rules->goal_count; slot++)
        outlook->goal_kinds[slot] = kind_of_goal(rules->kit, rules->goals[slot]);
    MsRowSet in_the_way = (rows->covers | rows->cell_things) & ~(rows->matching | rows->by_exit);
    MS_FOR_EACH_ROW (row, rows, rows->obstacles) {
        MsRowSet bit = ms_row_bit(row);
        if (!(row->info.traits & MS_TRAIT_ENDLESS) && !any_loses(&row->on_break))
            outlook->blockers |= bit & in_the_way;
        if (any_loses(&row->on_turn))
            outlook->threats |= bit;
        outlook->yields[row->plane] = follow_puts(rows, row, false);
        MS_FOR_EACH_ROW (stage, rows, follow_puts(rows, row, true) & ~bit)
            outlook->later_hit_points[row->plane] += stage->whole.depth;
    }
}
