/* All that the playtest pane shows and does, without its widgets. */
#include "editor/playtest/play.h"

#include <math.h>

#include "editor/playtest/tutorial.h"
#include "editor/playtest/watch.h"
#include "format/writer.h"

G_DEFINE_FINAL_TYPE(MsPlay, ms_play, G_TYPE_OBJECT)

enum {
    DEALT,
    REWORDED,
    ACTED,
    ANIMATED,
    TICKED,
    SOUNDED,
    SIGNAL_COUNT
};

static guint signals[SIGNAL_COUNT];

MsPlay *ms_play_new(void)
{
    return g_object_new(MS_TYPE_PLAY, NULL);
}

/* The end of a game is heard when its card appears, and not from an event, since the clock ends a
 * game without one. */
static MsSound take_sound(MsPlay *self)
{
    MsSound sound = ms_timeline_take_sound(&self->timeline);
    bool over = ms_play_is_over(self);
    if (over && !self->end_sounded)
        sound = ms_play_state(self)->status == MS_STATUS_WON ? MS_SOUND_WIN : MS_SOUND_LOSS;
    self->end_sounded = over;
    return sound;
}

static void emit_with_sound(MsPlay *self, int signal)
{
    MsSound sound = take_sound(self);
    if (sound != MS_SOUND_NONE)
        g_signal_emit(self, signals[SOUNDED], 0, sound);
    g_signal_emit(self, signals[signal], 0);
}

void ms_play_announce_action(MsPlay *self)
{
    emit_with_sound(self, ACTED);
}

const MsState *ms_play_state(const MsPlay *self)
{
    return self->session ? &ms_session_position(self->session)->state : NULL;
}

bool ms_play_is_playing(const MsPlay *self)
{
    return self->session && ms_position_is_playing(ms_session_position(self->session));
}

bool ms_play_is_over(const MsPlay *self)
{
    return self->session && !ms_play_is_playing(self) && !ms_timeline_is_busy(&self->timeline);
}

bool ms_play_has_clock(const MsPlay *self)
{
    return self->session && (self->controls->real_time || ms_play_state(self)->second_limit > 0);
}

static void clear_marks(MsPlay *self)
{
    self->marks = (MsMarks){.has_cursor = self->marks.has_cursor, .cursor = self->marks.cursor};
}

/* Shows the position that the game has jumped to, without any animation. */
static void show_position(MsPlay *self)
{
    ms_watch_hold(self);
    clear_marks(self);
    self->clock = MS_CLOCK_WAITING;
    if (self->session)
        ms_timeline_show(&self->timeline, ms_session_position(self->session));
    ms_watch_point_out(self);
}

static MsSession *start_session(MsPlay *self)
{
    MsLevel played = *self->level;
    if (self->recording.active)
        played.tutorial_count = 0;
    return ms_session_new(&played, self->seed, &self->problems);
}

static void deal(MsPlay *self)
{
    ms_watch_clear(self);
    ms_findings_clear(&self->problems);
    g_clear_pointer(&self->session, ms_session_free);
    ms_timeline_clear(&self->timeline);
    ms_timeline_init(&self->timeline);
    self->marks = (MsMarks){0};
    if (self->level)
        self->session = start_session(self);
    bool pulls = self->session && ms_play_state(self)->rules->mode->pull;
    self->controls = pulls ? &ms_steering_controls : &ms_swapping_controls;
    show_position(self);
    g_signal_emit(self, signals[DEALT], 0);
    ms_play_announce_action(self);
}

static void keep_copy(MsPlay *self, const MsLevel *level)
{
    ms_level_free(self->level);
    self->level = level ? ms_level_copy(level) : NULL;
}

void ms_play_open(MsPlay *self, const MsLevel *level)
{
    keep_copy(self, level);
    ms_recording_clear(self);
    self->seed = level && level->seed_count > 0 ? level->seeds[0] : g_random_int();
    deal(self);
}

/* The level's text without all that no game depends on. */
static char *dup_playable_text(const MsLevel *level)
{
    MsLevel bare = *level;
    bare.schema = bare.name = bare.notes = bare.meta = NULL;
    bare.seed_count = bare.solution_count = 0;
    bare.has_target = false;
    bare.ignored = 0;
    char no_text[] = "";
    for (int i = 0; i < bare.tutorial_count; i++)
        bare.tutorial[i].text = no_text;
    return ms_level_write(&bare);
}

