/* The geometry of moving, flipping and rotating a part of a board. */
#include "core/transform.h"

MsFlip ms_flip_then(MsFlip first, MsFlip second)
{
    /* Across the diagonal, what was left and right is up and down. */
    bool one_way = !(first & MS_FLIP_LEFT_RIGHT) != !(first & MS_FLIP_UP_DOWN);
    if (second & MS_FLIP_DIAGONAL && one_way)
        first ^= MS_FLIP_LEFT_RIGHT | MS_FLIP_UP_DOWN;
    return first ^ second;
}

MsCell ms_flip_step(MsFlip flip, MsCell step)
{
    if (flip & MS_FLIP_DIAGONAL)
        step = (MsCell){step.y, step.x};
    return (MsCell){flip & MS_FLIP_LEFT_RIGHT ? -step.x : step.x,
                    flip & MS_FLIP_UP_DOWN ? -step.y : step.y};
}

MsDirection ms_flip_direction(MsFlip flip, MsDirection direction)
{
    MsCell step = ms_flip_step(flip, ms_cell_next((MsCell){0, 0}, direction));
    if (step.x == 0)
        return step.y > 0 ? MS_DOWN : MS_UP;
    return step.x > 0 ? MS_RIGHT : MS_LEFT;
}

MsTile ms_gravity_tile(MsDirection direction)
{
    return ms_tile(direction == MS_DOWN ? MS_THING_NONE
                                        : MS_THING_GRAVITY_LEFT + (direction - MS_LEFT));
}

MsTile ms_flip_tile(MsFlip flip, MsTile tile)
{
    if (flip & MS_FLIP_DIAGONAL && ms_tile_is_big(tile))
        return (MsTile){tile.thing, tile.depth,  tile.colors, tile.y,
                        tile.x,     tile.height, tile.width};
    if (flip & MS_FLIP_DIAGONAL && tile.thing == MS_THING_ROW)
        return ms_tile(MS_THING_COLUMN);
    if (flip & MS_FLIP_DIAGONAL && tile.thing == MS_THING_COLUMN)
        return ms_tile(MS_THING_ROW);
    return tile;
}

MsArea ms_flip_size(MsFlip flip, MsArea area)
{
    return flip & MS_FLIP_DIAGONAL ? (MsArea){area.x, area.y, area.height, area.width} : area;
}

MsTransform ms_transform_onto(MsArea area, MsFlip flip, MsCell corner)
{
    MsArea flipped = ms_transform_area((MsTransform){.flip = flip}, area);
    return (MsTransform){flip, {corner.x - flipped.x, corner.y - flipped.y}};
}

MsCell ms_transform_cell(MsTransform transform, MsCell cell)
{
    MsCell flipped = ms_flip_step(transform.flip, cell);
    return (MsCell){flipped.x + transform.shift.x, flipped.y + transform.shift.y};
}

MsArea ms_transform_area(MsTransform transform, MsArea area)
{
    MsCell last = {area.x + area.width - 1, area.y + area.height - 1};
    return ms_area_between(ms_transform_cell(transform, ms_area_corner(area)),
                           ms_transform_cell(transform, last));
}
