/* One game of one seed, with the turns that can be taken back. It knows no widget. */
#pragma once

#include "cleanup.h"
#include "game/position.h"

typedef struct MsSession MsSession;

/* It needs the level no longer. NULL where there is no game, with the causes in `findings`. */
MsSession *ms_session_new(const MsLevel *level, uint32_t seed, MsFindings *findings);
void ms_session_free(MsSession *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsSession, ms_session_free)

/* These live until the next call that takes the session without const. */
const MsPosition *ms_session_position(const MsSession *session);
const MsPosition *ms_session_deal(const MsSession *session);
const MsPosition *ms_session_before_turn(const MsSession *session); /* the latest, if any */

/* `events` must be empty. Whatever leaves events in it is a turn, which can be undone. */
MsPlayResult ms_session_play(MsSession *session, const char *word, MsEvents *events);
void ms_session_pass_time(MsSession *session, uint32_t milliseconds, MsEvents *events);

MsPlayResult ms_session_use_hint(MsSession *session, char word[MS_MAX_WORD]);

/* As ms_position_keep_pace. */
bool ms_session_keep_pace(MsSession *session);

/* The last word of a turn, counted from 0, that was played and not taken back. */
const char *ms_session_word(const MsSession *session, int turn);

int ms_session_count_turns(const MsSession *session);
bool ms_session_can_undo(const MsSession *session);
void ms_session_undo(MsSession *session);

/* The turns as a move list that the solver accepts as a proof, or NULL: the game is not won, took a
 * booster, or was played faster than proofs may be. The caller frees it. */
char *ms_session_dup_proof(const MsSession *session);
