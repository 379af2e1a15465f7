/* What specials and effects send across the board: rays, shock waves, beams and flights. */
#include "editor/playtest/blasts.h"

#define GLOW 0xfff3c4U

/* A streak of light with a white core, `aside` cells from the blast's own line. */
static void draw_streak(cairo_t *cairo, double from, double to, int aside, double fade)
{
    ms_pen_ellipse(cairo, (from + to) / 2, aside, (to - from) / 2, 0.02 + 0.4 * fade);
    ms_pen_fill(cairo, MS_FLAME, 0.7 * sqrt(fade));
    ms_pen_ellipse(cairo, (from + to) / 2, aside, (to - from) / 2, 0.01 + 0.18 * fade);
    ms_pen_sparkle(cairo, from + 0.4, aside, 0.6 * fade);
    ms_pen_sparkle(cairo, to - 0.4, aside, 0.6 * fade);
    ms_pen_fill(cairo, MS_WHITE, sqrt(fade));
}

/* From the middle of its first cell to the board's edge, or to the middle of what stops it. A
 * thing that sends a ray does not stop it itself. */
static double ray_length(const MsMoment *moment, MsCell start, MsDirection way)
{
    int length = 0;
    for (MsCell cell = start; ms_board_contains(&moment->timeline->board, cell);
         cell = ms_cell_next(cell, way), length++)
        if (ms_cell_set_has(&moment->effect->stops, cell) &&
            !ms_cell_equal(cell, moment->event->cell))
            return fmax(length, 0.4);
    return length - 0.5;
}

/* A column's rays are a row's, with x and y exchanged. */
static void draw_rays(const MsMoment *moment)
{
    const MsBoard *board = &moment->timeline->board;
    bool upright = moment->event->thing == MS_THING_COLUMN;
    double reach =
        0.5 + (upright ? board->height : board->width) * ms_ease_out(moment->progress * 1.6);
    cairo_t *cairo = ms_moment_centre(moment);
    if (upright)
        cairo_transform(cairo, &(cairo_matrix_t){.xy = 1, .yx = 1});
    for (int aside = -(int)moment->event->amount; aside <= moment->event->amount; aside++) {
        MsCell start = {moment->event->cell.x + (upright ? aside : 0),
                        moment->event->cell.y + (upright ? 0 : aside)};
        if (ms_board_contains(board, start))
            draw_streak(cairo, -fmin(reach, ray_length(moment, start, upright ? MS_UP : MS_LEFT)),
                        fmin(reach, ray_length(moment, start, upright ? MS_DOWN : MS_RIGHT)), aside,
                        1 - moment->progress);
    }
    cairo_restore(cairo);
}

/* A box around the event's cell that reaches so far from its middle, but not off the board. */
static void trace_reach(const MsMoment *moment, double across, double down)
{
    MsCell cell = moment->event->cell;
    const MsBoard *board = &moment->timeline->board;
    double left = fmin(across, cell.x + 0.5), right = fmin(across, board->width - cell.x - 0.5);
    double top = fmin(down, cell.y + 0.5), bottom = fmin(down, board->height - cell.y - 0.5);
    ms_pen_box(moment->painter->cairo, -left, -top, left + right, top + bottom,
               fmin(0.7 * fmin(across, down), 0.5));
}

/* It grows to just the cells that are blasted, so that a wider bomb looks wider. */
static void draw_shock_wave(const MsMoment *moment, int across, int down)
{
    double grown = ms_ease_out(moment->progress * 1.3), fade = 1 - moment->progress;
    cairo_t *cairo = ms_moment_centre(moment);
    trace_reach(moment, (across + 0.5) * grown, (down + 0.5) * grown);
    ms_pen_fill(cairo, GLOW, 0.75 * fade * fade);
    trace_reach(moment, (across + 0.5) * grown, (down + 0.5) * grown);
    ms_pen_stroke(cairo, MS_FLAME, fade, 0.05 + 0.2 * fade);
    cairo_restore(cairo);
}

void ms_draw_blast(const MsMoment *moment)
{
    MsThing special = moment->event->thing;
    int radius = (int)moment->event->amount;
    if (special == MS_THING_ROW || special == MS_THING_COLUMN) {
        draw_rays(moment);
    } else if (special == MS_THING_HOMING) {
        draw_shock_wave(moment, 1, 0);
        draw_shock_wave(moment, 0, 1);
    } else {
        draw_shock_wave(moment, radius, radius);
    }
}

void ms_draw_stop(const MsMoment *moment)
{
    double swell = sin(G_PI * moment->progress);
    cairo_t *cairo = ms_moment_centre(moment);
    ms_pen_sparkle(cairo, 0, 0, 0.85 * swell);
    ms_pen_fill(cairo, MS_FLAME, 0.9);
    ms_pen_sparkle(cairo, 0, 0, 0.55 * swell);
    ms_pen_fill(cairo, MS_WHITE, 1);
    cairo_restore(cairo);
}

void ms_draw_beam(const MsMoment *moment)
{
    const MsEvent *event = moment->event;
    double x = event->source.x - event->cell.x, y = event->source.y - event->cell.y;
    double short_of = 1 - ms_ease_out(moment->progress * 2.2), fade = 1 - pow(moment->progress, 3);
    cairo_t *cairo = ms_moment_centre(moment);
    ms_pen_line(cairo, x, y, x * short_of, y * short_of);
    ms_pen_stroke(cairo, ms_art_color(moment->painter->kit, ms_event_tile(event)), 0.75 * fade,
                  0.15);
    ms_pen_line(cairo, x, y, x * short_of, y * short_of);
    ms_pen_stroke(cairo, MS_WHITE, fade, 0.05);
    ms_pen_sparkle(cairo, x * short_of, y * short_of, 0.45);
    ms_pen_fill(cairo, MS_WHITE, fade);
    cairo_restore(cairo);
}

void ms_draw_flight(const MsMoment *moment)
{
    const MsEvent *event = moment->event;
    MsFlight flight = {event->source, event->cell, moment->effect->before.thing, event->special};
    ms_art_draw_flight(moment->painter, flight, moment->progress);
}
