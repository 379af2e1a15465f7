/* Undo by snapshots, which suits boards this small and cannot drift from the edits. */
#include "editor/document/history.h"

#include "files/level_file.h"

void ms_history_init(MsHistory *history, MsLevel *level)
{
    *history = (MsHistory){.levels = g_ptr_array_new_with_free_func((GDestroyNotify)ms_level_free)};
    g_ptr_array_add(history->levels, level);
}

void ms_history_clear(MsHistory *history)
{
    g_clear_pointer(&history->levels, g_ptr_array_unref);
}

const MsLevel *ms_history_current(const MsHistory *history)
{
    return history->levels->pdata[history->place];
}

void ms_history_add(MsHistory *history, MsLevel *level, gconstpointer gesture)
{
    bool replaces = (gesture && gesture == history->gesture) || !ms_history_current(history);
    guint kept = history->place + !replaces;
    g_ptr_array_set_size(history->levels, (int)kept);

    /* A drag that came back to where it began is no step. */
    if (replaces && kept > 0 && ms_levels_equal(level, history->levels->pdata[kept - 1])) {
        ms_level_free(level);
        history->gesture = NULL;
    } else {
        g_ptr_array_add(history->levels, level);
        history->gesture = gesture;
    }
    history->place = history->levels->len - 1;
}

bool ms_history_can_step(const MsHistory *history, int direction)
{
    return direction < 0 ? history->place > 0 : history->place + 1 < history->levels->len;
}

void ms_history_step(MsHistory *history, int direction)
{
    history->place += direction;
    history->gesture = NULL;
}

void ms_history_forget_broken(MsHistory *history)
{
    guint last = history->levels->len - 1;
    if (last > history->place && !history->levels->pdata[last])
        g_ptr_array_remove_index(history->levels, last);
}
