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
    MsPackTurn turn;
    MsPackEdit *edit;       /* to do; else the next two */
    MsPackChange *reverted; /* in the end it has only the steps that are still to be undone */
    MsPackChange *result;
    GCancellable *stop;
} Work;

struct _MsPackHistory {
    GObject parent;
    MsPack *pack;
    GQueue waiting;            /* of Work; the first is in hand */
    GQueue undoable, redoable; /* of MsPackChange, the latest first */
};

G_DEFINE_FINAL_TYPE(MsPackHistory, ms_pack_history, G_TYPE_OBJECT)

static guint began_signal, ended_signal;

static GQueue *source_of(MsPackHistory *self, MsPackTurn turn)
{
    return turn == MS_PACK_UNDO ? &self->undoable : &self->redoable;
}

static void forget(GQueue *changes)
{
    g_queue_clear_full(changes, (GDestroyNotify)ms_pack_change_free);
}

static void revert(MsPackChange *change, MsPackChange *result)
{
    for (guint i = 0; i < change->steps->len; i++) {
        MsPackStep *step = change->steps->pdata[i];
        g_autoptr(GError) error = NULL;
        ms_pack_step_reverse(step);
        if (step->in_document || ms_pack_step_write(step, &error)) {
            g_ptr_array_add(result->steps, g_steal_pointer(&change->steps->pdata[i]));
            continue;
        }
        ms_pack_step_reverse(step);
        ms_pack_change_add_failure(result, error->message);
        if (error->code == G_IO_ERROR_WRONG_ETAG)
            ms_pack_step_free(g_steal_pointer(&change->steps->pdata[i]));
    }
    for (guint i = change->steps->len; i-- > 0;)
        if (!change->steps->pdata[i])
            g_ptr_array_remove_index(change->steps, i);
}

static gpointer write_files(gpointer input, GCancellable *cancellable G_GNUC_UNUSED)
{
    Work *work = input;
    if (work->edit)
        work->result = ms_pack_edit_run(work->edit, work->stop);
    else if (work->reverted->steps->len > 0)
        revert(work->reverted, work->result);
    return NULL;
}

/* Takes the change. */
static void remember(GQueue *changes, MsPackChange *change)
{
    if (change->steps->len > 0)
        g_queue_push_head(changes, change);
    else
        ms_pack_change_free(change);
    if (changes->length > MOST_STEPS)
        ms_pack_change_free(g_queue_pop_tail(changes));
}

static void begin(MsPackHistory *self);

static void finish(gpointer result G_GNUC_UNUSED, gpointer data)
{
    g_autoptr(MsPackHistory) self = data;
    Work *work = g_queue_peek_head(&self->waiting);
    ms_open_levels_catch_up(self->pack, work->result, work->edit ? work->edit->first_edits : NULL);
    ms_pack_refresh(self->pack);

    if (work->reverted)
        remember(source_of(self, work->turn), work->reverted);
    else if (work->result->steps->len > 0)
        forget(&self->redoable);
    /* Its listeners see the history as it now is, so the change must outlive its place there. */
    MsPackChange told = {work->result->kind, g_ptr_array_ref(work->result->steps),
                         g_ptr_array_ref(work->result->failures)};
    remember(work->turn == MS_PACK_UNDO ? &self->redoable : &self->undoable, work->result);
    g_queue_pop_head(&self->waiting);
    if (self->waiting.length > 0)
        begin(self);
    g_signal_emit(self, ended_signal, 0, &told, work->turn);

    g_ptr_array_unref(told.steps);
    g_ptr_array_unref(told.failures);
    g_clear_pointer(&work->edit, ms_pack_edit_free);
    g_object_unref(work->stop);
    g_free(work);
}

/* An undo waits as a whole for levels with unsaved edits, since it would pull their files away. */
static void prepare_revert(MsPackHistory *self, Work *work)
{
    MsPackChange *change = g_queue_pop_head(source_of(self, work->turn));
    work->reverted = change ? change : ms_pack_change_new(MS_PACK_CHANGE_LEVELS);
    work->result = ms_pack_change_new(work->reverted->kind);
    if (ms_open_levels_allow(self->pack, work->reverted, work->result))
        return;
    remember(source_of(self, work->turn), work->reverted);
    work->reverted = ms_pack_change_new(work->result->kind);
}

static void keep(gpointer work G_GNUC_UNUSED)
{
}

/* The job is never cancelled and holds the history, so files that were written are always told. */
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

static void enqueue(MsPackHistory *self, MsPackTurn turn, MsPackEdit *edit)
{
    Work work = {.turn = turn, .edit = edit, .stop = g_cancellable_new()};
    g_queue_push_tail(&self->waiting, g_memdup2(&work, sizeof work));
    if (self->waiting.length == 1)
        begin(self);
}

void ms_pack_history_perform(MsPackHistory *self, MsPackEdit *edit)
{
    enqueue(self, MS_PACK_DO, edit);
}

bool ms_pack_history_can_step(MsPackHistory *self, MsPackTurn turn)
{
    return source_of(self, turn)->length > 0;
}

void ms_pack_history_step(MsPackHistory *self, MsPackTurn turn)
{
    enqueue(self, turn, NULL);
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

/* Else Undo would change files of a pack that is no longer on show. */
static void forget_all(MsPackHistory *self)
{
    ms_pack_history_cancel(self);
    forget(&self->undoable);
    forget(&self->redoable);
}

MsPackHistory *ms_pack_history_new(MsPack *pack)
{
    MsPackHistory *self = g_object_new(MS_TYPE_PACK_HISTORY, NULL);
    self->pack = g_object_ref(pack);
    g_signal_connect_object(ms_pack_get_workspace(pack), "notify::folder", G_CALLBACK(forget_all),
                            self, G_CONNECT_SWAPPED);
    return self;
}

MsPack *ms_pack_history_get_pack(MsPackHistory *self)
{
    return self->pack;
}

static void ms_pack_history_finalize(GObject *object)
{
    forget_all(MS_PACK_HISTORY(object));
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
