/* What `explain` costs, and how often its top edit keeps its word. */
#include <stdio.h>

#include "bench/bench.h"
#include "explain/remedy.h"

typedef struct {
    double cost; /* in runs of `analyze` */
    bool has_edit, landed;
    double miss; /* between the stated rate and the fresh one */
} Sample;

static MsDifficulty *analyze(const MsLevel *level)
{
    MsDifficultyOptions options = {.bot = ms_level_bot(level), .games = MS_DEFAULT_GAMES};
    return ms_measure(level, &options, NULL);
}

/* False for a level that cannot be dealt. */
static bool take_sample(const MsLevel *level, Sample *sample)
{
    double start = bench_processor_seconds();
    ms_difficulty_free(analyze(level));
    double analyzed = bench_processor_seconds();
    MsExplainOptions options = {.bot = ms_level_bot(level)};
    g_autoptr(MsDiagnosis) diagnosis = ms_diagnose(level, &options, NULL);
    if (!diagnosis)
        return false;
    g_autoptr(GPtrArray) remedies = ms_find_remedies(diagnosis, &options);
    *sample = (Sample){.cost = (bench_processor_seconds() - analyzed) / (analyzed - start),
                       .has_edit = remedies->len > 0};
    if (sample->has_edit) {
        const MsRemedy *top = remedies->pdata[0];
        g_autoptr(MsDifficulty) fresh = analyze(top->level);
        double rate = ms_difficulty_rate(fresh).value;
        sample->landed = rate >= top->interval.low && rate <= top->interval.high;
        sample->miss = ABS(rate - top->showing.rate.value);
    }
    return true;
}

static void explain_pack(const char *name, const GPtrArray *levels)
{
    g_autofree double *costs = g_new0(double, levels->len);
    int count = 0, edits = 0, landed = 0;
    double most = 0, misses = 0;
    for (guint i = 0; i < levels->len; i++) {
        Sample sample;
        if (!take_sample(levels->pdata[i], &sample))
            continue;
        costs[count++] = sample.cost;
        most = MAX(most, sample.cost);
        edits += sample.has_edit;
        landed += sample.landed;
        misses += sample.miss;
    }
    printf("  %s, %d levels: explain costs %.0f times analyze at the median, and %.0f at most\n",
           name, count, bench_median(costs, count), most);
    printf(
        "    the top edit lands in its interval on %d of %d, and is %.1f points off on average\n",
        landed, edits, 100 * misses / MAX(edits, 1));
}

void bench_explain(const Bench *bench)
{
    printf("Explain, on one thread\n");
    g_autoptr(MsLevel) level = bench_endless_level(true);
    level->moves = 25;
    level->goals[MS_THING_RED] = level->goals[MS_THING_BLUE] = 60;
    Sample sample = {0};
    take_sample(level, &sample);
    printf("  9×9 with 25 moves: explain costs %.0f times analyze\n", sample.cost);
    explain_pack("the pack", bench->pack);
    explain_pack("the kit pack", bench->kit_pack);
}
