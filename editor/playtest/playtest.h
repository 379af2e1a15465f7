/* The pane in which the open level is played. */
#pragma once

#include <adwaita.h>

#include "editor/document/document.h"
#include "records/attempt.h"

#define MS_TYPE_PLAYTEST (ms_playtest_get_type())
G_DECLARE_FINAL_TYPE(MsPlaytest, ms_playtest, MS, PLAYTEST, AdwBin)

/* Properties:
 *   "expanded"  the pane asks to fill the window; its button sets this and Escape clears it
 *   "tall"      read only: the pane asks for the window's height, as pieces are falling
 *   "seed"      read only, a guint: the seed that is being played
 */

/* Follows the document's level from now on, and keeps a reference. NULL shows nothing. */
void ms_playtest_set_document(MsPlaytest *self, MsDocument *document);

/* Shows a lost game of the level as it is, unless a tutorial is being recorded. */
void ms_playtest_watch_loss(MsPlaytest *self, uint32_t seed, GStrv words);

uint32_t ms_playtest_get_seed(MsPlaytest *self);

/* Shows a person's attempt on the level as it is. False while a tutorial is being recorded. */
bool ms_playtest_replay(MsPlaytest *self, const MsAttempt *attempt);
