/* The drawing of each thing, and the colours that they share. */
#pragma once

#include "art/pen.h"

typedef struct {
    MsColor rim, rim_light, rim_edge;
    MsColor cell, other_cell;
    MsColor gap;
    MsColor faint; /* for marks on cells and gaps */
} MsBoardColors;

const MsBoardColors *ms_board_colors(MsTheme theme);
MsTones ms_thing_tones(MsThing thing);

/* Puts a drawing into the painter's square at (x, y), through its sprites if it has any. A big tile
 * reaches right and down from there. */
typedef struct {
    MsDrawing drawing;
    MsTile tile;      /* its depth is the pen's number */
    MsDirection turn; /* where the drawing's bottom points */
    bool shrunk;      /* fits a big tile into the one square */
} MsFigure;

void ms_paint_figure(const MsPainter *painter, MsFigure figure, double x, double y, double opacity);

/* rim.c */
void ms_draw_cells(const MsPainter *painter, const MsBoard *board);

/* tiles.c: the pen's thing, in the kit's picture or else as it is drawn. */
void ms_draw_thing(const MsPen *pen);

/* pictures.c: both return false where the kit has no picture that can be shown. */
bool ms_draw_picture(const MsPen *pen);
bool ms_picture_color(const MsKit *kit, MsTile tile, MsColor *color);

/* badges.c. A corner is named by the signs of `across` and `down`. */
MsPoint ms_corner_of(const MsPen *pen, int across, int down, double inset);
double ms_shorter_side(const MsPen *pen);
void ms_draw_inside(const MsPen *pen, MsThing thing, MsPoint at, double side);
void ms_draw_hit_points(const MsPen *pen);
void ms_draw_pips(const MsPen *pen, MsColor edge);
void ms_draw_endless(const MsPen *pen);
void ms_draw_colors(const MsPen *pen);

/* traits.c and trait_layers.c */
MsTones ms_tones_of_name(const char *name);
void ms_draw_from_traits(const MsPen *pen);
void ms_draw_buried_outline(const MsPen *pen);

/* paths.c */
void ms_draw_wall(const MsPen *pen);
void ms_draw_wall_icon(const MsPen *pen);
void ms_draw_gravity_arrow(const MsPen *pen);
void ms_draw_gravity_hint(const MsPen *pen);
void ms_draw_gravity_icon(const MsPen *pen);

/* gems.c */
void ms_draw_gem(const MsPen *pen);
void ms_draw_gem_backing(const MsPen *pen);
void ms_draw_dealt(const MsPen *pen);
void ms_draw_prism(const MsPen *pen);

/* specials.c */
void ms_draw_blaster(const MsPen *pen);
void ms_draw_bomb(const MsPen *pen);
void ms_draw_lit_bomb(const MsPen *pen);
void ms_draw_homing(const MsPen *pen);
void ms_draw_colorless_icon(const MsPen *pen);

/* obstacles.c */
void ms_draw_crate(const MsPen *pen);
void ms_draw_jelly(const MsPen *pen);
void ms_draw_lock(const MsPen *pen);
void ms_draw_lock_icon(const MsPen *pen);
void ms_draw_stone(const MsPen *pen);
void ms_draw_moss(const MsPen *pen);
void ms_draw_cargo(const MsPen *pen);
void ms_draw_carpet(const MsPen *pen);

/* bricks.c */
void ms_draw_brick(const MsPen *pen);
void ms_draw_block(const MsPen *pen);
void ms_draw_shape_icon(const MsPen *pen);
void ms_draw_lines(const MsPen *pen);

/* marks.c */
void ms_draw_score(const MsPen *pen);
void ms_draw_empty(const MsPen *pen);
void ms_draw_blocked(const MsPen *pen);
void ms_draw_gap(const MsPen *pen);
void ms_draw_flow_tab(const MsPen *pen);
void ms_draw_flow_icon(const MsPen *pen);
void ms_draw_portal_entrance(const MsPen *pen);
void ms_draw_portal_outlet(const MsPen *pen);
void ms_draw_portal_icon(const MsPen *pen);
