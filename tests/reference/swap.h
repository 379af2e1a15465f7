/* The reference model of swap mode: docs/rules.md, cell by cell, with no regard for speed.
 *
 * It shares no rule code with the engine, which must equal it move for move. It knows no obstacle
 * by name, and trusts its level to have no layer conflict and no loop.
 */
#pragma once

#include "core/events.h"
#include "core/level.h"
#include "reference/swap/tally.h"

enum {
    REF_MAX_SIDE = 16,
    REF_MAX_MOVES = 5 * REF_MAX_SIDE * REF_MAX_SIDE,
    REF_MAX_WORD = 16,
};

/* The four places of a cell, from the top down. */
typedef enum {
    REF_COVER,
    REF_CONTENT,
    REF_FLOOR,
    REF_BURIED,
    REF_PLACE_COUNT,
} RefPlace;

typedef struct {
    /* As a board shows them, so a piece that is still to be dealt is MS_THING_DEALT. The floor's
     * place holds floor things only. */
    MsTile places[REF_PLACE_COUNT];
    uint16_t special; /* of the piece, unless that is a prism */
    bool carpet, spawner, exit, wall_right, wall_below;
    uint8_t first_given; /* how much of its `first` this spawner has given */
} RefCell;

typedef struct {
    const MsLevel *level;
    int width, height;
    RefCell cells[REF_MAX_SIDE][REF_MAX_SIDE];
} RefGrid;

/* What the effects have left for the next step to blast from one cell. */
typedef struct {
    bool waits, row, column;
    uint8_t radius;
} RefWaitingBlast;

/* What is forgotten when the next turn begins. */
typedef struct {
    int steps;
    bool worn[MS_THING_LIMIT];
    bool lost;
    RefWaitingBlast blasts[2][REF_MAX_SIDE][REF_MAX_SIDE]; /* without and with `strip` */
} RefTurn;

/* A game. Copy it by assignment. Its level must outlive it. */
typedef struct {
    const MsLevel *level;
    RefGrid grid;
    uint64_t stream;
    MsStatus status;
    int64_t score;
    int left[MS_THING_LIMIT]; /* of each goal */
    int boosters[MS_BOOSTER_COUNT];
    int moves_played, move_limit, second_limit;
    bool in_tutorial;
    int64_t ticks;
    struct {
        int running, best, count, steps;
        int64_t last_tick;
    } combo;
    struct {
        bool due;
        int entered, numbered;
    } drops[MS_MAX_DROPS];
    RefTurn turn;
    RefTally tally;
    /* Where this is set, it gets the events that change the board, and those of steps, matches,
     * flights and losses. */
    MsEvents *events;
} RefSwap;

/* A tap has the same cell twice. */
typedef struct {
    MsCell first, second;
} RefMove;

/* False where the seed cannot be dealt. */
bool ref_swap_start(RefSwap *game, const MsLevel *level, uint32_t seed);

/* The legal moves, in the order of the rules. Returns how many. */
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
