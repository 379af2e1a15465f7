/* One level of a pack, with what is known of it so far. */
#include "editor/pack/pack_level.h"

#include <string.h>

#include "core/text.h"
#include "editor/figures/bot_names.h"
#include "files/level_file.h"

G_DEFINE_FINAL_TYPE(MsPackLevel, ms_pack_level, G_TYPE_OBJECT)

static guint changed_signal;

MsPackLevel *ms_pack_level_new(const char *path, const char *id)
{
    MsPackLevel *self = g_object_new(MS_TYPE_PACK_LEVEL, NULL);
    self->path = g_strdup(path);
    self->id = g_filename_display_name(id);
    return self;
}

/* What people did on one level says nothing of another that plays differently. */
static void take_digests(MsPackLevel *self, const MsLevel *level)
{
    MsDigest fingerprint = level ? ms_level_fingerprint(level) : (MsDigest){0};
    if (memcmp(&fingerprint, &self->fingerprint, sizeof fingerprint) == 0)
        return;
    self->fingerprint = fingerprint;
    self->play_stamp = level ? ms_level_stamp(level) : (MsStamp){0};
    self->people = (MsPeopleScore){0};
}

gboolean ms_pack_level_set_level(MsPackLevel *self, MsLevel *level)
{
    gboolean other = !ms_levels_equal(level, self->level) ||
                     (level && level->kit_path && level->kit != self->level->kit);
    g_clear_pointer(&self->shared, g_bytes_unref);
    if (level)
        self->shared =
            g_bytes_new_with_free_func(level, sizeof *level, (GDestroyNotify)ms_level_free, level);
    self->level = level;
    take_digests(self, level);
    if (!level)
        self->judgement =
            (MsJudgement){.judged = MS_JUDGED_FULLY, .standing = MS_STANDING_UNREADABLE};
    else if (other)
        self->judgement = (MsJudgement){0};
    g_signal_emit(self, changed_signal, 0);
    return other;
}

static bool needs_full_judging(const MsLevel *level, MsStanding rough)
{
    return rough == MS_STANDING_UNPROVEN || (level->has_target && !ms_standing_is_error(rough));
}

MsJudgement ms_judgement_of(const MsLevel *level, MsJudged judged, const MsValidation *validation,
                            const MsDifficulty *difficulty)
{
    MsStanding standing = ms_standing_of(validation);
    if (judged != MS_JUDGED_FULLY && needs_full_judging(level, standing))
        standing = MS_STANDING_PENDING;
    return (MsJudgement){judged, standing,
                         difficulty ? ms_difficulty_rate(difficulty) : (MsRate){0}};
}

void ms_pack_level_set_judgement(MsPackLevel *self, MsJudgement judgement)
{
    self->judgement = judgement;
    g_signal_emit(self, changed_signal, 0);
}

const char *ms_pack_level_get_title(MsPackLevel *self)
{
    return self->level && self->level->name && *self->level->name ? self->level->name : self->id;
}

gboolean ms_pack_level_is_unsaved(MsPackLevel *self)
{
    return self->document && (!self->path || ms_document_is_modified(self->document));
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

static gboolean contains(const char *text, const char *folded_part)
{
    g_autofree char *folded = g_utf8_casefold(text, -1);
    return strstr(folded, folded_part) != NULL;
}

gboolean ms_pack_level_matches(MsPackLevel *self, const char *text)
{
    g_autofree char *part = g_strstrip(g_utf8_casefold(text, -1));
    return contains(self->id, part) || contains(ms_pack_level_get_title(self), part);
}

static void ms_pack_level_finalize(GObject *object)
{
    MsPackLevel *self = MS_PACK_LEVEL(object);
    g_free(self->path);
    g_free(self->kit_path);
    g_free(self->id);
    g_free(self->stamp);
    g_clear_object(&self->document);
    g_clear_pointer(&self->shared, g_bytes_unref);
    G_OBJECT_CLASS(ms_pack_level_parent_class)->finalize(object);
}

static void ms_pack_level_class_init(MsPackLevelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ms_pack_level_finalize;
    changed_signal = g_signal_new("changed", MS_TYPE_PACK_LEVEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void ms_pack_level_init(MsPackLevel *self G_GNUC_UNUSED)
{
}
