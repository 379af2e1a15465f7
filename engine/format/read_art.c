/* Reads a kit's "art". It looks at the paths alone, and at no file. */
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "format/keys.h"
#include "format/words.h"

/* Whether it starts at a root or a drive, or climbs above its start at any point. */
static bool leaves_folder(const char *path)
{
    if (path[0] == '/' || (path[0] && path[1] == ':'))
        return true;
    for (int depth = 0; *path; path += strspn(path, "/")) {
        size_t length = strcspn(path, "/");
        bool only_dots = strspn(path, ".") == length;
        if (only_dots && length == 2)
            depth--;
        else if (!only_dots || length > 2)
            depth++;
        if (depth < 0)
            return true;
        path += length;
    }
    return false;
}

static void read_path(MsReader *reader, const MsJson *node, MsArtFile file)
{
    if (ms_json_is(node, MS_JSON_NULL) || !ms_read_text(reader, node, MS_MAX_PATH))
        return;
    file.path = ms_tidy_path(node->text);
    if (!*file.path)
        ms_report(reader, node, _("the path is empty; name a picture, such as \"art/vase.png\""));
    else if (leaves_folder(file.path))
        ms_report(reader, node,
                  _("%s leaves the kit's folder; move the picture into it, and give its path from "
                    "there"),
                  ms_shown_value(reader, node).text);
    else
        ms_kit_add_art(reader->kit, &file);
    free(file.path);
}

/* One path, or a list of them by hit points. */
static void read_paths(MsReader *reader, const MsJson *node, MsArtFile file)
{
    if (!ms_json_is(node, MS_JSON_LIST)) {
        read_path(reader, node, file);
        return;
    }
    ms_read_list(reader, node, 1, MS_MAX_HIT_POINTS);
    for (const MsJson *item = node->child; item && file.depth++ < MS_MAX_HIT_POINTS;
         item = item->next)
        read_path(reader, item, file);
}

static void read_pictures(MsReader *reader, const MsJson *node, MsArtFile file)
{
    if (!ms_json_is(node, MS_JSON_OBJECT)) {
        read_paths(reader, node, file);
        return;
    }
    MsName colors[MS_COLOR_COUNT];
    const MsJson *members[MS_COLOR_COUNT];
    ms_name_colors(colors);
    ms_read_members(reader, node, colors, MS_COLOR_COUNT, members);
    for (int i = 0; i < MS_COLOR_COUNT; i++) {
        file.color = MS_THING_RED + i;
        read_paths(reader, members[i], file);
    }
}

static bool can_have_art(const MsThingInfo *info)
{
    return info != ms_thing_info(NULL, MS_THING_NONE);
}

void ms_read_art(MsReader *reader, const MsJson *node)
{
    MsThingNames keys;
    const MsJson *members[MS_MAX_NAMED];
    ms_name_things(reader->kit, can_have_art, &keys);
    ms_read_members(reader, node, keys.names, keys.count, members);
    for (int i = 0; i < keys.count; i++)
        read_pictures(reader, members[i],
                      (MsArtFile){.thing = ms_thing_name_of(keys.names[i].name)});
}

void ms_source_locate_art(const MsSource *source, const MsArtFile *file, MsFinding *finding)
{
    const MsJson *kit = source->root;
    if (!ms_source_is_kit(source))
        kit = ms_json_member(kit, "kit");
    const MsJson *node = ms_json_member(ms_json_member(kit, "art"), file->thing.text);
    if (file->color)
        node = ms_json_member(node, ms_thing_name(file->color));
    if (file->depth > 0)
        node = ms_json_item(node, file->depth - 1);
    ms_source_point(source, node ? node->span.start : 0, finding);
}
