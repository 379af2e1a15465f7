/* A person's attempt, played again word by word. */
#include "editor/playtest/replay.h"

#include "core/text.h"
#include "editor/playtest/play.h"
#include "game/journal.h"

/* Records have waits only where a clock runs. Elsewhere a replay takes these. */
enum {
    MOVE_PAUSE_MS = 500,
    HINT_PAUSE_MS = 1200,
};

typedef struct {
    int word;
    uint32_t waited; /* of that word, if it is a wait */
} Place;

struct MsReplay {
    MsAttempt *attempt;
    GStrv words;
    Place place;
    GArray *turn_ends; /* the Place after each turn of the session, and first that of the deal */
    double time;       /* that has passed and is not used up yet; below 0 during a pause */
};

MsReplay *ms_replay_new(const MsAttempt *attempt)
{
    MsReplay *replay = g_new0(MsReplay, 1);
    replay->attempt = ms_attempt_ref(attempt);
    replay->words = ms_attempt_words(attempt);
    replay->turn_ends = g_array_new(FALSE, FALSE, sizeof(Place));
    g_array_append_val(replay->turn_ends, replay->place);
    replay->time = -MOVE_PAUSE_MS;
    return replay;
}

void ms_replay_free(MsReplay *replay)
{
    if (!replay)
        return;
    ms_attempt_unref(replay->attempt);
    g_strfreev(replay->words);
    g_array_unref(replay->turn_ends);
    g_free(replay);
}

bool ms_replay_has_ended(const MsReplay *replay)
{
    return replay->words[replay->place.word] == NULL;
}

/* Passes as much of a wait as there is time for. */
static void wait_out(MsReplay *replay, MsPlay *play, uint32_t whole)
{
    uint32_t part = (uint32_t)MIN(replay->time, whole - replay->place.waited);
    g_autofree char *word = g_strdup_printf("wait:%lu", (unsigned long)part);
    ms_play_perform(play, word);
    replay->time -= part;
    replay->place.waited += part;
    if (replay->place.waited == whole || !ms_play_is_playing(play))
        replay->place = (Place){replay->place.word + 1, 0};
}

static void show_hint(MsPlay *play)
{
    ms_timeline_skip(&play->timeline);
    if (ms_session_use_hint(play->session, play->hint) == MS_PLAY_DONE)
        play->controls->point_out(play, play->hint);
}

/* Plays the next word, or part of it. Says whether that left something to look at. */
static bool play_word(MsReplay *replay, MsPlay *play)
{
    const char *word = replay->words[replay->place.word];
    bool is_hint = g_str_equal(word, MS_HINT_WORD);
    uint32_t wait;
    if (ms_word_parse_wait(word, &wait)) {
        wait_out(replay, play, wait);
    } else {
        if (is_hint)
            show_hint(play);
        else
            ms_play_perform(play, word);
        replay->place.word++;
    }
    bool ended_turn = ms_session_count_turns(play->session) == (int)replay->turn_ends->len;
    if (ended_turn)
        g_array_append_val(replay->turn_ends, replay->place);
    if (is_hint || ended_turn)
        replay->time = ms_play_has_clock(play) ? 0 : is_hint ? -HINT_PAUSE_MS : -MOVE_PAUSE_MS;
    return is_hint || ended_turn;
}

void ms_replay_advance(MsReplay *replay, MsPlay *play, double milliseconds)
{
    replay->time += milliseconds;
    while (replay->time >= 1 && !ms_replay_has_ended(replay))
        if (play_word(replay, play))
            return;
}

void ms_replay_step(MsReplay *replay, MsPlay *play)
{
    ms_replay_advance(replay, play, UINT32_MAX);
}

void ms_replay_follow_undo(MsReplay *replay, const MsPlay *play)
{
    guint turns = (guint)ms_session_count_turns(play->session);
    g_array_set_size(replay->turn_ends, turns + 1);
    replay->place = g_array_index(replay->turn_ends, Place, turns);
    replay->time = 0;
}

char *ms_replay_describe(const MsReplay *replay, const MsPlay *play)
{
    if (ms_replay_has_ended(replay) && replay->attempt->result == MS_ATTEMPT_QUIT)
        return g_strdup(_("Replay: gave up here"));
    /* Translators: these count moves or pieces. */
    return g_strdup_printf(_("Replay: %d of %d played"), ms_play_state(play)->moves_played,
                           ms_attempt_turns(replay->attempt));
}
