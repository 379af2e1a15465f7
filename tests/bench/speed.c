/* Moves and deals a second, in random play on one thread, beside the yardstick. */
#include <stdio.h>

#include "bench/bench.h"
#include "reference/swap.h"

/* Each round times the yardstick and then every kind of work, so that a machine's moods cancel. */
enum {
    ROUNDS = 5,
    GAMES = 20000,
    PACK_GAMES = 600,
    REFERENCE_GAMES = 100,
    DEALS = 200000
};

static double reference_speed(void)
{
    g_autoptr(MsLevel) level = bench_endless_level(false);
    MsRandom random = {0};
    double start = bench_processor_seconds();
    for (uint32_t seed = 0; seed < REFERENCE_GAMES; seed++) {
        RefSwap game;
        RefMove moves[REF_MAX_MOVES];
        ref_swap_start(&game, level, seed);
        while (game.status == MS_STATUS_PLAYING) {
            int count = ref_swap_list_moves(&game, moves);
            ref_swap_play(&game, moves[ms_random_below(&random, count)]);
        }
    }
    return REFERENCE_GAMES * level->moves / (bench_processor_seconds() - start);
}

static double yardstick_speed(const Bench *bench)
{
    if (!bench->yardstick)
        return reference_speed();
    const char *arguments[] = {bench->yardstick, "100000", NULL};
    g_autofree char *output = NULL;
    g_autoptr(GError) error = NULL;
    if (!g_spawn_sync(NULL, (char **)arguments, NULL, 0, NULL, NULL, &output, NULL, NULL, &error))
        g_error("%s", error->message);
    return g_ascii_strtod(output, NULL);
}

/* Measured as `analyze` does it, so the deal and the statistics are included. */
static double seconds_a_move(const MsLevel *level, int games)
{
    double start = bench_processor_seconds();
    g_autoptr(MsDifficulty) played =
        ms_measure(level, &(MsDifficultyOptions){.bot = MS_BOT_RANDOM, .games = games}, NULL);
    return played ? (bench_processor_seconds() - start) / (double)played->moves_played : 0;
}

static double plain_speed(const Bench *bench)
{
    (void)bench;
    g_autoptr(MsLevel) level = bench_endless_level(false);
    return 1 / seconds_a_move(level, GAMES);
}

static double specials_speed(const Bench *bench)
{
    (void)bench;
    g_autoptr(MsLevel) level = bench_endless_level(true);
    return 1 / seconds_a_move(level, GAMES);
}

/* Each game is dealt anew, and the slow levels weigh in with their full time. */
static double speed_on(const GPtrArray *pack, bool with_more_rules)
{
    double seconds = 0;
    for (guint i = 0; i < pack->len; i++) {
        g_autoptr(MsLevel) level = ms_level_copy(pack->pdata[i]);
        level->seed_count = 0;
        if (with_more_rules) {
            level->options.square = MS_SQUARE_PIECE;
            level->options.fire_on_touch = level->options.bomb_twice = true;
            level->options.bomb_radius = 2;
        }
        seconds += seconds_a_move(level, PACK_GAMES);
    }
    return pack->len / seconds;
}

static double pack_speed(const Bench *bench)
{
    return speed_on(bench->pack, false);
}

static double kit_pack_speed(const Bench *bench)
{
    return speed_on(bench->kit_pack, false);
}

static double more_rules_speed(const Bench *bench)
{
    return speed_on(bench->kit_pack, true);
}

static double falling_speed(const Bench *bench)
{
    (void)bench;
    g_autoptr(MsLevel) level = ms_level_new_starter(MS_MODE_FALLING, 10, 20);
    level->seed_count = 0;
    return 1 / seconds_a_move(level, GAMES / 4);
}

static double deal_speed(const Bench *bench)
{
    (void)bench;
    g_autoptr(MsLevel) level = bench_endless_level(true);
    g_autoptr(MsRules) rules = ms_rules_new(level, NULL);
    MsPosition position;
    double start = bench_processor_seconds();
    for (uint32_t seed = 0; seed < DEALS; seed++)
        ms_position_start(&position, rules, seed, NULL);
    return DEALS / (bench_processor_seconds() - start);
}

static const struct {
    const char *name;
    double (*measure)(const Bench *bench);
} works[] = {
    {"moves, plain rules", plain_speed},
    {"moves, specials on", specials_speed},
    {"moves, the pack", pack_speed},
    {"moves, the kit pack", kit_pack_speed},
    {"the same, more rules", more_rules_speed},
    {"deals", deal_speed},
    {"falling placements", falling_speed},
};

void bench_speed(const Bench *bench)
{
    double yardstick[ROUNDS], speeds[MS_LENGTH(works)][ROUNDS], ratios[MS_LENGTH(works)][ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        yardstick[round] = yardstick_speed(bench);
        for (int i = 0; i < MS_LENGTH(works); i++) {
            speeds[i][round] = works[i].measure(bench);
            ratios[i][round] = speeds[i][round] / yardstick[round];
        }
    }
    printf("Speed: random play on one thread, median of %d rounds\n", ROUNDS);
    printf("  %-22s %10.0f a second\n", bench->yardstick ? "the yardstick" : "the reference model",
           bench_median(yardstick, ROUNDS));
    for (int i = 0; i < MS_LENGTH(works); i++)
        printf("  %-22s %10.0f a second %7.1f×\n", works[i].name, bench_median(speeds[i], ROUNDS),
               bench_median(ratios[i], ROUNDS));
}
