/* The ways that pieces take through a level, whatever its cells hold. */
#pragma once

#include "core/level.h"

/* Where a piece falls next: through the cell's portal, or else to the first cell in its direction
 * that is no gap. False where a wall, a blocked cell or the board's edge comes first. */
bool ms_level_leads_to(const MsLevel *level, MsCell from, MsCell *to);

/* The cell and all that it leads to in the end. */
MsCellSet ms_level_stream(const MsLevel *level, MsCell from);

/* The cells where streams begin, for MS_THING_SPAWNER, or end, for MS_THING_EXIT. A stream that
 * only an obstruction breaks counts as one, so where all falls down these are the defaults. */
MsCellSet ms_level_stream_ends(const MsLevel *level, MsThing spawner_or_exit);
