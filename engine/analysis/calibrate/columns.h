/* Finds the columns of a players' table by the words in its header. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    MS_COLUMN_LEVEL,
    MS_COLUMN_ATTEMPTS,
    MS_COLUMN_WINS,
    MS_COLUMN_COUNT
} MsColumn;

/* A row, taken as a header. A place counts fields from 0, and is -1 for none. */
typedef struct {
    int width;
    int found; /* of the three columns */
    int places[MS_COLUMN_COUNT];
    int rivals[MS_COLUMN_COUNT]; /* another field with as good a claim to be that column */
} MsHeader;

MsHeader ms_header_read(GStrv fields);

/* The header that always works, such as "wins". */
const char *ms_column_name(MsColumn column);

/* Whether the text labels a row that sums up the others, such as "Grand Total". */
bool ms_labels_total(const char *text);
/* Whether the text may label such a row, as "All" does. In another column that could be a country
 * or a platform. */
bool ms_labels_summary(const char *text);
