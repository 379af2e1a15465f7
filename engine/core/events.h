/* The list that a move's events are recorded into, and how they change a board. */
#pragma once

#include <matchsmith/events.h>

#include "core/board.h"

/* The public header says which fields each kind uses. */
struct MsEvent {
    MsEventKind kind;
    int beat;
    MsCell cell, source;
    MsThing thing, special;
    int64_t amount;
    /* The rest of an obstacle's top left tile. The depth may be left 0 for one hit point. */
    uint8_t depth, colors, width, height;
};

/* The top left tile of the event's thing, as it is afterwards. */
MsTile ms_event_tile(const MsEvent *event);

/* A zeroed MsEvents is an empty list. */
typedef struct {
    MsEvent *items;
    int count;
    int beat; /* of the next event */
} MsEvents;

/* Adds the event to the current beat. */
void ms_events_add(MsEvents *events, MsEvent event);

/* What is added next comes after what was added so far. Beats are never empty. */
void ms_events_end_beat(MsEvents *events);

MsEvents ms_events_copy(const MsEvents *events);

/* Frees what the list holds and leaves it empty. */
void ms_events_clear(MsEvents *events);

/* Applies the beat whose first event is at `first`, and returns where the next beat starts. */
int ms_events_apply_beat(const MsEvents *events, int first, MsBoard *board);
