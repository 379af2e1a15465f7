/* The words of the clipboard's text. */
#include "editor/document/clip_text.h"

#include "core/memory.h"

const char *ms_section_name(int section)
{
    static const char *const others[] = {"portals", "legend", "big"};
    return section < MS_LAYER_COUNT ? ms_layer_name(section) : others[section - MS_LAYER_COUNT];
}

int ms_section_named(const char *word)
{
    for (int section = 0; section < MS_SECTION_COUNT; section++) {
        g_autofree char *with_colon = g_strconcat(ms_section_name(section), ":", NULL);
        if (g_ascii_strcasecmp(word, ms_section_name(section)) == 0 ||
            g_ascii_strcasecmp(word, with_colon) == 0)
            return section;
    }
    return -1;
}

char *ms_tile_spell(const MsKit *kit, MsTile tile)
{
    const MsThingInfo *info = ms_thing_info(kit, tile.thing);
    GString *words = g_string_new(info->name);
    if (ms_tile_is_big(tile))
        g_string_append_printf(words, " %dx%d", tile.width, tile.height);
    if (tile.depth != info->max_depth)
        g_string_append_printf(words, " hp=%d", tile.depth);
    for (int i = 0; tile.colors != MS_ALL_COLORS && i < MS_COLOR_COUNT; i++)
        if (tile.colors & 1 << i)
            g_string_append_printf(words, " %s", ms_thing_name(MS_THING_RED + i));
    return g_string_free(words, FALSE);
}

static bool read_number(const char *text, int most, uint8_t *number)
{
    guint64 value = 0;
    bool read = g_ascii_string_to_unsigned(text, 10, 1, (guint64)most, &value, NULL);
    *number = (uint8_t)value;
    return read;
}

static bool read_detail(const char *word, MsTile *tile)
{
    MsThing color = ms_thing_find(NULL, word);
    if (ms_thing_is_color(color)) {
        tile->colors |= ms_color_bit(color);
        return true;
    }
    if (g_str_has_prefix(word, "hp="))
        return read_number(word + strlen("hp="), MS_MAX_HIT_POINTS, &tile->depth);
    g_auto(GStrv) sides = g_strsplit(word, "x", 2);
    return sides[0] && sides[1] && read_number(sides[0], MS_MAX_WIDTH, &tile->width) &&
           read_number(sides[1], MS_MAX_HEIGHT, &tile->height);
}

bool ms_tile_read_details(const char *const *words, MsTile *tile)
{
    while (*words && read_detail(*words, tile))
        words++;
    return !*words;
}
