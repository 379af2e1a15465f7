/* Draws one frame of a play with cairo. */
#include "editor/playtest/frame.h"

#include <math.h>

#include "editor/playtest/effects.h"
#include "editor/playtest/marks.h"
#include "editor/playtest/pose.h"

enum {
    LARGEST_CELL = 96
};

MsPlacement ms_frame_place(const MsPlay *play, int width, int height)
{
    int headroom = play->controls->headroom;
    MsBoard area = {.width = play->level->board.width,
                    .height = play->level->board.height + headroom};
    int size = MIN(ms_art_fit(&area, width, height), LARGEST_CELL);
    return (MsPlacement){(width - area.width * size) / 2,
                         (height - area.height * size) / 2 + headroom * size, size};
}

static MsPose stir(MsPose pose, const MsPulse *pulse, double progress)
{
    double arc = sin(G_PI * progress), reach = 0;
    switch (pulse->kind) {
    case MS_PULSE_NONE:
        break;
    case MS_PULSE_SWELL:
        pose.scale += 0.18 * arc;
        break;
    case MS_PULSE_BOUNCE:
        reach = 0.13 * sin(2 * G_PI * progress) * (1 - progress);
        break;
    case MS_PULSE_SHAKE:
        pose.x += 0.09 * sin(5 * G_PI * progress) * (1 - progress);
        break;
    case MS_PULSE_SLIDE:
        reach = 0.85 * arc * arc;
        break;
    case MS_PULSE_LEAN:
        reach = 0.16 * pow(sin(2 * G_PI * progress), 2);
        break;
    }
    pose.x += reach * pulse->direction.x;
    pose.y += reach * pulse->direction.y;
    return pose;
}

/* The cells of the layer whose things are still on their way there. */
static MsCellSet find_awaited(const MsTimeline *timeline, MsLayer layer)
{
    MsCellSet awaited = {0};
    for (int i = timeline->first; i < timeline->end; i++) {
        const MsEvent *event = &timeline->events.items[i];
        if (ms_event_travels(event) && ms_thing_layer(event->thing) == layer &&
            ms_board_contains(&timeline->board, event->cell))
            ms_cell_set_add(&awaited, event->cell);
    }
    return awaited;
}

/* A cover that rides on its piece takes part in the piece's animation. */
static bool feels(const MsKit *kit, MsThing thing, const MsPulse *pulse)
{
    return pulse->layer == ms_thing_layer(thing) ||
           (pulse->layer == MS_LAYER_CELLS && ms_thing_has(kit, thing, MS_TRAIT_FALLS));
}

static void draw_resting(const MsPainter *painter, const MsTimeline *timeline, MsLayer layer)
{
    const MsBoard *board = &timeline->board;
    MsCellSet awaited = find_awaited(timeline, layer);
    MS_FOR_EACH_CELL (cell, board) {
        MsTile tile = ms_board_get(board, layer, cell);
        if (tile.thing == MS_THING_NONE || !ms_board_is_open(board, cell) ||
            ms_cell_set_has(&awaited, cell))
            continue;
        const MsPulse *pulse = &timeline->pulses[cell.y][cell.x];
        MsPose pose = ms_pose_on(cell);
        if (feels(painter->kit, tile.thing, pulse))
            pose = stir(pose, pulse, ms_timeline_pulse_progress(timeline, pulse));
        pose.scale *= ms_art_scale_on(board, cell, tile.thing);
        ms_draw_posed(painter, tile, ms_board_thing(board, MS_LAYER_SPECIALS, cell), pose);
    }
}

/* Draws only the part of the event's thing that is inside the cell, when it has fallen `offset`
 * cells past its place there. */
