/* Finds the cells for a thing: many figures are drawn, and the one that best fits its role is kept.
 */
#pragma once

#include "generate/sketch.h"

/* One role's search for a place. */
typedef struct {
    MsSketch *sketch;
    const MsRole *role;
    MsLook wanted;
    MsSymmetry symmetry;
    MsCellSet free;            /* where the thing may lie */
    MsCellSet above, spawners; /* see MsRole */
} MsCanvas;

/* How badly the cells would suit the role: see ms_look_misfit. */
double ms_canvas_misfit(const MsCanvas *canvas, const MsCellSet *cells);

/* For a thing of one cell. Empty where nothing suits it. */
MsCellSet ms_draw_figure(const MsCanvas *canvas);

enum {
    MS_MAX_FORMATION = 24
};

typedef struct {
    int count;
    MsArea areas[MS_MAX_FORMATION];
    MsCellSet cells;
} MsFormation;

/* The same for a big thing. */
MsFormation ms_draw_formation(const MsCanvas *canvas);
