/* The report's card for one level. */
#pragma once

#include "output/charts.h"
#include "output/gallery.h"
#include "result.h"

/* `number` counts the pack's levels from 1. */
void card_append(GString *html, Gallery *gallery, const Result *result, const CurvePoint *point,
                 int number);

/* The finding's code as a badge, and its message. */
void card_append_finding(GString *html, const MsFinding *finding);
