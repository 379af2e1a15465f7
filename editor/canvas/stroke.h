/* A press and the drag that followed it, so far. It is a plain value. */
#pragma once

#include "core/area.h"

/* All its cells are on the board. Each tool reads the record of the way that suits it. */
typedef struct {
    MsCell from, to;
    bool erasing;
    MsCellSet trail;

    /* By direction, the cells that the pointer last left that way, or came to rest on. */
    MsCellSet heading[MS_DIRECTION_COUNT];

    /* Where the pointer's places are the top left corners of cells, the sides that it ran along. */
    MsCellSet right_sides, lower_sides;
} MsStroke;

MsStroke ms_stroke_at(MsCell cell, bool erasing);

/* Adds the line between two places of the pointer, which may be off the board. */
void ms_stroke_extend(MsStroke *stroke, const MsBoard *board, MsCell last, MsCell next);
