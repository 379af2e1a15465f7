/* Reads a level: the table of its keys, and those that the others depend on. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "format/foreign.h"
#include "format/keys.h"

enum {
    SWAP = 1 << MS_MODE_SWAP,
    FALLING = 1 << MS_MODE_FALLING,
};

static char *read_own_text(MsReader *reader, const cJSON *node, int longest)
{
    return ms_read_text(reader, node, longest) ? ms_copy_text(node->valuestring) : NULL;
}

static void read_schema(MsReader *reader, const cJSON *node)
{
    reader->level->schema = read_own_text(reader, node, INT_MAX);
}

static void read_name(MsReader *reader, const cJSON *node)
{
    reader->level->name = read_own_text(reader, node, MS_MAX_NAME);
}

static void read_notes(MsReader *reader, const cJSON *node)
{
    reader->level->notes = read_own_text(reader, node, MS_MAX_NOTES);
}

static void read_version(MsReader *reader, const cJSON *node)
{
    int offset = ms_source_token(reader->source, node)->value.start;
    int64_t version = 0;
    bool whole =
        cJSON_IsNumber(node) && ms_syntax_whole_number(reader->source->text + offset, &version);
    if (whole && version > MS_FORMAT_VERSION)
        ms_report_at(reader, MS_CODE_NEWER_VERSION, offset,
                     _("the level has format version %lld, which is newer than %d; upgrade "
                       "Matchsmith to read it"),
                     (long long)version, MS_FORMAT_VERSION);
    else if (!whole || version != MS_FORMAT_VERSION)
        ms_report(reader, node, _("\"version\" must be the number %d, without quotes, not %s"),
                  MS_FORMAT_VERSION, ms_shown_value(reader, node).text);
}

static void read_moves(MsReader *reader, const cJSON *node)
{
    ms_read_int(reader, node, 1, MS_MAX_MOVES, &reader->level->moves);
}

static void read_seconds(MsReader *reader, const cJSON *node)
{
    ms_read_int(reader, node, MS_MIN_SECONDS, MS_MAX_SECONDS, &reader->level->seconds);
}

static void read_fall_ms(MsReader *reader, const cJSON *node)
{
    ms_read_int(reader, node, MS_MIN_FALL_MS, MS_MAX_FALL_MS, &reader->level->fall_ms);
}

/* The keys without a function are read first, by start_level. */
static const struct {
    MsName key;
    void (*read)(MsReader *reader, const cJSON *node);
} level_keys[] = {
    {{"$schema", MS_ANY_MODE, false}, read_schema},
    {{"version", MS_ANY_MODE, true}, read_version},
    {{"mode", MS_ANY_MODE, false}, NULL},
    {{"name", MS_ANY_MODE, false}, read_name},
    {{"notes", MS_ANY_MODE, false}, read_notes},
    {{"width", MS_ANY_MODE, true}, NULL},
    {{"height", MS_ANY_MODE, true}, NULL},
    {{"seeds", MS_ANY_MODE, false}, ms_read_seeds},
    {{"colors", SWAP, false}, ms_read_colors},
    {{"shapes", FALLING, false}, ms_read_shapes},
    {{"sequence", FALLING, false}, ms_read_sequence},
    {{"fallMs", FALLING, false}, read_fall_ms},
    {{"moves", MS_ANY_MODE, false}, read_moves},
    {{"seconds", MS_ANY_MODE, false}, read_seconds},
    {{"goals", MS_ANY_MODE, true}, ms_read_goals},
    {{"stars", MS_ANY_MODE, false}, ms_read_stars},
    {{"target", MS_ANY_MODE, false}, ms_read_target},
    {{"boosters", SWAP, false}, ms_read_boosters},
    {{"rules", SWAP, false}, ms_read_rules},
    {{"portals", SWAP, false}, ms_read_portals},
    {{"drops", SWAP, false}, ms_read_drops},
    {{"solutions", MS_ANY_MODE, false}, ms_read_solutions},
    {{"ignore", MS_ANY_MODE, false}, ms_read_ignore},
    {{"meta", MS_ANY_MODE, false}, ms_read_meta},
    {{"board", MS_ANY_MODE, false}, ms_read_board},
};

