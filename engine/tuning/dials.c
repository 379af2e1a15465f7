/* Keeps a level's dials, and turns a setting of them into a level. */
#include "tuning/dials.h"

#include <math.h>

enum {
    LONGEST_LIMIT = 20 /* times the level's own */
};

static const double limit_fee = 0.02;

static void clear_notch(gpointer notch)
{
    g_array_unref(((MsNotch *)notch)->tweaks);
}

static GArray *new_notches(void)
{
    GArray *notches = g_array_new(FALSE, FALSE, sizeof(MsNotch));
    g_array_set_clear_func(notches, clear_notch);
    return notches;
}

MsDial *ms_dials_add(MsDials *dials, MsLever lever, bool is_unsure)
{
    g_assert(dials->count < MS_MAX_DIALS);
    MsDial *dial = &dials->items[dials->count++];
    *dial = (MsDial){lever, is_unsure, new_notches(), new_notches()};
    return dial;
}

static GArray *side_of(const MsDial *dial, int way)
{
    return way < 0 ? dial->easier : dial->harder;
}

GArray *ms_dial_extend(MsDial *dial, int way, double price)
{
    MsNotch notch = {price, g_array_new(FALSE, FALSE, sizeof(MsTweak))};
    g_array_append_val(side_of(dial, way), notch);
    return notch.tweaks;
}

static void add_limit_dial(MsDials *dials)
{
    g_autoptr(MsLevel) extreme = ms_level_copy(dials->level);
    int moves = ms_level_paced_moves(extreme);
    MsDial *dial = ms_dials_add(dials, MS_LEVER_LIMIT, false);
    for (int way = MS_EASIER; way <= MS_HARDER; way += 2) {
        ms_level_set_paced_moves(extreme, way == MS_EASIER ? LONGEST_LIMIT * moves : 1);
        int last = ms_level_paced_moves(extreme);
        for (int limit = moves - way; (limit - last) * way >= 0; limit -= way) {
            MsTweak tweak = {.kind = MS_TWEAK_LIMIT, .amount = limit - moves};
            GArray *tweaks = ms_dial_extend(dial, way, limit_fee + fabs(log(1.0 * limit / moves)));
            g_array_append_val(tweaks, tweak);
        }
    }
}

void ms_dials_init(MsDials *dials, const MsLevel *level, MsLeverSet levers)
{
    *dials = (MsDials){.level = level};
    if (levers & MS_TUNE_BOARD)
        ms_add_board_dials(dials);
    if (levers & MS_TUNE_COLORS)
        ms_add_color_dials(dials);
    if (levers & MS_TUNE_GOALS)
        ms_add_goal_dials(dials);
    if (levers & MS_TUNE_LIMIT)
        add_limit_dial(dials);
}

void ms_dials_clear(MsDials *dials)
{
    for (int i = 0; i < dials->count; i++) {
        g_array_unref(dials->items[i].easier);
        g_array_unref(dials->items[i].harder);
    }
}

int ms_dial_length(const MsDial *dial, int way)
{
    return (int)side_of(dial, way)->len;
}

bool ms_dial_has(const MsDial *dial, int notch)
{
    return ABS(notch) <= ms_dial_length(dial, notch);
}

static const MsNotch *notch_at(const MsDial *dial, int notch)
{
    return &g_array_index(side_of(dial, notch), MsNotch, ABS(notch) - 1);
}

double ms_dial_price(const MsDial *dial, int notch)
{
    return notch == 0 ? 0 : notch_at(dial, notch)->price;
}

double ms_dials_price(const MsDials *dials, const MsSetting *setting)
{
    double total = 0;
    for (int i = 0; i < dials->count; i++) {
        double price = ms_dial_price(&dials->items[i], setting->notches[i]);
        total += price + price * price;
    }
    return total;
}

/* Takes the level, and gives it back with the edit made, as far as earlier ones have left room. */
static MsLevel *apply(MsLevel *level, MsTweak tweak, MsLever lever, GArray *changes)
{
    if (!ms_tweak_trim(&tweak, level))
        return level;
    if (changes) {
        MsChange change = {lever, tweak.thing, tweak.cells, ms_tweak_describe(&tweak, level)};
        g_array_append_val(changes, change);
    }
    MsLevel *edited = ms_tweak_apply(&tweak, level);
    ms_level_free(level);
    return edited;
}

MsLevel *ms_dials_apply(const MsDials *dials, const MsSetting *setting, GArray *changes)
{
    MsLevel *level = ms_level_copy(dials->level);
    for (int i = 0; i < dials->count; i++) {
        if (setting->notches[i] == 0)
            continue;
        const GArray *tweaks = notch_at(&dials->items[i], setting->notches[i])->tweaks;
        for (guint k = 0; k < tweaks->len; k++)
            level = apply(level, g_array_index(tweaks, MsTweak, k), dials->items[i].lever, changes);
    }
    return level;
}
