/* The report's charts, as inline SVG. Their colours and strokes are in report.css. */
#include "output/charts.h"

#include "console.h"

enum {
    LEFT = 40,
    RIGHT = 14,
    TOP = 10,
    BOTTOM = 24,
    TREND_REACH = 4, /* levels on each side */
    MOST_LABELS = 20,
    MOST_STEPS = 60, /* of a level's chart */
};

/* Maps `first` to `last` across it, and rates from 0 to 1 up it. */
typedef struct {
    GString *html;
    int width, height;
    double first, last;
} Chart;

static double x_of(const Chart *chart, double value)
{
    return LEFT +
           (chart->width - LEFT - RIGHT) * (value - chart->first) / (chart->last - chart->first);
}

static double y_of(const Chart *chart, double rate)
{
    return TOP + (chart->height - TOP - BOTTOM) * (1 - rate);
}

static void begin(const Chart *chart, const char *label, int percent_step)
{
    g_string_append_printf(
        chart->html, "<svg class=\"chart\" role=\"img\" aria-label=\"%s\" viewBox=\"0 0 %d %d\">",
        label, chart->width, chart->height);
    for (int percent = 0; percent <= 100; percent += percent_step) {
        double y = y_of(chart, percent / 100.0);
        g_string_append_printf(chart->html,
                               "<path class=\"grid\" d=\"M%d %.1fH%d\"/>"
                               "<text class=\"rate\" x=\"%d\" y=\"%.1f\">%d%%</text>",
                               LEFT, y, chart->width - RIGHT, LEFT - 6, y + 4, percent);
    }
}

static void append_label(const Chart *chart, int value, const char *unit)
{
    g_string_append_printf(chart->html, "<text x=\"%.1f\" y=\"%d\">%d%s</text>", x_of(chart, value),
                           chart->height - 6, value, unit);
}

static void append_target(const Chart *chart, double from, double to, MsInterval target)
{
    g_string_append_printf(
        chart->html,
        "<rect class=\"target\" x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\"/>",
        x_of(chart, from), y_of(chart, target.high), x_of(chart, to) - x_of(chart, from),
        MAX(y_of(chart, target.low) - y_of(chart, target.high), 1));
}

/* The mean around a measured level, with the nearer levels counting for more. */
static double trend_at(const CurvePoint *points, int count, int index)
{
    int reach = MAX(TREND_REACH, count / 30);
    double sum = 0, weights = 0;
    for (int i = MAX(index - reach, 0); i < MIN(index + reach + 1, count); i++) {
        int weight = points[i].measured ? reach + 1 - ABS(i - index) : 0;
        sum += weight * points[i].rate.value;
        weights += weight;
    }
    return sum / weights;
}

static void append_line(const Chart *chart, const CurvePoint *points, int count, bool trend)
{
    g_string_append_printf(chart->html, "<polyline class=\"%s\" points=\"",
                           trend ? "trend" : "order");
    for (int i = 0; i < count; i++)
        if (points[i].measured)
            g_string_append_printf(
                chart->html, "%.1f,%.1f ", x_of(chart, i + 1),
                y_of(chart, trend ? trend_at(points, count, i) : points[i].rate.value));
    g_string_append(chart->html, "\"/>");
}

static void append_point(const Chart *chart, const CurvePoint *point, int number)
{
    double x = x_of(chart, number);
    double radius = CLAMP((x_of(chart, number + 1) - x) / 3, 1.5, 5);
    g_string_append_printf(chart->html,
                           "<a href=\"#level-%d\" class=\"point%s\"><title>%s: ", number,
                           point->failed ? " failed" : "", point->title);
    if (!point->measured) {
        g_string_append_printf(chart->html,
                               "has no win rate</title><path d=\"M%.1f %.1fl8 8m0-8l-8 8\"/></a>",
                               x - 4, y_of(chart, 0) - 4);
        return;
    }
    g_string_append_printf(chart->html,
                           "%.0f%% for %s</title><path d=\"M%.1f %.1fV%.1f\"/>"
                           "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\"/></a>\n",
                           100 * point->rate.value, describe_bot(point->rate.whose).text, x,
                           y_of(chart, point->rate.interval.low),
                           y_of(chart, point->rate.interval.high), x,
                           y_of(chart, point->rate.value), radius);
}