static MsMode read_mode(MsReader *reader, const cJSON *node)
{
    MsName names[MS_MODE_COUNT];
    for (int mode = 0; mode < MS_MODE_COUNT; mode++)
        names[mode] = (MsName){ms_mode_name(mode), MS_ANY_MODE, false};
    int mode = MS_MODE_SWAP;
    if (!node || ms_read_choice(reader, node, names, MS_MODE_COUNT, &mode))
        reader->modes = 1U << mode;
    return mode;
}

/* A size that is wrong counts as the largest, so that no cell is blamed for it. */
static void start_level(MsReader *reader, const cJSON *root)
{
    static const MsSizeLimits any_size = {1, MS_MAX_WIDTH, 1, MS_MAX_HEIGHT, 0, 0};
    MsMode mode = read_mode(reader, ms_json_member(root, "mode"));
    const MsSizeLimits *limits = reader->modes == MS_ANY_MODE ? &any_size : ms_size_limits(mode);
    ms_read_int(reader, ms_json_member(root, "width"), limits->min_width, limits->max_width,
                &reader->width);
    ms_read_int(reader, ms_json_member(root, "height"), limits->min_height, limits->max_height,
                &reader->height);
    reader->level = ms_level_new(mode, reader->width ? reader->width : MS_MAX_WIDTH,
                                 reader->height ? reader->height : MS_MAX_HEIGHT);
}

static void check_one_limit(MsReader *reader, const cJSON *root)
{
    const cJSON *moves = ms_json_member(root, "moves");
    const cJSON *seconds = ms_json_member(root, "seconds");
    if (moves && seconds)
        ms_report(reader, seconds, _("a level has \"moves\" or \"seconds\", not both; remove one"));
    else if (!moves && !seconds)
        ms_report(reader, root, _("the level has no limit; add \"moves\" or \"seconds\""));
}

/* cJSON would silently end a key or a text there. */
static void check_no_zero_escape(MsReader *reader)
{
    const char *text = reader->source->text;
    for (const char *at = strchr(text, '\\'); at; at = strchr(at + 2, '\\'))
        if (strncmp(at, "\\u0000", strlen("\\u0000")) == 0)
            ms_report_at(reader, MS_CODE_BAD_VALUE, (int)(at - text),
                         _("text cannot hold \\u0000; remove it"));
}

static void read_level(MsReader *reader, const cJSON *root)
{
    MsName keys[MS_LENGTH(level_keys)];
    const cJSON *members[MS_LENGTH(level_keys)];
    for (int i = 0; i < MS_LENGTH(keys); i++)
        keys[i] = level_keys[i].key;
    if (ms_refuse_foreign_json(reader, keys, MS_LENGTH(keys)))
        return;

    start_level(reader, root);
    ms_read_members(reader, root, keys, MS_LENGTH(keys), members);
    check_one_limit(reader, root);
    check_no_zero_escape(reader);
    for (int i = 0; i < MS_LENGTH(keys); i++)
        if (members[i] && level_keys[i].read)
            level_keys[i].read(reader, members[i]);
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

MsLevel *ms_level_read_source(const char *text, size_t length, MsFindings *findings,
                              MsSource **source)
{
    MsReader reader = {.modes = MS_ANY_MODE};
    reader.source = *source = ms_source_parse(text, length, &reader.findings);
    if (reader.source->root)
        read_level(&reader, reader.source->root);
    if (reader.findings.count == 0)
        return reader.level;

    sort_by_position(&reader.findings);
    ms_findings_move(findings, &reader.findings);
    ms_level_free(reader.level);
    return NULL;
}

MsLevel *ms_level_read(const char *text, size_t length, MsFindings *findings)
{
    MsSource *source;
    MsLevel *level = ms_level_read_source(text, length, findings, &source);
    ms_source_free(source);
    return level;
}
