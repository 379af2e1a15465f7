/* Sets big things down along a stroke, so that none covers another. */
#include "editor/canvas/stamps.h"

#include <glib.h>

typedef struct {
    const MsToolSettings *settings;
    MsLevel *level;
    MsCellSet taken;
} Stamping;

/* A mirror image that would overlap the thing itself is left out. */
static void stamp_with_images(Stamping *stamping, MsArea place)
{
    const MsBoard *board = &stamping->level->board;
    MsTile tile = stamping->settings->brush;
    tile.width = (uint8_t)place.width;
    tile.height = (uint8_t)place.height;
    for (MsFlip flip = 0; flip <= stamping->settings->mirror; flip++) {
        MsArea image =
            ms_transform_area(ms_tool_settings_mirror(stamping->settings, flip, board), place);
        if (!ms_area_encloses(ms_area_whole(board), image) ||
            ms_cell_set_count_in(&stamping->taken, image) > 0)
            continue;
        ms_cell_set_add_area(&stamping->taken, image);
        ms_level_paint(stamping->level, ms_thing_layer(tile.thing), ms_area_corner(image), tile);
    }
}

void ms_stamp(const MsStroke *stroke, const MsCellSet *cells, const MsToolSettings *settings,
              MsLevel *level)
{
    const MsBoard *board = &level->board;
    Stamping stamping = {.settings = settings, .level = level};
    MsTile brush = settings->brush;
    if (ms_tile_stretches(level->kit, brush) && !ms_cell_equal(stroke->from, stroke->to)) {
        stamp_with_images(&stamping, ms_area_between(stroke->from, stroke->to));
        return;
    }

    MsArea first = {MIN(stroke->from.x, board->width - brush.width),
                    MIN(stroke->from.y, board->height - brush.height), brush.width, brush.height};
    stamp_with_images(&stamping, first);
    MS_FOR_EACH_CELL (cell, board) {
        MsArea place = ms_tile_extent(brush, cell);
        if ((cell.x - first.x) % brush.width == 0 && (cell.y - first.y) % brush.height == 0 &&
            ms_area_encloses(ms_area_whole(board), place) && ms_cell_set_count_in(cells, place) > 0)
            stamp_with_images(&stamping, place);
    }
}
