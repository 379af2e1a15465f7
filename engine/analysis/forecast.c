/* Applies a calibration. */
#include "analysis/forecast.h"

#include <math.h>

double ms_log_odds(double rate)
{
    double squeezed = MS_RATE_MARGIN + (1 - 2 * MS_RATE_MARGIN) * rate;
    return log(squeezed / (1 - squeezed));
}

double ms_rate_of_log_odds(double log_odds)
{
    /* Rounding must not pull a rate off the end that it touches. */
    if (log_odds <= ms_log_odds(0) || log_odds >= ms_log_odds(1))
        return log_odds > 0;
    double squeezed = 1 / (1 + exp(-log_odds));
    return fmin(fmax((squeezed - MS_RATE_MARGIN) / (1 - 2 * MS_RATE_MARGIN), 0), 1);
}

static double fraction(int stored)
{
    return (double)stored / MS_CALIBRATION_ONE;
}

static double on_line(const MsCalibration *calibration, double bot_rate)
{
    return fraction(calibration->offset) + fraction(calibration->slope) * ms_log_odds(bot_rate);
}

double ms_forecast_rate(const MsCalibration *calibration, double bot_rate)
{
    return ms_rate_of_log_odds(on_line(calibration, bot_rate));
}

double ms_forecast_bot_rate(const MsCalibration *calibration, double players_rate)
{
    return ms_rate_of_log_odds((ms_log_odds(players_rate) - fraction(calibration->offset)) /
                               fraction(calibration->slope));
}

/* The bot's luck and the level's distance from the line are independent, so their squares add. */
MsForecast ms_forecast(const MsCalibration *calibration, int64_t wins, int64_t games)
{
    double middle = on_line(calibration, ms_ratio(wins, games));
    MsForecast forecast = {ms_rate_of_log_odds(middle), {0, 1}};
    if (games == 0)
        return forecast;
    MsInterval of_bot = ms_wilson_interval(wins, games);
    double reach = MS_Z_95 * fraction(calibration->spread);
    double below = hypot(reach, middle - on_line(calibration, of_bot.low));
    double above = hypot(reach, on_line(calibration, of_bot.high) - middle);
    /* Where a steep line has run past 0 or 1, an interval round it would shrink to that point. */
    double start = ms_log_odds(forecast.rate);
    forecast.interval.low = ms_rate_of_log_odds(start - below);
    forecast.interval.high = ms_rate_of_log_odds(start + above);
    return forecast;
}
