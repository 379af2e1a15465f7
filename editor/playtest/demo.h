/* A player to watch: a solution, a lost game or a bot. It knows no widget. */
#pragma once

#include "analysis/solver.h"
#include "bots/bots.h"
#include "editor/playtest/session.h"

typedef struct MsDemo MsDemo;

/* The proof must be a win from the deal of the session that it is then played in. */
MsDemo *ms_demo_new_solution(const MsProof *proof);

/* The same of a lost game, with a word for each move. Where the clock ends it, its last turn has no
 * words. */
MsDemo *ms_demo_new_loss(GStrv words);
MsDemo *ms_demo_new_bot(MsBot bot, uint64_t chance);
void ms_demo_free(MsDemo *demo);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsDemo, ms_demo_free)

/* The words of the next turn of a session that is playing, without waits. It keeps no place of its
 * own, so turns may be undone. The caller frees them. */
GStrv ms_demo_plan_turn(MsDemo *demo, const MsSession *session);

/* Who plays and how far they are, for people. The caller frees it. */
char *ms_demo_describe(const MsDemo *demo, const MsSession *session);
