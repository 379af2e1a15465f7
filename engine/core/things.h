/* Things and layers. A thing is a row of traits, from the table of built-ins or from a kit.
 *
 * Functions that take a kit look a thing up in both. A level without a kit passes NULL.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include <matchsmith/game.h>

#include "core/effects.h"

typedef struct MsKit MsKit;

enum {
    MS_BUILT_IN_COUNT = MS_THING_GRAVITY_RIGHT + 1,
    MS_THING_LIMIT = MS_THING_KIT_LAST + 1, /* the length of an array that any thing can index */
    MS_LAYER_COUNT = MS_LAYER_GRAVITY + 1,
    MS_MODE_COUNT = MS_MODE_FALLING + 1,
    MS_BOOSTER_COUNT = MS_BOOSTER_SWAP + 1,
    MS_COLOR_COUNT = MS_THING_WHITE - MS_THING_RED + 1,
    MS_SHAPE_COUNT = MS_THING_SHAPE_L - MS_THING_SHAPE_I + 1,

    MS_MAX_HIT_POINTS = 99,
    MS_MAX_FALLING_HIT_POINTS = 7,
    MS_MAX_CLEARS = 8, /* the "clear:" causes of one thing */
};

typedef enum {
    /* Where a level may name the thing. A kit works these out for its own. */
    MS_TRAIT_PAINTED = 1 << 0,  /* its board may hold it */
    MS_TRAIT_GOAL = 1 << 1,     /* a goal may count it */
    MS_TRAIT_GOAL_ALL = 1 << 2, /* ... or ask for "all" */
    MS_TRAIT_DROPS = 1 << 3,    /* a drop may bring it */

    /* What kind of thing it is. */
    MS_TRAIT_COLORED = 1 << 4, /* a piece that can carry a special */
    MS_TRAIT_SPECIAL = 1 << 5,
    MS_TRAIT_OBSTACLE = 1 << 6, /* a kit's thing, or a built-in that a kit could have made */
    MS_TRAIT_CLOSED = 1 << 7,   /* its cell is not open */

    /* "can": what it may do or, for a cover or a floor, leaves to the piece. */
    MS_TRAIT_FALLS = 1 << 8,
    MS_TRAIT_SWAPS = 1 << 9,
    MS_TRAIT_MATCHES = 1 << 10,
    MS_TRAITS_CAN = MS_TRAIT_FALLS | MS_TRAIT_SWAPS | MS_TRAIT_MATCHES,

    MS_TRAIT_ENDLESS = 1 << 11,
    MS_TRAIT_STOPS = 1 << 12,
    MS_TRAIT_BIG = 1 << 13,
} MsTrait;

/* A trait that a kit gives by a key that is true or false. */
typedef struct {
    const char *key;
    MsTrait trait;
} MsTraitSwitch;

/* In the order in which a kit lists them. */
static const MsTraitSwitch ms_trait_switches[] = {
    {"stops", MS_TRAIT_STOPS},
};

enum {
    MS_TRAIT_SWITCH_COUNT = sizeof ms_trait_switches / sizeof *ms_trait_switches,
    MS_TRAIT_BITS = 32,
};

/* The causes of "hitBy", apart from those that start with "clear:". */
typedef enum {
    MS_CAUSE_MATCH = 1 << 0,
    MS_CAUSE_BESIDE = 1 << 1,
    MS_CAUSE_BLAST = 1 << 2,
    MS_CAUSE_EXIT = 1 << 3,
    MS_CAUSE_BARE = 1 << 4,
} MsCause;

typedef enum {
    MS_COLOR_NONE,
    MS_COLOR_PAINTED,
    MS_COLOR_EACH,
} MsColorTrait;

typedef enum {
    MS_WEAR_ONCE,
    MS_WEAR_EACH,
    MS_WEAR_ONE,
} MsWear;

typedef struct {
    const char *name;
    char symbol;   /* of a built-in with one hit point; 0 for one that never lies on a board */
    int max_depth; /* its hit points when whole; 1 if it has none, or is endless */
    MsLayer layer;
    unsigned modes;           /* a bit for each MsMode */
    unsigned traits;          /* a bit for each MsTrait */
    const char *title, *help; /* see ms_thing_title; NULL where a kit gives none */

    /* The rest is of obstacles only. */
    const MsThingName *clears; /* what follows each "clear:" in "hitBy" */
    int clear_count;
    unsigned hit_by; /* a bit for each MsCause */
    MsColorTrait color;
    int width, height; /* of a big thing; 0 for "any" */
    MsWear wear;
    MsEffects on_break, on_turn;
} MsThingInfo;

/* Visits the built-ins by number, and then the kit's things by name. */
#define MS_FOR_EACH_THING(thing, kit) \
    for (MsThing thing = 0; (int)(thing) < MS_THING_LIMIT; (thing) = ms_thing_after(kit, thing))

MsThing ms_thing_after(const MsKit *kit, MsThing thing);

static inline bool ms_thing_is_built_in(MsThing thing)
{
    return (unsigned)thing < MS_BUILT_IN_COUNT;
}

static inline bool ms_thing_is_color(MsThing thing)
{
    return thing >= MS_THING_RED && thing <= MS_THING_WHITE;
}

/* The thing is a built-in or one of this kit. */
const MsThingInfo *ms_thing_info(const MsKit *kit, MsThing thing);

/* Whether it has any of these traits. */
bool ms_thing_has(const MsKit *kit, MsThing thing, unsigned traits);
bool ms_thing_in_mode(MsThing thing, MsMode mode);

/* The thing with this name in any letter case, the kit's first, or MS_THING_NONE. */
MsThing ms_thing_find(const MsKit *kit, const char *name);

/* For people: a built-in's in their language, and a kit's as its author wrote it, so it needs
 * escaping. The title is never NULL, but a kit's thing may have no help. */
const char *ms_thing_title(const MsKit *kit, MsThing thing);
const char *ms_thing_help(const MsKit *kit, MsThing thing);

/* Whether it is a cell thing that matches as a colour. */
static inline bool ms_thing_matches_itself(const MsThingInfo *info)
{
    unsigned both = MS_TRAIT_OBSTACLE | MS_TRAIT_MATCHES;
    return info->layer == MS_LAYER_CELLS && (info->traits & both) == both;
}

/* Whether each one of this obstacle has a single colour: painted, or the one that it matches as. */
static inline bool ms_thing_has_one_color(const MsThingInfo *info)
{
    return info->color == MS_COLOR_PAINTED || ms_thing_matches_itself(info);
}

const char *ms_layer_name(MsLayer layer);
bool ms_layer_in_mode(MsLayer layer, MsMode mode);
const char *ms_mode_name(MsMode mode);
const char *ms_booster_name(MsBooster booster);
