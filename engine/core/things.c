/* The table of things and layers. */
#include "core/things.h"

#include "core/ascii.h"
#include "core/text.h"

enum {
    SWAP = 1 << MS_MODE_SWAP,
    FALLING = 1 << MS_MODE_FALLING,

    PAINTED = MS_TRAIT_PAINTED,
    GOAL = MS_TRAIT_GOAL,
    PIECE = PAINTED | MS_TRAIT_FALLS,
    COLOR = PIECE | MS_TRAIT_COLORED | GOAL,
    SPECIAL = PAINTED | GOAL | MS_TRAIT_DROPS,
    OBSTACLE = PAINTED | GOAL | MS_TRAIT_GOAL_ALL,
    LOAD = OBSTACLE | PIECE | MS_TRAIT_DROPS,
    CLOSED = PAINTED | MS_TRAIT_CLOSED,
};

static const char color_help[] = N_("A piece that starts with this colour on every seed.");
static const char shape_help[] = N_("A falling piece of four bricks.");

/* clang-format off */
static const MsThingInfo things[MS_THING_COUNT] = {
    [MS_THING_NONE] = {"empty", '_', 0, MS_LAYER_CELLS, SWAP | FALLING, PAINTED,
        N_("Empty"), N_("An open cell with nothing in it at the start.")},
    [MS_THING_SCORE] = {"score", 0, 0, MS_LAYER_CELLS, SWAP | FALLING, GOAL,
        N_("Score"), N_("Points from everything that is cleared.")},
    [MS_THING_RED] = {"red", 'r', 1, MS_LAYER_CELLS, SWAP, COLOR, N_("Red"), color_help},
    [MS_THING_GREEN] = {"green", 'g', 1, MS_LAYER_CELLS, SWAP, COLOR, N_("Green"), color_help},
    [MS_THING_BLUE] = {"blue", 'b', 1, MS_LAYER_CELLS, SWAP, COLOR, N_("Blue"), color_help},
    [MS_THING_YELLOW] = {"yellow", 'y', 1, MS_LAYER_CELLS, SWAP, COLOR, N_("Yellow"), color_help},
    [MS_THING_PURPLE] = {"purple", 'p', 1, MS_LAYER_CELLS, SWAP, COLOR, N_("Purple"), color_help},
    [MS_THING_ORANGE] = {"orange", 'o', 1, MS_LAYER_CELLS, SWAP, COLOR, N_("Orange"), color_help},
    [MS_THING_CYAN] = {"cyan", 'c', 1, MS_LAYER_CELLS, SWAP, COLOR, N_("Cyan"), color_help},
    [MS_THING_WHITE] = {"white", 'w', 1, MS_LAYER_CELLS, SWAP, COLOR, N_("White"), color_help},
    [MS_THING_CRATE] = {"crate", '1', 5, MS_LAYER_CELLS, SWAP, OBSTACLE,
        N_("Crate"), N_("Stays put. A match beside it or a blast over it takes one layer.")},
    [MS_THING_JELLY] = {"jelly", '1', 3, MS_LAYER_FLOOR, SWAP, OBSTACLE,
        N_("Jelly"), N_("Lies under a piece, and loses a layer when that piece is cleared.")},
    [MS_THING_LOCK] = {"lock", '1', 3, MS_LAYER_LOCKS, SWAP, OBSTACLE,
        N_("Lock"), N_("Holds a piece in place. Matching the piece takes a layer and spares it.")},
    [MS_THING_STONE] = {"stone", 's', 1, MS_LAYER_CELLS, SWAP, LOAD,
        N_("Stone"), N_("Falls and swaps but never matches. A match beside it breaks it.")},
    [MS_THING_MOSS] = {"moss", 'm', 1, MS_LAYER_CELLS, SWAP, OBSTACLE,
        N_("Moss"), N_("Breaks like a crate, and takes over a piece after a move that broke none.")},
    [MS_THING_CARGO] = {"cargo", '@', 1, MS_LAYER_CELLS, SWAP, LOAD,
        N_("Cargo"), N_("Falls and swaps, cannot be destroyed, and is delivered at an exit.")},
    [MS_THING_CARPET] = {"carpet", '~', 1, MS_LAYER_FLOOR, SWAP, OBSTACLE,
        N_("Carpet"), N_("A match or blast that starts on it lays more on the cells it empties.")},
    [MS_THING_ROW] = {"row", '-', 1, MS_LAYER_SPECIALS, SWAP, SPECIAL,
        N_("Row blaster"), N_("Hits its whole row when it is cleared.")},
    [MS_THING_COLUMN] = {"column", '|', 1, MS_LAYER_SPECIALS, SWAP, SPECIAL,
        N_("Column blaster"), N_("Hits its whole column when it is cleared.")},
    [MS_THING_BOMB] = {"bomb", '+', 1, MS_LAYER_SPECIALS, SWAP, SPECIAL,
        N_("Bomb"), N_("Hits the 3×3 cells around it when it is cleared.")},
    [MS_THING_PRISM] = {"prism", '*', 1, MS_LAYER_CELLS, SWAP, SPECIAL | PIECE,
        N_("Prism"), N_("Swapped with a piece, it hits every piece of that colour.")},
    [MS_THING_LINES] = {"lines", 0, 0, MS_LAYER_CELLS, FALLING, GOAL,
        N_("Lines"), N_("Rows that were filled and cleared.")},
    [MS_THING_BRICK] = {"brick", 'x', 1, MS_LAYER_CELLS, FALLING, OBSTACLE,
        N_("Brick"), N_("Fills its cell until its row is cleared.")},
    [MS_THING_DEALT] = {"dealt", '.', 1, MS_LAYER_CELLS, SWAP, PIECE | MS_TRAIT_COLORED,
        N_("Dealt piece"), N_("A piece whose colour comes from the seed.")},
    [MS_THING_BLOCKED] = {"blocked", '#', 1, MS_LAYER_CELLS, SWAP | FALLING, CLOSED,
        N_("Blocked"), N_("No part of the board. Nothing falls through it.")},
    [MS_THING_GAP] = {"gap", ':', 1, MS_LAYER_CELLS, SWAP, CLOSED,
        N_("Gap"), N_("Holds nothing, but pieces fall through it.")},
    [MS_THING_SPAWNER] = {"spawner", 'v', 1, MS_LAYER_SPAWNERS, SWAP, PAINTED,
        N_("Spawner"), N_("New pieces enter here.")},
    [MS_THING_EXIT] = {"exit", 'v', 1, MS_LAYER_EXITS, SWAP, PAINTED,
        N_("Exit"), N_("Cargo is delivered here.")},
    [MS_THING_SHAPE_I] = {"I", 'x', 1, MS_LAYER_CELLS, FALLING, 0, N_("I piece"), shape_help},
    [MS_THING_SHAPE_O] = {"O", 'x', 1, MS_LAYER_CELLS, FALLING, 0, N_("O piece"), shape_help},
    [MS_THING_SHAPE_T] = {"T", 'x', 1, MS_LAYER_CELLS, FALLING, 0, N_("T piece"), shape_help},
    [MS_THING_SHAPE_S] = {"S", 'x', 1, MS_LAYER_CELLS, FALLING, 0, N_("S piece"), shape_help},
    [MS_THING_SHAPE_Z] = {"Z", 'x', 1, MS_LAYER_CELLS, FALLING, 0, N_("Z piece"), shape_help},
    [MS_THING_SHAPE_J] = {"J", 'x', 1, MS_LAYER_CELLS, FALLING, 0, N_("J piece"), shape_help},
    [MS_THING_SHAPE_L] = {"L", 'x', 1, MS_LAYER_CELLS, FALLING, 0, N_("L piece"), shape_help},
};
/* clang-format on */

