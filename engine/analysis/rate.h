/* A win rate, how far it can be trusted, and whose it is: a bot's, or the players' as a kit's
 * calibration forecasts them from a bot's games. */
#pragma once

#include "analysis/statistics.h"
#include "core/level.h"

typedef struct {
    MsBot whose;
    MsBot played_by;     /* differs only for a forecast */
    int64_t games, wins; /* of that bot */
    double value;        /* from 0 to 1 */
    /* Both hold 95%. `luck` is how far other games of the same bot might move the value. For a
     * forecast, `interval` adds how far players were from the fit; for a bot the two are one. */
    MsInterval interval, luck;
} MsRate;

static inline bool ms_rate_is_forecast(MsRate rate)
{
    return rate.whose == MS_BOT_FORECAST;
}

/* Whether the kit, which may be NULL, has a calibration. */
bool ms_can_forecast(const MsKit *kit);

/* False for a forecast that the level's kit cannot make. It then appends a `no-calibration` to
 * `findings`, unless that is NULL. The functions below need a bot that passes. */
bool ms_check_bot(const MsLevel *level, MsBot whose, MsFindings *findings);

/* The same for a kit's own "bot". */
void ms_check_kit_bot(const MsKit *kit, MsFindings *findings);

/* The bot that has to play to tell this one's rate. */
MsBot ms_playing_bot(const MsKit *kit, MsBot whose);

/* The rate that follows from so many wins of the playing bot. */
MsRate ms_rate(const MsKit *kit, MsBot whose, int64_t wins, int64_t games);

/* The way back: how often the playing bot has to win for a rate of this value. */
double ms_playing_rate(const MsKit *kit, MsBot whose, double value);

/* A forecast stays between those for a bot that always loses and one that always wins. If no
 * wanted rate lies there, this says so, since no edit to a level can help. Otherwise it is NULL. */
char *ms_describe_out_of_reach(const MsKit *kit, MsBot whose, MsInterval wanted);

static inline MsInterval ms_target_rates(const MsLevel *level)
{
    return (MsInterval){level->target_low / 100.0, level->target_high / 100.0};
}

/* The rate that tuning and small edits aim for. */
static inline double ms_target_middle(const MsLevel *level)
{
    return (level->target_low + level->target_high) / 200.0;
}

typedef enum {
    MS_ON_TARGET,
    MS_TOO_HARD,
    MS_TOO_EASY
} MsMiss;

/* A rate misses a level's target when luck cannot explain the gap. The fit's own error is left out:
 * no number of games narrows it, and it is often wider than a target, which could then never be
 * missed. Without a target, or for another bot than the level's, there is nothing to miss. */
MsMiss ms_rate_miss(MsRate rate, const MsLevel *level);

/* Appends an `off-target` finding for a miss. */
void ms_rate_check_target(MsRate rate, const MsLevel *level, MsFindings *findings);
