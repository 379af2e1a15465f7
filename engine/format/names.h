/* Reads keys and words that must come from a known list, in any letter case. */
#pragma once

#include "format/values.h"

/* A table of these may have gaps, which are in no mode, so that an enum can index it. */
typedef struct {
    const char *name;
    unsigned modes; /* a bit for each mode that has it */
    bool required;  /* of a key */
} MsName;

/* The things that have the trait, indexed by MsThing. */
void ms_name_things(MsTrait trait, MsName names[MS_BUILT_IN_COUNT]);

/* The index of the name that the node's text is. */
bool ms_read_choice(MsReader *reader, const cJSON *node, const MsName *names, int count,
                    int *index);

/* Sets `members[i]` to the value of `keys[i]`, or to NULL where that is absent or null. Reports
 * keys that are unknown, repeated, missing or of the other mode. */
bool ms_read_members(MsReader *reader, const cJSON *node, const MsName *keys, int count,
                     const cJSON **members);

/* How many members are not null, be they known or not. */
int ms_count_members(const cJSON *object);
