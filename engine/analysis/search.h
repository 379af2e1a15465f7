/* What the two ways of searching share: the budget, and the best that has been seen. */
#pragma once

#include <gio/gio.h>

#include "game/position.h"

typedef enum {
    MS_SEARCH_WON,       /* `line` wins */
    MS_SEARCH_EXHAUSTED, /* every line of play was tried, and none wins */
    MS_SEARCH_OPEN,      /* neither */
} MsSearchResult;

typedef struct {
    /* Its move limit bounds the search, also in a timed level, so the clock need not run. */
    MsPosition start;
    uint64_t work, budget;
    GCancellable *cancellable;
    GArray *line; /* of MsMove */
    double closest_share;
    int32_t closest[MS_THING_COUNT];
    bool reached_limit; /* some line ran out of moves, and not into a dead end */
} MsSearch;

/* What a search may allocate, which leaves a thread room under 256 MiB. */
#define MS_SEARCH_MEMORY ((size_t)200 << 20)

void ms_search_init(MsSearch *search, const MsPosition *start, uint64_t budget,
                    GCancellable *cancellable);
void ms_search_clear(MsSearch *search);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MsSearch, ms_search_clear)

bool ms_search_is_over(const MsSearch *search);

/* Plays a move on a copy and pays for it. False, with nothing played, once the search is over. */
bool ms_search_try(MsSearch *search, const MsPosition *parent, MsMove move, MsPosition *child);

/* beam.c: goes forward move by move, keeping the `width` most promising positions. `tree_size`
 * gets an estimate of the moves that trying every line would take. */
MsSearchResult ms_search_beam(MsSearch *search, int width, double *tree_size);
int ms_search_widest_beam(const MsSearch *search);

/* exhaustive.c: tries every line, depth first, and gives up after `allowance` of the budget. */
MsSearchResult ms_search_exhaustive(MsSearch *search, uint64_t allowance);
