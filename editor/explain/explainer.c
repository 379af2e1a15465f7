/* Explains a document's level in a chain of jobs: the diagnosis, the shortlist, and then each edit.
 *
 * An edit of the document drops all results at once and cancels the job in hand, whose result then
 * never arrives. So a remedy that exists is always one for the level as it stands. */
#include "editor/explain/explainer.h"

#include "editor/judge/jobs.h"

enum {
    /* A stroke is many edits, and the work should start only after its last. */
    CALM_MILLISECONDS = 150
};

struct _MsExplainer {
    GObject parent;
    MsDocument *document;
    GSignalGroup *document_signals;
    unsigned wants; /* a bit for each MsWant */
    guint calming;  /* the source that ends the wait after an edit */
    GCancellable *job;
    bool notified_busy;

    bool diagnosed; /* even where that gave nothing */
    MsDiagnosis *diagnosis;
    GArray *shortlist;
    guint tried; /* of the shortlist */
    GPtrArray *remedies;
    const MsRemedy *pointed;
};

G_DEFINE_FINAL_TYPE(MsExplainer, ms_explainer, G_TYPE_OBJECT)

enum {
    RESTARTED,
    DIAGNOSED,
    REMEDY_FOUND,
    POINTED,
    SIGNAL_COUNT
};

static guint signals[SIGNAL_COUNT];
static GParamSpec *busy_property;

/* What a job works on: a level, or else a diagnosis and perhaps an edit. */
typedef struct {
    MsLevel *level;
    MsDiagnosis *diagnosis;
    MsTweak tweak;
} Input;

static void input_free(gpointer data)
{
    Input *input = data;
    g_clear_pointer(&input->level, ms_level_free);
    g_clear_pointer(&input->diagnosis, ms_diagnosis_unref);
    g_free(input);
}

static gpointer diagnose(gpointer data, GCancellable *cancellable)
{
    const MsLevel *level = ((Input *)data)->level;
    MsWorkers workers = ms_workers(0);
    return ms_diagnose(level, &(MsExplainOptions){ms_level_bot(level), &workers, cancellable},
                       NULL);
}

static gpointer shortlist(gpointer data, GCancellable *cancellable)
{
    const MsDiagnosis *diagnosis = ((Input *)data)->diagnosis;
    MsWorkers workers = ms_workers(0);
    MsExplainOptions options = {diagnosis->difficulty->whose, &workers, cancellable};
    return ms_shortlist(diagnosis, &options);
}

static gpointer try_tweak(gpointer data, GCancellable *cancellable)
{
    const Input *input = data;
    MsWorkers workers = ms_workers(0);
    MsExplainOptions options = {input->diagnosis->difficulty->whose, &workers, cancellable};
    return ms_remedy_try(input->diagnosis, &input->tweak, &options);
}

static void continue_work(MsExplainer *self);

static void end_job(MsExplainer *self)
{
    g_clear_object(&self->job);
    continue_work(self);
}

static void take_diagnosis(gpointer result, gpointer data)
{
    MsExplainer *self = data;
    self->diagnosed = true;
    self->diagnosis = result;
    g_signal_emit(self, signals[DIAGNOSED], 0);
    end_job(self);
}

static void take_shortlist(gpointer result, gpointer data)
{
    MS_EXPLAINER(data)->shortlist = result;
    end_job(data);
}

static void take_remedy(gpointer result, gpointer data)
{
    MsExplainer *self = data;
    self->tried++;
    if (result) {
        g_ptr_array_add(self->remedies, result);
        g_signal_emit(self, signals[REMEDY_FOUND], 0);
    }
    end_job(self);
}

static const MsLevel *level_of(MsExplainer *self)
{
    return self->document ? ms_document_get_level(self->document) : NULL;
}

bool ms_explainer_is_busy(MsExplainer *self)
{
    if (!self->diagnosed)
        return self->wants && level_of(self);
    return self->diagnosis && self->wants & MS_WANT_REMEDIES &&
           (!self->shortlist || self->tried < self->shortlist->len);
}

static void start_job(MsExplainer *self)
{
    static const MsJobKind diagnosing = {diagnose, input_free, (GDestroyNotify)ms_diagnosis_unref};
    static const MsJobKind screening = {shortlist, input_free, (GDestroyNotify)g_array_unref};
    static const MsJobKind trying = {try_tweak, input_free, (GDestroyNotify)ms_remedy_free};
    Input *input = g_new0(Input, 1);
    self->job = g_cancellable_new();
    if (!self->diagnosed) {
        input->level = ms_level_copy(level_of(self));
        ms_job_start(&diagnosing, input, self->job, take_diagnosis, self);
        return;
    }
    input->diagnosis = ms_diagnosis_ref(self->diagnosis);
    if (!self->shortlist) {
        ms_job_start(&screening, input, self->job, take_shortlist, self);
        return;
    }
    input->tweak = g_array_index(self->shortlist, MsTweak, self->tried);
    ms_job_start(&trying, input, self->job, take_remedy, self);
}

