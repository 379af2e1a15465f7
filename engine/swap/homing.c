/* Where a homing special flies. It draws nothing, so that a player can see it coming. */
#include "swap/judging.h"
#include "swap/turn.h"

/* A cell takes one hit in a step, so a flight to one of these would be wasted. */
static MsMask find_already_hit(const MsTurn *turn, const MsHits *hits)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    const MsRows *rows = ms_turn_rows(turn);
    MsMask hit = hits->cells | (ms_beside(&board->rules->geometry, hits->matched) &
                                ms_swap_exposed(board, rows->by_beside));
    MsMask cells = hit;
    MS_FOR_EACH_ROW (row, rows, rows->big)
        if (row->info.wear != MS_WEAR_EACH)
            cells |= ms_row_whole(row, hit & board->planes[row->plane]);
    return cells;
}

static MsMask find_wanted_colors(const MsTurn *turn)
{
    MsMask cells = MS_NO_CELLS;
    for (int i = 0; i < turn->rules->piece_goal_count; i++) {
        MsPieceGoal goal = turn->rules->piece_goals[i];
        if (ms_thing_is_color(goal.thing) && turn->state->common.left[goal.slot] > 0)
            cells |= ms_pieces_find(&ms_turn_board(turn)->pieces, goal.thing);
    }
    return cells;
}

static MsMask find_best_targets(const MsTurn *turn, const MsHits *hits)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    const MsRows *rows = ms_turn_rows(turn);
    MsRowSet wanted = ms_swap_wanted_rows(turn->state);
    MsMask things = ms_swap_exposed(board, rows->by_blast),
           pieces = ms_swap_uncovered_pieces(board);
    MsMask cargo = ms_swap_cells(board, wanted & rows->by_exit) & ~ms_swap_covered(board);
    const MsMask groups[] = {
        ms_swap_exposed(board, rows->by_blast & wanted) |
            (ms_flow_next(&turn->rules->flow, cargo) & (things | pieces)),
        ms_swap_exposed(board, rows->by_blast & rows->floors) &
            ms_swap_cells(board, wanted & rows->buried),
        things,
        pieces & find_wanted_colors(turn),
        pieces,
    };
    MsMask free = ~find_already_hit(turn, hits);
    for (int i = 0; i < MS_LENGTH(groups); i++)
        if (ms_mask_any(groups[i] & free))
            return groups[i] & free;
    return MS_NO_CELLS;
}

/* Takes the one on this cell off the list, and returns its load. */
static MsPieceCode remove_flight(MsFlights *flights, MsMask origin)
{
    bool combined = ms_mask_any(flights->combined & origin);
    if (!ms_mask_any(flights->fired & origin)) {
        flights->instant &= ~origin;
        return MS_PIECE_NONE;
    }
    if (!combined || flights->more-- == 0)
        flights->fired &= ~origin;
    return combined ? flights->load : MS_PIECE_NONE;
}

bool ms_swap_fly(MsTurn *turn, MsHits *hits)
{
    MsMask waiting = hits->flights.fired | hits->flights.instant;
    if (!ms_mask_any(waiting))
        return false;
    int start = ms_mask_first(waiting);
    MsPieceCode load = remove_flight(&hits->flights, ms_mask_of(start));
    MsMask targets = find_best_targets(turn, hits);
    turn->effort++;
    if (!ms_mask_any(targets))
        return true;

    /* The choice among equal targets must vary, but not by a random draw, or a player could not
     * foresee it. So it is made from numbers that the player can see. */
    MsCell from = ms_cell_at(start);
    int spread = from.x + from.y + turn->state->common.moves_played;
    int target = ms_mask_nth(targets, spread % ms_mask_count(targets));
    if (turn->recorder)
        ms_record_flight(turn->recorder, start, target, ms_piece_special(load));
    ms_swap_land_flight(turn, ms_mask_of(start), ms_mask_of(target), load, hits);
    return true;
}
