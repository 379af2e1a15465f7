/* The popover that lists a level's attempts, the latest first, with those that are set apart below
 * them. */
#pragma once

#include <adwaita.h>

#include "records/sorting.h"

#define MS_TYPE_ATTEMPT_LIST (ms_attempt_list_get_type())
G_DECLARE_FINAL_TYPE(MsAttemptList, ms_attempt_list, MS, ATTEMPT_LIST, GtkPopover)

/* Signals:
 *   "chosen" (const MsAttempt *attempt)  one that can be replayed
 */

/* It keeps what it needs. `unmatched` is how many attempts belong to no open level. */
void ms_attempt_list_fill(MsAttemptList *self, const MsLevelAttempts *attempts, MsMode mode,
                          int unmatched);
