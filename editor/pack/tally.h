/* How a pack stands, in a line. Release each text with g_free. */
#pragma once

#include "editor/pack/pack.h"

/* "3 of 30 levels · 2 selected · 1 off target", for so many that are listed and selected. */
char *ms_tally_describe(MsPack *pack, int listed, int selected);

/* The first faulty line of its order files, and how many more there are; or NULL. */
char *ms_tally_describe_order(MsPack *pack);
