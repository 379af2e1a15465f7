/* Finds a level by whatever a studio's table calls it: its id, its path, its file's name, its
 * number or its "name". Letter case, leading zeros and ".json" make no difference. */
#pragma once

#include <glib.h>

typedef struct MsLevelNames MsLevelNames;

MsLevelNames *ms_level_names_new(void);
void ms_level_names_free(MsLevelNames *names);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsLevelNames, ms_level_names_free)

/* Levels are numbered from 0, as they are added. `name` may be NULL. */
void ms_level_names_add(MsLevelNames *names, const char *id, const char *path, const char *name);

/* The numbers, as int, of the levels that the UTF-8 can mean, or NULL for none. */
const GArray *ms_level_names_find(const MsLevelNames *names, const char *text);
