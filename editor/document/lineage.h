/* Knows which thing is which across all versions of one kit, whatever they were renamed to.
 *
 * Each thing gets an identity when it first appears. An edit hands identities on, and a version
 * that comes from a file takes them by the names that the file has used.
 */
#pragma once

#include "cleanup.h"
#include "core/refit.h"

typedef struct MsLineage MsLineage;

MsLineage *ms_lineage_new(void);
void ms_lineage_free(MsLineage *lineage);

/* Each keeps a reference to the kit. One that was never added counts as coming from the file. */
void ms_lineage_add_edit(MsLineage *lineage, const MsKit *kit, const MsKit *parent,
                         const MsKitMap *map);

/* For a version that outlived an earlier run. `file_names` has, for each of its things, the name in
 * the file, or "" for a new one. A new one of the same name in `sibling` is the same thing. */
void ms_lineage_add_draft(MsLineage *lineage, const MsKit *kit, char *const *file_names,
                          const MsKit *sibling);

/* Takes over the versions of another lineage, whose `theirs` is the same kit as `ours`. */
void ms_lineage_adopt(MsLineage *lineage, MsLineage *other, const MsKit *theirs, const MsKit *ours);

/* The file now has this version's names. */
void ms_lineage_note_saved(MsLineage *lineage, const MsKit *kit);

MsKitMap ms_lineage_map(MsLineage *lineage, const MsKit *from, const MsKit *to);
