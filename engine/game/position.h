/* A game of either mode, as a value: copy it for undo and search. It points to its rules, which
 * must outlive it. It has room for the largest level, of which most use a quarter, so what copies
 * many uses ms_position_copy. */
#pragma once

#include "core/mode.h"
#include "falling/state.h"
#include "swap/state.h"

typedef union {
    MsState state;
    MsSwapState swap;
    MsFallingState falling;
} MsPosition;

/* For a position that many moves are played on. See swap/state.h. */
#define MS_MASK_ALIGNED _Alignas(sizeof(MsMask))

/* The boundary past which nothing can crash or hang. For a level with design errors it appends them
 * and returns NULL. Release with ms_rules_free. */
MsRules *ms_rules_new(const MsLevel *level, MsFindings *findings);

/* Deals. On failure it appends why, if `findings` is not NULL. */
bool ms_position_start(MsPosition *position, const MsRules *rules, uint32_t seed,
                       MsFindings *findings);

static inline void ms_position_copy(MsPosition *copy, const MsPosition *position)
{
    ms_state_copy(&copy->state, &position->state);
}

/* Many positions of one level, packed so that each has only the memory that it uses. They must not
 * be copied by assignment. */
typedef struct {
    char *memory, *first;
    size_t stride;
} MsPositionList;

MsPositionList ms_position_list_new(const MsRules *rules, size_t count);
void ms_position_list_clear(MsPositionList *list);

static inline MsPosition *ms_position_list_at(MsPositionList list, size_t index)
{
    return (MsPosition *)(list.first + index * list.stride);
}

static inline const MsModeInterface *ms_position_mode(const MsPosition *position)
{
    return position->state.rules->mode;
}

static inline bool ms_position_is_playing(const MsPosition *position)
{
    return position->state.status == MS_STATUS_PLAYING;
}

/* Plays one word of a move list, "wait:" included. `events` may be NULL, here and below. */
MsPlayResult ms_position_perform(MsPosition *position, const char *word, MsEvents *events);
MsPlayResult ms_position_pass_time(MsPosition *position, uint32_t milliseconds, MsEvents *events);

bool ms_word_is_wait(const char *word);
bool ms_word_parse_wait(const char *word, uint32_t *milliseconds);

/* Lets the time pass that proofs and bots take before each move, and says if the game goes on. */
static inline bool ms_position_keep_pace(MsPosition *position)
{
    if (position->state.second_limit > 0 && ms_position_is_playing(position))
        ms_state_run_clock(&position->state, MS_PACE_MILLISECONDS);
    return ms_position_is_playing(position);
}

/* How many moves a proof or a bot has: the move limit, or as many as fit into the time. */
int ms_rules_paced_moves(const MsRules *rules);

void ms_position_grant_moves(MsPosition *position, int moves, MsEvents *events);
void ms_position_grant_seconds(MsPosition *position, int seconds);
void ms_position_grant_boosters(MsPosition *position, MsBooster booster, int count);

/* The moves that the board allows, also once `perform` has ended the game, as words with a space
 * between them. A swap's reverse is there only where its result differs. The caller frees it. */
char *ms_position_legal_words(const MsPosition *position);

/* The mode's appraisal, with a win above and a dead end below any other position. */
int64_t ms_position_worth(const MsPosition *position);

/* The worth of what a move of a playing game visibly leads to. */
int64_t ms_position_visible_worth(const MsPosition *position, MsMove move);

/* The first of the moves with the highest visible worth, and that worth. */
MsMove ms_position_best_move(const MsPosition *position, int64_t *worth);

/* Spends a hint and names the move that looks best. */
MsPlayResult ms_position_use_hint(MsPosition *position, char word[MS_MAX_WORD]);

void ms_position_view(const MsPosition *position, MsBoard *board);

/* False where there is no such piece, as in the swap mode. */
bool ms_position_loose_piece(const MsPosition *position, MsPieceRole role, MsLoosePiece *piece);
