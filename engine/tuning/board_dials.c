/* Two dials for each thing on the board: how many there are, and their hit points.
 *
 * A notch changes one *group*: a cell with its twins, and all of any big thing on them. Groups are
 * taken by their distance from the middle of the thing's cells, so that the change has a shape:
 *
 *     . 1 1 1 1 .          . 1 2 2 1 .          . . 1 1 . .
 *     . 1 1 1 1 .          . 2 2 2 2 .          . 1 1 1 1 .
 *     . 1 1 1 1 .          . 1 2 2 1 .          . . 1 1 . .
 *     as designed       hardens from within    thins from without
 */
#include <math.h>

#include "core/extent.h"
#include "tuning/dials.h"
#include "tweaks/sites.h"
#include "tweaks/twins.h"

enum {
    MOST_NOTCHES = 500,
    /* A thing can become twice as many, or this many more, and can go down to a third. */
    A_FEW_MORE = 4,
};

static const double hit_point_fee = 0.1, price_of_hit_points = 0.7;
static const double number_fee = 0.2, price_of_number = 1.2, price_of_painted_piece = 0.06;

/* Where a thing lies in the designer's level. */
typedef struct {
    const MsLevel *level;
    MsThing thing;
    MsCellSet cells;
    int count;  /* of those cells */
    MsCell sum; /* of them, which is their middle times the count */
    MsSymmetry symmetry;
} Layout;

/* The higher a cell's rank, the sooner its group has its turn. */
typedef double (*Rank)(const Layout *layout, const MsLevel *now, MsCell cell);

static Layout layout_of(const MsLevel *level, MsThing thing)
{
    Layout layout = {.level = level, .thing = thing, .cells = ms_board_find(&level->board, thing)};
    layout.count = ms_cell_set_count(&layout.cells);
    layout.symmetry = ms_any_symmetry_of(&level->board, &layout.cells);
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_cell_set_has(&layout.cells, cell))
            layout.sum = (MsCell){layout.sum.x + cell.x, layout.sum.y + cell.y};
    return layout;
}

/* From 0 to below 1. A pile in a well has its middle on the floor. */
static double remoteness(const Layout *layout, MsCell cell)
{
    if (layout->level->mode == MS_MODE_FALLING)
        return (MS_MAX_HEIGHT - 1.0 - cell.y) / MS_MAX_HEIGHT;
    int across = cell.x * layout->count - layout->sum.x;
    int down = cell.y * layout->count - layout->sum.y;
    return sqrt(across * across + down * down) / layout->count / (MS_MAX_WIDTH + MS_MAX_HEIGHT);
}

static MsTile tile_at(const Layout *layout, const MsLevel *level, MsCell cell)
{
    return ms_board_get(&level->board, ms_thing_layer(layout->thing), cell);
}

static MsCellSet group_of(const Layout *layout, MsCell first)
{
    const MsBoard *board = &layout->level->board;
    MsCellSet group = {0};
    ms_cell_set_add(&group, first);
    for (int count = 0; count < ms_cell_set_count(&group);) {
        count = ms_cell_set_count(&group);
        MS_FOR_EACH_CELL (cell, board) {
            if (!ms_cell_set_has(&group, cell))
                continue;
            ms_add_twins(&group, board, layout->symmetry, cell);
            ms_cell_set_add_area(&group,
                                 ms_board_extent(board, ms_thing_layer(layout->thing), cell));
        }
    }
    return group;
}

/* Takes the group with the highest rank that is not yet taken and whose cells are all sites. */
static bool take_group(const Layout *layout, const MsLevel *now, MsIsSite is_site, Rank rank,
                       MsCellSet *taken, MsCellSet *group)
{
    double best = -INFINITY;
    *group = (MsCellSet){0};
    MS_FOR_EACH_CELL (cell, &now->board) {
        if (ms_cell_set_has(taken, cell) || !is_site(now, layout->thing, cell) ||
            rank(layout, now, cell) <= best)
            continue;
        MsCellSet candidate = group_of(layout, cell);
        bool fits = true;
        MS_FOR_EACH_CELL (part, &now->board)
            fits &= !ms_cell_set_has(&candidate, part) || is_site(now, layout->thing, part);
        if (fits) {
            best = rank(layout, now, cell);
            *group = candidate;
        }
    }
    MS_FOR_EACH_CELL (cell, &now->board)
        if (ms_cell_set_has(group, cell))
            ms_cell_set_add(taken, cell);
    return isfinite(best);
}

