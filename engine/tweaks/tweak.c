/* Applies a small edit to a level. */
#include "tweaks/tweak.h"

#include "analysis/pace.h"
#include "core/edits.h"
#include "tweaks/goals.h"
#include "tweaks/palette.h"
#include "tweaks/sites.h"

const char *ms_tweak_kind_name(MsTweakKind kind)
{
    static const char *const names[MS_TWEAK_KIND_COUNT] = {
        [MS_TWEAK_LIMIT] = "limit",     [MS_TWEAK_GOAL] = "goal",
        [MS_TWEAK_PALETTE] = "palette", [MS_TWEAK_HIT_POINTS] = "hit-points",
        [MS_TWEAK_REMOVE] = "remove",   [MS_TWEAK_ADD] = "add",
        [MS_TWEAK_SPECIAL] = "special", [MS_TWEAK_OPEN] = "open",
        [MS_TWEAK_BLOCK] = "block",     [MS_TWEAK_WEIGHT] = "weight",
    };
    return names[kind];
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

/* A newcomer is also as weak as the weakest. */
static MsTile new_tile(const MsLevel *level, MsThing thing)
{
    MsTile tile = ms_tile_whole(level->kit, thing, MS_THING_NONE);
    int weakest = MS_MAX_HIT_POINTS + 1;
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_site_holds(level, thing, cell))
            weakest = MIN(weakest, ms_board_get(&level->board, ms_thing_layer(thing), cell).depth);
    tile.depth = weakest <= MS_MAX_HIT_POINTS ? (uint8_t)weakest : tile.depth;
    return tile;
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
        ms_level_paint(level, layer, cell, new_tile(level, tweak->thing));
}

static void follow_added(MsLevel *edited, const MsLevel *level, MsThing thing)
{
    int32_t count = level->goals[thing];
    if (count > 0 && count == ms_goal_most(level, thing))
        edited->goals[thing] +=
            ms_board_count(&edited->board, thing) - ms_board_count(&level->board, thing);
}

/* Each star stays as far above the goal as it was. Any win earns the first, so that one may lie
 * anywhere. */
static void follow_score(MsLevel *edited, const MsLevel *level)
{
    int32_t before = level->goals[MS_THING_SCORE], after = edited->goals[MS_THING_SCORE];
    bool is_reached = false;
    for (int i = 1; i < level->star_count; i++)
        is_reached |= level->stars[i] > before && level->stars[i] <= after;
    if (!is_reached || level->stars[level->star_count - 1] > MS_MAX_GOAL)
        return;
    for (int i = 0; i < level->star_count; i++)
        edited->stars[i] += after - before;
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
    } else if (tweak->kind == MS_TWEAK_WEIGHT) {
        ms_palette_set_percent(edited, tweak->thing,
                               ms_palette_percent(level, tweak->thing) + tweak->amount);
    }
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_cell_set_has(&tweak->cells, cell))
            change_cell(edited, tweak, cell);
    if (tweak->kind == MS_TWEAK_ADD)
        follow_added(edited, level, tweak->thing);
    ms_lower_goals_to_supply(edited);
    follow_score(edited, level);
    return edited;
}

bool ms_tweak_trim(MsTweak *tweak, const MsLevel *level)
{
    if (tweak->kind == MS_TWEAK_GOAL) {
        int32_t count = ms_goal_count(level, tweak->thing),
                most = ms_goal_most(level, tweak->thing);
        tweak->amount = CLAMP(tweak->amount, 1 - count, most - count);
    }
    if (tweak->kind == MS_TWEAK_WEIGHT) {
        int percent = ms_palette_percent(level, tweak->thing);
        tweak->amount = MAX(tweak->amount, MIN(0, MS_FAINTEST_PERCENT - percent));
    }
    if (ms_cell_set_count(&tweak->cells) == 0)
        return tweak->amount != 0;
    bool needs_thing = tweak->kind == MS_TWEAK_HIT_POINTS || tweak->kind == MS_TWEAK_REMOVE;
    MsCellSet left = {0};
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_cell_set_has(&tweak->cells, cell) &&
            (!needs_thing || ms_site_holds(level, tweak->thing, cell)) &&
            (tweak->kind != MS_TWEAK_ADD || ms_site_is_vacant(level, tweak->thing, cell)))
            ms_cell_set_add(&left, cell);
    tweak->cells = left;
    return ms_cell_set_count(&left) > 0;
}

MsCellSet ms_tweak_cells(const MsTweak *tweak, const MsLevel *level)
{
    bool counts_cells =
        tweak->kind == MS_TWEAK_GOAL && ms_thing_has(level->kit, tweak->thing, MS_TRAIT_OBSTACLE);
    return counts_cells ? ms_board_find(&level->board, tweak->thing) : tweak->cells;
}
