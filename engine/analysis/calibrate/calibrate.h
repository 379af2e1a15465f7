/* Fits a forecast to a studio's players: plays the games that the search asks for, and finds what
 * the fit misses. */
#pragma once

#include "analysis/calibrate/cross_validation.h"
#include "analysis/calibrate/misses.h"
#include "analysis/workers.h"

enum {
    MS_CALIBRATION_GAMES = 400
};

typedef struct {
    int games; /* for each level and skill */
    MsWorkers *workers;
    /* May be NULL. It is called on the calling thread, as each bot goes through its levels. */
    void (*progress)(MsBot bot, int done, int total);
} MsCalibrateOptions;

/* It points into the MsPlayers. */
typedef struct {
    MsTestedFit tested;
    GArray *levels; /* an MsForecastLevel for each that counts; empty with fewer than two */
    MsMisses misses;
} MsCalibrated;

MsCalibrated *ms_calibrate(const MsPlayers *players, const MsCalibrateOptions *options);
void ms_calibrated_free(MsCalibrated *calibrated);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsCalibrated, ms_calibrated_free)
