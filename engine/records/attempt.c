/* One try that a person had at a level. */
#include "records/attempt.h"

#include "cleanup.h"
#include "core/ascii.h"
#include "game/journal.h"

#define SPACES " \t\r\n"

enum {
    REPLAY_UNKNOWN,
    REPLAY_AGREES,
    REPLAY_DIFFERS,
};

MsAttempt *ms_attempt_new(void)
{
    return g_atomic_rc_box_new0(MsAttempt);
}

MsAttempt *ms_attempt_ref(const MsAttempt *attempt)
{
    return g_atomic_rc_box_acquire((MsAttempt *)attempt);
}

static void clear_attempt(gpointer data)
{
    MsAttempt *attempt = data;
    g_free(attempt->level);
    g_free(attempt->moves);
}

void ms_attempt_unref(MsAttempt *attempt)
{
    g_atomic_rc_box_release_full(attempt, clear_attempt);
}

GStrv ms_attempt_words(const MsAttempt *attempt)
{
    GPtrArray *words = g_ptr_array_new();
    for (const char *at = attempt->moves; *(at += strspn(at, SPACES));) {
        size_t length = strcspn(at, SPACES);
        g_ptr_array_add(words, g_strndup(at, length));
        at += length;
    }
    g_ptr_array_add(words, NULL);
    return (GStrv)g_ptr_array_free(words, FALSE);
}

static bool is_hint(const char *word)
{
    return g_str_equal(word, MS_HINT_WORD);
}

static bool spends_booster(const char *word)
{
    return is_hint(word) || ms_skip_prefix(word, "hammer:") || ms_skip_prefix(word, "swap:") ||
           ms_equal_in_any_case(word, "shuffle");
}

MsAttemptCounts ms_attempt_count(const MsAttempt *attempt)
{
    MsAttemptCounts counts = {0};
    g_auto(GStrv) words = ms_attempt_words(attempt);
    for (char **word = words; *word; word++) {
        counts.moves += !ms_word_is_wait(*word) && !is_hint(*word);
        counts.boosters += spends_booster(*word);
    }
    return counts;
}

static MsAttemptResult result_of(const MsPosition *position)
{
    if (ms_position_is_playing(position))
        return MS_ATTEMPT_QUIT;
    return position->state.status == MS_STATUS_WON ? MS_ATTEMPT_WON : MS_ATTEMPT_LOST;
}

static bool replay(MsAttempt *attempt, const MsLevel *level)
{
    g_autoptr(MsRules) rules = ms_rules_new(level, NULL);
    MsPosition position;
    if (!rules || !ms_position_start(&position, rules, attempt->seed, NULL))
        return false;
    g_auto(GStrv) words = ms_attempt_words(attempt);
    for (char **word = words; *word; word++) {
        char hint[MS_MAX_WORD];
        MsPlayResult result = is_hint(*word) ? ms_position_use_hint(&position, hint)
                                             : ms_position_perform(&position, *word, NULL);
        if (result != MS_PLAY_DONE)
            return false;
    }
    g_atomic_int_set(&attempt->turns, position.state.moves_played);
    return result_of(&position) == attempt->result;
}

bool ms_attempt_replays(MsAttempt *attempt, const MsLevel *level)
{
    if (g_atomic_int_get(&attempt->replay) == REPLAY_UNKNOWN)
        g_atomic_int_set(&attempt->replay, replay(attempt, level) ? REPLAY_AGREES : REPLAY_DIFFERS);
    return g_atomic_int_get(&attempt->replay) == REPLAY_AGREES;
}

int ms_attempt_turns(const MsAttempt *attempt)
{
    return g_atomic_int_get(&attempt->turns);
}
