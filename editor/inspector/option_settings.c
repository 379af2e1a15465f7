/* What rules and points are called, and how a level's own are set. */
#include "editor/inspector/option_settings.h"

#include "core/text.h"

/* clang-format off */
static const MsOptionWording wordings[] = {
    [MS_OPTION_SPECIALS] = {N_("Matches make specials"),
        .help = N_("Painted specials work either way."), .common = true},
    [MS_OPTION_REFILL] = {N_("New pieces refill the board"),
        .help = N_("Otherwise the board empties as it is played."), .common = true},
    [MS_OPTION_SPEED_UP] = {N_("The clock speeds up"),
        .help = N_("In a timed level, by half its first speed after every 60 seconds."),
        .common = true},
    [MS_OPTION_MATCH] = {N_("Matches take connected pieces"),
        .help = N_("A match also clears every piece of its colour that is connected to it."),
        .common = true},
    [MS_OPTION_DEADLOCK] = {N_("A deadlock loses the game"),
        .help = N_("Otherwise a board with no legal move is shuffled."), .common = true},
    [MS_OPTION_SQUARE] = {N_("A 2×2 square"),
        .help = N_("Four of a colour can match, and make a homing special that stays or "
                   "flies at once."),
        .choices = {N_("Is no match"), N_("Makes homing"), N_("Flies at once")}},
    [MS_OPTION_FIRE] = {N_("Specials fire at a touch"),
        .help = N_("They have no colour, and fire when tapped or swapped with anything.")},
    [MS_OPTION_BOMB_RADIUS] = {N_("A bomb clears"),
        N_("Two bombs together reach twice as far."), .choices = {"3 × 3", "5 × 5"}},
    [MS_OPTION_BOMB_TWICE] = {N_("Bombs fire twice"),
        .help = N_("A bomb that fires alone falls, and fires again.")},
    [MS_OPTION_SLIDE] = {N_("Pieces slide"),
        .help = N_("How they get round what is in their way."),
        .choices = {N_("Left first"), N_("Right first"), N_("Never")}},
    [MS_OPTION_LOOP_SLIDES] = {N_("Slides may loop"),
        .help = N_("Pieces slide even where portals or gravity could bring them back.")},
    [MS_OPTION_BAG] = {N_("Shapes come in shuffled sets"),
        .help = N_("In falling levels, a set is used up before the next begins.")},
    [MS_OPTION_POINTS_PIECE] = {N_("Points for a piece"),
        .help = N_("Each piece that is cleared.")},
    [MS_OPTION_POINTS_HIT] = {N_("Points for a hit"),
        .help = N_("Each hit point that an obstacle loses.")},
    [MS_OPTION_POINTS_EXIT] = {N_("Points for a delivery"),
        .help = N_("Each thing that leaves by an exit.")},
    [MS_OPTION_POINTS_MOVE_LEFT] = {N_("Points for a move left"),
        .help = N_("The bonus of a win, for each unused move or piece.")},
    [MS_OPTION_POINTS_SECOND_LEFT] = {N_("Points for a second left"),
        .help = N_("The bonus of a win in a timed level.")},
    [MS_OPTION_POINTS_CASCADE] = {N_("Cascades multiply points"),
        .help = N_("A piece counts twice in a move’s second step, three times in its third, "
                   "and so on.")},
};
/* clang-format on */

_Static_assert(MS_LENGTH(wordings) == MS_OPTION_COUNT, "every option needs its wording");

const MsOptionWording *ms_option_wording(MsOption option)
{
    return &wordings[option];
}

bool ms_has_option(const MsLevel *level, int index)
{
    return ms_option_info(index)->modes & 1U << level->mode;
}

MsRange ms_option_range(const MsLevel *level G_GNUC_UNUSED, int index)
{
    return (MsRange){ms_option_info(index)->low, ms_option_info(index)->high};
}

int64_t ms_get_option(const MsLevel *level, int index)
{
    return ms_options_get(&level->options, index);
}

const char *ms_set_option(MsLevel *level, int index, int64_t value)
{
    ms_level_set_option(level, index, (int)value);
    return NULL;
}

bool ms_has_option_choice(const MsLevel *level, int index)
{
    return ms_has_option(level, index) && wordings[index].choices[0];
}

const char *ms_option_choice(const MsLevel *level G_GNUC_UNUSED, int index, int value)
{
    return _(wordings[index].choices[value - ms_option_info(index)->low]);
}

bool ms_has_kit_option(const MsLevel *level, int index)
{
    return level->kit && ms_has_option(level, index);
}

int64_t ms_get_option_from_kit(const MsLevel *level, int index)
{
    return !ms_level_gives_option(level, index);
}

const char *ms_set_option_from_kit(MsLevel *level, int index, int64_t value)
{
    ms_level_set_option(level, index, ms_level_inherited_option(level, index));
    if (value)
        level->given_options &= ~(1U << index);
    return NULL;
}
