/* A homing special on its way to a target. */
#include "art/drawings.h"

enum {
    TRAIL_SPARKS = 9
};

/* The top left of the special, in cells. Its way bows to one side, the more the longer it is, and
 * to the side that is up wherever it has one. */
static MsPoint place_at(MsFlight flight, double progress)
{
    double across = flight.to.x - flight.from.x, down = flight.to.y - flight.from.y;
    double share = progress * progress * (3 - 2 * progress);
    double bow = (across < 0 ? -0.7 : 0.7) * share * (1 - share);
    return (MsPoint){flight.from.x + across * share + down * bow,
                     flight.from.y + down * share - across * bow};
}

static void draw_trail(cairo_t *cairo, MsFlight flight, double progress, MsColor color)
{
    for (int i = 1; i <= TRAIL_SPARKS && progress > i * 0.03; i++) {
        MsPoint place = place_at(flight, progress - i * 0.03);
        double left = 1 - (double)i / (TRAIL_SPARKS + 1);
        ms_pen_circle(cairo, place.x + 0.5, place.y + 0.5, 0.16 * left);
        ms_pen_fill(cairo, color, 0.6 * left);
        ms_pen_sparkle(cairo, place.x + 0.5, place.y + 0.5, 0.16 * left);
        ms_pen_fill(cairo, MS_WHITE, left);
    }
}

/* Sights close in on the target as the special nears it. */
static void draw_sights(cairo_t *cairo, MsCell target, double progress, MsColor color)
{
    ms_pen_zoom(cairo, target.x + 0.5, target.y + 0.5, 1.4 - 0.4 * progress);
    for (int pass = 0; pass < 2; pass++) {
        for (int quarter = 0; quarter < 4; quarter++) {
            cairo_new_sub_path(cairo);
            cairo_arc(cairo, 0, 0, 0.44, (quarter + 0.2) * G_PI / 2, (quarter + 0.8) * G_PI / 2);
        }
        ms_pen_stroke(cairo, pass ? color : MS_WHITE, progress, pass ? 0.05 : 0.11);
    }
    cairo_restore(cairo);
}

void ms_art_draw_flight(const MsPainter *painter, MsFlight flight, double progress)
{
    bool colored = ms_thing_is_color(flight.color);
    MsColor color = ms_thing_tones(colored ? flight.color : MS_THING_HOMING).base;
    int size = painter->size;
    if (size < 1)
        return;
    ms_pen_zoom(painter->cairo, 0, 0, size);
    cairo_new_path(painter->cairo);
    draw_sights(painter->cairo, flight.to, progress, color);
    draw_trail(painter->cairo, flight, progress, color);
    cairo_restore(painter->cairo);

    MsPoint place = place_at(flight, progress);
    MsTile colorless = ms_tile(MS_THING_COLORLESS);
    if (flight.carried != MS_THING_NONE)
        ms_art_draw_piece(painter, colorless, flight.carried, place.x * size,
                          (place.y + 0.5) * size, 1, 0.75);
    ms_art_draw_piece(painter, colored ? ms_tile(flight.color) : colorless, MS_THING_HOMING,
                      place.x * size, place.y * size, 1, 1 + 0.3 * sin(G_PI * progress));
}
