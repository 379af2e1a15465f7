/* What calibrate has found, as its writers get it: in the run's `command_data`. */
#pragma once

#include "analysis/calibrate/calibrate.h"

typedef struct {
    MsPlayers *players;
    GPtrArray *kits;          /* for each of its levels the Result of its kit's file, or NULL */
    MsCalibrated *calibrated; /* NULL where the command stopped before the fit */
    char *written;            /* the path of the kit that the fit was stored in, or NULL */
} Calibrating;