/* A bar for the interval, with a line across it at the forecast. */
static void append_forecast(const Chart *chart, const CurvePoint *point, int number)
{
    MsRate rate = point->forecast;
    double width = MIN(0.6 * (x_of(chart, number + 1) - x_of(chart, number)), 16);
    double left = x_of(chart, number) - width / 2, top = y_of(chart, rate.interval.high);
    g_string_append_printf(
        chart->html,
        "<g class=\"forecast\"><title>%s: %.0f%% for the players' forecast</title>"
        "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\"/>"
        "<path d=\"M%.1f %.1fh%.1f\"/></g>\n",
        point->title, 100 * rate.value, left, top, width, y_of(chart, rate.interval.low) - top,
        left, y_of(chart, rate.value), width);
}

/* The least of 1, 2, 5, 10, 20 and so on that gives few enough labels. */
static int label_step(int count)
{
    static const int digits[] = {1, 2, 5};
    for (int power = 1;; power *= 10)
        for (int i = 0; i < MS_LENGTH(digits); i++)
            if (count / (digits[i] * power) <= MOST_LABELS)
                return digits[i] * power;
}

void charts_append_curve(GString *html, const CurvePoint *points, int count)
{
    Chart chart = {html, 1100, 290, 0.5, count + 0.5};
    begin(&chart, "The win rate of each level, in the order of the pack", 25);
    for (int i = 0; i < count; i++)
        if (points[i].has_target)
            append_target(&chart, i + 0.55, i + 1.45, points[i].target);
    for (int step = label_step(count), number = step; number <= count; number += step)
        append_label(&chart, number, "");
    for (int i = 0; i < count; i++)
        if (points[i].forecast.games > 0)
            append_forecast(&chart, &points[i], i + 1);
    append_line(&chart, points, count, false);
    append_line(&chart, points, count, true);
    for (int i = 0; i < count; i++)
        append_point(&chart, &points[i], i + 1);
    g_string_append(html, "</svg>\n");
}

void charts_append_rate_by_limit(GString *html, const MsDifficulty *difficulty,
                                 const MsLevel *level, const CurvePoint *point)
{
    int now = limit_of(level);
    Chart chart = {html, 320, 104, 0, 2 * now};
    begin(&chart, "The win rate that each limit would give", 50);
    if (point->has_target)
        append_target(&chart, chart.first, chart.last, point->target);
    g_autoptr(GString) line = g_string_new(NULL);
    for (int step = 0, steps = CLAMP(difficulty->horizon, 2, MOST_STEPS); step <= steps; step++) {
        int limit = limit_at_step(level, step, steps);
        g_string_append_printf(line, "%.1f,%.1f ", x_of(&chart, limit),
                               y_of(&chart, rate_with_limit(difficulty, level, limit)));
    }
    double x = x_of(&chart, now);
    g_string_append_printf(html,
                           "<polygon class=\"area\" points=\"%s%.1f,%.1f\"/>"
                           "<polyline class=\"line\" points=\"%s\"/>"
                           "<path class=\"limit\" d=\"M%.1f %.1fV%.1f\"/>"
                           "<circle class=\"now\" cx=\"%.1f\" cy=\"%.1f\" r=\"4\"/>",
                           line->str, x_of(&chart, chart.last), y_of(&chart, 0), line->str, x,
                           y_of(&chart, 0), y_of(&chart, 1), x, y_of(&chart, point->rate.value));
    append_label(&chart, 0, "");
    g_autofree char *unit = g_strconcat(" ", limit_unit(level), plural(now), NULL);
    append_label(&chart, now, unit);
    append_label(&chart, 2 * now, "");
    g_string_append(html, "</svg>\n");
}
