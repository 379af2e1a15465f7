/* Finds the limit that comes nearest to a wanted win rate. */
#include "tuning/tuner.h"
#include "tweaks/tweak.h"

enum {
    PILOT_GAMES = 100,
    CHOOSING_GAMES = 4000,
};

/* In games. A limit within which nothing was won counts as 0, even where the forecast is more. */
static double miss_at_limit(const MsDifficulty *difficulty, int moves, double win_rate)
{
    MsRate rate = ms_difficulty_rate_within(difficulty, moves);
    double games = (double)rate.games;
    return fabs((rate.wins > 0 ? round(rate.value * games) : 0) - win_rate * games);
}

/* The fewest moves that come as near to the rate as any. */
static int closest_limit(const MsDifficulty *difficulty, double win_rate)
{
    int best = 1;
    for (int moves = 2; moves <= difficulty->horizon; moves++)
        if (miss_at_limit(difficulty, moves, win_rate) < miss_at_limit(difficulty, best, win_rate))
            best = moves;
    return best;
}

/* One run shows every limit, since bots ignore it. A few games first tell how far to play, so that
 * a level that is never won is not played thousands of times to the longest limit. */
MsLevel *ms_tune_limit(MsTuner *tuner, const MsLevel *level)
{
    double win_rate = tuner->options->win_rate;
    g_autoptr(MsLevel) tuned = ms_level_copy(level);
    ms_level_set_paced_moves(tuned, G_MAXINT);
    int most = ms_level_paced_moves(tuned);
    g_autoptr(MsDifficulty) pilot = ms_tuner_measure(tuner, tuned, PILOT_GAMES, 0, most);
    if (!pilot || pilot->wins == 0)
        return pilot ? ms_level_copy(level) : NULL;

    int horizon = MIN(most, 2 * closest_limit(pilot, MIN(1, win_rate + 0.2)) + 10);
    g_autoptr(MsDifficulty) curve = ms_tuner_measure(tuner, tuned, CHOOSING_GAMES, 0, horizon);
    if (!curve)
        return NULL;
    ms_level_set_paced_moves(tuned, closest_limit(curve, win_rate));
    if (tuned->moves != level->moves || tuned->seconds != level->seconds) {
        MsChange change = {.lever = MS_LEVER_LIMIT, .sentence = ms_describe_limits(level, tuned)};
        g_array_append_val(tuner->changes, change);
    }
    return g_steal_pointer(&tuned);
}
