/* Reads how a kit's things lie on the board: "legend" for the small ones, and "big". */
#include <limits.h>

#include "core/text.h"
#include "format/keys.h"

enum {
    MOST_BIG_THINGS = MS_OBSTACLE_LAYER_COUNT * MS_MAX_WIDTH * MS_MAX_WIDTH
};

typedef enum {
    THING,
    HP,
    COLOR,
    LEGEND_KEYS,
    COLORS = LEGEND_KEYS,
    AT,
    SIZE,
    BIG_KEYS,
} Key;

static const MsName keys[BIG_KEYS] = {
    [THING] = {"thing", MS_ANY_MODE, true},  [HP] = {"hp", MS_ANY_MODE, false},
    [COLOR] = {"color", MS_ANY_MODE, false}, [COLORS] = {"colors", MS_ANY_MODE, false},
    [AT] = {"at", MS_ANY_MODE, true},        [SIZE] = {"size", MS_ANY_MODE, false},
};

static bool is_of_kit(const MsThingInfo *info)
{
    return info->traits & MS_TRAIT_OBSTACLE && !info->symbol;
}

/* One of the kit's things that is big or not, as asked; else MS_THING_NONE. */
static MsThing read_thing(MsReader *reader, const MsJson *node, bool big)
{
    const MsKit *kit = reader->level->kit;
    if (!node || reader->lacks_kit)
        return MS_THING_NONE;
    MsThingNames names;
    int index;
    ms_name_things(kit, is_of_kit, &names);
    if (names.count == 0) {
        ms_report(reader, node,
                  kit ? _("%s must be a thing of the kit, which has none; add it to its \"things\"")
                      : _("%s must be a thing of a kit, but the level has none; add \"kit\""),
                  ms_shown_value(reader, node).text);
    } else if (ms_read_thing_name(reader, node, &names, &index)) {
        if (ms_thing_has(kit, names.things[index], MS_TRAIT_BIG) == big)
            return names.things[index];
        ms_report(reader, node,
                  big ? _("%s has no \"size\" in the kit; give it a symbol in \"legend\" instead")
                      : _("%s has a \"size\" in the kit; list it in \"big\" instead"),
                  ms_shown_value(reader, node).text);
    }
    return MS_THING_NONE;
}

static MsTile read_tile(MsReader *reader, const MsJson *node, const MsJson **members, MsThing thing)
{
    const MsThingInfo *info = ms_thing_info(reader->level->kit, thing);
    MsThing color = MS_THING_NONE;
    if (members[COLOR] && !ms_thing_has_one_color(info))
        ms_report_key(reader, members[COLOR], _("\"%s\" takes no \"color\"; remove it"),
                      info->name);
    else if (!members[COLOR] && info->color == MS_COLOR_PAINTED)
        ms_report(reader, node,
                  _("\"%s\" is painted with a colour; add \"color\", such as \"red\""), info->name);
    else
        ms_read_color(reader, members[COLOR], &color);

    MsTile tile = ms_tile_whole(reader->level->kit, thing, color);
    int depth;
    if (ms_read_int(reader, members[HP], 1, info->max_depth, &depth))
        tile.depth = (uint8_t)depth;
    return tile;
}

static bool read_symbol(MsReader *reader, const MsJson *member, uint32_t *symbol)
{
    int size = ms_utf8_decode(member->key, symbol);
    if (!*member->key || member->key[size])
        ms_report_key(reader, member, _("a symbol is one character, such as \"a\", not %s"),
                      ms_shown_key(reader, member).text);
    else if (!ms_legend_allows(*symbol))
        ms_report_key(reader, member,
                      _("%s cannot be a symbol, since it is built in, unseen, or one of \" \\ and "
                        "the comma; choose another, such as a, d, e, f or h"),
                      ms_shown_key(reader, member).text);
    else if (ms_legend_find_symbol(&reader->level->legend, *symbol))
        ms_report_repeated_key(reader, member);
    else
        return true;
    return false;
}

/* An entry is spare until a row uses it. A wrong entry still gets its symbol, without a thing, so
 * that the rows which use it get no errors of their own. */
static void read_entry(MsReader *reader, const MsJson *member)
{
    MsLegendEntry entry = {.spare = true};
    const MsJson *members[LEGEND_KEYS];
    bool has_symbol = read_symbol(reader, member, &entry.symbol);
    ms_read_members(reader, member, keys, LEGEND_KEYS, members);
    MsThing thing = read_thing(reader, members[THING], false);
    if (thing)
        entry.tile = read_tile(reader, member, members, thing);
    if (has_symbol)
        ms_legend_add(&reader->level->legend, entry);
}

