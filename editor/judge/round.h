/* One judging of one level: its proof and its games, side by side on other threads. */
#pragma once

#include "editor/judge/standing.h"

typedef enum {
    MS_ROUND_ROUGH, /* a short search and a few games */
    MS_ROUND_FULL,  /* as the command would */
    /* For the level on show: a rough win rate and then a full one, on all processors, with the
     * games that its chart and its forecast need. */
    MS_ROUND_LIVE,
} MsRoundKind;

typedef enum {
    MS_ROUND_VALIDATED,
    MS_ROUND_MEASURED,
} MsRoundNews;

typedef void (*MsRoundListener)(MsRoundNews news, gpointer data);

/* Its owner reads the first five. */
typedef struct {
    MsLevel *level;
    MsRoundKind kind;
    MsValidation *validation; /* these two are NULL until they come */
    MsDifficulty *difficulty; /* where the level's bot ends no game, none does */
    MsRate forecast;          /* of a live round with a calibrated kit */

    char *cache;
    int measuring; /* the games that are being played, or 0 */
    GCancellable *jobs;
    MsRoundListener listener;
    gpointer data;
} MsRound;

/* It copies the level. The listener may free the round. `cache` is as for ms_results_keep. */
MsRound *ms_round_start(const MsLevel *level, MsRoundKind kind, const char *cache,
                        MsRoundListener listener, gpointer data);

/* Cancels the work, and does not wait for it. */
void ms_round_free(MsRound *round);

bool ms_round_is_over(const MsRound *round);
MsJudgement ms_round_judgement(const MsRound *round);

/* Puts the results into the cache, if they are full ones. */
void ms_round_keep(const MsRound *round);

/* What a full round gave for this level in the past; else a judgement of MS_JUDGED_NOT. Any thread
 * may call it. */
MsJudgement ms_round_recall(const char *cache, const MsLevel *level);
