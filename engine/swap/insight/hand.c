/* What a player has in hand: specials, and the swaps that lie ready.
 *
 * Firing a special takes its worth out of the hand. So the bot keeps it until the blast gains more
 * than that, and meanwhile works it towards a target or a partner. */
#include "swap/insight/plan.h"
#include "swap/insight/weights.h"

enum {
    MOST_READY_HITS = 3 /* about what one match can make */
};

static int paid_by_goal(const MsSwapPlan *plan, MsThing special)
{
    int slot = ms_rules_slot(&plan->rules->common, special);
    return slot == MS_NO_GOAL ? 0 : ms_percent_of(MS_PERCENT_FOR_MAKING, plan->goal_prices[slot]);
}

void ms_plan_value_specials(MsSwapPlan *plan)
{
    const MsOptions *options = &plan->rules->common.options;
    plan->kept = (MsSpecialWorths){
        .blaster = MS_WORTH_OF_BLASTER,
        .bomb = options->bomb_radius > 1 || options->bomb_twice ? MS_WORTH_OF_BIG_BOMB
                                                                : MS_WORTH_OF_BOMB,
        .prism = MS_WORTH_OF_PRISM,
        .homing = MS_WORTH_OF_HOMING,
    };
    plan->made = (MsSpecialWorths){0};
    if (!options->specials || !plan->common.is_keen)
        return;
    plan->made = plan->kept;
    plan->made.blaster +=
        (paid_by_goal(plan, MS_THING_ROW) + paid_by_goal(plan, MS_THING_COLUMN)) / 2;
    plan->made.bomb += paid_by_goal(plan, MS_THING_BOMB);
    plan->made.prism += paid_by_goal(plan, MS_THING_PRISM);
    plan->made.homing += paid_by_goal(plan, MS_THING_HOMING);
}

/* Two side by side can be swapped together, and two that are one step short of that soon may. */
static int worth_of_partners(const MsSwapBoard *board, MsMask specials)
{
    MsMask paired = specials & ms_beside(&board->rules->geometry, specials);
    if (ms_mask_any(paired & ms_pieces_prisms(&board->pieces)))
        return MS_WORTH_OF_PRISM_PAIR;
    if (ms_mask_any(paired))
        return MS_WORTH_OF_PAIR;
    MsMask two_away = ms_up(ms_left(specials) | ms_up(specials) | ms_right(specials)) |
                      ms_left(ms_left(specials));
    return ms_mask_any(specials & two_away) ? MS_WORTH_OF_NEAR_PAIR : 0;
}

static int worth_of_specials_held(const MsSwapPlan *plan, const MsSwapBoard *board)
{
    MsMask specials = ms_swap_uncovered_specials(board);
    if (!ms_mask_any(specials))
        return 0;
    MsMask across = specials & board->pieces.planes[MS_PLANE_ROW];
    MsMask along = specials & board->pieces.planes[MS_PLANE_COLUMN];
    MsMask bombs = across & along;
    MsMask aimed = (across & ~bombs & ms_whole_rows(plan->targets)) |
                   (along & ~bombs & ms_whole_columns(plan->targets)) | (bombs & plan->focus);
    return plan->kept.blaster * ms_mask_count(across ^ along) +
           plan->kept.bomb * ms_mask_count(bombs) +
           plan->kept.prism * ms_mask_count(specials & ms_pieces_prisms(&board->pieces)) +
           plan->kept.homing * ms_mask_count(specials & ms_swap_homing(board)) +
           MS_WORTH_OF_AIM * ms_mask_count(aimed) +
           worth_of_partners(board, specials & ms_swap_may_swap(board));
}

/* Only one swap can be made next, and it may spoil the others, so the best counts the most. */
static int worth_of_specials_to_make(const MsSpecialWorths *made, const MsChances *chances)
{
    int best = ms_mask_any(chances->fives)     ? made->prism
               : ms_mask_any(chances->crosses) ? made->bomb
               : ms_mask_any(chances->fours)   ? made->blaster
               : ms_mask_any(chances->squares) ? made->homing
                                               : 0;
    bool has_second = ms_mask_count(chances->crosses | chances->fours | chances->squares) > 1;
    return ms_percent_of(MS_PERCENT_FOR_CHANCE, best) +
           ms_percent_of(MS_PERCENT_FOR_SECOND_CHANCE, has_second ? made->blaster : 0);
}

static int worth_of_next_swaps(const MsSwapPlan *plan, const MsSwapBoard *board)
{
    MsChances chances = ms_swap_find_chances(board);
    int hits = (int)ms_lesser(ms_mask_count(chances.matched & plan->strikes), MOST_READY_HITS);
    bool fires = ms_mask_any(chances.matched & ms_pieces_explosive(&board->pieces));
    return worth_of_specials_to_make(&plan->made, &chances) + MS_WORTH_OF_READY_HIT * hits +
           MS_WORTH_OF_READY_SPECIAL * fires +
           MS_WORTH_OF_READY_PIECE * ms_mask_count(chances.matched);
}

int ms_plan_worth_of_hand(const MsSwapPlan *plan, const MsSwapBoard *board)
{
    int worth = worth_of_specials_held(plan, board);
    return plan->common.is_keen ? worth + worth_of_next_swaps(plan, board) : worth;
}