static void draw_passing(const MsPainter *painter, const MsTimeline *timeline, const MsEvent *event,
                         MsCell cell, double offset)
{
    int size = painter->size;
    MsCell downhill = ms_timeline_downhill(timeline, cell);
    MsPose pose = ms_pose_on(cell);
    pose.x += offset * downhill.x;
    pose.y += offset * downhill.y;
    pose.scale = ms_art_scale_on(&timeline->board, cell, event->thing);
    cairo_save(painter->cairo);
    cairo_rectangle(painter->cairo, cell.x * size, cell.y * size, size, size);
    cairo_clip(painter->cairo);
    ms_draw_posed(painter, ms_event_tile(event), event->special, pose);
    cairo_restore(painter->cairo);
}

static void draw_travelling(const MsPainter *painter, const MsTimeline *timeline,
                            const MsEvent *event, double travel)
{
    if (event->kind == MS_EVENT_PORTAL)
        draw_passing(painter, timeline, event, event->source, travel);
    if (event->kind == MS_EVENT_PORTAL || event->kind == MS_EVENT_ENTER) {
        draw_passing(painter, timeline, event, event->cell, travel - 1);
        return;
    }
    MsPose pose = ms_pose_on(event->source);
    pose.x += (event->cell.x - event->source.x) * travel;
    pose.y += (event->cell.y - event->source.y) * travel;
    pose.scale =
        ms_art_scale_on(&timeline->board, travel < 0.5 ? event->source : event->cell, event->thing);
    if (event->kind == MS_EVENT_SHUFFLE)
        pose.scale -= 0.3 * sin(G_PI * travel);
    ms_draw_posed(painter, ms_event_tile(event), event->special, pose);
}

static void draw_layer(const MsPainter *painter, const MsTimeline *timeline, MsLayer layer)
{
    draw_resting(painter, timeline, layer);
    double travel = ms_timeline_travel(timeline);
    for (int i = timeline->end - 1; i >= timeline->first; i--) {
        const MsEvent *event = &timeline->events.items[i];
        if (ms_event_travels(event) && ms_thing_layer(event->thing) == layer)
            draw_travelling(painter, timeline, event, travel);
    }
}

static void draw_loose(const MsPainter *painter, MsLoosePiece piece, double opacity)
{
    for (int i = 0; i < MS_LENGTH(piece.cells); i++) {
        MsPose pose = ms_pose_on(piece.cells[i]);
        pose.opacity = opacity;
        ms_draw_posed(painter, ms_tile(piece.shape), MS_THING_NONE, pose);
    }
}

/* A player expects pieces to come from the top. */
static unsigned hidden_flow(const MsLevel *level)
{
    return level->painted_spawners ? 0 : 1U << MS_LAYER_SPAWNERS;
}

static void draw_game(const MsPainter *painter, MsBackdrop *backdrop, const MsPlay *play)
{
    const MsTimeline *timeline = &play->timeline;
    MsScene scene = {&timeline->board, play->level, .hidden = hidden_flow(play->level)};
    ms_backdrop_draw(backdrop, painter, scene.board);
    ms_art_draw_floors(painter, &scene);
    ms_draw_fading_floors(painter, timeline);
    draw_layer(painter, timeline, MS_LAYER_CELLS);
    draw_layer(painter, timeline, MS_LAYER_LOCKS);
    ms_art_draw_flow(painter, &scene);
    if (!ms_timeline_is_busy(timeline)) {
        draw_loose(painter, ms_play_loose_piece(play, MS_PIECE_GHOST), 0.36);
        draw_loose(painter, ms_play_loose_piece(play, MS_PIECE_FALLING), 1);
    }
    if (ms_play_is_playing(play))
        ms_draw_marks(painter, play);
    ms_draw_effects(painter, timeline);
}

void ms_frame_draw(const MsPainter *painter, MsBackdrop *backdrop, const MsPlay *play)
{
    MsPainter with_kit = *painter;
    ms_painter_use_level(&with_kit, play->level);
    if (play->session) {
        draw_game(&with_kit, backdrop, play);
        return;
    }
    ms_art_draw_board(&with_kit, &(MsScene){.board = &play->level->board, .level = play->level});
    ms_draw_problem_marks(&with_kit, play);
}
