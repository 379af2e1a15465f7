/* Keeps a level's kit within its reach when the level's file gets another path. */
#pragma once

#include <glib.h>

#include "cleanup.h"

/* For a level whose file goes from one path to another; NULL stands for no file. It keeps naming
 * its kit, unless that has gone along, and a kit in place gets the new folder. */
void ms_level_follow_path(MsLevel *level, const char *old_path, const char *new_path);

/* A copy that has followed the path in this way, for saving there. A kit in place takes its
 * pictures along, which can fail. */
MsLevel *ms_level_take_to(const MsLevel *level, const char *old_path, const char *new_path,
                          GError **error);

/* Replaces the kit that a level holds in place with a copy whose pictures lie in this folder. */
void ms_level_renew_kit(MsLevel *level, const char *folder);
