/* Undo by snapshots, which suits boards this small and cannot drift from the edits. */
#include "editor/document/history.h"

static void append(MsHistory *history, gpointer snapshot)
{
    static guint now;
    now++;
    g_ptr_array_add(history->snapshots, snapshot);
    g_array_append_val(history->times, now);
}

static void keep_first(MsHistory *history, guint count)
{
    g_ptr_array_set_size(history->snapshots, (int)count);
    g_array_set_size(history->times, count);
}

void ms_history_init(MsHistory *history, gpointer snapshot, GEqualFunc equal, GDestroyNotify free)
{
    *history = (MsHistory){g_ptr_array_new_with_free_func(free),
                           g_array_new(FALSE, FALSE, sizeof(guint)), equal, .free = free};
    append(history, snapshot);
}

void ms_history_clear(MsHistory *history)
{
    g_clear_pointer(&history->snapshots, g_ptr_array_unref);
    g_clear_pointer(&history->times, g_array_unref);
}

gconstpointer ms_history_current(const MsHistory *history)
{
    return history->snapshots->pdata[history->place];
}

static bool continues(const MsHistory *history, gconstpointer gesture)
{
    return gesture && gesture == history->gesture;
}

gconstpointer ms_history_before(const MsHistory *history, gconstpointer gesture)
{
    return history->snapshots
        ->pdata[history->place - (history->place > 0 && continues(history, gesture))];
}

void ms_history_add(MsHistory *history, gpointer snapshot, gconstpointer gesture)
{
    bool replaces = continues(history, gesture) || !ms_history_current(history);
    guint kept = history->place + !replaces;
    keep_first(history, kept);

    /* A drag that came back to where it began is no step. */
    if (replaces && kept > 0 && history->equal(snapshot, history->snapshots->pdata[kept - 1])) {
        history->free(snapshot);
        history->gesture = NULL;
    } else {
        append(history, snapshot);
        history->gesture = gesture;
    }
    history->place = history->snapshots->len - 1;
}

bool ms_history_can_step(const MsHistory *history, int direction)
{
    return direction < 0 ? history->place > 0 : history->place + 1 < history->snapshots->len;
}

void ms_history_step(MsHistory *history, int direction)
{
    history->place += direction;
    history->gesture = NULL;
}

static guint time_of_step(const MsHistory *history, int direction)
{
    return g_array_index(history->times, guint, history->place + (direction > 0));
}

bool ms_history_steps_before(const MsHistory *first, const MsHistory *second, int direction)
{
    if (!ms_history_can_step(first, direction) || !ms_history_can_step(second, direction))
        return ms_history_can_step(first, direction);
    return (time_of_step(first, direction) > time_of_step(second, direction)) == (direction < 0);
}

void ms_history_forget_future(MsHistory *history)
{
    keep_first(history, history->place + 1);
    history->gesture = NULL;
}

void ms_history_forget_broken(MsHistory *history)
{
    guint last = history->snapshots->len - 1;
    if (last > history->place && !history->snapshots->pdata[last])
        keep_first(history, last);
}
