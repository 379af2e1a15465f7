/* The questions about one seed of a level that are answered on another thread. */
#include "editor/judge/questions.h"

#include "tuning/tuning.h"

enum {
    GAMES_FOR_A_SEED = 400
};

typedef struct {
    MsLevel *level;
    int games;
    uint32_t seed;
} Question;

static Question *question_new(const MsLevel *level, int games, uint32_t seed)
{
    Question question = {ms_level_copy(level), games, seed};
    return g_memdup2(&question, sizeof question);
}

static void question_free(gpointer data)
{
    Question *question = data;
    ms_level_free(question->level);
    g_free(question);
}

static gpointer try_seed(gpointer input, GCancellable *cancellable)
{
    const Question *question = input;
    MsRate rate;
    if (!ms_try_seed(question->level, ms_level_bot(question->level), question->seed,
                     question->games, cancellable, &rate))
        return NULL;
    return g_memdup2(&rate, sizeof rate);
}

static gpointer solve(gpointer input, GCancellable *cancellable)
{
    const Question *question = input;
    g_auto(MsDeals) deals;
    MsProof proof = {0};
    MsSolveOptions options = {.budget = MS_DEFAULT_BUDGET,
                              .stored = ms_level_solution(question->level, question->seed),
                              .cancellable = cancellable};
    if (ms_deals_init(&deals, question->level, &question->seed, NULL))
        proof = ms_solve(&deals.starts[0], question->seed, &options);
    return g_memdup2(&proof, sizeof proof);
}

void ms_proof_free(MsProof *proof)
{
    ms_proof_clear(proof);
    g_free(proof);
}

void ms_job_try_seed(const MsLevel *level, uint32_t seed, GCancellable *cancellable, MsJobDone done,
                     gpointer data)
{
    static const MsJobKind kind = {try_seed, question_free, g_free};
    ms_job_start(&kind, question_new(level, GAMES_FOR_A_SEED, seed), cancellable, done, data);
}

void ms_job_solve(const MsLevel *level, uint32_t seed, GCancellable *cancellable, MsJobDone done,
                  gpointer data)
{
    static const MsJobKind kind = {solve, question_free, (GDestroyNotify)ms_proof_free};
    ms_job_start(&kind, question_new(level, 0, seed), cancellable, done, data);
}
