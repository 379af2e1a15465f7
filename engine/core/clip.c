/* Copies a part of a level, flips it and pastes it. */
#include "core/clip.h"

#include <string.h>

static MsCell shift(MsCell cell, MsCell by)
{
    return (MsCell){cell.x + by.x, cell.y + by.y};
}

void ms_level_clear(MsLevel *level, MsArea area, MsLayerSet layers)
{
    MsClip blank = {.layers = layers & ms_level_stored_layers(level)};
    ms_board_init(&blank.board, level->mode, area.width, area.height);
    ms_level_paste(level, &blank, ms_area_corner(area));
}

void ms_level_copy_area(const MsLevel *level, MsArea area, MsLayerSet layers, MsClip *clip)
{
    *clip = (MsClip){.layers = layers & ms_level_stored_layers(level)};
    ms_board_init(&clip->board, level->mode, area.width, area.height);
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        MS_FOR_EACH_CELL (cell, &clip->board)
            if (clip->layers & 1U << layer)
                ms_board_set(
                    &clip->board, layer, cell,
                    ms_level_tile(level, layer, (MsCell){area.x + cell.x, area.y + cell.y}));

    MsCell back = {-area.x, -area.y};
    for (int i = 0; layers & MS_PORTAL_LAYER && i < level->portal_count; i++) {
        MsPortal portal = level->portals[i];
        if (ms_area_contains(area, portal.from) && ms_area_contains(area, portal.to))
            clip->portals[clip->portal_count++] =
                (MsPortal){shift(portal.from, back), shift(portal.to, back)};
    }
}

void ms_clip_flip(MsClip *clip, MsMode mode, MsFlip flip)
{
    MsLevel part = {
        .mode = mode,
        .board = clip->board,
        .painted_spawners = clip->layers & 1 << MS_LAYER_SPAWNERS,
        .painted_exits = clip->layers & 1 << MS_LAYER_EXITS,
        .portal_count = clip->portal_count,
    };
    memcpy(part.portals, clip->portals, sizeof part.portals);
    ms_level_flip(&part, flip);
    ms_level_full_board(&part, &clip->board);
    memcpy(clip->portals, part.portals, sizeof clip->portals);
}

static void paste_layers(MsLevel *level, const MsClip *clip, MsLayerSet layers, MsCell corner)
{
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        MS_FOR_EACH_CELL (cell, &clip->board)
            if (layers & 1U << layer)
                ms_level_put(level, layer, shift(cell, corner),
                             ms_board_get(&clip->board, layer, cell));
}

void ms_level_paste(MsLevel *level, const MsClip *clip, MsCell corner)
{
    paste_layers(level, clip, clip->layers & ~MS_FLOW_LAYERS, corner);
    if (clip->layers & MS_PORTAL_LAYER) {
        MS_FOR_EACH_CELL (cell, &clip->board)
            ms_level_unlink(level, shift(cell, corner));
        for (int i = 0; i < clip->portal_count; i++)
            ms_level_link(level, shift(clip->portals[i].from, corner),
                          shift(clip->portals[i].to, corner));
    }
    /* Last, because the cells and the portals decide what the defaults are. */
    paste_layers(level, clip, clip->layers & MS_FLOW_LAYERS, corner);
    ms_level_settle_drops(level, corner.x, corner.x + clip->board.width - 1);
}
