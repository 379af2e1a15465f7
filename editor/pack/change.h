/* What an edit of a pack did to its files, which is all that undoing it needs. */
#pragma once

#include <gio/gio.h>

#include "cleanup.h"

typedef enum {
    MS_PACK_CHANGE_LEVELS,
    MS_PACK_ADD_LEVELS,
    MS_PACK_TRASH_LEVELS,
    MS_PACK_ARRANGE_LEVELS, /* gives them another place or episode */
    MS_PACK_MEND_ORDER,
} MsPackEditKind;

/* One file. A level that has unsaved edits changes in its document, and not on the disk. */
typedef struct {
    char *path;
    bool is_order; /* the order file, and no level */
    bool in_document;
    GBytes *before, *after; /* its bytes, or NULL for no file; in a document, shared levels */
} MsPackStep;

typedef struct {
    MsPackEditKind kind;
    GPtrArray *steps;    /* the MsPackStep of each that was taken */
    GPtrArray *failures; /* a sentence for each that was not */
} MsPackChange;

/* It keeps references to the bytes. */
MsPackStep *ms_pack_step_new(const char *path, GBytes *before, GBytes *after);
void ms_pack_step_free(MsPackStep *step);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsPackStep, ms_pack_step_free)

/* Takes a step on the disk. Where the file is not as it was `before`, it fails with
 * G_IO_ERROR_WRONG_ETAG and leaves it alone. Any thread may call it. */
gboolean ms_pack_step_write(const MsPackStep *step, GError **error);

/* The error for a file that is no longer as a step expects it. */
gboolean ms_pack_step_fail_outdated(const MsPackStep *step, GError **error);

/* The bytes of a file as a step holds them. */
GBytes *ms_pack_read_file(const char *path, GError **error);

MsPackChange *ms_pack_change_new(MsPackEditKind kind);
void ms_pack_change_free(MsPackChange *change);
void ms_pack_change_add_failure(MsPackChange *change, const char *sentence);

/* Writes the old bytes back, and gives `result` the steps that would undo that, with those in
 * documents still to be taken. `change` keeps the steps that are worth another try. One that adds,
 * removes or moves levels is given up whole if any of its files has changed since. Any thread may
 * call it. */
void ms_pack_change_revert(MsPackChange *change, MsPackChange *result);

/* "Changed 3 levels", or the like. Release with g_free. */
char *ms_pack_change_describe(const MsPackChange *change);
