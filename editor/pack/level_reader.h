/* Reads a pack's levels off the main thread, with the results that are kept of them, and again
 * when their kit changes. */
#pragma once

#include "editor/judge/pack_level.h"

typedef struct MsLevelReader MsLevelReader;

/* `levels` is where the pack keeps its MsPackLevel pointers, and `cache` is as for ms_judge_new.
 * `progressed` follows each batch of files. */
MsLevelReader *ms_level_reader_new(GPtrArray *const *levels, const char *cache,
                                   GHookFunc progressed, gpointer data);

/* Cancels the work, and does not wait for it. */
void ms_level_reader_free(MsLevelReader *reader);

/* Looks for levels that are unread. */
void ms_level_reader_wake(MsLevelReader *reader);

gboolean ms_level_reader_is_busy(const MsLevelReader *reader);
