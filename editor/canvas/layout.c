/* Fits a board into the canvas. */
#include "editor/canvas/layout.h"

#include <math.h>

#include "art/art.h"

MsLayout ms_layout_fit(const MsBoard *board, int width, int height)
{
    int surround = MS_RULER_SIZE + 2 * MS_GRIP_SIZE;
    int size = MIN(ms_art_fit(board, width - surround, height - surround), MS_LARGEST_CELL);
    MsLayout layout = {.width = size * board->width,
                       .height = size * board->height,
                       .size = size,
                       .rim = ms_art_margin(size)};
    layout.x = (width + MS_RULER_SIZE - layout.width) / 2;
    layout.y = (height + MS_RULER_SIZE - layout.height) / 2;
    return layout;
}

MsCell ms_layout_cell_at(const MsLayout *layout, double x, double y)
{
    return (MsCell){(int)floor((x - layout->x) / layout->size),
                    (int)floor((y - layout->y) / layout->size)};
}
