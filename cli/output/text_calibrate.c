/* The text of calibrate: what was left out, the fit and its misses, and the verdict. */
#include <inttypes.h>
#include <math.h>

#include "console.h"
#include "output/calibrated.h"
#include "output/writers.h"

enum {
    MOST_LISTED = 30,
    MOST_MATCHES = 3,
    LABEL_WIDTH = 23,
    CURVE_STEP = 20, /* percent */
};

static void print_heading(const char *heading)
{
    print(stdout, STYLE_STRONG, "%s", heading);
    putchar('\n');
}

static void print_matches(const MsPlayers *players, const GArray *fitted)
{
    for (guint i = 0; i < MIN(fitted->len, MOST_MATCHES); i++)
        print(stdout, STYLE_PLAIN, "%s %s", i == 0 ? "could be" : " or",
              ms_players_level(players, g_array_index(fitted, int, i))->path);
    print(stdout, STYLE_PLAIN, "%s; write the level's path",
          fitted->len > MOST_MATCHES ? " or others" : "");
}

static void print_unmatched(const MsPlayers *players, const MsUnmatched *unmatched)
{
    if (unmatched->file)
        print(stdout, STYLE_PLAIN, "  %s:%d: ", unmatched->file, unmatched->line);
    else
        print(stdout, STYLE_PLAIN, "  in the records: ");
    if (*unmatched->level)
        print(stdout, STYLE_PLAIN, "\"%s\" ", unmatched->level);
    if (unmatched->fitted->len > 0)
        print_matches(players, unmatched->fitted);
    else
        print(stdout, STYLE_PLAIN, *unmatched->level ? "matches no level" : "the level is blank");
    if (unmatched->count > 1)
        print(stdout, STYLE_PLAIN, " (%d %s)", unmatched->count,
              unmatched->file ? "rows" : "attempts");
    putchar('\n');
}

static bool has_errors(const MsPlayedLevel *played)
{
    return played->paced_moves == 0;
}

static bool is_unplayed(const MsPlayedLevel *played)
{
    return !has_errors(played) && played->attempts == 0;
}

static bool has_attempts_set_apart(const MsPlayedLevel *played)
{
    return !has_errors(played) && played->set_apart > 0;
}

static void describe_levels(GPtrArray *lines, const MsPlayers *players, const char *before,
                            bool (*test)(const MsPlayedLevel *), const char *after)
{
    g_autoptr(GString) ids = g_string_new(NULL);
    int count = 0;
    for (guint i = 0; i < players->levels->len; i++) {
        const MsPlayedLevel *played = ms_players_level(players, (int)i);
        if (test(played) && count++ < MOST_LISTED)
            g_string_append_printf(ids, "%s%s", count > 1 ? ", " : "", played->id);
    }
    if (count > 0)
        g_ptr_array_add(lines, g_strdup_printf("%s%d level%s%s: %s%s", before, count, plural(count),
                                               after, ids->str, count > MOST_LISTED ? ", …" : ""));
}

static void print_left_out(const MsPlayers *players)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    describe_levels(lines, players, "", has_errors, " with errors");
    describe_levels(lines, players, "", is_unplayed, " without a row or an attempt");
    describe_levels(lines, players, "recorded attempts on ", has_attempts_set_apart,
                    ", which were made before a change or do not replay");
    const GArray *unmatched = players->unmatched;
    if (lines->len + unmatched->len == 0)
        return;
    print_heading("Left out");
    for (guint i = 0; i < MIN(unmatched->len, MOST_LISTED); i++)
        print_unmatched(players, &g_array_index(unmatched, MsUnmatched, i));
    if (unmatched->len > MOST_LISTED)
        print_line(stdout, "  and %u more, which --format json lists",
                   unmatched->len - MOST_LISTED);
    for (guint i = 0; i < lines->len; i++)
        print_line(stdout, "  %s", (const char *)lines->pdata[i]);
    putchar('\n');
}

