/* The sparks, blasts, beams and points of a move. */
#include "editor/playtest/effects.h"

#include <pango/pangocairo.h>

#include "art/pen.h"
#include "editor/playtest/pose.h"

#define FLAME 0xffb627U

enum {
    /* In a frame, so that it is drawn in time. The newest effects are shown, and share the sparks.
     */
    MOST_EFFECTS = 200,
    SPARKS = 160
};

/* An effect at one moment. */
typedef struct {
    const MsPainter *painter;
    const MsBoard *board;
    const MsEvent *event;
    double progress;
    int sparks;
} Moment;

static double ease_out(double progress)
{
    return 1 - pow(1 - fmin(progress, 1), 3);
}

/* Until cairo_restore, the origin is the middle of the event's cell and a unit is a cell. */
static cairo_t *centre_on_cell(const Moment *moment)
{
    int size = moment->painter->size;
    MsCell cell = moment->event->cell;
    ms_pen_zoom(moment->painter->cairo, (cell.x + 0.5) * size, (cell.y + 0.5) * size, size);
    return moment->painter->cairo;
}

/* Shards fly apart and sink. Their ways come from the cell, so they need no state. */
static void draw_shards(const Moment *moment, MsColor color)
{
    MsCell cell = moment->event->cell;
    MsRandom random = ms_random_branch((uint64_t)moment->event->beat, cell.y * 64 + cell.x);
    double progress = moment->progress, radius = 0.13 * (1 - progress * progress);
    cairo_t *cairo = centre_on_cell(moment);
    for (int i = 0; i < moment->sparks; i++) {
        double angle = (i + ms_random_below(&random, 100) / 100.0) * 2 * G_PI / moment->sparks;
        double reach = 0.15 + (0.4 + ms_random_below(&random, 50) / 100.0) * ease_out(progress);
        double x = reach * cos(angle), y = reach * sin(angle) + 0.5 * progress * progress;
        for (int corner = 0; corner < 3; corner++) {
            double turn = angle + 6 * progress + corner * 2.2;
            cairo_line_to(cairo, x + radius * cos(turn), y + radius * sin(turn));
        }
        ms_pen_fill(cairo, i % 3 == 2 ? ms_color_mix(color, MS_WHITE, 0.6) : color, 1);
    }
    cairo_restore(cairo);
}

static void draw_clear(const Moment *moment)
{
    MsPose pose = ms_pose_on(moment->event->cell);
    pose.scale = 1.15 * (1 - pow(moment->progress / 0.4, 2));
    if (pose.scale > 0.1)
        ms_draw_event_piece(moment->painter, moment->event, pose);
    draw_shards(moment, ms_art_color(moment->painter->kit, ms_tile(moment->event->thing)));
}

static void draw_hit(const Moment *moment)
{
    MsPose pose = ms_pose_on(moment->event->cell);
    pose.opacity = 1 - moment->progress / 0.4;
    pose.scale = ms_art_scale_on(moment->board, moment->event->cell, moment->event->thing);
    MsTile before = ms_event_tile(moment->event);
    before.depth++;
    ms_draw_posed(moment->painter, before, pose);
    draw_shards(moment, ms_art_color(moment->painter->kit, ms_tile(moment->event->thing)));
}

static void draw_delivery(const Moment *moment)
{
    MsPose pose = ms_pose_on(moment->event->cell);
    pose.y += 0.8 * ease_out(moment->progress);
    pose.opacity = 1 - moment->progress * moment->progress;
    pose.scale = 1 - 0.4 * moment->progress;
    ms_draw_event_piece(moment->painter, moment->event, pose);
    draw_shards(moment, ms_art_color(moment->painter->kit, ms_tile(MS_THING_SCORE)));
}

static void draw_flash(const Moment *moment)
{
    cairo_t *cairo = centre_on_cell(moment);
    ms_pen_square(cairo, 0.47, 0.2);
    ms_pen_fill(cairo, MS_WHITE, 0.55 * sin(G_PI * sqrt(moment->progress)));
    cairo_restore(cairo);
}

/* A streak of light with a white core, `aside` cells from the blast's own line. */
static void draw_streak(cairo_t *cairo, double from, double to, int aside, double fade)
{
    ms_pen_ellipse(cairo, (from + to) / 2, aside, (to - from) / 2, 0.02 + 0.4 * fade);
    ms_pen_fill(cairo, FLAME, 0.7 * sqrt(fade));
    ms_pen_ellipse(cairo, (from + to) / 2, aside, (to - from) / 2, 0.01 + 0.18 * fade);
    ms_pen_sparkle(cairo, from + 0.4, aside, 0.6 * fade);
    ms_pen_sparkle(cairo, to - 0.4, aside, 0.6 * fade);
    ms_pen_fill(cairo, MS_WHITE, sqrt(fade));
}

