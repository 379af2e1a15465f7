/* An open pack, in the folder "pack", for tests. */
#pragma once

#include "desk.h"
#include "editor/pack/pack_history.h"

/* With its levels read. `cache` may be NULL. */
MsPack *open_pack(const char *cache);
MsPackHistory *open_history(void);

MsPackLevel *level_at(MsPack *pack, guint index);
MsDocument *current_document(MsPack *pack);

/* The MsPackLevel pointers at these places, which end with -1. */
GPtrArray *levels_at(MsPack *pack, const int *places);
#define LEVELS(pack, ...) levels_at(pack, (const int[]){__VA_ARGS__, -1})

/* Whether its ids match the pattern, with a space between them, a "!" after each that is unsaved,
 * and any episode after a ":". */
bool lists(MsPack *pack, const char *pattern);

/* Waits until the history is done and the pack has caught up. Gives the failures of its last
 * change, a line each, until the next call. */
const char *settle(MsPackHistory *history);
