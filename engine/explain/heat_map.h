/* A figure for each cell, to lay over the board. */
#pragma once

#include "explain/losses.h"

typedef enum {
    MS_HEAT_CLEARS,        /* the moves of a game that clear or hit the cell */
    MS_HEAT_FIRST_CLEARED, /* see MsCellFate; or MS_HEAT_NEVER */
    MS_HEAT_LEFT,          /* the share of the lost games that leave something there */
    MS_HEAT_KIND_COUNT
} MsHeatKind;

#define MS_HEAT_NEVER (-1.0)

typedef struct {
    MsHeatKind kind;
    double values[MS_MAX_HEIGHT][MS_MAX_WIDTH];
    double least, most; /* the ends of its scale */
} MsHeatMap;

/* The map of clears needs no `losses`. */
MsHeatMap ms_heat_map(MsHeatKind kind, const MsDifficulty *difficulty, const MsLosses *losses);

/* Where a value lies on the map's scale, from 0 to 1. */
double ms_heat_map_place(const MsHeatMap *map, double value);

/* A value for people. Release with g_free. */
char *ms_heat_map_spell(const MsHeatMap *map, double value);
