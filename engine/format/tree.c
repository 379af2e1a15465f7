/* Looks values up in a JSON tree. */
#include "format/tree.h"

#include <stdlib.h>
#include <string.h>

#include "core/ascii.h"

void ms_json_free(MsJson *node)
{
    while (node) {
        MsJson *next = node->next;
        ms_json_free(node->child);
        free(node->key);
        free(node->text);
        free(node);
        node = next;
    }
}

bool ms_json_is_word(const MsJson *node, const char *word)
{
    return ms_json_is(node, MS_JSON_TEXT) && ms_equal_in_any_case(node->text, word);
}

const MsJson *ms_json_item(const MsJson *node, int index)
{
    const MsJson *item = node && index >= 0 ? node->child : NULL;
    for (; item && index > 0; index--)
        item = item->next;
    return item;
}

static const MsJson *first_member(const MsJson *object)
{
    return ms_json_is(object, MS_JSON_OBJECT) ? object->child : NULL;
}

const MsJson *ms_json_member_or_null(const MsJson *object, const char *name)
{
    const MsJson *member = first_member(object);
    while (member && !ms_equal_in_any_case(member->key, name))
        member = member->next;
    return member;
}

const MsJson *ms_json_member(const MsJson *object, const char *name)
{
    const MsJson *member = ms_json_member_or_null(object, name);
    return ms_json_is(member, MS_JSON_NULL) ? NULL : member;
}

const MsJson *ms_json_exact_member(const MsJson *object, const char *name)
{
    const MsJson *member = first_member(object);
    while (member && strcmp(member->key, name) != 0)
        member = member->next;
    return member;
}
