/* The interface of a style of input: taking turns on a board, or steering in real time. */
#pragma once

#include <glib-object.h>

#include "game/position.h"

#define MS_TYPE_PLAY (ms_play_get_type())
G_DECLARE_FINAL_TYPE(MsPlay, ms_play, MS, PLAY, GObject)

typedef enum {
    MS_KEY_LEFT,
    MS_KEY_RIGHT,
    MS_KEY_UP,
    MS_KEY_DOWN,
    MS_KEY_ACT,
} MsKey;

enum {
    MS_KEY_COUNT = MS_KEY_ACT + 1
};

typedef enum {
    MS_POINTER_PRESS,
    MS_POINTER_MOVE,
    MS_POINTER_RELEASE,
} MsPointerPhase;

/* In cells, from the top left corner of a1. It may lie anywhere. */
typedef struct {
    double x, y;
} MsSpot;

/* What the player has picked out on the board. */
typedef struct {
    bool has_cursor, has_selection, has_hint, pressed, aiming;
    MsCell cursor, selection, hint[2];
    MsSpot press;
    MsBooster booster; /* that is being aimed */
} MsMarks;

/* Its functions are called only while the game is playing. */
typedef struct {
    bool real_time; /* time moves things, so a game waits for its first input */
    int headroom;   /* rows above the board in which pieces are seen */
    const char *help;

    void (*key)(MsPlay *play, MsKey key);
    /* NULL where a click only starts the clock. */
    void (*pointer)(MsPlay *play, MsPointerPhase phase, MsSpot spot);
    /* Shows a move without making it. NULL in a mode that has no hints. */
    void (*point_out)(MsPlay *play, const char *word);
    /* How much of a word is its first input, so that a demonstration can make one at a time. */
    size_t (*first_input)(const char *word);
} MsControls;

/* The two cells of a legal swap, or twice the cell of a tap. */
void ms_swapping_read_move(const char *word, MsCell *from, MsCell *to);

extern const MsControls ms_swapping_controls;
extern const MsControls ms_steering_controls;
