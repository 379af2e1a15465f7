/* The text of analyze: a table for a pack, and every figure for a single level. */
#include "console.h"
#include "files/escape.h"
#include "files/pack.h"
#include "output/details.h"
#include "output/figures.h"
#include "output/writers.h"

enum {
    WIDEST_PATH = 48, /* a longer one pushes its row out of line */
    SPARK_BARS = 12
};

typedef struct {
    int path_width;
    int compared; /* of the rows */
    bool has_forecast;
    GPtrArray *changes; /* a line for each row that changed */
} Table;

static bool is_single(const Run *run)
{
    return run->entries->len == 1;
}

static int shown_width(const char *text)
{
    g_autofree char *shown = ms_escape_terminal(text);
    return ms_text_width(shown);
}

static void begin(Run *run)
{
    Table *table = g_new0(Table, 1);
    run->writer_data = table;
    table->changes = g_ptr_array_new_with_free_func(g_free);
    table->path_width = shown_width("Level");
    for (guint i = 0; i < run->entries->len; i++) {
        int width = shown_width(((MsPackEntry *)run->entries->pdata[i])->path);
        table->path_width = CLAMP(width, table->path_width, WIDEST_PATH);
    }
    if (is_single(run))
        return;
    print(stdout, STYLE_STRONG,
          "%-*s  Bot           Wins  95%% range  Tries  Spare  Near  %s  %s%s", table->path_width,
          "Level", "By limit     ", run->arguments->baseline ? "Baseline         " : "",
          "Left unmet");
    putchar('\n');
}

/* With a line at the level's limit. */
static void print_spark(const MsDifficulty *difficulty, const MsLevel *level)
{
    for (int bar = 1; bar <= SPARK_BARS; bar++) {
        int limit = limit_at_step(level, bar, SPARK_BARS);
        print(stdout, STYLE_BLUE, "%s", bar_of(rate_with_limit(difficulty, level, limit)));
        if (bar == SPARK_BARS / 2)
            print(stdout, STYLE_FAINT, "│");
    }
}

static void print_comparison(const Comparison *comparison, double rate)
{
    double earlier = comparison->rate.value;
    if (comparison->rate.games == 0)
        print(stdout, STYLE_FAINT, "  %-15s", "   new");
    else if (comparison->changed)
        print(stdout, STYLE_YELLOW, "  %5.1f%% %s", 100 * earlier,
              rate > earlier ? "↑ easier" : "↓ harder");
    else
        print(stdout, STYLE_FAINT, "  %5.1f%% %-8s", 100 * earlier, "");
}

static void print_mean(double mean, bool exists)
{
    if (exists)
        printf(" %6.1f", mean);
    else
        printf(" %6s", "-");
}

static void print_row(const Run *run, const Result *result, int index)
{
    const Table *table = run->writer_data;
    const MsDifficulty *difficulty = result->difficulties[index];
    MsRate rate = ms_difficulty_rate(difficulty);
    print(stdout, STYLE_PLAIN, "%s%*s  %-10s  ", result->path,
          MAX(table->path_width - shown_width(result->path), 0), "", ms_bot_name(rate.whose).text);
    print(stdout, STYLE_STRONG, "%5.1f%%", 100 * rate.value);
    printf("  %4.0f–%-4.0f", 100 * rate.interval.low, 100 * rate.interval.high);
    print_mean(mean_attempts(difficulty), has_attempts(difficulty));
    print_mean(mean_moves_left(difficulty), difficulty->wins > 0);
    printf("  %3.0f%%  ", 100 * per_game(difficulty, difficulty->near_misses));
    print_spark(difficulty, result->level);
    if (run->arguments->baseline)
        print_comparison(&result->comparisons[index], rate.value);
    const MsUnmetGoal *goal = ms_difficulty_hardest_goal(difficulty);
    if (goal)
        printf("  %s by %.1f", goal_name(difficulty, goal), mean_shortfall(goal));
    if (ms_rate_is_forecast(rate))
        print(stdout, STYLE_FAINT, "  (%s)", ms_bot_name(rate.played_by).text);
    putchar('\n');
}

static char *describe_change(const Result *result, int index)
{
    const Comparison *earlier = &result->comparisons[index];
    MsRate now = ms_difficulty_rate(result->difficulties[index]);
    return g_strdup_printf("%s: %.1f%% → %.1f%% for %s", result->path, 100 * earlier->rate.value,
                           100 * now.value, describe_bot(now.whose).text);
}

static void print_level(Run *run, const Result *result)
{
    Table *table = run->writer_data;
    for (int i = 0; i < result->bot_count; i++) {
        if (is_single(run))
            details_print(result, i);
        else
            print_row(run, result, i);
        table->has_forecast |= result->difficulties[i]->whose == MS_BOT_FORECAST;
        table->compared += result->comparisons[i].rate.games > 0;
        if (result->comparisons[i].changed)
            g_ptr_array_add(table->changes, describe_change(result, i));
    }
}

static void end(Run *run)
{
    g_autofree Table *table = run->writer_data;
    g_autoptr(GPtrArray) changes = table->changes;
    if (!is_single(run))
        printf("\n%d game%s a row. Tries: attempts to a win. Spare: moves left at a win.\n"
               "Near: losses that %d more moves would have won. By limit: the win rate with up\n"
               "to twice the level's limit (│). Analyze a single level to see every figure.\n",
               run->arguments->games, plural(run->arguments->games), MS_NEAR_MISS_MOVES);
    if (!is_single(run) && table->has_forecast)
        printf("A forecast is the players' win rate by the kit's calibration. Its Spare, Near and\n"
               "Left unmet are those of the bot in brackets, on whose games it rests.\n");
    if (run->arguments->baseline)
        printf("\nChanged by more than chance: %u of %d compared with the baseline.\n",
               changes->len, table->compared);
    for (guint i = 0; i < changes->len; i++)
        print_line(stdout, "  %s", (char *)changes->pdata[i]);
}

const Writer analyze_text = {.begin = begin, .level = print_level, .end = end};
