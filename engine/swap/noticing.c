/* Which swaps people spot first. */
#include <stdlib.h>

#include "swap/plan.h"

enum {
    TIME_PER_CELL_AWAY = 25,
    FARTHEST = 8,
    TIME_FOR_THE_TOP = 150,
    TIME_FOR_UPRIGHT = 80,
    TIME_AWAY_FROM_GOALS = 200,
};

static int cells_apart(MsCell one, MsCell other)
{
    int cells = abs(one.x - other.x) + abs(one.y - other.y);
    return cells < FARTHEST ? cells : FARTHEST;
}

int ms_swap_time_to_spot(const MsPlan *plan, MsMove move, const MsMove *last)
{
    const MsSwapPlan *swap = (const MsSwapPlan *)plan;
    MsMask cells = ms_move_cells(move);
    if (ms_mask_any(cells & ms_swap_specials(&ms_swap_state(plan->start)->board)))
        return MS_TIME_OF_A_GLANCE;
    MsCell from = ms_cell_at(ms_move_first(move)), to = ms_cell_at(ms_move_second(move));
    int height = plan->start->rules->height;
    int away = last ? cells_apart(from, ms_cell_at(ms_move_first(*last))) : FARTHEST / 2;
    return MS_TIME_OF_A_GLANCE + TIME_PER_CELL_AWAY * away +
           TIME_FOR_THE_TOP * (height - 1 - from.y) / height + TIME_FOR_UPRIGHT * (from.x == to.x) +
           TIME_AWAY_FROM_GOALS * (ms_mask_any(swap->focus) && !ms_mask_any(cells & swap->focus));
}
