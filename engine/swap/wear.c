/* What it does to a thing, to the score and to the goals when the thing is worn, breaks or leaves.
 */
#include "swap/turn.h"

static inline void note_wear(MsTurn *turn, const MsRow *row, MsMask cells, int count, int points)
{
    turn->state->worn |= ms_row_bit(row);
    turn->cleared_cells |= cells;
    ms_state_add_score(&turn->state->common, (int64_t)points * count);
}

/* A thing that matches is scored as a piece instead, when it breaks. */
static inline int points_for_a_hit(const MsTurn *turn, const MsRow *row)
{
    return ms_row_bit(row) & MS_RARE(ms_turn_rows(turn)->matching)
               ? 0
               : ms_turn_options(turn)->points.hit;
}

static inline void break_things(MsTurn *turn, const MsRow *row, MsMask cells, int count)
{
    if (ms_row_bit(row) & MS_RARE(ms_turn_rows(turn)->matching))
        ms_swap_clear_pieces(turn, cells);
    ms_swap_take_thing(ms_turn_board(turn), row, cells);
    ms_state_count(&turn->state->common, row->slot, count);
}

static void count_endless_hits(MsTurn *turn, const MsRow *row, MsMask cells, int count)
{
    ms_state_count(&turn->state->common, row->slot, count);
    if (turn->recorder)
        ms_record_endless_hits(turn->recorder, row, cells);
}

void ms_swap_wear_each(MsTurn *turn, const MsRow *row, MsMask cells)
{
    MsMask *planes = ms_turn_board(turn)->planes;
    int count = ms_mask_count(cells);
    note_wear(turn, row, cells, count, points_for_a_hit(turn, row));
    if (MS_RARE(row->info.traits & MS_TRAIT_ENDLESS)) {
        count_endless_hits(turn, row, cells, count);
        return;
    }
    MsMask broken = cells & ~ms_counter_above_zero(row->spare, planes);
    ms_counter_decrement(row->spare, planes, cells & ~broken);
    if (ms_mask_any(broken))
        break_things(turn, row, broken, ms_mask_count(broken));
}

int ms_swap_wear_one(MsTurn *turn, const MsRow *row, MsMask thing, int times)
{
    MsMask *planes = ms_turn_board(turn)->planes;
    bool endless = row->info.traits & MS_TRAIT_ENDLESS;
    int hit_points = 1 + ms_counter_get(row->spare, planes, ms_mask_first(thing));
    int taken = endless || times < hit_points ? times : hit_points;
    note_wear(turn, row, thing, taken, points_for_a_hit(turn, row));
    turn->effort++;
    if (endless)
        count_endless_hits(turn, row, thing, taken);
    else if (taken < hit_points)
        ms_counter_set(row->spare, planes, thing, hit_points - taken - 1);
    else
        break_things(turn, row, thing, 1);
    return taken;
}

void ms_swap_deliver(MsTurn *turn)
{
    MsSwapBoard *board = ms_turn_board(turn);
    const MsRows *rows = ms_turn_rows(turn);
    MsMask leaving = ms_swap_cells(board, rows->by_exit) & turn->rules->flow.exits;
    if (!ms_mask_any(leaving))
        return;
    leaving &= ~ms_swap_covered(board);
    MS_FOR_EACH_ROW (row, rows, rows->by_exit) {
        MsMask cells = leaving & board->planes[row->plane];
        if (!ms_mask_any(cells))
            continue;
        note_wear(turn, row, cells, ms_mask_count(cells), ms_turn_options(turn)->points.exit);
        ms_swap_take_thing(board, row, cells);
        ms_state_count(&turn->state->common, row->slot, ms_mask_count(cells));
    }
    if (turn->recorder)
        ms_record_deliveries(turn->recorder);
}

void ms_swap_lift_bare(MsTurn *turn)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    const MsRows *rows = ms_turn_rows(turn);
    MsMask floors = ms_swap_cells(board, rows->floors);
    MS_FOR_EACH_ROW (row, rows, rows->by_bare)
        for (MsMask rest = board->planes[row->plane] & row->corners & ~floors; ms_mask_any(rest);) {
            MsMask thing = ms_row_take_first(row, &rest);
            if (!ms_mask_any(thing & floors))
                ms_swap_wear_one(turn, row, thing, MS_MAX_HIT_POINTS);
        }
    if (turn->recorder)
        ms_record_deliveries(turn->recorder);
}
