/* Fits the line of a calibration, and finds its spread. */
#include "analysis/calibrate/fit.h"

#include <math.h>
#include <stdlib.h>

#include <glib.h>

enum {
    /* With so many attempts, luck moves a rate about as far as levels lie from a good fit anyway.
     * Such a level counts half, and one with a million attempts no more than twice as much. */
    HALF_WEIGHT_ATTEMPTS = 25,
    MOST_STEPS = 100,
    /* With this many levels, a further one misses by more than all of them one time in twenty. */
    LEVELS_FOR_95 = 19,
};

/* A slight pull of the slope towards 0, which decides it where the bot wins all levels alike. */
static const double slope_pull = 0.01;

double ms_fit_weight(MsTally players)
{
    return ms_ratio(players.games, players.games + HALF_WEIGHT_ATTEMPTS);
}

static double logistic(double log_odds)
{
    return 1 / (1 + exp(-log_odds));
}

static double on_line(MsLine line, double bot_rate)
{
    return line.offset + line.slope * ms_log_odds(bot_rate);
}

double ms_line_forecast(MsLine line, MsTally bot)
{
    return ms_rate_of_log_odds(on_line(line, ms_tally_rate(bot)));
}

/* A point as the regression takes it: the bot's log odds, and the players' squeezed rate. */
typedef struct {
    double x, y, weight;
} Sample;

/* One step of Newton's method for a logistic regression. That compares rates, and not their log
 * odds, which are far off for a level with a few attempts that were all won. */
static MsLine newton_step(MsLine line, const Sample *samples, int count)
{
    double by_offset = 0, by_slope = -slope_pull * line.slope; /* the gradient */
    double sum = 0, sum_x = 0, sum_xx = slope_pull;            /* the curvature */
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        double rate = logistic(line.offset + line.slope * sample->x);
        double error = sample->weight * (sample->y - rate);
        double curvature = sample->weight * rate * (1 - rate);
        by_offset += error;
        by_slope += error * sample->x;
        sum += curvature;
        sum_x += curvature * sample->x;
        sum_xx += curvature * sample->x * sample->x;
    }
    double determinant = sum * sum_xx - sum_x * sum_x;
    return (MsLine){.slope = (sum * by_slope - sum_x * by_offset) / determinant,
                    .offset = (sum_xx * by_offset - sum_x * by_slope) / determinant};
}

MsLine ms_fit_line(const MsPoint *points, int count)
{
    g_autofree Sample *samples = g_new(Sample, count);
    double weights = 0, rates = 0;
    for (int i = 0; i < count; i++) {
        double rate = ms_tally_rate(points[i].players), weight = ms_fit_weight(points[i].players);
        samples[i] = (Sample){ms_log_odds(ms_tally_rate(points[i].bot)),
                              logistic(ms_log_odds(rate)), weight};
        weights += weight;
        rates += weight * rate;
    }
    MsLine flat = {.offset = ms_log_odds(rates / weights)}, line = flat;
    for (int i = 0; i < MOST_STEPS; i++) {
        MsLine step = newton_step(line, samples, count);
        /* A step that moves no level's log odds by more than 1 cannot overshoot. */
        double reach = fabs(step.offset) + fabs(step.slope) * ms_log_odds(1);
        line.slope += step.slope / fmax(reach, 1);
        line.offset += step.offset / fmax(reach, 1);
        if (reach < 1e-9)
            break;
    }
    return line.slope > 0 ? line : flat;
}

double ms_fit_loss(const MsPoint *points, int count)
{
    MsLine line = ms_fit_line(points, count);
    double loss = 0;
    for (int i = 0; i < count; i++) {
        double error = ms_tally_rate(points[i].players) - ms_line_forecast(line, points[i].bot);
        loss += ms_fit_weight(points[i].players) * error * error;
    }
    return loss;
}

/* A rate in log odds, and how far its 95% interval reaches on one side. */
typedef struct {
    double middle, reach;
} Estimate;

/* Log odds stretch towards the ends, so that 0 wins in 8 would seem both a huge miss and a huge
 * piece of luck. So this measures back from the end of the interval, at the scale that holds there.
 */
static Estimate estimate(MsTally tally, bool upwards)
{
    MsInterval interval = ms_wilson_interval(tally.wins, tally.games);
    double end = upwards ? interval.high : interval.low, squeezed = logistic(ms_log_odds(end));
    double reach =
        (squeezed - logistic(ms_log_odds(ms_tally_rate(tally)))) / (squeezed * (1 - squeezed));
    return (Estimate){ms_log_odds(end) - reach, reach};
}

/* The least spread with which the level's interval holds it, after taking off this share of what
 * the luck of the players and of the bot could explain. */
static double spread_needed(const MsHeldOut *level, double share)
{
    const MsPoint *point = &level->point;
    double actual = ms_tally_rate(point->players);
    double forecast = ms_line_forecast(level->line, point->bot);
    if (actual == forecast)
        return 0; /* as where the line runs past 0 or 1 */
    bool is_easier = actual > forecast;
    Estimate players = estimate(point->players, !is_easier);
    double difference = players.middle - ms_log_odds(forecast);
    double miss = fmax(is_easier ? difference : -difference, 0);
    double luck = hypot(players.reach, level->line.slope * estimate(point->bot, is_easier).reach);
    return sqrt(fmax(miss * miss - share * luck * luck, 0)) / MS_Z_95;
}

static int compare_numbers(const void *left, const void *right)
{
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

/* Real levels miss by more than a bell curve allows, so this takes no standard deviation, but the
 * spread that would have held 95% of these. The thinner the data, the less is put down to luck,
 * since luck can hide a wide spread as well as fake one. */
double ms_fit_spread(const MsHeldOut *levels, int count)
{
    double weights = 0;
    for (int i = 0; i < count; i++)
        weights += ms_fit_weight(levels[i].point.players);
    g_autofree double *needed = g_new(double, count);
    for (int i = 0; i < count; i++)
        needed[i] = spread_needed(&levels[i], fmax(1 - 2 / sqrt(weights), 0));
    qsort(needed, count, sizeof *needed, compare_numbers);
    if (count < LEVELS_FOR_95)
        return needed[count - 1] * sqrt(ms_ratio(LEVELS_FOR_95, count));
    return needed[count - (count + 1) / (LEVELS_FOR_95 + 1)];
}
