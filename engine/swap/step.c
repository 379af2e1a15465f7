/* The order of things in one step. All its hits are worked out on the board as it stands, and only
 * then do they land, all at once:
 *
 *     earn      which specials the matches make, to be placed later     specials.c
 *     fire      what the specials that are hit blast in their turn      blasts.c, homing.c
 *     land      things are worn, and pieces are cleared                 hits.c, clears.c
 *     place     the earned specials go into the cleared cells
 *     react     the things that broke run their "onBreak"               effects.c
 */
#include "swap/turn.h"

static inline void count_piece_goals(MsTurn *turn, MsMask cleared)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    for (int i = 0; i < turn->rules->piece_goal_count; i++) {
        MsPieceGoal goal = turn->rules->piece_goals[i];
        MsMask wanted = goal.thing <= MS_THING_WHITE
                            ? ms_pieces_of_color(&board->pieces, goal.thing - MS_THING_RED)
                        : goal.thing == MS_THING_HOMING
                            ? ms_swap_homing(board)
                            : ms_pieces_find(&board->pieces, goal.thing);
        ms_state_count(&turn->state->common, goal.slot, ms_mask_count(cleared & wanted));
    }
}

void ms_swap_clear_pieces(MsTurn *turn, MsMask cells)
{
    const MsPoints *points = &ms_turn_options(turn)->points;
    MsSwapBoard *board = ms_turn_board(turn);
    int count = ms_mask_count(cells);
    count_piece_goals(turn, cells);
    ms_state_add_score(&turn->state->common,
                       (int64_t)points->piece * count * (points->cascade ? turn->steps : 1));
    ms_pieces_remove(&board->pieces, cells);
    MS_FOR_EACH_ROW (row, ms_turn_rows(turn), MS_RARE(ms_turn_rows(turn)->homing))
        board->planes[row->plane] &= ~cells;
    turn->cleared += count;
    turn->cleared_cells |= cells;
}

/* The fields are set one by one, because most levels never read the others. */
static inline void begin_hits(const MsTurn *turn, const MsMatches *matches, const MsAction *action,
                              MsHits *hits)
{
    MsRowSet carpet = ms_turn_rows(turn)->carpet;
    hits->matched = matches->cells;
    hits->hammered = action ? action->hammered : MS_NO_CELLS;
    hits->cells = hits->matched | hits->hammered;
    hits->blasted = hits->stripped = hits->spent = MS_NO_CELLS;
    hits->instant_count = 0;
    hits->with_carpet.cells = hits->with_carpet.matched =
        carpet ? ms_matches_whole(matches, ms_swap_cells(ms_turn_board(turn), carpet))
               : MS_NO_CELLS;
}

static inline void fire_specials(MsTurn *turn, const MsAction *action, MsHits *hits)
{
    MsMask specials = ms_swap_specials(ms_turn_board(turn));
    MsMask swapped = action ? action->swapped : MS_NO_CELLS;
    if (!ms_mask_any(specials & (hits->cells | swapped)))
        return;
    specials &= ~ms_swap_covered(ms_turn_board(turn));
    if (action && ms_mask_any(specials & swapped))
        ms_swap_fire_moved(turn, action->move, hits);
    ms_swap_fire_chains(turn, hits);
}

/* The same, and with it what effects and lit bombs set off, and the flights of homing specials. */
MS_OUT_OF_LINE static void fire_with_rare_blasts(MsTurn *turn, const MsAction *action,
                                                 MsMask instant, MsHits *hits)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    MsMask lit = ms_pieces_lit(&board->pieces) & ~ms_swap_covered(board);
    hits->flights = (MsFlights){.instant = instant};
    hits->instant_count = ms_mask_count(instant);
    hits->relit = MS_NO_CELLS;
    hits->cells |= lit;
    hits->blasted |= lit;
    if (turn->blast_waits)
        ms_swap_land_waiting(turn, hits);
    fire_specials(turn, action, hits);
    while (ms_swap_fly(turn, hits))
        ms_swap_fire_chains(turn, hits);
    ms_state_count(&turn->state->common, ms_rules_slot(&turn->rules->common, MS_THING_HOMING),
                   hits->instant_count);
}

/* The cells that the step would lay carpet on, if it left them bare. */
static MsMask reach_of_carpet(const MsTurn *turn, const MsHits *hits)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    const MsRows *rows = ms_turn_rows(turn);
    MsMask beside = ms_beside(&board->rules->geometry, hits->with_carpet.matched) &
                    ms_swap_cells(board, rows->cell_things & rows->by_beside);
    return (hits->with_carpet.cells | beside) & ~ms_swap_covered(board);
}

