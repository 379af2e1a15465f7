/* Takes levels through a command: loads and examines them on many threads, then concludes and
 * writes them on one, in order. Only a batch is in memory at a time. */
#pragma once

#include "analysis/tuning.h"
#include "analysis/validation.h"
#include "command.h"
#include "files/level_file.h"
#include "playback.h"

/* A bot's result on the same level in an earlier run. */
typedef struct {
    int64_t games, wins; /* no games: the earlier run did not have it */
    bool changed;        /* by more than chance */
} Comparison;

/* All that a command has found out about one level. What it does not look into stays zero. */
typedef struct {
    const char *path, *id;
    MsLevelFile *file;
    const MsLevel *level; /* the file's; NULL after a format error */
    MsFindings findings;
    MsValidation *validation;
    Playback *playback;

    int bot_count;
    MsDifficulty *difficulties[MS_BOT_COUNT];
    Comparison comparisons[MS_BOT_COUNT];

    double wanted_rate; /* from 0 to 1; below 0 where there is none */
    MsTuning *tuning;
    bool written;
} Result;

typedef struct Run Run;

/* An output format. Any of the three may be NULL. */
typedef struct {
    void (*begin)(Run *run);
    void (*level)(Run *run, const Result *result);
    void (*end)(Run *run);
} Writer;

/* What a command does, in this order. Any may be NULL, and only levels that load are examined and
 * concluded. `examine` runs on any thread, and may change only its result. */
typedef struct {
    void (*prepare)(Run *run);
    void (*examine)(Run *run, Result *result);
    void (*conclude)(Run *run, Result *result);
    const Writer *writers[FORMAT_COUNT]; /* a command without --format uses the first */
    void (*follow_up)(Run *run, const Result *result);
    bool writes_findings; /* else errors go to standard error as well */
} Steps;

struct Run {
    const Arguments *arguments;
    gpointer command_data, writer_data;
    MsWorkers workers;
    GPtrArray *entries;           /* each MsPackEntry of every shard */
    GPtrArray *problems;          /* a message for each path that could not be read or written */
    int levels, errors, warnings; /* written so far */
    Status status;
};

/* Runs the levels of the arguments' paths and shard, and returns the exit code. */
Status run_levels(const Arguments *arguments, const Steps *steps, gpointer command_data);

/* The run's exit code becomes at least `status`. */
void run_fail(Run *run, Status status);

/* Complains of a path that cannot be used, and fails the run. */
void run_add_problem(Run *run, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Whether the level passes: it has no errors, nor with --strict any warnings. */
bool run_passes(const Run *run, const Result *result);

/* The level's name, or else its id. */
const char *result_title(const Result *result);

/* Adds the validation and its findings. */
void result_validate(Result *result, const MsValidationOptions *options);

/* Adds a bot's difficulty. Where the level cannot be dealt it says why, unless the result already
 * has errors, and returns NULL. */
const MsDifficulty *result_measure(Result *result, const MsDifficultyOptions *options);
