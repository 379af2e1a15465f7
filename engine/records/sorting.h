/* Sorts people's attempts by the level that they were made on, and counts them.
 *
 * An attempt belongs to the level that has its stamp and allows its seed. Its id only chooses among
 * several such, so records outlive a renaming. Without such a level it is set apart, under the
 * level that has its id. Any thread may sort. */
#pragma once

#include "records/records.h"

typedef struct {
    const char *id;
    const MsLevel *level; /* NULL for one that cannot be read */
} MsNamedLevel;

/* People's win rate on a level is `wins` out of `current->len`. To quit counts as a loss, and a win
 * with the level's boosters as a win, because both are part of how hard people find it. */
typedef struct {
    GPtrArray *current; /* on the level as it is now */
    GPtrArray *changed; /* on the level as it once was */
    GPtrArray *broken;  /* on the level as it is, but their moves do not lead to their result */
    int wins, quits;    /* among the current ones */
    int boosted_wins;   /* wins that spent a booster or a hint, which no bot does */
} MsLevelAttempts;

/* Each array keeps the order of the records. A quit before any move is no attempt, and in none. */
typedef struct {
    int count;
    MsLevelAttempts *levels; /* one for each level that was given, in that order */
    GPtrArray *unmatched;    /* the attempts of no level */
} MsSortedAttempts;

MsSortedAttempts *ms_records_sort(const GPtrArray *records, const MsNamedLevel *levels, int count);
void ms_sorted_attempts_free(MsSortedAttempts *sorted);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsSortedAttempts, ms_sorted_attempts_free)
