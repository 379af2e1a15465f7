/* All that a command has found out about one level, or one kit. */
#pragma once

#include "analysis/validation.h"
#include "explain/remedy.h"
#include "files/level_file.h"
#include "playback.h"
#include "tuning/tuning.h"

/* A bot's result on the same level in an earlier run. */
typedef struct {
    MsRate rate;  /* no games: the earlier run did not have it */
    bool changed; /* by more than chance */
} Comparison;

/* What a command does not look into stays zero. */
typedef struct {
    const char *path, *id;
    const char *episode; /* or NULL */
    MsLevelFile *file;   /* it has this or the next */
    MsKitFile *kit_file;
    GBytes *text; /* these two are that file's */
    const MsSource *source;
    const MsLevel *level; /* the file's; NULL after a format error */
    MsFindings findings;
    MsFindings advice; /* which never fails a level, and is in no count */
    MsValidation *validation;
    Playback *playback;

    int bot_count;
    MsDifficulty *difficulties[MS_BOT_COUNT];
    Comparison comparisons[MS_BOT_COUNT];

    double wanted_rate; /* from 0 to 1; below 0 where there is none */
    MsTuning *tuning;
    bool tuning_changes_level;

    MsDiagnosis *diagnosis;
    GPtrArray *remedies; /* of MsRemedy, where it has a diagnosis */
    bool written;
} Result;

void result_clear(Result *result);

/* The name of the level or kit, or else its id. */
const char *result_title(const Result *result);

/* Takes the validation, and adds its findings and its advice. */
void result_take_validation(Result *result, MsValidation *validation);

/* Adds a bot's difficulty. Where there is none it says why, unless the result already has errors,
 * and returns NULL. All calls on one result must ask for the same games, since a forecast and its
 * playing bot share theirs. */
const MsDifficulty *result_measure(Result *result, const MsDifficultyOptions *options);

/* Adds the players' forecast, where the level's kit is calibrated and the result has another bot's
 * difficulty but not yet that. `options` are as for that bot. */
void result_add_forecast(Result *result, MsDifficultyOptions options);

/* The difficulty that tells this bot's rates, or NULL. */
const MsDifficulty *result_difficulty_of(const Result *result, MsBot whose);
