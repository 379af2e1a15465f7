/* Chooses the tile for a thing's icon. */
#include "art/icon_tile.h"

#include "core/kit.h"

MsTile ms_thing_icon_tile(const MsKit *kit, MsThing thing)
{
    MsTile tile = ms_tile_whole(kit, thing, MS_THING_NONE);
    for (int i = 0; kit && i < kit->art_count; i++)
        if (kit->art[i].depth > 1 && ms_thing_find(kit, kit->art[i].thing.text) == thing)
            return tile;
    tile.depth = 1;
    return tile;
}
