/* The effects of a move: what breaks, leaves or appears, and the points. */
#include "editor/playtest/effects.h"

#include <pango/pangocairo.h>

#include "editor/playtest/blasts.h"
#include "editor/playtest/pose.h"

#define ALARM 0xe01b24U

enum {
    /* In a frame, so that it is drawn in time. The newest effects are shown, and share the sparks.
     */
    MOST_EFFECTS = 200,
    SPARKS = 160
};

/* Shards fly apart and sink, further from a big thing. Their ways come from the cell, so they need
 * no state. */
static void draw_shards(const MsMoment *moment, MsTile tile)
{
    MsCell cell = moment->event->cell;
    MsColor color = ms_art_color(moment->painter->kit, tile);
    MsRandom random = ms_random_branch((uint64_t)moment->event->beat, cell.y * 64 + cell.x);
    int width = ms_event_width(moment->event), height = ms_event_height(moment->event);
    int count = moment->sparks * MIN(width * height, 3);
    double progress = moment->progress, radius = 0.13 * (1 - progress * progress);
    cairo_t *cairo = ms_moment_centre(moment);
    for (int i = 0; i < count; i++) {
        double angle = (i + ms_random_below(&random, 100) / 100.0) * 2 * G_PI / count;
        double reach = 0.15 + (0.4 + ms_random_below(&random, 50) / 100.0) * ms_ease_out(progress);
        double x = (reach + 0.35 * (width - 1)) * cos(angle);
        double y = (reach + 0.35 * (height - 1)) * sin(angle) + 0.5 * progress * progress;
        for (int corner = 0; corner < 3; corner++) {
            double turn = angle + 6 * progress + corner * 2.2;
            cairo_line_to(cairo, x + radius * cos(turn), y + radius * sin(turn));
        }
        ms_pen_fill(cairo, i % 3 == 2 ? ms_color_mix(color, MS_WHITE, 0.6) : color, 1);
    }
    cairo_restore(cairo);
}

/* The pose in which the event's thing rested. The art goes by the size of the tile that is on the
 * cell now, and shrinks a big thing less. */
static MsPose resting_pose(const MsMoment *moment)
{
    const MsBoard *board = &moment->timeline->board;
    const MsEvent *event = moment->event;
    double shrinking = 1 - ms_art_scale_on(board, event->cell, event->thing);
    if (!ms_tile_is_big(ms_board_get(board, MS_LAYER_CELLS, event->cell)))
        shrinking /= MAX(ms_event_width(event), ms_event_height(event));
    MsPose pose = ms_pose_on(event->cell);
    pose.scale -= shrinking;
    return pose;
}

/* A piece that has flown away is not there to shrink. */
static void draw_clear(const MsMoment *moment)
{
    MsPose pose = ms_pose_on(moment->event->cell);
    pose.scale = 1.15 * (1 - pow(moment->progress / 0.4, 2));
    if (pose.scale > 0.1)
        ms_draw_posed(moment->painter, moment->effect->before, moment->event->special, pose);
    draw_shards(moment, ms_event_tile(moment->event));
}

/* The thing as it was fades away, and so uncovers what is left of it. */
static void draw_fading(const MsMoment *moment)
{
    MsPose pose = resting_pose(moment);
    pose.opacity = 1 - moment->progress / 0.4;
    ms_draw_posed(moment->painter, moment->effect->before, MS_THING_NONE, pose);
}

static bool wears_floor(const MsEvent *event)
{
    return event->kind == MS_EVENT_HIT && ms_thing_layer(event->thing) == MS_LAYER_FLOOR;
}

static void draw_hit(const MsMoment *moment)
{
    if (!wears_floor(moment->event))
        draw_fading(moment);
    draw_shards(moment, moment->effect->before);
}

