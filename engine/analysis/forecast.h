/* From a bot's win rate to that of a studio's players, by a kit's calibration.
 *
 * Rates crowd together near 0 and 1, so the fit is a straight line between their log odds:
 *
 *     log_odds(players) = offset + slope * log_odds(bot)
 *
 * Levels lie around that line with a standard deviation of `spread`. Kits store these three
 * numbers, so what this file makes of them never changes. */
#pragma once

#include "analysis/statistics.h"
#include "core/calibration.h"

typedef struct {
    double rate;
    /* Holds the players' rate on 95% of levels. More games narrow it only down to the spread. */
    MsInterval interval;
} MsForecast;

/* From the games of the calibration's bot. Without a game, the interval is 0 to 1. */
MsForecast ms_forecast(const MsCalibration *calibration, int64_t wins, int64_t games);

/* The line alone, which never falls, and the way back. Where even a bot that always wins or always
 * loses forecasts no such rate, the way back gives 1 or 0. */
double ms_forecast_rate(const MsCalibration *calibration, double bot_rate);
double ms_forecast_bot_rate(const MsCalibration *calibration, double players_rate);

/* The log odds of 0 and 1 are infinite, so a rate is first squeezed to lie between 1% and 99%. The
 * usual cure, half a win more, would make a forecast depend on how many games were played. */
#define MS_RATE_MARGIN 0.01

double ms_log_odds(double rate);
/* The way back, which stops at 0 and 1. */
double ms_rate_of_log_odds(double log_odds);
