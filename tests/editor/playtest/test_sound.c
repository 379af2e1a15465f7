/* The sounds of a play, as far as the library that would make them heard. */
#include "support/testing.h"

#include <canberra.h>

#include "editor/playtest/speaker.h"
#include "editor/playtest/watch.h"
#include "levels.h"
#include "player.h"

static GAsyncQueue *played_files;

/* Takes the place of libcanberra's own, so that nothing is heard. */
int ca_context_play(ca_context *context G_GNUC_UNUSED, uint32_t id, ...)
{
    va_list properties;
    va_start(properties, id);
    for (const char *key; (key = va_arg(properties, const char *));) {
        const char *value = va_arg(properties, const char *);
        if (g_str_equal(key, CA_PROP_MEDIA_FILENAME))
            g_async_queue_push(played_files, g_path_get_basename(value));
    }
    va_end(properties);
    return CA_SUCCESS;
}

/* The next file that is played, other than that of a match. */
static void assert_plays(const char *expected)
{
    char *name = NULL;
    do {
        g_free(name);
        name = g_async_queue_timeout_pop(played_files, 60 * G_TIME_SPAN_SECOND);
        assert_non_null(name);
    } while (g_str_has_prefix(name, "match"));
    assert_string_equal(name, expected);
    g_free(name);
}

static void play_to_the_end(const char *json)
{
    g_autoptr(MsPlay) play = open_level(json);
    ms_speaker_listen_to(play);
    ms_watch_bot(play, MS_BOT_GREEDY);
    settle(play);
}

TEST(a_win_and_a_loss_each_play_their_file_unless_the_switch_is_off)
{
    play_to_the_end(TWO_SWAPS("'moves': 2"));
    assert_plays("win.wav");
    ms_speaker_set_on(false);
    play_to_the_end(TWO_SWAPS("'moves': 2"));
    ms_speaker_set_on(true);
    play_to_the_end(TWO_SWAPS("'moves': 1"));
    assert_plays("loss.wav");
}

/* A letter for each sound: the step of a match, or S, L and W. */
static void note_sound(GString *heard, MsSound sound)
{
    g_string_append_c(heard, " 12345SLW"[sound]);
}

static GString *listen_to(MsPlay *play)
{
    GString *heard = g_string_new(NULL);
    g_signal_connect_swapped(play, "sounded", G_CALLBACK(note_sound), heard);
    return heard;
}

TEST(the_end_is_heard_once_after_the_last_move_at_any_speed)
{
    for (int instant = 0; instant < 2; instant++) {
        g_autoptr(MsPlay) play = open_level(TWO_SWAPS("'moves': 5"));
        g_autoptr(GString) heard = listen_to(play);
        ms_play_set_speed(play, instant ? MS_SPEED_INSTANT : 1);
        swap_reds(play);
        settle(play);
        swap_blues(play);
        settle(play);
        edit(play, TWO_SWAPS("'moves': 5, 'name': 'Renamed'"));
        assert_string_equal(heard->str, instant ? "1W" : "11W");
    }
}

TEST(a_special_is_heard_before_what_it_clears)
{
    g_autoptr(MsPlay) play = open_level(ONE_TAP(""));
    g_autoptr(GString) heard = listen_to(play);
    click(play, 0.5, 0.5);
    settle(play);
    assert_string_equal(heard->str, "S1W");
}

TEST(a_game_that_the_clock_ends_is_heard)
{
    g_autoptr(MsPlay) play = open_level(TWO_SWAPS("'seconds': 5"));
    g_autoptr(GString) heard = listen_to(play);
    ms_play_key(play, MS_KEY_LEFT);
    while (ms_play_wants_time(play))
        ms_play_advance(play, 100);
    assert_string_equal(heard->str, "L");
}

TEST(falling_levels_sound_too_even_when_input_skips_the_animation)
{
    g_autoptr(MsPlay) play = open_level(TWO_SQUARES("'moves': 2"));
    g_autoptr(GString) heard = listen_to(play);
    static const MsKey keys[] = {MS_KEY_LEFT, MS_KEY_ACT, MS_KEY_RIGHT, MS_KEY_ACT};
    for (int i = 0; i < MS_LENGTH(keys); i++)
        ms_play_key(play, keys[i]);
    settle(play);
    assert_string_equal(heard->str, "1W");

    ms_play_restart(play);
    ms_play_key(play, MS_KEY_ACT);
    ms_play_key(play, MS_KEY_ACT);
    settle(play);
    assert_string_equal(heard->str, "1WL");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_and_a_loss_each_play_their_file_unless_the_switch_is_off),
        cmocka_unit_test(the_end_is_heard_once_after_the_last_move_at_any_speed),
        cmocka_unit_test(a_special_is_heard_before_what_it_clears),
        cmocka_unit_test(a_game_that_the_clock_ends_is_heard),
        cmocka_unit_test(falling_levels_sound_too_even_when_input_skips_the_animation),
    };
    /* No file can lie in it, so the user's own switch is neither read nor changed. */
    g_setenv("XDG_STATE_HOME", "/dev/null", TRUE);
    played_files = g_async_queue_new();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