const MsThingInfo *ms_thing_info(MsThing thing)
{
    return &things[thing];
}

MsLayer ms_thing_layer(MsThing thing)
{
    return (unsigned)thing < MS_THING_COUNT ? things[thing].layer : MS_LAYER_CELLS;
}

const char *ms_thing_name(MsThing thing)
{
    return (unsigned)thing < MS_THING_COUNT ? things[thing].name : NULL;
}

bool ms_thing_has(MsThing thing, MsTrait trait)
{
    return things[thing].traits & trait;
}

bool ms_thing_in_mode(MsThing thing, MsMode mode)
{
    return things[thing].modes & 1U << mode;
}

const char *ms_layer_name(MsLayer layer)
{
    static const char *const names[MS_LAYER_COUNT] = {"cells", "specials", "floor",
                                                      "locks", "spawners", "exits"};
    return names[layer];
}

bool ms_layer_in_mode(MsLayer layer, MsMode mode)
{
    for (MsThing thing = 0; thing < (MsThing)MS_THING_COUNT; thing++)
        if (things[thing].layer == layer && ms_thing_in_mode(thing, mode))
            return true;
    return false;
}

const char *ms_mode_name(MsMode mode)
{
    static const char *const names[MS_MODE_COUNT] = {"swap", "falling"};
    return names[mode];
}

const char *ms_booster_name(MsBooster booster)
{
    static const char *const names[MS_BOOSTER_COUNT] = {"hint", "shuffle", "hammer", "swap"};
    return names[booster];
}

MsTile ms_tile_default(MsMode mode, MsLayer layer)
{
    bool dealt = layer == MS_LAYER_CELLS && ms_thing_in_mode(MS_THING_DEALT, mode);
    return ms_tile(dealt ? MS_THING_DEALT : MS_THING_NONE);
}

char ms_tile_symbol(MsMode mode, MsLayer layer, MsTile tile)
{
    if (ms_tile_equal(tile, ms_tile_default(mode, layer)))
        return '.';
    return (char)(things[tile.thing].symbol + (tile.depth > 1 ? tile.depth - 1 : 0));
}

bool ms_tile_parse(MsMode mode, MsLayer layer, char symbol, MsTile *tile)
{
    if (symbol == '.') {
        *tile = ms_tile_default(mode, layer);
        return true;
    }
    for (int thing = 0; thing < MS_THING_COUNT; thing++) {
        const MsThingInfo *info = &things[thing];
        if (info->layer != layer || !ms_thing_in_mode(thing, mode) || !(info->traits & PAINTED))
            continue;
        for (int depth = thing != MS_THING_NONE; depth <= info->max_depth; depth++) {
            MsTile candidate = {(uint8_t)thing, (uint8_t)depth};
            if (ms_tile_symbol(mode, layer, candidate) == ms_lower_case(symbol)) {
                *tile = candidate;
                return true;
            }
        }
    }
    return false;
}
