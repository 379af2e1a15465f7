/* Spreads a move's events over time. */
#include "editor/playtest/timeline.h"

#include <math.h>

#define FIRST_CELL_MS 125.0 /* of a fall from rest */

/* Each step of a cascade is so many times as fast as the last, so the longest takes seconds. */
#define HASTE_PER_STEP 1.15
#define TOP_TEMPO 200.0

enum {
    CELLS_TO_TOP_SPEED = 3
};

typedef struct {
    double beat;   /* how long the next beat must wait */
    double effect; /* how long its effect lasts; 0 for none */
    MsPulseKind pulse;
} EventTiming;

/* clang-format off */
static const EventTiming timings[] = {
    [MS_EVENT_SWAP]    = {.beat = 150},
    [MS_EVENT_SHUFFLE] = {.beat = 520},
    [MS_EVENT_PLACE]   = {.beat = 90,  .effect = 280, .pulse = MS_PULSE_SWELL},
    [MS_EVENT_CLEAR]   = {.beat = 150, .effect = 460},
    [MS_EVENT_DELIVER] = {.effect = 480}, /* in the middle of a fall, which goes on */
    [MS_EVENT_HIT]     = {.beat = 150, .effect = 460, .pulse = MS_PULSE_SHAKE},
    [MS_EVENT_MATCH]   = {.beat = 110, .effect = 220, .pulse = MS_PULSE_SWELL},
    [MS_EVENT_BLAST]   = {.beat = 150, .effect = 380},
    [MS_EVENT_BEAM]    = {.beat = 260, .effect = 400, .pulse = MS_PULSE_SHAKE},
    [MS_EVENT_SCORE]   = {.effect = 750},
    [MS_EVENT_REMOVE]  = {.beat = 150, .effect = 300},
    [MS_EVENT_STOP]    = {.effect = 380},
    [MS_EVENT_FLIGHT]  = {.beat = 520, .effect = 520},
    [MS_EVENT_LOSE]    = {.beat = 700, .effect = 700, .pulse = MS_PULSE_SHAKE},
};

static const double pulse_durations[] = {
    [MS_PULSE_NONE] = 1,    [MS_PULSE_SWELL] = 220, [MS_PULSE_BOUNCE] = 170,
    [MS_PULSE_SHAKE] = 260, [MS_PULSE_SLIDE] = 340, [MS_PULSE_LEAN] = 900,
};
/* clang-format on */

void ms_timeline_init(MsTimeline *timeline)
{
    *timeline = (MsTimeline){.effects = g_array_new(FALSE, FALSE, sizeof(MsVisualEffect))};
}

void ms_timeline_clear(MsTimeline *timeline)
{
    ms_events_clear(&timeline->events);
    g_clear_pointer(&timeline->effects, g_array_unref);
}

void ms_timeline_show(MsTimeline *timeline, const MsPosition *position)
{
    ms_timeline_clear(timeline);
    ms_timeline_init(timeline);
    ms_position_view(position, &timeline->board);
    timeline->score = position->state.score;
    const MsRules *rules = position->state.rules;
    for (int slot = 0; slot < rules->goal_count; slot++)
        timeline->left[rules->goals[slot]] = position->state.left[slot];
}

static bool falls(const MsEvent *event)
{
    return event->kind == MS_EVENT_FALL || event->kind == MS_EVENT_PORTAL ||
           event->kind == MS_EVENT_ENTER;
}

bool ms_event_travels(const MsEvent *event)
{
    return falls(event) || event->kind == MS_EVENT_SWAP || event->kind == MS_EVENT_SHUFFLE;
}

static bool beat_has_falls(const MsTimeline *timeline)
{
    for (int i = timeline->first; i < timeline->end; i++)
        if (falls(&timeline->events.items[i]))
            return true;
    return false;
}

static void start_pulse(MsTimeline *timeline, MsCell cell, MsPulse pulse)
{
    if (!ms_board_contains(&timeline->board, cell))
        return;
    MsCell corner = ms_board_corner(&timeline->board, pulse.layer, cell);
    timeline->pulses[corner.y][corner.x] = pulse;
    timeline->quiet_from = fmax(timeline->quiet_from, pulse.start + pulse_durations[pulse.kind]);
}

void ms_timeline_pulse(MsTimeline *timeline, MsPulseKind kind, MsCell cell, MsCell direction)
{
    start_pulse(timeline, cell, (MsPulse){kind, timeline->now, direction, MS_LAYER_CELLS});
}

MsCell ms_timeline_downhill(const MsTimeline *timeline, MsCell cell)
{
    const MsBoard *board = &timeline->board;
    return ms_cell_next((MsCell){0, 0},
                        ms_board_contains(board, cell) ? ms_board_gravity(board, cell) : MS_DOWN);
}

