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

/* Puts a drawing into the painter's square at (x, y), through its sprites if it has any. */
typedef struct {
    MsDrawing drawing;
    MsThing thing;
    int number;
} MsFigure;

void ms_paint_figure(const MsPainter *painter, MsFigure figure, double x, double y, double opacity);

/* gems.c */
void ms_draw_gem(const MsPen *pen);
void ms_draw_gem_backing(const MsPen *pen);
void ms_draw_dealt(const MsPen *pen);
void ms_draw_prism(const MsPen *pen);
void ms_draw_blaster(const MsPen *pen);
void ms_draw_bomb(const MsPen *pen);
void ms_draw_special_icon(const MsPen *pen);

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
