/* The table of built-in things and of layers, and looking a thing up. */
#include "core/things.h"

#include "core/ascii.h"
#include "core/kit.h"
#include "core/text.h"

enum {
    SWAP = 1 << MS_MODE_SWAP,
    FALLING = 1 << MS_MODE_FALLING,

    PAINTED = MS_TRAIT_PAINTED,
    GOAL = MS_TRAIT_GOAL,
    MOVES = MS_TRAIT_FALLS | MS_TRAIT_SWAPS,
    PIECE = PAINTED | MS_TRAITS_CAN | MS_TRAIT_COLORED,
    COLOR = PIECE | GOAL | MS_TRAIT_DROPS,
    SPECIAL = PAINTED | GOAL | MS_TRAIT_DROPS | MS_TRAIT_SPECIAL,
    COUNTED = PAINTED | GOAL | MS_TRAIT_GOAL_ALL,
    OBSTACLE = COUNTED | MS_TRAIT_OBSTACLE,
    LOAD = OBSTACLE | MOVES | MS_TRAIT_DROPS,
    CLOSED = PAINTED | MS_TRAIT_CLOSED,

    BESIDE_OR_BLAST = MS_CAUSE_BESIDE | MS_CAUSE_BLAST,
    MATCH_OR_BLAST = MS_CAUSE_MATCH | MS_CAUSE_BLAST,
};

static const char color_help[] = N_("A piece that starts with this colour on every seed.");
static const char shape_help[] = N_("A falling piece of four bricks.");
static const char wall_help[] = N_("Nothing swaps, matches or falls across it. Blasts pass.");
static const char gravity_help[] = N_("Pieces on this cell fall that way.");

static const MsEffect spreading = {
    .kind = MS_EFFECT_PUT,
    .reach = MS_REACH_BESIDE,
    .count = 1,
    .choice_count = 1,
    .choices = {{{MS_SELF}, 1}},
    .once = true,
    .unless_hit = {MS_SELF},
};

#define TEXTS(title_text, help_text) .title = (title_text), .help = (help_text)