static void find_last_clear(MsTimeline *timeline)
{
    MsCell sum = {0, 0};
    int count = 0;
    for (int i = timeline->first; i < timeline->end; i++) {
        const MsEvent *event = &timeline->events.items[i];
        if (event->kind == MS_EVENT_CLEAR || event->kind == MS_EVENT_HIT ||
            event->kind == MS_EVENT_DELIVER) {
            sum.x += event->cell.x + event->width / 2;
            sum.y += event->cell.y + event->height / 2;
            count++;
        }
    }
    if (count > 0)
        timeline->last_clear = (MsCell){(sum.x + count / 2) / count, (sum.y + count / 2) / count};
}

/* Takes the event's numbers, and returns the event as its effect shows it. */
static MsEvent tally(MsTimeline *timeline, MsEvent event)
{
    if (event.kind == MS_EVENT_STEP) {
        timeline->step = (int)event.amount;
    } else if (event.kind == MS_EVENT_LOSE) {
        timeline->step = 0; /* which ends the cascade's haste, so that the cause can be seen */
    } else if (event.kind == MS_EVENT_GOAL) {
        timeline->left[event.thing] = (int32_t)event.amount;
    } else if (event.kind == MS_EVENT_SCORE) {
        event.amount -= timeline->score;
        event.cell = timeline->last_clear;
        timeline->score += event.amount;
    }
    return event;
}

static MsSound sound_of(const MsEvent *event, int step)
{
    if (event->kind == MS_EVENT_BLAST || event->kind == MS_EVENT_FLIGHT)
        return MS_SOUND_SPECIAL;
    if (event->kind == MS_EVENT_CLEAR || event->kind == MS_EVENT_HIT)
        return (MsSound)CLAMP(MS_SOUND_MATCH + step - 1, MS_SOUND_MATCH, MS_SOUND_HIGHEST_MATCH);
    return MS_SOUND_NONE;
}

MsSound ms_timeline_take_sound(MsTimeline *timeline)
{
    MsSound sound = timeline->sound;
    timeline->sound = MS_SOUND_NONE;
    return sound;
}

static MsCellSet find_stops(const MsTimeline *timeline)
{
    MsCellSet stops = {0};
    for (int i = timeline->first; i < timeline->end; i++)
        if (timeline->events.items[i].kind == MS_EVENT_STOP)
            ms_cell_set_add(&stops, timeline->events.items[i].cell);
    return stops;
}

static void start_effect(MsTimeline *timeline, MsEvent event, double duration)
{
    MsVisualEffect effect = {.event = event, .start = timeline->beat_start, .duration = duration};
    if (event.kind == MS_EVENT_FLIGHT)
        effect.before = ms_board_get(&timeline->board, MS_LAYER_CELLS, event.source);
    else if (ms_board_contains(&timeline->board, event.cell))
        effect.before = ms_board_get(&timeline->board, ms_thing_layer(event.thing), event.cell);
    if (event.kind == MS_EVENT_BLAST)
        effect.stops = find_stops(timeline);
    g_array_append_val(timeline->effects, effect);
    timeline->quiet_from = fmax(timeline->quiet_from, effect.start + effect.duration);
}

static void lift_special(MsBoard *board, MsCell cell)
{
    if (ms_board_thing(board, MS_LAYER_SPECIALS, cell) == MS_THING_NONE)
        return;
    ms_board_set(board, MS_LAYER_SPECIALS, cell, ms_tile(MS_THING_NONE));
    ms_board_set(board, MS_LAYER_CELLS, cell, ms_tile(MS_THING_NONE));
}

/* The events clear a homing special only after its flight, and so the special that was swapped with
 * it to be its load. Both leave early here, or they would be seen twice. */
static void take_off(MsTimeline *timeline, const MsEvent *flight)
{
    lift_special(&timeline->board, flight->source);
    if (flight->special == MS_THING_NONE)
        return;
    for (int i = 0; i < timeline->first; i++)
        if (timeline->events.items[i].kind == MS_EVENT_SWAP)
            lift_special(&timeline->board, timeline->events.items[i].cell);
}

/* The board is still as it was before the event's beat. */
static void stage(MsTimeline *timeline, MsEvent event)
{
    if ((int)event.kind >= MS_LENGTH(timings))
        return;
    const EventTiming *timing = &timings[event.kind];
    timeline->beat_duration = fmax(timeline->beat_duration, timing->beat);
    timeline->sound = MAX(timeline->sound, sound_of(&event, timeline->step));
    if (timing->pulse != MS_PULSE_NONE)
        start_pulse(timeline, event.cell,
                    (MsPulse){.kind = timing->pulse,
                              .start = timeline->beat_start,
                              .layer = ms_thing_layer(event.thing)});
    if (timing->effect > 0)
        start_effect(timeline, event, timing->effect);
}

