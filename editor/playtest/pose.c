/* Draws a piece out of its place, scaled or faded. */
#include "editor/playtest/pose.h"

void ms_draw_posed(const MsPainter *painter, MsTile tile, MsThing special, MsPose pose)
{
    if (tile.thing == MS_THING_NONE || pose.opacity <= 0)
        return;
    double x = pose.x * painter->size, y = pose.y * painter->size;
    if (ms_thing_layer(tile.thing) == MS_LAYER_CELLS)
        ms_art_draw_piece(painter, tile, special, x, y, pose.opacity, pose.scale);
    else
        ms_art_draw_scaled(painter, tile, x, y, pose.opacity, pose.scale);
}
