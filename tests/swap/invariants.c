/* What must hold in every game. */
#include "invariants.h"

#include "support/flow.h"

static MsThing thing_at(const MsBoard *board, MsCell cell)
{
    return ms_board_contains(board, cell) ? ms_board_thing(board, MS_LAYER_CELLS, cell)
                                          : MS_THING_BLOCKED;
}

/* Whether the tile is no obstacle, or one with the trait. */
static bool allows(const MsBoard *board, const MsKit *kit, MsLayer layer, MsCell cell,
                   unsigned trait)
{
    unsigned traits = ms_thing_info(kit, ms_board_thing(board, layer, cell))->traits;
    return !(traits & MS_TRAIT_OBSTACLE) || traits & trait;
}

static MsThing color_at(const MsBoard *board, const MsKit *kit, MsCell cell)
{
    if (!ms_board_contains(board, cell) ||
        !allows(board, kit, MS_LAYER_LOCKS, cell, MS_TRAIT_MATCHES) ||
        !allows(board, kit, MS_LAYER_CELLS, cell, MS_TRAIT_MATCHES))
        return MS_THING_NONE;
    MsTile tile = ms_board_get(board, MS_LAYER_CELLS, cell);
    return ms_thing_is_color(tile.thing) ? tile.thing : ms_first_color(tile.colors);
}

static bool joins(const MsBoard *board, const MsKit *kit, MsCell cell, MsDirection direction)
{
    MsThing color = color_at(board, kit, cell);
    return color && color_at(board, kit, ms_cell_next(cell, direction)) == color &&
           !ms_board_has_wall(board, cell, direction);
}

bool board_has_match(const MsBoard *board, const MsLevel *level)
{
    const MsKit *kit = level->kit;
    MS_FOR_EACH_CELL (cell, board) {
        MsCell right = ms_cell_next(cell, MS_RIGHT), below = ms_cell_next(cell, MS_DOWN);
        bool across = joins(board, kit, cell, MS_RIGHT), down = joins(board, kit, cell, MS_DOWN);
        if ((across && joins(board, kit, right, MS_RIGHT)) ||
            (down && joins(board, kit, below, MS_DOWN)))
            return true;
        if (level->options.square != MS_SQUARE_NONE && across && down &&
            joins(board, kit, right, MS_DOWN) && joins(board, kit, below, MS_RIGHT))
            return true;
    }
    return false;
}

static bool is_loose(const MsBoard *board, const MsKit *kit, MsCell cell)
{
    return ms_board_is_open(board, cell) && thing_at(board, cell) != MS_THING_NONE &&
           !ms_board_thing(board, MS_LAYER_LOCKS, cell) &&
           allows(board, kit, MS_LAYER_CELLS, cell, MS_TRAIT_FALLS) &&
           allows(board, kit, MS_LAYER_FLOOR, cell, MS_TRAIT_FALLS);
}

/* Any chain of fed cells begins with one that is fed directly, so it is enough to seek that. */
bool board_has_fed_hole(const MsBoard *board, const MsLevel *level)
{
    MS_FOR_EACH_CELL (cell, board) {
        if (thing_at(board, cell) == MS_THING_NONE && level->options.refill &&
            ms_level_flow_has(level, MS_THING_SPAWNER, cell))
            return true;
        if (is_loose(board, level->kit, cell) &&
            thing_at(board, test_leads_to(level, cell)) == MS_THING_NONE)
            return true;
    }
    return false;
}

static bool holds(const MsBoard *board, MsCell cell, const MsEvent *event)
{
    MsLayer layer = ms_thing_layer(event->thing);
    return ms_board_thing(board, layer, cell) == event->thing &&
           (layer != MS_LAYER_CELLS ||
            ms_board_thing(board, MS_LAYER_SPECIALS, cell) == event->special);
}

static bool event_fits(const MsEvent *event, const MsBoard *board)
{
    switch (event->kind) {
    case MS_EVENT_SWAP:
    case MS_EVENT_FALL:
    case MS_EVENT_PORTAL:
    case MS_EVENT_SHUFFLE:
        return ms_board_is_open(board, event->cell) && holds(board, event->source, event);
    case MS_EVENT_CLEAR:
    case MS_EVENT_DELIVER:
    case MS_EVENT_REMOVE:
        return holds(board, event->cell, event);
    case MS_EVENT_MATCH:
        return thing_at(board, event->cell) == event->thing;
    case MS_EVENT_HIT:
        return holds(board, event->cell, event) &&
               ms_board_get(board, ms_thing_layer(event->thing), event->cell).depth >=
                   event->amount;
    default:
        return true;
    }
}

bool events_rebuild_board(const MsEvents *events, const MsBoard *before, const MsBoard *after)
{
    MsBoard board = *before;
    for (int i = 0; i < events->count;) {
        for (int j = i; j < events->count && events->items[j].beat == events->items[i].beat; j++)
            if (!event_fits(&events->items[j], &board))
                return false;
        i = ms_events_apply_beat(events, i, &board);
    }
    return memcmp(&board, after, sizeof board) == 0;
}

bool events_rebuild_progress(const MsEvents *events, const MsState *before, const MsState *after)
{
    MsState state = *before;
    for (int i = 0; i < events->count; i++) {
        const MsEvent *event = &events->items[i];
        if (event->kind == MS_EVENT_SCORE)
            state.score = event->amount;
        else if (event->kind == MS_EVENT_GOAL)
            state.left[ms_rules_slot(state.rules, event->thing)] = (int32_t)event->amount;
    }
    return state.score == after->score && memcmp(state.left, after->left, sizeof state.left) == 0;
}

bool events_are_equal(const MsEvents *a, const MsEvents *b)
{
    return a->count == b->count &&
           (a->count == 0 || memcmp(a->items, b->items, (size_t)a->count * sizeof *a->items) == 0);
}

bool things_use_spawners_and_exits(const MsEvents *events, const MsBoard *board)
{
    for (int i = 0; i < events->count; i++) {
        const MsEvent *event = &events->items[i];
        if (event->kind == MS_EVENT_DELIVER && ms_thing_layer(event->thing) != MS_LAYER_BURIED &&
            !ms_board_thing(board, MS_LAYER_EXITS, event->cell))
            return false;
        if (event->kind == MS_EVENT_ENTER && !ms_board_thing(board, MS_LAYER_SPAWNERS, event->cell))
            return false;
    }
    return true;
}

bool shuffles_keep_colors(const MsEvents *events, const MsBoard *before)
{
    MsBoard board = *before;
    for (int i = 0; i < events->count;) {
        if (events->items[i].kind != MS_EVENT_SHUFFLE) {
            i = ms_events_apply_beat(events, i, &board);
            continue;
        }
        MsBoard unshuffled = board;
        i = ms_events_apply_beat(events, i, &board);
        for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++)
            if (ms_board_count(&board, color) != ms_board_count(&unshuffled, color))
                return false;
    }
    return true;
}
