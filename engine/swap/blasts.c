/* What specials hit when they fire, alone or swapped together. */
#include "swap/turn.h"

/* The shape of a blast. A reach of -1 means that it has no such part. */
typedef struct {
    int rows, columns, square; /* cells to each side of the middle */
} Shape;

static void add_blast(const MsTurn *turn, MsHits *hits, MsMask origin, MsMask cells, MsMask struck)
{
    hits->cells |= cells | struck;
    hits->matching |= struck;
    if (ms_mask_any(origin & ms_turn_board(turn)->covers[MS_COVER_CARPET])) {
        hits->with_carpet.cells |= cells | struck;
        hits->with_carpet.matching |= struck;
    }
}

static MsMask widen(MsMask cells, int reach)
{
    for (int i = 0; i < reach; i++)
        cells = ms_around(cells);
    return cells & ms_mask_if(reach >= 0);
}

static MsMask fire_shape(MsTurn *turn, MsMask origin, Shape shape)
{
    if (turn->recorder) {
        ms_record_blasts(turn->recorder, MS_THING_ROW, origin, shape.rows);
        ms_record_blasts(turn->recorder, MS_THING_COLUMN, origin, shape.columns);
        ms_record_blasts(turn->recorder, MS_THING_BOMB, origin, shape.square);
    }
    return ms_whole_rows(widen(origin, shape.rows)) |
           ms_whole_columns(widen(origin, shape.columns)) | widen(origin, shape.square);
}

static Shape shape_alone(MsPieceCode piece)
{
    MsPieceCode kind = piece & MS_PIECE_BOMB;
    return (Shape){kind == MS_PIECE_ROW ? 0 : -1, kind == MS_PIECE_COLUMN ? 0 : -1,
                   kind == MS_PIECE_BOMB ? 1 : -1};
}

static Shape shape_together(MsPieceCode one, MsPieceCode other)
{
    static const Shape by_bombs[] = {{0, 0, -1}, {1, 1, -1}, {-1, -1, 2}};
    return by_bombs[((one & MS_PIECE_BOMB) == MS_PIECE_BOMB) +
                    ((other & MS_PIECE_BOMB) == MS_PIECE_BOMB)];
}

static MsMask strike(MsTurn *turn, MsMask prisms, int color)
{
    MsMask struck = ms_pieces_of_color(&ms_turn_board(turn)->pieces, color);
    if (turn->recorder)
        ms_record_beams(turn->recorder, prisms, struck);
    return struck;
}

static void fire_prism_with(MsTurn *turn, MsMask origin, MsMask both, MsPieceCode partner,
                            MsHits *hits)
{
    MsSwapBoard *board = ms_turn_board(turn);
    MsMask struck = strike(turn, origin, partner & MS_PIECE_COLOR_BITS);
    if (partner & MS_PIECE_BOMB) {
        MsMask converted = ms_swap_unlocked(board, struck) & ~both;
        ms_pieces_set(&board->pieces, converted, partner);
        if (turn->recorder)
            ms_record_placed(turn->recorder, converted);
    }
    add_blast(turn, hits, origin, both | fire_shape(turn, origin, shape_alone(partner)), struck);
}

void ms_swap_fire_swapped(MsTurn *turn, MsMove move, MsHits *hits)
{
    const MsPieces *pieces = &ms_turn_board(turn)->pieces;
    MsMask second = ms_mask_of(ms_move_second(move));
    MsMask both = second | ms_mask_of(ms_move_first(move));
    MsPieceCode one = ms_pieces_get(pieces, ms_move_first(move));
    MsPieceCode other = ms_pieces_get(pieces, ms_move_second(move));
    MsMask prisms = both & ms_pieces_colorless(pieces, MS_PLANE_PRISM);
    MsPieceCode partner = one == MS_PIECE_PRISM ? other : one;

    if (partner == MS_PIECE_PRISM) {
        if (turn->recorder)
            ms_record_blasts(turn->recorder, MS_THING_PRISM, second, MS_MASK_SIDE - 1);
        add_blast(turn, hits, second, ~MS_NO_CELLS, MS_NO_CELLS);
    } else if (ms_mask_any(prisms) && (partner & MS_PIECE_COLORED)) {
        fire_prism_with(turn, partner & MS_PIECE_BOMB ? second : prisms, both, partner, hits);
    } else if ((one & MS_PIECE_BOMB) && (other & MS_PIECE_BOMB)) {
        add_blast(turn, hits, second, fire_shape(turn, second, shape_together(one, other)),
                  MS_NO_CELLS);
    } else {
        return;
    }
    hits->spent |= both;
}

static int commonest_color(const MsPieces *pieces)
{
    int commonest = 0, most = 0;
    for (int color = 0; color < MS_COLOR_COUNT; color++) {
        int count = ms_mask_count(ms_pieces_of_color(pieces, color));
        commonest = count > most ? color : commonest;
        most = count > most ? count : most;
    }
    return commonest;
}

/* Fires specials that either all carry carpet or all do not. */
static inline void fire_alike(MsTurn *turn, MsMask firing, MsHits *hits)
{
    const MsPieces *pieces = &ms_turn_board(turn)->pieces;
    MsMask across = firing & pieces->planes[MS_PLANE_ROW];
    MsMask along = firing & pieces->planes[MS_PLANE_COLUMN];
    MsMask rows = across & ~along, columns = along & ~across, bombs = across & along;
    if (turn->recorder) {
        ms_record_blasts(turn->recorder, MS_THING_ROW, rows, 0);
        ms_record_blasts(turn->recorder, MS_THING_COLUMN, columns, 0);
        ms_record_blasts(turn->recorder, MS_THING_BOMB, bombs, 1);
    }
    MsMask prisms = firing & ~(across | along);
    MsMask struck = ms_mask_any(prisms) ? strike(turn, prisms, commonest_color(pieces)) : prisms;
    add_blast(turn, hits, firing,
              firing | ms_whole_rows(rows) | ms_whole_columns(columns) | ms_around(bombs), struck);
}

void ms_swap_fire_chains(MsTurn *turn, MsHits *hits)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    MsMask specials = ms_swap_unlocked(board, ms_pieces_special(&board->pieces));
    for (MsMask firing; ms_mask_any(firing = specials & hits->cells & ~hits->spent);) {
        if (turn->recorder)
            ms_events_end_beat(turn->recorder->events);
        MsMask on_carpet = firing & board->covers[MS_COVER_CARPET];
        hits->spent |= firing;
        fire_alike(turn, firing & ~on_carpet, hits);
        if (ms_mask_any(on_carpet))
            fire_alike(turn, on_carpet, hits);
    }
}
