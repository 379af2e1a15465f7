/* Takes typed values out of a source, and reports those that are wrong.
 *
 * Each ms_read_ function returns whether it got a value. A NULL node is an absent key: no value,
 * and no finding.
 */
#pragma once

#include "format/characters.h"
#include "format/json.h"

enum {
    MS_ANY_MODE = (1 << MS_MODE_COUNT) - 1
};

/* Reading goes on after an error, without reporting what only follows from it. */
typedef struct {
    const MsSource *source;
    MsLevel *level; /* NULL in a kit's file */
    MsKit *kit;     /* while a kit is being read */
    bool lacks_kit; /* the level's is missing or broken, so its things cannot be told from typos */
    MsFindings findings;
    unsigned modes;    /* the bit of the level's mode; every bit if "mode" is wrong */
    int width, height; /* 0 if wrong */
} MsReader;

void ms_report_at(MsReader *reader, MsCode code, int offset, const char *format, ...)
    MS_PRINTF(4, 5);
/* A bad-value at the node. */
void ms_report(MsReader *reader, const MsJson *node, const char *format, ...) MS_PRINTF(3, 4);
/* A bad-value at the member's key. */
void ms_report_key(MsReader *reader, const MsJson *member, const char *format, ...) MS_PRINTF(3, 4);
void ms_report_repeated_key(MsReader *reader, const MsJson *member);

/* The value or its key as the text has it, and what a message calls the value. */
MsPhrase ms_shown_value(const MsReader *reader, const MsJson *node);
MsPhrase ms_shown_key(const MsReader *reader, const MsJson *member);
MsPhrase ms_subject(const MsReader *reader, const MsJson *node);

/* The mode that the level does not have, for messages about what belongs there. */
const char *ms_other_mode_name(const MsReader *reader);

bool ms_read_number(MsReader *reader, const MsJson *node, int64_t low, int64_t high,
                    int64_t *value);
bool ms_read_int(MsReader *reader, const MsJson *node, int low, int high, int *value);
bool ms_read_boolean(MsReader *reader, const MsJson *node, bool *value);
/* Reads a number with up to so many decimals. Its bounds and its value are in units of the last
 * decimal, so with two of them 1.5 is 150. */
bool ms_read_decimal(MsReader *reader, const MsJson *node, int places, int low, int high,
                     int *value);
/* The [width, height] of a big thing. */
bool ms_read_size(MsReader *reader, const MsJson *node, int *width, int *height);
bool ms_read_cell(MsReader *reader, const MsJson *node, MsCell *cell);
bool ms_check_on_board(MsReader *reader, const MsJson *node, MsCell cell);

/* These check the node's type, and its length in characters or items. A list of the wrong length
 * is reported but still given, since its items may have more to report. */
bool ms_read_text(MsReader *reader, const MsJson *node, int longest);
bool ms_read_list(MsReader *reader, const MsJson *node, int fewest, int most);
bool ms_read_object(MsReader *reader, const MsJson *node);

/* A copy of the text for the caller to free, or NULL. */
char *ms_read_own_text(MsReader *reader, const MsJson *node, int longest);
