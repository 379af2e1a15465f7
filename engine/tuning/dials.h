/* The ways in which a level can be reshaped, each as a *dial* that turns by notches.
 *
 *     notch        -3     -2     -1     0     1     2
 *     the limit    23     22     21    20    19    18
 *     red wanted   27     28     29    30    31    32
 *                     easier <-              -> harder
 *
 * Each notch has a *price*, which says how much of the designer's level it changes. It is about the
 * logarithm of the ratio, so 0.1 for a tenth more or less, and a fee for touching the dial at all.
 * The fee is the higher the sooner a player would notice. */
#pragma once

#include "tuning/tuning.h"
#include "tweaks/tweak.h"

enum {
    MS_EASIER = -1,
    MS_HARDER = 1,
    /* The limit, the goals, the colours, and two for each thing on the board. */
    MS_MAX_DIALS = 1 + MS_MAX_GOALS + 1 + MS_COLOR_COUNT + 2 * MS_MAX_GOALS,
};

typedef struct {
    double price;
    GArray *tweaks; /* of MsTweak: all that it takes to get here from notch 0 */
} MsNotch;

typedef struct {
    MsLever lever;
    /* Which way is harder is only a guess: more of a thing may as well be a help. */
    bool is_unsure;
    GArray *easier, *harder; /* of MsNotch, outwards from 0 */
} MsDial;

/* In the order in which they are applied, which ends with the cheapest. */
typedef struct {
    const MsLevel *level;
    int count;
    MsDial items[MS_MAX_DIALS];
} MsDials;

/* A notch for each dial. All zero is the level as it is. */
typedef struct {
    int16_t notches[MS_MAX_DIALS];
} MsSetting;

/* The level must compile, and outlive the dials. */
void ms_dials_init(MsDials *dials, const MsLevel *level, MsLeverSet levers);
void ms_dials_clear(MsDials *dials);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MsDials, ms_dials_clear)

/* How many notches it has that way. */
int ms_dial_length(const MsDial *dial, int way);
bool ms_dial_has(const MsDial *dial, int notch);
double ms_dial_price(const MsDial *dial, int notch);

/* The price of a whole setting. One large price counts for more than several small ones of the same
 * sum, so that a large change is shared among several dials. */
double ms_dials_price(const MsDials *dials, const MsSetting *setting);

/* An edited copy of the level, as from ms_tweak_apply. `changes` gets an MsChange for each edit, or
 * is NULL. */
MsLevel *ms_dials_apply(const MsDials *dials, const MsSetting *setting, GArray *changes);

/* For those who make dials. The second adds a notch at one end, and gives its tweaks to fill. */
MsDial *ms_dials_add(MsDials *dials, MsLever lever, bool is_unsure);
GArray *ms_dial_extend(MsDial *dial, int way, double price);

/* These add the dials of one lever each. Each has a file of its own. */
void ms_add_board_dials(MsDials *dials);
void ms_add_color_dials(MsDials *dials);
void ms_add_goal_dials(MsDials *dials);
