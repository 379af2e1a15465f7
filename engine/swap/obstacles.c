/* Locks, crates, moss, stones, cargo, jelly and carpet: what each does when hit, and by itself. */
#include "swap/turn.h"

/* Takes a layer of the cover from the hit cells, and returns those that had one. */
static inline MsMask peel(MsTurn *turn, MsCover cover, MsThing thing, MsMask hits)
{
    int depth = turn->rules->depth[cover];
    if (depth == 0)
        return MS_NO_CELLS;
    MsMask *layers = &ms_turn_board(turn)->covers[cover];
    MsMask peeled = hits & layers[0];
    for (int layer = 0; layer < depth - 1; layer++)
        layers[layer] = (layers[layer] & ~peeled) | layers[layer + 1];
    layers[depth - 1] &= ~peeled;

    MsState *common = &turn->state->common;
    ms_state_add_score(common, MS_POINTS_PER_LAYER * ms_mask_count(peeled));
    ms_state_count(common, thing, ms_mask_count(peeled & ~layers[0]));
    turn->cleared_cells |= peeled;
    return peeled;
}

static void remove_pieces(MsTurn *turn, MsThing thing, MsMask cells, int points_each)
{
    int count = ms_mask_count(cells);
    ms_pieces_remove(&ms_turn_board(turn)->pieces, cells);
    ms_state_add_score(&turn->state->common, points_each * count);
    ms_state_count(&turn->state->common, thing, count);
    turn->cleared_cells |= cells;
}

static MsMask break_stones(MsTurn *turn, MsMask hits)
{
    MsMask broken = hits & ms_pieces_colorless(&ms_turn_board(turn)->pieces, MS_PLANE_STONE);
    if (ms_mask_any(broken))
        remove_pieces(turn, MS_THING_STONE, broken, MS_POINTS_PER_LAYER);
    return broken;
}

static MsMask hit_moss(MsTurn *turn, MsMask hits)
{
    MsMask removed = peel(turn, MS_COVER_MOSS, MS_THING_MOSS, hits);
    turn->state->removed_moss |= ms_mask_any(removed);
    return removed;
}

MsMask ms_swap_breakable(const MsSwapBoard *board)
{
    return ms_swap_solid(board) | ms_pieces_colorless(&board->pieces, MS_PLANE_STONE);
}

/* A cell loses one layer at most, so each obstacle keeps the hits that it takes from the next. */
MsMask ms_swap_hit_obstacles(MsTurn *turn, const MsHits *hits)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    MsMask cells = hits->cells | (ms_beside(hits->matching) & ms_swap_breakable(board));
    cells &= ~peel(turn, MS_COVER_LOCK, MS_THING_LOCK, cells);
    cells &= ~peel(turn, MS_COVER_CRATE, MS_THING_CRATE, cells);
    cells &= ~hit_moss(turn, cells);
    cells &= ~break_stones(turn, cells);
    cells &= ~ms_pieces_colorless(&board->pieces, MS_PLANE_CARGO);
    peel(turn, MS_COVER_JELLY, MS_THING_JELLY, cells);
    return cells;
}

bool ms_swap_can_hit(const MsSwapBoard *board, int index)
{
    MsMask cargo = ms_pieces_colorless(&board->pieces, MS_PLANE_CARGO);
    MsMask exposed = (ms_pieces_all(&board->pieces) | board->covers[MS_COVER_JELLY]) & ~cargo;
    MsMask yielding = board->covers[MS_COVER_LOCK] | ms_swap_solid(board) | exposed;
    return ms_mask_has(&yielding, index);
}

/* `breakable` is as it was before the hits landed. */
void ms_swap_lay_carpet(MsTurn *turn, const MsHits *hits, MsMask breakable)
{
    MsSwapBoard *board = ms_turn_board(turn);
    MsMask reached = hits->with_carpet.cells | (ms_beside(hits->with_carpet.matching) & breakable);
    MsMask laid = reached & ms_swap_empty(board, turn->rules->flow.open) &
                  ~(board->covers[MS_COVER_JELLY] | board->covers[MS_COVER_CARPET]);
    board->covers[MS_COVER_CARPET] |= laid;
    ms_state_count(&turn->state->common, MS_THING_CARPET, ms_mask_count(laid));
}

void ms_swap_grow_moss(MsTurn *turn)
{
    MsSwapBoard *board = ms_turn_board(turn);
    MsMask prey = ms_beside(board->covers[MS_COVER_MOSS]) &
                  ms_swap_unlocked(board, ms_pieces_plain(&board->pieces));
    if (turn->state->removed_moss || !ms_mask_any(prey))
        return;
    MsMask cell = ms_mask_of(ms_turn_pick(turn, prey));
    ms_pieces_remove(&board->pieces, cell);
    board->covers[MS_COVER_MOSS] |= cell;
    turn->state->common.left[MS_THING_MOSS] += turn->rules->moss_raises_goal;
    if (turn->recorder)
        ms_record_covers(turn->recorder);
}

void ms_swap_deliver_cargo(MsTurn *turn)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    MsMask cargo = ms_swap_unlocked(board, ms_pieces_colorless(&board->pieces, MS_PLANE_CARGO));
    if (!ms_mask_any(cargo & turn->rules->flow.exits))
        return;
    remove_pieces(turn, MS_THING_CARGO, cargo & turn->rules->flow.exits, MS_POINTS_PER_CARGO);
    if (turn->recorder)
        ms_record_removals(turn->recorder, MS_EVENT_DELIVER);
}
