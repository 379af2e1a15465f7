/* Boards for tests. */
#include "sketch.h"

#include "core/fitting.h"
#include "editor/document/clip_text.h"
#include "editor/document/clipboard.h"

static void add_thing(MsKit *kit, const char *name, int hit_points, MsThingInfo thing)
{
    MsThingInfo plain = ms_kit_default_thing(name, thing.layer);
    thing.name = name;
    thing.max_depth = hit_points;
    thing.traits |= plain.traits | (thing.width > 0 ? MS_TRAIT_BIG : 0);
    thing.hit_by |= plain.hit_by;
    ms_kit_put_thing(kit, &thing);
}

MsKit *sketch_kit(void)
{
    MsKit *kit = ms_kit_new();
    add_thing(kit, "vase", 3, (MsThingInfo){0});
    add_thing(kit, "box", 2, (MsThingInfo){.color = MS_COLOR_PAINTED});
    add_thing(kit, "apple", 1, (MsThingInfo){.traits = MS_TRAITS_CAN, .hit_by = MS_CAUSE_MATCH});
    add_thing(kit, "post", 1, (MsThingInfo){.traits = MS_TRAIT_ENDLESS});
    add_thing(kit, "pie", 4, (MsThingInfo){.width = 2, .height = 2});
    add_thing(kit, "log", 1, (MsThingInfo){.width = 2, .height = 1});
    add_thing(kit, "hedge", 1, (MsThingInfo){.traits = MS_TRAIT_BIG});
    add_thing(kit, "wheel", 3, (MsThingInfo){.color = MS_COLOR_EACH, .width = 2, .height = 2});
    add_thing(kit, "ice", 2, (MsThingInfo){.layer = MS_LAYER_LOCKS});
    add_thing(kit, "tarp", 1, (MsThingInfo){.layer = MS_LAYER_LOCKS, .width = 2, .height = 2});
    add_thing(kit, "grass", 2, (MsThingInfo){.layer = MS_LAYER_FLOOR});
    add_thing(kit, "shell", 1, (MsThingInfo){.layer = MS_LAYER_BURIED, .traits = MS_TRAIT_BIG});
    return kit;
}

MsTile sketch_tile(const MsLevel *level, const char *words)
{
    g_auto(GStrv) split = g_strsplit(words, " ", -1);
    MsTile tile = {.thing = (uint16_t)ms_thing_find(level->kit, split[0])};
    assert_true(tile.thing && ms_tile_read_details((const char *const *)split + 1, &tile));
    return ms_tile_fitted(level->kit, tile);
}

static MsLevel *new_level(const MsKit *kit, int width, int height)
{
    MsLevel *level = ms_level_new_starter(MS_MODE_SWAP, width, height);
    ms_level_set_kit(level, kit, NULL);
    return level;
}

static MsLevel *sketch_with(const MsKit *kit, const char *sketch)
{
    g_autofree char *text = g_strdelimit(g_strdup(sketch), "/", '\n');
    g_autoptr(MsLevel) blank = new_level(kit, 1, 1);
    g_autoptr(GError) error = NULL;
    MsClip clip;
    if (!ms_clip_parse(text, blank, &clip, &(MsForeignValues){0}, &error))
        fail_msg("%s: %s", sketch, error->message);
    MsLevel *level = new_level(kit, clip.board.width, clip.board.height);
    ms_level_paste(level, &clip, at("a1"));
    return level;
}

MsLevel *sketch_level(const char *sketch)
{
    return sketch_with(NULL, sketch);
}

MsLevel *sketch_kit_level(const char *sketch)
{
    MsKit *kit = sketch_kit();
    MsLevel *level = sketch_with(kit, sketch);
    ms_kit_unref(kit);
    return level;
}

char *sketch_of_clip(const MsClip *clip, const MsLevel *level)
{
    g_autofree char *text = ms_clip_write(clip, level);
    GString *sketch = g_string_new(g_strchomp(text));
    g_string_replace(sketch, "\n\n", "\n", 0);
    return g_strdelimit(g_string_free(sketch, FALSE), "\n", '/');
}

char *sketch_of_level(const MsLevel *level)
{
    MsClip clip;
    ms_level_copy_area(level, (MsArea){0, 0, level->board.width, level->board.height},
                       MS_ALL_LAYERS, &clip);
    return sketch_of_clip(&clip, level);
}

MsCell at(const char *name)
{
    MsCell cell;
    assert_non_null(ms_cell_parse(name, &cell));
    return cell;
}