static double rank_to_strengthen(const Layout *layout, const MsLevel *now, MsCell cell)
{
    return tile_at(layout, now, cell).depth - remoteness(layout, cell);
}

static double rank_to_weaken(const Layout *layout, const MsLevel *now, MsCell cell)
{
    return tile_at(layout, now, cell).depth + remoteness(layout, cell);
}

/* A notch for these changes of hit points, with a tweak for each size of change. */
static void add_hit_point_notch(MsDial *dial, int way, const Layout *layout,
                                uint8_t points[MS_MAX_HEIGHT][MS_MAX_WIDTH])
{
    MsCellSet by_points[MS_MAX_HIT_POINTS] = {0};
    int before = 0, after = 0;
    MS_FOR_EACH_CELL (cell, &layout->level->board) {
        if (!ms_cell_set_has(&layout->cells, cell))
            continue;
        ms_cell_set_add(&by_points[points[cell.y][cell.x]], cell);
        before += tile_at(layout, layout->level, cell).depth;
        after += tile_at(layout, layout->level, cell).depth + way * points[cell.y][cell.x];
    }
    double price = hit_point_fee + price_of_hit_points * fabs(log(ms_ratio(after, before)));
    GArray *tweaks = ms_dial_extend(dial, way, price);
    for (int size = MS_MAX_HIT_POINTS - 1; size > 0; size--) {
        MsTweak tweak = {MS_TWEAK_HIT_POINTS, layout->thing, way * size, by_points[size]};
        if (ms_cell_set_count(&tweak.cells) > 0)
            g_array_append_val(tweaks, tweak);
    }
}

/* Every group gets one point before any gets its second, which keeps the designer's pattern. */
static void add_hit_point_notches(MsDial *dial, int way, const Layout *layout)
{
    const MsLevel *level = layout->level;
    g_autoptr(GArray) groups = g_array_new(FALSE, FALSE, sizeof(MsCellSet));
    Rank rank = way == MS_HARDER ? rank_to_strengthen : rank_to_weaken;
    for (MsCellSet taken = {0}, group;
         take_group(layout, level, ms_site_holds, rank, &taken, &group);)
        g_array_append_val(groups, group);

    uint8_t points[MS_MAX_HEIGHT][MS_MAX_WIDTH] = {0};
    int most = ms_thing_info(level->kit, layout->thing)->max_depth;
    for (guint turn = 0; turn < groups->len * most && ms_dial_length(dial, way) < MOST_NOTCHES;
         turn++) {
        bool changed = false;
        MS_FOR_EACH_CELL (cell, &level->board) {
            int depth = tile_at(layout, level, cell).depth + way * (points[cell.y][cell.x] + 1);
            if (!ms_cell_set_has(&g_array_index(groups, MsCellSet, turn % groups->len), cell) ||
                depth < 1 || depth > most)
                continue;
            points[cell.y][cell.x]++;
            changed = true;
        }
        if (changed)
            add_hit_point_notch(dial, way, layout, points);
    }
}

static int count_neighbours(const Layout *layout, const MsLevel *now, MsCell cell)
{
    int count = 0;
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++)
        count += ms_site_holds(now, layout->thing, ms_cell_next(cell, way));
    return count;
}

static double rank_to_remove(const Layout *layout, const MsLevel *now G_GNUC_UNUSED, MsCell cell)
{
    return remoteness(layout, cell);
}

