/* CSV: a row for each level and bot. A list stands in one field, with spaces between its items. */
#include <stdio.h>

#include "files/escape.h"
#include "output/figures.h"
#include "output/writers.h"

/* In the order of the functions that print them. */
static const char columns[] =
    "path,name,bot,games,wins,winRate,intervalLow,intervalHigh,"
    "meanAttempts,meanMovesLeft,nearMisses,shufflesPerGame,oneStar,twoStars,threeStars,"
    "moveLimit,movesPlayed,legalMovesPerMove,stepsPerMove,clearedPerMove,shufflesPerMove,"
    "unmetGoals,winRateBySeed,winRateByMoves,clearsPerGame";

static void begin(Run *run)
{
    printf("%s%s\n", columns, run->arguments->baseline ? ",baselineWinRate,changed" : "");
}

static void print_level(const Result *result, MsBot bot)
{
    g_autofree char *path = ms_escape_csv(result->path);
    g_autofree char *name = ms_escape_csv(result_title(result));
    printf("%s,%s,%s", path, name, ms_bot_name(bot).text);
}

static void print_rate(MsRate rate)
{
    printf(",%g,%g,%g", rate.value, rate.interval.low, rate.interval.high);
}

static void print_games(const MsDifficulty *difficulty)
{
    if (difficulty->wins > 0)
        printf(",%g,%g", mean_attempts(difficulty), mean_moves_left(difficulty));
    else
        printf(",,");
    printf(",%" G_GINT64_FORMAT ",%g", difficulty->near_misses,
           per_game(difficulty, difficulty->shuffles));
    for (int stars = 1; stars <= MS_MAX_STARS; stars++)
        printf(",%g", per_game(difficulty, difficulty->stars[stars]));
}

static void print_moves(const MsDifficulty *difficulty)
{
    printf(",%d,%" G_GINT64_FORMAT ",%g,%g,%g,%g", difficulty->limit, difficulty->moves_played,
           per_move(difficulty, difficulty->over_moves.legal_moves),
           per_move(difficulty, difficulty->over_moves.steps),
           per_move(difficulty, difficulty->over_moves.cleared),
           per_move(difficulty, difficulty->over_moves.shuffles));
}

static const char *separator(int index)
{
    return index > 0 ? " " : "";
}

static void print_unmet_goals(const MsDifficulty *difficulty)
{
    putchar(',');
    for (int i = 0, count = 0; i < difficulty->goal_count; i++)
        if (difficulty->unmet[i].games > 0)
            printf("%s%s=%" G_GINT64_FORMAT "/%g", separator(count++),
                   goal_name(difficulty, &difficulty->unmet[i]), difficulty->unmet[i].games,
                   mean_shortfall(&difficulty->unmet[i]));
}

static void print_other_rates(const MsDifficulty *difficulty)
{
    putchar(',');
    for (int i = 0; i < difficulty->seed_count; i++)
        printf("%s%u=%g", separator(i), difficulty->seeds[i].seed,
               ms_difficulty_seed_rate(difficulty, i).value);
    putchar(',');
    for (int i = 0; i < difficulty->horizon; i++)
        printf("%s%g", separator(i), rate_within(difficulty, i + 1));
}

static void print_bot(const MsDifficulty *difficulty, const MsBoard *board)
{
    printf(",%" G_GINT64_FORMAT ",%" G_GINT64_FORMAT, difficulty->games, difficulty->wins);
    print_rate(ms_difficulty_rate(difficulty));
    print_games(difficulty);
    print_moves(difficulty);
    print_unmet_goals(difficulty);
    print_other_rates(difficulty);
    putchar(',');
    MS_FOR_EACH_CELL (cell, board)
        printf("%s%g", separator(cell.x + cell.y),
               per_game(difficulty, difficulty->clears[cell.y][cell.x]));
}

/* Every figure in a row is of the one that the row names, so what only a bot has stays empty. */
static void print_forecast(const MsDifficulty *difficulty)
{
    printf(",,");
    print_rate(ms_difficulty_rate(difficulty));
    putchar(',');
    if (has_attempts(difficulty))
        printf("%g", mean_attempts(difficulty));
    printf(",,,,,,,%d,,,,,,", difficulty->limit);
    print_other_rates(difficulty);
    putchar(',');
}

static void print_comparison(const Comparison *comparison)
{
    if (comparison->rate.games > 0)
        printf(",%g,%s", comparison->rate.value, comparison->changed ? "true" : "false");
    else
        printf(",,");
}

static void print_rows(Run *run, const Result *result)
{
    for (int i = 0; i < result->bot_count; i++) {
        const MsDifficulty *difficulty = result->difficulties[i];
        print_level(result, difficulty->whose);
        if (difficulty->whose == MS_BOT_FORECAST)
            print_forecast(difficulty);
        else
            print_bot(difficulty, &result->level->board);
        if (run->arguments->baseline)
            print_comparison(&result->comparisons[i]);
        putchar('\n');
    }
}

const Writer analyze_csv = {.begin = begin, .level = print_rows};
