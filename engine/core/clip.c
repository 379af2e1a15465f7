/* Copies a part of a level, flips it and pastes it. */
#include "core/clip.h"

#include <string.h>

static MsCell shift(MsCell cell, MsCell by)
{
    return (MsCell){cell.x + by.x, cell.y + by.y};
}

static MsLayerSet own_layers(const MsLevel *level)
{
    MsLayerSet layers = MS_ALL_LAYERS & ~MS_FLOW_LAYERS;
    for (int i = 0; i < MS_END_KINDS; i++)
        if (ms_level_has_own_ends(level, ms_end_things[i]))
            layers |= 1U << ms_thing_layer(ms_end_things[i]);
    return layers;
}

/* The walls between the cells of `part`, which `source` has at `from` and `target` at `to`. */
static void copy_walls(MsBoard *target, MsCell to, const MsBoard *source, MsCell from,
                       const MsBoard *part)
{
    static const MsDirection sides[] = {MS_RIGHT, MS_DOWN};
    MS_FOR_EACH_CELL (cell, part)
        for (int i = 0; i < MS_LENGTH(sides); i++) {
            MsCell other = ms_cell_next(cell, sides[i]);
            if (ms_board_contains(part, other))
                ms_board_set_wall(target, shift(cell, to), shift(other, to),
                                  ms_board_has_wall(source, shift(cell, from), sides[i]));
        }
}

static void copy_layer(const MsLevel *level, MsArea area, MsLayer layer, MsBoard *part)
{
    MsCell corner = ms_area_corner(area);
    if (layer == MS_LAYER_WALLS) {
        copy_walls(part, (MsCell){0, 0}, &level->board, corner, part);
        return;
    }
    MS_FOR_EACH_CELL (cell, part)
        if (ms_area_encloses(area, ms_board_extent(&level->board, layer, shift(cell, corner))))
            ms_board_set(part, layer, cell, ms_level_tile(level, layer, shift(cell, corner)));
}

void ms_level_clear(MsLevel *level, MsArea area, MsLayerSet layers)
{
    MsClip blank = {.layers = layers & own_layers(level)};
    ms_board_init(&blank.board, level->mode, area.width, area.height);
    ms_level_paste(level, &blank, ms_area_corner(area));
}

void ms_level_copy_area(const MsLevel *level, MsArea area, MsLayerSet layers, MsClip *clip)
{
    *clip = (MsClip){.layers = layers & own_layers(level)};
    ms_board_init(&clip->board, level->mode, area.width, area.height);
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        if (clip->layers & 1U << layer)
            copy_layer(level, area, layer, &clip->board);

    MsCell back = {-area.x, -area.y};
    for (int i = 0; layers & MS_PORTAL_LAYER && i < level->portal_count; i++) {
        MsPortal portal = level->portals[i];
        if (ms_area_contains(area, portal.from) && ms_area_contains(area, portal.to))
            clip->portals[clip->portal_count++] =
                (MsPortal){shift(portal.from, back), shift(portal.to, back)};
    }
}

void ms_clip_flip(MsClip *clip, const MsLevel *level, MsFlip flip)
{
    MsLevel part = {
        .mode = level->mode,
        .kit = level->kit,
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
    MsEnds ends = ms_level_note_ends(level);
    paste_layers(level, clip, clip->layers & ~(MS_FLOW_LAYERS | 1U << MS_LAYER_WALLS), corner);
    if (clip->layers & 1U << MS_LAYER_WALLS)
        copy_walls(&level->board, corner, &clip->board, (MsCell){0, 0}, &clip->board);
    ms_level_follow_ends(level, &ends);
    if (clip->layers & MS_PORTAL_LAYER) {
        MS_FOR_EACH_CELL (cell, &clip->board)
            ms_level_unlink(level, shift(cell, corner));
        for (int i = 0; i < clip->portal_count; i++)
            ms_level_link(level, shift(clip->portals[i].from, corner),
                          shift(clip->portals[i].to, corner));
    }
    /* Last, because the cells and the portals decide what the defaults are. */
    paste_layers(level, clip, clip->layers & MS_FLOW_LAYERS, corner);
    /* Gravity that comes or goes can move the spawners of any column. */
    MsArea columns = ends.turned ? ms_area_whole(&level->board)
                                 : (MsArea){.x = corner.x, .width = clip->board.width};
    ms_level_reattach_drops(level, columns.x, columns.x + columns.width - 1);
}
