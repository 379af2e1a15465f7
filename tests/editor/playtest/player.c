/* Plays a play as the pane would. */
#include "player.h"

#include "editor/playtest/watch.h"
#include "support/levels.h"

MsPlay *open_level(const char *json)
{
    g_autoptr(MsLevel) level = test_level(json);
    MsPlay *play = ms_play_new();
    ms_play_open(play, level);
    return play;
}

void edit(MsPlay *play, const char *json)
{
    g_autoptr(MsLevel) level = test_level(json);
    ms_play_follow(play, level);
}

void drag(MsPlay *play, MsSpot from, MsSpot to)
{
    ms_play_pointer(play, MS_POINTER_PRESS, from);
    ms_play_pointer(play, MS_POINTER_MOVE, to);
    ms_play_pointer(play, MS_POINTER_RELEASE, to);
}

void click(MsPlay *play, double x, double y)
{
    drag(play, (MsSpot){x, y}, (MsSpot){x, y});
}

void swap_reds(MsPlay *play)
{
    drag(play, (MsSpot){0.5, 0.5}, (MsSpot){1.5, 0.5});
}

void swap_blues(MsPlay *play)
{
    click(play, 3.5, 2.5);
    click(play, 2.5, 2.5);
}

void settle(MsPlay *play)
{
    while (ms_timeline_is_moving(&play->timeline) || ms_watch_wants_time(play))
        ms_play_advance(play, 20);
}

int moves_played(const MsPlay *play)
{
    return ms_play_state(play)->moves_played;
}
