/* Every figure about one level and bot, as text with a chart. */
#pragma once

#include "result.h"

/* `index` counts the result's bots. */
void details_print(const Result *result, int index);

/* A character that fills so much of its height, from 0 to 1. */
const char *bar_of(double share);
