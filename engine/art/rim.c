/* The bare board: its cells, and the rim that follows its shape. */
#include "art/drawings.h"

int ms_art_margin(int size)
{
    return (size + 3) / 4;
}

int ms_art_fit(const MsBoard *board, int width, int height)
{
    int size = MIN(width / board->width, height / board->height);
    while (size > 1 && (board->width * size + 2 * ms_art_margin(size) > width ||
                        board->height * size + 2 * ms_art_margin(size) > height))
        size--;
    return MAX(size, 1);
}

static bool is_inside_rim(const MsBoard *board, MsCell cell)
{
    return ms_board_contains(board, cell) &&
           ms_board_thing(board, MS_LAYER_CELLS, cell) != MS_THING_BLOCKED;
}

/* Follows one outline clockwise, from the top edge of `start`, with the board on the right hand. At
 * each cell it looks at the next one, and at the one to the left of that. Here it heads east along
 * the top of `c`, and # is inside the rim:
 *
 *     . .                  . #                 . .
 *     c .  turn right      c #  turn left      c #  go straight
 *
 * It notes the cells whose top edges it passes. Every outline has some, so none is traced twice. */
static void trace_outline(cairo_t *cairo, const MsBoard *board, MsCell start, MsCellSet *passed)
{
    MsPoint corners[4 * MS_MAX_WIDTH * MS_MAX_HEIGHT];
    int count = 0;
    MsCell cell = start, ahead = {1, 0};
    do {
        if (ahead.x == 1)
            ms_cell_set_add(passed, cell);
        MsCell left = {ahead.y, -ahead.x};
        MsCell next = {cell.x + ahead.x, cell.y + ahead.y};
        MsCell next_left = {next.x + left.x, next.y + left.y};
        MsPoint corner = {cell.x + (1 + ahead.x + left.x) / 2.0,
                          cell.y + (1 + ahead.y + left.y) / 2.0};
        if (!is_inside_rim(board, next)) {
            corners[count++] = corner;
            ahead = (MsCell){-left.x, -left.y};
        } else if (is_inside_rim(board, next_left)) {
            corners[count++] = corner;
            cell = next_left;
            ahead = left;
        } else {
            cell = next;
        }
    } while (!ms_cell_equal(cell, start) || ahead.x != 1);
    ms_pen_polygon(cairo, corners, count, 0.2);
}

static bool starts_outline(const MsBoard *board, MsCell cell, const MsCellSet *passed)
{
    return is_inside_rim(board, cell) && !is_inside_rim(board, (MsCell){cell.x, cell.y - 1}) &&
           !ms_cell_set_has(passed, cell);
}

static void trace_rim(cairo_t *cairo, const MsBoard *board)
{
    MsCellSet passed = {0};
    MS_FOR_EACH_CELL (cell, board)
        if (starts_outline(board, cell, &passed))
            trace_outline(cairo, board, cell, &passed);
}

/* Blocked cells amid the board are solid rim, since a small hole would pass for an empty cell. */
static void fill_holes(cairo_t *cairo, const MsBoard *board, MsColor color)
{
    MsCellSet passed = {0};
    MS_FOR_EACH_CELL (cell, board)
        if (starts_outline(board, cell, &passed)) {
            trace_outline(cairo, board, cell, &passed);
            ms_pen_fill(cairo, color, 1);
        }
}

static void draw_rim(cairo_t *cairo, const MsBoard *board, const MsBoardColors *colors)
{
    fill_holes(cairo, board, ms_color_mix(colors->rim, colors->rim_edge, 0.35));
    ms_pen_zoom(cairo, 0, 0.03, 1);
    trace_rim(cairo, board);
    ms_pen_stroke(cairo, colors->rim_edge, 1, 0.3);
    cairo_restore(cairo);
    trace_rim(cairo, board);
    ms_pen_stroke(cairo, colors->rim_light, 1, 0.28);
    trace_rim(cairo, board);
    ms_pen_fill_edged(cairo, colors->cell, colors->rim, 0.1);
}

void ms_draw_cells(const MsPainter *painter, const MsBoard *board)
{
    cairo_t *cairo = painter->cairo;
    const MsBoardColors *colors = ms_board_colors(painter->theme);
    ms_pen_zoom(cairo, 0, 0, painter->size);
    cairo_new_path(cairo);
    draw_rim(cairo, board, colors);
    MS_FOR_EACH_CELL (cell, board)
        if ((cell.x + cell.y) % 2 && ms_board_is_open(board, cell))
            ms_pen_box(cairo, cell.x, cell.y, 1, 1, 0.2);
    ms_pen_fill(cairo, colors->other_cell, 1);
    cairo_restore(cairo);
}
