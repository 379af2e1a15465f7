/* What specials hit when they fire, alone or swapped together. */
#include "swap/turn.h"

/* Specials that fire at once, by their kind. */
typedef struct {
    MsMask rows, columns, bombs, homing;
} Firing;

static Firing firing_of(MsMask cells, MsPieceCode piece)
{
    MsPieceCode kind = piece & MS_PIECE_KIND_BITS;
    return (Firing){
        cells & ms_mask_if(kind == MS_PIECE_ROW), cells & ms_mask_if(kind == MS_PIECE_COLUMN),
        cells & ms_mask_if(kind == MS_PIECE_BOMB), cells & ms_mask_if(kind == MS_PIECE_HOMING)};
}

static inline void add_hits(const MsTurn *turn, MsHits *hits, MsMask origin, MsMask blasted,
                            MsMask struck)
{
    MsRowSet carpet = ms_turn_rows(turn)->carpet;
    hits->cells |= blasted | struck;
    hits->blasted |= blasted;
    hits->matched |= struck;
    if (carpet && ms_mask_any(origin & ms_swap_cells(ms_turn_board(turn), carpet))) {
        hits->with_carpet.cells |= blasted | struck;
        hits->with_carpet.matched |= struck;
    }
}

static MsMask find_stoppers(const MsTurn *turn)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    return ms_swap_cells(board, ms_rows_with(ms_turn_rows(turn), MS_TRAIT_STOPS)) &
           ~ms_swap_covered(board);
}

MS_OUT_OF_LINE static MsMask trace_rays(MsTurn *turn, MsMask across, MsMask along)
{
    MsMask stoppers = find_stoppers(turn), reached = MS_NO_CELLS;
    MS_UNROLLED
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++) {
        MsMask front = way == MS_LEFT || way == MS_RIGHT ? across : along;
        for (; ms_mask_any(front); front &= ~stoppers) {
            front = ms_step(front, way);
            reached |= front;
        }
    }
    if (turn->recorder)
        ms_record_stops(turn->recorder, reached & stoppers);
    return reached | across | along;
}

/* All that rays reach from these cells, along their rows and along their columns. */
static inline MsMask send_rays(MsTurn *turn, MsMask across, MsMask along)
{
    return MS_RARE(ms_rows_with(ms_turn_rows(turn), MS_TRAIT_STOPS))
               ? trace_rays(turn, across, along)
               : ms_whole_rows(across) | ms_whole_columns(along);
}

static inline MsMask blast_alone(MsTurn *turn, Firing firing)
{
    int radius = ms_turn_options(turn)->bomb_radius;
    if (turn->recorder) {
        ms_record_blasts(turn->recorder, MS_THING_ROW, firing.rows, 0);
        ms_record_blasts(turn->recorder, MS_THING_COLUMN, firing.columns, 0);
        ms_record_blasts(turn->recorder, MS_THING_BOMB, firing.bombs, radius);
        ms_record_blasts(turn->recorder, MS_THING_HOMING, firing.homing, 0);
    }
    MsMask cells = send_rays(turn, firing.rows, firing.columns) | ms_widened(firing.bombs, radius);
    return MS_RARE(ms_turn_rows(turn)->homing) ? cells | firing.homing | ms_next_to(firing.homing)
                                               : cells;
}

static MsMask blast_wide_cross(MsTurn *turn, MsMask origin)
{
    if (turn->recorder) {
        ms_record_blasts(turn->recorder, MS_THING_ROW, origin, 1);
        ms_record_blasts(turn->recorder, MS_THING_COLUMN, origin, 1);
    }
    MsMask passing = ~find_stoppers(turn);
    return send_rays(turn, (origin | ms_up(origin) | ms_down(origin)) & passing,
                     (origin | ms_left(origin) | ms_right(origin)) & passing);
}

static MsMask blast_square(MsTurn *turn, MsThing special, MsMask origin, int radius)
{
    if (turn->recorder)
        ms_record_blasts(turn->recorder, special, origin, radius);
    return ms_widened(origin, radius);
}

/* Two specials that are no prisms. */
static MsMask blast_together(MsTurn *turn, MsMask origin, MsPieceCode one, MsPieceCode other,
                             MsHits *hits)
{
    if ((one | other) & MS_PIECE_HOMING) {
        hits->flights.fired |= origin;
        hits->flights.combined = origin;
        hits->flights.more = one & other & MS_PIECE_HOMING ? 2 : 0;
        hits->flights.load = (one | other) & MS_PIECE_BOMB;
        return blast_alone(turn, (Firing){.homing = origin});
    }
    switch (((one & MS_PIECE_BOMB) == MS_PIECE_BOMB) + ((other & MS_PIECE_BOMB) == MS_PIECE_BOMB)) {
    case 0:
        return blast_alone(turn, (Firing){.rows = origin, .columns = origin});
    case 1:
        return blast_wide_cross(turn, origin);
    default:
        return blast_square(turn, MS_THING_BOMB, origin, 2 * ms_turn_options(turn)->bomb_radius);
    }
}

static int commonest_color(const MsSwapBoard *board)
{
    MsMask colored = ms_swap_colored(board);
    int commonest = 0, most = 0;
    for (int color = 0; color < MS_COLOR_COUNT; color++) {
        int count = ms_mask_count(ms_pieces_of_color(&board->pieces, color) & colored);
        commonest = count > most ? color : commonest;
        most = count > most ? count : most;
    }
    return commonest;
}

