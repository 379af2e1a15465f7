/* A row of slots that the generator fills one after another. */
#include "editor/shaping/candidates.h"

#include <math.h>

#include "editor/document/new_level.h"
#include "editor/judge/jobs.h"
#include "editor/shaping/style_sources.h"

/* A level whose target is no further from a slot's rate is as good as a new one. */
static const double near_enough = 0.025;

struct _MsCandidates {
    GObject parent;
    GBytes *start; /* the level to fill in, or NULL */
    int source_count;
    bool uses_samples;
    GBytes *style; /* owns an MsStyle, which a cancelled job may still be reading */
    GStrv things;

    uint32_t seed;
    int next_number;
    GArray *offered; /* the MsLikeness of each level so far */
    GArray *slots;
    GArray *spares; /* the MsSlot of each level that suits no slot at present */
    GCancellable *job;
    int filling; /* the slot of that job, or -1 while it learns */
    guint waking;
};

G_DEFINE_FINAL_TYPE(MsCandidates, ms_candidates, G_TYPE_OBJECT)

static guint learned_signal, slot_changed_signal;

typedef struct {
    GBytes *style, *start;
    MsWish wish;
    int number;
} Request;

static void request_free(gpointer data)
{
    Request *request = data;
    g_bytes_unref(request->style);
    g_bytes_unref(request->start);
    g_array_unref((GArray *)request->wish.others);
    g_free(request);
}

static gpointer generate(gpointer input, GCancellable *cancellable)
{
    const Request *request = input;
    MsWorkers workers = ms_workers(0);
    MsWish wish = request->wish;
    wish.start = request->start ? g_bytes_get_data(request->start, NULL) : NULL;
    wish.has_bot = wish.start != NULL;
    wish.bot = wish.start ? ms_level_bot(wish.start) : MS_BOT_CASUAL;
    wish.workers = &workers;
    wish.cancellable = cancellable;
    MsCandidate candidate =
        ms_generate(g_bytes_get_data(request->style, NULL), &wish, request->number);
    return g_memdup2(&candidate, sizeof candidate);
}

static void candidate_free(gpointer candidate)
{
    ms_level_free(((MsCandidate *)candidate)->level);
    g_free(candidate);
}

static MsSlot *slot_at(MsCandidates *self, int index)
{
    return &g_array_index(self->slots, MsSlot, index);
}

static void wake(MsCandidates *self);

static void take_candidate(gpointer result, gpointer data)
{
    MsCandidates *self = data;
    g_autofree MsCandidate *candidate = result;
    MsSlot *slot = slot_at(self, self->filling);
    slot->is_tried = true;
    slot->rate = candidate->rate;
    slot->shortfall = candidate->shortfall;
    if (candidate->level) {
        slot->level = ms_level_share(candidate->level);
        g_array_append_vals(self->offered, (MsLikeness[]){ms_likeness_of(candidate->level)}, 1);
    }
    g_clear_object(&self->job);
    wake(self);
    g_signal_emit(self, slot_changed_signal, 0, self->filling);
}

static void fill_next(gpointer data)
{
    static const MsJobKind kind = {generate, request_free, candidate_free};
    MsCandidates *self = data;
    self->waking = 0;
    int index = 0;
    while (index < (int)self->slots->len && slot_at(self, index)->is_tried)
        index++;
    if (self->job || index == (int)self->slots->len)
        return;
    /* Fillings of one board have most of it in common, so they may be alike. */
    GArray *others =
        self->start ? g_array_new(FALSE, FALSE, sizeof(MsLikeness)) : g_array_copy(self->offered);
    Request request = {g_bytes_ref(self->style),
                       self->start ? g_bytes_ref(self->start) : NULL,
                       {.seed = self->seed,
                        .win_rate = slot_at(self, index)->wanted,
                        .featured = slot_at(self, index)->featured,
                        .others = others},
                       self->next_number++};
    self->filling = index;
    self->job = g_cancellable_new();
    ms_job_start(&kind, g_memdup2(&request, sizeof request), self->job, take_candidate, self);
}

/* The work starts from the main loop, since many slots are asked for in a row. */
static void wake(MsCandidates *self)
{
    if (!self->waking)
        self->waking = g_idle_add_once(fill_next, self);
}

static void take_style(gpointer result, gpointer data)
{
    MsCandidates *self = data;
    self->style = g_bytes_new_with_free_func(result, 1, (GDestroyNotify)ms_style_free, result);
    self->things = ms_style_list_things(result);
    g_clear_object(&self->job);
    wake(self);
    g_signal_emit(self, learned_signal, 0);
}

