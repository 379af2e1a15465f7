/* The timeline, and the frames that are drawn from it. */
#include "support/testing.h"

#include "editor/playtest/frame.h"
#include "editor/playtest/watch.h"
#include "levels.h"
#include "player.h"
#include "support/levels.h"
#include "support/random_level.h"

static void show_column(MsTimeline *timeline)
{
    ms_timeline_init(timeline);
    ms_board_init(&timeline->board, MS_MODE_FALLING, 1, 12);
}

static void add_fall(MsEvents *events, int cells)
{
    for (int y = 0; y < cells; y++) {
        ms_events_add(events, (MsEvent){.kind = MS_EVENT_FALL,
                                        .source = {0, y},
                                        .cell = {0, y + 1},
                                        .thing = MS_THING_RED});
        ms_events_end_beat(events);
    }
}

TEST(falls_of_one_cell_join_into_one_that_never_slows)
{
    g_auto(MsTimeline) timeline;
    MsEvents events = {0};
    show_column(&timeline);
    add_fall(&events, 3);
    ms_timeline_play(&timeline, &events);

    double height = 0, speed = 0;
    for (ms_timeline_advance(&timeline, 5); ms_timeline_is_busy(&timeline);
         ms_timeline_advance(&timeline, 5)) {
        double now = timeline.events.items[timeline.first].source.y + ms_timeline_travel(&timeline);
        assert_true(now - height > speed);
        assert_true(now - height < speed + 0.01);
        speed = now - height;
        height = now;
    }
    assert_true(height > 2.8);
}

static int milliseconds_of_step(int step)
{
    g_auto(MsTimeline) timeline;
    MsEvents events = {0};
    show_column(&timeline);
    ms_events_add(&events, (MsEvent){.kind = MS_EVENT_STEP, .amount = step});
    add_fall(&events, 8);
    ms_timeline_play(&timeline, &events);
    int milliseconds = 0;
    for (; ms_timeline_is_busy(&timeline); milliseconds++)
        ms_timeline_advance(&timeline, 1);
    return milliseconds;
}

TEST(long_cascades_speed_up)
{
    assert_true(milliseconds_of_step(10) * 2 < milliseconds_of_step(1));
}

TEST(a_cascade_that_never_ends_is_shown_within_the_time_of_a_dozen_steps)
{
    int milliseconds = 0;
    for (int step = 1; step <= 100; step++)
        milliseconds += milliseconds_of_step(step);
    assert_true(milliseconds < 12 * milliseconds_of_step(1));
}

TEST(an_unknown_kind_of_event_is_skipped)
{
    g_auto(MsTimeline) timeline;
    MsEvents events = {0};
    show_column(&timeline);
    ms_events_add(&events, (MsEvent){.kind = MS_EVENT_LOSE + 1});
    ms_timeline_play(&timeline, &events);
    ms_timeline_advance(&timeline, 0);
    assert_false(ms_timeline_is_moving(&timeline));
}

static void assert_shows_the_game(const MsPlay *play)
{
    MsBoard board;
    ms_position_view(ms_session_position(play->session), &board);
    assert_memory_equal(&play->timeline.board, &board, sizeof board);
    assert_int_equal(play->timeline.score, ms_play_state(play)->score);
    const MsState *state = ms_play_state(play);
    for (int slot = 0; slot < state->rules->goal_count; slot++)
        assert_int_equal(play->timeline.left[state->rules->goals[slot]], state->left[slot]);
}

/* A small picture to draw frames on. */
typedef struct {
    MsPainter painter;
    MsBackdrop backdrop;
    unsigned kinds; /* a bit for each kind of event that was shown */
} Screen;

static Screen screen_new(void)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 48, 48);
    MsPainter painter = {
        .cairo = cairo_create(surface), .size = 4, .sprites = ms_sprites_new(), .scale = 1};
    cairo_surface_destroy(surface);
    return (Screen){.painter = painter};
}

static void screen_finish(Screen *screen)
{
    assert_int_equal(cairo_status(screen->painter.cairo), CAIRO_STATUS_SUCCESS);
    ms_backdrop_clear(&screen->backdrop);
    ms_sprites_free(screen->painter.sprites);
    cairo_destroy(screen->painter.cairo);
}

