/* The records that a window has open, kept sorted against its pack as that is edited. It knows no
 * widget. */
#pragma once

#include "editor/pack/pack.h"
#include "records/sorting.h"

#define MS_TYPE_PEOPLE (ms_people_get_type())
G_DECLARE_FINAL_TYPE(MsPeople, ms_people, MS, PEOPLE, GObject)

/* Signals:
 *   "opened" (int added, char *problems)  the files have been read. `problems` has a paragraph for
 *                                         each that was refused, and is NULL if none was.
 *   "sorted"  ms_people_get_attempts may give something else
 */

/* It also fills in the `people` of each MsPackLevel. */
MsPeople *ms_people_new(MsPack *pack);
MsPack *ms_people_get_pack(MsPeople *self);

/* Reads a file off the main thread, and adds the attempts that are new. */
void ms_people_open(MsPeople *self, const char *path);
void ms_people_close_all(MsPeople *self);
bool ms_people_has_records(MsPeople *self);

/* What is known of the level as it is now: NULL without records, and from an edit until the
 * attempts are sorted again. It lives until the next "sorted". */
const MsLevelAttempts *ms_people_get_attempts(MsPeople *self, MsPackLevel *level);

/* How many attempts belong to no open level. */
int ms_people_count_unmatched(MsPeople *self);
