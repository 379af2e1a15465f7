/* What the points of "A step" hand on to each other. */
#pragma once

#include "reference/swap/rules.h"

/* What a step has in store for one cell. */
typedef struct {
    MsThing matched; /* the colour that it is matched in, or MS_THING_NONE */
    bool blasted, stripped, hammered;
    bool carpeted; /* reached by something that carries carpet */
    bool fired;
    bool leaves_lit_bomb;
    MsThing new_special;
} RefFate;

/* A homing special that waits to fly. */
typedef struct {
    MsCell cell;
    MsThing load;
    bool instant, flown;
} RefFlyer;

typedef struct {
    RefSwap *game;
    RefGrid *grid;
    RefFate fates[REF_MAX_SIDE][REF_MAX_SIDE];
    int flyer_count;
    RefFlyer flyers[2 * REF_MAX_SIDE * REF_MAX_SIDE];
    int removed[MS_THING_LIMIT]; /* by colour, special or thing, as `clear:` counts them */
    bool worn[REF_PLACE_COUNT][REF_MAX_SIDE][REF_MAX_SIDE]; /* things, by their top left cells */
    RefThings broken;
} RefStep;

static inline RefFate *ref_fate(RefStep *step, MsCell cell)
{
    return &step->fates[cell.y][cell.x];
}

static inline bool ref_is_reached(RefFate fate)
{
    return fate.matched || fate.blasted || fate.hammered;
}

/* matches.c. Point 1, which also plans the new specials. `swap` may be NULL. */
void ref_find_matches(RefStep *step, const RefMove *swap);
void ref_match_cell(RefStep *step, MsCell cell, bool carpet);
/* The colours in which cells beside this one are matched. */
MsColorSet ref_colors_beside(RefStep *step, MsCell cell);

/* blasts.c. Points 2 and 3. */
typedef struct {
    RefStep *step;
    bool carpet, strip;
} RefBlast;

void ref_blast_cell(RefBlast blast, MsCell cell);
void ref_fire_alone(RefBlast blast, MsThing special, MsCell cell);
void ref_fire_move(RefStep *step, RefMove move);
void ref_land_waiting_blasts(RefStep *step);
void ref_fire_chains(RefStep *step);

/* homing.c. Point 4, which says whether one was waiting. */
void ref_wait_to_fly(RefStep *step, RefFlyer flyer);
bool ref_fly_next(RefStep *step);

/* hits.c. Points 5 and 6. */
void ref_land_hits(RefStep *step);
void ref_count_clear_causes(RefStep *step, const RefGrid *before);
/* Tells of each thing that they wore, once, and lists the broken ones as they were before. */
void ref_sum_up_wear(RefStep *step, const RefGrid *before);
/* Whether a hit on the cell reaches this place, whatever it does there. */
bool ref_is_exposed(const RefGrid *grid, MsCell cell, RefPlace place);
