/* A kit's fit of its players' win rates to a bot's:
 *
 *     logit(players) = offset + slope * logit(bot)
 *
 * The numbers are whole, so that they read and print the same everywhere. */
#pragma once

#include "core/kit.h"

enum {
    MS_CALIBRATION_PLACES = 4,
    MS_CALIBRATION_ONE = 10000
};

/* It holds no pointer, since a kit copies it by assignment. */
struct MsCalibration {
    MsBot bot;
    int slope, offset;
    int spread; /* how far levels that were held out lay from the fit, in logits */
};
