/* What a generated level costs, and how near it comes to its rate. */
#include <stdio.h>

#include "bench/bench.h"
#include "generate/generate.h"

enum {
    LEVELS = 30,
    FIRST_FRESH_GAME = 5000000
};

static void generate_like(const char *name, const GPtrArray *levels)
{
    g_autoptr(MsStyle) style = ms_style_new();
    g_auto(MsFindings) findings = {0};
    for (guint i = 0; i < levels->len; i++)
        ms_style_learn(style, levels->pdata[i], &findings);
    g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(MsLikeness));
    MsWish wish = {.seed = 1, .others = others};
    double costs[LEVELS], generating = 0, analyzing = 0, most = 0, worst_miss = 0;
    for (int number = 0; number < LEVELS; number++) {
        wish.win_rate = 0.8 - 0.5 * number / (LEVELS - 1);
        double start = bench_processor_seconds();
        g_autoptr(MsLevel) level = ms_generate(style, &wish, number).level;
        double generated = bench_processor_seconds();
        generating += generated - start;
        if (!level)
            continue;
        MsDifficultyOptions options = {
            .bot = ms_level_bot(level), .games = MS_DEFAULT_GAMES, .first_game = FIRST_FRESH_GAME};
        g_autoptr(MsDifficulty) fresh = ms_measure(level, &options, NULL);
        double analysis = bench_processor_seconds() - generated;
        analyzing += analysis;
        costs[others->len] = (generated - start) / analysis;
        most = MAX(most, costs[others->len]);
        worst_miss = MAX(worst_miss, ABS(ms_difficulty_rate(fresh).value - wish.win_rate));
        g_array_append_vals(others, (MsLikeness[]){ms_likeness_of(level)}, 1);
    }
    printf("  like %s: %u of %d levels in %.1f s\n", name, others->len, LEVELS, generating);
    if (others->len == 0)
        return;
    printf("    a level costs %.0f times analyze in all, %.0f at the median, and %.0f at most\n",
           generating / analyzing, bench_median(costs, (int)others->len), most);
    printf("    a fresh analyze is at most %.1f points from the wanted rate\n", 100 * worst_miss);
}

void bench_generate(const Bench *bench)
{
    printf("Generate, on one thread, from 80%% down to 30%%\n");
    generate_like("the pack", bench->pack);
    generate_like("the kit pack", bench->kit_pack);
}