/* A kit never changes, so one that was edited is another. */
static bool play_alike(const MsLevel *a, const MsLevel *b)
{
    if (a->kit != b->kit)
        return false;
    g_autofree char *first = dup_playable_text(a);
    g_autofree char *second = dup_playable_text(b);
    return strcmp(first, second) == 0;
}

/* The seed stays, unless the edit changed the level's own seeds and it is not among them. */
static uint32_t seed_after_edit(const MsPlay *self, const MsLevel *edited)
{
    bool same_seeds = edited->seed_count == self->level->seed_count &&
                      memcmp(edited->seeds, self->level->seeds,
                             edited->seed_count * sizeof edited->seeds[0]) == 0;
    return same_seeds || ms_level_allows_seed(edited, self->seed) ? self->seed : edited->seeds[0];
}

void ms_play_follow(MsPlay *self, const MsLevel *level)
{
    if (!level || !self->level) {
        ms_play_open(self, level);
        return;
    }
    uint32_t seed = seed_after_edit(self, level);
    bool goes_on = seed == self->seed && play_alike(level, self->level);
    if (level->mode != self->level->mode)
        ms_recording_clear(self);
    keep_copy(self, level);
    if (goes_on)
        g_signal_emit(self, signals[REWORDED], 0);
    else
        ms_play_set_seed(self, seed);
}

void ms_play_set_seed(MsPlay *self, uint32_t seed)
{
    self->seed = seed;
    deal(self);
}

void ms_play_set_speed(MsPlay *self, double speed)
{
    self->speed = speed;
}

static void show_turn(MsPlay *self, MsEvents *events)
{
    if (events->count == 0)
        return;
    clear_marks(self);
    /* Down locks a piece that has landed, so it would go on to lock one after another. */
    ms_held_keys_stop(&self->keys, MS_KEY_DOWN);
    ms_timeline_play(&self->timeline, events);
    if (self->speed == MS_SPEED_INSTANT)
        ms_timeline_finish(&self->timeline);
}

bool ms_play_perform(MsPlay *self, const char *word)
{
    g_auto(MsEvents) events = {0};
    ms_timeline_skip(&self->timeline);
    bool done = !ms_recording_is_full(self) &&
                ms_session_play(self->session, word, &events) == MS_PLAY_DONE;
    show_turn(self, &events);
    return done;
}

static bool take_input(MsPlay *self)
{
    if (!ms_play_is_playing(self))
        return false;
    ms_watch_clear(self);
    self->clock = MS_CLOCK_RUNNING;
    return true;
}

void ms_play_key(MsPlay *self, MsKey key)
{
    if (!take_input(self))
        return;
    self->controls->key(self, key);
    ms_play_announce_action(self);
}

void ms_play_press(MsPlay *self, MsKey key)
{
    /* A cursor is moved as in a text, at the keyboard's own pace. */
    bool moves_cursor = !self->controls->real_time && key != MS_KEY_ACT;
    if (ms_held_keys_press(&self->keys, key) || moves_cursor)
        ms_play_key(self, key);
}

void ms_play_release(MsPlay *self, MsKey key)
{
    ms_held_keys_release(&self->keys, key);
}

void ms_play_pointer(MsPlay *self, MsPointerPhase phase, MsSpot spot)
{
    if (phase == MS_POINTER_PRESS ? !take_input(self) : !ms_play_is_playing(self))
        return;
    if (self->controls->pointer)
        self->controls->pointer(self, phase, spot);
    ms_play_announce_action(self);
}

/* A hint that is still on show is shown again for nothing. */
static void give_hint(MsPlay *self)
{
    if (!self->marks.has_hint && ms_session_use_hint(self->session, self->hint) != MS_PLAY_DONE)
        return;
    self->controls->point_out(self, self->hint);
}

bool ms_play_allows_boosters(const MsPlay *self)
{
    return ms_play_is_playing(self) && !ms_play_state(self)->in_tutorial && !self->recording.active;
}

void ms_play_use_booster(MsPlay *self, MsBooster booster)
{
    if (!ms_play_allows_boosters(self) || ms_play_state(self)->boosters[booster] == 0)
        return;
    take_input(self);
    ms_timeline_skip(&self->timeline);
    MsMarks *marks = &self->marks;
    bool was_aimed = marks->aiming && marks->booster == booster;
    marks->aiming = marks->has_selection = marks->pressed = false;
    marks->booster = booster;
    if (booster == MS_BOOSTER_HINT)
        give_hint(self);
    else if (booster == MS_BOOSTER_SHUFFLE)
        ms_play_perform(self, ms_booster_name(booster));
    else
        marks->aiming = !was_aimed;
    ms_play_announce_action(self);
}

