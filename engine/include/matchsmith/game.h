/* One play of a level. Games share nothing, so each thread may have its own. */
#pragma once

#include <stdint.h>

#include "events.h"
#include "level.h"
#include "things.h"

typedef struct MsGame MsGame;

typedef enum {
    MS_STATUS_PLAYING = 0,
    MS_STATUS_WON = 1,
    MS_STATUS_OUT_OF_MOVES = 2, /* lost, until moves are granted */
    MS_STATUS_OUT_OF_TIME = 3,  /* lost, until time is granted */
    MS_STATUS_STUCK = 4,        /* lost for good: no move, a full well, or MS_EVENT_LOSE */
} MsStatus;

/* Anything but MS_PLAY_DONE changes nothing, and has no events. */
typedef enum {
    MS_PLAY_DONE = 0,
    MS_PLAY_UNREADABLE = 1, /* the text is no move of this mode */
    MS_PLAY_ILLEGAL = 2,    /* the board does not allow it */
    MS_PLAY_NO_BOOSTER = 3,
    MS_PLAY_GAME_OVER = 4,
} MsPlayResult;

typedef enum {
    MS_BOOSTER_HINT = 0,
    MS_BOOSTER_SHUFFLE = 1,
    MS_BOOSTER_HAMMER = 2,
    MS_BOOSTER_SWAP = 3,
} MsBooster;

/* The pieces of the falling mode that are not yet on the board. */
typedef enum {
    MS_PIECE_FALLING = 0,
    MS_PIECE_GHOST = 1, /* where a drop would put the falling piece */
    MS_PIECE_NEXT = 2,  /* its cells lie in a 4x4 box of its own */
} MsPieceRole;

/* Starts a game, which needs the level no longer. For conflicting layers, a portal loop, a painted
 * match or a seed that cannot be dealt, it returns NULL and appends the cause to `findings`, which
 * may be NULL. A level whose goals are out of reach does start. */
MS_API MsGame *ms_game_new(const MsLevel *level, uint32_t seed, MsFindings *findings);
MS_API void ms_game_free(MsGame *game);

/* A game that goes on exactly as this one would, for undo or for trying a move. It has the same
 * events, and needs the original no longer. */
MS_API MsGame *ms_game_copy(const MsGame *game);

/* The game so far, with its gifts, hints and time, as one line of ASCII that loads on every
 * platform and in every later release. The text lives until the next call of this function. */
MS_API const char *ms_game_save(MsGame *game);

/* The saved game, without events. For a save that is damaged ("bad-save"), is of a level that plays
 * differently ("changed-level") or comes from a later release ("newer-version"), it returns NULL
 * and appends the cause to `findings`, which may be NULL. */
MS_API MsGame *ms_game_load(const MsLevel *level, const char *saved, MsFindings *findings);

/* Plays one word of a move list: "c4-d4", the tap "c4", "hammer:c4", "swap:c4-d4", "shuffle",
 * "wait:1500", or inputs for a falling piece such as "l" or "lltx". NULL is unreadable. */
MS_API MsPlayResult ms_game_play(MsGame *game, const char *word);

/* The same as playing "wait:N". Passing a and then b equals passing a + b. */
MS_API MsPlayResult ms_game_pass_time(MsGame *game, uint32_t milliseconds);

/* Spends a hint and names a good move. NULL when no hint is left, a tutorial runs or the game is
 * over. The text lives until the next call of this function or of ms_game_legal_moves. */
MS_API const char *ms_game_hint(MsGame *game);

/* The legal moves, as words with a space between them. A swap is legal from both its ends, but is
 * listed from the right or lower one only where that gives another result. The text lives as long
 * as a hint's. */
MS_API const char *ms_game_legal_moves(MsGame *game);

/* While a tutorial runs, what it says about the next move, which is the only legal one; else NULL.
 * The text lives as long as the game. */
MS_API const char *ms_game_tutorial(const MsGame *game);

/* Gifts. Moves count in a level with a move limit and seconds in a timed one, where they resume a
 * game that was lost to that limit. Counts below 1 give nothing. */
MS_API void ms_game_grant_moves(MsGame *game, int moves);
MS_API void ms_game_grant_seconds(MsGame *game, int seconds);
MS_API void ms_game_grant_boosters(MsGame *game, MsBooster booster, int count);

/* The events of the last call that played, passed time or granted; NULL past the last. The next
 * such call frees them, even if it is refused, so copy what takes several frames to show. */
MS_API const MsEvent *ms_game_event(const MsGame *game, int index);

/* Copies the first `capacity` of those events, and returns how many there are, which may be more.
 * One call is much quicker than many where each crosses into another language. */
MS_API int ms_game_events(const MsGame *game, MsEventData *events, int capacity);

MS_API uint32_t ms_game_seed(const MsGame *game); /* of a copy or a loaded game too */
MS_API MsStatus ms_game_status(const MsGame *game);
MS_API int64_t ms_game_score(const MsGame *game);
MS_API int ms_game_stars(const MsGame *game); /* 0 until the game is won */
MS_API int ms_game_boosters(const MsGame *game, MsBooster booster);

/* What is left of the limit, or -1 for the limit that the level does not have. */
MS_API int ms_game_moves_left(const MsGame *game);
MS_API int64_t ms_game_milliseconds_left(const MsGame *game);

/* The running combo, the best so far, and the average in tenths. */
MS_API int ms_game_combo(const MsGame *game);
MS_API int ms_game_best_combo(const MsGame *game);
MS_API int ms_game_average_combo_tenths(const MsGame *game);

/* The goals from index 0, then MS_THING_NONE; and how much of one is still wanted. */
MS_API MsThing ms_game_goal(const MsGame *game, int index);
MS_API int ms_game_goal_left(const MsGame *game, MsThing thing);

/* What a layer holds on a cell, counting from 0 at the top left, and how many hits deep it is:
 * 1 for a thing without layers and 0 for none. Outside the board there is nothing. */
MS_API MsThing ms_game_thing(const MsGame *game, MsLayer layer, int x, int y);
MS_API int ms_game_depth(const MsGame *game, MsLayer layer, int x, int y);

/* The colours of the obstacle there, with bit 0 for red: the one that it was painted with or
 * matches as, or those that can still wear it. 0 for a thing without any, and for a piece. */
MS_API unsigned ms_game_colors(const MsGame *game, MsLayer layer, int x, int y);

/* The rectangle of the thing there, which is more than this cell only for a big thing. */
MS_API void ms_game_extent(const MsGame *game, MsLayer layer, int x, int y, int *left, int *top,
                           int *width, int *height);

/* As ms_thing_name, and also for the things of the level's kit. It lives as long as the game. */
MS_API const char *ms_game_thing_name(const MsGame *game, MsThing thing);

/* A piece's shape, and the place of its cell number `index`, from 0 to 3. MS_THING_NONE where
 * there is no such piece or cell. */
MS_API MsThing ms_game_piece(const MsGame *game, MsPieceRole role, int index, int *x, int *y);
