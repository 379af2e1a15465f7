/* The reference model of swap mode: docs/rules.md, cell by cell, with no regard for speed.
 *
 * It shares no rule code with the engine, which must equal it move for move. It trusts its level to
 * have no layer conflict and no portal loop.
 */
#pragma once

#include "core/level.h"

enum {
    REF_MAX_SIDE = 16,
    REF_MAX_MOVES = 4 * REF_MAX_SIDE * REF_MAX_SIDE,
    REF_MAX_WORD = 16,
};

typedef struct {
    uint16_t thing;   /* of the cells layer; MS_THING_DEALT while a piece is uncoloured */
    uint16_t special; /* MS_THING_ROW, MS_THING_COLUMN, MS_THING_BOMB or nothing */
    uint8_t crate_layers, lock_layers, jelly_layers;
    bool carpet, spawner, exit;
} RefCell;

typedef struct {
    int width, height;
    RefCell cells[REF_MAX_SIDE][REF_MAX_SIDE];
} RefGrid;

/* What a game has met so far. No rule reads it. */
typedef struct {
    int steps, cleared, runaways, slides, barred_slides;
    int shuffles, shuffles_without_room, shuffles_dealt_anew, failed_deals, planted_openings,
        backtracks;
} RefTally;

/* A game. Copy it by assignment. Its level must outlive it. */
typedef struct {
    const MsLevel *level;
    RefGrid grid;
    uint64_t stream;
    MsStatus status;
    int64_t score;
    int left[MS_BUILT_IN_COUNT]; /* of each goal */
    int boosters[MS_BOOSTER_COUNT];
    int moves_played, move_limit, second_limit;
    int64_t ticks;
    struct {
        int running, best, count, steps;
        int64_t last_tick;
    } combo;
    struct {
        bool due;
        int entered;
    } drops[MS_MAX_DROPS];
    bool removed_moss; /* in the last move */
    RefTally tally;
} RefSwap;

typedef struct {
    MsCell first, second;
} RefMove;

/* False where the seed cannot be dealt. */
bool ref_swap_start(RefSwap *game, const MsLevel *level, uint32_t seed);

/* The moves that the board allows, in the order of the rules. Returns how many. */
int ref_swap_list_moves(const RefSwap *game, RefMove moves[REF_MAX_MOVES]);
void ref_swap_print(RefMove move, char word[REF_MAX_WORD]);

/* Plays a listed move in a game that is playing. */
void ref_swap_play(RefSwap *game, RefMove move);

/* Plays any word of a move list. */
MsPlayResult ref_swap_perform(RefSwap *game, const char *word);

void ref_swap_pass_time(RefSwap *game, uint32_t milliseconds);
void ref_swap_grant_moves(RefSwap *game, int moves);
void ref_swap_grant_seconds(RefSwap *game, int seconds);

int ref_swap_stars(const RefSwap *game);
void ref_swap_view(const RefSwap *game, MsBoard *board);
