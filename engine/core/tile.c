/* Tiles, and the symbols of the built-in things. */
#include "core/tile.h"

#include "core/ascii.h"

MsTile ms_tile_whole(const MsKit *kit, MsThing thing, MsThing color)
{
    const MsThingInfo *info = ms_thing_info(kit, thing);
    MsTile tile = ms_tile(thing);
    if (ms_thing_is_built_in(thing))
        return tile;
    tile.depth = (uint8_t)info->max_depth;
    if (info->color == MS_COLOR_EACH)
        tile.colors = MS_ALL_COLORS;
    else if (color && ms_thing_has_one_color(info))
        tile.colors = ms_color_bit(color);
    if (info->traits & MS_TRAIT_BIG) {
        tile.width = (uint8_t)(info->width > 0 ? info->width : 1);
        tile.height = (uint8_t)(info->height > 0 ? info->height : 1);
    }
    return tile;
}

MsTile ms_tile_default(MsMode mode, MsLayer layer)
{
    bool dealt = layer == MS_LAYER_CELLS && ms_thing_in_mode(MS_THING_DEALT, mode);
    return ms_tile(dealt ? MS_THING_DEALT : MS_THING_NONE);
}

char ms_tile_symbol(MsMode mode, MsLayer layer, MsTile tile)
{
    if (ms_tile_equal(tile, ms_tile_default(mode, layer)))
        return '.';
    return (char)(ms_thing_info(NULL, tile.thing)->symbol + (tile.depth > 1 ? tile.depth - 1 : 0));
}

bool ms_tile_parse(MsMode mode, MsLayer layer, char symbol, MsTile *tile)
{
    if (symbol == '.') {
        *tile = ms_tile_default(mode, layer);
        return true;
    }
    MS_FOR_EACH_THING (thing, NULL) {
        const MsThingInfo *info = ms_thing_info(NULL, thing);
        if (info->layer != layer || !ms_thing_in_mode(thing, mode) ||
            !(info->traits & MS_TRAIT_PAINTED))
            continue;
        for (int depth = thing != MS_THING_NONE; depth <= info->max_depth; depth++) {
            MsTile candidate = ms_tile_with_depth(thing, depth);
            if (ms_tile_symbol(mode, layer, candidate) == ms_lower_case(symbol)) {
                *tile = candidate;
                return true;
            }
        }
    }
    return false;
}
