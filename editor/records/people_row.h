/* People's win rate on the level that is shown, and the way to their attempts. It is hidden while
 * no records are open. */
#pragma once

#include <adwaita.h>

#include "editor/records/people.h"

#define MS_TYPE_PEOPLE_ROW (ms_people_row_get_type())
G_DECLARE_FINAL_TYPE(MsPeopleRow, ms_people_row, MS, PEOPLE_ROW, AdwBin)

/* Signals:
 *   "attempt-chosen" (const MsAttempt *attempt)  to be replayed
 */

GtkWidget *ms_people_row_new(MsPeople *people);
