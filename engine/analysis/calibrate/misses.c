/* Finds the levels that a fit misses most, and the things that they share. */
#include "analysis/calibrate/misses.h"

#include <math.h>

#include "analysis/statistics.h"
#include "core/sources.h"

enum {
    MOST_MISSES = 10,
    LEVELS_PER_MISS = 4,
};

/* The chance of naming any thing at all, where things have nothing to do with the misses. */
static const double false_alarms = 0.05;

static double difference_of(const MsForecastLevel *level)
{
    return ms_ratio(level->played->wins, level->played->attempts) - level->forecast;
}

/* How far the forecast lies outside the interval of the players' rate. */
static double sure_miss(const MsForecastLevel *level)
{
    MsInterval actual = ms_wilson_interval(level->played->wins, level->played->attempts);
    return fmax(actual.low - level->forecast, level->forecast - actual.high);
}

static int compare_misses(gconstpointer left, gconstpointer right)
{
    double a = sure_miss(left), b = sure_miss(right);
    return (a < b) - (a > b);
}

/* Pieces and spawners are in every level, whether it paints them or not. */
static bool is_telling(MsThing thing)
{
    return !ms_thing_is_color(thing) && thing != MS_THING_DEALT && thing != MS_THING_SPAWNER &&
           thing != MS_THING_EXIT;
}

/* By name, since the levels may have several kits. */
static void count_things(GTree *things, const MsForecastLevel *forecast, bool is_missed)
{
    const MsLevel *level = forecast->played->level;
    MsSources sources;
    ms_sources_find(&sources, level);
    MS_FOR_EACH_THING (thing, level->kit) {
        if (!is_telling(thing) || !(sources.of[thing] || level->goals[thing]))
            continue;
        const char *name = ms_thing_info(level->kit, thing)->name;
        MsSharedThing *counts = g_tree_lookup(things, name);
        if (!counts) {
            counts = g_memdup2(&(MsSharedThing){.thing = name}, sizeof *counts);
            g_tree_insert(things, (gpointer)name, counts);
        }
        counts->others += !is_missed;
        counts->missed += is_missed;
        if (is_missed)
            counts->mean_difference +=
                (difference_of(forecast) - counts->mean_difference) / counts->missed;
    }
}

static double ways_to_choose(int chosen, int count)
{
    double ways = 1;
    for (int i = 0; i < chosen; i++)
        ways *= ms_ratio(MAX(count - i, 0), i + 1);
    return ways;
}

/* Fisher's exact test: the chance that at least as many of `missed` levels would have the thing, if
 * they were drawn at random. */
static double chance_of(const MsSharedThing *thing, int missed, int count)
{
    int with = thing->missed + thing->others;
    double ways = 0;
    for (int drawn = thing->missed; drawn <= missed; drawn++)
        ways += ways_to_choose(drawn, with) * ways_to_choose(missed - drawn, count - with);
    return ways / ways_to_choose(missed, count);
}

static int compare_names(gconstpointer a, gconstpointer b, gpointer data G_GNUC_UNUSED)
{
    return strcmp(a, b);
}

static GArray *find_shared(const GArray *worst_first, int missed)
{
    int count = (int)worst_first->len;
    g_autoptr(GTree) things = g_tree_new_full(compare_names, NULL, NULL, g_free);
    for (int i = 0; i < count; i++)
        count_things(things, &g_array_index(worst_first, MsForecastLevel, i), i < missed);
    GArray *shared = g_array_new(FALSE, FALSE, sizeof(MsSharedThing));
    for (GTreeNode *node = g_tree_node_first(things); node; node = g_tree_node_next(node)) {
        const MsSharedThing *thing = g_tree_node_value(node);
        if (thing->missed > 1 &&
            chance_of(thing, missed, count) * g_tree_nnodes(things) < false_alarms)
            g_array_append_vals(shared, thing, 1);
    }
    return shared;
}

MsMisses ms_misses_find(const MsForecastLevel *levels, int count)
{
    GArray *sorted = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof *levels), levels, count);
    g_array_sort(sorted, compare_misses);
    int missed = 0;
    while (missed < MIN(count / LEVELS_PER_MISS, MOST_MISSES) &&
           sure_miss(&g_array_index(sorted, MsForecastLevel, missed)) > 0)
        missed++;
    GArray *things = find_shared(sorted, missed);
    return (MsMisses){g_array_set_size(sorted, missed), things};
}

void ms_misses_clear(MsMisses *misses)
{
    g_array_unref(misses->levels);
    g_array_unref(misses->things);
}