static void lay_carpet(MsTurn *turn, MsMask reach)
{
    MsSwapBoard *board = ms_turn_board(turn);
    const MsRows *rows = ms_turn_rows(turn);
    MsMask laid = reach & ms_swap_empty(board, turn->rules->flow.open) &
                  ~ms_swap_cells(board, rows->floors | rows->carpet);
    MS_FOR_EACH_ROW (row, rows, rows->carpet) {
        board->planes[row->plane] |= laid;
        ms_state_count(&turn->state->common, row->slot, ms_mask_count(laid));
    }
}

/* `before` is the board as it is now, in a level that `has_reactions`. */
static inline void apply_hits(MsTurn *turn, const MsHits *hits, const MsSwapBoard *before)
{
    const MsRows *rows = ms_turn_rows(turn);
    if (rows->count == 0) {
        ms_swap_clear_pieces(turn, hits->cells & ms_pieces_all(&ms_turn_board(turn)->pieces));
        return;
    }
    MsMask carpeted = rows->carpet ? reach_of_carpet(turn, hits) : MS_NO_CELLS;
    ms_swap_land_hits(turn, hits);
    if (MS_RARE(rows->by_clears))
        ms_swap_wear_by_clears(turn, before, hits->instant_count);
    if (rows->carpet)
        lay_carpet(turn, carpeted);
}

static inline void place_earned_specials(MsTurn *turn, const MsEarned *earned)
{
    MsSwapBoard *board = ms_turn_board(turn);
    MsMask cells = ms_pieces_all(&earned->pieces);
    MS_UNROLLED
    for (int plane = 0; plane < MS_PLANE_COUNT; plane++)
        board->pieces.planes[plane] |= earned->pieces.planes[plane];
    MS_FOR_EACH_ROW (row, ms_turn_rows(turn), MS_RARE(ms_turn_rows(turn)->homing))
        board->planes[row->plane] |= earned->homing & cells;
    if (turn->recorder)
        ms_record_pieces_placed(turn->recorder, cells);
}

MS_OUT_OF_LINE static void leave_lit_bombs(MsTurn *turn, MsMask cells)
{
    MsSwapBoard *board = ms_turn_board(turn);
    cells = ms_swap_empty(board, cells);
    ms_pieces_set(&board->pieces, cells, MS_PIECE_LIT_BOMB);
    if (turn->recorder)
        ms_record_pieces_placed(turn->recorder, cells);
}

/* A floor that puts another in its place keeps what is buried there, so effects go first. */
MS_OUT_OF_LINE static void react(MsTurn *turn, const MsSwapBoard *before)
{
    const MsRows *rows = ms_turn_rows(turn);
    ms_swap_run_on_break(turn, before, rows->with_on_break & ~rows->buried);
    ms_swap_lift_bare(turn);
    ms_swap_run_on_break(turn, before, rows->with_on_break & rows->buried);
}

void ms_swap_step(MsTurn *turn, MsMatches *matches, const MsAction *action)
{
    const MsSwapRules *rules = turn->rules;
    const MsOptions *options = &rules->common.options;
    turn->steps++;
    if (options->match_connected)
        ms_matches_connect(matches);
    if (turn->recorder)
        ms_record_matches(turn->recorder, turn->steps, matches->cells);

    /* New specials wait aside until the hits have landed, and so cannot be hit themselves. */
    MsEarned earned;
    bool earns = options->specials && ms_mask_any(ms_matches_beyond_three(matches));
    if (earns)
        ms_swap_earn_specials(turn, matches, action ? action->swapped : MS_NO_CELLS, &earned);

    MsHits hits;
    begin_hits(turn, matches, action, &hits);
    if (MS_RARE(rules->has_rare_blasts))
        fire_with_rare_blasts(turn, action,
                              earns ? earned.homing & ~ms_pieces_all(&earned.pieces) : MS_NO_CELLS,
                              &hits);
    else
        fire_specials(turn, action, &hits);

    MsSwapBoard before;
    if (MS_RARE(rules->has_reactions))
        ms_swap_board_copy(&before, ms_turn_board(turn));
    apply_hits(turn, &hits, &before);
    if (turn->recorder)
        ms_record_hits(turn->recorder);
    if (earns)
        place_earned_specials(turn, &earned);
    if (MS_RARE(rules->has_rare_blasts) && options->bomb_twice)
        leave_lit_bombs(turn, hits.relit);
    if (MS_RARE(rules->has_reactions))
        react(turn, &before);
}
