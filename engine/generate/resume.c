/* Starts a sketch from a board that someone has half painted. */
#include "core/edits.h"
#include "generate/sketch.h"

static const MsLayer painted_layers[] = {MS_LAYER_CELLS, MS_LAYER_SPECIALS, MS_LAYER_LOCKS,
                                         MS_LAYER_FLOOR, MS_LAYER_BURIED};

static bool has_things_on_one_side_only(const MsLevel *level)
{
    const MsBoard *board = &level->board;
    bool painted[2] = {false, false};
    for (int i = 0; i < MS_LENGTH(painted_layers); i++)
        MS_FOR_EACH_CELL (cell, board)
            if (2 * cell.x != board->width - 1 &&
                ms_thing_takes_role(level->kit, ms_board_thing(board, painted_layers[i], cell)))
                painted[2 * cell.x >= board->width] = true;
    return painted[0] != painted[1];
}

static void mirror_layer(MsLevel *level, MsLayer layer)
{
    const MsBoard before = level->board;
    MS_FOR_EACH_CELL (cell, &before) {
        MsTile tile = ms_board_get(&before, layer, cell);
        MsArea twin = ms_tile_extent(tile, cell);
        twin.x = before.width - twin.x - twin.width;
        bool is_blank = true;
        MS_FOR_EACH_CELL_IN (part, twin)
            is_blank &= ms_tile_equal(ms_board_get(&before, layer, part),
                                      ms_tile_default(level->mode, layer));
        if (is_blank && ms_tile_is_corner(tile) && ms_thing_takes_role(level->kit, tile.thing))
            ms_level_put(level, layer, ms_area_corner(twin), tile);
    }
}

void ms_sketch_resume(MsSketch *sketch, const MsLevel *start)
{
    MsLevel *level = sketch->level = ms_level_copy(start);
    sketch->symmetry = MS_SYMMETRY_LEFT_RIGHT;
    memset(level->goals, 0, sizeof level->goals);
    while (level->solution_count > 0)
        ms_level_set_solution(level, level->solutions[0].seed, NULL);
    while (level->tutorial_count > 0)
        free(level->tutorial[--level->tutorial_count].text);
    if (has_things_on_one_side_only(level))
        for (int i = 0; i < MS_LENGTH(painted_layers); i++)
            mirror_layer(level, painted_layers[i]);
}
