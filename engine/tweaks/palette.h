/* A level's palette: the colours or shapes that come, and how often. */
#pragma once

#include "core/level.h"

enum {
    MS_FAINTEST_PERCENT = 10 /* a colour that is rarer looks like a slip */
};

/* The colour that the level would miss least, and the one that would join it next; or
 * MS_THING_NONE. */
MsThing ms_color_to_drop(const MsLevel *level);
MsThing ms_color_to_add(const MsLevel *level);

/* False for a colour without a picture, in a kit that has pictures for others. */
bool ms_color_suits(const MsLevel *level, MsThing color);

/* How often a colour or shape comes, in percent of the usual weight among the others. */
int ms_palette_percent(const MsLevel *level, MsThing thing);

/* Where the weights are too small to tell that percentage, all become ten or a hundred times as
 * large. */
void ms_palette_set_percent(MsLevel *level, MsThing thing, int percent);

/* The share of all new pieces that it has, from 0 to 1. */
double ms_palette_share(const MsLevel *level, MsThing thing);
