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

static void read_schema(MsReader *reader, const MsJson *node)
{
    reader->level->schema = ms_read_own_text(reader, node, INT_MAX);
}

static void read_name(MsReader *reader, const MsJson *node)
{
    reader->level->name = ms_read_own_text(reader, node, MS_MAX_NAME);
}

static void read_notes(MsReader *reader, const MsJson *node)
{
    reader->level->notes = ms_read_own_text(reader, node, MS_MAX_NOTES);
}

static void read_moves(MsReader *reader, const MsJson *node)
{
    ms_read_int(reader, node, 1, MS_MAX_MOVES, &reader->level->moves);
}

static void read_seconds(MsReader *reader, const MsJson *node)
{
    ms_read_int(reader, node, MS_MIN_SECONDS, MS_MAX_SECONDS, &reader->level->seconds);
}

static void read_fall_ms(MsReader *reader, const MsJson *node)
{
    ms_read_int(reader, node, MS_MIN_FALL_MS, MS_MAX_FALL_MS, &reader->level->fall_ms);
}

/* They are read in this order. Those without a function come first, in start_level. */
static const struct {
    MsName key;
    void (*read)(MsReader *reader, const MsJson *node);
} level_keys[] = {
    {{"$schema", MS_ANY_MODE, false}, read_schema},
    {{"version", MS_ANY_MODE, true}, ms_read_version},
    {{"mode", MS_ANY_MODE, false}, NULL},
    {{"kit", MS_ANY_MODE, false}, NULL},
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
    {{"rules", MS_ANY_MODE, false}, ms_read_rules},
    {{"points", MS_ANY_MODE, false}, ms_read_points},
    {{"portals", SWAP, false}, ms_read_portals},
    {{"drops", SWAP, false}, ms_read_drops},
    {{"spawns", SWAP, false}, ms_read_spawns},
    {{"tutorial", SWAP, false}, ms_read_tutorial},
    {{"solutions", MS_ANY_MODE, false}, ms_read_solutions},
    {{"ignore", MS_ANY_MODE, false}, ms_read_ignore},
    {{"meta", MS_ANY_MODE, false}, ms_read_meta},
    {{"legend", SWAP, false}, ms_read_legend},
    {{"board", MS_ANY_MODE, false}, ms_read_board},
    {{"big", SWAP, false}, ms_read_big},
};

static MsMode read_mode(MsReader *reader, const MsJson *node)
{
    MsName names[MS_MODE_COUNT];
    for (int mode = 0; mode < MS_MODE_COUNT; mode++)
        names[mode] = (MsName){ms_mode_name(mode), MS_ANY_MODE, false};
    int mode = MS_MODE_SWAP;
    if (!node || ms_read_choice(reader, node, names, MS_MODE_COUNT, &mode))
        reader->modes = 1U << mode;
    return mode;
}

char *ms_source_kit_path(const MsSource *source)
{
    const char *path = ms_json_text(ms_json_member(source->root, "kit"));
    bool usable = path && *path && ms_utf8_count(path, strlen(path)) <= MS_MAX_PATH;
    return usable ? ms_tidy_path(path) : NULL;
}

static void read_kit(MsReader *reader, const MsJson *node, MsNamedKit named)
{
    char *path = ms_source_kit_path(reader->source);
    MsKit *kit = ms_json_is(node, MS_JSON_OBJECT) ? ms_read_kit(reader, node) : NULL;
    if (path)
        kit = ms_kit_ref(named.kit);
    if (path && !kit)
        ms_report_at(reader, MS_CODE_BAD_KIT, node->span.start, "%s", named.trouble);
    else if (!path && !ms_json_is(node, MS_JSON_OBJECT))
        ms_report(reader, node,
                  _("\"kit\" must be the path of a kit, such as \"../game.kit.json\", or a kit in "
                    "curly brackets, not %s"),
                  ms_shown_value(reader, node).text);
    ms_level_set_kit(reader->level, kit, path);
    reader->lacks_kit = !kit;
    ms_kit_unref(kit);
    free(path);
}

/* A size that is wrong counts as the largest, so that no cell is blamed for it. */
static void start_level(MsReader *reader, const MsJson *root, MsNamedKit named)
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
    const MsJson *kit = ms_json_member(root, "kit");
    if (kit)
        read_kit(reader, kit, named);
}

static void check_one_limit(MsReader *reader, const MsJson *root)
{
    const MsJson *moves = ms_json_member(root, "moves");
    const MsJson *seconds = ms_json_member(root, "seconds");
    if (moves && seconds)
        ms_report(reader, seconds, _("a level has \"moves\" or \"seconds\", not both; remove one"));
    else if (!moves && !seconds)
        ms_report(reader, root, _("the level has no limit; add \"moves\" or \"seconds\""));
}

static void read_level(MsReader *reader, const MsJson *root, MsNamedKit named)
{
    MsName keys[MS_LENGTH(level_keys)];
    const MsJson *members[MS_LENGTH(level_keys)];
    for (int i = 0; i < MS_LENGTH(keys); i++)
        keys[i] = level_keys[i].key;
    if (ms_refuse_foreign_json(reader, keys, MS_LENGTH(keys)))
        return;

    start_level(reader, root, named);
    ms_read_members(reader, root, keys, MS_LENGTH(keys), members);
    check_one_limit(reader, root);
    ms_check_no_zero_escape(reader);
    for (int i = 0; i < MS_LENGTH(keys); i++)
        if (members[i] && level_keys[i].read)
            level_keys[i].read(reader, members[i]);
}

MsLevel *ms_source_read_level(const MsSource *source, MsNamedKit named, MsFindings *findings)
{
    MsReader reader = {.source = source, .modes = MS_ANY_MODE};
    if (source->root)
        read_level(&reader, source->root, named);
    if (ms_reader_finish(&reader, findings))
        return reader.level;
    ms_level_free(reader.level);
    return NULL;
}
