/* The table of rules and points. */
#include "core/options.h"

enum {
    SWAP = 1 << MS_MODE_SWAP,
    FALLING = 1 << MS_MODE_FALLING,
};

const MsOptions ms_default_options = {
    .specials = true,
    .refill = true,
    .bomb_radius = 1,
    .points = {10, 20, 500, 100, 30, true},
};

#define AT(field) offsetof(MsOptions, field), sizeof ms_default_options.field
#define SWITCH .type = MS_OPTION_IS_SWITCH, .high = 1
#define NUMBER(from, to) .type = MS_OPTION_IS_NUMBER, .low = (from), .high = (to)
#define WORDS(count, ...) .type = MS_OPTION_IS_WORD, .high = (count)-1, .words = {__VA_ARGS__}
#define POINTS NUMBER(0, MS_MAX_POINTS)

/* clang-format off */
static const MsOptionInfo table[MS_OPTION_COUNT] = {
    [MS_OPTION_SPECIALS] = {"rules", "specials", SWAP, AT(specials), SWITCH},
    [MS_OPTION_REFILL] = {"rules", "refill", SWAP, AT(refill), SWITCH},
    [MS_OPTION_SPEED_UP] = {"rules", "speedUp", SWAP, AT(speed_up), SWITCH},
    [MS_OPTION_MATCH] = {"rules", "match", SWAP, AT(match_connected), WORDS(2, "lines", "connected")},
    [MS_OPTION_DEADLOCK] = {"rules", "deadlock", SWAP, AT(deadlock_loses), WORDS(2, "shuffle", "lose")},
    [MS_OPTION_SQUARE] = {"rules", "square", SWAP, AT(square), WORDS(3, "none", "piece", "instant")},
    [MS_OPTION_FIRE] = {"rules", "fire", SWAP, AT(fire_on_touch), WORDS(2, "match", "touch")},
    [MS_OPTION_BOMB_RADIUS] = {"rules", "bombRadius", SWAP, AT(bomb_radius), NUMBER(1, 2)},
    [MS_OPTION_BOMB_TWICE] = {"rules", "bombTwice", SWAP, AT(bomb_twice), SWITCH},
    [MS_OPTION_SLIDE] = {"rules", "slide", SWAP, AT(slide), WORDS(3, "left", "right", "none")},
    [MS_OPTION_LOOP_SLIDES] = {"rules", "loopSlides", SWAP, AT(loop_slides), SWITCH},
    [MS_OPTION_BAG] = {"rules", "bag", FALLING, AT(bag), SWITCH},
    [MS_OPTION_POINTS_PIECE] = {"points", "piece", SWAP, AT(points.piece), POINTS},
    [MS_OPTION_POINTS_HIT] = {"points", "hit", SWAP, AT(points.hit), POINTS},
    [MS_OPTION_POINTS_EXIT] = {"points", "exit", SWAP, AT(points.exit), POINTS},
    [MS_OPTION_POINTS_MOVE_LEFT] = {"points", "moveLeft", SWAP | FALLING, AT(points.move_left), POINTS},
    [MS_OPTION_POINTS_SECOND_LEFT] = {"points", "secondLeft", SWAP | FALLING, AT(points.second_left), POINTS},
    [MS_OPTION_POINTS_CASCADE] = {"points", "cascade", SWAP, AT(points.cascade), SWITCH},
};
/* clang-format on */

const MsOptionInfo *ms_option_info(MsOption option)
{
    return &table[option];
}

/* An option with two values is a bool, and any other an int or an enum. */
int ms_options_get(const MsOptions *options, MsOption option)
{
    const void *field = (const char *)options + table[option].offset;
    return table[option].size == sizeof(bool) ? *(const bool *)field : *(const int *)field;
}

void ms_options_set(MsOptions *options, MsOption option, int value)
{
    void *field = (char *)options + table[option].offset;
    if (table[option].size == sizeof(bool))
        *(bool *)field = value;
    else
        *(int *)field = value;
}
