/* The picture of a calibration: each level's forecast against its players' win rate. */
#pragma once

#include "analysis/calibrate/calibrate.h"

/* A whole SVG file. */
GString *scatter_svg(const MsCalibrated *calibrated);
