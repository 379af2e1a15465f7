/* Chooses and weighs a level's colours and shapes. */
#include "tweaks/palette.h"

#include <glib.h>
#include <stdlib.h>

#include "analysis/statistics.h"

enum {
    FEWEST_COLORS = 3,
    FINE_WEIGHT = 25 /* beside this, other weights can be set to within a few percent */
};

/* Whether a goal, a painted cell or a drop would be left without its colour. */
static bool is_color_needed(const MsLevel *level, MsThing color)
{
    bool needed = level->goals[color] != 0 || ms_board_count(&level->board, color) > 0;
    for (int i = 0; i < level->drop_count; i++)
        needed |= level->drops[i].piece == color || level->drops[i].color == color;
    for (int i = 0; i < MS_OBSTACLE_LAYER_COUNT; i++)
        MS_FOR_EACH_CELL (cell, &level->board)
            needed |= ms_board_get(&level->board, ms_obstacle_layers[i], cell).colors ==
                      ms_color_bit(color);
    return needed;
}

/* The last of the rarest, so that a level of the first five colours becomes one of the first four.
 */
MsThing ms_color_to_drop(const MsLevel *level)
{
    MsThing choice = MS_THING_NONE;
    int count = 0;
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++) {
        int weight = level->weights[color];
        count += weight > 0;
        if (weight > 0 && !is_color_needed(level, color) &&
            (!choice || weight <= level->weights[choice]))
            choice = color;
    }
    return count > FEWEST_COLORS ? choice : MS_THING_NONE;
}

static bool has_art(const MsKit *kit, MsThing color)
{
    for (int i = 0; kit && i < kit->art_count; i++)
        if (ms_thing_find(kit, kit->art[i].thing.text) == color)
            return true;
    return false;
}

/* The first that is absent, or rather the first of those that the kit has a picture for. */
MsThing ms_color_to_add(const MsLevel *level)
{
    MsThing choice = MS_THING_NONE;
    for (MsThing color = MS_THING_RED; color <= MS_THING_WHITE; color++)
        if (level->weights[color] == 0 &&
            (!choice || (has_art(level->kit, color) && !has_art(level->kit, choice))))
            choice = color;
    return choice;
}

bool ms_color_suits(const MsLevel *level, MsThing color)
{
    bool others_have_art = false;
    for (MsThing other = MS_THING_RED; other <= MS_THING_WHITE; other++)
        others_have_art |= has_art(level->kit, other);
    return !others_have_art || has_art(level->kit, color);
}

static int compare_weights(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* The median, so that one odd weight does not change what the others are measured by. */
static int usual_weight(const MsLevel *level, MsThing apart_from)
{
    int weights[MS_BUILT_IN_COUNT], count = 0;
    for (MsThing thing = 0; ms_thing_is_built_in(thing); thing++)
        if (thing != apart_from && level->weights[thing] > 0)
            weights[count++] = level->weights[thing];
    qsort(weights, count, sizeof *weights, compare_weights);
    return count > 0 ? weights[count / 2] : MAX(1, level->weights[apart_from]);
}

int ms_palette_percent(const MsLevel *level, MsThing thing)
{
    int weight = level->weights[thing], usual = usual_weight(level, thing);
    return MAX(weight > 0, (100 * weight + usual / 2) / usual);
}

/* Does nothing and returns false unless all weights stay whole and allowed. */
static bool scale_weights(MsLevel *level, int times, int divisor)
{
    for (int thing = 0; thing < MS_BUILT_IN_COUNT; thing++)
        if (level->weights[thing] % divisor != 0 || level->weights[thing] * times > MS_MAX_WEIGHT)
            return false;
    for (int thing = 0; thing < MS_BUILT_IN_COUNT; thing++)
        level->weights[thing] = level->weights[thing] * times / divisor;
    return true;
}

void ms_palette_set_percent(MsLevel *level, MsThing thing, int percent)
{
    while (usual_weight(level, thing) < FINE_WEIGHT && scale_weights(level, 10, 1))
        continue;
    int weight = (percent * usual_weight(level, thing) + 50) / 100;
    level->weights[thing] = CLAMP(weight, 1, MS_MAX_WEIGHT);
    while (usual_weight(level, thing) >= 10 && scale_weights(level, 1, 10))
        continue;
}

double ms_palette_share(const MsLevel *level, MsThing thing)
{
    int total = 0;
    for (int other = 0; other < MS_BUILT_IN_COUNT; other++)
        total += level->weights[other];
    return ms_ratio(level->weights[thing], total);
}
