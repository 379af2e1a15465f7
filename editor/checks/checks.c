/* Validates and measures a document's level off the main thread.
 *
 * Each edit starts a round of jobs that share one GCancellable. The next edit cancels it, and a
 * cancelled GTask gives no result even if its work was done, so nothing outdated gets through.
 */
#include "editor/checks/checks.h"

#include "editor/checks/questions.h"

struct _MsChecks {
    GObject parent;
    MsDocument *document;
    GCancellable *round;
    int measuring; /* the games that are being played, or 0 */
    MsValidation *validation;
    MsDifficulty *difficulty;
    MsRate forecast;
};

G_DEFINE_FINAL_TYPE(MsChecks, ms_checks, G_TYPE_OBJECT)

static guint changed_signal;

static void announce(MsChecks *self)
{
    g_signal_emit(self, changed_signal, 0);
}

/* The later of the two results brings this about, so it happens once in a round. */
static void judge_target(MsChecks *self)
{
    if (self->validation && self->difficulty && !self->measuring)
        ms_difficulty_check_target(self->difficulty, ms_checks_get_level(self),
                                   &self->validation->findings);
}

static void take_validation(gpointer result, gpointer data)
{
    MsChecks *self = data;
    self->validation = result;
    judge_target(self);
    announce(self);
}

static void take_forecast(gpointer result, gpointer data)
{
    MsChecks *self = data;
    g_autofree MsRate *forecast = result;
    self->forecast = *forecast;
    announce(self);
}

/* The level's own games serve where the same bot played them. Others wait for the first of those,
 * which the verdict needs. */
static void forecast(MsChecks *self)
{
    const MsDifficulty *games = self->difficulty;
    if (!games || !ms_can_forecast(games->kit))
        return;
    if (games->bot == ms_playing_bot(games->kit, MS_BOT_FORECAST))
        self->forecast = ms_rate(games->kit, MS_BOT_FORECAST, games->wins, games->games);
    else if (self->measuring == MS_ROUGH_GAMES)
        ms_job_forecast(ms_checks_get_level(self), self->round, take_forecast, self);
}

static void measure(MsChecks *self, int games);

static void take_difficulty(gpointer result, gpointer data)
{
    MsChecks *self = data;
    g_clear_pointer(&self->difficulty, ms_difficulty_free);
    self->difficulty = result;
    forecast(self);
    if (self->difficulty && self->measuring < MS_TARGET_GAMES)
        measure(self, MS_TARGET_GAMES);
    else
        self->measuring = 0;
    judge_target(self);
    announce(self);
}

static void measure(MsChecks *self, int games)
{
    self->measuring = games;
    ms_job_measure(ms_checks_get_level(self), games, self->round, take_difficulty, self);
}

static void end_round(MsChecks *self)
{
    g_cancellable_cancel(self->round);
    g_clear_object(&self->round);
    g_clear_pointer(&self->validation, ms_validation_free);
    g_clear_pointer(&self->difficulty, ms_difficulty_free);
    self->forecast = (MsRate){0};
    self->measuring = 0;
}

static void start_round(MsChecks *self)
{
    end_round(self);
    const MsLevel *level = ms_checks_get_level(self);
    if (level) {
        self->round = g_cancellable_new();
        ms_job_validate(level, self->round, take_validation, self);
        measure(self, MS_ROUGH_GAMES);
    }
    announce(self);
}

MsChecks *ms_checks_new(void)
{
    return g_object_new(MS_TYPE_CHECKS, NULL);
}

void ms_checks_set_document(MsChecks *self, MsDocument *document)
{
    if (document == self->document)
        return;
    if (self->document)
        g_signal_handlers_disconnect_by_data(self->document, self);
    g_set_object(&self->document, document);
    if (document)
        g_signal_connect_object(document, "changed", G_CALLBACK(start_round), self,
                                G_CONNECT_SWAPPED);
    start_round(self);
}

MsDocument *ms_checks_get_document(MsChecks *self)
{
    return self->document;
}

const MsLevel *ms_checks_get_level(MsChecks *self)
{
    return self->document ? ms_document_get_level(self->document) : NULL;
}

const MsValidation *ms_checks_get_validation(MsChecks *self)
{
    return self->validation;
}

const MsDifficulty *ms_checks_get_difficulty(MsChecks *self)
{
    return self->difficulty;
}

MsRate ms_checks_get_forecast(MsChecks *self)
{
    return self->forecast;
}

gboolean ms_checks_is_busy(MsChecks *self)
{
    return self->round && (self->measuring || !self->validation);
}

static void ms_checks_dispose(GObject *object)
{
    MsChecks *self = MS_CHECKS(object);
    end_round(self);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(ms_checks_parent_class)->dispose(object);
}

static void ms_checks_class_init(MsChecksClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ms_checks_dispose;
    changed_signal = g_signal_new("changed", MS_TYPE_CHECKS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void ms_checks_init(MsChecks *self G_GNUC_UNUSED)
{
}
