/* Reads keys and words that must come from a known list, in any letter case. */
#pragma once

#include "format/values.h"

/* A table of these may have gaps, which are in no mode, so that an enum can index it. */
typedef struct {
    const char *name;
    unsigned modes; /* a bit for each mode that has it */
    bool required;  /* of a key */
} MsName;

enum {
    MS_MAX_NAMED = MS_BUILT_IN_COUNT + MS_MAX_KIT_THINGS + 2 /* with "self" and "own" */
};

/* The things that may be named in some place. */
typedef struct {
    MsName names[MS_MAX_NAMED];
    MsThing things[MS_MAX_NAMED];
    int count;
} MsThingNames;

typedef bool MsThingTest(const MsThingInfo *info);

/* The things that pass the test. The kit's come first, so they win over a built-in's name. */
void ms_name_things(const MsKit *kit, MsThingTest *test, MsThingNames *names);
void ms_name_colors(MsName names[MS_COLOR_COUNT]);

/* The index of the name that the text is, or -1. */
int ms_find_name(const MsName *names, int count, const char *text);

/* Reports that the node's text is none of the names, with the one nearest to `word`, which is all
 * or part of that text. */
void ms_report_unknown_name(MsReader *reader, const MsJson *node, const char *word,
                            const MsName *names, int count);

/* The index of the name that the node's text is. */
bool ms_read_choice(MsReader *reader, const MsJson *node, const MsName *names, int count,
                    int *index);
/* The same for a plain list of words, which ends at a NULL or after `most`. */
bool ms_read_word(MsReader *reader, const MsJson *node, const char *const *words, int most,
                  int *index);
/* The same for the name of a thing. An error suggests the nearest name, since a list of all would
 * be too long. */
bool ms_read_thing_name(MsReader *reader, const MsJson *node, const MsThingNames *names,
                        int *index);
bool ms_read_color(MsReader *reader, const MsJson *node, MsThing *color);

/* Sets `members[i]` to the value of `keys[i]`, or to NULL where that is absent or null. Reports
 * keys that are unknown, repeated, missing or of the other mode. */
bool ms_read_members(MsReader *reader, const MsJson *node, const MsName *keys, int count,
                     const MsJson **members);

/* How many members are not null, be they known or not. */
int ms_count_members(const MsJson *object);

/* Checks that the node is an object, with keys of the user's choice, and no more than `most`. */
bool ms_read_entries(MsReader *reader, const MsJson *node, int most);
