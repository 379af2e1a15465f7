/* The small edits that are worth trying on a level. They are guesses, which games then judge. */
#pragma once

#include "explain/diagnosis.h"
#include "tweaks/tweak.h"

/* An array of MsTweak that may make the level easier, or else harder, with none twice. */
GArray *ms_propose(const MsDiagnosis *diagnosis, bool easier);

/* Appends the edit, unless the array has it already. */
void ms_proposals_add(GArray *tweaks, MsTweak tweak);

/* board_proposals.c: appends those that paint cells. */
void ms_propose_for_board(GArray *tweaks, const MsDiagnosis *diagnosis, bool easier);