/* A body falls n cells in the root of n times its first cell's time. Each beat of falling takes up
 * that curve where the last one left it, so that a run of them reads as one fall. */
static double fall_time(int cells)
{
    return sqrt(cells) * FIRST_CELL_MS;
}

static int find_end_of_beat(const MsEvents *events, int first)
{
    int end = first;
    while (end < events->count && events->items[end].beat == events->items[first].beat)
        end++;
    return end;
}

static void begin_beat(MsTimeline *timeline)
{
    timeline->end = find_end_of_beat(&timeline->events, timeline->first);
    int fallen = MIN(timeline->falls, CELLS_TO_TOP_SPEED);
    timeline->beat_duration =
        beat_has_falls(timeline) ? fall_time(fallen + 1) - fall_time(fallen) : 0;
    find_last_clear(timeline);
    for (int i = timeline->first; i < timeline->end; i++)
        stage(timeline, tally(timeline, timeline->events.items[i]));
    ms_events_apply_beat(&timeline->events, timeline->first, &timeline->board);
    for (int i = timeline->first; i < timeline->end; i++)
        if (timeline->events.items[i].kind == MS_EVENT_FLIGHT)
            take_off(timeline, &timeline->events.items[i]);
}

/* Every piece that fell starts a bounce. If it goes on falling, the bounce is never drawn. */
static void end_beat(MsTimeline *timeline)
{
    timeline->beat_start += timeline->beat_duration;
    if (timeline->beat_duration > 0)
        timeline->falls = beat_has_falls(timeline) ? timeline->falls + 1 : 0;
    for (int i = timeline->first; i < timeline->end; i++) {
        const MsEvent *event = &timeline->events.items[i];
        if (falls(event))
            start_pulse(timeline, event->cell,
                        (MsPulse){MS_PULSE_BOUNCE, timeline->beat_start,
                                  ms_timeline_downhill(timeline, event->cell), MS_LAYER_CELLS});
    }
    timeline->first = timeline->end;
}

static void drop_spent_effects(MsTimeline *timeline)
{
    guint kept = 0;
    for (guint i = 0; i < timeline->effects->len; i++) {
        MsVisualEffect effect = g_array_index(timeline->effects, MsVisualEffect, i);
        if (effect.start + effect.duration > timeline->now)
            g_array_index(timeline->effects, MsVisualEffect, kept++) = effect;
    }
    g_array_set_size(timeline->effects, kept);
}

static void run_until(MsTimeline *timeline, double time)
{
    timeline->now = time;
    while (ms_timeline_is_busy(timeline) &&
           timeline->beat_start + timeline->beat_duration <= time) {
        end_beat(timeline);
        begin_beat(timeline);
    }
    drop_spent_effects(timeline);
}

void ms_timeline_advance(MsTimeline *timeline, double milliseconds)
{
    int steps_before = ms_timeline_is_busy(timeline) ? MAX(timeline->step - 1, 0) : 0;
    double tempo = fmin(pow(HASTE_PER_STEP, steps_before), TOP_TEMPO);
    run_until(timeline, timeline->now + milliseconds * tempo);
}

void ms_timeline_skip(MsTimeline *timeline)
{
    while (ms_timeline_is_busy(timeline))
        run_until(timeline, timeline->beat_start + timeline->beat_duration);
}

void ms_timeline_finish(MsTimeline *timeline)
{
    ms_timeline_skip(timeline);
    run_until(timeline, fmax(timeline->now, timeline->quiet_from));
}

void ms_timeline_play(MsTimeline *timeline, MsEvents *events)
{
    ms_timeline_skip(timeline);
    ms_events_clear(&timeline->events);
    timeline->events = *events;
    *events = (MsEvents){0};
    timeline->first = timeline->step = timeline->falls = 0;
    timeline->beat_start = timeline->now;
    begin_beat(timeline);
}

bool ms_timeline_is_busy(const MsTimeline *timeline)
{
    return timeline->first < timeline->end;
}

bool ms_timeline_is_moving(const MsTimeline *timeline)
{
    return ms_timeline_is_busy(timeline) || timeline->now < timeline->quiet_from;
}

double ms_timeline_travel(const MsTimeline *timeline)
{
    double elapsed = timeline->now - timeline->beat_start;
    if (elapsed >= timeline->beat_duration)
        return 1;
    if (!beat_has_falls(timeline))
        return (1 - cos(G_PI * elapsed / timeline->beat_duration)) / 2;
    int fallen = MIN(timeline->falls, CELLS_TO_TOP_SPEED);
    return pow((fall_time(fallen) + elapsed) / FIRST_CELL_MS, 2) - fallen;
}

double ms_timeline_pulse_progress(const MsTimeline *timeline, const MsPulse *pulse)
{
    return fmin((timeline->now - pulse->start) / pulse_durations[pulse->kind], 1);
}
