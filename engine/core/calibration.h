/* A kit's fit of its players' win rates to a bot's. analysis/forecast.h says what it means. */
#pragma once

#include "core/kit.h"

/* Its numbers count ten-thousandths, so that they read and print the same everywhere. */
enum {
    MS_CALIBRATION_PLACES = 4,
    MS_CALIBRATION_ONE = 10000,
    MS_CALIBRATION_MOST = 100 * MS_CALIBRATION_ONE
};

/* It holds no pointer, since a kit copies it by assignment. */
struct MsCalibration {
    MsBot bot; /* one that plays: never MS_BOT_FORECAST */
    int slope; /* above 0 */
    int offset;
    int spread;
};
