/* One try that a person had at a level. It is shared by reference, between threads too. */
#pragma once

#include <glib.h>

#include "core/fingerprint.h"
#include "game/position.h"

typedef enum {
    MS_ATTEMPT_WON,
    MS_ATTEMPT_LOST,
    MS_ATTEMPT_QUIT, /* left or restarted while the game went on */
    MS_ATTEMPT_RESULT_COUNT,
} MsAttemptResult;

typedef struct {
    char *level;   /* its id in its pack */
    MsStamp stamp; /* of the level as it was played */
    uint32_t seed;
    char *moves; /* the words of a move list, and "hint" */
    MsAttemptResult result;
    int64_t milliseconds; /* how long it took */
    int64_t started;      /* in microseconds since 1970 */
    gint replay, turns;   /* what ms_attempt_replays has found, or 0 */
} MsAttempt;

/* It is zeroed. Its texts are freed with g_free. */
MsAttempt *ms_attempt_new(void);
MsAttempt *ms_attempt_ref(const MsAttempt *attempt);
void ms_attempt_unref(MsAttempt *attempt);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsAttempt, ms_attempt_unref)

/* The words of its moves. The caller frees them. */
GStrv ms_attempt_words(const MsAttempt *attempt);

typedef struct {
    int moves;    /* all words but waits and hints */
    int boosters; /* hints included */
} MsAttemptCounts;

MsAttemptCounts ms_attempt_count(const MsAttempt *attempt);

/* Whether every word can be played, and the game then stands as the result says. The level must
 * have the attempt's stamp. So the answer never changes, and is worked out only once. */
bool ms_attempt_replays(MsAttempt *attempt, const MsLevel *level);

/* How many moves or pieces were played, in an attempt that is known to replay. */
int ms_attempt_turns(const MsAttempt *attempt);
