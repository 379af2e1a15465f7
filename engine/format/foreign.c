/* Recognises files that are no levels: other kinds of text, and other programs' JSON. */
#include "format/foreign.h"

#include <string.h>

#include "core/text.h"

#define LINE_ENDS "\r\n"

enum {
    FEWEST_MARKS = 3,  /* of a level that has no foreign key */
    MOST_DOUBTS = 2,   /* so five marks make a level, whatever else it has */
    SLIPS_IN_MARK = 2, /* letters, in a key that a level must have */
    SLIPS_IN_KEY = 1,
};

static const char *kind_by_start(const char *text)
{
    static const struct {
        const char *starts[6];
        const char *kind;
    } kinds[] = {
        {{"<?xml", "<!DOCTYPE", "<!doctype", "<html", "<map"},
         N_("this looks like XML or HTML, not JSON")},
        {{"%YAML", "---"}, N_("this looks like YAML, not JSON")},
        {{"\x89PNG", "\xFF\xD8\xFF", "PK\x03\x04", "\x1F\x8B"},
         N_("this is a picture or an archive, not JSON")},
    };
    for (int i = 0; i < MS_LENGTH(kinds); i++)
        for (int j = 0; j < MS_LENGTH(kinds[i].starts) && kinds[i].starts[j]; j++)
            if (ms_skip_prefix(text, kinds[i].starts[j]))
                return _(kinds[i].kind);
    return NULL;
}

static bool line_holds(const char *line, char character)
{
    return memchr(line, character, strcspn(line, LINE_ENDS)) != NULL;
}

/* Rows of digits, or two lines with the same separator. Even a badly broken level has a brace. */
static bool is_table(const char *text)
{
    if (*text == '[' || strpbrk(text, "{}"))
        return false;
    const char *second = text + strcspn(text, LINE_ENDS);
    second += strspn(second, " " LINE_ENDS);
    if (ms_is_digit(*text) && (ms_is_digit(*second) || line_holds(text, ',')))
        return true;
    for (const char *separator = ",;\t"; *separator; separator++)
        if (line_holds(text, *separator) && line_holds(second, *separator))
            return true;
    return false;
}

bool ms_refuse_foreign_text(const MsSource *source, MsFindings *findings)
{
    const char *text = source->text + strspn(source->text, " " LINE_ENDS);
    if (ms_skip_prefix(text, "version https://git-lfs.")) {
        ms_findings_add(findings, MS_CODE_BAD_JSON, "",
                        _("this is a Git LFS pointer, not the file itself; fetch that with "
                          "\"git lfs pull\", or turn on LFS in the checkout of your CI"));
        return true;
    }
    const char *kind = kind_by_start(text);
    if (!kind && is_table(text))
        kind = _("this looks like a table, not JSON");
    /* Translators: what the file is, such as "this looks like a table, not JSON". */
    if (kind)
        ms_findings_add(findings, MS_CODE_BAD_JSON, "",
                        _("%s; to move a level in, make a new one in the editor and paste its "
                          "rows; to leave the file out, list it in the pack's .matchsmithignore"),
                        kind);
    return kind != NULL;
}

/* The member with this name, or else one whose name is a misspelling of it. */
static const MsJson *find_mark(const MsJson *object, const char *name)
{
    const MsJson *found = ms_json_member(object, name);
    for (const MsJson *member = object->child; member && !found; member = member->next)
        if (ms_name_distance(member->key, name) <= SLIPS_IN_MARK)
            found = member;
    return found;
}

static bool has_layer(const MsJson *board)
{
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        if (ms_json_text(ms_json_item(ms_json_member(board, ms_layer_name(layer)), 0)))
            return true;
    return false;
}

static bool is_our_version(const MsSource *source, const MsJson *node)
{
    int64_t version = 0;
    return ms_json_is(node, MS_JSON_NUMBER) &&
           ms_syntax_whole_number(source->text + node->span.start, &version) &&
           version == MS_FORMAT_VERSION;
}

/* The marks of a level are the five things that it must have, and a board in layers. All kinds of
 * files have a version, so another than ours counts only beside goals or a board of our shape. */
static int count_marks(const MsSource *source)
{
    const MsJson *root = source->root, *version = find_mark(root, "version");
    int shapes =
        ms_json_is(find_mark(root, "goals"), MS_JSON_OBJECT) + has_layer(find_mark(root, "board"));
    bool has_version = version && (shapes > 0 || is_our_version(source, version));
    bool has_limit = find_mark(root, "moves") || find_mark(root, "seconds");
    return shapes + has_version + has_limit + (find_mark(root, "width") != NULL) +
           (find_mark(root, "height") != NULL);
}

static bool is_foreign_member(const MsJson *member, const MsName *keys, int count)
{
    if (ms_equal_in_any_case(member->key, "board"))
        return ms_json_is(member, MS_JSON_LIST);
    for (int i = 0; i < count; i++)
        if (ms_name_distance(member->key, keys[i].name) <= SLIPS_IN_KEY)
            return false;
    return true;
}

/* Other games' levels have a size and a limit too, so each key that a level cannot have raises the
 * number of marks that are needed. */
static bool is_meant_as_level(const MsSource *source, const MsName *keys, int count)
{
    if (!ms_json_is(source->root, MS_JSON_OBJECT))
        return false;
    int doubts = 0;
    for (const MsJson *member = source->root->child; member && doubts < MOST_DOUBTS;
         member = member->next)
        doubts += is_foreign_member(member, keys, count);
    return count_marks(source) >= FEWEST_MARKS + doubts;
}

bool ms_refuse_foreign_json(MsReader *reader, const MsName *keys, int count)
{
    if (ms_source_is_kit(reader->source)) {
        ms_report(reader, reader->source->root,
                  _("this is a kit, not a level; a level names it with its key \"kit\""));
        return true;
    }
    if (is_meant_as_level(reader->source, keys, count))
        return false;
    ms_report(reader, reader->source->root,
              _("this is no Matchsmith level, which is an object with \"version\", \"width\", "
                "\"height\", \"goals\", and \"moves\" or \"seconds\"; to move a level in, make a "
                "new one in the editor and paste its rows; to leave the file out, list it in the "
                "pack's .matchsmithignore"));
    return true;
}
