/* Showing a level's tutorial in a play, and recording one. */
#include "editor/playtest/tutorial.h"

#include "core/memory.h"

const MsTutorialMove *ms_tutorial_due(const MsPlay *play)
{
    if (!ms_play_is_playing(play) || ms_timeline_is_busy(&play->timeline))
        return NULL;
    const MsState *state = ms_play_state(play);
    return state->in_tutorial ? &play->level->tutorial[state->moves_played] : NULL;
}

const MsTutorialMove *ms_tutorial_current(const MsPlay *play)
{
    if (!ms_timeline_is_busy(&play->timeline))
        return ms_tutorial_due(play);
    const MsState *before = &ms_session_before_turn(play->session)->state;
    return before->in_tutorial ? &play->level->tutorial[before->moves_played] : NULL;
}

MsCellSet ms_tutorial_spotlight(const MsPlay *play, const MsTutorialMove *move)
{
    MsCellSet cells = {0};
    ms_cell_set_add(&cells, move->from);
    ms_cell_set_add(&cells, move->to);

    g_auto(MsEvents) events = {0};
    MsPosition trial = *ms_session_position(play->session);
    ms_position_perform(&trial, ms_tutorial_word(move).text, &events);
    for (int i = 0; i < events.count; i++) {
        const MsEvent *event = &events.items[i];
        if (event->kind == MS_EVENT_STEP && event->amount > 1)
            break;
        if (event->kind == MS_EVENT_MATCH)
            ms_cell_set_add(&cells, event->cell);
    }
    return cells;
}

bool ms_recording_is_possible(const MsPlay *play)
{
    return play->session && play->level->mode == MS_MODE_SWAP;
}

void ms_recording_clear(MsPlay *play)
{
    for (int i = 0; i < MS_MAX_TUTORIAL; i++)
        g_free(play->recording.lines[i]);
    play->recording = (MsRecording){0};
}

void ms_recording_start(MsPlay *play)
{
    const MsLevel *level = play->level;
    ms_recording_clear(play);
    play->recording.active = true;
    for (int i = 0; i < MS_MAX_TUTORIAL; i++)
        play->recording.lines[i] =
            g_strdup(i < level->tutorial_count ? level->tutorial[i].text : "");
    ms_play_restart(play);
}

void ms_recording_stop(MsPlay *play)
{
    ms_recording_clear(play);
    ms_play_restart(play);
}

int ms_recording_count(const MsPlay *play)
{
    return play->recording.active && play->session ? ms_play_state(play)->moves_played : 0;
}

bool ms_recording_is_full(const MsPlay *play)
{
    return ms_recording_count(play) == MS_MAX_TUTORIAL;
}

void ms_recording_set_line(MsPlay *play, const char *line)
{
    int count = ms_recording_count(play);
    if (count == 0)
        return;
    g_free(play->recording.lines[count - 1]);
    play->recording.lines[count - 1] = g_strdup(line);
}

static void keep_only_seed(MsLevel *level, uint32_t seed)
{
    for (int i = level->solution_count - 1; i >= 0; i--)
        if (level->solutions[i].seed != seed)
            ms_level_set_solution(level, level->solutions[i].seed, NULL);
    level->seeds[0] = seed;
    level->seed_count = 1;
}

void ms_recording_apply(const MsPlay *play, MsLevel *level)
{
    for (int i = 0; i < level->tutorial_count; i++)
        free(level->tutorial[i].text);
    level->tutorial_count = ms_recording_count(play);
    for (int i = 0; i < level->tutorial_count; i++) {
        MsTutorialMove *move = &level->tutorial[i];
        ms_swapping_read_move(ms_session_word(play->session, i), &move->from, &move->to);
        move->text = ms_copy_text(play->recording.lines[i]);
    }
    keep_only_seed(level, play->seed);
}
