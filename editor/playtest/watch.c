/* Watching the solver's solution or a bot in a play. */
#include "editor/playtest/watch.h"

#include "core/text.h"
#include "editor/judge/questions.h"

enum {
    INPUT_DELAY_MS = 70,
    TURN_DELAY_MS = 320,
};

void ms_watch_point_out(MsPlay *play)
{
    if (!play->watch.demo || !play->controls->point_out || !ms_play_is_playing(play))
        return;
    g_auto(GStrv) words = ms_demo_plan_turn(play->watch.demo, play->session);
    if (!words[0])
        return;
    g_strlcpy(play->hint, words[0], sizeof play->hint);
    play->controls->point_out(play, play->hint);
}

/* Whatever frees the play or changes its game cancels the search first. */
static void take_proof(gpointer result, gpointer data)
{
    MsProof *proof = result;
    MsPlay *play = data;
    g_clear_object(&play->watch.search);
    if (proof->verdict == MS_VERDICT_SOLVABLE)
        play->watch.demo = ms_demo_new_solution(proof);
    else if (proof->verdict == MS_VERDICT_UNSOLVABLE)
        play->watch.failure = _("This seed cannot be won.");
    else
        play->watch.failure = _("The solver found no win.");
    ms_proof_free(proof);
    ms_watch_point_out(play);
    ms_play_announce_action(play);
}

void ms_watch_solution(MsPlay *play)
{
    ms_play_restart(play);
    if (!play->session)
        return;
    play->watch.search = g_cancellable_new();
    ms_job_solve(play->level, play->seed, play->watch.search, take_proof, play);
    ms_play_announce_action(play);
}

void ms_watch_loss(MsPlay *play, uint32_t seed, GStrv words)
{
    ms_play_set_seed(play, seed);
    if (!play->session)
        return;
    play->watch.demo = ms_demo_new_loss(words);
    ms_watch_set_automatic(play, true);
}

void ms_watch_bot(MsPlay *play, MsBot bot)
{
    if (!ms_play_is_playing(play))
        ms_play_restart(play);
    if (!play->session)
        return;
    ms_watch_clear(play);
    play->marks = (MsMarks){0};
    play->clock = MS_CLOCK_WAITING;
    play->watch.demo = ms_demo_new_bot(bot, g_random_int());
    ms_watch_set_automatic(play, true);
}

void ms_watch_attempt(MsPlay *play, const MsAttempt *attempt)
{
    ms_play_set_seed(play, attempt->seed);
    if (!play->session)
        return;
    play->watch.replay = ms_replay_new(attempt);
    ms_watch_set_automatic(play, true);
}

bool ms_watch_has_player(const MsPlay *play)
{
    return play->watch.demo || play->watch.replay;
}

/* A demonstration takes as long over a move as a proof does. */
static void plan_turn(MsPlay *play)
{
    if (!ms_session_keep_pace(play->session))
        return;
    g_auto(GStrv) words = ms_demo_plan_turn(play->watch.demo, play->session);
    for (GStrv word = words; *word; word++)
        for (const char *rest = *word; *rest;) {
            size_t length = play->controls->first_input(rest);
            g_queue_push_tail(&play->watch.inputs, g_strndup(rest, length));
            rest += length;
        }
}

static void make_input(MsPlay *play)
{
    MsWatch *watch = &play->watch;
    if (g_queue_is_empty(&watch->inputs))
        plan_turn(play);
    g_autofree char *input = g_queue_pop_head(&watch->inputs);
    if (input)
        ms_play_perform(play, input);
    watch->delay = g_queue_is_empty(&watch->inputs) ? TURN_DELAY_MS : INPUT_DELAY_MS;
    if (!ms_play_is_playing(play))
        ms_watch_hold(play);
}

/* A step that comes early hurries the last one, so that every step makes a whole turn. */
void ms_watch_step(MsPlay *play)
{
    play->watch.automatic = false;
    while (!g_queue_is_empty(&play->watch.inputs))
        make_input(play);
    if (play->watch.demo && ms_play_is_playing(play))
        make_input(play);
    if (play->watch.replay)
        ms_replay_step(play->watch.replay, play);
    ms_watch_point_out(play);
    ms_play_announce_action(play);
}

void ms_watch_set_automatic(MsPlay *play, bool automatic)
{
    play->watch.automatic = automatic && ms_watch_has_player(play) && ms_play_is_playing(play);
    ms_play_announce_action(play);
}

void ms_watch_stop(MsPlay *play)
{
    ms_watch_clear(play);
    ms_play_announce_action(play);
}

char *ms_watch_describe(const MsPlay *play)
{
    if (play->watch.replay)
        return ms_replay_describe(play->watch.replay, play);
    if (play->watch.demo)
        return ms_demo_describe(play->watch.demo, play->session);
    return g_strdup(play->watch.search ? _("Looking for a solution…") : play->watch.failure);
}

void ms_watch_hold(MsPlay *play)
{
    g_queue_clear_full(&play->watch.inputs, g_free);
    play->watch.automatic = false;
}

void ms_watch_clear(MsPlay *play)
{
    ms_watch_hold(play);
    g_cancellable_cancel(play->watch.search);
    g_clear_object(&play->watch.search);
    ms_demo_free(play->watch.demo);
    ms_replay_free(play->watch.replay);
    play->watch = (MsWatch){0};
}

bool ms_watch_wants_time(const MsPlay *play)
{
    return play->watch.automatic || play->watch.inputs.length > 0;
}

bool ms_watch_advance(MsPlay *play, double milliseconds)
{
    if (!ms_watch_wants_time(play) || ms_timeline_is_busy(&play->timeline))
        return false;
    if (play->watch.replay) {
        ms_replay_advance(play->watch.replay, play, milliseconds);
        play->watch.automatic = !ms_replay_has_ended(play->watch.replay);
        return true;
    }
    play->watch.delay -= milliseconds;
    if (play->watch.delay > 0)
        return false;
    make_input(play);
    return true;
}
