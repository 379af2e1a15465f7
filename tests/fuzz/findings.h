/* What the format errors of any text must be like. */
#pragma once

#include "format/source.h"

/* Aborts unless each can be shown, and points into the source. */
void check_format_errors(const MsFindings *findings, const MsSource *source);
