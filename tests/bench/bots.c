/* How quickly and how well the bots play. */
#include <stdio.h>

#include "bench/bench.h"

enum {
    ROUNDS = 5,
    EXPERT_GAMES = 40,
    OTHER_GAMES = 400,
    TIMED_EXPERT_GAMES = 100, /* these two of a whole pack */
    TIMED_OTHER_GAMES = 4000,
    THINKING_SKILL = 75, /* above it the player bot looks ahead, as the expert does */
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

static bool looks_ahead(MsBot bot)
{
    return bot == MS_BOT_EXPERT || bot > ms_bot_player(THINKING_SKILL);
}

/* On one thread, as `analyze` plays, so the move itself and the statistics are included. */
static double microseconds_a_move(const GPtrArray *levels, MsBot bot)
{
    int games = (looks_ahead(bot) ? TIMED_EXPERT_GAMES : TIMED_OTHER_GAMES) / (int)levels->len;
    MsDifficultyOptions options = {.bot = bot, .games = MAX(games, 1)};
    int64_t moves = 0;
    double start = bench_processor_seconds();
    for (guint i = 0; i < levels->len; i++) {
        g_autoptr(MsDifficulty) played = ms_measure(levels->pdata[i], &options, NULL);
        moves += played ? played->moves_played : 0;
    }
    return 1e6 * (bench_processor_seconds() - start) / (double)moves;
}

static void compare_times(const char *title, const GPtrArray *levels, MsBot bot, MsBot other)
{
    double times[ROUNDS], ratios[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        times[round] = microseconds_a_move(levels, bot);
        ratios[round] = times[round] / microseconds_a_move(levels, other);
    }
    printf("  a move of %-10s %-12s %6.1f µs, %.2f × %s\n", ms_bot_name(bot).text, title,
           bench_median(times, ROUNDS), bench_median(ratios, ROUNDS), ms_bot_name(other).text);
}

static void time_skills(const char *title, const GPtrArray *levels)
{
    compare_times(title, levels, ms_bot_player(MS_MAX_SKILL / 2), MS_BOT_CASUAL);
    compare_times(title, levels, ms_bot_player(MS_MAX_SKILL), MS_BOT_EXPERT);
}

static double mean_win_rate(const GPtrArray *levels, MsBot bot)
{
    MsWorkers workers = ms_workers(0);
    MsDifficultyOptions options = {
        .bot = bot, .games = looks_ahead(bot) ? EXPERT_GAMES : OTHER_GAMES, .workers = &workers};
    double sum = 0;
    for (guint i = 0; i < levels->len; i++) {
        g_autoptr(MsDifficulty) played = ms_measure(levels->pdata[i], &options, NULL);
        sum += played ? ms_ratio(played->wins, played->games) : 0;
    }
    return sum / levels->len;
}

static void print_win_rate(const Bench *bench, MsBot bot)
{
    printf("  mean win rate over the pack, %-10s %5.1f%%\n", ms_bot_name(bot).text,
           100 * mean_win_rate(bench->pack, bot));
}

void bench_bots(const Bench *bench)
{
    printf("Bots, on %u threads\n", g_get_num_processors());
    printf("  %d casual games on 9×9: %.0f ms\n", MS_DEFAULT_GAMES, milliseconds_of_casual_games());
    g_autoptr(GPtrArray) open = g_ptr_array_new_with_free_func((GDestroyNotify)ms_level_free);
    g_ptr_array_add(open, bench_endless_level(true));
    time_skills("on 9×9", open);
    time_skills("on the pack", bench->pack);
    time_skills("with a kit", bench->kit_pack);
    for (int bot = 0; bot < MS_FIXED_BOT_COUNT; bot++)
        print_win_rate(bench, bot);
    for (int skill = 0; skill <= MS_MAX_SKILL; skill += MS_MAX_SKILL / 4)
        print_win_rate(bench, ms_bot_player(skill));
}
