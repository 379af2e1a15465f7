/* The plan of the bot with a skill. */
#pragma once

#include "core/insight.h"
#include "swap/state.h"

enum {
    MS_MOST_PRICES = 12 * MS_MAX_ROWS
};

typedef struct {
    MsMask cells;
    const MsRow *row;
    int each;
    int slot;
} MsPrice;

typedef struct {
    const MsRow *row;
    int each;
    MsRowSet growers;
} MsShortage;

typedef struct {
    MsRowSet row, calmed_by;
    int cost;
} MsSpread;

typedef struct {
    int blaster, bomb, prism, homing;
} MsSpecialWorths;

typedef struct {
    MsPlan common;
    int goal_prices[MS_GOAL_SLOTS];
    int price_count, shortage_count, spread_count;
    MsMask targets, strikes, focus, astray;
    int stirring_focus;
    MsSpecialWorths kept, made;
    MsShortage shortages[MS_MAX_ROWS];
    MsSpread spreads[MS_MAX_ROWS];
    MsPrice prices[MS_MOST_PRICES];
} MsSwapPlan;

typedef struct {
    MsMask out_of_reach, in_the_way, dams;
} MsRoutes;

typedef struct {
    MsMask matched, fours, crosses, fives, squares;
} MsChances;

MS_LOCAL void ms_swap_plan(MsPlan *plan);
MS_LOCAL MsRoutes ms_swap_find_routes(const MsSwapState *state, MsMask targets);
MS_LOCAL MsChances ms_swap_find_chances(const MsSwapBoard *board);
MS_LOCAL int ms_swap_time_to_spot(const MsPlan *plan, MsMove move, const MsMove *last);
MS_LOCAL int64_t ms_swap_weigh(const MsPlan *plan, const MsState *state, MsSight sight);
MS_LOCAL int64_t ms_swap_cost_of_goal(const MsSwapPlan *plan, const MsSwapState *state, int slot);
MS_LOCAL int64_t ms_swap_cost_of_price(const MsSwapState *state, const MsPrice *price);
