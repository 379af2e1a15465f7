/* The columns of a pack's table: what each says of a level, how it sorts, and what can be typed
 * into it. It knows no widget. */
#pragma once

#include "editor/pack/pack_history.h"

typedef enum {
    MS_LEVEL_PLACE,
    MS_LEVEL_NAME,
    MS_LEVEL_EPISODE,
    MS_LEVEL_SIZE,
    MS_LEVEL_LIMIT,
    MS_LEVEL_COLORS,
    MS_LEVEL_GOALS,
    MS_LEVEL_THINGS,
    MS_LEVEL_VERDICT,
    MS_LEVEL_WIN_RATE,
    MS_LEVEL_TARGET,
    MS_LEVEL_FIELD, /* one for each key that the kits describe */
} MsLevelColumnId;

typedef struct {
    MsLevelColumnId id;
    const char *key; /* of a field, from g_intern_string; else NULL */
} MsLevelColumn;

static inline bool ms_level_columns_equal(MsLevelColumn a, MsLevelColumn b)
{
    return a.id == b.id && a.key == b.key;
}

/* All the MsLevelColumn of this pack, in order. */
GArray *ms_level_columns_of(MsPack *pack);

const char *ms_level_column_title(MsLevelColumn column);

/* What may be typed into it. NULL for a column that cannot be edited. */
const char *ms_level_column_help(MsLevelColumn column);

/* As it is shown, and as it could be typed. Release with g_free. */
char *ms_level_column_format(MsLevelColumn column, MsPackLevel *level);

/* Levels sort by this first, and then by their text. NAN where there is none. */
double ms_level_column_number(MsLevelColumn column, MsPackLevel *level);

/* Why the text is of no use for these MsPackLevel pointers, or else NULL. Release with g_free. */
char *ms_level_column_complain(MsLevelColumn column, const GPtrArray *levels, const char *text);

/* Gives all of them the value, as one undo step. */
void ms_level_column_set(MsLevelColumn column, MsPackHistory *history, const GPtrArray *levels,
                         const char *text);
