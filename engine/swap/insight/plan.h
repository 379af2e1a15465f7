/* How the bot with a skill understands a swap board. All in this folder is final once released.
 *
 * Before each move the bot reads the level's goals and the traits of its things, and writes down a
 * *plan*: a price list for the board as it is now. With a goal of jelly, and crates over it:
 *
 *     . . . . .      each jelly that the goal has left       demands.c
 *     . . . . .      each layer of jelly, more in a corner   demands.c
 *     c c C c c      each layer of crate                     digging.c
 *     # # C # #      more for those in the way, C            digging.c
 *     # j j j #      what things will do by themselves       hazards.c
 *
 * A position then costs all that is still on the list, less the specials that are in hand to pay
 * with (hand.c). The thinking is done once, so that weighing each outcome is only counting.
 */
#pragma once

#include "core/insight.h"
#include "swap/judging.h"

enum {
    MS_PERCENT = 100,
    /* Few levels need even 20. Any beyond this many are left out, and the last matter least. */
    MS_MOST_PRICES = 128,
};

/* What each hit point of the row's things costs on these cells. For carpet it is each bare cell. */
typedef struct {
    MsMask cells;
    const MsRow *row;
    int each;
    int slot; /* of the goal that it serves, or MS_NO_GOAL */
} MsPrice;

/* A goal that wants more of a thing than the board has. */
typedef struct {
    const MsRow *row;
    int each;         /* for those that are missing */
    MsRowSet growers; /* the only things that can bring them, if there is no other way */
} MsShortage;

/* Things that put others after a move, unless it wears the right thing. */
typedef struct {
    MsRowSet spreading, calmed_by;
    int cost; /* below zero where a goal needs what they put */
} MsSpread;

typedef struct {
    int blaster, bomb, prism, homing;
} MsSpecialWorths;

typedef struct {
    MsPlan common;
    const MsSwapState *start;
    const MsSwapRules *rules;
    const MsRows *rows;

    MsRowSet present; /* the obstacles that are on the board */
    MsRowSet wanted;  /* those whose hit points a goal has priced */
    MsRowSet spared;  /* those that must live, to grow what a goal lacks */

    MsMask targets;           /* the cells that are to be hit */
    MsMask strikes;           /* where a match hits a target, or digs towards one */
    MsMask focus;             /* the pieces round those */
    MsMask to_free_of_covers; /* the cells where a cover would shield a target */
    MsMask to_free_of_things; /* those where a cell thing would, or would hold up cargo */
    MsMask astray;            /* the cells from which cargo falls to no exit */
    MsMask stranded;          /* the last two of those in each column */
    MsMask sought;            /* where a player looks for a swap */
    MsMask eye_catching;      /* specials, and where a swap would make one */

    int goal_prices[MS_GOAL_SLOTS]; /* for each that is left */
    int base_cost;                  /* keeps a price below zero from making a gain */
    int stirring;                   /* the worth of each piece of the focus that a move changes */
    MsSpecialWorths kept, made;     /* on the board; and with what goals pay for a new one */

    int shortage_count, spread_count, price_count;
    MsShortage shortages[MS_MAX_ROWS];
    MsSpread spreads[MS_MAX_ROWS];
    MsPrice prices[MS_MOST_PRICES];
} MsSwapPlan;

/* What the swaps of a board would do. All but the first are the cells where a piece would land. */
typedef struct {
    MsMask matched; /* the cells of all their lines */
    MsMask fours, crosses, fives, squares;
} MsChances;

static inline int64_t ms_lesser(int64_t one, int64_t other)
{
    return one < other ? one : other;
}

static inline int ms_percent_of(int percent, int whole)
{
    return whole * percent / MS_PERCENT;
}

static inline MsMask ms_plan_cells(const MsSwapPlan *plan, const MsRow *row)
{
    return plan->start->board.planes[row->plane];
}

/* plan.c */
MS_LOCAL void ms_swap_plan(MsPlan *common);
MS_LOCAL void ms_plan_add_price(MsSwapPlan *plan, MsPrice price);
/* Makes targets of the row's things on these cells, if hits wear them. */
MS_LOCAL void ms_plan_aim_at(MsSwapPlan *plan, const MsRow *row, MsMask cells);

/* demands.c */
MS_LOCAL void ms_plan_price_goals(MsSwapPlan *plan);

/* hazards.c */
MS_LOCAL void ms_plan_price_effects(MsSwapPlan *plan);
/* All that the row's things put after moves, and all that comes of breaking that. */
MS_LOCAL MsRowSet ms_plan_find_grown(const MsSwapPlan *plan, const MsRow *row);
MS_LOCAL int ms_plan_cost_of_acts(const MsSwapPlan *plan, const MsSwapState *foreseen);

/* digging.c */
MS_LOCAL void ms_plan_price_digging(MsSwapPlan *plan);

/* hand.c */
MS_LOCAL void ms_plan_value_specials(MsSwapPlan *plan);
MS_LOCAL int ms_plan_worth_of_hand(const MsSwapPlan *plan, const MsSwapBoard *board);

/* chances.c */
MS_LOCAL MsChances ms_swap_find_chances(const MsSwapBoard *board);

/* weighing.c */
MS_LOCAL int64_t ms_swap_weigh(const MsPlan *common, const MsState *state, MsSight sight);
MS_LOCAL int64_t ms_plan_cost_of_goal(const MsSwapPlan *plan, const MsSwapState *state, int slot);
MS_LOCAL int64_t ms_plan_cost_of_price(const MsSwapState *state, const MsPrice *price);

/* noticing.c */
MS_LOCAL void ms_plan_direct_the_eye(MsSwapPlan *plan);
MS_LOCAL int ms_swap_time_to_spot(const MsPlan *common, MsMove move, const MsMove *last);
