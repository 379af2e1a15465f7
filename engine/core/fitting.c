/* Fits a tile to the traits of its thing. */
#include "core/fitting.h"

#include "core/extent.h"

MsTile ms_tile_fitted(const MsKit *kit, MsTile tile)
{
    const MsThingInfo *info = ms_thing_info(kit, tile.thing);
    MsThing color = ms_first_color(tile.colors);
    if (!color && info->color == MS_COLOR_PAINTED)
        color = MS_THING_RED;
    MsTile fitted = ms_tile_whole(kit, tile.thing, color);
    if (tile.depth > 0)
        fitted.depth = tile.depth < info->max_depth ? tile.depth : (uint8_t)info->max_depth;
    if (info->color == MS_COLOR_EACH && tile.colors)
        fitted.colors = tile.colors;
    if (ms_tile_stretches(kit, fitted) && ms_tile_is_big(tile)) {
        fitted.width = tile.width;
        fitted.height = tile.height;
    }
    return fitted;
}

bool ms_tile_move_to_kit(MsTile *tile, const MsKit *from, const MsKit *to)
{
    if (ms_thing_is_built_in(tile->thing))
        return true;
    const MsThingInfo *info = ms_thing_info(from, tile->thing);
    MsThing namesake = ms_thing_find(to, info->name);
    if (ms_thing_is_built_in(namesake))
        return false;

    /* What was whole stays whole. */
    MsTile moved = *tile;
    moved.thing = (uint16_t)namesake;
    if (moved.depth == info->max_depth)
        moved.depth = 0;
    if (ms_thing_info(to, namesake)->color != info->color)
        moved.colors = 0;
    *tile = ms_tile_fitted(to, moved);
    return true;
}
