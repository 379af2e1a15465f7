/* The text of tune. */
#include "console.h"
#include "output/figures.h"
#include "output/text.h"
#include "output/writers.h"

enum {
    UNEVEN_SEEDS_POINTS = 20
};

static void print_setting(const char *label, const MsLevel *level, MsLeverSet by, MsRate rate)
{
    g_autofree char *limit = describe_limit(level);
    print(stdout, STYLE_PLAIN, "  %-8s wins %5.1f%% (%.1f–%.1f%%) with %s", label, 100 * rate.value,
          100 * rate.interval.low, 100 * rate.interval.high, limit);
    if (by & MS_TUNE_SEEDS && level->seed_count == 0)
        print(stdout, STYLE_PLAIN, " on any seed");
    else if (by & MS_TUNE_SEEDS)
        print(stdout, STYLE_PLAIN, " on seed%s", plural(level->seed_count));
    for (int i = 0; by & MS_TUNE_SEEDS && i < level->seed_count; i++)
        print(stdout, STYLE_PLAIN, "%s %u", i > 0 ? "," : "", level->seeds[i]);
    putchar('\n');
}

/* "limit, goals and board". */
static char *name_levers(MsLeverSet levers)
{
    GString *names = g_string_new(NULL);
    for (MsLever lever = 0; lever < MS_LEVER_COUNT; lever++) {
        const char *joint = names->len == 0 ? "" : levers >> lever == 1 ? " and " : ", ";
        if (levers >> lever & 1)
            g_string_append_printf(names, "%s%s", joint, ms_lever_name(lever));
    }
    return g_string_free(names, FALSE);
}

static void print_outcome(const Run *run, const Result *result)
{
    const MsTuning *tuning = result->tuning;
    g_autofree char *levers = name_levers(run->arguments->by);
    print(stdout, STYLE_STRONG, "%s", result->path);
    print(stdout, STYLE_PLAIN, ", %s: ", describe_bot(result->difficulties[0]->whose).text);
    print(stdout, tuning && tuning->reached ? STYLE_GREEN : STYLE_RED, "%g%% %s",
          100 * result->wanted_rate, tuning && tuning->reached ? "reached" : "cannot be reached");
    if (!tuning)
        print_line(stdout, ": found no solvable seed to choose from");
    else if (!tuning->reached)
        print_line(stdout, " within %d points by changing the %s", MS_TUNING_TOLERANCE, levers);
    else if (!result->tuning_changes_level)
        print_line(stdout, " as the level stands");
    else
        print_line(stdout, "%s", result->written ? ", and written" : "");
}

static void print_reach(const Result *result)
{
    MsInterval wanted = {result->wanted_rate, result->wanted_rate};
    g_autofree char *reach =
        ms_describe_out_of_reach(result->level->kit, result->difficulties[0]->whose, wanted);
    if (reach)
        print_line(stdout, "  %s", reach);
}

/* Warns of what the mean win rate does not show, and of what the new setting would break. */
static void print_cautions(const MsTuning *tuning)
{
    double lowest = 1, highest = 0;
    for (int i = 0; i < tuning->check->seed_count; i++) {
        double rate = ms_difficulty_seed_rate(tuning->check, i).value;
        lowest = MIN(lowest, rate);
        highest = MAX(highest, rate);
    }
    if (100 * (highest - lowest) > UNEVEN_SEEDS_POINTS)
        print_line(stdout, "  the seeds are uneven: they win from %.0f%% to %.0f%%", 100 * lowest,
                   100 * highest);

    g_auto(MsFindings) findings = {0};
    ms_difficulty_check_target(tuning->check, tuning->level, &findings);
    if (tuning->reached && findings.count > 0)
        print_line(stdout, "  change the target too, or validate will say: %s",
                   findings.items[0].message);
    MsBot own = ms_level_bot(tuning->level);
    if (tuning->reached && tuning->level->has_target && own != tuning->check->whose)
        print_line(stdout, "  the target is for %s, by which validate still judges the level",
                   describe_bot(own).text);
}

static void print_tuning(Run *run, const Result *result)
{
    if (!result->level)
        return;
    if (result->wanted_rate < 0)
        print_line(stdout, "%s: skipped, as it has no target", result->path);
    if (result->bot_count == 0)
        return;
    const MsDifficulty *before = result->difficulties[0];
    const MsTuning *tuning = result->tuning;
    print_outcome(run, result);
    print_reach(result);
    bool changes = result->tuning_changes_level;
    if (changes || !tuning)
        print_setting("before", result->level, run->arguments->by, ms_difficulty_rate(before));
    if (!tuning)
        return;
    for (guint i = 0; ms_levers_reshape(run->arguments->by) && i < tuning->changes->len; i++)
        print_line(stdout, "  change   %s", g_array_index(tuning->changes, MsChange, i).sentence);
    const char *label = !tuning->reached ? "closest" : changes ? "after" : "now";
    print_setting(label, tuning->level, run->arguments->by, ms_difficulty_rate(tuning->check));
    bool could_store = changes && tuning->reached && !run->arguments->given[FLAG_WRITE];
    print_line(stdout, "  checked on %" G_GINT64_FORMAT " fresh games of %s%s",
               tuning->check->games, describe_bot(tuning->check->bot).text,
               could_store ? "; --write stores it" : "");
    print_cautions(tuning);
}

const Writer tune_text = {.level = print_tuning};
