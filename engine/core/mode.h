/* The interface of a game mode. The solver, the bots, the reports and the window work through it
 * and never ask which mode they have. */
#pragma once

#include "core/state.h"

/* A whole turn in a mode's own packing: a swap, or a place where the falling piece can lock. */
typedef uint32_t MsMove;

enum {
    MS_MAX_LEGAL_MOVES = 1280,
    MS_MAX_WORD = 2400
};

/* What a move did, for statistics and for the solver's budget. */
typedef struct {
    int steps, cleared, shuffles;
    bool runaway; /* it reached the cap on steps */
    int work;     /* in ordinary moves, so at least 1 */
    MsCellSet cleared_cells;
} MsOutcome;

/* A piece that is not yet on the board. */
typedef struct {
    MsThing shape;
    MsCell cells[4];
} MsLoosePiece;

typedef struct MsInsight MsInsight;

/* Functions that take a state take the mode's own, and those that play take one that is playing.
 * `events` may be NULL, and the game is the same either way. */
struct MsModeInterface {
    /* A player need not spot the legal moves, only choose among them. */
    bool moves_in_plain_sight;

    /* Refuses a level with design errors: appends them and returns NULL. */
    MsRules *(*compile)(const MsLevel *level, MsFindings *findings);
    /* Sets up a game. Where the seed cannot be dealt, it appends why, if `findings` is not NULL. */
    bool (*start)(MsState *state, const MsRules *rules, uint32_t seed, MsFindings *findings);

    /* Fills in every legal move, in a fixed order, and returns how many: at least one. */
    int (*list_moves)(const MsState *state, MsMove moves[MS_MAX_LEGAL_MOVES]);
    /* The move at ms_scale_draw(draw, count) in that list, and the count. */
    MsMove (*pick_move)(const MsState *state, uint64_t draw, int *count);
    /* Whether a listed move is an earlier one from its other end, with the same result. NULL in a
     * mode that lists no move twice. */
    bool (*is_repeat)(const MsState *state, MsMove move);
    /* Plays a listed move. */
    void (*play)(MsState *state, MsMove move, MsOutcome *outcome);
    /* Plays as much of a listed move as a player can see coming, and reads no random number. The
     * state is then only good for its status and for `appraise`. */
    void (*foresee)(MsState *state, MsMove move);

    /* The word for a listed move. */
    void (*print)(const MsState *state, MsMove move, char word[MS_MAX_WORD]);
    /* Plays any word but "wait:". */
    MsPlayResult (*perform)(MsState *state, const char *word, MsEvents *events);
    /* Passes real time: runs the clock and pulls the piece down. NULL where time moves nothing. */
    void (*pull)(MsState *state, uint32_t milliseconds, MsEvents *events);
    /* Finishes the turn that running out of moves cut short, now that the game is playing again. */
    void (*resume)(MsState *state, MsEvents *events);

    /* Equal only for states with the same future: proofs rest on it. */
    MsDigest (*digest)(const MsState *state);
    /* How good the position looks to a player; more is better, and one sound move gains about
     * MS_WORTH_OF_A_MOVE. Bots and hints rest on it, so it is final once released. */
    int64_t (*appraise)(const MsState *state);
    /* The solver's measure of progress; more is better. What a budget once proved must stay proved,
     * so it may only gain terms that are zero on the levels of earlier releases. */
    int64_t (*promise)(const MsState *state);
    /* How the bot with a skill understands the mode: see core/insight.h. */
    const MsInsight *insight;

    void (*view)(const MsState *state, MsBoard *board);
    /* False where there is no such piece. NULL in a mode that has none. */
    bool (*loose_piece)(const MsState *state, MsPieceRole role, MsLoosePiece *piece);

    /* Appends the warnings about a level that compiled. */
    void (*inspect)(const MsRules *rules, const MsLevel *level, MsFindings *findings);
    /* Appends an `unsolvable` finding for each reason, short of a search, why no seed can be won.
     * A reason must be one that cannot be wrong. */
    void (*refute)(const MsRules *rules, const MsLevel *level, MsFindings *findings);
    /* No game within the limit collects more of the thing than this, or scores more before its
     * bonus. It is MS_NO_BOUND for whatever the mode has no rule for. */
    int64_t (*supply)(const MsRules *rules, const MsLevel *level, MsThing thing);
};

#define MS_NO_BOUND INT64_MAX

enum {
    MS_WORTH_OF_A_MOVE = 1000
};
