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
    /* `thing`, with its `special`, goes from the source to the cell. A cover that rides on it has
     * an event of its own. Lift all that moves in a beat before putting any down. */
    MS_EVENT_SWAP = 0,
    MS_EVENT_FALL = 1, /* down, through a gap, or diagonally */
    MS_EVENT_PORTAL = 2,
    MS_EVENT_SHUFFLE = 3,

    /* `thing`, with its `special`, now lies on the cell, in place of what its layer held: see
     * ms_thing_layer. What it replaces, such as the piece under new moss, gets no event. */
    MS_EVENT_ENTER = 4, /* from a spawner */
    MS_EVENT_PLACE = 5, /* a new special, carpet, what is put, a new deal, a landed brick */

    /* `thing`, with its `special`, leaves the cell. */
    MS_EVENT_CLEAR = 6,   /* a piece */
    MS_EVENT_DELIVER = 7, /* an obstacle, whole: by an exit, or because it lies bare */
    MS_EVENT_REMOVE = 15, /* an obstacle that turns into something else */

    /* The obstacle `thing` on the cell is down to `amount` hit points, and gone at 0. An endless
     * one stays at 1. A stone moves as a piece, but breaks by this event. */
    MS_EVENT_HIT = 8,

    /* The rest change nothing on the board. */
    MS_EVENT_STEP = 9,   /* the move's step number `amount` begins */
    MS_EVENT_MATCH = 10, /* the piece `thing` on the cell is part of a match */
    /* The special `thing` fires at the cell. A blaster covers its whole row or column and `amount`
     * more on each side; a bomb or prism the cell and `amount` more in every direction; a homing
     * special the cell and the four next to it. The blast of a thing's effect is told as that of a
     * blaster or bomb. */
    MS_EVENT_BLAST = 11,
    MS_EVENT_BEAM = 12,  /* the prism on the source strikes the piece `thing` on the cell */
    MS_EVENT_SCORE = 13, /* the score is now `amount` */
    MS_EVENT_GOAL = 14,  /* `amount` of the goal `thing` is now left */
    MS_EVENT_STOP = 16,  /* a ray of this beat ends at `thing` on the cell */
    /* A homing special flies from the source to the cell, with the load `special`. */
    MS_EVENT_FLIGHT = 17,
    MS_EVENT_LOSE = 18, /* `thing` on the cell loses the game, unless this move wins it */
} MsEventKind;

MS_API MsEventKind ms_event_kind(const MsEvent *event);
MS_API int ms_event_beat(const MsEvent *event);
MS_API MsThing ms_event_thing(const MsEvent *event);
MS_API MsThing ms_event_special(const MsEvent *event);
MS_API int64_t ms_event_amount(const MsEvent *event);

/* The thing's hit points and colours after the event, as ms_game_depth and ms_game_colors give
 * them, and its size in cells. A big thing has one event, at its top left cell. */
MS_API int ms_event_depth(const MsEvent *event);
MS_API unsigned ms_event_colors(const MsEvent *event);
MS_API int ms_event_width(const MsEvent *event);
MS_API int ms_event_height(const MsEvent *event);

/* Cells count from 0 at the top left. In the falling mode, y is negative above the well. */
MS_API int ms_event_x(const MsEvent *event);
MS_API int ms_event_y(const MsEvent *event);
MS_API int ms_event_source_x(const MsEvent *event);
MS_API int ms_event_source_y(const MsEvent *event);

/* All that the functions above tell of one event: see ms_game_events. It has 56 bytes, and will
 * never change. */
typedef struct {
    int64_t amount;
    int32_t kind, beat;
    int32_t thing, special;
    int32_t x, y, source_x, source_y;
    int32_t depth, colors, width, height;
} MsEventData;