/* A thing sinks into its exit, and one that lay buried is lifted out of the ground. */
static void draw_delivery(const MsMoment *moment)
{
    MsPose pose = ms_pose_on(moment->event->cell);
    double gone = ms_ease_out(moment->progress);
    pose.opacity = 1 - pow(moment->progress, 3);
    if (ms_thing_layer(moment->event->thing) == MS_LAYER_BURIED) {
        pose.y -= 0.5 * gone;
        pose.scale += 0.25 * gone;
    } else {
        MsCell downhill = ms_timeline_downhill(moment->timeline, moment->event->cell);
        pose.x += 0.8 * gone * downhill.x;
        pose.y += 0.8 * gone * downhill.y;
        pose.scale -= 0.4 * moment->progress;
    }
    ms_draw_posed(moment->painter, moment->effect->before, MS_THING_NONE, pose);
    draw_shards(moment, ms_tile(MS_THING_SCORE));
}

/* A box around the event's thing, `gap` cells from it. */
static void trace_around(const MsMoment *moment, double gap)
{
    double width = ms_event_width(moment->event) + 2 * gap;
    double height = ms_event_height(moment->event) + 2 * gap;
    ms_pen_box(moment->painter->cairo, -width / 2, -height / 2, width, height, 0.2 + fmax(gap, 0));
}

static void draw_flash(const MsMoment *moment)
{
    cairo_t *cairo = ms_moment_centre(moment);
    trace_around(moment, -0.03);
    ms_pen_fill(cairo, MS_WHITE, 0.55 * sin(G_PI * sqrt(moment->progress)));
    cairo_restore(cairo);
}

/* Two red rings spread from the thing that loses the game. */
static void draw_alarm(const MsMoment *moment)
{
    double spread = fmod(2 * moment->progress, 1);
    cairo_t *cairo = ms_moment_centre(moment);
    trace_around(moment, 0);
    ms_pen_fill(cairo, ALARM, 0.45 * (1 - spread));
    trace_around(moment, 0.8 * ms_ease_out(spread));
    ms_pen_stroke(cairo, ALARM, 1 - spread, 0.16);
    cairo_restore(cairo);
}

static void draw_points(const MsMoment *moment)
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
    double x =
        fmin((cell.x + 0.5) * size - width / 2.0, moment->timeline->board.width * size - width);
    double y = fmax(cell.y + 0.1, 0.5) * size - height * ms_ease_out(moment->progress);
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

static int first_shown(const MsTimeline *timeline)
{
    return MAX((int)timeline->effects->len - MOST_EFFECTS, 0);
}

static MsMoment moment_of(const MsPainter *painter, const MsTimeline *timeline, int index)
{
    const MsVisualEffect *effect = &g_array_index(timeline->effects, MsVisualEffect, index);
    double progress = (timeline->now - effect->start) / effect->duration;
    int sparks = CLAMP(SPARKS / (int)timeline->effects->len, 2, 6);
    return (MsMoment){painter, timeline, effect, &effect->event, progress, sparks};
}

void ms_draw_fading_floors(const MsPainter *painter, const MsTimeline *timeline)
{
    for (int i = first_shown(timeline); i < (int)timeline->effects->len; i++) {
        MsMoment moment = moment_of(painter, timeline, i);
        if (wears_floor(moment.event))
            draw_fading(&moment);
    }
}

void ms_draw_effects(const MsPainter *painter, const MsTimeline *timeline)
{
    static void (*const drawings[])(const MsMoment *moment) = {
        [MS_EVENT_PLACE] = draw_flash,      [MS_EVENT_CLEAR] = draw_clear,
        [MS_EVENT_DELIVER] = draw_delivery, [MS_EVENT_HIT] = draw_hit,
        [MS_EVENT_MATCH] = draw_flash,      [MS_EVENT_BLAST] = ms_draw_blast,
        [MS_EVENT_BEAM] = ms_draw_beam,     [MS_EVENT_SCORE] = draw_points,
        [MS_EVENT_REMOVE] = draw_fading,    [MS_EVENT_STOP] = ms_draw_stop,
        [MS_EVENT_FLIGHT] = ms_draw_flight, [MS_EVENT_LOSE] = draw_alarm,
    };
    for (int i = first_shown(timeline); i < (int)timeline->effects->len; i++) {
        MsMoment moment = moment_of(painter, timeline, i);
        drawings[moment.event->kind](&moment);
    }
}
