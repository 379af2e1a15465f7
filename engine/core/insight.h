/* What a mode tells the bot with a skill: how soon a move is spotted, and what a position is worth.
 * A studio's calibration rests on that bot, so all behind this interface is final once released. */
#pragma once

#include "core/mode.h"

/* What the bot works out once before a move, and then holds every outcome against. A mode's own
 * plan begins with this. */
typedef struct {
    const MsState *start;
    bool is_keen; /* it also looks for the moves that a move sets up */
} MsPlan;

/* How far a move was played to reach a state. */
typedef enum {
    MS_SIGHT_FORESEEN, /* by `foresee`, so refills and what things do are still to come */
    MS_SIGHT_PLAYED,
} MsSight;

/* The ends of a game are worth some moves and no more, so that they can be averaged with other
 * futures: a slim chance of a quick win does not outweigh sure progress. */
enum {
    MS_WORTH_OF_WINNING = 6 * MS_WORTH_OF_A_MOVE,
    MS_COST_OF_LOSING = 100 * MS_WORTH_OF_A_MOVE,
    MS_LONGEST_TIME_TO_SPOT = 1000,
};

struct MsInsight {
    /* Nothing is drawn between a move and the next, so there is only one future to imagine. */
    bool next_turn_is_known;

    /* Completes a plan that has its common part. NULL in a mode that adds nothing. */
    void (*plan)(MsPlan *plan);
    /* The longest that it takes to spot a listed move, up to MS_LONGEST_TIME_TO_SPOT.
     * `last` is the player's move before, or NULL. NULL in a mode with `moves_in_plain_sight`. */
    int (*time_to_spot)(const MsPlan *plan, MsMove move, const MsMove *last);
    /* The worth of a state that is not won, and that came of the plan's start: what it would still
     * cost to win, negated. A good move gains a few times MS_WORTH_OF_A_MOVE. */
    int64_t (*weigh)(const MsPlan *plan, const MsState *state, MsSight sight);
};
