/* Small edits that change a level's win rate the right way, each with its measured effect.
 *
 * The best of many noisy figures is too good, so there are two rounds. A few games for each of many
 * edits give a shortlist, and other games then give the figures that are told. */
#pragma once

#include "explain/diagnosis.h"
#include "tweaks/tweak.h"

enum {
    MS_MAX_REMEDIES = 8
};

/* How a bot did on a level. */
typedef struct {
    MsRate rate;
    double progress;   /* the mean share of the goals that is met; below 0 where they grow */
    double moves_left; /* at a win, on average */
} MsShowing;

/* What tells an edit's effect. The last two stand in where the win rate does not move. */
typedef enum {
    MS_BY_WIN_RATE,
    MS_BY_PROGRESS,
    MS_BY_MOVES_LEFT,
} MsYardstick;

typedef struct {
    MsTweak tweak;
    MsLevel *level; /* edited, with no stale solution */
    MsShowing showing;
    /* Holds the win rate of MS_DEFAULT_GAMES fresh games 99 times in 100. That of a forecast holds
     * the forecast's own interval too. */
    MsInterval interval;
    MsYardstick yardstick;
    double merit; /* orders those of one yardstick; more is better */
} MsRemedy;

/* shortlist.c: up to MS_MAX_REMEDIES of MsTweak, of many kinds, the most promising first. */
GArray *ms_shortlist(const MsDiagnosis *diagnosis, const MsExplainOptions *options);

/* NULL when cancelled, and for an edit that does not clearly help or that harms the level. */
MsRemedy *ms_remedy_try(const MsDiagnosis *diagnosis, const MsTweak *tweak,
                        const MsExplainOptions *options);
void ms_remedy_free(MsRemedy *remedy);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsRemedy, ms_remedy_free)

/* Below 0 where the first is the better. */
int ms_remedy_compare(const MsRemedy *one, const MsRemedy *other);

/* Both rounds at once: an array of MsRemedy, the best first. */
GPtrArray *ms_find_remedies(const MsDiagnosis *diagnosis, const MsExplainOptions *options);

/* "57–66%", rounded outwards so that it holds what the interval holds. Release with g_free. */
char *ms_remedy_describe_interval(const MsRemedy *remedy);

/* "62% of the goals met" or the like; NULL where the win rate tells it. Release with g_free. */
char *ms_remedy_describe_yardstick(const MsRemedy *remedy);

/* trial.c: `difficulty` is the level's. */
MsShowing ms_showing_of(const MsLevel *level, const MsDifficulty *difficulty);
