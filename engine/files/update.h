/* Writes and removes many files, all or none as far as a file system allows. Any thread may use
 * one. */
#pragma once

#include <gio/gio.h>

typedef struct MsUpdate MsUpdate;

MsUpdate *ms_update_new(void);
void ms_update_free(MsUpdate *update);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsUpdate, ms_update_free)

/* These only note a step. Writing makes the folders that it needs, and removing takes along those
 * that it leaves empty. */
void ms_update_write(MsUpdate *update, const char *path, GBytes *contents);
void ms_update_remove(MsUpdate *update, const char *path);

/* First writes all the new contents beside their files, which is where a full disk or a closed
 * folder fails, with nothing changed. Then it takes the steps in order, which needs no more room.
 * If one of those fails, `error` says that the update is half done. */
gboolean ms_update_apply(MsUpdate *update, GError **error);
