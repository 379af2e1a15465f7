/* The parts of a drawing from traits. traits.c chooses among them. */
#pragma once

#include "art/drawings.h"

/* traits.c */
const MsThingInfo *ms_pen_info(const MsPen *pen);
MsTones ms_pen_tones(const MsPen *pen);
bool ms_is_threat(const MsThingInfo *info);
double ms_trace_initials(const MsPen *pen, MsPoint at, double height);
void ms_draw_initials(const MsPen *pen, MsPoint at, double height);
void ms_draw_label(const MsPen *pen, MsPoint at);

/* trait_bodies.c */
void ms_draw_cell_thing(const MsPen *pen);
void ms_draw_matching_thing(const MsPen *pen);

/* trait_layers.c */
void ms_draw_pane(const MsPen *pen);
void ms_draw_shutters(const MsPen *pen);
void ms_draw_floor(const MsPen *pen);
void ms_draw_treasure(const MsPen *pen);
