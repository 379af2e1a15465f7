/* The parts of a kit's text that a level's text can have too. */
#pragma once

#include "core/kit.h"
#include "format/printer.h"

/* The kit under this key of a level, or with NULL as a file of its own. */
void ms_print_kit(MsPrinter *printer, const char *key, const MsKit *kit);

/* The keys "rules" and "points" with the `given` options, each left out where it would be empty. */
void ms_print_options(MsPrinter *printer, const MsOptions *options, MsOptionSet given);

void ms_print_calibration(MsPrinter *printer, const char *key, const MsCalibration *calibration);

/* An entry of "things". */
void ms_print_thing(MsPrinter *printer, const MsThingInfo *thing);
