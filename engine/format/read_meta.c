/* Reads "meta", which is kept as text so that no key, string or number can change. */
#include <stdlib.h>
#include <string.h>

#include "format/keys.h"

static int compare_members(const void *left, const void *right)
{
    const cJSON *a = *(const cJSON *const *)left, *b = *(const cJSON *const *)right;
    int order = strcmp(a->string, b->string);
    return order ? order : ms_json_compare_order(a, b);
}

/* Here, letter case tells keys apart. */
static void check_distinct_keys(MsReader *reader, const cJSON *object)
{
    const cJSON **members = ms_allocate(cJSON_GetArraySize(object) * sizeof *members);
    int count = 0;
    for (const cJSON *member = object->child; member; member = member->next)
        members[count++] = member;
    qsort(members, count, sizeof *members, compare_members);
    for (int i = 1; i < count; i++)
        if (strcmp(members[i]->string, members[i - 1]->string) == 0)
            ms_report_repeated_key(reader, members[i]);
    free(members);
}

static void check_objects(MsReader *reader, const cJSON *node)
{
    if (cJSON_IsObject(node))
        check_distinct_keys(reader, node);
    for (const cJSON *child = node->child; child; child = child->next)
        check_objects(reader, child);
}

/* Without the white space between tokens. (cJSON_Minify loses its place at "\\".) */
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

void ms_read_meta(MsReader *reader, const cJSON *node)
{
    if (!ms_read_object(reader, node))
        return;
    check_objects(reader, node);
    MsSpan span = ms_source_token(reader->source, node)->value;
    reader->level->meta =
        compact(reader->source->text + span.start, reader->source->text + span.end);
}