static void print_curve(const MsCalibration *calibration)
{
    g_autofree char *label = g_strdup_printf("where %s wins", ms_bot_name(calibration->bot).text);
    printf("  %-*s", LABEL_WIDTH, label);
    for (int percent = 0; percent <= 100; percent += CURVE_STEP)
        printf("%5d%%", percent);
    printf("\n  %-*s", LABEL_WIDTH, "players are forecast at");
    for (int percent = 0; percent <= 100; percent += CURVE_STEP)
        printf("%5.0f%%", 100 * ms_forecast_rate(calibration, percent / 100.0));
    putchar('\n');
}

static void print_fit(const MsCalibrated *calibrated)
{
    const MsTestedFit *tested = &calibrated->tested;
    int64_t attempts = 0;
    for (guint i = 0; i < calibrated->levels->len; i++)
        attempts += g_array_index(calibrated->levels, MsForecastLevel, i).played->attempts;
    g_autofree char *heading = g_strdup_printf("The best fit to %" PRId64 " attempts on %d levels",
                                               attempts, tested->count);
    print_heading(heading);
    print_curve(&tested->calibration);
    print_line(stdout, "  mean error on held-out levels: %.1f points, and %.1f for a constant",
               100 * tested->error, 100 * tested->constant_error);
    putchar('\n');
}

static void print_misses(const MsMisses *misses, int level_count)
{
    int count = (int)misses->levels->len;
    print_heading("Players  Forecast  Missed most");
    for (int i = 0; i < count; i++) {
        const MsForecastLevel *level = &g_array_index(misses->levels, MsForecastLevel, i);
        print_line(stdout, "%6.0f%%  %7.0f%%  %s",
                   100 * ms_ratio(level->played->wins, level->played->attempts),
                   100 * level->forecast, level->played->path);
    }
    for (guint i = 0; i < misses->things->len; i++) {
        const MsSharedThing *shared = &g_array_index(misses->things, MsSharedThing, i);
        print_line(stdout,
                   "  %s is in %d of these %d, and in %d of the other %d; on those %d, players "
                   "average %.0f points %s the forecast",
                   shared->thing, shared->missed, count, shared->others, level_count - count,
                   shared->missed, fabs(100 * shared->mean_difference),
                   shared->mean_difference < 0 ? "below" : "above");
    }
    if (misses->things->len == 0)
        print_line(stdout, "  no thing is clearly more common in these than in the rest");
    putchar('\n');
}

static void print_verdict(const Run *run, const Calibrating *found)
{
    const MsTestedFit *tested = &found->calibrated->tested;
    bool passed = tested->verdict == MS_FIT_ACCEPTED;
    print(stdout, passed ? STYLE_GREEN : STYLE_RED, passed ? "Accepted" : "Refused");
    if (tested->verdict == MS_FIT_TOO_FEW_LEVELS)
        print_line(stdout,
                   ": too few levels. A fit needs attempts on %d, and has them on %d. "
                   "Nothing is stored.",
                   MS_FEWEST_FIT_LEVELS, tested->count);
    else if (!passed)
        print_line(stdout, ": the fit is not clearly better than a constant. Nothing is stored.");
    else if (found->written)
        print_line(stdout, ", and stored in %s. The bot \"forecast\" now stands for your players.",
                   found->written);
    else
        print_line(stdout, ": the fit is clearly better than a constant.%s",
                   run->arguments->given[FLAG_WRITE] ? "" : " --write stores it in the kit.");
}

static void print_calibration(Run *run)
{
    const Calibrating *found = run->command_data;
    const MsCalibrated *calibrated = found->calibrated;
    if (!calibrated)
        return;
    print_left_out(found->players);
    /* A fit to a few levels would look more telling than it is. */
    bool has_enough = calibrated->tested.verdict != MS_FIT_TOO_FEW_LEVELS;
    if (has_enough)
        print_fit(calibrated);
    if (has_enough && calibrated->misses.levels->len > 0)
        print_misses(&calibrated->misses, calibrated->tested.count);
    print_verdict(run, found);
}

const Writer calibrate_text = {.end = print_calibration};
