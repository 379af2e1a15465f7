/* The course of a falling game: pieces enter, gravity pulls, and each lock is judged. */
#pragma once

#include "falling/clearing.h"

void ms_falling_start(MsFallingState *state, const MsFallingRules *rules, uint32_t seed);

/* The next piece enters, and another is drawn. */
void ms_falling_bring_next(MsFallingState *state);

/* Locks the piece where it is, clears, and judges the game. It reads no random number. */
MsClearing ms_falling_lock(MsFallingState *state, MsEvents *events);

/* Locks the piece, and brings the next if the game goes on. */
MsClearing ms_falling_finish_turn(MsFallingState *state, MsEvents *events);

void ms_falling_pull(MsFallingState *state, uint32_t milliseconds, MsEvents *events);
