/* What the phases of one turn share, and each phase's entry. */
#pragma once

#include "swap/matches.h"
#include "swap/recorder.h"

/* The blasts of effects, on their way to the next step. */
typedef struct {
    MsMask cells, stripped;
    MsMask across, along; /* where rays start */
} MsWaitingBlasts;

typedef struct {
    MsSwapState *state;
    const MsSwapRules *rules;
    MsRecorder *recorder; /* or NULL */
    bool foreseeing;      /* only what a player sees coming: nothing is drawn */
    bool runaway, stuck;
    bool blast_waits;
    int steps, cleared, shuffles;
    int effort;               /* stands for the time that the turn takes: see play.c */
    MsRowSet dropped_to_exit; /* the cargo that has been dropped in this settling */
    MsMask cleared_cells;
    MsWaitingBlasts waiting; /* only while `blast_waits` */
} MsTurn;

/* What the player did to set off the first step. */
typedef struct {
    MsMask swapped, hammered; /* a tapped cell counts as swapped with itself */
    MsMove move;              /* where there are swapped cells */
} MsAction;

/* The homing specials that wait to fly, by the cells that they start from. */
typedef struct {
    MsMask fired, instant;
    /* A swap of two specials, on one of the fired cells, has more of them or gives one a load. */
    MsMask combined;
    int more;
    MsPieceCode load;
} MsFlights;

/* Where one step's matches and blasts reach. */
typedef struct {
    MsMask cells; /* all of the next three */
    MsMask matched, blasted, hammered;
    MsMask stripped; /* a part of the blasted */
    MsMask spent;    /* specials that have fired */
    struct {
        MsMask cells, matched;
    } with_carpet; /* the same for what carries carpet */

    /* Only in a level that `has_rare_blasts`. */
    MsFlights flights;
    int instant_count;
    MsMask relit; /* where bombs leave a lit one */
} MsHits;

/* The specials that a step's matches make. */
typedef struct {
    MsPieces pieces;
    MsMask homing; /* an instant one is only here, and not among the pieces */
} MsEarned;

/* A thing while its effects run, or with `once` all the things of a row. */
typedef struct {
    const MsRow *row;
    MsMask cells;
    MsThing color;
    MsMask *replaceable; /* the row's things that act in "onTurn" and are still there */
    int *choices_left;   /* to all effects that run now */
} MsActor;

static inline MsSwapBoard *ms_turn_board(const MsTurn *turn)
{
    return &turn->state->board;
}

static inline const MsRows *ms_turn_rows(const MsTurn *turn)
{
    return &turn->rules->board.rows;
}

static inline const MsOptions *ms_turn_options(const MsTurn *turn)
{
    return &turn->rules->common.options;
}

static inline int ms_turn_below(MsTurn *turn, int bound)
{
    return ms_random_below(&turn->state->common.random, bound);
}

static inline int ms_turn_pick(MsTurn *turn, MsMask cells)
{
    return ms_mask_nth(cells, ms_turn_below(turn, ms_mask_count(cells)));
}

/* step.c: one step, up to where the board settles. `action` is NULL after the first. */
MS_LOCAL void ms_swap_step(MsTurn *turn, MsMatches *matches, const MsAction *action);
MS_LOCAL void ms_swap_clear_pieces(MsTurn *turn, MsMask cells);

/* specials.c */
MS_LOCAL void ms_swap_earn_specials(const MsTurn *turn, const MsMatches *matches, MsMask swapped,
                                    MsEarned *earned);

/* blasts.c: the blast of the move itself, if it has one; that of each special that is hit; those
 * that effects left waiting; and that of a homing special and its load on the target. */
MS_LOCAL void ms_swap_fire_moved(MsTurn *turn, MsMove move, MsHits *hits);
MS_LOCAL void ms_swap_fire_chains(MsTurn *turn, MsHits *hits);
MS_LOCAL void ms_swap_land_waiting(MsTurn *turn, MsHits *hits);
MS_LOCAL void ms_swap_land_flight(MsTurn *turn, MsMask origin, MsMask target, MsPieceCode load,
                                  MsHits *hits);

/* homing.c: lets the first homing special that waits fly, and says whether there was one. */
MS_LOCAL bool ms_swap_fly(MsTurn *turn, MsHits *hits);

/* hits.c: lands the hits on things and pieces. */
MS_LOCAL void ms_swap_land_hits(MsTurn *turn, const MsHits *hits);
MS_LOCAL bool ms_swap_can_hammer(const MsSwapBoard *board, int index);

/* wear.c: each of the row's small things on these cells is worn once. */
MS_LOCAL void ms_swap_wear_each(MsTurn *turn, const MsRow *row, MsMask cells);
/* One thing, by all its cells, is worn so many times. Returns how many of them it took. */
MS_LOCAL int ms_swap_wear_one(MsTurn *turn, const MsRow *row, MsMask thing, int times);
MS_LOCAL void ms_swap_deliver(MsTurn *turn);
MS_LOCAL void ms_swap_lift_bare(MsTurn *turn);

/* clears.c: wears the things that answer to what the hits have taken from the board `before`. */
MS_LOCAL void ms_swap_wear_by_clears(MsTurn *turn, const MsSwapBoard *before, int instant_count);

/* effects.c: "onBreak" for those things of these rows that the board `before` had and has lost. */
MS_LOCAL void ms_swap_run_on_break(MsTurn *turn, const MsSwapBoard *before, MsRowSet rows);
/* "onTurn". Says whether the board may have to settle. */
MS_LOCAL bool ms_swap_run_on_turn(MsTurn *turn);

/* puts.c: says whether the board may have to settle. */
MS_LOCAL bool ms_swap_put(MsTurn *turn, const MsActor *actor, const MsRowEffect *effect);

/* arrivals.c: fills empty spawners, with drops and all. */
MS_LOCAL void ms_swap_refill(MsTurn *turn, MsMask spawners);
MS_LOCAL void ms_swap_advance_drops(MsTurn *turn);

/* gravity.c */
MS_LOCAL void ms_swap_settle(MsTurn *turn);

/* The cells that a piece would leave or enter if the board settled now. */
MS_LOCAL MsMask ms_swap_unsettled(const MsSwapRules *rules, const MsSwapBoard *board);

/* shuffle.c: both leave the board as it was when they fail. */
MS_LOCAL bool ms_swap_shuffle(MsTurn *turn);
MS_LOCAL bool ms_swap_deal_anew(MsTurn *turn, MsMask cells);
