/* What ties an open level to its kit: to the document of a kit file, or to the pictures of a kit
 * that stands in place. It also keeps the level fitted to the kit as that now is. */
#pragma once

#include "editor/document/art_files.h"
#include "editor/document/kit_document.h"

typedef struct {
    GHookFunc kit_changed, file_changed; /* for the signals of the kit's document */
    GHookFunc art_changed;               /* a picture of a kit in place */
} MsKitLinkCalls;

typedef struct {
    const MsKitLinkCalls *calls;
    gpointer data;
    MsArtWatch *art;

    MsKitDocument *kit;    /* NULL unless the level names a kit file */
    MsKitDocument *former; /* kept, so that redoing the choice of a kit can redo its edits too */
    MsLevel *fitted;       /* NULL where the level itself has the current kit */
    unsigned losses;       /* of that fitting */
} MsKitLink;

void ms_kit_link_init(MsKitLink *link, const MsKitLinkCalls *calls, gpointer data);
void ms_kit_link_clear(MsKitLink *link);

/* Follows the level, whose file is or will be at `path`. Without a level, it follows the kit that
 * `file` names. Any of the three may be NULL. */
void ms_kit_link_follow(MsKitLink *link, const char *path, const MsLevel *level,
                        const MsLevelFile *file);

/* The same for a level whose file has moved. If its kit has gone along, so do the kit's edits. */
void ms_kit_link_follow_move(MsKitLink *link, const char *path, const MsLevel *level);

/* Has the kit's document, if there is one, look at its file now. */
void ms_kit_link_check_file(const MsKitLink *link);

/* Whether the level, as it was last followed, still has the current kit. */
bool ms_kit_link_is_current(const MsKitLink *link, const MsLevel *level);

/* Whether two levels that may be NULL are the same once both have the current kit. */
bool ms_kit_link_levels_equal(const MsKitLink *link, const MsLevel *a, const MsLevel *b);

/* For a level whose file goes from one path to another; NULL stands for no file. It keeps naming
 * its kit, unless that has gone along, and a kit in place gets the new folder. */
void ms_level_follow_path(MsLevel *level, const char *old_path, const char *new_path);

/* A copy that has followed the path in this way, for saving there. A kit in place takes its
 * pictures along, which can fail. */
MsLevel *ms_level_take_to(const MsLevel *level, const char *old_path, const char *new_path,
                          GError **error);

/* Puts a copy in the place of a kit in place, with this folder. */
void ms_level_renew_kit(MsLevel *level, const char *folder);
