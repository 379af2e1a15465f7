/* Applies a small edit to a level. */
#include "analysis/tweak.h"

#include "analysis/pace.h"
#include "core/edits.h"
#include "game/position.h"

const char *ms_tweak_kind_name(MsTweakKind kind)
{
    static const char *const names[MS_TWEAK_KIND_COUNT] = {
        [MS_TWEAK_LIMIT] = "limit",     [MS_TWEAK_GOAL] = "goal",
        [MS_TWEAK_PALETTE] = "palette", [MS_TWEAK_HIT_POINTS] = "hit-points",
        [MS_TWEAK_REMOVE] = "remove",   [MS_TWEAK_ADD] = "add",
        [MS_TWEAK_SPECIAL] = "special", [MS_TWEAK_OPEN] = "open",
        [MS_TWEAK_BLOCK] = "block",
    };
    return names[kind];
}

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

static void lower_goals_to_supply(MsLevel *level)
{
    g_autoptr(MsRules) rules = compile(level);
    for (int slot = 0; rules && slot < rules->goal_count; slot++) {
        MsThing goal = rules->goals[slot];
        int64_t supply = rules->mode->supply(rules, level, goal);
        if (level->goals[goal] != MS_GOAL_ALL && supply > 0 && supply < rules->wanted[slot])
            level->goals[goal] = (int32_t)supply + head_start(level, goal);
    }
}

/* A newcomer is as rare as the rarest that the level has. */
static int lowest_weight(const MsLevel *level)
{
    int lowest = MS_MAX_WEIGHT;
    for (int thing = 0; thing < MS_BUILT_IN_COUNT; thing++)
        if (level->weights[thing] > 0)
            lowest = MIN(lowest, level->weights[thing]);
    return lowest;
}

static void change_hit_points(MsLevel *level, const MsTweak *tweak, MsCell cell)
{
    MsLayer layer = ms_thing_layer(tweak->thing);
    MsTile tile = ms_board_get(&level->board, layer, cell);
    if (tile.thing != tweak->thing || !ms_tile_is_corner(tile))
        return;
    int most = ms_thing_info(level->kit, tweak->thing)->max_depth;
    tile.depth = (uint8_t)CLAMP(tile.depth + tweak->amount, 1, most);
    ms_level_paint(level, layer, cell, tile);
}

static void change_cell(MsLevel *level, const MsTweak *tweak, MsCell cell)
{
    MsLayer layer = ms_thing_layer(tweak->thing);
    if (tweak->kind == MS_TWEAK_HIT_POINTS)
        change_hit_points(level, tweak, cell);
    else if (tweak->kind == MS_TWEAK_REMOVE || tweak->kind == MS_TWEAK_OPEN)
        ms_level_paint(level, layer, cell, ms_tile_default(level->mode, layer));
    else if (tweak->kind == MS_TWEAK_BLOCK)
        ms_level_paint(level, layer, cell, ms_tile(MS_THING_BLOCKED));
    else
        ms_level_paint(level, layer, cell, ms_tile_whole(level->kit, tweak->thing, MS_THING_NONE));
}

MsLevel *ms_tweak_apply(const MsTweak *tweak, const MsLevel *level)
{
    MsLevel *edited = ms_level_copy(level);
    if (tweak->kind == MS_TWEAK_LIMIT) {
        ms_level_set_paced_moves(edited, MAX(1, ms_level_paced_moves(level) + tweak->amount));
    } else if (tweak->kind == MS_TWEAK_GOAL) {
        int64_t count = (int64_t)ms_goal_count(level, tweak->thing) + tweak->amount;
        edited->goals[tweak->thing] = (int32_t)CLAMP(count, 1, MS_MAX_GOAL);
    } else if (tweak->kind == MS_TWEAK_PALETTE) {
        edited->weights[tweak->thing] = tweak->amount > 0 ? lowest_weight(level) : 0;
    }
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_cell_set_has(&tweak->cells, cell))
            change_cell(edited, tweak, cell);
    lower_goals_to_supply(edited);
    return edited;
}

MsCellSet ms_tweak_cells(const MsTweak *tweak, const MsLevel *level)
{
    bool counts_cells =
        tweak->kind == MS_TWEAK_GOAL && ms_thing_has(level->kit, tweak->thing, MS_TRAIT_OBSTACLE);
    return counts_cells ? ms_board_find(&level->board, tweak->thing) : tweak->cells;
}
