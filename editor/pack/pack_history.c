/* Makes the edits of a pack one after another, and undoes them.
 *
 * Each goes through three stages: what it needs of open documents is copied, another thread writes
 * the files, and then the documents catch up. Undoing a change gives another change, which is
 * what redoing undoes. */
#include "editor/pack/pack_history.h"

#include "editor/judge/jobs.h"
#include "editor/pack/open_levels.h"

enum {
    MOST_STEPS = 100
};

typedef struct {
    MsPackDirection direction;
    MsPackEdit *edit;       /* to do; else the next two */
    MsPackChange *reverted; /* in the end it has only the steps that are still to be undone */
    MsPackChange *result;
    GCancellable *stop;
    bool is_forgotten; /* its pack is no longer the open one */
} Work;

struct _MsPackHistory {
    GObject parent;
    MsPack *pack;
    GQueue waiting;            /* of Work; the first is in hand */
    GQueue undoable, redoable; /* of MsPackChange, the latest first */
};

G_DEFINE_FINAL_TYPE(MsPackHistory, ms_pack_history, G_TYPE_OBJECT)

static guint began_signal, ended_signal;

static GQueue *source_of(MsPackHistory *self, MsPackDirection direction)
{
    return direction == MS_PACK_UNDO ? &self->undoable : &self->redoable;
}

static void forget(GQueue *changes)
{
    g_queue_clear_full(changes, (GDestroyNotify)ms_pack_change_free);
}

static gpointer write_files(gpointer input, GCancellable *cancellable G_GNUC_UNUSED)
{
    Work *work = input;
    if (work->edit)
        work->result = ms_pack_edit_run(work->edit, work->stop);
    else if (work->reverted->steps->len > 0)
        ms_pack_change_revert(work->reverted, work->result);
    return NULL;
}

/* A change without steps is not worth an Undo. */
static void remember(GQueue *changes, const MsPackChange *change)
{
    if (change->steps->len == 0)
        return;
    MsPackChange *kept = ms_pack_change_new(change->kind);
    g_ptr_array_unref(kept->steps);
    kept->steps = g_ptr_array_ref(change->steps);
    g_queue_push_head(changes, kept);
    if (changes->length > MOST_STEPS)
        ms_pack_change_free(g_queue_pop_tail(changes));
}

static void record(MsPackHistory *self, const Work *work)
{
    if (work->reverted)
        remember(source_of(self, work->direction), work->reverted);
    else if (work->result->steps->len > 0)
        forget(&self->redoable);
    remember(work->direction == MS_PACK_UNDO ? &self->redoable : &self->undoable, work->result);
}

static void work_free(Work *work)
{
    g_clear_pointer(&work->edit, ms_pack_edit_free);
    g_clear_pointer(&work->reverted, ms_pack_change_free);
    g_clear_pointer(&work->result, ms_pack_change_free);
    g_object_unref(work->stop);
    g_free(work);
}

static void begin(MsPackHistory *self);

static void finish(gpointer result G_GNUC_UNUSED, gpointer data)
{
    g_autoptr(MsPackHistory) self = data;
    Work *work = g_queue_peek_head(&self->waiting);
    ms_open_levels_catch_up(self->pack, work->result);
    if (!work->is_forgotten) {
        ms_open_levels_show_added(self->pack, work->result, work->edit);
        record(self, work);
    }
    ms_pack_refresh(self->pack);
    g_queue_pop_head(&self->waiting);
    if (self->waiting.length > 0)
        begin(self);
    g_signal_emit(self, ended_signal, 0, work->result, work->direction);
    work_free(work);
}

/* An undo waits as a whole for levels with unsaved edits, since it would pull their files away. */
static void prepare_revert(MsPackHistory *self, Work *work)
{
    MsPackChange *change = g_queue_pop_head(source_of(self, work->direction));
    work->reverted = change ? change : ms_pack_change_new(MS_PACK_CHANGE_LEVELS);
    work->result = ms_pack_change_new(work->reverted->kind);
    if (ms_open_levels_allow(self->pack, work->reverted, work->result))
        return;
    remember(source_of(self, work->direction), work->reverted);
    ms_pack_change_free(work->reverted);
    work->reverted = ms_pack_change_new(work->result->kind);
}

