/* The cells on which an edit can be made. */
#include "tweaks/sites.h"

#include <glib.h>

bool ms_site_holds(const MsLevel *level, MsThing thing, MsCell cell)
{
    return ms_board_contains(&level->board, cell) &&
           ms_board_thing(&level->board, ms_thing_layer(thing), cell) == thing;
}

bool ms_site_is_plain(const MsLevel *level, MsThing thing G_GNUC_UNUSED, MsCell cell)
{
    MsThing base = ms_board_thing(&level->board, MS_LAYER_CELLS, cell);
    return (ms_thing_has(level->kit, base, MS_TRAIT_COLORED) ||
            base == ms_tile_default(level->mode, MS_LAYER_CELLS).thing) &&
           !ms_board_thing(&level->board, MS_LAYER_LOCKS, cell) &&
           !ms_board_thing(&level->board, MS_LAYER_SPECIALS, cell);
}

bool ms_site_is_vacant(const MsLevel *level, MsThing thing, MsCell cell)
{
    MsLayer layer = ms_thing_layer(thing);
    return ms_site_is_plain(level, thing, cell) &&
           (layer == MS_LAYER_CELLS || !ms_board_thing(&level->board, layer, cell));
}

bool ms_site_can_join(const MsLevel *level, MsThing thing, MsCell cell)
{
    bool beside = false;
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++)
        beside |= ms_site_holds(level, thing, ms_cell_next(cell, way));
    return beside && ms_site_is_vacant(level, thing, cell);
}

bool ms_can_be_added(const MsKit *kit, MsThing thing)
{
    const MsThingInfo *info = ms_thing_info(kit, thing);
    return !(info->traits & (MS_TRAIT_BIG | MS_TRAIT_SPECIAL)) && info->color == MS_COLOR_NONE;
}