/* A column's streaks are a row's, with x and y exchanged. */
static void draw_streaks(const Moment *moment)
{
    MsCell cell = moment->event->cell, extent = {moment->board->width, moment->board->height};
    cairo_t *cairo = centre_on_cell(moment);
    if (moment->event->thing == MS_THING_COLUMN) {
        cairo_transform(cairo, &(cairo_matrix_t){.xy = 1, .yx = 1});
        cell = (MsCell){cell.y, cell.x};
        extent = (MsCell){extent.y, extent.x};
    }
    double reach = 0.5 + extent.x * ease_out(moment->progress * 1.6);
    double from = fmax(-reach, -cell.x - 0.5), to = fmin(reach, extent.x - cell.x - 0.5);
    for (int aside = -(int)moment->event->amount; aside <= moment->event->amount; aside++)
        if (cell.y + aside >= 0 && cell.y + aside < extent.y)
            draw_streak(cairo, from, to, aside, 1 - moment->progress);
    cairo_restore(cairo);
}

static void draw_shock_wave(const Moment *moment)
{
    int cells = MIN((int)moment->event->amount, MAX(moment->board->width, moment->board->height));
    double radius = (cells + 0.5) * 1.15;
    double fade = 1 - moment->progress, reached = radius * ease_out(moment->progress * 1.3);
    cairo_t *cairo = centre_on_cell(moment);
    ms_pen_circle(cairo, 0, 0, reached);
    ms_pen_fill(cairo, 0xfff3c4, 0.75 * fade * fade);
    ms_pen_circle(cairo, 0, 0, reached);
    ms_pen_stroke(cairo, FLAME, fade, 0.05 + 0.25 * fade);
    cairo_restore(cairo);
}

static void draw_blast(const Moment *moment)
{
    if (moment->event->thing == MS_THING_ROW || moment->event->thing == MS_THING_COLUMN)
        draw_streaks(moment);
    else
        draw_shock_wave(moment);
}

static void draw_beam(const Moment *moment)
{
    const MsEvent *event = moment->event;
    double x = event->source.x - event->cell.x, y = event->source.y - event->cell.y;
    double short_of = 1 - ease_out(moment->progress * 2.2), fade = 1 - pow(moment->progress, 3);
    cairo_t *cairo = centre_on_cell(moment);
    ms_pen_line(cairo, x, y, x * short_of, y * short_of);
    ms_pen_stroke(cairo, ms_art_color(moment->painter->kit, ms_tile(event->thing)), 0.75 * fade,
                  0.15);
    ms_pen_line(cairo, x, y, x * short_of, y * short_of);
    ms_pen_stroke(cairo, MS_WHITE, fade, 0.05);
    ms_pen_sparkle(cairo, x * short_of, y * short_of, 0.45);
    ms_pen_fill(cairo, MS_WHITE, fade);
    cairo_restore(cairo);
}

static void draw_points(const Moment *moment)
{
    cairo_t *cairo = moment->painter->cairo;
    int size = moment->painter->size, height = MAX(size / 2, 13), width;
    g_autofree char *text = g_strdup_printf("+%" G_GINT64_FORMAT, moment->event->amount);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans Bold");
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cairo);
    pango_font_description_set_absolute_size(font, height * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, text, -1);
    pango_layout_get_pixel_size(layout, &width, NULL);

    MsCell cell = moment->event->cell;
    double x = fmin((cell.x + 0.5) * size - width / 2.0, moment->board->width * size - width);
    double y = fmax(cell.y + 0.1, 0.5) * size - height * ease_out(moment->progress);
    double fade = fmin(4 * (1 - moment->progress), 1);
    for (int pass = 0; pass < 2; pass++) {
        cairo_move_to(cairo, fmax(x, 0), y);
        pango_cairo_layout_path(cairo, layout);
        if (pass == 0)
            ms_pen_stroke(cairo, MS_INK, 0.85 * fade, height / 4.5);
        else
            ms_pen_fill(cairo, MS_WHITE, fade);
    }
}

void ms_draw_effects(const MsPainter *painter, const MsTimeline *timeline)
{
    static void (*const drawings[])(const Moment *moment) = {
        [MS_EVENT_PLACE] = draw_flash,      [MS_EVENT_CLEAR] = draw_clear,
        [MS_EVENT_DELIVER] = draw_delivery, [MS_EVENT_HIT] = draw_hit,
        [MS_EVENT_MATCH] = draw_flash,      [MS_EVENT_BLAST] = draw_blast,
        [MS_EVENT_BEAM] = draw_beam,        [MS_EVENT_SCORE] = draw_points,
    };
    int count = (int)timeline->effects->len;
    for (int i = MAX(count - MOST_EFFECTS, 0); i < count; i++) {
        const MsVisualEffect *effect = &g_array_index(timeline->effects, MsVisualEffect, i);
        Moment moment = {painter, &timeline->board, &effect->event,
                         (timeline->now - effect->start) / effect->duration,
                         CLAMP(SPARKS / count, 2, 6)};
        drawings[effect->event.kind](&moment);
    }
}
