/* Bricks and shapes of the falling mode. */
#include "art/drawings.h"

#include "core/memory.h"

void ms_draw_brick(const MsPen *pen)
{
    cairo_t *cairo = pen->cairo;
    MsTones tones = ms_thing_tones(MS_THING_BRICK);
    ms_pen_square(cairo, 0.46, 0.07);
    ms_pen_solid(pen, tones);
    if (!pen->detailed)
        return;
    ms_pen_line(cairo, -0.44, -0.15, 0.44, -0.15);
    ms_pen_line(cairo, -0.44, 0.15, 0.44, 0.15);
    ms_pen_line(cairo, 0.12, -0.44, 0.12, -0.15);
    ms_pen_line(cairo, -0.16, -0.15, -0.16, 0.15);
    ms_pen_line(cairo, 0.12, 0.15, 0.12, 0.44);
    ms_pen_stroke(cairo, 0xf3dcc6, 0.85, 0.045);
}

static void draw_bevel(cairo_t *cairo, MsTones tones)
{
    const MsPoint side[] = {{-0.44, -0.44}, {0.44, -0.44}, {0.28, -0.28}, {-0.28, -0.28}};
    const double lights[] = {0.9, -0.3, -0.6, 0.5}; /* clockwise from the top */
    cairo_save(cairo);
    for (int i = 0; i < MS_LENGTH(lights); i++) {
        ms_pen_polygon(cairo, side, MS_LENGTH(side), 0.03);
        ms_pen_fill(cairo, lights[i] > 0 ? tones.light : tones.dark, fabs(lights[i]));
        cairo_rotate(cairo, G_PI / 2);
    }
    cairo_restore(cairo);
}

void ms_draw_block(const MsPen *pen)
{
    MsTones tones = ms_thing_tones(pen->thing);
    ms_pen_square(pen->cairo, 0.46, 0.09);
    ms_pen_solid(pen, tones);
    if (!pen->detailed)
        return;
    draw_bevel(pen->cairo, tones);
    ms_pen_line(pen->cairo, -0.19, -0.06, -0.06, -0.19);
    ms_pen_stroke(pen->cairo, MS_WHITE, 0.6, 0.06);
}

void ms_draw_shape_icon(const MsPen *pen)
{
    /* The centres of each shape's blocks, in half blocks from its middle. */
    static const MsPoint shapes[MS_SHAPE_COUNT][4] = {
        {{-3, 0}, {-1, 0}, {1, 0}, {3, 0}},   {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}},
        {{-2, -1}, {0, -1}, {2, -1}, {0, 1}}, {{0, -1}, {2, -1}, {-2, 1}, {0, 1}},
        {{-2, -1}, {0, -1}, {0, 1}, {2, 1}},  {{-2, -1}, {-2, 1}, {0, 1}, {2, 1}},
        {{2, -1}, {-2, 1}, {0, 1}, {2, 1}},
    };
    double side = pen->thing == MS_THING_SHAPE_I ? 0.245 : 0.31;
    for (int i = 0; i < 4; i++) {
        MsPoint center = shapes[pen->thing - MS_THING_SHAPE_I][i];
        ms_pen_zoom(pen->cairo, center.x * side / 2, center.y * side / 2, side);
        ms_draw_block(pen);
        cairo_restore(pen->cairo);
    }
}

/* A full row, lit up, on a broken one. */
void ms_draw_lines(const MsPen *pen)
{
    static const MsThing rows[3][3] = {{MS_THING_NONE, MS_THING_NONE, MS_THING_SHAPE_J},
                                       {MS_THING_SHAPE_O, MS_THING_SHAPE_O, MS_THING_SHAPE_O},
                                       {MS_THING_SHAPE_J, MS_THING_NONE, MS_THING_SHAPE_J}};
    for (int i = 0; i < 9; i++) {
        int column = i % 3, row = i / 3;
        MsPen block = *pen;
        block.thing = rows[row][column];
        if (block.thing == MS_THING_NONE)
            continue;
        ms_pen_zoom(pen->cairo, (column - 1) * 0.3, (row - 1) * 0.3, 0.3);
        ms_draw_block(&block);
        cairo_restore(pen->cairo);
    }
    ms_pen_ellipse(pen->cairo, 0, 0, 0.5, 0.04);
    ms_pen_fill(pen->cairo, MS_WHITE, 0.95);
}
