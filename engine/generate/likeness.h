/* Tells a near copy of a level from a new one, by its board alone. */
#pragma once

#include "core/level.h"

/* What is left of a board when colours, hit points and the names of things are forgotten: for each
 * cell, whether it is open and in which layers it has something. It is a plain value. */
typedef struct {
    MsMode mode;
    int width, height;
    uint8_t cells[MS_MAX_HEIGHT][MS_MAX_WIDTH];
} MsLikeness;

MsLikeness ms_likeness_of(const MsLevel *level);

/* Whether one, mirrored, upside down, turned or shifted by a cell, comes close to the other. */
bool ms_is_near_copy(const MsLikeness *a, const MsLikeness *b);
