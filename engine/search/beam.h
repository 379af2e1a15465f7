/* A beam: the best positions after so many moves, which goes forward one move at a time. */
#pragma once

#include "search/search.h"

typedef struct MsBeam MsBeam;

/* How much a position is worth keeping; more is better. `parent` tells siblings from cousins. */
typedef int64_t (*MsBeamRank)(MsState *state, int parent, void *data);

/* The widest beam that fits into a search's memory, if it is to go so many moves. */
int ms_beam_widest(const MsRules *rules, int moves);

MsBeam *ms_beam_new(MsSearch *search, const MsPosition *start, int most_width, MsBeamRank rank,
                    void *data);
void ms_beam_free(MsBeam *beam);

/* How many positions it holds. */
int ms_beam_size(const MsBeam *beam);

/* Tries every move of each position, and keeps the best `width` results in their place. Says
 * "exhausted" when it got through all those moves without a win. */
MsSearchResult ms_beam_advance(MsBeam *beam, int width);
