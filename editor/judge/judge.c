/* Decides which level is judged when.
 *
 * Two rounds run at most: one for the open level, and one for another. The others first get a
 * rough round each, so that one level with a long search holds up none. Those on the screen go
 * first. */
#include "editor/judge/judge.h"

#include "editor/judge/round.h"

enum {
    /* After an edit, the open level has the processors to itself for so long. */
    PAUSE_MILLISECONDS = 700,
    /* In a larger pack, the levels on the screen are judged fully before the rest get a look. */
    SMALL_PACK = 200
};

struct _MsJudge {
    GObject parent;
    char *cache;

    MsDocument *document;
    GSignalGroup *document_signals;
    MsRound *open_round;

    GPtrArray *levels;
    MsRound *other_round;
    MsPackLevel *other; /* the level of that round */
    guint other_revision;
    guint waking, pause;
};

enum {
    RESTARTED,
    VALIDATED,
    MEASURED,
    JUDGED,
    SIGNAL_COUNT
};

static const char *const signal_names[] = {"restarted", "validated", "measured", "judged"};
static guint signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(MsJudge, ms_judge, G_TYPE_OBJECT)

static void pass_judgement(MsJudge *self, MsPackLevel *level, const MsRound *round)
{
    MsJudgement judgement = ms_round_judgement(round);
    if (!level || judgement.judged == MS_JUDGED_NOT || judgement.judged < level->judgement.judged)
        return;
    ms_pack_level_set_judgement(level, judgement);
    g_signal_emit(self, signals[JUDGED], 0, level);
}

typedef enum {
    NEVER,
    LAST,
    LATER,
    SOON,
    NEXT
} Urgency;

static Urgency urgency_of(MsJudge *self, const MsPackLevel *level)
{
    bool is_small = self->levels->len <= SMALL_PACK;
    bool is_open = level->document && level->document == self->document;
    if (!level->level || is_open || level->judgement.judged == MS_JUDGED_FULLY)
        return NEVER;
    if (level->judgement.judged == MS_JUDGED_NOT)
        return level->rows_shown > 0 ? NEXT : is_small ? SOON : LATER;
    return level->rows_shown == 0 ? LAST : is_small ? LATER : SOON;
}

static MsPackLevel *most_urgent(MsJudge *self)
{
    MsPackLevel *best = NULL;
    Urgency highest = NEVER;
    for (guint i = 0; i < self->levels->len; i++) {
        Urgency urgency = urgency_of(self, self->levels->pdata[i]);
        if (urgency > highest) {
            highest = urgency;
            best = self->levels->pdata[i];
        }
    }
    return best;
}

static void end_other_round(MsJudge *self)
{
    g_clear_pointer(&self->other_round, ms_round_free);
    g_clear_object(&self->other);
}

static void hear_of_other(MsRoundNews news G_GNUC_UNUSED, gpointer data)
{
    MsJudge *self = data;
    if (!ms_round_is_over(self->other_round))
        return;
    ms_round_keep(self->other_round);
    if (self->other->revision == self->other_revision)
        pass_judgement(self, self->other, self->other_round);
    end_other_round(self);
    ms_judge_wake(self);
}

/* A full round can take minutes, for which a level without any result must not wait. */
static bool is_worth_finishing(MsJudge *self, const MsPackLevel *next)
{
    return self->other->revision == self->other_revision &&
           g_ptr_array_find(self->levels, self->other, NULL) &&
           (self->other_round->kind == MS_ROUND_ROUGH || !next ||
            next->judgement.judged != MS_JUDGED_NOT);
}

static void judge_next(gpointer data)
{
    MsJudge *self = data;
    self->waking = 0;
    MsPackLevel *next = self->pause ? NULL : most_urgent(self);
    if (self->other_round && !is_worth_finishing(self, next))
        end_other_round(self);
    if (!next || self->other_round)
        return;
    MsRoundKind kind = next->judgement.judged == MS_JUDGED_NOT ? MS_ROUND_ROUGH : MS_ROUND_FULL;
    self->other = g_object_ref(next);
    self->other_revision = next->revision;
    self->other_round = ms_round_start(next->level, kind, self->cache, hear_of_other, self);
}

void ms_judge_wake(MsJudge *self)
{
    if (!self->waking)
        self->waking = g_idle_add_once(judge_next, self);
}

static void resume(gpointer data)
{
    MS_JUDGE(data)->pause = 0;
    ms_judge_wake(data);
}

static void pause_others(MsJudge *self)
{
    end_other_round(self);
    g_clear_handle_id(&self->pause, g_source_remove);
    self->pause = g_timeout_add_once(PAUSE_MILLISECONDS, resume, self);
}

