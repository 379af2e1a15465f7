/* All that the playtest pane shows and does, without its widgets. */
#pragma once

#include "editor/playtest/controls.h"
#include "editor/playtest/demo.h"
#include "editor/playtest/held_keys.h"
#include "editor/playtest/replay.h"
#include "editor/playtest/timeline.h"

/* Signals:
 *   "dealt"     a new game has begun, or none could; the level, seed and controls may be others
 *   "reworded"  the level was edited in what no game depends on, such as a tutorial's line
 *   "acted"     a person, a demonstration or the clock did something, or a move has been shown to
 *               its end. It also follows each "dealt".
 *   "animated"  the timeline shows another frame, and nothing else has happened
 *   "ticked"    time passed, and the board looks as it did
 *   "sounded"   the MsSound that it gives, as an int, is to be heard now
 */

typedef enum {
    MS_CLOCK_WAITING, /* for the first input */
    MS_CLOCK_RUNNING,
    MS_CLOCK_PAUSED,
} MsClock;

/* The demonstration that is being watched or prepared. */
typedef struct {
    GCancellable *search; /* while the solver looks for a solution */
    const char *failure;  /* why it found none, for people */
    MsDemo *demo;
    MsReplay *replay; /* in place of a demo */
    bool automatic;   /* each turn follows the last by itself */
    GQueue inputs;    /* texts: what is left to do of the current turn */
    double delay;     /* until the next input or turn */
} MsWatch;

/* The tutorial that is being recorded. A line stays when its move is taken back. */
typedef struct {
    bool active;
    char *lines[MS_MAX_TUTORIAL];
} MsRecording;

/* The pane's widgets read these fields. Only its own files and the controls write them. */
struct _MsPlay {
    GObject parent;

    MsLevel *level; /* a copy, or NULL */
    uint32_t seed;
    MsSession *session; /* NULL without a level, or where `problems` says why */
    MsFindings problems;
    const MsControls *controls;

    MsTimeline timeline;
    double speed;
    MsMarks marks;
    MsHeldKeys keys;
    char hint[MS_MAX_WORD]; /* the last that was given */
    MsClock clock;
    double spare_time; /* less than a millisecond that the clock has yet to pass */
    MsWatch watch;
    MsRecording recording;
    bool end_sounded;
};

/* The speed at which a move is not animated. */
#define MS_SPEED_INSTANT 0.0

MsPlay *ms_play_new(void);

/* Starts on a level, or on none, with its first seed. */
void ms_play_open(MsPlay *self, const MsLevel *level);

/* Takes an edit of the level, and starts again if it affects play. */
void ms_play_follow(MsPlay *self, const MsLevel *level);
void ms_play_set_seed(MsPlay *self, uint32_t seed);
void ms_play_set_speed(MsPlay *self, double speed);

/* The game's state, which is ahead of the timeline while that is busy; or NULL. */
const MsState *ms_play_state(const MsPlay *self);

/* Its shape is MS_THING_NONE where there is no such piece. */
MsLoosePiece ms_play_loose_piece(const MsPlay *self, MsPieceRole role);

/* Whether there is a game that goes on; and one that has ended and been shown to its end. */
bool ms_play_is_playing(const MsPlay *self);
bool ms_play_is_over(const MsPlay *self);

/* Whether there is a game in which real time counts. */
bool ms_play_has_clock(const MsPlay *self);

/* Input is safe at any time. It starts the clock, and takes over from a demonstration. */
void ms_play_key(MsPlay *self, MsKey key);
void ms_play_pointer(MsPlay *self, MsPointerPhase phase, MsSpot spot);

/* As ms_play_key, for a key that stays down until it is released. Presses may repeat meanwhile. */
void ms_play_press(MsPlay *self, MsKey key);
void ms_play_release(MsPlay *self, MsKey key);

/* False in a tutorial, and while one is recorded. */
bool ms_play_allows_boosters(const MsPlay *self);

/* Uses a booster, or where it needs a target begins or ends aiming it. */
void ms_play_use_booster(MsPlay *self, MsBooster booster);

/* Lets go of a selected piece or an aimed booster. False if there was none. */
bool ms_play_let_go(MsPlay *self);
void ms_play_pause(MsPlay *self);
void ms_play_undo(MsPlay *self);
void ms_play_restart(MsPlay *self);

/* Real time, which has to be passed in only while the play wants it. */
bool ms_play_wants_time(const MsPlay *self);
void ms_play_advance(MsPlay *self, double milliseconds);

/* For the controls and the demonstrations: plays a word and shows it, if the engine takes it. */
bool ms_play_perform(MsPlay *self, const char *word);

/* Emits "acted", and "sounded" if a sound is due. */
void ms_play_announce_action(MsPlay *self);
