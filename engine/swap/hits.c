/* Lands a step's hits: which thing of a cell takes its hit, and whether that wears it. */
#include "swap/turn.h"

/* Where matches reach: all of them, or those of one colour. */
typedef struct {
    MsMask matched, beside;
} MatchReach;

/* The step's causes, and the board as it was before any hit landed. */
typedef struct {
    const MsHits *hits;
    bool strips;
    MatchReach all;
    MsMask exposed[MS_LAYER_LOCKS + 1]; /* by layer: where nothing above it takes the hit */
    MsMask passing; /* the cell things that make a hit beside them a match for their cover */
    MatchReach by_color[MS_COLOR_COUNT]; /* only where some thing has a "color" */
} Causes;

static inline MsMask worn_by_matches(const MsRow *row, const Causes *causes,
                                     const MatchReach *reach)
{
    MsMask cells = row->info.hit_by & MS_CAUSE_BESIDE ? reach->beside : MS_NO_CELLS;
    if (row->info.hit_by & MS_CAUSE_MATCH)
        cells |=
            reach->matched |
            (row->info.layer == MS_LAYER_LOCKS ? reach->beside & causes->passing : MS_NO_CELLS);
    return cells;
}

/* Blasts and the hammer ignore colours. */
static inline MsMask worn_by_force(const MsRow *row, const MsHits *hits)
{
    return row->info.hit_by & MS_CAUSE_BLAST ? hits->blasted | hits->hammered : hits->hammered;
}

static MsMask worn_in_color(const MsSwapBoard *board, const MsRow *row, const Causes *causes,
                            int color)
{
    return worn_by_matches(row, causes, &causes->by_color[color]) &
           board->planes[row->colors.first + color];
}

/* For a big thing that each colour wears only once. A worn cell uses up the colour that matched
 * there, so the same colour does nothing on its next cell. Returns how often the thing is worn. */
static int use_up_colors(MsTurn *turn, const MsRow *row, const Causes *causes, MsMask thing,
                         MsMask worn, int most)
{
    MsSwapBoard *board = ms_turn_board(turn);
    int times = 0;
    for (MsMask rest = worn; ms_mask_any(rest) && times < most;) {
        MsMask cell = ms_mask_of(ms_mask_first(rest));
        int color = 0;
        while (color < MS_COLOR_COUNT &&
               !ms_mask_any(cell & worn_in_color(board, row, causes, color)))
            color++;
        if (color < MS_COLOR_COUNT)
            board->planes[row->colors.first + color] &= ~thing;
        times += color < MS_COLOR_COUNT || ms_mask_any(cell & worn_by_force(row, causes->hits));
        rest &= ~cell;
    }
    return times;
}

static void wear_big_things(MsTurn *turn, const MsRow *row, const Causes *causes, MsMask worn)
{
    for (MsMask rest = worn; ms_mask_any(rest);) {
        MsMask thing = ms_row_take_first(row, &rest);
        int times = row->info.wear == MS_WEAR_EACH ? ms_mask_count(thing & worn) : 1;
        if (row->info.color == MS_COLOR_EACH)
            times = use_up_colors(turn, row, causes, thing, thing & worn, times);
        ms_swap_wear_one(turn, row, thing, times);
    }
}

/* For a big thing, or one that tells colours apart. `reached` takes no notice of colours. */
MS_OUT_OF_LINE static void wear_big_or_colored(MsTurn *turn, const MsRow *row, const Causes *causes,
                                               MsMask reached)
{
    MsMask worn = row->info.color ? worn_by_force(row, causes->hits) : reached;
    for (int color = 0; row->info.color && color < MS_COLOR_COUNT; color++)
        worn |= worn_in_color(ms_turn_board(turn), row, causes, color);
    worn &= reached;
    if (row->painted)
        wear_big_things(turn, row, causes, worn);
    else if (ms_mask_any(worn))
        ms_swap_wear_each(turn, row, worn);
}

