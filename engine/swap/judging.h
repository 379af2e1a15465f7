/* What the mode interface asks about positions and levels. */
#pragma once

#include "swap/state.h"

enum {
    MS_USUAL_PIECE_POINTS = 10
};

MS_LOCAL MsDigest ms_swap_digest(const MsState *state);
MS_LOCAL int64_t ms_swap_appraise(const MsState *state);
MS_LOCAL int64_t ms_swap_promise(const MsState *state);
MS_LOCAL void ms_swap_inspect(const MsRules *rules, const MsLevel *level, MsFindings *findings);
MS_LOCAL void ms_swap_refute(const MsRules *rules, const MsLevel *level, MsFindings *findings);
MS_LOCAL int64_t ms_swap_supply(const MsRules *rules, const MsLevel *level, MsThing thing);

/* How many of the thing, at most, the drops that can enter on one of the cells bring within the
 * limit. MS_NO_BOUND where one of them has no `every`. */
MS_LOCAL int64_t ms_swap_count_dropped(const MsSwapRules *rules, MsThing thing, MsMask cells);

/* The obstacles whose goals are unmet. */
static inline MsRowSet ms_swap_wanted_rows(const MsSwapState *state)
{
    const MsRows *rows = ms_swap_rows(&state->board);
    MsRowSet wanted = 0;
    MS_FOR_EACH_ROW (row, rows, rows->obstacles)
        wanted |= state->common.left[row->slot] > 0 ? ms_row_bit(row) : 0;
    return wanted;
}

static inline int ms_swap_count_things(const MsSwapBoard *board, const MsRow *row)
{
    return ms_mask_count(board->planes[row->plane] & row->corners);
}

/* The hit points that these rows have on these cells. A big thing counts on each of its cells. */
static inline int ms_swap_count_layers(const MsSwapBoard *board, MsRowSet set, MsMask cells)
{
    int layers = 0;
    MS_FOR_EACH_ROW (row, ms_swap_rows(board), set)
        layers += ms_swap_count_hit_points(board, row, cells);
    return layers;
}

/* The hit points of all the row's things, with those of the stages that follow them. */
static inline int ms_swap_count_work(const MsSwapState *state, const MsRow *row)
{
    int later = ms_swap_rules(state->common.rules)->outlook.later_hit_points[row->plane];
    int own = ms_swap_count_hit_points(&state->board, row, row->corners);
    return later > 0 ? own + later * ms_swap_count_things(&state->board, row) : own;
}

/* The distances to an exit from all these cells, added up. */
static inline int ms_swap_count_ways(const MsSwapState *state, MsMask cells)
{
    const MsTerrain *terrain = &ms_swap_rules(state->common.rules)->terrain;
    int ways = 0;
    MS_FOR_EACH_INDEX (index, cells)
        ways += terrain->way_to_exit[index];
    return ways;
}

/* Points as the default rules would have given them, so that a kit's scale changes no judgement. */
static inline int64_t ms_swap_usual_points(const MsRules *rules, int64_t points)
{
    int piece = rules->options.points.piece;
    return piece == MS_USUAL_PIECE_POINTS || piece == 0 ? points
                                                        : points * MS_USUAL_PIECE_POINTS / piece;
}
