/* One level of a pack, with what is known of it so far. */
#pragma once

#include "core/fingerprint.h"
#include "editor/document/document.h"
#include "editor/document/shared_level.h"
#include "editor/judge/standing.h"

typedef struct {
    int attempts, wins;
} MsPeopleScore;

#define MS_TYPE_PACK_LEVEL (ms_pack_level_get_type())
G_DECLARE_FINAL_TYPE(MsPackLevel, ms_pack_level, MS, PACK_LEVEL, GObject)

/* A record, which the pack and its judge fill in and the widgets read.
 *
 * Signals:
 *   "edited"  its level was read or edited, or has been saved
 *   "placed"  its place or its episode is another
 *   "judged"  it has a new judgement
 */
struct _MsPackLevel {
    GObject parent;
    char *path;           /* NULL for a level that was never saved */
    char *kit_path;       /* of the kit file that its file named when it was last read, or NULL */
    char *id;             /* for people */
    int place;            /* among the folder's levels, from 0; -1 for one from elsewhere */
    char *episode;        /* or NULL */
    char *stamp;          /* differs once the file does */
    MsDocument *document; /* while it is open, and then the source of `level` */
    MsLevel *level;       /* NULL before it is read, and where it cannot be */
    GBytes *shared;       /* owns `level`; a job that holds it can read the level without a copy */
    guint revision;       /* rises whenever the level is another */
    GArray *things;       /* the MsThing of each obstacle and special that it has or gets */
    MsDigest fingerprint; /* these two are the level's, or zero */
    MsStamp play_stamp;
    MsJudgement judgement;
    MsPeopleScore people; /* from the open records, on the level as it is */
    gboolean unread;      /* the file may hold something newer */
    int rows_shown;       /* rows on the screen, which are judged first */
};

MsPackLevel *ms_pack_level_new(const char *path, const char *id);

/* The one among these MsPackLevel pointers that is open as the document, or NULL. */
MsPackLevel *ms_pack_level_find(const GPtrArray *levels, const MsDocument *document);

/* Takes the level, which may be NULL. Where it is another, it has to be judged again. */
void ms_pack_level_set_level(MsPackLevel *self, MsLevel *level);
void ms_pack_level_set_place(MsPackLevel *self, int place, const char *episode);
void ms_pack_level_set_judgement(MsPackLevel *self, MsJudgement judgement);

/* The level's name, or else its id. */
const char *ms_pack_level_get_title(MsPackLevel *self);
gboolean ms_pack_level_is_unsaved(MsPackLevel *self);

typedef enum {
    MS_TARGET_STATUS_NONE, /* it has no target */
    MS_TARGET_STATUS_UNKNOWN,
    MS_TARGET_STATUS_MET,
    MS_TARGET_STATUS_MISSED,
} MsTargetStatus;

/* How it stands to its target, whatever else is wrong with it. */
MsTargetStatus ms_pack_level_target_status(const MsPackLevel *self);

/* "41% casual", or what is wrong with the level. The second also says where the rate is off target,
 * for which a row has room only for a sign. Release with g_free. */
char *ms_pack_level_summarize(MsPackLevel *self);
char *ms_pack_level_describe(MsPackLevel *self);
