/* What must hold for every word that is played, in either mode. */
#pragma once

#include "game/position.h"

/* Like ms_position_perform, but aborts where an invariant is broken. */
MsPlayResult perform_checked(MsPosition *position, const char *word);

/* Aborts unless the two have the same future, score and board. */
void check_same_position(const MsPosition *a, const MsPosition *b);
