/* Draws forecast against actual. The colours are attributes and the page is white, since viewers
 * differ in how much of a style sheet they take. */
#include "output/scatter.h"

#include <inttypes.h>
#include <math.h>

#include "files/escape.h"
#include "format/characters.h"

#define INK "#1f2130"
#define FAINT "#63677a"
#define RULE "#e2e3ea"
#define DOT "#3565d8"
#define MISS "#c62a3c"

enum {
    LEFT = 76,
    TOP = 92,
    SIDE = 500,
    WIDTH = LEFT + SIDE + 260,
    HEIGHT = TOP + SIDE + 68,
    GRID_STEP = 20, /* percent */
    KEY_LEFT = LEFT + SIDE + 36,
    KEY_STEP = 24,
    MISS_RADIUS = 9,
    LONGEST_LABEL = 24, /* characters */
};

static double x_of(double rate)
{
    return LEFT + SIDE * rate;
}

static double y_of(double rate)
{
    return TOP + SIDE * (1 - rate);
}

static double actual_of(const MsForecastLevel *level)
{
    return ms_ratio(level->played->wins, level->played->attempts);
}

static void append_heading(GString *svg, const MsTestedFit *tested)
{
    g_string_append_printf(
        svg,
        "<text x=\"%d\" y=\"38\" font-size=\"19\" font-weight=\"bold\" fill=\"" INK "\">"
        "Forecast against actual%s</text>\n<text x=\"%d\" y=\"62\">%d held-out levels, forecast "
        "from %s. Mean error: %.1f points, and %.1f for a constant.</text>\n",
        LEFT, tested->verdict == MS_FIT_ACCEPTED ? "" : " (refused)", LEFT, tested->count,
        ms_bot_name(tested->calibration.bot).text, 100 * tested->error,
        100 * tested->constant_error);
}

static void append_axes(GString *svg)
{
    for (int percent = 0; percent <= 100; percent += GRID_STEP) {
        double x = x_of(percent / 100.0), y = y_of(percent / 100.0);
        g_string_append_printf(svg,
                               "<path d=\"M%d %.0fh%dM%.0f %dv%d\" stroke=\"" RULE "\"/>"
                               "<text x=\"%d\" y=\"%.0f\" text-anchor=\"end\">%d%%</text>"
                               "<text x=\"%.0f\" y=\"%d\" text-anchor=\"middle\">%d%%</text>\n",
                               LEFT, y, SIDE, x, TOP, SIDE, LEFT - 12, y + 4, percent, x,
                               TOP + SIDE + 24, percent);
    }
    g_string_append_printf(
        svg,
        "<path d=\"M%d %dl%d -%d\" stroke=\"" FAINT "\" stroke-dasharray=\"5 4\"/>\n"
        "<g text-anchor=\"middle\" fill=\"" INK "\"><text x=\"%d\" y=\"%d\">Forecast</text>"
        "<text transform=\"translate(22 %d) rotate(-90)\">Players' win rate</text></g>\n"
        "<g font-style=\"italic\"><text x=\"%d\" y=\"%d\">Easier than forecast</text>"
        "<text x=\"%d\" y=\"%d\" text-anchor=\"end\">Harder than forecast</text></g>\n",
        LEFT, TOP + SIDE, SIDE, SIDE, LEFT + SIDE / 2, HEIGHT - 18, TOP + SIDE / 2, LEFT + 12,
        TOP + 22, LEFT + SIDE - 12, TOP + SIDE - 14);
}

/* Its area is the level's weight in the fit. */
static void append_dot(GString *svg, const MsForecastLevel *level, double full_radius)
{
    const MsPlayedLevel *played = level->played;
    double weight = ms_fit_weight((MsTally){played->wins, played->attempts});
    g_autofree char *id = ms_escape_markup(played->id);
    g_string_append_printf(svg,
                           "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\"><title>%s: forecast %.0f%%, "
                           "players %.0f%% of %" PRId64 "</title></circle>\n",
                           x_of(level->forecast), y_of(actual_of(level)),
                           fmax(full_radius * sqrt(weight), 2), id, 100 * level->forecast,
                           100 * actual_of(level), played->attempts);
}

static void append_badge(GString *svg, double x, double y, int number)
{
    g_string_append_printf(
        svg,
        "<g pointer-events=\"none\"><circle cx=\"%.1f\" cy=\"%.1f\" r=\"%d\" fill=\"" MISS "\" "
        "stroke=\"#fff\"/><text x=\"%.1f\" y=\"%.1f\" font-size=\"10\" font-weight=\"bold\" "
        "text-anchor=\"middle\" fill=\"#fff\">%c</text></g>\n",
        x, y, MISS_RADIUS, x, y + 3.5, 'A' + number - 1);
}

/* The end of a long id tells more than its start. */
static char *label_of(const char *id)
{
    g_autofree char *valid = g_utf8_make_valid(id, -1);
    int surplus = ms_utf8_count(valid, strlen(valid)) - LONGEST_LABEL;
    g_autofree char *label =
        g_strconcat(surplus > 0 ? "…" : "", ms_utf8_skip(valid, MAX(surplus, 0)), NULL);
    return ms_escape_markup(label);
}

/* The worst misses are marked with letters that a key explains, since names beside the dots would
 * cover each other. */
static void append_misses(GString *svg, const GArray *misses)
{
    if (misses->len > 0)
        g_string_append_printf(svg,
                               "<text x=\"%d\" y=\"%d\" font-weight=\"bold\" fill=\"" INK
                               "\">Missed most</text>\n",
                               KEY_LEFT, TOP + 10);
    for (int number = (int)misses->len; number > 0; number--) {
        const MsForecastLevel *level = &g_array_index(misses, MsForecastLevel, number - 1);
        g_autofree char *label = label_of(level->played->id);
        int y = TOP + 10 + number * KEY_STEP;
        append_badge(svg, x_of(level->forecast), y_of(actual_of(level)), number);
        append_badge(svg, KEY_LEFT + MISS_RADIUS, y, number);
        g_string_append_printf(svg, "<text x=\"%d\" y=\"%d\" fill=\"" INK "\">%s</text>\n",
                               KEY_LEFT + 3 * MISS_RADIUS, y + 5, label);
    }
}

GString *scatter_svg(const MsCalibrated *calibrated)
{
    GString *svg = g_string_new(NULL);
    g_string_printf(
        svg,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
        "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" font-size=\"13\" fill=\"" FAINT
        "\">\n<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
        WIDTH, HEIGHT, WIDTH, HEIGHT);
    append_heading(svg, &calibrated->tested);
    append_axes(svg);
    g_string_append(svg, "<g fill=\"" DOT "\" fill-opacity=\"0.55\">\n");
    const GArray *levels = calibrated->levels;
    double radius = CLAMP(60 / sqrt(levels->len), 2.5, 5.5);
    for (guint i = 0; i < levels->len; i++)
        append_dot(svg, &g_array_index(levels, MsForecastLevel, i), radius);
    g_string_append(svg, "</g>\n");
    append_misses(svg, calibrated->misses.levels);
    return g_string_append(svg, "</svg>\n");
}
