/* What one layer holds on one cell, and the symbols of the built-in things. */
#pragma once

#include <string.h>

#include "core/things.h"

/* A bit for each colour, from red at bit 0. */
typedef uint8_t MsColorSet;

enum {
    MS_ALL_COLORS = (1 << MS_COLOR_COUNT) - 1
};

/* Every cell of a big thing has a tile. They differ only in `x` and `y`:
 *
 *     0,0  1,0  2,0      width 3
 *     0,1  1,1  2,1      height 2
 */
typedef struct {
    uint16_t thing;
    uint8_t depth; /* its hit points: 0 for nothing, and 1 for a thing that has none */
    /* Of an obstacle: its one colour or, for "each", those that still wear it. A thing that can
     * match and is still to be dealt has none. */
    MsColorSet colors;
    uint8_t x, y;          /* of this cell within a big thing */
    uint8_t width, height; /* of a big thing, else 0 */
} MsTile;

static inline MsColorSet ms_color_bit(MsThing color)
{
    return (MsColorSet)(1 << (color - MS_THING_RED));
}

/* The first of the colours, or MS_THING_NONE. */
static inline MsThing ms_first_color(MsColorSet colors)
{
    return colors ? (MsThing)(MS_THING_RED + __builtin_ctz(colors)) : MS_THING_NONE;
}

/* One cell of the thing, with one hit point and no colour. */
static inline MsTile ms_tile(MsThing thing)
{
    return (MsTile){.thing = (uint16_t)thing, .depth = thing != MS_THING_NONE};
}

static inline MsTile ms_tile_with_depth(MsThing thing, int depth)
{
    return (MsTile){.thing = (uint16_t)thing, .depth = (uint8_t)depth};
}

/* The top left tile of the thing as it is put or dropped: a kit's with all its hit points, and a
 * built-in with one. `color` is for a thing that has one colour, and may be MS_THING_NONE. A thing
 * of any size gets one cell. */
MsTile ms_tile_whole(const MsKit *kit, MsThing thing, MsThing color);

static inline bool ms_tile_is_big(MsTile tile)
{
    return tile.width > 0;
}

/* Whether it is all of a small thing, or the top left of a big one. */
static inline bool ms_tile_is_corner(MsTile tile)
{
    return tile.x == 0 && tile.y == 0;
}

static inline bool ms_tile_equal(MsTile a, MsTile b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

/* What `.` stands for. */
MsTile ms_tile_default(MsMode mode, MsLayer layer);

/* Of a built-in's tile. A kit's things have their symbols in a legend. */
char ms_tile_symbol(MsMode mode, MsLayer layer, MsTile tile);

/* Takes either letter case. False for a symbol that no built-in has in that layer. */
bool ms_tile_parse(MsMode mode, MsLayer layer, char symbol, MsTile *tile);
