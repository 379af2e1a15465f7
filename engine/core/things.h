/* The table of things and layers: each name, symbol and trait stands here once. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include <matchsmith/game.h>

enum {
    MS_THING_COUNT = MS_THING_SHAPE_L + 1,
    MS_LAYER_COUNT = MS_LAYER_EXITS + 1,
    MS_MODE_COUNT = MS_MODE_FALLING + 1,
    MS_BOOSTER_COUNT = MS_BOOSTER_SWAP + 1,
    MS_COLOR_COUNT = MS_THING_WHITE - MS_THING_RED + 1,
    MS_SHAPE_COUNT = MS_THING_SHAPE_L - MS_THING_SHAPE_I + 1,
};

typedef enum {
    MS_TRAIT_PAINTED = 1 << 0,  /* a level's board may hold it */
    MS_TRAIT_GOAL = 1 << 1,     /* a goal may count it */
    MS_TRAIT_GOAL_ALL = 1 << 2, /* ... or ask for "all" */
    MS_TRAIT_DROPS = 1 << 3,    /* a drop may bring it */
    MS_TRAIT_FALLS = 1 << 4,    /* a piece, which a lock can hold */
    MS_TRAIT_COLORED = 1 << 5,  /* a piece that can carry a special */
    MS_TRAIT_CLOSED = 1 << 6,   /* its cell is not open */
} MsTrait;

typedef struct {
    const char *name;
    char symbol;   /* of its first layer; 0 where it never lies on a board */
    int max_depth; /* above 1, its symbols are the digits up to this */
    MsLayer layer;
    unsigned modes; /* a bit for each MsMode */
    unsigned traits;
    const char *title, *help; /* for people, through _() */
} MsThingInfo;

/* What one layer holds on one cell. `depth` is 0 for nothing and 1 for a thing without layers. */
typedef struct {
    uint8_t thing, depth;
} MsTile;

const MsThingInfo *ms_thing_info(MsThing thing);
bool ms_thing_has(MsThing thing, MsTrait trait);
bool ms_thing_in_mode(MsThing thing, MsMode mode);

const char *ms_layer_name(MsLayer layer);
bool ms_layer_in_mode(MsLayer layer, MsMode mode);
const char *ms_mode_name(MsMode mode);
const char *ms_booster_name(MsBooster booster);

static inline MsTile ms_tile(MsThing thing)
{
    return (MsTile){(uint8_t)thing, thing != MS_THING_NONE};
}

static inline bool ms_tile_equal(MsTile a, MsTile b)
{
    return a.thing == b.thing && a.depth == b.depth;
}

/* What `.` stands for. */
MsTile ms_tile_default(MsMode mode, MsLayer layer);
char ms_tile_symbol(MsMode mode, MsLayer layer, MsTile tile);

/* Takes either letter case. False for a symbol that the layer does not have. */
bool ms_tile_parse(MsMode mode, MsLayer layer, char symbol, MsTile *tile);
