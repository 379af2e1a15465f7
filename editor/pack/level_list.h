/* The levels of a pack's folder that meet a search, sorted by a column: a GListModel of
 * MsPackLevel that follows the pack. It knows no widget. */
#pragma once

#include "editor/pack/columns.h"

#define MS_TYPE_LEVEL_LIST (ms_level_list_get_type())
G_DECLARE_FINAL_TYPE(MsLevelList, ms_level_list, MS, LEVEL_LIST, GObject)

typedef struct {
    MsLevelColumn column;
    bool descending; /* either way, levels without a value come last */
} MsLevelSorting;

/* It starts with all of them, in the order of play. */
MsLevelList *ms_level_list_new(MsPack *pack);

/* `text` is as for ms_query_parse. */
void ms_level_list_search(MsLevelList *self, const char *text);

void ms_level_list_sort(MsLevelList *self, MsLevelSorting sorting);
MsLevelSorting ms_level_list_get_sorting(MsLevelList *self);

/* While it is held, new results and edits move no level. */
void ms_level_list_hold_still(MsLevelList *self, bool held);

/* A row for each level as listed, for a spreadsheet. Release with g_free. */
char *ms_level_list_write_csv(MsLevelList *self);
