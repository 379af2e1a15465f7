/* A level's file: where it is, and what it held when it was last read or written. It notices when
 * another program changes, moves or deletes it. */
#pragma once

#include "files/level_file.h"

typedef struct MsDiskFile MsDiskFile;

/* Takes the contents; for a level that has no file yet, they hold the level as it began. `touched`
 * is called soon after the file may have changed, and may free this. */
MsDiskFile *ms_disk_file_new(MsLevelFile *contents, const char *path, GHookFunc touched,
                             gpointer data);
void ms_disk_file_free(MsDiskFile *self);

/* Absolute, or NULL for no file. */
const char *ms_disk_file_get_path(const MsDiskFile *self);
void ms_disk_file_set_path(MsDiskFile *self, const char *path);

/* Where another program has moved the file to, or NULL. The caller frees it. */
char *ms_disk_file_dup_new_path(const MsDiskFile *self);

/* A file that is gone keeps its last contents. */
const MsLevelFile *ms_disk_file_get_contents(const MsDiskFile *self);
bool ms_disk_file_is_gone(const MsDiskFile *self);

/* Whether the file names a kit, and cannot be read with it. */
bool ms_disk_file_awaits_kit(const MsDiskFile *self);

/* Reads the file again. If its bytes have changed, or it names a kit and so may read otherwise,
 * `former` gets the contents that were replaced. False where the file is there but unreadable. */
bool ms_disk_file_read(MsDiskFile *self, MsLevelFile **former, GError **error);

/* The editor has just written this level to the path. */
void ms_disk_file_note_saved(MsDiskFile *self, const MsLevel *level);
