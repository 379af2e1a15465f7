/* The questions about a level that are answered on another thread. */
#include "editor/checks/questions.h"

#include "art/art.h"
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

static void check_art(const MsKit *kit, MsFindings *findings)
{
    g_autoptr(GHashTable) checked = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = 0; i < kit->art_count; i++) {
        char *path = kit->art[i].path;
        MsArtFault fault =
            g_hash_table_add(checked, path) ? ms_art_check_file(kit, path) : MS_ART_FINE;
        g_autofree char *reason = ms_art_explain_fault(fault, path);
        if (reason)
            ms_findings_add(findings, MS_CODE_MISSING_ART, "kit", "%s", reason);
    }
}

MsValidation *ms_validate_with_art(const MsLevel *level, const MsValidationOptions *options)
{
    MsValidation *validation = ms_validate(level, options);
    if (validation && level->kit && !(level->ignored & ms_code_bit(MS_CODE_MISSING_ART)))
        check_art(level->kit, &validation->findings);
    return validation;
}

static gpointer validate(gpointer input, GCancellable *cancellable)
{
    const Question *question = input;
    MsWorkers workers = ms_workers(0);
    MsValidationOptions options = {.budget = MS_DEFAULT_BUDGET,
                                   .skip_target = true,
                                   .workers = &workers,
                                   .cancellable = cancellable};
    return ms_validate_with_art(question->level, &options);
}

static gpointer measure(gpointer input, GCancellable *cancellable)
{
    const Question *question = input;
    MsWorkers workers = ms_workers(0);
    /* These games go on to twice the limit. */
    MsDifficultyOptions options = {.bot = ms_level_bot(question->level),
                                   .games = question->games,
                                   .most_work = 2 * (int64_t)question->games * MS_WORK_FOR_A_GAME,
                                   .workers = &workers,
                                   .cancellable = cancellable};
    g_autoptr(MsDifficulty) difficulty = ms_measure(question->level, &options, NULL);
    return difficulty && difficulty->games > 0 ? g_steal_pointer(&difficulty) : NULL;
}

static gpointer forecast(gpointer input, GCancellable *cancellable)
{
    const Question *question = input;
    MsWorkers workers = ms_workers(0);
    MsDifficultyOptions options = {.bot = MS_BOT_FORECAST,
                                   .games = question->games,
                                   .horizon = ms_level_paced_moves(question->level),
                                   .most_work = (int64_t)question->games * MS_WORK_FOR_A_GAME,
                                   .workers = &workers,
                                   .cancellable = cancellable};
    g_autoptr(MsDifficulty) difficulty = ms_measure(question->level, &options, NULL);
    MsRate rate = difficulty ? ms_difficulty_rate(difficulty) : (MsRate){0};
    return g_memdup2(&rate, sizeof rate);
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

void ms_job_validate(const MsLevel *level, GCancellable *cancellable, MsJobDone done, gpointer data)
{
    static const MsJobKind kind = {validate, question_free, (GDestroyNotify)ms_validation_free};
    ms_job_start(&kind, question_new(level, 0, 0), cancellable, done, data);
}

void ms_job_measure(const MsLevel *level, int games, GCancellable *cancellable, MsJobDone done,
                    gpointer data)
{
    static const MsJobKind kind = {measure, question_free, (GDestroyNotify)ms_difficulty_free};
    ms_job_start(&kind, question_new(level, games, 0), cancellable, done, data);
}

void ms_job_forecast(const MsLevel *level, GCancellable *cancellable, MsJobDone done, gpointer data)
{
    static const MsJobKind kind = {forecast, question_free, g_free};
    ms_job_start(&kind, question_new(level, MS_DEFAULT_GAMES, 0), cancellable, done, data);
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
