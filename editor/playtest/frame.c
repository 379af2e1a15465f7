/* Draws one frame of a play with cairo. */
#include "editor/playtest/frame.h"

#include "art/pen.h"
#include "editor/playtest/effects.h"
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

static void draw_layer(const MsPainter *painter, const MsBoard *board, MsLayer layer)
{
    MS_FOR_EACH_CELL (cell, board)
        ms_draw_posed(painter, ms_board_get(board, layer, cell), ms_pose_on(cell));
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
        pose.y += 0.13 * sin(2 * G_PI * progress) * (1 - progress);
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

static void draw_resting(const MsPainter *painter, const MsTimeline *timeline)
{
    const MsBoard *board = &timeline->board;
    MsCellSet awaited = {0};
    for (int i = timeline->first; i < timeline->end; i++) {
        const MsEvent *event = &timeline->events.items[i];
        if (ms_event_travels(event) && ms_board_contains(board, event->cell))
            ms_cell_set_add(&awaited, event->cell);
    }
    MS_FOR_EACH_CELL (cell, board) {
        if (!ms_board_is_open(board, cell) || ms_cell_set_has(&awaited, cell))
            continue;
        const MsPulse *pulse = &timeline->pulses[cell.y][cell.x];
        MsPose pose = stir(ms_pose_on(cell), pulse, ms_timeline_pulse_progress(timeline, pulse));
        pose.scale *= ms_art_scale_on(board, cell, ms_board_thing(board, MS_LAYER_CELLS, cell));
        ms_draw_posed(painter, ms_board_get(board, MS_LAYER_CELLS, cell), pose);
        ms_draw_posed(painter, ms_board_get(board, MS_LAYER_SPECIALS, cell), pose);
    }
}

/* Draws only the part of the piece that is inside the cell, `offset` cells below its place. */
static void draw_passing(const MsPainter *painter, const MsEvent *event, MsCell cell, double offset)
{
    int size = painter->size;
    MsPose pose = ms_pose_on(cell);
    pose.y += offset;
    cairo_save(painter->cairo);
    cairo_rectangle(painter->cairo, cell.x * size, cell.y * size, size, size);
    cairo_clip(painter->cairo);
    ms_draw_event_piece(painter, event, pose);
    cairo_restore(painter->cairo);
}

static void draw_travelling(const MsPainter *painter, const MsEvent *event, double travel)
{
    if (event->kind == MS_EVENT_PORTAL)
        draw_passing(painter, event, event->source, travel);
    if (event->kind == MS_EVENT_PORTAL || event->kind == MS_EVENT_ENTER) {
        draw_passing(painter, event, event->cell, travel - 1);
        return;
    }
    MsPose pose = ms_pose_on(event->source);
    pose.x += (event->cell.x - event->source.x) * travel;
    pose.y += (event->cell.y - event->source.y) * travel;
    if (event->kind == MS_EVENT_SHUFFLE)
        pose.scale -= 0.3 * sin(G_PI * travel);
    ms_draw_event_piece(painter, event, pose);
}

static void draw_pieces(const MsPainter *painter, const MsTimeline *timeline)
{
    draw_resting(painter, timeline);
    double travel = ms_timeline_travel(timeline);
    for (int i = timeline->end - 1; i >= timeline->first; i--)
        if (ms_event_travels(&timeline->events.items[i]))
            draw_travelling(painter, &timeline->events.items[i], travel);
}

static void draw_loose(const MsPainter *painter, MsLoosePiece piece, double opacity)
{
    for (int i = 0; i < MS_LENGTH(piece.cells); i++) {
        MsPose pose = ms_pose_on(piece.cells[i]);
        pose.opacity = opacity;
        ms_draw_posed(painter, ms_tile(piece.shape), pose);
    }
}

/* Frames the cells from `a` to `b`, which are one cell or neighbours. */
static void draw_mark(const MsPainter *painter, MsCell a, MsCell b, MsColor color, double fill)
{
    cairo_t *cairo = painter->cairo;
    ms_pen_zoom(cairo, 0, 0, painter->size);
    for (int pass = 0; pass < 2; pass++) {
        ms_pen_box(cairo, MIN(a.x, b.x) + 0.03, MIN(a.y, b.y) + 0.03, abs(a.x - b.x) + 0.94,
                   abs(a.y - b.y) + 0.94, 0.2);
        if (pass == 0)
            ms_pen_fill(cairo, color, fill);
        else
            ms_pen_stroke(cairo, color, 1, 0.08);
    }
    cairo_restore(cairo);
}

static void draw_marks(const MsPainter *painter, const MsPlay *play)
{
    const MsMarks *marks = &play->marks;
    MsColor accent = painter->theme == MS_THEME_DARK ? 0x8fc1ff : 0x1c64d8;
    if (marks->has_hint && !ms_timeline_is_busy(&play->timeline))
        draw_mark(painter, marks->hint[0], marks->hint[1], 0xffb400, 0.16);
    if (marks->has_selection)
        draw_mark(painter, marks->selection, marks->selection, accent, 0.25);
    else if (marks->has_cursor)
        draw_mark(painter, marks->cursor, marks->cursor,
                  painter->theme == MS_THEME_DARK ? MS_WHITE : MS_INK, 0);
}

/* The level as it is painted, and the cells that the first problem is about. */
static void draw_problem(const MsPainter *painter, const MsPlay *play)
{
    const MsBoard *board = &play->level->board;
    ms_art_draw_board(painter, &(MsScene){.board = board, .level = play->level});
    MS_FOR_EACH_CELL (cell, board)
        if (play->problems.count > 0 && ms_cell_set_has(&play->problems.items[0].cells, cell))
            draw_mark(painter, cell, cell, 0xe01b24, 0.1);
}

/* A player expects pieces to come from the top. */
static unsigned hidden_flow(const MsLevel *level)
{
    return level->painted_spawners ? 0 : 1U << MS_LAYER_SPAWNERS;
}

void ms_frame_draw(const MsPainter *painter, MsBackdrop *backdrop, const MsPlay *play)
{
    const MsTimeline *timeline = &play->timeline;
    MsScene scene = {&timeline->board, play->level, .hidden = hidden_flow(play->level)};
    if (!play->session) {
        draw_problem(painter, play);
        return;
    }
    ms_backdrop_draw(backdrop, painter, scene.board);
    draw_layer(painter, scene.board, MS_LAYER_FLOOR);
    draw_pieces(painter, timeline);
    draw_layer(painter, scene.board, MS_LAYER_LOCKS);
    ms_art_draw_flow(painter, &scene);
    if (!ms_timeline_is_busy(timeline)) {
        draw_loose(painter, ms_play_loose_piece(play, MS_PIECE_GHOST), 0.36);
        draw_loose(painter, ms_play_loose_piece(play, MS_PIECE_FALLING), 1);
    }
    if (ms_play_is_playing(play))
        draw_marks(painter, play);
    ms_draw_effects(painter, timeline);
}
