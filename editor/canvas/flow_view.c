/* Draws each spawner's stream as a line, with a bar where it stops. */
#include "editor/canvas/flow_view.h"

/* Streams that run side by side differ in hue. With its halo, each hue is legible in both themes.
 */
static const uint32_t hues[] = {0x1C71D8, 0xC64600, 0x26A269, 0x9141AC};

/* The point so far from the cell's middle in its direction, and to its side, in cells. */
static void pen_to(const MsPainter *painter, const MsBoard *board, MsCell cell, double ahead,
                   double aside)
{
    MsCell step = ms_cell_next((MsCell){0, 0}, ms_board_gravity(board, cell));
    cairo_line_to(painter->cairo, (cell.x + 0.5 + ahead * step.x + aside * step.y) * painter->size,
                  (cell.y + 0.5 + ahead * step.y + aside * step.x) * painter->size);
}

static void trace_arrowhead(const MsPainter *painter, const MsBoard *board, MsCell cell)
{
    cairo_new_sub_path(painter->cairo);
    pen_to(painter, board, cell, 0.24, -0.12);
    pen_to(painter, board, cell, 0.38, 0);
    pen_to(painter, board, cell, 0.24, 0.12);
}

static void trace_stop(const MsPainter *painter, const MsBoard *board, MsCell cell)
{
    pen_to(painter, board, cell, 0.28, 0);
    cairo_new_sub_path(painter->cairo);
    pen_to(painter, board, cell, 0.28, -0.18);
    pen_to(painter, board, cell, 0.28, 0.18);
}

/* A line breaks off at a portal, whose two ends the art already pairs. */
static void trace_cell(const MsPainter *painter, const MsLevel *level, MsCell cell)
{
    const MsBoard *board = &level->board;
    MsCell next;
    cairo_new_sub_path(painter->cairo);
    pen_to(painter, board, cell, 0, 0);
    if (!ms_level_leads_to(level, cell, &next)) {
        trace_stop(painter, board, cell);
        return;
    }
    if (ms_level_portal(level, cell.x, cell.y, &next.x, &next.y)) {
        pen_to(painter, board, cell, 0.38, 0);
        cairo_new_sub_path(painter->cairo);
        pen_to(painter, board, next, -0.38, 0);
    }
    pen_to(painter, board, next, 0, 0);
    trace_arrowhead(painter, board, cell);
}

static void stroke_stream(const MsPainter *painter, uint32_t hue)
{
    cairo_t *cairo = painter->cairo;
    double width = MAX(painter->size / 16.0, 1.5);
    cairo_set_source_rgba(cairo, 1, 1, 1, 0.9);
    cairo_set_line_width(cairo, width + 3);
    cairo_stroke_preserve(cairo);
    cairo_set_source_rgb(cairo, (hue >> 16) / 255.0, (hue >> 8 & 0xFF) / 255.0,
                         (hue & 0xFF) / 255.0);
    cairo_set_line_width(cairo, width);
    cairo_stroke(cairo);
}

void ms_flow_view_draw(const MsPainter *painter, const MsLevel *level)
{
    const MsBoard *board = &level->board;
    cairo_save(painter->cairo);
    cairo_set_line_join(painter->cairo, CAIRO_LINE_JOIN_ROUND);
    MsCellSet drawn = {0};
    int count = 0;
    MS_FOR_EACH_CELL (spawner, board) {
        if (!ms_level_flow_has(level, MS_THING_SPAWNER, spawner))
            continue;
        cairo_new_sub_path(painter->cairo);
        pen_to(painter, board, spawner, -0.3, 0);
        pen_to(painter, board, spawner, 0, 0);
        MsCellSet stream = ms_level_stream(level, spawner);
        MS_FOR_EACH_CELL (cell, board)
            if (ms_cell_set_has(&stream, cell) && !ms_cell_set_has(&drawn, cell)) {
                ms_cell_set_add(&drawn, cell);
                trace_cell(painter, level, cell);
            }
        stroke_stream(painter, hues[count++ % MS_LENGTH(hues)]);
    }
    cairo_restore(painter->cairo);
}
