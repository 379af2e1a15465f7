/* A line of snapshots of one level, and the place in it that undo and redo move. */
#pragma once

#include "cleanup.h"

typedef struct {
    GPtrArray *levels; /* the last may be NULL, for a file that does not parse */
    guint place;
    gconstpointer gesture; /* what made the last snapshot, while it may still replace it */
} MsHistory;

/* Each takes the level. */
void ms_history_init(MsHistory *history, MsLevel *level);
void ms_history_add(MsHistory *history, MsLevel *level, gconstpointer gesture);
void ms_history_clear(MsHistory *history);

const MsLevel *ms_history_current(const MsHistory *history);

/* `direction` is -1 to undo and 1 to redo. */
bool ms_history_can_step(const MsHistory *history, int direction);
void ms_history_step(MsHistory *history, int direction);

/* Leaves nothing to redo that stands for a file which has changed since. */
void ms_history_forget_broken(MsHistory *history);
