/* The weights of the bot with a skill. A *price* is what something still to be done costs, an
 * *extra* comes on top of that, and a *worth* is what something in hand saves.
 *
 * They were found by playing: all were nudged at random, each time in pairs of games on the same
 * refills, and moved towards the side that won sooner. Those that few levels use were
 * estimated. docs/methods.md says on which levels. */
#pragma once

/* For each that a goal has left. */
enum {
    MS_PRICE_OF_PIECE = 260,
    MS_PRICE_OF_TEN_POINTS = 190, /* less than a piece, since cascades multiply points */
    MS_PRICE_OF_SPECIAL = 5100,
    MS_PERCENT_FOR_MAKING = 70, /* of that price; the rest is for firing it */
    MS_PRICE_OF_CARPET = 150,
    MS_PRICE_OF_ENDLESS_HIT = 560,
    MS_PRICE_OF_THING = 45,   /* little, because its layers have their own price */
    MS_PRICE_OF_CARGO = 2300, /* much, so that the last step is not put off */
};

/* For the work that a goal has before it. */
enum {
    MS_PRICE_OF_LAYER = 190,
    MS_PRICE_OF_TOUGH_LAYER = 1100, /* no plain match wears it, so it takes a special or a key */
    MS_EXTRA_AT_EDGE = 75,
    MS_EXTRA_IN_CORNER = 190,
    MS_EXTRA_WALLED_IN = 150,
    MS_PRICE_OF_CARGO_STEP = 170,
    MS_PRICE_OF_WAY_ASIDE = 900,     /* a swap that moves cargo aside is seldom on offer */
    MS_EXTRA_STRANDED = 5000,        /* and at the end of a column, hardly ever */
    MS_EXTRA_FOR_MISSING = 1400,     /* more than a hit gains, so growing comes first */
    MS_PRICE_OF_LAST_GROWER = 45000, /* half of it for two, and so on */
};

/* How pressing a goal is. */
enum {
    MS_PERCENT_FOR_LONGEST_GOAL = 70,
    MS_PERCENT_AT_ONCE = 54,     /* cells are quicker than their price: one blast hits many */
    MS_PERCENT_AT_THE_END = 280, /* more for cells, when nothing else is left */
    MS_COST_NEAR_THE_END = 1500, /* where half of that applies */
};

/* For each layer of a thing, whether or not a goal wants it. */
enum {
    MS_PRICE_OF_BLOCKER = 150, /* an open board has more swaps and longer cascades */
    MS_PRICE_OF_LOOSE_BLOCKER = 170,
    MS_EXTRA_IN_THE_WAY = 160,
    MS_EXTRA_FOR_DAM = 200,    /* it keeps new pieces from empty cells */
    MS_PRICE_OF_SOURCE = 310,  /* it puts nuisances for as long as it lives */
    MS_PRICE_OF_SPREAD = 410,  /* once, for letting a nuisance grow */
    MS_PRICE_OF_GIFT = 600,    /* shared among its layers */
    MS_PRICE_OF_THREAT = 2700, /* divided by the moves until it goes off */
    MS_WORTH_OF_FRAGILE_LAYER = 1000,
};

/* For specials on the board. */
enum {
    MS_WORTH_OF_BLASTER = 760,
    MS_WORTH_OF_BOMB = 940,
    MS_WORTH_OF_BIG_BOMB = 2800, /* it is wider, or goes off twice */
    MS_WORTH_OF_HOMING = 2000,   /* it finds the awkward cells by itself */
    MS_WORTH_OF_PRISM = 9900,    /* more than it clears alone, so it waits for a partner */
    MS_WORTH_OF_AIM = 940,       /* its blast would reach a target from where it lies */
    MS_WORTH_OF_PAIR = 1600,
    MS_WORTH_OF_PRISM_PAIR = 1700,
    MS_WORTH_OF_NEAR_PAIR = 96,
};

/* For what a move sets up. */
enum {
    MS_PERCENT_FOR_CHANCE = 47, /* of the special that the next swap could make */
    MS_PERCENT_FOR_SECOND_CHANCE = 20,
    MS_WORTH_OF_READY_HIT = 650,     /* a swap would hit a target, or dig towards one */
    MS_WORTH_OF_READY_SPECIAL = 170, /* a swap would fire it */
    MS_WORTH_OF_READY_PIECE = 4,     /* more swaps to choose from, and fewer deadlocks */
    MS_WORTH_OF_NEW_PIECE = 220,
    MS_WORTH_OF_STIRRING = 2000, /* for changing all the pieces near the targets */
    MS_SMALLEST_FOCUS = 4,       /* pieces; keeps one alone from having all that worth */
};
