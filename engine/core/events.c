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

MsEvents ms_events_copy(const MsEvents *events)
{
    MsEvents copy = {.beat = events->beat};
    for (int i = 0; i < events->count; i++) {
        copy.items = ms_grow(copy.items, copy.count, sizeof *copy.items);
        copy.items[copy.count++] = events->items[i];
    }
    return copy;
}

void ms_events_clear(MsEvents *events)
{
    free(events->items);
    *events = (MsEvents){0};
}

MsTile ms_event_tile(const MsEvent *event)
{
    return (MsTile){.thing = (uint16_t)event->thing,
                    .depth = (uint8_t)ms_event_depth(event),
                    .colors = event->colors,
                    .width = event->width,
                    .height = event->height};
}

static bool moves_thing(const MsEvent *event)
{
    return event->kind == MS_EVENT_SWAP || event->kind == MS_EVENT_FALL ||
           event->kind == MS_EVENT_PORTAL || event->kind == MS_EVENT_SHUFFLE;
}

static bool removes_thing(const MsEvent *event)
{
    return event->kind == MS_EVENT_CLEAR || event->kind == MS_EVENT_DELIVER ||
           event->kind == MS_EVENT_REMOVE || (event->kind == MS_EVENT_HIT && event->amount == 0);
}

/* Falling pieces can land above the well, where a board has no cells. */
static void put(MsBoard *board, MsCell cell, MsLayer layer, MsTile tile, MsThing special)
{
    if (!ms_board_contains(board, cell))
        return;
    ms_board_set_whole(board, layer, cell, tile);
    if (layer == MS_LAYER_CELLS)
        ms_board_set(board, MS_LAYER_SPECIALS, cell, ms_tile(special));
}

static void lift(MsBoard *board, const MsEvent *event, MsCell corner)
{
    for (int y = 0; y < ms_event_height(event); y++)
        for (int x = 0; x < ms_event_width(event); x++)
            put(board, (MsCell){corner.x + x, corner.y + y}, ms_thing_layer(event->thing),
                ms_tile(MS_THING_NONE), MS_THING_NONE);
}

static void apply(const MsEvent *event, MsBoard *board)
{
    if (removes_thing(event))
        lift(board, event, event->cell);
    else if (moves_thing(event) || event->kind == MS_EVENT_ENTER || event->kind == MS_EVENT_PLACE ||
             event->kind == MS_EVENT_HIT)
        put(board, event->cell, ms_thing_layer(event->thing), ms_event_tile(event), event->special);
}

int ms_events_apply_beat(const MsEvents *events, int first, MsBoard *board)
{
    int end = first;
    for (; end < events->count && events->items[end].beat == events->items[first].beat; end++)
        if (moves_thing(&events->items[end]))
            lift(board, &events->items[end], events->items[end].source);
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

int ms_event_depth(const MsEvent *event)
{
    if (removes_thing(event))
        return 0;
    if (event->kind == MS_EVENT_HIT)
        return (int)event->amount;
    return event->depth > 0 ? event->depth : 1;
}

unsigned ms_event_colors(const MsEvent *event)
{
    return event->colors;
}

int ms_event_width(const MsEvent *event)
{
    return event->width > 0 ? event->width : 1;
}

int ms_event_height(const MsEvent *event)
{
    return event->height > 0 ? event->height : 1;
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
