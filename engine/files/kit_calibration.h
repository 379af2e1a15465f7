/* Puts a calibration into the text of a kit's file. */
#pragma once

#include "files/kit_file.h"

/* The text of a sound kit, with this calibration in place of any that it had. Every other byte
 * stays, so a kit keeps the layout that its author gave it, and a canonical one stays canonical. */
GString *ms_kit_text_with_calibration(const MsKitFile *file, const MsCalibration *calibration);
