/* How quickly the solver decides a pack, how short its wins are, and the memory that it takes. */
#include <stdio.h>

#include "analysis/validation.h"
#include "bench/bench.h"

enum {
    FEW_MOVES = 7
};

typedef struct {
    const GPtrArray *levels;
    MsValidationOptions options;
    MsValidation **results;
} Run;

typedef struct {
    int decided, won, moves;
    double seconds;
} Totals;

static void validate_level(int index, gpointer data)
{
    Run *run = data;
    run->results[index] = ms_validate(run->levels->pdata[index], &run->options);
}

static Totals validate_pack(const GPtrArray *levels, uint64_t budget, bool shortest)
{
    MsWorkers workers = ms_workers(0);
    g_autofree MsValidation **results = g_new(MsValidation *, levels->len);
    Run run = {levels,
               {.budget = budget, .shortest = shortest, .skip_target = true, .workers = &workers},
               results};
    double start = bench_wall_seconds();
    ms_workers_run(&workers, (int)levels->len, validate_level, &run);

    Totals totals = {.seconds = bench_wall_seconds() - start};
    for (guint i = 0; i < levels->len; i++) {
        MsVerdict verdict = ms_validation_verdict(results[i]);
        totals.decided += verdict != MS_VERDICT_UNKNOWN;
        totals.won += verdict == MS_VERDICT_SOLVABLE;
        totals.moves += verdict == MS_VERDICT_SOLVABLE ? results[i]->proofs[0].moves : 0;
        ms_validation_free(results[i]);
    }
    return totals;
}

/* With only a few moves, the beam reaches its widest, and then the table its fullest. */
static void search_without_end(GCancellable *cancellable, uint64_t budget, int moves)
{
    g_autoptr(MsLevel) level = bench_endless_level(true);
    level->moves = moves;
    g_auto(MsDeals) deals;
    ms_deals_init(&deals, level, NULL, NULL);
    MsSolveOptions options = {.budget = budget, .cancellable = cancellable};
    MsProof proof = ms_solve(&deals.starts[0], deals.seeds[0], &options);
    ms_proof_clear(&proof);
}

static gpointer search_until_cancelled(gpointer cancellable)
{
    search_without_end(cancellable, UINT64_MAX / 2, FEW_MOVES);
    return NULL;
}

static double milliseconds_to_cancel(void)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    GThread *thread = g_thread_new("search", search_until_cancelled, cancellable);
    g_usleep(G_USEC_PER_SEC);
    double start = bench_wall_seconds();
    g_cancellable_cancel(cancellable);
    g_thread_join(thread);
    return 1000 * (bench_wall_seconds() - start);
}

void bench_solver(const Bench *bench)
{
    Totals totals = validate_pack(bench->pack, MS_DEFAULT_BUDGET, false);
    printf("Solver: %u levels on %u threads\n", bench->pack->len, g_get_num_processors());
    printf("  default budget: %d decided in %.2f s, peak memory %.0f MiB\n", totals.decided,
           totals.seconds, bench_peak_mebibytes());
    for (uint64_t budget = 3000; budget <= 300000; budget *= 10) {
        totals = validate_pack(bench->pack, budget, true);
        printf("  shortest, budget %6lu: %d won, in %.2f moves on average\n", (unsigned long)budget,
               totals.won, ms_ratio(totals.moves, totals.won));
    }
    double start = bench_wall_seconds();
    search_without_end(NULL, MS_DEFAULT_BUDGET, 30);
    printf("  a 9×9 seed with 30 moves stays undecided after %.1f s\n",
           bench_wall_seconds() - start);
    printf("  a search that has run for a second is cancelled in %.1f ms\n",
           milliseconds_to_cancel());
    search_without_end(NULL, 10 * MS_DEFAULT_BUDGET, FEW_MOVES);
    printf("  peak memory of the widest search: %.0f MiB\n", bench_peak_mebibytes());
}
