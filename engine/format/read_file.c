/* What the files of levels and of kits have in common: the version, and the list of errors. */
#include <string.h>

#include "core/text.h"
#include "format/keys.h"

void ms_read_version(MsReader *reader, const MsJson *node)
{
    int offset = node->span.start;
    int64_t version = 0;
    bool whole = ms_json_is(node, MS_JSON_NUMBER) &&
                 ms_syntax_whole_number(reader->source->text + offset, &version);
    if (whole && version > MS_FORMAT_VERSION)
        ms_report_at(reader, MS_CODE_NEWER_VERSION, offset,
                     reader->kit ? _("the kit has format version %lld, which is newer than %d; "
                                     "upgrade Matchsmith to read it")
                                 : _("the level has format version %lld, which is newer than %d; "
                                     "upgrade Matchsmith to read it"),
                     (long long)version, MS_FORMAT_VERSION);
    else if (!whole || version != MS_FORMAT_VERSION)
        ms_report(reader, node, _("\"version\" must be the number %d, without quotes, not %s"),
                  MS_FORMAT_VERSION, ms_shown_value(reader, node).text);
}

/* MsJson would silently end a key or a text there. */
void ms_check_no_zero_escape(MsReader *reader)
{
    const char *text = reader->source->text;
    for (const char *at = strchr(text, '\\'); at; at = strchr(at + 2, '\\'))
        if (strncmp(at, "\\u0000", strlen("\\u0000")) == 0)
            ms_report_at(reader, MS_CODE_BAD_VALUE, (int)(at - text),
                         _("text cannot hold \\u0000; remove it"));
}

static bool stands_before(const MsFinding *a, const MsFinding *b)
{
    return a->line != b->line ? a->line < b->line : a->column < b->column;
}

/* Stable, unlike qsort. The note that errors are left out stays last. */
static void sort_by_position(MsFindings *findings)
{
    for (int i = 1; i < findings->count && i < MS_MAX_FORMAT_ERRORS; i++) {
        MsFinding moving = findings->items[i];
        int j = i;
        for (; j > 0 && stands_before(&moving, &findings->items[j - 1]); j--)
            findings->items[j] = findings->items[j - 1];
        findings->items[j] = moving;
    }
}

bool ms_reader_finish(MsReader *reader, MsFindings *findings)
{
    bool sound = reader->findings.count == 0;
    sort_by_position(&reader->findings);
    ms_findings_move(findings, &reader->findings);
    return sound;
}
