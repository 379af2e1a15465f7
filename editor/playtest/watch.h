/* Watching the solver's solution or a bot in a play. */
#pragma once

#include "editor/playtest/play.h"

/* Deals again and asks the solver, off the main thread. Its solution then waits at the first move.
 */
void ms_watch_solution(MsPlay *play);

/* Deals the seed, and plays a lost game of the level from its words. */
void ms_watch_loss(MsPlay *play, uint32_t seed, GStrv words);

/* The bot goes on from where the game stands, or from the deal if it is over. */
void ms_watch_bot(MsPlay *play, MsBot bot);

/* Deals the attempt's seed, and plays it. It must replay on the play's level. */
void ms_watch_attempt(MsPlay *play, const MsAttempt *attempt);

/* Whether there is a demonstration or a replay. */
bool ms_watch_has_player(const MsPlay *play);

void ms_watch_step(MsPlay *play);
void ms_watch_set_automatic(MsPlay *play, bool automatic);
void ms_watch_stop(MsPlay *play);

/* What is being watched or why nothing can be, for people; or NULL. The caller frees it. */
char *ms_watch_describe(const MsPlay *play);

/* For the play itself, which then emits "acted". Holding keeps the demonstration but drops the
 * turn that it had begun. Pointing out marks its next move like a hint. Advancing says whether
 * anything happened. */
void ms_watch_clear(MsPlay *play);
void ms_watch_hold(MsPlay *play);
void ms_watch_point_out(MsPlay *play);
bool ms_watch_wants_time(const MsPlay *play);
bool ms_watch_advance(MsPlay *play, double milliseconds);
