/* A line of snapshots of one level or kit, and the place in it that undo and redo move. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    GPtrArray *snapshots; /* the last may be NULL, for a file that does not parse */
    GArray *times;        /* when each was added, by a count that all histories share */
    GEqualFunc equal;
    GDestroyNotify free;
    guint place;
    gconstpointer gesture; /* what made the last snapshot, while it may still replace it */
} MsHistory;

/* Each takes the snapshot. Both functions must accept NULL. */
void ms_history_init(MsHistory *history, gpointer snapshot, GEqualFunc equal, GDestroyNotify free);
void ms_history_add(MsHistory *history, gpointer snapshot, gconstpointer gesture);
void ms_history_clear(MsHistory *history);

gconstpointer ms_history_current(const MsHistory *history);

/* What an edit with this gesture starts from: the snapshot from before the gesture began. */
gconstpointer ms_history_before(const MsHistory *history, gconstpointer gesture);

/* `direction` is -1 to undo and 1 to redo. */
bool ms_history_can_step(const MsHistory *history, int direction);
void ms_history_step(MsHistory *history, int direction);

/* Of two histories that are undone as one, whether `first` has a step and its turn has come. */
bool ms_history_steps_before(const MsHistory *first, const MsHistory *second, int direction);

/* Leaves nothing to redo. */
void ms_history_forget_future(MsHistory *history);

/* Leaves nothing to redo that stands for a file which has changed since. */
void ms_history_forget_broken(MsHistory *history);