static MsMask strike(MsTurn *turn, MsMask prisms, int color)
{
    MsMask struck = ms_swap_of_color(ms_turn_board(turn), color);
    if (turn->recorder)
        ms_record_beams(turn->recorder, prisms, struck);
    return struck;
}

static void fire_prism_with_special(MsTurn *turn, MsMask origin, MsMask both, MsPieceCode partner,
                                    MsHits *hits)
{
    MsSwapBoard *board = ms_turn_board(turn);
    bool gives_color = (partner & (MS_PIECE_COLORED | MS_PIECE_HOMING)) == MS_PIECE_COLORED;
    int color = gives_color ? (int)(partner & MS_PIECE_COLOR_BITS) : commonest_color(board);
    MsMask struck = strike(turn, origin, color);
    MsMask converted = struck & ms_swap_uncovered_pieces(board) & ~both;
    ms_swap_set_piece(board, converted, MS_PIECE_COLORED | color | (partner & MS_PIECE_KIND_BITS));
    if (turn->recorder)
        ms_record_pieces_placed(turn->recorder, converted);
    if (partner & MS_PIECE_HOMING)
        hits->flights.fired |= origin;
    add_hits(turn, hits, origin, both | blast_alone(turn, firing_of(origin, partner)), struck);
}

static void fire_pair(MsTurn *turn, MsMove move, MsHits *hits)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    MsMask origin = ms_mask_of(ms_move_second(move)), both = ms_move_cells(move);
    MsPieceCode one = ms_swap_get_piece(board, ms_move_first(move));
    MsPieceCode other = ms_swap_get_piece(board, ms_move_second(move));
    hits->spent |= both;
    if (one == MS_PIECE_PRISM && other == MS_PIECE_PRISM)
        add_hits(turn, hits, origin, blast_square(turn, MS_THING_PRISM, origin, MS_MASK_SIDE - 1),
                 MS_NO_CELLS);
    else if (one == MS_PIECE_PRISM || other == MS_PIECE_PRISM)
        fire_prism_with_special(turn, origin, both, one == MS_PIECE_PRISM ? other : one, hits);
    else
        add_hits(turn, hits, origin, both | blast_together(turn, origin, one, other, hits),
                 MS_NO_CELLS);
}

void ms_swap_fire_moved(MsTurn *turn, MsMove move, MsHits *hits)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    MsMask both = ms_move_cells(move), specials = both & ms_swap_uncovered_specials(board);
    MsMask prism = specials & ms_pieces_prisms(&board->pieces);
    MsMask colored = both & ms_swap_colored(board);
    if (ms_mask_count(specials) == 2) {
        fire_pair(turn, move, hits);
    } else if (ms_mask_any(prism) && ms_mask_any(colored)) {
        int color = ms_pieces_get(&board->pieces, ms_mask_first(colored)) & MS_PIECE_COLOR_BITS;
        hits->spent |= prism;
        add_hits(turn, hits, prism, prism, strike(turn, prism, color));
    } else if (board->rules->fire_on_touch) {
        add_hits(turn, hits, specials, specials, MS_NO_CELLS);
    }
}

/* Fires specials that either all carry carpet or all do not. */
static inline void fire_alike(MsTurn *turn, MsMask cells, MsHits *hits)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    MsMask across = cells & board->pieces.planes[MS_PLANE_ROW];
    MsMask along = cells & board->pieces.planes[MS_PLANE_COLUMN];
    Firing firing = {across & ~along, along & ~across, across & along,
                     cells & ms_swap_homing(board)};
    MsMask blasted = cells | blast_alone(turn, firing);
    MsMask prisms = cells & ms_pieces_prisms(&board->pieces);
    MsMask struck = ms_mask_any(prisms) ? strike(turn, prisms, commonest_color(board)) : prisms;
    add_hits(turn, hits, cells, blasted, struck);
    if (MS_RARE(turn->rules->has_rare_blasts)) {
        hits->flights.fired |= firing.homing;
        hits->relit |= firing.bombs & ~ms_pieces_lit(&board->pieces);
    }
}

void ms_swap_fire_chains(MsTurn *turn, MsHits *hits)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    MsMask specials = ms_swap_uncovered_specials(board);
    MsMask carpet = ms_swap_cells(board, ms_turn_rows(turn)->carpet);
    for (MsMask firing; ms_mask_any(firing = specials & hits->cells & ~hits->spent);) {
        if (turn->recorder)
            ms_events_end_beat(turn->recorder->events);
        hits->spent |= firing;
        fire_alike(turn, firing & ~carpet, hits);
        if (ms_mask_any(firing & carpet))
            fire_alike(turn, firing & carpet, hits);
    }
}

void ms_swap_land_waiting(MsTurn *turn, MsHits *hits)
{
    const MsWaitingBlasts *waiting = &turn->waiting;
    turn->blast_waits = false;
    if (turn->recorder)
        ms_record_landing(turn->recorder);
    hits->stripped = waiting->stripped;
    MsMask rays = send_rays(turn, waiting->across, waiting->along);
    add_hits(turn, hits, MS_NO_CELLS, waiting->cells | waiting->stripped | rays, MS_NO_CELLS);
}

void ms_swap_land_flight(MsTurn *turn, MsMask origin, MsMask target, MsPieceCode load, MsHits *hits)
{
    /* A blaster's rays start on the target, so they end there if it stops rays. */
    Firing firing = firing_of(target, load);
    MsMask passing = ~find_stoppers(turn);
    firing.rows &= passing;
    firing.columns &= passing;
    add_hits(turn, hits, origin, target | blast_alone(turn, firing), MS_NO_CELLS);
}
