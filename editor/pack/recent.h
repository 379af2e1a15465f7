/* The packs and levels that were opened last, kept in the user's state folder. */
#pragma once

#include <glib.h>

void ms_recent_add(const char *path);

/* Absolute paths, the latest first, without those that are gone. */
GStrv ms_recent_list(void);
