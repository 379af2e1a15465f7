/* A new level while it is being drawn, and the steps that draw it.
 *
 * A sketch follows one *model*, a level of the pack. It takes the model's rules, colours and cast
 * of things, but none of its cells: the outline is put together from other levels', and each thing
 * is drawn as a new figure that looks as the thing does in the model. */
#pragma once

#include "core/random.h"
#include "generate/models.h"

enum {
    MS_MAX_CAST = 12
};

typedef struct {
    const MsModel *model;
    MsRandom *random;
    double effort;   /* 1 for as much to clear as the model has */
    double boldness; /* from 0 to 1: how far it may stray from the model */

    MsRole cast[MS_MAX_CAST];
    int cast_count;

    MsLevel *level;
    MsSymmetry symmetry; /* which all its things keep */
    /* The relief from which its first figure was cut. Later ones prefer it, so that they follow the
     * same lines and the level has one idea. */
    MsRelief idea;
    bool has_idea;
} MsSketch;

/* The steps, in their order. One that returns false has spoilt the sketch. */

/* Gives the sketch its level: an empty board with an outline, and the ways that pieces take. */
bool ms_sketch_outline(MsSketch *sketch);

/* In place of that: a copy of a half-painted level. Where only one side has things, the other gets
 * their mirror image. */
void ms_sketch_resume(MsSketch *sketch, const MsLevel *start);

/* Chooses its things and its colours. `featured` may be MS_THING_NONE. Things that the board
 * already has get a role without cells, so that they have a goal but are not painted again. */
void ms_sketch_cast(MsSketch *sketch, MsThing featured, bool keeps_colors);

bool ms_sketch_paint(MsSketch *sketch);

/* Gives it drops, goals, a limit and all else that a level has besides its board. */
void ms_sketch_aim(MsSketch *sketch);

static inline int ms_sketch_below(const MsSketch *sketch, int bound)
{
    return ms_random_below(sketch->random, bound);
}

static inline bool ms_sketch_chance(const MsSketch *sketch, double chance)
{
    return ms_sketch_below(sketch, 1000) < 1000 * chance;
}

/* Any level of the model's family. */
static inline const MsModel *ms_sketch_relative(const MsSketch *sketch)
{
    const GPtrArray *models = sketch->model->family->models;
    return models->pdata[ms_sketch_below(sketch, (int)models->len)];
}

/* Whether pieces fall into the board one by one, and pile up on what is painted. */
static inline bool ms_sketch_is_well(const MsSketch *sketch)
{
    return sketch->model->level->mode == MS_MODE_FALLING;
}
