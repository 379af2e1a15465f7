/* What loading and saving have in common for levels and kits. Any thread may call these. */
#pragma once

#include <gio/gio.h>

#include "format/source.h"

MsSource *ms_file_parse_json(GBytes *text, MsFindings *findings);

/* Saves by ms_file_replace, unless reading the text back gave `faults`. */
gboolean ms_file_save_if_sound(const char *path, GBytes *text, const MsFindings *faults,
                               GError **error);
