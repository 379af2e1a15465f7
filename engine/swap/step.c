/* One step: what its matches and blasts hit, and what that clears. */
#include "swap/turn.h"

static void count_piece_goals(MsTurn *turn, MsMask cleared)
{
    for (int i = 0; i < turn->rules->piece_goal_count; i++) {
        MsThing goal = turn->rules->piece_goals[i];
        const MsPieces *pieces = &ms_turn_board(turn)->pieces;
        MsMask wanted = goal <= MS_THING_WHITE ? ms_pieces_of_color(pieces, goal - MS_THING_RED)
                                               : ms_pieces_find(pieces, goal);
        ms_state_count(&turn->state->common, goal, ms_mask_count(cleared & wanted));
    }
}

static inline void clear_pieces(MsTurn *turn, MsMask cleared)
{
    int count = ms_mask_count(cleared);
    count_piece_goals(turn, cleared);
    ms_state_add_score(&turn->state->common, MS_POINTS_PER_PIECE * turn->steps * count);
    ms_pieces_remove(&ms_turn_board(turn)->pieces, cleared);
    turn->cleared += count;
    turn->cleared_cells |= cleared;
}

static void land_hits(MsTurn *turn, const MsHits *hits)
{
    MsSwapBoard *board = ms_turn_board(turn);
    if (!turn->rules->has_obstacles) {
        clear_pieces(turn, hits->cells & ms_pieces_all(&board->pieces));
        return;
    }
    MsMask breakable = ms_swap_breakable(board);
    MsMask through = ms_swap_hit_obstacles(turn, hits);
    clear_pieces(turn, through & ms_pieces_all(&board->pieces));
    if (turn->rules->depth[MS_COVER_CARPET])
        ms_swap_lay_carpet(turn, hits, breakable);
}

static inline void gather_hits(MsTurn *turn, const MsMatches *matches, const MsAction *action,
                               MsHits *hits)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    *hits = (MsHits){.cells = matches->cells, .matching = matches->cells};
    if (turn->rules->depth[MS_COVER_CARPET])
        hits->with_carpet.cells = hits->with_carpet.matching =
            ms_matches_whole(matches, board->covers[MS_COVER_CARPET]);

    MsMask specials = ms_swap_unlocked(board, ms_pieces_special(&board->pieces));
    MsMask swapped = action ? action->swapped : MS_NO_CELLS;
    hits->cells |= action ? action->hammered : MS_NO_CELLS;
    if (!ms_mask_any(specials & (hits->cells | swapped)))
        return;
    if (action && ms_mask_any(specials & swapped))
        ms_swap_fire_swapped(turn, action->move, hits);
    ms_swap_fire_chains(turn, hits);
}

static void put_down(MsTurn *turn, const MsPieces *made)
{
    MS_UNROLLED
    for (int plane = 0; plane < MS_PLANE_COUNT; plane++)
        ms_turn_board(turn)->pieces.planes[plane] |= made->planes[plane];
    if (turn->recorder)
        ms_record_placed(turn->recorder, ms_pieces_all(made));
}

void ms_swap_clear(MsTurn *turn, MsMatches *matches, const MsAction *action)
{
    turn->steps++;
    if (turn->rules->options.match_connected)
        ms_matches_connect(matches);
    if (turn->recorder)
        ms_record_matches(turn->recorder, turn->steps, matches->cells);

    /* New specials wait aside until the hits have landed, and so cannot be hit themselves. */
    MsPieces made;
    bool earns = turn->rules->options.specials && ms_mask_any(ms_matches_beyond_three(matches));
    if (earns)
        ms_swap_earn_specials(ms_turn_board(turn), matches, action ? action->swapped : MS_NO_CELLS,
                              &made);

    MsHits hits;
    gather_hits(turn, matches, action, &hits);
    land_hits(turn, &hits);
    if (turn->recorder)
        ms_record_removals(turn->recorder, MS_EVENT_CLEAR);
    if (earns)
        put_down(turn, &made);
}
