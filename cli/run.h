/* Takes levels through a command: loads and examines them on many threads, then concludes and
 * writes them on one, in order. Only a batch is in memory at a time. */
#pragma once

#include "command.h"
#include "kits.h"

typedef struct Run Run;

/* An output format. Any of these may be NULL. */
struct Writer {
    void (*begin)(Run *run);
    void (*level)(Run *run, const Result *result);
    void (*end)(Run *run);
    void (*kit)(Run *run, const Result *result); /* before the first level */
};

/* What a command does, in this order. Any may be NULL, and only levels that load are examined and
 * concluded. `examine` runs on any thread, and may change only its result. */
typedef struct {
    void (*prepare)(Run *run);
    void (*examine)(Run *run, Result *result);
    void (*conclude)(Run *run, Result *result);
    void (*follow_up)(Run *run, const Result *result); /* once the result is written */
    void (*finish)(Run *run);                          /* before the output ends */
    /* For each of the run's kits that loads. Without it, the command passes over kits. */
    void (*handle_kit)(Run *run, Result *result);
    bool writes_findings; /* else errors go to standard error as well */
    /* A Git hook hands it whatever files changed, so it skips those that their pack leaves out, and
     * passes if that is all of them. */
    bool is_gate;
} Steps;

struct Run {
    const Arguments *arguments;
    gpointer command_data, writer_data;
    MsWorkers workers;
    GPtrArray *entries; /* the MsPackEntry of each level of every shard */
    Kits *kits;
    int kit_count; /* the first so many of them are written, which only the first shard does */
    GPtrArray *problems;          /* a message for each path that could not be read or written */
    int levels, errors, warnings; /* written so far */
    int skipped;                  /* files that were named, but that their pack leaves out */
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
