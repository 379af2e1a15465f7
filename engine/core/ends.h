/* Keeps spawners and exits, and the drops and spawns that name them, in step with an edit.
 *
 * A *stream* is the way that pieces take from cell to cell, and its *ends* are where its spawner
 * and its exit belong. A level that turns gravity has no default spawners or exits, so they are
 * painted, and an edit that changes a stream would leave them behind. So an edit notes the ends
 * before it starts, and afterwards moves the marks from the old ends to the new ones:
 *
 *     S > > E #     open the last cell     S > > > E
 */
#pragma once

#include "core/streams.h"

enum {
    MS_END_KINDS = 2
};

/* The spawner and the exit. */
extern const MsThing ms_end_things[MS_END_KINDS];

typedef struct {
    bool turned; /* the level had gravity */
    struct {
        MsCellSet ends, marked;
        MsCellSet unserved; /* the streams whose end the designer left without a mark */
    } of[MS_END_KINDS];
} MsEnds;

MsEnds ms_level_note_ends(const MsLevel *level);

/* Does nothing to a level that neither has nor had gravity. */
void ms_level_follow_ends(MsLevel *level, const MsEnds *before);

/* Whether the spawners or the exits are anywhere but just where the board's shape puts them. */
bool ms_level_has_own_ends(const MsLevel *level, MsThing spawner_or_exit);

/* Takes the spawners or the exits from a board of the level's size, and stores them unless they are
 * the defaults. With NULL, they are the defaults. */
void ms_level_set_flow(MsLevel *level, MsLayer layer, const MsBoard *wanted);

/* Where a cell goes. It is lost if that is off the board. */
typedef MsCell MsCellMap(MsCell cell, const void *data);

/* Maps the cells of each drop and each item of "spawns". One that loses its last cell is removed,
 * because no cells would mean any spawner. */
void ms_level_map_drops(MsLevel *level, MsCellMap *map, const void *data);

/* Moves the drops and spawns in the columns from `first` to `last` to their nearest spawners. */
void ms_level_reattach_drops(MsLevel *level, int first, int last);