static void cancel_job(MsExplainer *self)
{
    g_cancellable_cancel(self->job);
    g_clear_object(&self->job);
}

static void continue_work(MsExplainer *self)
{
    bool busy = ms_explainer_is_busy(self);
    if (!busy)
        cancel_job(self);
    else if (!self->job && !self->calming)
        start_job(self);
    if (busy == self->notified_busy)
        return;
    self->notified_busy = busy;
    g_object_notify_by_pspec(G_OBJECT(self), busy_property);
}

static gboolean end_calm(gpointer data)
{
    MS_EXPLAINER(data)->calming = 0;
    continue_work(data);
    return G_SOURCE_REMOVE;
}

static void forget(MsExplainer *self)
{
    cancel_job(self);
    g_clear_handle_id(&self->calming, g_source_remove);
    ms_explainer_point_at(self, NULL);
    g_ptr_array_set_size(self->remedies, 0);
    g_clear_pointer(&self->shortlist, g_array_unref);
    g_clear_pointer(&self->diagnosis, ms_diagnosis_unref);
    self->diagnosed = false;
    self->tried = 0;
}

static void start_over(MsExplainer *self)
{
    forget(self);
    if (self->wants)
        self->calming = g_timeout_add(CALM_MILLISECONDS, end_calm, self);
    g_signal_emit(self, signals[RESTARTED], 0);
    continue_work(self);
}

MsExplainer *ms_explainer_new(void)
{
    return g_object_new(MS_TYPE_EXPLAINER, NULL);
}

void ms_explainer_set_document(MsExplainer *self, MsDocument *document)
{
    if (!g_set_object(&self->document, document))
        return;
    g_signal_group_set_target(self->document_signals, document);
    start_over(self);
}

MsDocument *ms_explainer_get_document(MsExplainer *self)
{
    return self->document;
}

void ms_explainer_want(MsExplainer *self, MsWant what, bool wanted)
{
    self->wants = wanted ? self->wants | what : self->wants & ~(unsigned)what;
    continue_work(self);
}

const MsDiagnosis *ms_explainer_get_diagnosis(MsExplainer *self)
{
    return self->diagnosis;
}

const GPtrArray *ms_explainer_get_remedies(MsExplainer *self)
{
    return self->remedies;
}

void ms_explainer_point_at(MsExplainer *self, const MsRemedy *remedy)
{
    if (remedy == self->pointed)
        return;
    self->pointed = remedy;
    g_signal_emit(self, signals[POINTED], 0);
}

const MsRemedy *ms_explainer_get_pointed(MsExplainer *self)
{
    return self->pointed;
}

void ms_explainer_apply(MsExplainer *self, const MsRemedy *remedy)
{
    ms_document_commit(self->document, ms_level_copy(remedy->level), NULL);
}

static void ms_explainer_get_property(GObject *object, guint id G_GNUC_UNUSED, GValue *value,
                                      GParamSpec *spec G_GNUC_UNUSED)
{
    g_value_set_boolean(value, ms_explainer_is_busy(MS_EXPLAINER(object)));
}

static void ms_explainer_finalize(GObject *object)
{
    MsExplainer *self = MS_EXPLAINER(object);
    self->pointed = NULL;
    forget(self);
    g_ptr_array_unref(self->remedies);
    g_object_unref(self->document_signals);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(ms_explainer_parent_class)->finalize(object);
}

static void ms_explainer_class_init(MsExplainerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ms_explainer_finalize;
    G_OBJECT_CLASS(class)->get_property = ms_explainer_get_property;
    busy_property =
        g_param_spec_boolean("busy", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_property(G_OBJECT_CLASS(class), 1, busy_property);
    static const char *const names[SIGNAL_COUNT] = {"restarted", "diagnosed", "remedy-found",
                                                    "pointed"};
    for (int i = 0; i < SIGNAL_COUNT; i++)
        signals[i] = g_signal_new(names[i], MS_TYPE_EXPLAINER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void ms_explainer_init(MsExplainer *self)
{
    self->document_signals = g_signal_group_new(MS_TYPE_DOCUMENT);
    g_signal_group_connect_swapped(self->document_signals, "notify::level", G_CALLBACK(start_over),
                                   self);
    self->remedies = g_ptr_array_new_with_free_func((GDestroyNotify)ms_remedy_free);
}
