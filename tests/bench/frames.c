/* Prints how long a frame of a 9×9 cascade takes to draw without a GPU. */
#include <stdio.h>

#include "editor/playtest/frame.h"
#include "editor/playtest/watch.h"

enum {
    FRAMES = 1500
};

typedef struct {
    const char *name;
    int side, scale;
    bool with_kit;
} Pane;

/* A big thing that is hit for ever, and covers that ride in on one piece in five. */
static void add_kit(MsLevel *level)
{
    MsThingInfo bell = ms_kit_default_thing("bell", MS_LAYER_CELLS);
    MsThingInfo ice = ms_kit_default_thing("ice", MS_LAYER_LOCKS);
    bell.traits |= MS_TRAIT_BIG | MS_TRAIT_ENDLESS;
    bell.width = bell.height = 2;
    ice.traits |= MS_TRAITS_CAN;
    ice.hit_by = MS_CAUSE_MATCH | MS_CAUSE_BLAST;
    MsKit *kit = ms_kit_new();
    ms_kit_put_thing(kit, &bell);
    ms_kit_put_thing(kit, &ice);
    ms_level_set_kit(level, kit, NULL);
    ms_level_set_option(level, MS_OPTION_SQUARE, MS_SQUARE_PIECE);
    ms_board_set_whole(&level->board, MS_LAYER_CELLS, (MsCell){3, 7},
                       ms_tile_whole(kit, ms_thing_find(kit, "bell"), MS_THING_NONE));
    level->drops[level->drop_count++] =
        (MsDrop){.piece = ms_thing_find(kit, "ice"), .chance = MS_CERTAIN / 5};
    ms_kit_unref(kit);
}

/* Four colours cascade often, and make many specials. */
static MsPlay *start_busy_game(bool with_kit)
{
    g_autoptr(MsLevel) level = ms_level_new_starter(MS_MODE_SWAP, 9, 9);
    level->weights[MS_THING_PURPLE] = 0;
    level->moves = MS_MAX_MOVES;
    level->goals[MS_THING_RED] = MS_MAX_GOAL;
    MS_FOR_EACH_CELL (cell, &level->board)
        if (cell.y >= 6)
            ms_board_set(&level->board, MS_LAYER_FLOOR, cell,
                         ms_tile_with_depth(MS_THING_JELLY, 3));
    if (with_kit)
        add_kit(level);
    MsPlay *play = ms_play_new();
    ms_play_open(play, level);
    g_random_set_seed(1);
    ms_watch_bot(play, MS_BOT_GREEDY);
    return play;
}

/* As GTK does: the widget draws into a recording, which the renderer plays onto the window. */
static void draw_frame(cairo_t *window, MsPainter painter, MsBackdrop *backdrop, const MsPlay *play,
                       int side)
{
    cairo_surface_t *recording = cairo_recording_surface_create(
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, side, side});
    MsPlacement placement = ms_frame_place(play, side, side);
    painter.cairo = cairo_create(recording);
    painter.size = placement.size;
    cairo_translate(painter.cairo, placement.x, placement.y);
    ms_frame_draw(&painter, backdrop, play);
    cairo_destroy(painter.cairo);

    cairo_set_source_rgb(window, 1, 1, 1);
    cairo_paint(window);
    cairo_set_source_surface(window, recording, 0, 0);
    cairo_paint(window);
    cairo_surface_destroy(recording);
}

/* Of this thread alone, so that other work on the machine does not count. */
static double processor_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void measure(Pane pane)
{
    g_autoptr(MsPlay) play = start_busy_game(pane.with_kit);
    g_autoptr(MsSprites) sprites = ms_sprites_new();
    MsBackdrop backdrop = {0};
    int pixels = pane.side * pane.scale;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels, pixels);
    cairo_surface_set_device_scale(surface, pane.scale, pane.scale);
    cairo_t *window = cairo_create(surface);

    double times[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        do
            ms_play_advance(play, 1000.0 / 60);
        while (!ms_timeline_is_busy(&play->timeline));
        double start = processor_milliseconds();
        draw_frame(window, (MsPainter){.sprites = sprites, .scale = pane.scale}, &backdrop, play,
                   pane.side);
        times[frame] = processor_milliseconds() - start;
    }
    qsort(times, FRAMES, sizeof times[0], compare_times);
    printf("%-28s median %5.1f ms   99th percentile %5.1f ms\n", pane.name, times[FRAMES / 2],
           times[FRAMES * 99 / 100]);

    cairo_destroy(window);
    cairo_surface_destroy(surface);
    ms_backdrop_clear(&backdrop);
}

int main(void)
{
    static const Pane panes[] = {
        {"pane, 340 px", 340, 1, false},
        {"pane, 340 px at scale 2", 340, 2, false},
        {"whole window, 640 px", 640, 1, false},
        {"whole window, with a kit", 640, 1, true},
    };
    puts("A frame of a 9x9 cascade, without a GPU (target: under 16 ms)");
    for (int i = 0; i < MS_LENGTH(panes); i++)
        measure(panes[i]);
    return 0;
}