static inline void hit_row(MsTurn *turn, const Causes *causes, const MsRow *row)
{
    const MsRows *rows = ms_turn_rows(turn);
    MsMask reached =
        causes->exposed[row->info.layer] &
        (worn_by_matches(row, causes, &causes->all) | worn_by_force(row, causes->hits));
    /* All but endless things have been stripped already. */
    if (causes->strips && row->info.hit_by & MS_CAUSE_BLAST)
        reached |= causes->hits->stripped;
    reached &= ms_turn_board(turn)->planes[row->plane];
    if (!ms_mask_any(reached))
        return;
    if (ms_row_bit(row) & MS_RARE(rows->big | rows->colored))
        wear_big_or_colored(turn, row, causes, reached);
    else
        ms_swap_wear_each(turn, row, reached);
}

MS_OUT_OF_LINE static void sort_by_color(const MsSwapBoard *board, Causes *causes)
{
    for (int color = 0; color < MS_COLOR_COUNT; color++) {
        MsMask matched = causes->hits->matched & ms_pieces_of_color(&board->pieces, color);
        causes->by_color[color] =
            (MatchReach){matched, ms_beside(&board->rules->geometry, matched)};
    }
}

MS_OUT_OF_LINE static void strip(MsTurn *turn, MsMask cells)
{
    const MsRows *rows = ms_turn_rows(turn);
    MS_FOR_EACH_ROW (row, rows, rows->by_blast) {
        MsMask rest = cells & ms_turn_board(turn)->planes[row->plane];
        while (!(row->info.traits & MS_TRAIT_ENDLESS) && ms_mask_any(rest))
            ms_swap_wear_one(turn, row, ms_row_take_first(row, &rest), MS_MAX_HIT_POINTS);
    }
}

/* The rows that have a thing on any of these cells. */
static inline MsRowSet find_rows_on(const MsSwapBoard *board, MsRowSet set, MsMask cells)
{
    for (MsRowSet rest = set; rest; rest &= rest - 1)
        if (!ms_mask_any(board->planes[__builtin_ctz(rest)] & cells))
            set ^= rest & -rest;
    return set;
}

void ms_swap_land_hits(MsTurn *turn, const MsHits *hits)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    const MsRows *rows = ms_turn_rows(turn);
    MsMask beside = ms_beside(&board->rules->geometry, hits->matched);
    /* Only these matter from here on, and most steps come near few things or none. */
    MsRowSet near = find_rows_on(board, rows->obstacles, hits->cells | beside);
    if (!near) {
        ms_swap_clear_pieces(turn, hits->cells & ms_pieces_all(&board->pieces));
        return;
    }
    MsMask uncovered = ~ms_swap_cells(board, near & rows->covers);
    MsMask things = ms_swap_cells(board, near & rows->cell_things);
    MsMask pieces = ms_pieces_all(&board->pieces) & ~things;

    Causes causes;
    causes.hits = hits;
    causes.all = (MatchReach){hits->matched, beside};
    causes.passing = near & rows->covers ? ms_swap_cells(board, rows->cell_things & rows->by_beside)
                                         : MS_NO_CELLS;
    causes.exposed[MS_LAYER_LOCKS] = MS_ALL_CELLS;
    causes.exposed[MS_LAYER_CELLS] = uncovered;
    causes.exposed[MS_LAYER_FLOOR] = uncovered & (~things | ms_pieces_colored(&board->pieces));
    if (near & MS_RARE(rows->colored))
        sort_by_color(board, &causes);

    causes.strips = MS_RARE(ms_mask_any(hits->stripped));
    if (causes.strips)
        strip(turn, hits->stripped);
    MS_FOR_EACH_ROW (row, rows, near & rows->by_hits)
        hit_row(turn, &causes, row);
    if (causes.strips)
        uncovered |= hits->stripped & ~ms_swap_covered(board);
    ms_swap_clear_pieces(turn, hits->cells & pieces & uncovered);
}

bool ms_swap_can_hammer(const MsSwapBoard *board, int index)
{
    MsMask yielding =
        ms_swap_uncovered_pieces(board) | ms_swap_exposed(board, ms_swap_rows(board)->by_hits);
    return ms_mask_has(&yielding, index);
}
