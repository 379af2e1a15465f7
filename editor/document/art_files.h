/* A kit's pictures as files: bringing them into its folder, and noticing when they change. */
#pragma once

#include "cleanup.h"

/* The path from `folder` to the PNG at `source`, which is copied there unless it lies within. It
 * never overwrites a file, and refuses one that could not be shown. `folder` may be NULL, for a kit
 * that has none yet. The caller frees the path. */
char *ms_art_import(const char *folder, const char *source, GError **error);

/* A copy of the kit for another folder, with those of its pictures that exist imported there. */
MsKit *ms_art_move_kit(const MsKit *kit, const char *folder, GError **error);

typedef struct MsArtWatch MsArtWatch;

MsArtWatch *ms_art_watch_new(GHookFunc changed, gpointer data);
void ms_art_watch_free(MsArtWatch *watch);

/* Watches the pictures of this kit from now on, or with NULL none. */
void ms_art_watch_follow(MsArtWatch *watch, const MsKit *kit);
