/* A kit: what all levels of one game share. It is built up once and then never changes, so levels,
 * games and threads share it by reference. An edit is made on a copy. */
#pragma once

#include <stdatomic.h>

#include "core/bot.h"
#include "core/options.h"

enum {
    MS_MAX_KIT_THINGS = 256,
    MS_MAX_USED_THINGS = 16, /* of them, in one level */
};

/* One file of "art". */
typedef struct {
    MsThingName thing;
    MsThing color; /* MS_THING_NONE where it serves all colours */
    int depth;     /* the hit points that it shows, or 0 where it is in no list */
    char *path;    /* from the kit's folder */
} MsArtFile;

typedef enum {
    MS_FIELD_TEXT,
    MS_FIELD_NUMBER,
    MS_FIELD_SWITCH,
    MS_FIELD_CHOICE,
} MsFieldType;

/* A key that the levels' "meta" may have. */
typedef struct {
    char *key;
    MsFieldType type;
    bool required;
    int choice_count;
    char **choices;
} MsMetaField;

typedef struct MsCalibration MsCalibration;

/* The kit owns all that it points to, which is from malloc and NULL when absent. */
struct MsKit {
    atomic_int references;
    char *schema, *name;
    char *folder; /* where the paths of its art start; known only to what loaded it from a file */

    MsOptions options;
    MsOptionSet given_options; /* those that its text has, even at their defaults */

    MsBot bot; /* for a target that names none */
    MsCalibration *calibration;

    int thing_count, art_count, field_count;
    MsThingInfo *things; /* in name order */
    MsArtFile *art;
    MsMetaField *fields;
};

MsKit *ms_kit_new(void);
MsKit *ms_kit_copy(const MsKit *kit);

/* Both accept NULL. */
MsKit *ms_kit_ref(const MsKit *kit);
void ms_kit_unref(MsKit *kit);

/* The traits of a thing in this layer that has no key but "layer". */
MsThingInfo ms_kit_default_thing(const char *name, MsLayer layer);

/* These copy what they are given. A thing takes the place of one of the same name, and can change
 * the numbers of the others. */
void ms_kit_put_thing(MsKit *kit, const MsThingInfo *thing);
void ms_kit_add_art(MsKit *kit, const MsArtFile *file);
void ms_kit_add_field(MsKit *kit, const MsMetaField *field);
void ms_kit_set_calibration(MsKit *kit, const MsCalibration *calibration); /* NULL for none */

/* The number of the thing at this place in `things`, and the way back. ms_thing_layer takes no kit,
 * so the numbers lie in one range for each layer. */
MsThing ms_kit_thing(const MsKit *kit, int index);
MsLayer ms_kit_layer_of(MsThing thing);

static inline int ms_kit_index_of(MsThing thing)
{
    return (int)(thing - MS_THING_KIT_FIRST) % MS_MAX_KIT_THINGS;
}

/* The layers that an obstacle can lie in, from the top down. */
enum {
    MS_OBSTACLE_LAYER_COUNT = 4
};
extern const MsLayer ms_obstacle_layers[MS_OBSTACLE_LAYER_COUNT];
