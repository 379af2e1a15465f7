/* Turns a level's walls and its rule for squares into masks. */
#include "swap/geometry.h"

void ms_geometry_init(MsGeometry *geometry, const MsLevel *level)
{
    *geometry = (MsGeometry){
        .passable = {MS_ALL_CELLS, MS_ALL_CELLS, MS_ALL_CELLS, MS_ALL_CELLS},
        .has_walls = !ms_board_layer_is_default(&level->board, level->mode, MS_LAYER_WALLS),
        .has_squares = level->options.square != MS_SQUARE_NONE,
    };
    for (MsDirection way = 0; way < MS_DIRECTION_COUNT && geometry->has_walls; way++)
        MS_FOR_EACH_CELL (cell, &level->board)
            if (ms_board_has_wall(&level->board, cell, way))
                geometry->passable[way] &= ~ms_mask_of(ms_index_of(cell));

    for (MsDirection way = 0; way < MS_DIRECTION_COUNT && geometry->has_squares; way++) {
        MsDirection aside = ms_direction_turned(way, 1);
        geometry->squares[way] = ms_facing(geometry, geometry->passable[aside], way) &
                                 ms_facing(geometry, geometry->passable[way], aside);
    }
}
