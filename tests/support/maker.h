/* What the files that make a random level share. */
#pragma once

#include "core/level.h"
#include "core/random.h"

typedef struct {
    MsLevel *level;
    MsRandom random;
    bool small;
    int mechanic_chance; /* in percent, so that some levels are plain and some have everything */
} Maker;

static inline int between(Maker *maker, int low, int high)
{
    return low + ms_random_below(&maker->random, high - low + 1);
}

static inline bool chance(Maker *maker, int percent)
{
    return between(maker, 1, 100) <= percent;
}

#define ONE_OF(maker, array) ((array)[between(maker, 0, MS_LENGTH(array) - 1)])

static inline bool takes_mechanic(Maker *maker)
{
    return chance(maker, maker->mechanic_chance);
}

/* The percentage of cells that a mechanic covers: often none, mostly few, now and then many. */
static inline int density(Maker *maker, int usual)
{
    if (!takes_mechanic(maker))
        return 0;
    return between(maker, 1, chance(maker, 10) ? 4 * usual : usual);
}

static inline MsCell any_cell(Maker *maker)
{
    int x = between(maker, 0, maker->level->board.width - 1);
    return (MsCell){x, between(maker, 0, maker->level->board.height - 1)};
}

static inline MsThing any_color(Maker *maker)
{
    return between(maker, MS_THING_RED, MS_THING_WHITE);
}

static inline MsThing color_in_play(Maker *maker)
{
    MsThing color = any_color(maker);
    while (maker->level->weights[color] == 0)
        color = any_color(maker);
    return color;
}

static inline MsThing likely_color(Maker *maker)
{
    return chance(maker, 90) ? color_in_play(maker) : any_color(maker);
}

/* random_level.c. A level with its size, colours, limit and the rules that need no kit. */
Maker begin_level(uint32_t seed, bool small);
/* Paints the built-in on about `percent` of the cells that can hold it. */
void scatter(Maker *maker, MsThing thing, int percent);
/* These three use only built-ins. */
void paint_board(Maker *maker);
void add_flow(Maker *maker);
void choose_goals(Maker *maker);

/* random_kit.c. Its things have names of one letter. */
MsKit *make_kit(Maker *maker);

/* random_kit_board.c. Both leave a board that the level's rules accept. */
void paint_kit_things(Maker *maker);
void paint_walls_and_gravity(Maker *maker);
