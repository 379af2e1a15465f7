/* Reads the records that the playable page saves. Any thread may call these.
 *
 *     {"version": 1, "kind": "records", "attempts": [
 *       {"level": "forest/03", "stamp": "…", "seed": 7, "moves": "c4-d4 wait:1500 hint d2-d3",
 *        "result": "won", "milliseconds": 41200, "started": "2026-12-29T10:15:00Z"}]}
 *
 * Records are an array that holds a reference to each MsAttempt. */
#pragma once

#include <gio/gio.h>

#include "records/attempt.h"

GPtrArray *ms_records_new(void);

/* The attempts, in the order of the text. NULL after appending the format errors, each with its
 * line and column. Keys that it does not know are skipped, so that later pages can add some. */
GPtrArray *ms_records_parse(GBytes *text, MsFindings *findings);

/* NULL, with `error` set, for a file that cannot be read. A format error is in G_IO_ERROR as
 * G_IO_ERROR_INVALID_DATA, and names the file, the first fault's place, and its cause. */
GPtrArray *ms_records_load(const char *path, GError **error);

/* merging.c: appends those of one file's attempts that `records` lacks, and returns how many. A
 * tester's later file starts with all that the earlier one had, and those must not count twice.
 * Where it has the end of a game that was unfinished before, that takes the place of the quit. */
int ms_records_merge(GPtrArray *records, const GPtrArray *file);
