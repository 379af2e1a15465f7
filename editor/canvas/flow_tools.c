/* The tools that steer pieces: portals, walls and gravity. */
#include "editor/canvas/tools.h"

static void apply_portal(const MsStroke *stroke, MsToolSettings *settings, MsLevel *level)
{
    for (MsFlip flip = 0; flip <= settings->mirror; flip++) {
        MsTransform mirror = ms_tool_settings_mirror(settings, flip, &level->board);
        if (!stroke->erasing)
            ms_level_link(level, ms_transform_cell(mirror, stroke->from),
                          ms_transform_cell(mirror, stroke->to));
        MS_FOR_EACH_CELL (cell, &level->board)
            if (stroke->erasing && ms_cell_set_has(&stroke->trail, cell))
                ms_level_unlink(level, ms_transform_cell(mirror, cell));
    }
}

static void set_walls(MsBoard *board, const MsCellSet *cells, MsDirection side,
                      const MsToolSettings *settings, bool wall)
{
    for (MsFlip flip = 0; flip <= settings->mirror; flip++) {
        MsTransform mirror = ms_tool_settings_mirror(settings, flip, board);
        MS_FOR_EACH_CELL (cell, board)
            if (ms_cell_set_has(cells, cell))
                ms_board_set_wall(board, ms_transform_cell(mirror, cell),
                                  ms_transform_cell(mirror, ms_cell_next(cell, side)), wall);
    }
}

static void apply_wall(const MsStroke *stroke, MsToolSettings *settings, MsLevel *level)
{
    MsBoard wanted = level->board;
    set_walls(&wanted, &stroke->right_sides, MS_RIGHT, settings, !stroke->erasing);
    set_walls(&wanted, &stroke->lower_sides, MS_DOWN, settings, !stroke->erasing);
    ms_level_paint_layer(level, MS_LAYER_WALLS, &wanted);
}

static void type_wall(MsTile tile, const MsCellSet *cells, const MsToolSettings *settings,
                      MsLevel *level)
{
    MsBoard wanted = level->board;
    bool both = tile.thing == MS_THING_WALL_BOTH;
    set_walls(&wanted, cells, MS_RIGHT, settings, both || tile.thing == MS_THING_WALL_RIGHT);
    set_walls(&wanted, cells, MS_DOWN, settings, both || tile.thing == MS_THING_WALL_BELOW);
    ms_level_paint_layer(level, MS_LAYER_WALLS, &wanted);
}

/* The mirror images are painted first, so that the stroke itself wins where they overlap. */
static void set_gravity(MsLevel *level, const MsCellSet heading[MS_DIRECTION_COUNT],
                        const MsToolSettings *settings, bool erasing)
{
    MsBoard wanted = level->board;
    for (int flip = (int)settings->mirror; flip >= 0; flip--) {
        MsTransform mirror = ms_tool_settings_mirror(settings, flip, &wanted);
        for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++) {
            MsTile tile = ms_gravity_tile(erasing ? MS_DOWN : ms_flip_direction(mirror.flip, way));
            MS_FOR_EACH_CELL (cell, &wanted)
                if (ms_cell_set_has(&heading[way], cell))
                    ms_board_set(&wanted, MS_LAYER_GRAVITY, ms_transform_cell(mirror, cell), tile);
        }
    }
    ms_level_paint_layer(level, MS_LAYER_GRAVITY, &wanted);
}

static void apply_gravity(const MsStroke *stroke, MsToolSettings *settings, MsLevel *level)
{
    const MsCellSet trail[MS_DIRECTION_COUNT] = {stroke->trail};
    set_gravity(level, stroke->erasing ? trail : stroke->heading, settings, stroke->erasing);
}

static void type_gravity(MsTile tile, const MsCellSet *cells, const MsToolSettings *settings,
                         MsLevel *level)
{
    MsCellSet heading[MS_DIRECTION_COUNT] = {0};
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT; way++)
        if (ms_tile_equal(ms_gravity_tile(way), tile))
            heading[way] = *cells;
    set_gravity(level, heading, settings, !tile.thing);
}

const MsTool ms_portal_tool = {"portal", "crosshair", .needs_two_cells = true,
                               .steers = MS_PORTAL_LAYER, .apply = apply_portal};
const MsTool ms_wall_tool = {"wall", "crosshair", .steers = 1 << MS_LAYER_WALLS,
                             .apply = apply_wall, .type = type_wall};
const MsTool ms_gravity_tool = {"gravity",
                                "crosshair",
                                .needs_two_cells = true,
                                .steers = 1 << MS_LAYER_GRAVITY,
                                .apply = apply_gravity,
                                .type = type_gravity};
