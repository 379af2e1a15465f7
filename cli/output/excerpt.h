/* Quotes the line that a finding is about, and marks the place under it. */
#pragma once

#include "console.h"
#include "format/source.h"

void excerpt_print(FILE *stream, const MsSource *source, const MsFinding *finding, Style style);
