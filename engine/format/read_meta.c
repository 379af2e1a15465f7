/* Reads "meta", which is kept as text so that no key, string or number can change. */
#include <stdlib.h>
#include <string.h>

#include "format/keys.h"

static int compare_members(const void *left, const void *right)
{
    const MsJson *a = *(const MsJson *const *)left, *b = *(const MsJson *const *)right;
    int order = strcmp(a->key, b->key);
    return order ? order : a->span.start - b->span.start;
}

/* Here, letter case tells keys apart. */
static void check_distinct_keys(MsReader *reader, const MsJson *object)
{
    const MsJson **members = ms_allocate(object->count * sizeof *members);
    int count = 0;
    for (const MsJson *member = object->child; member; member = member->next)
        members[count++] = member;
    qsort(members, count, sizeof *members, compare_members);
    for (int i = 1; i < count; i++)
        if (strcmp(members[i]->key, members[i - 1]->key) == 0)
            ms_report_repeated_key(reader, members[i]);
    free(members);
}

static void check_objects(MsReader *reader, const MsJson *node)
{
    if (ms_json_is(node, MS_JSON_OBJECT))
        check_distinct_keys(reader, node);
    for (const MsJson *child = node->child; child; child = child->next)
        check_objects(reader, child);
}

/* Without the white space between tokens. */
static char *compact(const char *at, const char *end)
{
    char *text = ms_allocate(end - at + 1);
    char *out = text;
    for (bool in_string = false; at < end; at++) {
        in_string ^= *at == '"';
        if (*at == '\\')
            *out++ = *at++;
        if (in_string || !strchr(" \t\r\n", *at))
            *out++ = *at;
    }
    return text;
}

void ms_read_meta(MsReader *reader, const MsJson *node)
{
    if (!ms_read_object(reader, node))
        return;
    check_objects(reader, node);
    MsSpan span = node->span;
    reader->level->meta =
        compact(reader->source->text + span.start, reader->source->text + span.end);
}
