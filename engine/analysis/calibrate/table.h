/* Reads a table of what players did, as analytics tools and spreadsheets save it:
 *
 *     Level funnel, March
 *     Level;Players;Attempts;Wins
 *     7;811;1.204;630
 *     Total;811;1.204;630
 */
#pragma once

#include <gio/gio.h>
#include <stdint.h>

#include "analysis/calibrate/level_names.h"

typedef struct {
    int line;
    char *level;            /* as the table has it */
    const GArray *matches;  /* from ms_level_names_find */
    int64_t attempts, wins; /* 0 unless it matches just one level */
} MsTableRow;

/* An MsTableRow for each row under the header, but for totals and those without a digit. At the
 * first fault it gives NULL, and an error that names the `path`, the line, the cause and the cure.
 */
GArray *ms_players_table_read(GBytes *text, const char *path, const MsLevelNames *names,
                              GError **error);
