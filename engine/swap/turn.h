/* What the phases of one turn share, and each phase's entry. */
#pragma once

#include "swap/matches.h"
#include "swap/recorder.h"

typedef struct {
    MsSwapState *state;
    const MsSwapRules *rules;
    MsRecorder *recorder; /* or NULL */
    bool foreseeing;      /* only what a player sees coming: nothing is drawn */
    bool runaway, stuck;
    int steps, cleared, shuffles;
    int effort; /* rounds and jumps of settling, placements of a deal, exchanges of a shuffle */
    MsMask cleared_cells;
} MsTurn;

/* What the player did to set off the first step. */
typedef struct {
    MsMask swapped, hammered;
    MsMove move; /* where there are swapped cells */
} MsAction;

/* Where one step's matches and blasts reach. */
typedef struct {
    MsMask cells;
    MsMask matching; /* those that also hit what is beside them */
    MsMask spent;    /* specials that have fired */
    struct {
        MsMask cells, matching;
    } with_carpet; /* the same for what carries carpet */
} MsHits;

static inline MsSwapBoard *ms_turn_board(const MsTurn *turn)
{
    return &turn->state->board;
}

static inline int ms_turn_pick(MsTurn *turn, MsMask cells)
{
    return ms_mask_nth(cells, ms_random_below(&turn->state->common.random, ms_mask_count(cells)));
}

/* step.c: one step, up to where the board settles. `action` is NULL after the first. */
void ms_swap_clear(MsTurn *turn, MsMatches *matches, const MsAction *action);

/* specials.c: fills `made` with just the specials that the matches earn. */
void ms_swap_earn_specials(const MsSwapBoard *board, const MsMatches *matches, MsMask swapped,
                           MsPieces *made);

/* blasts.c: the blast of the swap itself, if it has one; and that of each special that is hit. */
void ms_swap_fire_swapped(MsTurn *turn, MsMove move, MsHits *hits);
void ms_swap_fire_chains(MsTurn *turn, MsHits *hits);

/* obstacles.c: lands the hits on all but pieces, and returns the cells where they get through. */
MsMask ms_swap_hit_obstacles(MsTurn *turn, const MsHits *hits);
bool ms_swap_can_hit(const MsSwapBoard *board, int index);
void ms_swap_lay_carpet(MsTurn *turn, const MsHits *hits, MsMask breakable);
MsMask ms_swap_breakable(const MsSwapBoard *board);
void ms_swap_grow_moss(MsTurn *turn);
void ms_swap_deliver_cargo(MsTurn *turn);

/* drops.c */
void ms_swap_advance_drops(MsTurn *turn);
void ms_swap_enter_drops(MsTurn *turn, MsMask refilled);

/* gravity.c */
void ms_swap_settle(MsTurn *turn);

/* The cells that a piece would leave or enter if the board settled now. */
MsMask ms_swap_unsettled(const MsSwapRules *rules, const MsSwapBoard *board);

/* shuffle.c: both leave the board as it was when they fail. */
bool ms_swap_shuffle(MsTurn *turn);
bool ms_swap_deal_anew(MsTurn *turn, MsMask cells);
