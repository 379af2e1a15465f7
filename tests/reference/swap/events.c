/* Telling what happens, in the events of matchsmith/events.h. */
#include "reference/swap/rules.h"

void ref_tell(RefSwap *game, MsEvent event)
{
    if (game->events)
        ms_events_add(game->events, event);
}

void ref_end_beat(RefSwap *game)
{
    if (game->events)
        ms_events_end_beat(game->events);
}

static MsEvent event_of_tile(MsEventKind kind, MsCell cell, MsTile tile)
{
    return (MsEvent){.kind = kind,
                     .cell = cell,
                     .thing = tile.thing,
                     .amount = kind == MS_EVENT_HIT ? tile.depth : 0,
                     .depth = tile.depth,
                     .colors = tile.colors,
                     .width = tile.width,
                     .height = tile.height};
}

static MsEvent event_of_content(const RefGrid *grid, MsEventKind kind, MsCell cell)
{
    MsEvent event = event_of_tile(kind, cell, ref_tile(grid, cell, REF_CONTENT));
    event.special = ref_at(grid, cell)->special;
    return event;
}

void ref_tell_thing(RefSwap *game, MsEventKind kind, RefThing thing)
{
    ref_tell(game, event_of_tile(kind, thing.corner, thing.tile));
}

void ref_tell_content(RefSwap *game, MsEventKind kind, MsCell cell)
{
    ref_tell(game, event_of_content(&game->grid, kind, cell));
}

void ref_tell_move(RefSwap *game, MsEventKind kind, MsCell from, MsCell to)
{
    MsEvent events[] = {event_of_content(&game->grid, kind, from),
                        event_of_tile(kind, from, ref_tile(&game->grid, from, REF_COVER))};
    for (int i = 0; i < MS_LENGTH(events); i++) {
        events[i].source = from;
        events[i].cell = to;
        if (events[i].thing != MS_THING_NONE)
            ref_tell(game, events[i]);
    }
}

void ref_tell_new_colors(RefSwap *game, MsEventKind kind, const RefGrid *before,
                         RefCellTest *chosen)
{
    REF_FOR_EACH_CELL (cell, before)
        if (chosen(before, cell))
            ref_tell_content(game, kind, cell);
    ref_end_beat(game);
}