/* clang-format off */
static const MsThingInfo things[MS_BUILT_IN_COUNT] = {
    [MS_THING_NONE] = {"empty", '_', 0, MS_LAYER_CELLS, SWAP | FALLING, PAINTED,
        TEXTS(N_("Empty"), N_("An open cell with nothing in it at the start."))},
    [MS_THING_SCORE] = {"score", 0, 0, MS_LAYER_CELLS, SWAP | FALLING, GOAL,
        TEXTS(N_("Score"), N_("Points from everything that is cleared."))},
    [MS_THING_RED] = {"red", 'r', 1, MS_LAYER_CELLS, SWAP, COLOR, TEXTS(N_("Red"), color_help)},
    [MS_THING_GREEN] = {"green", 'g', 1, MS_LAYER_CELLS, SWAP, COLOR, TEXTS(N_("Green"), color_help)},
    [MS_THING_BLUE] = {"blue", 'b', 1, MS_LAYER_CELLS, SWAP, COLOR, TEXTS(N_("Blue"), color_help)},
    [MS_THING_YELLOW] = {"yellow", 'y', 1, MS_LAYER_CELLS, SWAP, COLOR, TEXTS(N_("Yellow"), color_help)},
    [MS_THING_PURPLE] = {"purple", 'p', 1, MS_LAYER_CELLS, SWAP, COLOR, TEXTS(N_("Purple"), color_help)},
    [MS_THING_ORANGE] = {"orange", 'o', 1, MS_LAYER_CELLS, SWAP, COLOR, TEXTS(N_("Orange"), color_help)},
    [MS_THING_CYAN] = {"cyan", 'c', 1, MS_LAYER_CELLS, SWAP, COLOR, TEXTS(N_("Cyan"), color_help)},
    [MS_THING_WHITE] = {"white", 'w', 1, MS_LAYER_CELLS, SWAP, COLOR, TEXTS(N_("White"), color_help)},
    [MS_THING_CRATE] = {"crate", '1', 5, MS_LAYER_CELLS, SWAP, OBSTACLE,
        TEXTS(N_("Crate"), N_("Stays put. A match beside it or a blast over it takes one layer.")),
        .hit_by = BESIDE_OR_BLAST},
    [MS_THING_JELLY] = {"jelly", '1', 3, MS_LAYER_FLOOR, SWAP, OBSTACLE | MS_TRAITS_CAN,
        TEXTS(N_("Jelly"), N_("Lies under a piece, and loses a layer when that piece is cleared.")),
        .hit_by = MATCH_OR_BLAST},
    [MS_THING_LOCK] = {"lock", '1', 3, MS_LAYER_LOCKS, SWAP, OBSTACLE | MS_TRAIT_MATCHES,
        TEXTS(N_("Lock"), N_("Holds a piece in place. Matching the piece takes a layer and spares it.")),
        .hit_by = MATCH_OR_BLAST},
    [MS_THING_STONE] = {"stone", 's', 1, MS_LAYER_CELLS, SWAP, LOAD,
        TEXTS(N_("Stone"), N_("Falls and swaps but never matches. A match beside it breaks it.")),
        .hit_by = BESIDE_OR_BLAST},
    [MS_THING_MOSS] = {"moss", 'm', 1, MS_LAYER_CELLS, SWAP, OBSTACLE,
        TEXTS(N_("Moss"), N_("Breaks like a crate, and takes over a piece after a move that broke none.")),
        .hit_by = BESIDE_OR_BLAST, .on_turn = {&spreading, 1}},
    [MS_THING_CARGO] = {"cargo", '@', 1, MS_LAYER_CELLS, SWAP, LOAD,
        TEXTS(N_("Cargo"), N_("Falls and swaps, cannot be destroyed, and is delivered at an exit.")),
        .hit_by = MS_CAUSE_EXIT},
    [MS_THING_CARPET] = {"carpet", '~', 1, MS_LAYER_FLOOR, SWAP, COUNTED,
        TEXTS(N_("Carpet"), N_("A match or blast that starts on it lays more on the cells it empties."))},
    [MS_THING_ROW] = {"row", '-', 1, MS_LAYER_SPECIALS, SWAP, SPECIAL,
        TEXTS(N_("Row blaster"), N_("Hits its whole row when it is cleared."))},
    [MS_THING_COLUMN] = {"column", '|', 1, MS_LAYER_SPECIALS, SWAP, SPECIAL,
        TEXTS(N_("Column blaster"), N_("Hits its whole column when it is cleared."))},
    [MS_THING_BOMB] = {"bomb", '+', 1, MS_LAYER_SPECIALS, SWAP, SPECIAL,
        TEXTS(N_("Bomb"), N_("Hits the 3×3 cells around it when it is cleared."))},
    [MS_THING_PRISM] = {"prism", '*', 1, MS_LAYER_CELLS, SWAP, SPECIAL | MOVES,
        TEXTS(N_("Prism"), N_("Swapped with a piece, it hits every piece of that colour."))},
    [MS_THING_LINES] = {"lines", 0, 0, MS_LAYER_CELLS, FALLING, GOAL,
        TEXTS(N_("Lines"), N_("Rows that were filled and cleared."))},
    [MS_THING_BRICK] = {"brick", 'x', 1, MS_LAYER_CELLS, FALLING, COUNTED,
        TEXTS(N_("Brick"), N_("Fills its cell until its row is cleared."))},
    [MS_THING_DEALT] = {"dealt", '.', 1, MS_LAYER_CELLS, SWAP, PIECE,
        TEXTS(N_("Dealt piece"), N_("A piece whose colour comes from the seed."))},
    [MS_THING_BLOCKED] = {"blocked", '#', 1, MS_LAYER_CELLS, SWAP | FALLING, CLOSED,
        TEXTS(N_("Blocked"), N_("No part of the board. Nothing falls through it."))},
    [MS_THING_GAP] = {"gap", ':', 1, MS_LAYER_CELLS, SWAP, CLOSED,
        TEXTS(N_("Gap"), N_("Holds nothing, but pieces fall through it."))},
    [MS_THING_SPAWNER] = {"spawner", 'v', 1, MS_LAYER_SPAWNERS, SWAP, PAINTED,
        TEXTS(N_("Spawner"), N_("New pieces enter here."))},
    [MS_THING_EXIT] = {"exit", 'v', 1, MS_LAYER_EXITS, SWAP, PAINTED,
        TEXTS(N_("Exit"), N_("Cargo is delivered here."))},
    [MS_THING_SHAPE_I] = {"I", 'x', 1, MS_LAYER_CELLS, FALLING, 0, TEXTS(N_("I piece"), shape_help)},
    [MS_THING_SHAPE_O] = {"O", 'x', 1, MS_LAYER_CELLS, FALLING, 0, TEXTS(N_("O piece"), shape_help)},
    [MS_THING_SHAPE_T] = {"T", 'x', 1, MS_LAYER_CELLS, FALLING, 0, TEXTS(N_("T piece"), shape_help)},
    [MS_THING_SHAPE_S] = {"S", 'x', 1, MS_LAYER_CELLS, FALLING, 0, TEXTS(N_("S piece"), shape_help)},
    [MS_THING_SHAPE_Z] = {"Z", 'x', 1, MS_LAYER_CELLS, FALLING, 0, TEXTS(N_("Z piece"), shape_help)},
    [MS_THING_SHAPE_J] = {"J", 'x', 1, MS_LAYER_CELLS, FALLING, 0, TEXTS(N_("J piece"), shape_help)},
    [MS_THING_SHAPE_L] = {"L", 'x', 1, MS_LAYER_CELLS, FALLING, 0, TEXTS(N_("L piece"), shape_help)},
    [MS_THING_HOMING] = {"homing", '%', 1, MS_LAYER_SPECIALS, SWAP, SPECIAL,
        TEXTS(N_("Homing special"), N_("Hits the cells beside it, and flies to what a goal needs."))},
    [MS_THING_LIT_BOMB] = {"lit-bomb", '+', 1, MS_LAYER_SPECIALS, SWAP, MS_TRAIT_SPECIAL,
        TEXTS(N_("Lit bomb"), N_("Falls, and goes off a second time."))},
    [MS_THING_COLORLESS] = {"colorless", '.', 1, MS_LAYER_CELLS, SWAP, MOVES | MS_TRAIT_COLORED,
        TEXTS(N_("No colour"), N_("A special that matches nothing."))},
    [MS_THING_WALL_RIGHT] = {"wall-right", '|', 1, MS_LAYER_WALLS, SWAP, PAINTED,
        TEXTS(N_("Wall on the right"), wall_help)},
    [MS_THING_WALL_BELOW] = {"wall-below", '_', 1, MS_LAYER_WALLS, SWAP, PAINTED,
        TEXTS(N_("Wall below"), wall_help)},
    [MS_THING_WALL_BOTH] = {"wall-both", '+', 1, MS_LAYER_WALLS, SWAP, PAINTED,
        TEXTS(N_("Walls on the right and below"), wall_help)},
    [MS_THING_GRAVITY_LEFT] = {"gravity-left", '<', 1, MS_LAYER_GRAVITY, SWAP, PAINTED,
        TEXTS(N_("Gravity to the left"), gravity_help)},
    [MS_THING_GRAVITY_UP] = {"gravity-up", '^', 1, MS_LAYER_GRAVITY, SWAP, PAINTED,
        TEXTS(N_("Gravity upwards"), gravity_help)},
    [MS_THING_GRAVITY_RIGHT] = {"gravity-right", '>', 1, MS_LAYER_GRAVITY, SWAP, PAINTED,
        TEXTS(N_("Gravity to the right"), gravity_help)},
};
/* clang-format on */

