/* Every figure about one level and bot, as text with a chart. */
#include "output/details.h"

#include "console.h"
#include "output/figures.h"
#include "output/text.h"

enum {
    CHART_ROWS = 5,
    TICKS = 10,
    TICK_COLUMNS = 6,
    CHART_COLUMNS = TICKS * TICK_COLUMNS,
};

const char *bar_of(double share)
{
    static const char *const bars[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    return bars[(int)(CLAMP(share, 0, 1) * 8 + 0.5)];
}

static void print_label(const char *label)
{
    print(stdout, STYLE_FAINT, "  %-18s", label);
}

static void print_rate(const char *label, MsRate rate)
{
    print_label(label);
    print(stdout, STYLE_STRONG, "%.1f%%", 100 * rate.value);
    if (!ms_rate_is_forecast(rate))
        printf(" of %" G_GINT64_FORMAT " game%s", rate.games, plural(rate.games));
    printf(" (95%% interval %.1f–%.1f%%)\n", 100 * rate.interval.low, 100 * rate.interval.high);
}

static void print_wins(const MsDifficulty *difficulty)
{
    print_label("Moves left");
    printf("%.1f at a win\n", mean_moves_left(difficulty));
    print_label("Winning scores");
    for (int i = 0; i < SCORE_PERCENTILES; i++)
        printf("%s%d%% under %" G_GINT64_FORMAT, i > 0 ? ", " : "", score_percent(i),
               ms_histogram_percentile(&difficulty->winning_scores, score_percent(i)));
    putchar('\n');
    print_label("Stars");
    for (int stars = 1; stars <= MS_MAX_STARS; stars++)
        printf("%s%.*s %.1f%%", stars > 1 ? "   " : "", stars * (int)strlen("★"), "★★★",
               100 * per_game(difficulty, difficulty->stars[stars]));
    putchar('\n');
}

static void print_losses(const MsDifficulty *difficulty)
{
    print_label("Near misses");
    printf("%.1f%% of games, which %d more moves would have won\n",
           100 * per_game(difficulty, difficulty->near_misses), MS_NEAR_MISS_MOVES);
    for (int i = 0; i < difficulty->goal_count; i++) {
        if (difficulty->unmet[i].games == 0)
            continue;
        print_label("Unmet goal");
        printf("%s in %.1f%% of games, with %.1f left\n",
               goal_name(difficulty, &difficulty->unmet[i]),
               100 * per_game(difficulty, difficulty->unmet[i].games),
               mean_shortfall(&difficulty->unmet[i]));
    }
}

static void print_play(const MsDifficulty *difficulty)
{
    print_label("Shuffles");
    printf("%.2f a game\n", per_game(difficulty, difficulty->shuffles));
    print_label("Each move");
    printf("%.1f to choose from, %.2f steps, %.1f cleared\n",
           per_move(difficulty, difficulty->over_moves.legal_moves),
           per_move(difficulty, difficulty->over_moves.steps),
           per_move(difficulty, difficulty->over_moves.cleared));
}

static void print_bars(const MsDifficulty *difficulty, const MsLevel *level)
{
    for (int row = CHART_ROWS - 1; row >= 0; row--) {
        print(stdout, STYLE_FAINT, "   %3d%% ┤", 100 * (row + 1) / CHART_ROWS);
        for (int column = 1; column <= CHART_COLUMNS; column++) {
            int limit = limit_at_step(level, column, CHART_COLUMNS);
            print(stdout, limit <= limit_of(level) ? STYLE_BLUE : STYLE_FAINT, "%s",
                  bar_of(rate_with_limit(difficulty, level, limit) * CHART_ROWS - row));
        }
        putchar('\n');
    }
}

static void print_chart(const MsDifficulty *difficulty, const MsLevel *level)
{
    printf("\n  Win rate by limit\n");
    print_bars(difficulty, level);
    print(stdout, STYLE_FAINT, "        └");
    for (int column = 1; column <= CHART_COLUMNS; column++)
        print(stdout, STYLE_FAINT, "%s", column % TICK_COLUMNS == 0 ? "┬" : "─");
    printf("\n%8ss", limit_unit(level));
    for (int tick = 1; tick <= TICKS; tick++)
        printf("%*d", TICK_COLUMNS, limit_at_step(level, tick, TICKS));
    printf("\n     wins");
    for (int tick = 1; tick <= TICKS; tick++)
        printf("%*.0f%%", TICK_COLUMNS - 1,
               100 * rate_with_limit(difficulty, level, limit_at_step(level, tick, TICKS)));
    putchar('\n');
}

static void print_clears(const MsDifficulty *difficulty, const MsBoard *board)
{
    printf("\n  Times a game that each cell is cleared\n    ");
    for (MsCell cell = {0, 0}; cell.x < board->width; cell.x++)
        print(stdout, STYLE_FAINT, "%5c", ms_cell_name(cell).text[0]);
    MS_FOR_EACH_CELL (cell, board) {
        double clears = per_game(difficulty, difficulty->clears[cell.y][cell.x]);
        if (cell.x == 0) {
            putchar('\n');
            print(stdout, STYLE_FAINT, "%4d", cell.y + 1);
        }
        if (ms_board_is_open(board, cell))
            printf(" %4.*f", clears < 99.9, clears);
        else
            print(stdout, STYLE_FAINT, "    ·");
    }
    putchar('\n');
}

/* The figures that a forecast has as well as a bot. */
static void print_rates(const MsDifficulty *difficulty, const Comparison *comparison,
                        const MsLevel *level)
{
    print_rate("Win rate", ms_difficulty_rate(difficulty));
    if (comparison->rate.games > 0)
        print_rate(comparison->changed ? "Changed from" : "Baseline", comparison->rate);
    if (level->has_target && difficulty->whose == ms_level_bot(level)) {
        print_label("Target");
        printf("%d–%d%%\n", level->target_low, level->target_high);
    }
    if (has_attempts(difficulty)) {
        print_label("Attempts to win");
        printf("%.2f\n", mean_attempts(difficulty));
    }
    for (int i = 0; i < difficulty->seed_count; i++) {
        g_autofree char *label = g_strdup_printf("Seed %u", difficulty->seeds[i].seed);
        print_rate(label, ms_difficulty_seed_rate(difficulty, i));
    }
}

static void print_games(const MsDifficulty *difficulty)
{
    if (difficulty->wins > 0)
        print_wins(difficulty);
    print_losses(difficulty);
    print_play(difficulty);
}

/* Prints a forecast and the win rate of the bot behind it. That bot's other figures follow only
 * where the output has no other bot. */
static void print_forecast(const Result *result, const MsDifficulty *difficulty)
{
    MsRate played = ms_rate(NULL, difficulty->bot, difficulty->wins, difficulty->games);
    print_chart(difficulty, result->level);
    printf("\n  It rests on games of %s\n", describe_bot(difficulty->bot).text);
    print_rate("Win rate", played);
    if (result->bot_count > 1)
        return;
    print_games(difficulty);
    print_clears(difficulty, &result->level->board);
}

void details_print(const Result *result, int index)
{
    const MsDifficulty *difficulty = result->difficulties[index];
    g_autofree char *limit = describe_limit(result->level);
    if (index > 0)
        putchar('\n');
    print(stdout, STYLE_STRONG, "%s", result->path);
    print_line(stdout, ": %s, %s, %s", result_title(result), limit,
               describe_bot(difficulty->whose).text);
    print_rates(difficulty, &result->comparisons[index], result->level);
    if (difficulty->whose == MS_BOT_FORECAST) {
        print_forecast(result, difficulty);
        return;
    }
    print_games(difficulty);
    print_chart(difficulty, result->level);
    print_clears(difficulty, &result->level->board);
}
