/* Steering a falling piece in real time. */
#include "core/text.h"
#include "editor/playtest/play.h"

static void key(MsPlay *play, MsKey pressed)
{
    static const char *const inputs[] = {[MS_KEY_LEFT] = "l",
                                         [MS_KEY_RIGHT] = "r",
                                         [MS_KEY_UP] = "t",
                                         [MS_KEY_DOWN] = "d",
                                         [MS_KEY_ACT] = "x"};
    ms_play_perform(play, inputs[pressed]);
}

static size_t first_input(const char *word G_GNUC_UNUSED)
{
    return 1;
}

const MsControls ms_steering_controls = {
    .real_time = true,
    .headroom = 4,
    .help = N_("Left and Right move the piece, Up turns it, Down lowers it and Space drops it."),
    .key = key,
    .first_input = first_input,
};