/* Draws every frame of some of a bot's moves. Says whether the level could be dealt. */
static bool watch_moves(const MsLevel *level, int moves, Screen *screen)
{
    g_autoptr(MsPlay) play = ms_play_new();
    ms_play_open(play, level);
    ms_frame_draw(&screen->painter, &screen->backdrop, play);
    if (!play->session)
        return false;
    ms_watch_bot(play, MS_BOT_GREEDY);
    for (int move = 0; move < moves; move++) {
        for (ms_watch_step(play); ms_play_wants_time(play); ms_play_advance(play, 170))
            ms_frame_draw(&screen->painter, &screen->backdrop, play);
        assert_shows_the_game(play);
        assert_int_equal(play->timeline.effects->len, 0);
        for (int i = 0; i < play->timeline.events.count; i++)
            screen->kinds |= 1U << play->timeline.events.items[i].kind;
    }
    return true;
}

TEST(every_animation_ends_on_the_games_own_board_and_then_wants_no_time)
{
    Screen screen = screen_new();
    int played = 0;
    g_random_set_seed(1);
    for (uint32_t seed = 0; seed < 60; seed++) {
        g_autoptr(MsLevel) level =
            seed < 4 ? ms_level_new_starter(MS_MODE_FALLING, 4 + (int)seed, 8) : random_level(seed);
        played += watch_moves(level, 4, &screen);
    }
    for (uint32_t seed = 0; seed < test_scaled(60); seed++) {
        g_autoptr(MsLevel) level = random_kit_level(seed);
        played += watch_moves(level, 4, &screen);
    }
    assert_true(played > 80);
    screen_finish(&screen);
}

TEST(so_does_every_kind_of_event_that_a_kit_brings)
{
    Screen screen = screen_new();
    g_autoptr(MsLevel) level = test_level(CURIOSITIES);
    g_random_set_seed(1);
    for (uint32_t seed = 0; seed < 12; seed++) {
        level->seeds[0] = seed;
        level->options.fire_on_touch = seed % 2;
        level->options.square = seed % 3 ? MS_SQUARE_PIECE : MS_SQUARE_INSTANT;
        assert_true(watch_moves(level, 8, &screen));
    }
    unsigned all = (2U << MS_EVENT_LOSE) - 1;
    assert_int_equal(screen.kinds | 1U << MS_EVENT_SHUFFLE, all);
    screen_finish(&screen);
}

TEST(a_homing_special_and_its_load_leave_the_board_as_they_fly)
{
    g_autoptr(MsPlay) play = open_level(
        "{'version': 1, 'width': 5, 'height': 1, 'moves': 5, 'goals': {'crate': 1}, 'rules':"
        " {'refill': false}, 'board': {'cells': ['rgby1'], 'specials': ['%+...']}}");
    assert_true(ms_play_perform(play, "a1-b1"));
    const MsTimeline *timeline = &play->timeline;
    while (timeline->events.items[timeline->end - 1].kind != MS_EVENT_FLIGHT) {
        assert_int_equal(ms_board_count(&timeline->board, MS_THING_BOMB), 1);
        ms_play_advance(play, 10);
    }
    assert_int_equal(ms_board_count(&timeline->board, MS_THING_BOMB), 0);
    assert_int_equal(ms_board_count(&timeline->board, MS_THING_HOMING), 0);
    assert_int_equal(ms_board_count(&timeline->board, MS_THING_CRATE), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(falls_of_one_cell_join_into_one_that_never_slows),
        cmocka_unit_test(long_cascades_speed_up),
        cmocka_unit_test(a_cascade_that_never_ends_is_shown_within_the_time_of_a_dozen_steps),
        cmocka_unit_test(an_unknown_kind_of_event_is_skipped),
        cmocka_unit_test(every_animation_ends_on_the_games_own_board_and_then_wants_no_time),
        cmocka_unit_test(so_does_every_kind_of_event_that_a_kit_brings),
        cmocka_unit_test(a_homing_special_and_its_load_leave_the_board_as_they_fly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
