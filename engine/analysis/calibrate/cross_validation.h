/* Finds the skill and the line that forecast players best, and tests them on levels that had no
 * part in choosing either. It knows levels only by their numbers, and asks for the games it needs.
 */
#pragma once

#include <glib.h>

#include "analysis/calibrate/fit.h"

enum {
    MS_FEWEST_FIT_LEVELS = 12
};

typedef enum {
    MS_FIT_ACCEPTED,
    MS_FIT_TOO_FEW_LEVELS,
    MS_FIT_NOT_BETTER, /* not clearly, than a constant */
} MsFitVerdict;

/* Lets the bot play so many games of each of these levels, and sets each one's `wins`. */
typedef void (*MsPlayLevels)(MsBot bot, int games, const int *levels, int count, int64_t *wins,
                             gpointer data);

typedef struct {
    MsFitVerdict verdict;
    int count;
    /* With fewer than two levels nothing can be held out, and the rest is zero. */
    MsCalibration calibration;    /* fitted to all levels */
    double error, constant_error; /* weighted means of the absolute errors on held-out levels */
    double *forecasts;            /* for each level, from a fit without it */
} MsTestedFit;

/* Each of the `players` has an attempt. `games` is for each level and skill. */
MsTestedFit ms_cross_validate(const MsTally *players, int count, int games, MsPlayLevels play,
                              gpointer data);

void ms_tested_fit_clear(MsTestedFit *tested);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MsTestedFit, ms_tested_fit_clear)
