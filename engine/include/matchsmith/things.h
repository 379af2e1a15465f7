/* What can lie on a board or be asked for by a goal.
 *
 * In all the library's enums the numbers are final, and later releases only append.
 */
#pragma once

#include "export.h"

/* A cell holds at most one thing in each layer. */
typedef enum {
    MS_LAYER_CELLS = 0,
    MS_LAYER_SPECIALS = 1,
    MS_LAYER_FLOOR = 2,
    MS_LAYER_LOCKS = 3,
    MS_LAYER_SPAWNERS = 4,
    MS_LAYER_EXITS = 5,
    MS_LAYER_BURIED = 6,
    MS_LAYER_WALLS = 7,
    MS_LAYER_GRAVITY = 8, /* nothing where pieces fall down */
} MsLayer;

typedef enum {
    MS_THING_NONE = 0, /* in the cells layer: open and empty */
    MS_THING_SCORE = 1,
    MS_THING_RED = 2,
    MS_THING_GREEN = 3,
    MS_THING_BLUE = 4,
    MS_THING_YELLOW = 5,
    MS_THING_PURPLE = 6,
    MS_THING_ORANGE = 7,
    MS_THING_CYAN = 8,
    MS_THING_WHITE = 9,
    MS_THING_CRATE = 10,
    MS_THING_JELLY = 11,
    MS_THING_LOCK = 12,
    MS_THING_STONE = 13,
    MS_THING_MOSS = 14,
    MS_THING_CARGO = 15,
    MS_THING_CARPET = 16,
    MS_THING_ROW = 17,
    MS_THING_COLUMN = 18,
    MS_THING_BOMB = 19,
    MS_THING_PRISM = 20,
    MS_THING_LINES = 21,
    MS_THING_BRICK = 22, /* a painted brick; one that fell keeps its shape's value */
    MS_THING_DEALT = 23, /* in a level only: the seed gives it a colour */
    MS_THING_BLOCKED = 24,
    MS_THING_GAP = 25,
    MS_THING_SPAWNER = 26,
    MS_THING_EXIT = 27,
    MS_THING_SHAPE_I = 28,
    MS_THING_SHAPE_O = 29,
    MS_THING_SHAPE_T = 30,
    MS_THING_SHAPE_S = 31,
    MS_THING_SHAPE_Z = 32,
    MS_THING_SHAPE_J = 33,
    MS_THING_SHAPE_L = 34,
    MS_THING_HOMING = 35,
    MS_THING_LIT_BOMB = 36,  /* a special that a bomb leaves to fire once more */
    MS_THING_COLORLESS = 37, /* in a game only: the piece under a special that has no colour */
    MS_THING_WALL_RIGHT = 38,
    MS_THING_WALL_BELOW = 39,
    MS_THING_WALL_BOTH = 40,
    MS_THING_GRAVITY_LEFT = 41,
    MS_THING_GRAVITY_UP = 42,
    MS_THING_GRAVITY_RIGHT = 43,

    /* A kit's things have numbers in this range. They hold for all levels of one kit, and change
     * when the kit does, so store names instead: see ms_game_thing_name. */
    MS_THING_KIT_FIRST = 256,
    MS_THING_KIT_LAST = 1279,
} MsThing;

/* The thing's name as level files spell it, such as "crate". The text is static. NULL for a
 * number that is no built-in thing. */
MS_API const char *ms_thing_name(MsThing thing);

/* The layer that the thing lies in, a kit's too. MS_LAYER_CELLS also for what never lies on a
 * board. */
MS_API MsLayer ms_thing_layer(MsThing thing);
