/* What all ways of searching share: the budget, and the best that has been seen. */
#pragma once

#include "game/position.h"

#define MS_MIN(a, b) ((a) < (b) ? (a) : (b))
#define MS_MAX(a, b) ((a) > (b) ? (a) : (b))
#define MS_CLAMP(value, low, high) MS_MIN(MS_MAX(value, low), high)

/* How a search learns that nobody waits for it any more. A zeroed one never says so. */
typedef struct {
    bool (*is_cancelled)(void *data);
    void *data;
} MsCancel;

typedef enum {
    MS_SEARCH_WON,       /* `line` wins */
    MS_SEARCH_EXHAUSTED, /* every line of play was tried, and none wins */
    MS_SEARCH_OPEN,      /* neither */
} MsSearchResult;

typedef struct {
    /* Its move limit bounds the search, also in a timed level, so the clock need not run. */
    MsPosition start;
    int real_limit;        /* the level's own, while the start's may be lowered */
    uint64_t work, budget; /* of the stage in hand */
    uint64_t cutoff; /* where it stops: the budget, unless it is to plan for more than it gets */
    uint64_t earlier_work; /* of the stages before it */
    MsCancel cancel;
    MsMove *line;
    int line_length;
    double closest_share;
    int32_t closest[MS_GOAL_SLOTS];
    bool reached_limit; /* some line ran out of moves, and not into a dead end */
} MsSearch;

/* What a search may allocate, which leaves a thread room under 256 MiB. */
#define MS_SEARCH_MEMORY ((size_t)200 << 20)

void ms_search_init(MsSearch *search, const MsPosition *start, uint64_t budget, MsCancel cancel);
void ms_search_clear(MsSearch *search);

/* Makes `line` so long, and keeps the moves that it has. */
void ms_search_resize_line(MsSearch *search, int length);

/* Begins a stage with a budget of its own, so that it goes the same whatever the others spent. */
void ms_search_renew(MsSearch *search, uint64_t budget);

/* Its budget is spent, or it is cancelled. A stage asks this before it sets up its large arrays. */
bool ms_search_is_over(const MsSearch *search);

/* The start of a game that never runs out of moves. */
MsPosition ms_search_start_without_limit(const MsSearch *search);

/* Plays a move on a copy and pays for it. False, with nothing played, once the search is over. */
bool ms_search_try(MsSearch *search, const MsPosition *parent, MsMove move, MsPosition *child);

/* beam.c: goes forward move by move, keeping the `width` most promising positions. `tree_size`
 * gets an estimate of the moves that trying every line would take. */
MsSearchResult ms_search_beam(MsSearch *search, int width, double *tree_size);

/* exhaustive.c: tries every line, depth first, and gives up after `allowance` of the budget. */
MsSearchResult ms_search_exhaustive(MsSearch *search, uint64_t allowance);

/* These two say whether they found a win. They go forward a move at a time, and the limit only ends
 * them, so what they find at one limit they find at every higher one. */

/* playouts.c: lets the bots play, for `budget` in all. */
bool ms_search_playouts(MsSearch *search, uint64_t budget);

/* sweeps.c: three beams that seek variety, for at most `budget` each. */
bool ms_search_sweeps(MsSearch *search, uint64_t budget);
