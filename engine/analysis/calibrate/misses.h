/* The levels that a fit misses most, and the things that they share. */
#pragma once

#include "analysis/calibrate/players.h"

typedef struct {
    const MsPlayedLevel *played;
    double forecast; /* from a fit without it */
} MsForecastLevel;

typedef struct {
    const char *thing;      /* its name, which one of the levels owns */
    int missed, others;     /* how many of the missed levels have it, and of the rest */
    double mean_difference; /* the players' rate less the forecast, on those missed levels */
} MsSharedThing;

typedef struct {
    GArray *levels; /* MsForecastLevel, the worst first */
    GArray *things; /* MsSharedThing, by name */
} MsMisses;

/* A miss counts only as far as the players' luck cannot explain it. A thing is shared if the missed
 * levels have it more often than chance would pick from all levels. */
MsMisses ms_misses_find(const MsForecastLevel *levels, int count);
void ms_misses_clear(MsMisses *misses);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MsMisses, ms_misses_clear)
