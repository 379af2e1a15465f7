/* An edit of some of a pack's levels, still to be made. It holds no object of the main thread's,
 * and reads each file only when its turn comes, so edits can wait in a line. */
#pragma once

#include "editor/pack/change.h"

/* Changes a level, or puts another in its place. Returns NULL, or else a complaint for the caller
 * to free. */
typedef char *(*MsLevelChanger)(MsLevel **level, gconstpointer argument, GCancellable *cancellable);

typedef struct {
    char *path;
    /* The level to add. Of one that is there, its unsaved edits, if it has any. */
    MsLevel *level;
    gpointer argument; /* for the changer */
} MsEditedLevel;

typedef struct {
    MsPackEditKind kind;
    char *folder;   /* the pack's */
    GArray *levels; /* of MsEditedLevel */
    MsLevelChanger change;
    GDestroyNotify free_argument;

    /* Where levels that are added or arranged go: before or after the level with this path, unless
     * that is NULL, and into this episode, unless that is NULL. "" is no episode. */
    char *anchor;
    bool after;
    char *episode;

    MsLevel *first_edits; /* unsaved edits for the first level that is added; or NULL */
    gint finished;        /* levels so far, for other threads to watch */
} MsPackEdit;

MsPackEdit *ms_pack_edit_new(MsPackEditKind kind, const char *folder);
void ms_pack_edit_free(MsPackEdit *edit);

/* Takes `level` and `argument`, which may be NULL. */
void ms_pack_edit_include(MsPackEdit *edit, const char *path, MsLevel *level, gpointer argument);

static inline MsEditedLevel *ms_pack_edit_level(const MsPackEdit *edit, guint index)
{
    return &g_array_index(edit->levels, MsEditedLevel, index);
}

/* Writes the files, each whole or not at all, and goes on after one that fails. Steps in documents
 * are left for the caller to take. Once cancelled, it stops at the next level. Any thread may call
 * it. */
MsPackChange *ms_pack_edit_run(MsPackEdit *edit, GCancellable *cancellable);
