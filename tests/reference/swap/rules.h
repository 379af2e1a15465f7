/* What the sections of the rules ask of each other. Each has a file of its own. */
#pragma once

#include "reference/swap/random.h"

/* goals.c */
void ref_init_goals(RefSwap *game);
void ref_count_goal(RefSwap *game, MsThing thing);
void ref_add_score(RefSwap *game, int points);
/* One more of the thing has come than its goal was reckoned with, which matters to "all". */
void ref_raise_goal(RefSwap *game, MsThing thing);
bool ref_goals_are_met(const RefSwap *game);
void ref_win(RefSwap *game);

/* clock.c */
enum {
    REF_TICKS_PER_SECOND = 2000
};

int64_t ref_ticks_left(const RefSwap *game);
void ref_extend_combo(RefSwap *game);

/* moves.c */
bool ref_can_exchange(const RefGrid *grid, RefMove move);
bool ref_is_legal(const RefGrid *grid, RefMove move);
bool ref_has_legal_move(const RefGrid *grid);
bool ref_has_room_to_move(const RefGrid *grid);

/* What sets a step off besides the lines on the board. Either may be NULL. */
typedef struct {
    const RefMove *swap; /* whose pieces have just changed places */
    const MsCell *hammer;
} RefTrigger;

/* One match or one blast. */
typedef struct {
    MsCellSet hit;
    MsCellSet shaking; /* matched or struck, so that obstacles beside them are hit */
} RefBlast;

/* All of a step's matches and blasts together. */
typedef struct {
    MsCellSet hit;
    MsCellSet carpeted; /* hit by one that carries carpet */
} RefHits;

/* matches.c */
typedef struct {
    MsCell cell;
    MsThing thing, special;
} RefNewSpecial;

typedef struct {
    int count;
    RefNewSpecial items[REF_MAX_SIDE * REF_MAX_SIDE / 3];
} RefNewSpecials;

void ref_hit_matches(const RefSwap *game, const RefMove *swap, RefHits *step, RefNewSpecials *made);

/* blasts.c. A prism may turn pieces into specials, so this changes the grid. */
void ref_hit_blasts(RefGrid *grid, const RefMove *swap, RefHits *step);

/* step.c */
void ref_add_hits(const RefGrid *grid, RefHits *step, const RefBlast *part, bool carries_carpet);
bool ref_hit_takes_something(RefCell cell);
void ref_play_step(RefSwap *game, int number, RefTrigger trigger);

/* settle.c */
void ref_settle(RefSwap *game);

/* deal.c. Colours the uncoloured cells. On failure the grid is as it was. */
bool ref_deal(RefSwap *game, uint64_t key);
/* The same for the pieces for which `chosen` holds, with a key from the play stream. */
bool ref_deal_anew(RefSwap *game, bool (*chosen)(RefCell cell));

/* shuffle.c */
bool ref_shuffle(RefSwap *game);

/* turn.c. The boosters, where they are legal. */
void ref_play_hammer(RefSwap *game, MsCell cell);
void ref_play_free_swap(RefSwap *game, RefMove move);
