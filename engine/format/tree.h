/* The values of a JSON text, and where each stands in it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Offsets in the text. A string's include its quotes. */
typedef struct {
    int start, end;
} MsSpan;

typedef enum {
    MS_JSON_NULL,
    MS_JSON_FALSE,
    MS_JSON_TRUE,
    MS_JSON_NUMBER, /* it has no value here: read it from the text, which rounds nothing */
    MS_JSON_TEXT,
    MS_JSON_LIST,
    MS_JSON_OBJECT,
} MsJsonType;

typedef struct MsJson MsJson;

/* An object keeps its members in the text's order, repeated keys included. */
struct MsJson {
    MsJson *child, *next; /* its first item or member, and the one that follows it */
    char *key;            /* NULL unless it is a member */
    char *text;           /* NULL unless it is a text */
    MsSpan span;
    MsSpan key_span; /* of the member that it is, or else lies in; empty at the top */
    MsJsonType type;
    int count; /* of its items or members */
};

/* All of these accept NULL, which stands for an absent value. */

void ms_json_free(MsJson *node);

static inline bool ms_json_is(const MsJson *node, MsJsonType type)
{
    return node && node->type == type;
}

static inline bool ms_json_is_boolean(const MsJson *node)
{
    return ms_json_is(node, MS_JSON_TRUE) || ms_json_is(node, MS_JSON_FALSE);
}

static inline const char *ms_json_text(const MsJson *node)
{
    return node ? node->text : NULL;
}

/* Whether the node is this word, in any letter case. */
bool ms_json_is_word(const MsJson *node, const char *word);

/* The item or member at this place, or NULL. */
const MsJson *ms_json_item(const MsJson *node, int index);

/* The first member with this name in any letter case. NULL if it is null, or `object` is none. */
const MsJson *ms_json_member(const MsJson *object, const char *name);
/* The same, but it also gives a member that is null. */
const MsJson *ms_json_member_or_null(const MsJson *object, const char *name);
/* The member with this name in exactly this letter case, as keys are matched in "meta". */
const MsJson *ms_json_exact_member(const MsJson *object, const char *name);