bool ms_play_let_go(MsPlay *self)
{
    bool held = self->marks.has_selection || self->marks.aiming;
    self->marks.has_selection = self->marks.aiming = self->marks.pressed = false;
    ms_play_announce_action(self);
    return held;
}

void ms_play_pause(MsPlay *self)
{
    if (self->clock != MS_CLOCK_RUNNING)
        return;
    self->clock = MS_CLOCK_PAUSED;
    ms_play_announce_action(self);
}

void ms_play_undo(MsPlay *self)
{
    if (!self->session || !ms_session_can_undo(self->session))
        return;
    ms_session_undo(self->session);
    if (self->watch.replay)
        ms_replay_follow_undo(self->watch.replay, self);
    show_position(self);
    ms_play_announce_action(self);
}

void ms_play_restart(MsPlay *self)
{
    deal(self);
}

/* The clock stands while a move is shown, so that the speed of animation changes no result. */
static bool clock_runs(const MsPlay *self)
{
    return self->clock == MS_CLOCK_RUNNING && ms_play_has_clock(self) && ms_play_is_playing(self) &&
           !ms_timeline_is_busy(&self->timeline);
}

bool ms_play_wants_time(const MsPlay *self)
{
    return ms_timeline_is_moving(&self->timeline) || clock_runs(self) || ms_watch_wants_time(self);
}

/* Says whether that moved a piece or ended the game. */
static bool run_clock(MsPlay *self, double milliseconds)
{
    g_auto(MsEvents) events = {0};
    MsLoosePiece before = ms_play_loose_piece(self, MS_PIECE_FALLING);
    double whole;
    self->spare_time = modf(self->spare_time + milliseconds, &whole);
    ms_session_pass_time(self->session, (uint32_t)whole, &events);
    MsLoosePiece after = ms_play_loose_piece(self, MS_PIECE_FALLING);
    bool changed =
        events.count > 0 || !ms_play_is_playing(self) || memcmp(&before, &after, sizeof after) != 0;
    show_turn(self, &events);
    return changed;
}

/* Says whether any key acted. Unlike a press, a held key waits for an animation to end. */
static bool repeat_held_keys(MsPlay *self, double milliseconds)
{
    bool acted = false;
    for (int key = 0; key < MS_KEY_COUNT && clock_runs(self); key++)
        if (ms_held_keys_repeat(&self->keys, key, milliseconds)) {
            self->controls->key(self, key);
            acted = true;
        }
    return acted;
}

void ms_play_advance(MsPlay *self, double milliseconds)
{
    double shown = milliseconds * (self->speed == MS_SPEED_INSTANT ? 4 : self->speed);
    bool was_moving = ms_timeline_is_moving(&self->timeline);
    bool was_busy = ms_timeline_is_busy(&self->timeline);
    bool acted = self->controls->real_time && repeat_held_keys(self, milliseconds);
    if (clock_runs(self))
        acted |= run_clock(self, milliseconds);
    ms_timeline_advance(&self->timeline, shown);
    acted |= was_busy != ms_timeline_is_busy(&self->timeline);
    acted |= ms_watch_advance(self, shown);
    if (acted || was_moving)
        emit_with_sound(self, acted ? ACTED : ANIMATED);
    else
        g_signal_emit(self, signals[TICKED], 0);
}

MsLoosePiece ms_play_loose_piece(const MsPlay *self, MsPieceRole role)
{
    MsLoosePiece piece;
    bool found =
        self->session && ms_position_loose_piece(ms_session_position(self->session), role, &piece);
    return found ? piece : (MsLoosePiece){.shape = MS_THING_NONE};
}

static void ms_play_finalize(GObject *object)
{
    MsPlay *self = MS_PLAY(object);
    ms_watch_clear(self);
    ms_recording_clear(self);
    ms_timeline_clear(&self->timeline);
    ms_findings_clear(&self->problems);
    ms_session_free(self->session);
    ms_level_free(self->level);
    G_OBJECT_CLASS(ms_play_parent_class)->finalize(object);
}

static void ms_play_class_init(MsPlayClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ms_play_finalize;
    static const char *const names[] = {"dealt", "reworded", "acted", "animated", "ticked"};
    for (int i = 0; i < MS_LENGTH(names); i++)
        signals[i] = g_signal_new(names[i], MS_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
    signals[SOUNDED] = g_signal_new("sounded", MS_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 1, G_TYPE_INT);
}

static void ms_play_init(MsPlay *self)
{
    self->speed = 1;
    self->controls = &ms_swapping_controls;
    ms_timeline_init(&self->timeline);
}
