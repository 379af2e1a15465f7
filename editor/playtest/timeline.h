/* Spreads a move's events over time. It knows no rule and no widget.
 *
 * A beat changes the board as it begins. What can then be seen of it is the travel of its pieces,
 * pulses on cells, and effects that may outlast it. Times are in the timeline's own milliseconds.
 */
#pragma once

#include "cleanup.h"
#include "editor/playtest/sound.h"
#include "game/position.h"

typedef enum {
    MS_PULSE_NONE,
    MS_PULSE_SWELL,  /* picked, matched or just put there */
    MS_PULSE_BOUNCE, /* at the end of a fall */
    MS_PULSE_SHAKE,  /* hit, or unable to move */
    MS_PULSE_SLIDE,  /* to a neighbour and back */
    MS_PULSE_LEAN,   /* a little towards a neighbour, twice */
} MsPulseKind;

/* How what rests on a cell stirs in one layer. A big thing has the pulse of its top left cell. */
typedef struct {
    MsPulseKind kind;
    double start;
    MsCell direction;
    MsLayer layer;
} MsPulse;

/* The picture of an event. That of a score has the points gained, amid the cells that gave them. */
typedef struct {
    MsEvent event;
    double start, duration;
    MsTile before;   /* the thing's tile until then; for a flight, the piece that takes off */
    MsCellSet stops; /* where the rays of its beat end */
} MsVisualEffect;

/* Others only read it. */
typedef struct {
    MsBoard board;
    int64_t score;
    int32_t left[MS_THING_LIMIT]; /* by thing */

    MsEvents events;
    int first, end; /* of the current beat's events; equal when there is none */
    double now, beat_start, beat_duration, quiet_from;
    int step;          /* of the cascade */
    int falls;         /* how many beats of falling came just before this one */
    MsCell last_clear; /* the middle of the cells that were last cleared or hit */
    MsSound sound;     /* that is due */

    MsPulse pulses[MS_MAX_HEIGHT][MS_MAX_WIDTH];
    GArray *effects; /* of MsVisualEffect */
} MsTimeline;

void ms_timeline_init(MsTimeline *timeline);
void ms_timeline_clear(MsTimeline *timeline);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MsTimeline, ms_timeline_clear)

/* Drops all that was going on, and shows the position at rest. */
void ms_timeline_show(MsTimeline *timeline, const MsPosition *position);

/* Ends the beats that are left at once, and begins with these events, which it takes. */
void ms_timeline_play(MsTimeline *timeline, MsEvents *events);
void ms_timeline_skip(MsTimeline *timeline);
void ms_timeline_advance(MsTimeline *timeline, double milliseconds);

/* Skips the beats, and their pulses and effects too. Their sound stays due. */
void ms_timeline_finish(MsTimeline *timeline);

/* The sound that the beats since the last call have made. */
MsSound ms_timeline_take_sound(MsTimeline *timeline);

/* Stirs what the cells layer has there. */
void ms_timeline_pulse(MsTimeline *timeline, MsPulseKind kind, MsCell cell, MsCell direction);

/* Whether beats are left, so that the board is not yet the game's; and whether anything stirs. */
bool ms_timeline_is_busy(const MsTimeline *timeline);
bool ms_timeline_is_moving(const MsTimeline *timeline);

/* Whether the event's piece is on its way to the event's cell during its beat. */
bool ms_event_travels(const MsEvent *event);

/* One cell in the direction that pieces fall there. */
MsCell ms_timeline_downhill(const MsTimeline *timeline, MsCell cell);

/* From 0 to 1: how far the current beat's pieces have come, and how far a pulse is. */
double ms_timeline_travel(const MsTimeline *timeline);
double ms_timeline_pulse_progress(const MsTimeline *timeline, const MsPulse *pulse);
