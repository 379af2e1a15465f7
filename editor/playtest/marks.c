/* What points out cells on the board: the cursor, a hint, a tutorial's move, or a problem. */
#include "editor/playtest/marks.h"

#include "art/pen.h"
#include "editor/playtest/tutorial.h"

#define GOLD 0xffb400U

/* Frames the cells from `a` to `b`, which are one cell or neighbours. */
static void draw_mark(const MsPainter *painter, MsCell a, MsCell b, MsColor color, double fill)
{
    cairo_t *cairo = painter->cairo;
    ms_pen_zoom(cairo, 0, 0, painter->size);
    for (int pass = 0; pass < 2; pass++) {
        ms_pen_box(cairo, MIN(a.x, b.x) + 0.03, MIN(a.y, b.y) + 0.03, abs(a.x - b.x) + 0.94,
                   abs(a.y - b.y) + 0.94, 0.2);
        if (pass == 0)
            ms_pen_fill(cairo, color, fill);
        else
            ms_pen_stroke(cairo, color, 1, 0.08);
    }
    cairo_restore(cairo);
}

/* It darkens only what has been drawn, and so follows the board's shape. */
static void dim_all_but(const MsPainter *painter, const MsBoard *board, const MsCellSet *lit)
{
    cairo_t *cairo = painter->cairo;
    ms_pen_zoom(cairo, 0, 0, painter->size);
    cairo_set_operator(cairo, CAIRO_OPERATOR_ATOP);
    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_rectangle(cairo, -1, -1, board->width + 2, board->height + 2);
    MS_FOR_EACH_CELL (cell, board)
        if (ms_cell_set_has(lit, cell))
            ms_pen_box(cairo, cell.x, cell.y, 1, 1, 0.2);
    ms_pen_fill(cairo, 0x100d20, 0.58);
    cairo_restore(cairo);
}

/* An arrow across the edge between the two cells of a swap. */
static void draw_arrow(const MsPainter *painter, MsCell from, MsCell to)
{
    static const MsPoint corners[] = {{-0.24, -0.08}, {0, -0.08}, {0, -0.22},   {0.27, 0},
                                      {0, 0.22},      {0, 0.08},  {-0.24, 0.08}};
    cairo_t *cairo = painter->cairo;
    int size = painter->size;
    ms_pen_zoom(cairo, (from.x + to.x + 1) / 2.0 * size, (from.y + to.y + 1) / 2.0 * size, size);
    cairo_rotate(cairo, atan2(to.y - from.y, to.x - from.x));
    ms_pen_polygon(cairo, corners, MS_LENGTH(corners), 0.03);
    ms_pen_fill_edged(cairo, MS_WHITE, MS_INK, 0.05);
    cairo_restore(cairo);
}

/* Ripples around a cell that is to be tapped. */
static void draw_ripples(const MsPainter *painter, MsCell cell)
{
    int size = painter->size;
    ms_pen_zoom(painter->cairo, (cell.x + 0.5) * size, (cell.y + 0.5) * size, size);
    for (int ring = 1; ring <= 2; ring++) {
        ms_pen_circle(painter->cairo, 0, 0, 0.52 + 0.17 * ring);
        ms_pen_stroke(painter->cairo, GOLD, 1.0 / ring, 0.06);
    }
    cairo_restore(painter->cairo);
}

static void draw_move(const MsPainter *painter, MsCell from, MsCell to)
{
    draw_mark(painter, from, to, GOLD, 0.16);
    if (ms_cell_equal(from, to))
        draw_ripples(painter, from);
}

static void draw_lesson(const MsPainter *painter, const MsPlay *play, const MsTutorialMove *move)
{
    MsCellSet lit = ms_tutorial_spotlight(play, move);
    dim_all_but(painter, &play->timeline.board, &lit);
    draw_move(painter, move->from, move->to);
    if (!ms_cell_equal(move->from, move->to))
        draw_arrow(painter, move->from, move->to);
}

void ms_draw_marks(const MsPainter *painter, const MsPlay *play)
{
    const MsMarks *marks = &play->marks;
    const MsTutorialMove *lesson = ms_tutorial_due(play);
    bool on_dark = painter->theme == MS_THEME_DARK || lesson;
    if (lesson)
        draw_lesson(painter, play, lesson);
    else if (marks->has_hint && !ms_timeline_is_busy(&play->timeline))
        draw_move(painter, marks->hint[0], marks->hint[1]);
    if (marks->has_selection)
        draw_mark(painter, marks->selection, marks->selection,
                  painter->theme == MS_THEME_DARK ? 0x8fc1ff : 0x1c64d8, 0.25);
    else if (marks->has_cursor)
        draw_mark(painter, marks->cursor, marks->cursor, on_dark ? MS_WHITE : MS_INK, 0);
}

void ms_draw_problem_marks(const MsPainter *painter, const MsPlay *play)
{
    MS_FOR_EACH_CELL (cell, &play->level->board)
        if (play->problems.count > 0 && ms_cell_set_has(&play->problems.items[0].cells, cell))
            draw_mark(painter, cell, cell, 0xe01b24, 0.1);
}
