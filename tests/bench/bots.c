/* How quickly and how well the bots play. */
#include <stdio.h>

#include "bench/bench.h"

enum {
    ROUNDS = 5,
    EXPERT_GAMES = 40,
    OTHER_GAMES = 400
};

static double milliseconds_of_casual_games(void)
{
    g_autoptr(MsLevel) level = bench_endless_level(true);
    level->moves = 25;
    level->goals[MS_THING_RED] = level->goals[MS_THING_BLUE] = 60;
    MsWorkers workers = ms_workers(0);
    MsDifficultyOptions options = {
        .bot = MS_BOT_CASUAL, .games = MS_DEFAULT_GAMES, .workers = &workers};
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double start = bench_wall_seconds();
        ms_difficulty_free(ms_measure(level, &options, NULL));
        times[round] = 1000 * (bench_wall_seconds() - start);
    }
    return bench_median(times, ROUNDS);
}

static double mean_win_rate(const GPtrArray *levels, MsBot bot)
{
    MsWorkers workers = ms_workers(0);
    MsDifficultyOptions options = {.bot = bot,
                                   .games = bot == MS_BOT_EXPERT ? EXPERT_GAMES : OTHER_GAMES,
                                   .workers = &workers};
    double sum = 0;
    for (guint i = 0; i < levels->len; i++) {
        g_autoptr(MsDifficulty) played = ms_measure(levels->pdata[i], &options, NULL);
        sum += played ? ms_ratio(played->wins, played->games) : 0;
    }
    return sum / levels->len;
}

void bench_bots(const Bench *bench)
{
    printf("Bots, on %u threads\n", g_get_num_processors());
    printf("  %d casual games on 9×9: %.0f ms\n", MS_DEFAULT_GAMES, milliseconds_of_casual_games());
    for (int bot = 0; bot < MS_FIXED_BOT_COUNT; bot++)
        printf("  mean win rate over the pack, %-6s %5.1f%%\n", ms_bot_name(bot).text,
               100 * mean_win_rate(bench->pack, bot));
}