static void pass_open_judgement(MsJudge *self)
{
    if (self->open_round)
        pass_judgement(self, ms_pack_level_find(self->levels, self->document), self->open_round);
}

/* Most edits are gone a moment later, so only what is saved is worth a file in the cache. */
static void keep_open_results(MsJudge *self)
{
    if (self->open_round && !ms_document_is_modified(self->document))
        ms_round_keep(self->open_round);
}

static void hear_of_open(MsRoundNews news, gpointer data)
{
    MsJudge *self = data;
    keep_open_results(self);
    pass_open_judgement(self);
    g_signal_emit(self, signals[news == MS_ROUND_VALIDATED ? VALIDATED : MEASURED], 0);
}

static void restart(MsJudge *self)
{
    g_clear_pointer(&self->open_round, ms_round_free);
    const MsLevel *level = ms_judge_get_level(self);
    if (level)
        self->open_round = ms_round_start(level, MS_ROUND_LIVE, self->cache, hear_of_open, self);
    pause_others(self);
    g_signal_emit(self, signals[RESTARTED], 0);
}

MsJudge *ms_judge_new(const char *cache)
{
    MsJudge *self = g_object_new(MS_TYPE_JUDGE, NULL);
    self->cache = g_strdup(cache);
    return self;
}

void ms_judge_follow(MsJudge *self, GCallback handler, gpointer object)
{
    for (int signal = RESTARTED; signal <= MEASURED; signal++)
        g_signal_connect_object(self, signal_names[signal], handler, object, G_CONNECT_SWAPPED);
}

void ms_judge_set_document(MsJudge *self, MsDocument *document)
{
    if (!g_set_object(&self->document, document))
        return;
    g_signal_group_set_target(self->document_signals, document);
    restart(self);
}

MsDocument *ms_judge_get_document(MsJudge *self)
{
    return self->document;
}

const MsLevel *ms_judge_get_level(MsJudge *self)
{
    return self->document ? ms_document_get_level(self->document) : NULL;
}

const MsValidation *ms_judge_get_validation(MsJudge *self)
{
    return self->open_round ? self->open_round->validation : NULL;
}

const MsDifficulty *ms_judge_get_difficulty(MsJudge *self)
{
    return self->open_round ? self->open_round->difficulty : NULL;
}

MsRate ms_judge_get_forecast(MsJudge *self)
{
    return self->open_round ? self->open_round->forecast : (MsRate){0};
}

gboolean ms_judge_is_busy(MsJudge *self)
{
    return self->open_round && !ms_round_is_over(self->open_round);
}

/* The open level may have another place in them, and so a record without its judgement. */
void ms_judge_set_levels(MsJudge *self, GPtrArray *levels)
{
    g_autoptr(GPtrArray) earlier G_GNUC_UNUSED = self->levels;
    self->levels = g_ptr_array_ref(levels);
    const MsLevel *level = ms_judge_get_level(self);
    if (self->open_round && ms_levels_equal(self->open_round->level, level) &&
        self->open_round->level->kit == level->kit)
        pass_open_judgement(self);
    ms_judge_wake(self);
}

gboolean ms_judge_has_backlog(MsJudge *self)
{
    return most_urgent(self) != NULL;
}

static void ms_judge_finalize(GObject *object)
{
    MsJudge *self = MS_JUDGE(object);
    g_clear_handle_id(&self->waking, g_source_remove);
    g_clear_handle_id(&self->pause, g_source_remove);
    end_other_round(self);
    g_clear_pointer(&self->open_round, ms_round_free);
    g_object_unref(self->document_signals);
    g_clear_object(&self->document);
    g_ptr_array_unref(self->levels);
    g_free(self->cache);
    G_OBJECT_CLASS(ms_judge_parent_class)->finalize(object);
}

static void ms_judge_class_init(MsJudgeClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ms_judge_finalize;
    for (int i = RESTARTED; i <= MEASURED; i++)
        signals[i] = g_signal_new(signal_names[i], MS_TYPE_JUDGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    signals[JUDGED] = g_signal_new(signal_names[JUDGED], MS_TYPE_JUDGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, MS_TYPE_PACK_LEVEL);
}

static void ms_judge_init(MsJudge *self)
{
    self->levels = g_ptr_array_new();
    self->document_signals = g_signal_group_new(MS_TYPE_DOCUMENT);
    g_signal_group_connect_swapped(self->document_signals, "notify::level", G_CALLBACK(restart),
                                   self);
    g_signal_group_connect_swapped(self->document_signals, "saved", G_CALLBACK(keep_open_results),
                                   self);
}