MsCandidates *ms_candidates_new(MsPack *pack, const MsLevel *like, bool fills_in)
{
    static const MsJobKind kind = {ms_style_sources_learn, (GDestroyNotify)ms_style_sources_free,
                                   (GDestroyNotify)ms_style_free};
    MsCandidates *self = g_object_new(MS_TYPE_CANDIDATES, NULL);
    self->start = fills_in ? ms_level_share(ms_level_copy(like)) : NULL;
    MsStyleSources *sources =
        ms_style_sources_new(pack, like, fills_in ? ms_pack_get_current(pack) : NULL);
    self->source_count = (int)sources->levels->len;
    self->uses_samples = sources->samples != NULL;
    self->job = g_cancellable_new();
    ms_job_start(&kind, sources, self->job, take_style, self);
    return self;
}

int ms_candidates_count_sources(MsCandidates *self)
{
    return self->source_count;
}

bool ms_candidates_uses_samples(MsCandidates *self)
{
    return self->uses_samples;
}

const char *const *ms_candidates_get_things(MsCandidates *self)
{
    return (const char *const *)self->things;
}

static void cancel_job(MsCandidates *self)
{
    g_cancellable_cancel(self->job);
    g_clear_object(&self->job);
}

void ms_candidates_discard(MsCandidates *self, int index)
{
    if (self->filling == index)
        cancel_job(self);
    g_clear_pointer(&slot_at(self, index)->level, g_bytes_unref);
    slot_at(self, index)->is_tried = false;
    wake(self);
    g_signal_emit(self, slot_changed_signal, 0, index);
}

static MsSlot fill_from_spares(MsCandidates *self, MsSlot vacant)
{
    int best = -1;
    double least = near_enough;
    for (guint i = 0; i < self->spares->len; i++) {
        const MsSlot *spare = &g_array_index(self->spares, MsSlot, i);
        double distance =
            fabs(ms_target_middle(g_bytes_get_data(spare->level, NULL)) - vacant.wanted);
        if (spare->featured == vacant.featured && distance < least) {
            best = (int)i;
            least = distance;
        }
    }
    if (best < 0)
        return vacant;
    MsSlot slot = g_array_index(self->spares, MsSlot, best);
    slot.wanted = vacant.wanted;
    g_bytes_ref(slot.level);
    g_array_remove_index(self->spares, best);
    return slot;
}

void ms_candidates_wish(MsCandidates *self, int count, MsProfile profile, const char *featured)
{
    if (self->style)
        cancel_job(self);
    for (guint i = 0; i < self->slots->len; i++)
        if (slot_at(self, (int)i)->level) {
            g_bytes_ref(slot_at(self, (int)i)->level);
            g_array_append_vals(self->spares, slot_at(self, (int)i), 1);
        }
    g_array_set_size(self->slots, 0);
    g_array_set_size(self->slots, count);
    for (int i = 0; i < count; i++)
        *slot_at(self, i) =
            fill_from_spares(self, (MsSlot){.wanted = ms_profile_rate(profile, i, count),
                                            .featured = g_intern_string(featured)});
    for (int i = 0; i < count; i++)
        g_signal_emit(self, slot_changed_signal, 0, i);
    wake(self);
}

const MsSlot *ms_candidates_get_slot(MsCandidates *self, int index)
{
    return slot_at(self, index);
}

static void clear_slot(gpointer slot)
{
    g_bytes_unref(((MsSlot *)slot)->level);
}

static void ms_candidates_finalize(GObject *object)
{
    MsCandidates *self = MS_CANDIDATES(object);
    cancel_job(self);
    g_clear_handle_id(&self->waking, g_source_remove);
    g_bytes_unref(self->start);
    g_bytes_unref(self->style);
    g_strfreev(self->things);
    g_array_unref(self->offered);
    g_array_unref(self->slots);
    g_array_unref(self->spares);
    G_OBJECT_CLASS(ms_candidates_parent_class)->finalize(object);
}

static void ms_candidates_class_init(MsCandidatesClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ms_candidates_finalize;
    learned_signal = g_signal_new("learned", MS_TYPE_CANDIDATES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    slot_changed_signal = g_signal_new("slot-changed", MS_TYPE_CANDIDATES, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void ms_candidates_init(MsCandidates *self)
{
    self->seed = ms_roll_seed();
    self->filling = -1;
    self->offered = g_array_new(FALSE, FALSE, sizeof(MsLikeness));
    self->slots = g_array_new(FALSE, TRUE, sizeof(MsSlot));
    g_array_set_clear_func(self->slots, clear_slot);
    self->spares = g_array_new(FALSE, FALSE, sizeof(MsSlot));
    g_array_set_clear_func(self->spares, clear_slot);
}
