/* Splits copied text into rows of fields. It knows the punctuation of spreadsheets, CSV and the
 * arrays of JSON and of source code, and nothing of what the fields mean. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    MS_FIELD_BARE,
    MS_FIELD_QUOTED,
    MS_FIELD_KEY,      /* quoted, and followed by a colon. It is alone in its row. */
    MS_FIELD_UNCLOSED, /* its line ended before its closing quotation mark */
} MsFieldKind;

typedef struct {
    char *text; /* valid UTF-8, without its quotation marks and the space around it */
    MsFieldKind kind;
    int line;
} MsField;

/* What a field must be in quotation marks to hold, apart from white space, `"` and `,`. */
#define MS_TABLE_PUNCTUATION ";[]{}'`"

/* Takes any bytes. Each row is a GArray of one or more MsField.
 *
 * The characters of `plain` are no punctuation, unless the text has a `"` or a `,` that shows it to
 * be source code or CSV. */
GPtrArray *ms_table_split(const char *text, const char *plain);

static inline const MsField *ms_row_field(const GArray *row, guint index)
{
    return &g_array_index(row, MsField, index);
}
