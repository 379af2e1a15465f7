/* Lists a folder's levels off the main thread, and again whenever something in it changes. */
#pragma once

#include "files/pack.h"

typedef struct {
    GPtrArray *entries;  /* MsPackEntry */
    GPtrArray *stamps;   /* for each entry, a text that differs once its file does */
    GPtrArray *problems; /* a GError for each part that cannot be listed */
    GHashTable *watched; /* the paths of the folders and ignore files to watch */
} MsListing;

typedef struct MsFolderWatch MsFolderWatch;

/* `listed` follows each new listing. */
MsFolderWatch *ms_folder_watch_new(const char *folder, GHookFunc listed, gpointer data);
void ms_folder_watch_free(MsFolderWatch *watch);

/* The latest, or NULL before the first. */
const MsListing *ms_folder_watch_get_listing(const MsFolderWatch *watch);

/* Lists again now, for a change of the editor's own or on a disk that reports none. */
void ms_folder_watch_refresh(MsFolderWatch *watch);
gboolean ms_folder_watch_is_busy(const MsFolderWatch *watch);
