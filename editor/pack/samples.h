/* The sample levels that come with the editor. */
#pragma once

#include <gio/gio.h>

gboolean ms_samples_exist(void);

/* A folder of samples that the user can change: the source tree's, or else a copy of the installed
 * ones in the user's data folder. Release with g_free. */
char *ms_samples_prepare(GError **error);

/* Copies a folder to a new one, whole or not at all. One that exists is left as it is. */
gboolean ms_samples_copy(const char *from, const char *to, GError **error);
