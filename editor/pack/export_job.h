/* Exports the open pack, or the lone level, as the window shows it: with its unsaved edits. It
 * knows no widget. */
#pragma once

#include "editor/pack/pack.h"

typedef struct {
    char *output;
    bool is_page;
    bool ignores_doubts; /* an unproven or off-target level passes, as with --ignore */

    /* These are known at its end. */
    int level_count;
    bool has_unsaved;     /* edits are among what it took */
    bool left_out_new;    /* a level that has no file yet, and so no place in the pack */
    GStrv refusals;       /* a line for each level with errors; if any, nothing was written */
    bool has_only_doubts; /* among the refusals */
    GStrv missing_art;    /* once it has written: a sentence for each picture that it left out */
} MsExportJob;

/* `output` is copied. */
void ms_export_job_start(MsPack *pack, const MsExportJob *request, GCancellable *cancellable,
                         GAsyncReadyCallback ended, gpointer data);

/* The job, which lives as long as `result`. NULL, with `error` set, if it was cancelled before it
 * wrote, or failed for anything but levels with errors. */
const MsExportJob *ms_export_job_finish(GAsyncResult *result, GError **error);
