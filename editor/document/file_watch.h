/* Tells when a file may have changed, once it has come to rest. */
#pragma once

#include <glib.h>

typedef struct MsFileWatch MsFileWatch;

/* The file need not exist. `settled` may free the watch. */
MsFileWatch *ms_file_watch_new(const char *path, GHookFunc settled, gpointer data);
void ms_file_watch_free(MsFileWatch *watch);
