/* Lands a step's hits: which thing of a cell takes its hit, and whether that wears it. */
#include "swap/turn.h"

/* Where matches reach: all of them, or those of one colour. */
typedef struct {
    MsMask matched, beside;
    MsMask through_cover; /* beside a cell thing that lists it, which is a match for its cover */
} MatchReach;

/* The step's causes, as they were before any hit landed. */
typedef struct {
    const MsHits *hits;
    MatchReach all;
    MatchReach by_color[MS_COLOR_COUNT]; /* only where some thing has a "color" */
} Causes;

static inline MatchReach find_match_reach(const MsSwapBoard *board, MsMask matched)
{
    const MsRows *rows = ms_swap_rows(board);
    MsMask beside = ms_beside(&board->rules->geometry, matched);
    MsRowSet passing = rows->covers ? rows->cell_things & rows->by_beside : 0;
    return (MatchReach){matched, beside, beside & ms_swap_cells(board, passing)};
}

static inline MsMask worn_by_matches(const MsRow *row, const MatchReach *reach)
{
    MsMask cells = row->info.hit_by & MS_CAUSE_BESIDE ? reach->beside : MS_NO_CELLS;
    if (row->info.hit_by & MS_CAUSE_MATCH)
        cells |= reach->matched |
                 (row->info.layer == MS_LAYER_LOCKS ? reach->through_cover : MS_NO_CELLS);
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
    return worn_by_matches(row, &causes->by_color[color]) &
           board->planes[row->colors.first + color];
}

/* Each cell uses up a colour, which the next cell then lacks. Returns how often the thing is worn.
 */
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
MS_OUT_OF_LINE static void wear_with_care(MsTurn *turn, const MsRow *row, const Causes *causes,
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

/* `exposed` has the cells on which nothing lies above these rows' layer to take the hit. */
static inline void hit_rows(MsTurn *turn, const Causes *causes, MsRowSet set, MsMask exposed)
{
    const MsRows *rows = ms_turn_rows(turn);
    MS_FOR_EACH_ROW (row, rows, set & rows->by_hits) {
        MsMask reached =
            exposed & (worn_by_matches(row, &causes->all) | worn_by_force(row, causes->hits));
        /* All but endless things have been stripped already. */
        if (row->info.hit_by & MS_CAUSE_BLAST)
            reached |= causes->hits->stripped;
        reached &= ms_turn_board(turn)->planes[row->plane];
        if (!ms_mask_any(reached))
            continue;
        if (ms_row_bit(row) & (rows->big | rows->colored))
            wear_with_care(turn, row, causes, reached);
        else
            ms_swap_wear_each(turn, row, reached);
    }
}

MS_OUT_OF_LINE static void sort_by_color(const MsSwapBoard *board, Causes *causes)
{
    for (int color = 0; color < MS_COLOR_COUNT; color++)
        causes->by_color[color] = find_match_reach(
            board, causes->hits->matched & ms_pieces_of_color(&board->pieces, color));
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

void ms_swap_land_hits(MsTurn *turn, const MsHits *hits)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    const MsRows *rows = ms_turn_rows(turn);
    MsMask uncovered = ~ms_swap_covered(board), things = ms_swap_cells(board, rows->cell_things);
    MsMask pieces = ms_pieces_all(&board->pieces) & ~things;
    MsMask open_floor = uncovered & (~things | ms_pieces_colored(&board->pieces));

    Causes causes;
    causes.hits = hits;
    causes.all = find_match_reach(board, hits->matched);
    if (rows->colored)
        sort_by_color(board, &causes);

    bool strips = ms_mask_any(hits->stripped);
    if (strips)
        strip(turn, hits->stripped);
    hit_rows(turn, &causes, rows->covers, MS_ALL_CELLS);
    hit_rows(turn, &causes, rows->cell_things, uncovered);
    hit_rows(turn, &causes, rows->floors, open_floor);
    if (strips)
        uncovered |= hits->stripped & ~ms_swap_covered(board);
    ms_swap_clear_pieces(turn, hits->cells & pieces & uncovered);
}

bool ms_swap_can_hammer(const MsSwapBoard *board, int index)
{
    MsMask yielding =
        ms_swap_uncovered_pieces(board) | ms_swap_exposed(board, ms_swap_rows(board)->by_hits);
    return ms_mask_has(&yielding, index);
}
