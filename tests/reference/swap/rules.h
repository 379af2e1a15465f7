/* What the sections of the rules ask of each other. Each has a file of its own. */
#pragma once

#include "reference/swap/patterns.h"
#include "reference/swap/random.h"

typedef bool RefCellTest(const RefGrid *grid, MsCell cell);

static inline void ref_note(RefSwap *game, RefMechanic mechanic)
{
    game->tally.of[mechanic]++;
}

static inline void ref_note_if(RefSwap *game, RefMechanic mechanic, bool met)
{
    game->tally.of[mechanic] += met;
}

/* events.c */
void ref_tell(RefSwap *game, MsEvent event);
void ref_end_beat(RefSwap *game);
void ref_tell_thing(RefSwap *game, MsEventKind kind, RefThing thing);
/* Of the piece or the small cell thing that is now on the cell. */
void ref_tell_content(RefSwap *game, MsEventKind kind, MsCell cell);
/* Of the content and the cover that are about to leave `from`. */
void ref_tell_move(RefSwap *game, MsEventKind kind, MsCell from, MsCell to);
/* A whole beat, of a shuffle or a deal that could change the cells for which `chosen` holds. */
void ref_tell_new_colors(RefSwap *game, MsEventKind kind, const RefGrid *before,
                         RefCellTest *chosen);

/* goals.c */
void ref_init_goals(RefSwap *game);
void ref_count_goal(RefSwap *game, MsThing thing);
void ref_add_score(RefSwap *game, int points);
/* There are more or fewer of the thing than its goal was reckoned with, which matters to "all". */
void ref_adjust_all(RefSwap *game, MsThing thing, int change);
bool ref_goals_are_met(const RefSwap *game);
void ref_win(RefSwap *game);

/* clock.c */
enum {
    REF_TICKS_PER_SECOND = 2000
};

int64_t ref_ticks_left(const RefSwap *game);
void ref_extend_combo(RefSwap *game);

/* moves.c. The board *allows* a move that is legal but for the tutorial. */
static inline bool ref_is_tap(RefMove move)
{
    return ms_cell_equal(move.first, move.second);
}

bool ref_can_exchange(const RefGrid *grid, RefMove move);
bool ref_allows(const RefGrid *grid, RefMove move);
bool ref_allows_a_move(const RefGrid *grid);
bool ref_has_room_to_move(const RefGrid *grid);
bool ref_is_legal(const RefSwap *game, RefMove move);
/* For whenever a move is due. */
void ref_review_tutorial(RefSwap *game);

/* step.c. What sets a step off besides the board and the waiting blasts. Either may be NULL. */
typedef struct {
    const RefMove *move; /* whose contents have just changed places */
    const MsCell *hammer;
} RefTrigger;

bool ref_step_is_called_for(const RefSwap *game);
void ref_play_step(RefSwap *game, RefTrigger trigger);

/* effects.c */
void ref_run_break_effects(RefSwap *game, const RefThings *broken);
/* Says whether they put anything. */
bool ref_run_turn_effects(RefSwap *game);
/* What a name in the traits of a thing stands for: for "own", MS_THING_DEALT. */
MsThing ref_thing_named(const RefGrid *grid, MsThing owner, MsThingName name);

/* hits.c */
bool ref_hammer_takes_something(const RefGrid *grid, MsCell cell);

/* flow.c. The answer is not open where the cell leads nowhere. */
MsCell ref_leads_to(const RefGrid *grid, MsCell cell);
/* Points 2 and 6 of a round of settling. Each says whether anything moved. */
bool ref_fall(RefSwap *game);
bool ref_slide(RefSwap *game, int round);

/* refill.c. Points 3 to 5, which say whether anything entered. `brought` notes the things that
 * drops without `every` have brought in this settling. */
bool ref_refill(RefSwap *game, bool brought[MS_THING_LIMIT]);

/* settle.c */
void ref_settle(RefSwap *game);

/* deal.c. Colours the uncoloured cells. On failure the grid is as it was. */
bool ref_deal(RefSwap *game, uint64_t key);
/* The same for the pieces for which `chosen` holds, with a key from the play stream. */
bool ref_deal_anew(RefSwap *game, RefCellTest *chosen);

/* shuffle.c */
bool ref_shuffle(RefSwap *game);

/* turn.c. The boosters, where they are legal. */
void ref_play_hammer(RefSwap *game, MsCell cell);
void ref_play_free_swap(RefSwap *game, RefMove move);