MsThing ms_thing_after(const MsKit *kit, MsThing thing)
{
    if (ms_thing_is_built_in(thing + 1))
        return thing + 1;
    int index = ms_thing_is_built_in(thing) ? 0 : ms_kit_index_of(thing) + 1;
    return kit && index < kit->thing_count ? ms_kit_thing(kit, index) : (MsThing)MS_THING_LIMIT;
}

const MsThingInfo *ms_thing_info(const MsKit *kit, MsThing thing)
{
    return ms_thing_is_built_in(thing) ? &things[thing] : &kit->things[ms_kit_index_of(thing)];
}

MsLayer ms_thing_layer(MsThing thing)
{
    if (thing >= MS_THING_KIT_FIRST && thing <= MS_THING_KIT_LAST)
        return ms_kit_layer_of(thing);
    return ms_thing_is_built_in(thing) ? things[thing].layer : MS_LAYER_CELLS;
}

const char *ms_thing_name(MsThing thing)
{
    return ms_thing_is_built_in(thing) ? things[thing].name : NULL;
}

bool ms_thing_has(const MsKit *kit, MsThing thing, unsigned traits)
{
    return ms_thing_info(kit, thing)->traits & traits;
}

bool ms_thing_in_mode(MsThing thing, MsMode mode)
{
    return (ms_thing_is_built_in(thing) ? things[thing].modes : SWAP) & 1U << mode;
}

MsThing ms_thing_find(const MsKit *kit, const char *name)
{
    MsThing found = MS_THING_NONE;
    MS_FOR_EACH_THING (thing, kit)
        if (ms_equal_in_any_case(ms_thing_info(kit, thing)->name, name))
            found = thing;
    return found;
}

const char *ms_thing_title(const MsKit *kit, MsThing thing)
{
    const MsThingInfo *info = ms_thing_info(kit, thing);
    if (ms_thing_is_built_in(thing))
        return _(info->title);
    return info->title ? info->title : info->name;
}

const char *ms_thing_help(const MsKit *kit, MsThing thing)
{
    const MsThingInfo *info = ms_thing_info(kit, thing);
    return ms_thing_is_built_in(thing) ? _(info->help) : info->help;
}

const char *ms_layer_name(MsLayer layer)
{
    static const char *const names[MS_LAYER_COUNT] = {
        "cells", "specials", "floor", "locks", "spawners", "exits", "buried", "walls", "gravity"};
    return names[layer];
}

bool ms_layer_in_mode(MsLayer layer, MsMode mode)
{
    return layer == MS_LAYER_CELLS || mode == MS_MODE_SWAP;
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
