/* CSV: a row for each level and bot. A list stands in one field, with spaces between its items. */
#include <stdio.h>

#include "escape.h"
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

static void print_rate(const Result *result, const MsDifficulty *difficulty)
{
    g_autofree char *path = escape_csv(result->path);
    g_autofree char *name = escape_csv(result_title(result));
    Rate rate = rate_of(difficulty->wins, difficulty->games);
    printf("%s,%s,%s,%" G_GINT64_FORMAT ",%" G_GINT64_FORMAT ",%g,%g,%g", path, name,
           ms_bot_name(difficulty->bot).text, difficulty->games, difficulty->wins, rate.value,
           rate.interval.low, rate.interval.high);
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

static void print_lists(const MsDifficulty *difficulty, const MsBoard *board)
{
    putchar(',');
    for (int i = 0, count = 0; i < difficulty->goal_count; i++)
        if (difficulty->unmet[i].games > 0)
            printf("%s%s=%" G_GINT64_FORMAT "/%g", separator(count++),
                   goal_name(difficulty, &difficulty->unmet[i]), difficulty->unmet[i].games,
                   mean_shortfall(&difficulty->unmet[i]));
    putchar(',');
    for (int i = 0; i < difficulty->seed_count; i++)
        printf("%s%u=%g", separator(i), difficulty->seeds[i].seed,
               ms_ratio(difficulty->seeds[i].wins, difficulty->seeds[i].games));
    putchar(',');
    for (int i = 0; i < difficulty->horizon; i++)
        printf("%s%g", separator(i), rate_within(difficulty, i + 1));
    putchar(',');
    MS_FOR_EACH_CELL (cell, board)
        printf("%s%g", separator(cell.x + cell.y),
               per_game(difficulty, difficulty->clears[cell.y][cell.x]));
}

static void print_comparison(const Comparison *comparison)
{
    if (comparison->games > 0)
        printf(",%g,%s", ms_ratio(comparison->wins, comparison->games),
               comparison->changed ? "true" : "false");
    else
        printf(",,");
}

static void print_rows(Run *run, const Result *result)
{
    for (int i = 0; i < result->bot_count; i++) {
        print_rate(result, result->difficulties[i]);
        print_games(result->difficulties[i]);
        print_moves(result->difficulties[i]);
        print_lists(result->difficulties[i], &result->level->board);
        if (run->arguments->baseline)
            print_comparison(&result->comparisons[i]);
        putchar('\n');
    }
}

const Writer analyze_csv = {.begin = begin, .level = print_rows};