void ms_read_legend(MsReader *reader, const MsJson *node)
{
    if (!ms_read_entries(reader, node, MS_MAX_LEGEND)) {
        reader->lacks_kit = true;
        return;
    }
    for (const MsJson *member = node->child; member; member = member->next)
        if (!ms_json_is(member, MS_JSON_NULL))
            read_entry(reader, member);
}

static void read_colors(MsReader *reader, const MsJson *node, const MsThingInfo *info, MsTile *tile)
{
    if (!node)
        return;
    if (info->color != MS_COLOR_EACH) {
        ms_report_key(reader, node,
                      _("\"colors\" is only for a thing whose \"color\" is \"each\"; remove it"));
    } else if (ms_read_list(reader, node, 0, INT_MAX)) {
        tile->colors = 0;
        for (const MsJson *item = node->child; item; item = item->next) {
            MsThing color;
            if (ms_read_color(reader, item, &color))
                tile->colors |= ms_color_bit(color);
        }
    }
}

static bool read_size(MsReader *reader, const MsJson *item, const MsJson *node,
                      const MsThingInfo *info, MsTile *tile)
{
    int width, height;
    if (!node && info->width == 0)
        ms_report(reader, item, _("\"%s\" comes in any size; add \"size\", such as [2, 2]"),
                  info->name);
    if (!ms_read_size(reader, node, &width, &height))
        return !node && info->width > 0;
    if (info->width > 0 && (width != info->width || height != info->height)) {
        ms_report(reader, node, _("the kit gives \"%s\" the size [%d, %d]; remove \"size\" here"),
                  info->name, info->width, info->height);
        return false;
    }
    tile->width = (uint8_t)width;
    tile->height = (uint8_t)height;
    return true;
}

static bool has_room(MsReader *reader, const MsJson *at, MsCell corner, MsTile tile)
{
    const MsLevel *level = reader->level;
    const MsThingInfo *info = ms_thing_info(level->kit, tile.thing);
    MsCell last = {corner.x + tile.width - 1, corner.y + tile.height - 1};
    if (!ms_board_contains(&level->board, last)) {
        ms_report(reader, at, _("\"%s\" is %d by %d, so from %s it leaves the board; move it"),
                  info->name, tile.width, tile.height, ms_cell_name(corner).text);
        return false;
    }
    MS_FOR_EACH_CELL (within, &tile) {
        MsCell cell = {corner.x + within.x, corner.y + within.y};
        MsTile there = ms_board_get(&level->board, info->layer, cell);
        if (ms_tile_equal(there, ms_tile_default(level->mode, info->layer)))
            continue;
        if (ms_tile_is_big(there))
            ms_report(reader, at, _("\"%s\" overlaps \"%s\" on %s; move one of them"), info->name,
                      ms_thing_info(level->kit, there.thing)->name, ms_cell_name(cell).text);
        else
            ms_report(reader, at,
                      _("\"%s\" lies on %s, where the layer \"%s\" has a symbol; write . there"),
                      info->name, ms_cell_name(cell).text, ms_layer_name(info->layer));
        return false;
    }
    return true;
}

static void read_big_thing(MsReader *reader, const MsJson *item)
{
    const MsJson *members[BIG_KEYS];
    MsCell corner;
    ms_read_members(reader, item, keys, BIG_KEYS, members);
    bool has_corner = ms_read_cell(reader, members[AT], &corner);
    MsThing thing = read_thing(reader, members[THING], true);
    if (!thing)
        return;
    const MsThingInfo *info = ms_thing_info(reader->level->kit, thing);
    MsTile tile = read_tile(reader, item, members, thing);
    read_colors(reader, members[COLORS], info, &tile);
    if (read_size(reader, item, members[SIZE], info, &tile) && has_corner &&
        has_room(reader, members[AT], corner, tile))
        ms_board_set_whole(&reader->level->board, info->layer, corner, tile);
}

void ms_read_big(MsReader *reader, const MsJson *node)
{
    if (!ms_read_list(reader, node, 0, MOST_BIG_THINGS))
        return;
    int count = 0;
    for (const MsJson *item = node->child; item && count++ < MOST_BIG_THINGS; item = item->next)
        read_big_thing(reader, item);
}
