/* The mathematics of a calibration: the line through levels' win rates, and how far they lie from
 * it. analysis/forecast.h has the model. */
#pragma once

#include "analysis/forecast.h"

typedef struct {
    int64_t wins, games;
} MsTally;

/* One level, as the players and a bot have played it. */
typedef struct {
    MsTally players, bot;
} MsPoint;

/* In log odds. */
typedef struct {
    double slope, offset;
} MsLine;

/* A level, and a line that was fitted without it. */
typedef struct {
    MsPoint point;
    MsLine line;
} MsHeldOut;

static inline double ms_tally_rate(MsTally tally)
{
    return ms_ratio(tally.wins, tally.games);
}

/* How much the players' rate on a level counts, from 0 to 1. */
double ms_fit_weight(MsTally players);

/* The best line that does not fall. Its slope is 0 where the bot tells nothing. */
MsLine ms_fit_line(const MsPoint *points, int count);

double ms_line_forecast(MsLine line, MsTally bot);

/* The weighted sum of the squared errors of the best line, to compare bots by. */
double ms_fit_loss(const MsPoint *points, int count);

/* The spread at which 95% of further levels can be expected to lie in their intervals. */
double ms_fit_spread(const MsHeldOut *levels, int count);
