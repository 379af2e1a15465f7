/* One level of a pack, with what is known of it so far. */
#include "editor/judge/pack_level.h"

#include <string.h>

#include "core/sources.h"
#include "core/text.h"
#include "editor/figures/bot_names.h"
#include "files/level_file.h"

G_DEFINE_FINAL_TYPE(MsPackLevel, ms_pack_level, G_TYPE_OBJECT)

enum {
    EDITED,
    PLACED,
    JUDGED,
    SIGNAL_COUNT
};

static guint signals[SIGNAL_COUNT];

MsPackLevel *ms_pack_level_new(const char *path, const char *id)
{
    MsPackLevel *self = g_object_new(MS_TYPE_PACK_LEVEL, NULL);
    self->path = g_strdup(path);
    self->id = g_filename_display_name(id);
    return self;
}

MsPackLevel *ms_pack_level_find(const GPtrArray *levels, const MsDocument *document)
{
    for (guint i = 0; document && i < levels->len; i++) {
        MsPackLevel *level = levels->pdata[i];
        if (level->document == document)
            return level;
    }
    return NULL;
}

/* Returns whether the level now plays differently. If so, people's attempts no longer count for it.
 */
static bool take_digests(MsPackLevel *self, const MsLevel *level)
{
    MsDigest fingerprint = level ? ms_level_fingerprint(level) : (MsDigest){0};
    if (memcmp(&fingerprint, &self->fingerprint, sizeof fingerprint) == 0)
        return false;
    self->fingerprint = fingerprint;
    self->play_stamp = level ? ms_level_stamp(level) : (MsStamp){0};
    self->people = (MsPeopleScore){0};
    return true;
}

static void list_things(MsPackLevel *self, const MsLevel *level)
{
    g_array_set_size(self->things, 0);
    if (!level)
        return;
    MsSources sources;
    ms_sources_find(&sources, level);
    unsigned kinds = MS_TRAIT_OBSTACLE | MS_TRAIT_SPECIAL | MS_TRAIT_GOAL_ALL;
    MS_FOR_EACH_THING (thing, level->kit)
        if (sources.of[thing] && ms_thing_has(level->kit, thing, kinds))
            g_array_append_val(self->things, thing);
}

/* After a new name or target the win rate can stand, so that it does not blink off the curve. */
static MsJudgement what_still_holds(MsJudgement old, const MsLevel *level, bool plays_otherwise)
{
    if (!level)
        return (MsJudgement){.judged = MS_JUDGED_FULLY, .standing = MS_STANDING_UNREADABLE};
    if (plays_otherwise || old.rate.games == 0 || old.rate.whose != ms_level_bot(level))
        return (MsJudgement){0};
    return (MsJudgement){.judged = MS_JUDGED_ROUGHLY, .rate = old.rate};
}

void ms_pack_level_set_level(MsPackLevel *self, MsLevel *level)
{
    bool is_other = !level || !ms_levels_equal(level, self->level) ||
                    (level->kit_path && level->kit != self->level->kit);
    g_clear_pointer(&self->shared, g_bytes_unref);
    self->shared = level ? ms_level_share(level) : NULL;
    self->level = level;
    if (is_other) {
        self->revision++;
        self->judgement = what_still_holds(self->judgement, level, take_digests(self, level));
        list_things(self, level);
    }
    g_signal_emit(self, signals[EDITED], 0);
}

void ms_pack_level_set_place(MsPackLevel *self, int place, const char *episode)
{
    if (place == self->place && g_strcmp0(episode, self->episode) == 0)
        return;
    self->place = place;
    g_free(self->episode);
    self->episode = g_strdup(episode);
    g_signal_emit(self, signals[PLACED], 0);
}

void ms_pack_level_set_judgement(MsPackLevel *self, MsJudgement judgement)
{
    self->judgement = judgement;
    g_signal_emit(self, signals[JUDGED], 0);
}

const char *ms_pack_level_get_title(MsPackLevel *self)
{
    return self->level && self->level->name && *self->level->name ? self->level->name : self->id;
}

gboolean ms_pack_level_is_unsaved(MsPackLevel *self)
{
    return self->document && (!self->path || ms_document_is_modified(self->document));
}

MsTargetStatus ms_pack_level_target_status(const MsPackLevel *self)
{
    if (!self->level || !self->level->has_target)
        return MS_TARGET_STATUS_NONE;
    /* A rate from the full number of games stays true after a new target, so it can be compared
     * before the level is judged again. */
    int64_t enough = self->judgement.judged == MS_JUDGED_FULLY ? 1 : MS_TARGET_GAMES;
    if (self->judgement.rate.games < enough)
        return MS_TARGET_STATUS_UNKNOWN;
    return ms_rate_miss(self->judgement.rate, self->level) == MS_ON_TARGET
               ? MS_TARGET_STATUS_MET
               : MS_TARGET_STATUS_MISSED;
}

char *ms_pack_level_summarize(MsPackLevel *self)
{
    MsStanding standing = self->judgement.standing;
    MsRate rate = self->judgement.rate;
    if (rate.games == 0 || standing == MS_STANDING_PENDING || standing > MS_STANDING_OFF_TARGET)
        return g_strdup(_(ms_standing_info(standing)->title));
    g_autofree char *whose = ms_bot_tag(rate.whose);
    /* Translators: a win rate and whose it is, such as "casual". */
    return g_strdup_printf(_("%d%% %s"), ms_percent(rate.value), whose);
}

char *ms_pack_level_describe(MsPackLevel *self)
{
    g_autofree char *summary = ms_pack_level_summarize(self);
    if (self->judgement.standing != MS_STANDING_OFF_TARGET)
        return g_steal_pointer(&summary);
    /* Translators: %s is a win rate and whose it is. */
    return g_strdup_printf(_("%s, off target"), summary);
}

static void ms_pack_level_finalize(GObject *object)
{
    MsPackLevel *self = MS_PACK_LEVEL(object);
    g_free(self->path);
    g_free(self->kit_path);
    g_free(self->id);
    g_free(self->episode);
    g_free(self->stamp);
    g_array_unref(self->things);
    g_clear_object(&self->document);
    g_clear_pointer(&self->shared, g_bytes_unref);
    G_OBJECT_CLASS(ms_pack_level_parent_class)->finalize(object);
}

static void ms_pack_level_class_init(MsPackLevelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ms_pack_level_finalize;
    static const char *const names[SIGNAL_COUNT] = {"edited", "placed", "judged"};
    for (int i = 0; i < SIGNAL_COUNT; i++)
        signals[i] = g_signal_new(names[i], MS_TYPE_PACK_LEVEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void ms_pack_level_init(MsPackLevel *self)
{
    self->place = -1;
    self->things = g_array_new(FALSE, FALSE, sizeof(MsThing));
}
