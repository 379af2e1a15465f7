/* Tells what a file of a pack is meant to be. */
#include "files/kind.h"

#include "cleanup.h"
#include "core/ascii.h"
#include "files/contents.h"
#include "files/json_file.h"
#include "format/json.h"

static const char *const kind_words[] = {
    [MS_FILE_KIT] = "kit", [MS_FILE_RECORDS] = "records", [MS_FILE_INDEX] = "index"};

/* The kind that the text names at this point, before a closing quote or its end. */
static MsFileKind kind_at(const char *text, char end)
{
    for (int kind = MS_FILE_KIT; text && kind < MS_LENGTH(kind_words); kind++) {
        const char *rest = ms_skip_prefix(text, kind_words[kind]);
        if (rest && *rest == end)
            return (MsFileKind)kind;
    }
    return MS_FILE_LEVEL;
}

/* The first kind that stands anywhere in it. This spares a pack's levels the parsing. */
static MsFileKind mentioned_kind(const char *text)
{
    MsFileKind kind = MS_FILE_LEVEL;
    for (const char *quote = text; kind == MS_FILE_LEVEL && (quote = strchr(quote, '"')); quote++) {
        const char *rest = ms_skip_prefix(quote, "\"kind\"");
        if (rest)
            kind = kind_at(ms_skip_prefix(rest + strspn(rest, ": \t\r\n"), "\""), '"');
    }
    return kind;
}

MsFileKind ms_file_kind(const char *path)
{
    g_autoptr(GBytes) bytes = ms_file_read_start(path, MS_MAX_RECORDS_SIZE, NULL);
    if (!bytes || g_bytes_get_size(bytes) == 0)
        return MS_FILE_LEVEL;
    const char *text = g_bytes_get_data(bytes, NULL);
    bool named_as_kit = g_str_has_suffix(path, ".kit.json");
    MsFileKind seeming = named_as_kit ? MS_FILE_KIT : mentioned_kind(text);
    if (seeming == MS_FILE_LEVEL)
        return MS_FILE_LEVEL;

    g_auto(MsFindings) faults = {0};
    MsSource *source = ms_file_parse_json(bytes, &faults);
    const MsJson *root = source->root;
    MsFileKind kind = kind_at(ms_json_text(ms_json_member(root, "kind")), '\0');
    bool has_goals =
        root ? ms_json_member(root, "goals") != NULL : strstr(text, "\"goals\"") != NULL;
    /* A pack passes over records and indexes, so a level with such a "kind" would go unchecked. */
    if (has_goals && kind != MS_FILE_KIT)
        kind = MS_FILE_LEVEL;
    else if (kind == MS_FILE_LEVEL && (named_as_kit || !root))
        kind = seeming;
    ms_source_free(source);
    return kind;
}
