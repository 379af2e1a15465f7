/* Recording events, and applying them to a board. */
#include "core/events.h"

#include <stdlib.h>

#include "core/memory.h"

void ms_events_add(MsEvents *events, MsEvent event)
{
    event.beat = events->beat;
    events->items = ms_grow(events->items, events->count, sizeof event);
    events->items[events->count++] = event;
}

void ms_events_end_beat(MsEvents *events)
{
    if (events->count > 0)
        events->beat = events->items[events->count - 1].beat + 1;
}

void ms_events_clear(MsEvents *events)
{
    free(events->items);
    *events = (MsEvents){0};
}

static bool moves_piece(const MsEvent *event)
{
    return event->kind == MS_EVENT_SWAP || event->kind == MS_EVENT_FALL ||
           event->kind == MS_EVENT_PORTAL || event->kind == MS_EVENT_SHUFFLE;
}

/* Falling pieces can land above the well, where a board has no cells. */
static void put(MsBoard *board, MsCell cell, MsLayer layer, MsTile tile, MsThing special)
{
    if (!ms_board_contains(board, cell))
        return;
    ms_board_set(board, layer, cell, tile);
    if (layer == MS_LAYER_CELLS)
        ms_board_set(board, MS_LAYER_SPECIALS, cell, ms_tile(special));
}

static void lift(MsBoard *board, MsCell cell)
{
    put(board, cell, MS_LAYER_CELLS, ms_tile(MS_THING_NONE), MS_THING_NONE);
}

static void apply(const MsEvent *event, MsBoard *board)
{
    MsLayer layer = ms_thing_info(event->thing)->layer;
    if (moves_piece(event) || event->kind == MS_EVENT_ENTER || event->kind == MS_EVENT_PLACE) {
        put(board, event->cell, layer, ms_tile(event->thing), event->special);
    } else if (event->kind == MS_EVENT_CLEAR || event->kind == MS_EVENT_DELIVER) {
        lift(board, event->cell);
    } else if (event->kind == MS_EVENT_HIT) {
        MsTile left = {(uint8_t)(event->amount > 0 ? event->thing : 0), (uint8_t)event->amount};
        put(board, event->cell, layer, left, MS_THING_NONE);
    }
}

int ms_events_apply_beat(const MsEvents *events, int first, MsBoard *board)
{
    int end = first;
    for (; end < events->count && events->items[end].beat == events->items[first].beat; end++)
        if (moves_piece(&events->items[end]))
            lift(board, events->items[end].source);
    for (int i = first; i < end; i++)
        apply(&events->items[i], board);
    return end;
}

MsEventKind ms_event_kind(const MsEvent *event)
{
    return event->kind;
}

int ms_event_beat(const MsEvent *event)
{
    return event->beat;
}

MsThing ms_event_thing(const MsEvent *event)
{
    return event->thing;
}

MsThing ms_event_special(const MsEvent *event)
{
    return event->special;
}

int64_t ms_event_amount(const MsEvent *event)
{
    return event->amount;
}

int ms_event_x(const MsEvent *event)
{
    return event->cell.x;
}

int ms_event_y(const MsEvent *event)
{
    return event->cell.y;
}

int ms_event_source_x(const MsEvent *event)
{
    return event->source.x;
}

int ms_event_source_y(const MsEvent *event)
{
    return event->source.y;
}
