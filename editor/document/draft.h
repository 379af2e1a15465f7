/* One draft as it is stored. Later releases must read it: see docs/editor-details.md. */
#pragma once

#include "editor/document/document.h"

typedef struct {
    char *path;       /* of the draft itself */
    char *level_path; /* NULL for a level that was never saved */
    char *base;       /* as ms_draft_base_of gave it */
    MsLevel *level;   /* NULL where the draft is damaged */

    /* For a level that names a kit file, which the level has as it was edited. */
    GStrv kit_names; /* as ms_kit_document_dup_saved_names; NULL where the kit had no edits */
    char *kit_base;
    GKeyFile *keys;
} MsDraft;

/* The draft of a modified document. The caller frees it. */
char *ms_draft_write(MsDocument *document);

/* NULL for a draft of a later version. */
MsDraft *ms_draft_load(const char *path);
void ms_draft_free(MsDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsDraft, ms_draft_free)

/* Where the draft's file is gone, looks for it by its contents: in `pack` if it lay there, and else
 * in its own folder. `pack` may be NULL. */
void ms_draft_follow_move(MsDraft *draft, const char *pack);

/* The checksum of the file that the edits rest on. NULL where they rest on none, or not on the one
 * that is there. The caller frees it. */
char *ms_draft_base_of(MsDocument *document);
