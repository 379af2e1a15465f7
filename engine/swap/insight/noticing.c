/* Which swaps people spot first: those near their last move, low on the board, sideways, at what
 * they are after, and above all those that have to do with specials. */
#include <stdlib.h>

#include "swap/insight/plan.h"

/* These are judged, not measured. Together they stay within MS_LONGEST_TIME_TO_SPOT. */
enum {
    TIME_OF_A_GLANCE = 40,
    TIME_PER_CELL_AWAY = 30,
    FARTHEST = 8,           /* cells; beyond that, all is equally out of mind */
    TIME_FOR_THE_TOP = 190, /* and less for each row below it */
    TIME_FOR_UPRIGHT = 110,
    TIME_FOR_THE_UNSOUGHT = 420,
    SOONER_FOR_A_SPECIAL = 3, /* times */
};

/* Where no goal points anywhere, as with a score, every cell is as good as another. */
void ms_plan_direct_the_eye(MsSwapPlan *plan)
{
    const MsSwapBoard *board = &plan->start->board;
    MsMask sought = plan->strikes | plan->targets;
    for (int slot = 0; slot < plan->rules->common.goal_count; slot++)
        if (plan->rules->outlook.goal_kinds[slot] == MS_GOAL_OF_COLOR &&
            plan->start->common.left[slot] > 0)
            sought |= ms_swap_board_find(board, plan->rules->common.goals[slot]);
    plan->sought = ms_mask_any(sought) ? sought : MS_ALL_CELLS;
    plan->eye_catching = ms_swap_specials(board);
    if (plan->rules->common.options.specials) {
        MsChances chances = ms_swap_find_chances(board);
        plan->eye_catching |= chances.fours | chances.crosses | chances.squares;
    }
}

/* The middle of a swap, in half cells, so that neither of its ends counts more. */
static MsCell middle_of(MsMove move)
{
    MsCell one = ms_cell_at(ms_move_first(move)), other = ms_cell_at(ms_move_second(move));
    return (MsCell){one.x + other.x, one.y + other.y};
}

static int cells_between(MsCell middle, MsCell other)
{
    return (int)ms_lesser((abs(middle.x - other.x) + abs(middle.y - other.y)) / 2, FARTHEST);
}

int ms_swap_time_to_spot(const MsPlan *common, MsMove move, const MsMove *last)
{
    const MsSwapPlan *plan = (const MsSwapPlan *)common;
    MsMask cells = ms_move_cells(move);
    MsCell middle = middle_of(move);
    int away = last ? cells_between(middle, middle_of(*last)) : FARTHEST / 2;
    int bottom = 2 * plan->rules->common.height;
    bool is_upright = middle.y % 2 != 0;
    int time = TIME_OF_A_GLANCE + TIME_PER_CELL_AWAY * away +
               TIME_FOR_THE_TOP * (bottom - middle.y) / bottom + TIME_FOR_UPRIGHT * is_upright +
               TIME_FOR_THE_UNSOUGHT * !ms_mask_any(cells & plan->sought);
    return ms_mask_any(cells & plan->eye_catching) ? time / SOONER_FOR_A_SPECIAL : time;
}
