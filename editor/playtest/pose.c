/* Draws a piece out of its place, scaled or faded. */
#include "editor/playtest/pose.h"

void ms_draw_posed(const MsPainter *painter, MsTile tile, MsPose pose)
{
    if (tile.thing != MS_THING_NONE && pose.opacity > 0)
        ms_art_draw_scaled(painter, tile, pose.x * painter->size, pose.y * painter->size,
                           pose.opacity, pose.scale);
}

void ms_draw_event_piece(const MsPainter *painter, const MsEvent *event, MsPose pose)
{
    ms_draw_posed(painter, ms_tile(event->thing), pose);
    ms_draw_posed(painter, ms_tile(event->special), pose);
}
