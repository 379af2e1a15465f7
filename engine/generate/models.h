/* What a style knows of each level that it has learned. Only this folder looks inside. */
#pragma once

#include "generate/likeness.h"
#include "generate/shapes.h"
#include "generate/style.h"

enum {
    MS_ROLE_SAMPLES = 8
};

/* The part that one thing plays in one level. Painted pieces of all colours share one role, whose
 * thing is MS_THING_DEALT. */
typedef struct {
    MsThing thing;
    const MsLevel *level; /* for its drops; NULL for a role that was made up */
    MsCellSet cells;      /* empty for a thing that only drops */
    MsLook look;
    MsSymmetry symmetry;
    double stacked;                  /* how much of it shares its cell with a thing above */
    double on_spawners;              /* how many of the spawners it lies on, from 0 to 1 */
    int shortest_fall;               /* in cells, from one of its own to the end of the stream */
    MsTile samples[MS_ROLE_SAMPLES]; /* taken evenly from its cells, by rising hit points */
    int32_t goal;                    /* as the level has it */
    double goal_share;               /* of all that there is; 0 where more keeps coming */
} MsRole;

typedef struct {
    int least, most;
} MsSpread;

/* The levels of one mode and one kit, which can lend each other things and outlines. */
typedef struct {
    GPtrArray *models; /* of MsModel */
    MsSpread width, height, moves;
    int most_goals;
} MsFamily;

typedef struct {
    MsLevel *level;
    const MsFamily *family;
    MsLikeness likeness;
    MsSymmetry symmetry; /* of its outline */
    GArray *roles;       /* of MsRole */
} MsModel;

struct MsStyle {
    GPtrArray *models, *families;
};

static inline const MsRole *ms_model_role(const MsModel *model, guint index)
{
    return &g_array_index(model->roles, MsRole, index);
}

/* The thing's role in the model, or NULL. */
const MsRole *ms_model_find_role(const MsModel *model, MsThing thing);

/* The roles in any level. The caller frees the array. */
GArray *ms_roles_of(const MsLevel *level);

/* Whether the thing is painted or dropped to be played against or with, unlike a plain piece. */
bool ms_thing_takes_role(const MsKit *kit, MsThing thing);

/* Whether there is no end of it to collect. `level` gives the drops, and may be NULL. */
bool ms_thing_keeps_coming(const MsKit *kit, const MsLevel *level, MsThing thing);

/* The cells that have such a thing in a layer that is painted before this one: the cells layer for
 * a cover, and both of those for a floor. */
MsCellSet ms_cells_taken_above(const MsLevel *level, MsLayer layer);

MsCellSet ms_spawner_cells(const MsLevel *level);

/* Whether the level has the family's mode and kit. */
bool ms_family_takes(const MsFamily *family, const MsLevel *level);

/* The thing of this name, if it can take a role in the family's levels; else MS_THING_NONE. */
MsThing ms_family_find_thing(const MsFamily *family, const char *name);