static void keep(gpointer work G_GNUC_UNUSED)
{
}

/* The job is never cancelled and keeps the history alive, so every file that was written is
 * reported. */
static void begin(MsPackHistory *self)
{
    static const MsJobKind kind = {write_files, keep, keep};
    Work *work = g_queue_peek_head(&self->waiting);
    if (work->edit)
        ms_open_levels_lend_edits(self->pack, work->edit);
    else
        prepare_revert(self, work);
    ms_job_start(&kind, work, NULL, finish, g_object_ref(self));
    g_signal_emit(self, began_signal, 0);
}

static void enqueue(MsPackHistory *self, MsPackDirection direction, MsPackEdit *edit)
{
    Work work = {.direction = direction, .edit = edit, .stop = g_cancellable_new()};
    g_queue_push_tail(&self->waiting, g_memdup2(&work, sizeof work));
    if (self->waiting.length == 1)
        begin(self);
}

void ms_pack_history_perform(MsPackHistory *self, MsPackEdit *edit)
{
    enqueue(self, MS_PACK_DO, edit);
}

bool ms_pack_history_can_step(MsPackHistory *self, MsPackDirection direction)
{
    return source_of(self, direction)->length > 0;
}

void ms_pack_history_step(MsPackHistory *self, MsPackDirection direction)
{
    enqueue(self, direction, NULL);
}

bool ms_pack_history_is_busy(MsPackHistory *self)
{
    return self->waiting.length > 0;
}

bool ms_pack_history_get_progress(MsPackHistory *self, int *finished, int *total)
{
    const Work *work = g_queue_peek_head(&self->waiting);
    if (!work || !work->edit)
        return false;
    *finished = g_atomic_int_get(&work->edit->finished);
    *total = (int)work->edit->levels->len;
    return true;
}

void ms_pack_history_cancel(MsPackHistory *self)
{
    const Work *work = g_queue_peek_head(&self->waiting);
    if (work)
        g_cancellable_cancel(work->stop);
}

void ms_pack_history_forget(MsPackHistory *self)
{
    while (self->waiting.length > 1)
        work_free(g_queue_pop_tail(&self->waiting));
    ms_pack_history_cancel(self);
    if (self->waiting.length > 0)
        ((Work *)g_queue_peek_head(&self->waiting))->is_forgotten = true;
    forget(&self->undoable);
    forget(&self->redoable);
}

MsPackHistory *ms_pack_history_new(MsPack *pack)
{
    MsPackHistory *self = g_object_new(MS_TYPE_PACK_HISTORY, NULL);
    self->pack = g_object_ref(pack);
    /* Another folder clears the history, or else Undo would change files of a pack that is no
     * longer on show. */
    g_signal_connect_object(ms_pack_get_workspace(pack), "notify::folder",
                            G_CALLBACK(ms_pack_history_forget), self, G_CONNECT_SWAPPED);
    return self;
}

MsPack *ms_pack_history_get_pack(MsPackHistory *self)
{
    return self->pack;
}

static void ms_pack_history_finalize(GObject *object)
{
    ms_pack_history_forget(MS_PACK_HISTORY(object));
    g_object_unref(MS_PACK_HISTORY(object)->pack);
    G_OBJECT_CLASS(ms_pack_history_parent_class)->finalize(object);
}

static void ms_pack_history_class_init(MsPackHistoryClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ms_pack_history_finalize;
    began_signal = g_signal_new("began", MS_TYPE_PACK_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
    ended_signal = g_signal_new("ended", MS_TYPE_PACK_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_INT);
}

static void ms_pack_history_init(MsPackHistory *self G_GNUC_UNUSED)
{
}
