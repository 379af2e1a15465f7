/* Dials for which colours or shapes come, and how often.
 *
 * A whole colour more or less can move a win rate from one end to the other, so a colour fades in
 * or out by its weight. Weights are in percent here, as ms_palette_percent gives them. */
#include <math.h>

#include "tuning/dials.h"
#include "tweaks/palette.h"

enum {
    STEP = 2,
    EVEN = 100,
    RAREST = 20, /* of a colour or shape that stays */
    COMMONEST = 300,
};

/* Players notice how often a colour that they need comes, but hardly that another one becomes rare.
 * So the second costs less. */
static const double price_of_weight = 0.8, price_of_fading = 0.35;
static const double weight_fee = 0.15, price_of_coming_or_going = 0.25;

/* The dial that fades one colour after another, while it is being made. */
typedef struct {
    MsDial *dial;
    int way;
    MsLevel *level; /* with the colours before this one faded */
    GArray *tweaks; /* that did so */
    double price;
} Fade;

static int next_percent(int percent, int way, int last)
{
    int next = way == MS_HARDER ? MIN(percent + STEP, last) : MAX(percent - STEP, last);
    return next >= MS_FAINTEST_PERCENT ? next : way == MS_HARDER ? MS_FAINTEST_PERCENT : 0;
}

static double price_of_step(int percent, int other)
{
    return percent == 0 || other == 0 ? price_of_coming_or_going
                                      : price_of_fading * fabs(log(ms_ratio(percent, other)));
}

static void fade_to(Fade *fade, MsThing color, int last)
{
    int first = ms_palette_percent(fade->level, color), way = fade->way;
    if ((last - first) * way <= 0)
        return;
    MsTweak tweak = {.thing = color};
    for (int percent = first, next; percent != last; percent = next) {
        next = next_percent(percent, way, last);
        fade->price += price_of_step(percent, next);
        tweak.kind = next > 0 ? MS_TWEAK_WEIGHT : MS_TWEAK_PALETTE;
        tweak.amount = next > 0 ? next - first : -1;
        GArray *tweaks = ms_dial_extend(fade->dial, way, fade->price);
        g_array_append_vals(tweaks, fade->tweaks->data, fade->tweaks->len);
        g_array_append_val(tweaks, tweak);
    }
    g_array_append_val(fade->tweaks, tweak);
    g_autoptr(MsLevel) before = fade->level;
    fade->level = ms_tweak_apply(&tweak, before);
}

/* Matches come more easily where the colours are uneven, so one that has to stay still fades. */
static void fade_out(Fade *fade)
{
    for (MsThing color; (color = ms_color_to_drop(fade->level));)
        fade_to(fade, color, 0);
    for (MsThing color = MS_THING_WHITE; color >= MS_THING_RED; color--)
        if (fade->level->weights[color] > 0 && fade->level->goals[color] == 0) {
            fade_to(fade, color, RAREST);
            break;
        }
}

static void fade_in(Fade *fade)
{
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++)
        if (fade->level->weights[color] > 0 && fade->level->goals[color] == 0)
            fade_to(fade, color, EVEN);
    for (MsThing color;
         (color = ms_color_to_add(fade->level)) && ms_color_suits(fade->level, color);)
        fade_to(fade, color, EVEN);
}

static void add_fading_dial(MsDials *dials)
{
    MsDial *dial = ms_dials_add(dials, MS_LEVER_COLORS, false);
    for (int way = MS_EASIER; way <= MS_HARDER; way += 2) {
        g_autoptr(GArray) tweaks = g_array_new(FALSE, FALSE, sizeof(MsTweak));
        Fade fade = {dial, way, ms_level_copy(dials->level), tweaks, weight_fee};
        (way == MS_EASIER ? fade_out : fade_in)(&fade);
        ms_level_free(fade.level);
    }
}

/* More of a colour that a goal wants is a help. Whether more of a shape is, the well decides. */
static void add_weight_dial(MsDials *dials, MsThing thing)
{
    MsDial *dial = ms_dials_add(dials, MS_LEVER_COLORS, !ms_thing_is_color(thing));
    int own = ms_palette_percent(dials->level, thing);
    for (int way = MS_EASIER; way <= MS_HARDER; way += 2)
        for (int percent = own;;) {
            percent -= way * (percent > EVEN || (percent == EVEN && way < 0) ? 5 : STEP);
            if (way == MS_EASIER ? percent > COMMONEST : percent < RAREST)
                break;
            MsTweak tweak = {.kind = MS_TWEAK_WEIGHT, .thing = thing, .amount = percent - own};
            double price = weight_fee + price_of_weight * fabs(log(ms_ratio(percent, own)));
            GArray *tweaks = ms_dial_extend(dial, way, price);
            g_array_append_val(tweaks, tweak);
        }
}

void ms_add_color_dials(MsDials *dials)
{
    const MsLevel *level = dials->level;
    bool has_colors = ms_thing_in_mode(MS_THING_RED, level->mode);
    if (has_colors)
        add_fading_dial(dials);
    for (MsThing thing = 0; ms_thing_is_built_in(thing); thing++)
        if (level->weights[thing] > 0 && (!has_colors || level->goals[thing] != 0))
            add_weight_dial(dials, thing);
}
