/* A person's attempt, played again word by word at the pace that it had. It knows no widget. */
#pragma once

#include "editor/playtest/controls.h"
#include "records/attempt.h"

typedef struct MsReplay MsReplay;

/* The attempt must replay on the level of the play that it is then used with, from its deal. */
MsReplay *ms_replay_new(const MsAttempt *attempt);
void ms_replay_free(MsReplay *replay);

bool ms_replay_has_ended(const MsReplay *replay);

/* Lets time pass, and plays all that falls into it, as far as the end of a turn. */
void ms_replay_advance(MsReplay *replay, MsPlay *play, double milliseconds);

/* Plays to the end of the next turn, or to the next hint, at once. */
void ms_replay_step(MsReplay *replay, MsPlay *play);

/* Goes back to where the play stands, after turns were undone. */
void ms_replay_follow_undo(MsReplay *replay, const MsPlay *play);

/* How far it is, for people. The caller frees it. */
char *ms_replay_describe(const MsReplay *replay, const MsPlay *play);
