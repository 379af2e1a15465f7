/* The benchmark of the engine, the solver and the bots. docs/performance.md gives the method. */
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

#include "bench/bench.h"
#include "files/level_file.h"
#include "files/pack.h"
#include "source_root.h"

static const struct {
    const char *name;
    void (*run)(const Bench *bench);
} sections[] = {{"speed", bench_speed},
                {"bots", bench_bots},
                {"solver", bench_solver},
                {"explain", bench_explain},
                {"generate", bench_generate}};

MsLevel *bench_endless_level(bool specials)
{
    MsLevel *level = ms_level_new(MS_MODE_SWAP, 9, 9);
    level->moves = 30;
    level->goals[MS_THING_RED] = MS_MAX_GOAL;
    level->options.specials = specials;
    return level;
}

double bench_wall_seconds(void)
{
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

double bench_processor_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

double bench_peak_mebibytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

static int compare_numbers(const void *a, const void *b)
{
    double one = *(const double *)a, other = *(const double *)b;
    return (one > other) - (one < other);
}

double bench_median(double *values, int count)
{
    qsort(values, count, sizeof *values, compare_numbers);
    return values[count / 2];
}

static GPtrArray *load_swap_levels(const char *path)
{
    GPtrArray *levels = g_ptr_array_new_with_free_func((GDestroyNotify)ms_level_free);
    g_autoptr(GPtrArray) entries = ms_pack_list(path, NULL);
    for (guint i = 0; i < entries->len; i++) {
        const MsPackEntry *entry = entries->pdata[i];
        g_autoptr(MsLevelFile) file = ms_level_file_load(entry->path, NULL);
        if (!file || !file->level || file->level->mode != MS_MODE_SWAP)
            continue;
        /* The solver is to be measured, not the replaying of what it found before. */
        while (file->level->solution_count > 0)
            ms_level_set_solution(file->level, file->level->solutions[0].seed, NULL);
        g_ptr_array_add(levels, g_steal_pointer(&file->level));
    }
    return levels;
}

int main(int argc, char **argv)
{
    g_autofree char *yardstick = NULL;
    g_autofree char *pack_path = NULL;
    g_autofree char *kit_pack_path = NULL;
    const GOptionEntry options[] = {
        {"yardstick", 0, 0, G_OPTION_ARG_FILENAME, &yardstick, "Program to compare with", "FILE"},
        {"pack", 0, 0, G_OPTION_ARG_FILENAME, &pack_path, "Levels to measure on", "FOLDER"},
        {"kit-pack", 0, 0, G_OPTION_ARG_FILENAME, &kit_pack_path, "Levels with a kit", "FOLDER"},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context =
        g_option_context_new("[speed] [bots] [solver] [explain] [generate]");
    g_option_context_add_main_entries(context, options, NULL);
    if (!g_option_context_parse(context, &argc, &argv, NULL)) {
        fputs("Wrong options; see --help.\n", stderr);
        return 2;
    }
    g_autoptr(GPtrArray) pack =
        load_swap_levels(pack_path ? pack_path : MS_SOURCE_ROOT "/levels/campaign");
    g_autoptr(GPtrArray) kit_pack =
        load_swap_levels(kit_pack_path ? kit_pack_path : MS_SOURCE_ROOT "/levels/orchard");
    if (pack->len == 0 || kit_pack->len == 0) {
        fputs("A pack has no swap level.\n", stderr);
        return 2;
    }

    setvbuf(stdout, NULL, _IOLBF, 0);
    for (int i = 0; i < MS_LENGTH(sections); i++)
        if (argc == 1 || g_strv_contains((const char *const *)argv + 1, sections[i].name))
            sections[i].run(&(Bench){yardstick, pack, kit_pack});
    return 0;
}