static bool covers_painted_piece(const Layout *layout, MsCell cell)
{
    return ms_thing_layer(layout->thing) == MS_LAYER_CELLS &&
           ms_thing_is_color(tile_at(layout, layout->level, cell).thing);
}

/* A nook is filled before the edge is pushed out, and a piece that the designer chose goes last. */
static double rank_to_add(const Layout *layout, const MsLevel *now, MsCell cell)
{
    int worth =
        covers_painted_piece(layout, cell) ? 0 : MIN(2, count_neighbours(layout, now, cell));
    return worth - remoteness(layout, cell);
}

/* A floor stays where it hides something. */
static bool can_remove(const MsLevel *level, MsThing thing, MsCell cell)
{
    return ms_site_holds(level, thing, cell) &&
           !(ms_thing_layer(thing) == MS_LAYER_FLOOR &&
             ms_board_thing(&level->board, MS_LAYER_BURIED, cell));
}

/* What stays put is kept off the spawners, and in a well it lies on top of the pile. */
static bool can_add(const MsLevel *level, MsThing thing, MsCell cell)
{
    if (!ms_site_can_join(level, thing, cell))
        return false;
    if (level->mode != MS_MODE_FALLING)
        return ms_thing_has(level->kit, thing, MS_TRAIT_FALLS) ||
               ms_thing_layer(thing) == MS_LAYER_FLOOR ||
               !ms_level_flow_has(level, MS_THING_SPAWNER, cell);
    return ms_site_holds(level, thing, ms_cell_next(cell, MS_DOWN));
}

static void add_number_notches(MsDial *dial, int way, const Layout *layout)
{
    bool adds = way == MS_HARDER;
    double fee = number_fee;
    MsTweak tweak = {.kind = adds ? MS_TWEAK_ADD : MS_TWEAK_REMOVE, .thing = layout->thing};
    g_autoptr(MsLevel) now = ms_level_copy(layout->level);
    for (MsCellSet group; take_group(layout, now, adds ? can_add : can_remove,
                                     adds ? rank_to_add : rank_to_remove, &tweak.cells, &group);) {
        int count = layout->count + way * ms_cell_set_count(&tweak.cells);
        if (count > layout->count + MAX(layout->count, A_FEW_MORE) || 3 * count < layout->count)
            break;
        MS_FOR_EACH_CELL (cell, &now->board) {
            if (!adds || !ms_cell_set_has(&group, cell))
                continue;
            fee += covers_painted_piece(layout, cell) ? price_of_painted_piece : 0;
            ms_board_set(&now->board, ms_thing_layer(tweak.thing), cell, ms_tile(tweak.thing));
        }
        double price = fee + price_of_number * fabs(log(ms_ratio(count, layout->count)));
        GArray *tweaks = ms_dial_extend(dial, way, price);
        g_array_append_val(tweaks, tweak);
    }
}

void ms_add_board_dials(MsDials *dials)
{
    const MsLevel *level = dials->level;
    MS_FOR_EACH_THING (thing, level->kit) {
        if (!ms_thing_has(level->kit, thing, MS_TRAIT_OBSTACLE | MS_TRAIT_GOAL_ALL) ||
            ms_board_count(&level->board, thing) == 0)
            continue;
        Layout layout = layout_of(level, thing);
        MsDial *number = ms_dials_add(dials, MS_LEVER_BOARD, true);
        add_number_notches(number, MS_EASIER, &layout);
        if (ms_can_be_added(level->kit, thing))
            add_number_notches(number, MS_HARDER, &layout);

        /* For a thing with effects, more hit points may put off a harm or a help, so it is not
         * known which way is harder. */
        const MsThingInfo *info = ms_thing_info(level->kit, thing);
        if (info->color == MS_COLOR_EACH)
            continue;
        MsDial *hit_points =
            ms_dials_add(dials, MS_LEVER_BOARD, info->on_break.count + info->on_turn.count > 0);
        add_hit_point_notches(hit_points, MS_EASIER, &layout);
        add_hit_point_notches(hit_points, MS_HARDER, &layout);
    }
}
