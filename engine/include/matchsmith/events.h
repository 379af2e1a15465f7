/* What happened in a move, for a front end to animate.
 *
 * Events come in beats: those of one beat are shown at once, and beats follow each other. Applying
 * them in order to the board before the move gives the board after it. Skip kinds that you do not
 * know.
 */
#pragma once

#include <stdint.h>

#include "things.h"

typedef struct MsEvent MsEvent;

typedef enum {
    /* The piece `thing`, with its `special`, goes from the source to the cell. Lift all the pieces
     * of a beat before putting any down. */
    MS_EVENT_SWAP = 0,
    MS_EVENT_FALL = 1, /* down, through a gap, or diagonally */
    MS_EVENT_PORTAL = 2,
    MS_EVENT_SHUFFLE = 3,

    /* `thing`, with its `special`, now lies on the cell, in place of what its layer held: see
     * ms_thing_layer. What it replaces, such as the piece under new moss, gets no event. */
    MS_EVENT_ENTER = 4, /* from a spawner */
    MS_EVENT_PLACE = 5, /* a new special, carpet, moss, a new deal's piece, a landed brick */

    /* The piece `thing`, with its `special`, leaves the cell. */
    MS_EVENT_CLEAR = 6,
    MS_EVENT_DELIVER = 7,

    /* The obstacle `thing` on the cell is down to `amount` layers, and gone at 0. A stone
     * moves as a piece, but breaks by this event. */
    MS_EVENT_HIT = 8,

    /* The rest change nothing on the board. */
    MS_EVENT_STEP = 9,   /* the move's step number `amount` begins */
    MS_EVENT_MATCH = 10, /* the piece `thing` on the cell is part of a match */
    /* The special `thing` fires at the cell. A blaster covers its whole row or column and `amount`
     * more on each side; a bomb or prism the cell and `amount` more in every direction. */
    MS_EVENT_BLAST = 11,
    MS_EVENT_BEAM = 12,  /* the prism on the source strikes the piece `thing` on the cell */
    MS_EVENT_SCORE = 13, /* the score is now `amount` */
    MS_EVENT_GOAL = 14,  /* `amount` of the goal `thing` is now left */
} MsEventKind;

MS_API MsEventKind ms_event_kind(const MsEvent *event);
MS_API int ms_event_beat(const MsEvent *event);
MS_API MsThing ms_event_thing(const MsEvent *event);
MS_API MsThing ms_event_special(const MsEvent *event);
MS_API int64_t ms_event_amount(const MsEvent *event);

/* Cells count from 0 at the top left. In the falling mode, y is negative above the well. */
MS_API int ms_event_x(const MsEvent *event);
MS_API int ms_event_y(const MsEvent *event);
MS_API int ms_event_source_x(const MsEvent *event);
MS_API int ms_event_source_y(const MsEvent *event);
