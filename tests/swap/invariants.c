/* What must hold in every game. */
#include "invariants.h"

static MsThing thing_at(const MsBoard *board, MsCell cell)
{
    return ms_board_contains(board, cell) ? ms_board_thing(board, MS_LAYER_CELLS, cell)
                                          : MS_THING_BLOCKED;
}

static int count_things(const MsBoard *board, MsThing thing)
{
    MsCellSet cells = ms_board_find(board, thing);
    return ms_cell_set_count(&cells);
}

static bool starts_line(const MsBoard *board, MsCell cell, int dx, int dy)
{
    MsThing color = thing_at(board, cell);
    return thing_at(board, (MsCell){cell.x + dx, cell.y + dy}) == color &&
           thing_at(board, (MsCell){cell.x + 2 * dx, cell.y + 2 * dy}) == color &&
           ms_thing_has(NULL, color, MS_TRAIT_COLORED);
}

bool board_has_line(const MsBoard *board)
{
    MS_FOR_EACH_CELL (cell, board)
        if (starts_line(board, cell, 1, 0) || starts_line(board, cell, 0, 1))
            return true;
    return false;
}

static MsCell falls_to(const MsBoard *board, const MsLevel *level, MsCell cell)
{
    MsCell next = cell;
    if (ms_level_portal(level, cell.x, cell.y, &next.x, &next.y))
        return next;
    do
        next.y++;
    while (thing_at(board, next) == MS_THING_GAP);
    return next;
}

/* Any chain of fed cells begins with one that is fed directly, so it is enough to seek that. */
bool board_has_fed_hole(const MsBoard *board, const MsLevel *level)
{
    MS_FOR_EACH_CELL (cell, board) {
        MsThing thing = thing_at(board, cell);
        if (thing == MS_THING_NONE && level->options.refill &&
            ms_level_flow_has(level, MS_THING_SPAWNER, cell))
            return true;
        if (ms_thing_has(NULL, thing, MS_TRAIT_FALLS) &&
            !ms_board_thing(board, MS_LAYER_LOCKS, cell) &&
            thing_at(board, falls_to(board, level, cell)) == MS_THING_NONE)
            return true;
    }
    return false;
}

static bool holds_piece(const MsBoard *board, MsCell cell, const MsEvent *event)
{
    return thing_at(board, cell) == event->thing &&
           ms_board_thing(board, MS_LAYER_SPECIALS, cell) == event->special;
}

static bool event_fits(const MsEvent *event, const MsBoard *board)
{
    switch (event->kind) {
    case MS_EVENT_SWAP:
    case MS_EVENT_FALL:
    case MS_EVENT_PORTAL:
    case MS_EVENT_SHUFFLE:
        return ms_board_is_open(board, event->cell) && holds_piece(board, event->source, event);
    case MS_EVENT_CLEAR:
    case MS_EVENT_DELIVER:
        return holds_piece(board, event->cell, event);
    case MS_EVENT_MATCH:
        return thing_at(board, event->cell) == event->thing;
    case MS_EVENT_HIT:
        return ms_tile_equal(ms_board_get(board, ms_thing_layer(event->thing), event->cell),
                             ms_tile_with_depth(event->thing, (int)event->amount + 1));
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

static int count_events(const MsEvents *events, MsEventKind kind, MsThing thing)
{
    int count = 0;
    for (int i = 0; i < events->count; i++)
        count += events->items[i].kind == kind && events->items[i].thing == thing;
    return count;
}

bool cargo_is_accounted_for(const MsEvents *events, const MsBoard *before, const MsBoard *after)
{
    for (int i = 0; i < events->count; i++) {
        const MsEvent *event = &events->items[i];
        if (event->kind == MS_EVENT_DELIVER && !ms_board_thing(after, MS_LAYER_EXITS, event->cell))
            return false;
        if (event->kind == MS_EVENT_ENTER && !ms_board_thing(after, MS_LAYER_SPAWNERS, event->cell))
            return false;
    }
    int entered = count_events(events, MS_EVENT_ENTER, MS_THING_CARGO);
    int delivered = count_events(events, MS_EVENT_DELIVER, MS_THING_CARGO);
    return count_things(after, MS_THING_CARGO) ==
           count_things(before, MS_THING_CARGO) + entered - delivered;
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
            if (count_things(&board, color) != count_things(&unshuffled, color))
                return false;
    }
    return true;
}
