/* Makes the sounds of a game heard, unless they are switched off. */
#include "editor/playtest/speaker.h"

#include "editor/installation.h"
#include "editor/playtest/sound_support.h"

#if MS_WITH_SOUND
#include <canberra.h>
#endif

#define FILE_NAME "playtest.ini"
#define GROUP "Playtest"

/* Sounds that follow each other more closely, as in a long cascade, would add up to a roar. */
#define SHORTEST_GAP (70 * G_TIME_SPAN_MILLISECOND)

static enum {
    SWITCH_UNREAD,
    SWITCH_OFF,
    SWITCH_ON
} position;

bool ms_speaker_is_on(void)
{
    if (position == SWITCH_UNREAD) {
        g_autofree char *path = ms_dup_state_path(FILE_NAME);
        g_autoptr(GKeyFile) state = g_key_file_new();
        g_key_file_load_from_file(state, path, G_KEY_FILE_NONE, NULL);
        position = g_key_file_get_boolean(state, GROUP, "Muted", NULL) ? SWITCH_OFF : SWITCH_ON;
    }
    return position == SWITCH_ON;
}

void ms_speaker_set_on(bool on)
{
    if (on == ms_speaker_is_on())
        return;
    position = on ? SWITCH_ON : SWITCH_OFF;
    g_autoptr(GKeyFile) state = g_key_file_new();
    g_key_file_set_boolean(state, GROUP, "Muted", !on);

    /* The drafts have already made the folder. If the setting cannot be stored, that is not worth a
     * dialog. */
    g_autofree char *path = ms_dup_state_path(FILE_NAME);
    g_key_file_save_to_file(state, path, NULL);
}

bool ms_speaker_exists(void)
{
    return MS_WITH_SOUND;
}

/* Takes the path. libcanberra waits for the sound server, so this has a thread of its own. */
static void play_file(gpointer path, gpointer data G_GNUC_UNUSED)
{
#if MS_WITH_SOUND
    static ca_context *context;
    if (!context) {
        ca_context_create(&context);
        /* PipeWire answers to this one too. ALSA's fills the terminal where it has no device. */
        ca_context_set_driver(context, "pulse");
        ca_context_change_props(context, CA_PROP_APPLICATION_NAME, "Matchsmith", NULL);
    }
    ca_context_play(context, 0, CA_PROP_MEDIA_FILENAME, path, CA_PROP_MEDIA_ROLE, "game", NULL);
#endif
    g_free(path);
}

static char *dup_path(MsSound sound)
{
    static const char *const names[] = {
        [MS_SOUND_MATCH] = "match-1.wav",
        "match-2.wav",
        "match-3.wav",
        "match-4.wav",
        "match-5.wav",
        [MS_SOUND_SPECIAL] = "special.wav",
        [MS_SOUND_LOSS] = "loss.wav",
        [MS_SOUND_WIN] = "win.wav",
    };
    g_autofree char *folder = ms_dup_sounds_folder();
    return g_build_filename(folder, names[sound], NULL);
}

static void on_sounded(MsPlay *play G_GNUC_UNUSED, MsSound sound)
{
    static GThreadPool *player;
    static gint64 last_time;
    if (!ms_speaker_is_on())
        return;
    if (!player)
        player = g_thread_pool_new(play_file, NULL, 1, FALSE, NULL);

    gint64 now = g_get_monotonic_time();
    bool crowded = now - last_time < SHORTEST_GAP || g_thread_pool_unprocessed(player) > 0;
    if (crowded && sound != MS_SOUND_WIN && sound != MS_SOUND_LOSS)
        return;
    last_time = now;
    g_thread_pool_push(player, dup_path(sound), NULL);
}

void ms_speaker_listen_to(MsPlay *play)
{
    g_signal_connect(play, "sounded", G_CALLBACK(on_sounded), NULL);
}
