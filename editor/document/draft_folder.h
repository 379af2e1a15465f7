/* The folder in which one running editor keeps its drafts. It holds a lock on it, and since the
 * lock ends with the process, a folder without one was left by an editor that has ended. */
#pragma once

#include "editor/document/draft.h"

typedef struct {
    char *path;
    int lock;
} MsDraftFolder;

/* Makes one within `parent`. If that fails, so does the first write. */
void ms_draft_folder_init(MsDraftFolder *self, const char *parent);

/* Removes the folder, unless drafts remain in it. */
void ms_draft_folder_clear(MsDraftFolder *self);

/* A place for one more draft. The caller frees it. */
char *ms_draft_folder_new_path(const MsDraftFolder *self);

/* Moves here the drafts of the editors that have ended, and gives an MsDraft for each. Those of a
 * later version stay where they are. */
GPtrArray *ms_draft_folder_adopt_orphans(const MsDraftFolder *self);
