/* One level of a pack, with what is known of it so far. */
#pragma once

#include "core/fingerprint.h"
#include "editor/checks/standing.h"
#include "editor/document/document.h"

typedef enum {
    MS_JUDGED_NOT,
    MS_JUDGED_ROUGHLY, /* a short search and a few games */
    MS_JUDGED_FULLY,   /* as the command would */
} MsJudged;

typedef struct {
    MsJudged judged;
    MsStanding standing;
    MsRate rate; /* of the level's bot; without games for a level that cannot be played */
} MsJudgement;

/* `difficulty` may be NULL. A rough standing that a full judging might overturn stays pending. */
MsJudgement ms_judgement_of(const MsLevel *level, MsJudged judged, const MsValidation *validation,
                            const MsDifficulty *difficulty);

typedef struct {
    int attempts, wins;
} MsPeopleScore;

#define MS_TYPE_PACK_LEVEL (ms_pack_level_get_type())
G_DECLARE_FINAL_TYPE(MsPackLevel, ms_pack_level, MS, PACK_LEVEL, GObject)

/* A record, which the pack and its survey fill in and the widgets read.
 *
 * Signals:
 *   "changed"  something that a list shows of it
 */
struct _MsPackLevel {
    GObject parent;
    char *path;           /* NULL for a level that was never saved */
    char *kit_path;       /* of the kit file that its file named when it was last read, or NULL */
    char *id;             /* for people */
    char *stamp;          /* differs once the file does */
    MsDocument *document; /* while it is open, and then the source of `level` */
    MsLevel *level;       /* NULL before it is read, and where it cannot be */
    GBytes *shared;       /* owns `level`; a job that holds it can read the level without a copy */
    MsDigest fingerprint; /* these two are the level's, or zero */
    MsStamp play_stamp;
    MsJudgement judgement;
    MsPeopleScore people; /* from the open records, on the level as it is */
    gboolean unread;      /* the file may hold something newer */
    int rows_shown;       /* rows on the screen, which are judged first */
};

MsPackLevel *ms_pack_level_new(const char *path, const char *id);

/* Takes the level, which may be NULL. Where it is another, the judgement is void and this is true.
 */
gboolean ms_pack_level_set_level(MsPackLevel *self, MsLevel *level);
void ms_pack_level_set_judgement(MsPackLevel *self, MsJudgement judgement);

/* The level's name, or else its id. */
const char *ms_pack_level_get_title(MsPackLevel *self);
gboolean ms_pack_level_is_unsaved(MsPackLevel *self);

/* "41% casual", or what is wrong with the level. The second also says where the rate is off target,
 * for which a row has room only for a sign. Release with g_free. */
char *ms_pack_level_summarize(MsPackLevel *self);
char *ms_pack_level_describe(MsPackLevel *self);

/* Whether its id or name contains the text, in any letter case. */
gboolean ms_pack_level_matches(MsPackLevel *self, const char *text);
