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

MsCell ms_layout_corner_at(const MsLayout *layout, double x, double y)
{
    return ms_layout_cell_at(layout, x + layout->size / 2.0, y + layout->size / 2.0);
}

MsCellSide ms_layout_side_at(const MsLayout *layout, double x, double y)
{
    MsCell corner = ms_layout_corner_at(layout, x, y);
    double right = (x - layout->x) / layout->size - corner.x;
    double down = (y - layout->y) / layout->size - corner.y;
    if (fmax(fabs(right), fabs(down)) < 0.2)
        return (MsCellSide){corner, corner};
    if (fabs(right) > fabs(down))
        return (MsCellSide){corner, ms_cell_next(corner, right > 0 ? MS_RIGHT : MS_LEFT)};
    return (MsCellSide){corner, ms_cell_next(corner, down > 0 ? MS_DOWN : MS_UP)};
}
