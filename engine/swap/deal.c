/* Deals colours so that a board has no match and at least one legal move.
 *
 * The first attempt is quick and nearly always enough. It colours every cell at random, takes back
 * the few that lie in a match, and has coloring.c fill those with colours that fit:
 *
 *     r r r g        r . r g        r b r g
 *     g b g b   ->   g b g b   ->   g b g b
 *     b g r r        b g r r        b g r r
 *
 * If that fails or leaves no move, the later attempts fill all cells by backtracking. Every second
 * one first plants an *opening*, which is a legal move: see openings.c. */
#include "swap/deal.h"

#include "swap/coloring.h"
#include "swap/matches.h"
#include "swap/moves.h"

enum {
    MOST_ATTEMPTS = 128,
    OPENING_BRANCH = 16,
    EFFORT_OF_PLANTING = 64
};

static void uncolor(MsPieces *pieces, MsMask cells)
{
    for (int plane = 0; plane <= MS_PLANE_COLORED; plane++)
        pieces->planes[plane] &= ~cells;
}

static void paint_rows(const MsSwapRules *rules, MsPieces *pieces, MsMask cells, uint64_t key)
{
    for (int y = 0; y < rules->common.height; y++) {
        MsRandom random = ms_random_branch(key, y);
        MsMask row = cells & (uint16_t)(0x8000 >> y);
        ms_palette_paint_row(&rules->palette, pieces, row, ms_random_next(&random));
    }
}

/* Colours whole rows at once and takes back the few cells that came out in a match, which it
 * returns. Most deals have little left to do after this. */
static MsMask scatter(const MsSwapRules *rules, MsSwapBoard *board, MsMask cells, uint64_t key)
{
    paint_rows(rules, &board->pieces, cells, key);
    MsMatches lines;
    ms_matches_find(&lines, board);
    uncolor(&board->pieces, cells & ms_matches_inner(&lines));
    ms_matches_find(&lines, board);
    uncolor(&board->pieces, cells & lines.cells);
    return cells & ~ms_pieces_colored(&board->pieces);
}

static bool plant_opening(MsColoring *coloring, const MsSwapBoard *board, uint64_t key)
{
    MsMask free = (ms_pieces_all(&board->pieces) | coloring->uncolored) & ms_swap_may_swap(board);
    int count = ms_coloring_count_openings(coloring, free);
    uint64_t draw = ms_random_branch(key, OPENING_BRANCH).counter;
    return count == 0 || ms_coloring_plant(coloring, free, ms_scale_draw(draw, count));
}

static void take_colors(MsPieces *pieces, const MsColoring *coloring)
{
    MS_UNROLLED
    for (int color = 0; color < MS_COLOR_COUNT; color++) {
        MS_UNROLLED
        for (int plane = 0; plane <= MS_PLANE_COLORED; plane++)
            if ((MS_PIECE_COLORED | color) >> plane & 1)
                pieces->planes[plane] |= coloring->has[color];
    }
}

static bool attempt(const MsSwapRules *rules, MsSwapBoard *board, MsMask cells, uint64_t key,
                    int number, int *effort)
{
    key = ms_random_branch(key, number).counter;
    uncolor(&board->pieces, cells);
    MsMask rest = number == 0 ? scatter(rules, board, cells, key) : cells;
    MsColoring coloring;
    ms_coloring_init(&coloring, &rules->palette, board, rest);
    if (number > 0 && number % 2 == 0) {
        *effort += EFFORT_OF_PLANTING;
        if (!plant_opening(&coloring, board, key))
            return false;
    }
    if (!ms_coloring_fill(&coloring, key, effort))
        return false;
    take_colors(&board->pieces, &coloring);

    MsMatches lines;
    MsLegal legal;
    return !ms_matches_find(&lines, board) && ms_swap_find_legal(&legal, board);
}

static MsMask find_veiled(const MsSwapBoard *board)
{
    return ms_swap_cells(board, ms_swap_rows(board)->veiling);
}

bool ms_swap_can_open(const MsSwapRules *rules, const MsSwapBoard *board, MsMask cells)
{
    MsSwapBoard colored;
    ms_swap_board_copy(&colored, board);
    colored.pieces.planes[MS_PLANE_COLORED] |= cells;
    MsColoring coloring;
    ms_coloring_init(&coloring, &rules->palette, board, cells & ~find_veiled(board));
    return ms_swap_has_special_move(&colored) ||
           ms_coloring_count_openings(&coloring, ms_swap_swappable(&colored)) > 0;
}

bool ms_swap_deal(const MsSwapRules *rules, MsSwapBoard *board, MsMask cells, uint64_t key,
                  int *effort)
{
    MsPieces before = board->pieces;
    /* Any colour fits a cell whose cover hides it. Only the first deal has such cells. */
    MsMask veiled = cells & find_veiled(board);
    if (ms_mask_any(veiled))
        paint_rows(rules, &board->pieces, veiled, ms_random_branch(key, 0).counter);
    cells &= ~veiled;
    for (int number = 0; number < MOST_ATTEMPTS; number++) {
        if (attempt(rules, board, cells, key, number, effort))
            return true;
        /* A search meets many boards with too few pieces left, and they need no more attempts. */
        if (number == 0 && !ms_swap_can_open(rules, board, cells))
            break;
    }
    board->pieces = before;
    return false;
}
