/* The digest of a position.
 *
 * A search keeps digests in a table that forgets some, and which it forgets depends on their bits.
 * So what a budget proves does too, and a level that the first release could read must get the very
 * digests that it had there. That release held its things in other planes, which this spells out.
 */
#include "swap/judging.h"

enum {
    PLANE_OF_FALLING_THINGS = 1,
    PLANE_OF_EXITING_THINGS = 2
};

/* A plane for each hit point that the level paints, with the things that have at least so many. */
static void add_plane_for_each_hit_point(MsDigest *sum, const MsSwapBoard *board, const MsRow *row)
{
    MsCounter spare = {0, row->spare.bits};
    MsMask cells = board->planes[row->plane], planes[MS_MOST_COUNTER_BITS];
    memcpy(planes, &board->planes[row->spare.first], (size_t)spare.bits * sizeof *planes);
    for (int i = 0; i < row->most_hit_points; i++) {
        ms_digest_add(sum, &cells, sizeof cells);
        cells &= ms_counter_above_zero(spare, planes);
        ms_counter_decrement(spare, planes, cells);
    }
}

static void add_first_release_board(MsDigest *sum, const MsSwapBoard *board)
{
    const MsRows *rows = ms_swap_rows(board);
    MsRowSet falling = rows->cell_things & ~rows->pinning;
    MsPieces pieces = board->pieces;
    pieces.planes[MS_PLANE_COLORLESS] &= ~ms_swap_cells(board, rows->cell_things & ~falling);
    pieces.planes[PLANE_OF_FALLING_THINGS] |= ms_swap_cells(board, falling & ~rows->by_exit);
    pieces.planes[PLANE_OF_EXITING_THINGS] |= ms_swap_cells(board, rows->by_exit);
    ms_digest_add(sum, &pieces, sizeof pieces);
    MS_FOR_EACH_ROW (row, rows, (rows->obstacles | rows->carpet) & ~falling)
        add_plane_for_each_hit_point(sum, board, row);
}

MsDigest ms_swap_digest(const MsState *state)
{
    const MsSwapState *game = ms_swap_state(state);
    const MsSwapRules *rules = ms_swap_rules(state->rules);
    const MsRows *rows = &rules->board.rows;
    MsDigest sum = ms_state_digest(state);
    if (rules->common.kit || rows->homing || rules->spawn_count > 0) {
        ms_digest_add(&sum, &game->board.pieces, sizeof game->board.pieces);
        ms_digest_add(&sum, game->board.planes, rows->plane_count * sizeof(MsMask));
    } else {
        add_first_release_board(&sum, &game->board);
    }
    for (int i = 0; i < rules->drop_count; i++)
        ms_digest_add_pair(&sum, (uint64_t)game->drops_wait[i] << 32 | game->drops_entered[i],
                           game->drops_due);
    return sum;
}
