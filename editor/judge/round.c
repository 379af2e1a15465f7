/* One judging of one level.
 *
 * Its jobs share one GCancellable. A cancelled job gives no result even if its work was done, so
 * nothing outdated gets through once the round is freed. */
#include "editor/judge/round.h"

#include "analysis/pace.h"
#include "art/art.h"
#include "editor/judge/jobs.h"
#include "editor/judge/kept_results.h"

enum {
    ROUGH_BUDGET = 30000,
    ROUGH_GAMES = 200
};

/* What a job takes along, since it may outlive its round. */
typedef struct {
    MsLevel *level;
    MsRoundKind kind;
    char *cache;
    MsBot bot;
    int games;
} Question;

static void question_free(gpointer data)
{
    Question *question = data;
    ms_level_free(question->level);
    g_free(question->cache);
    g_free(question);
}

/* A level that nobody looks at leaves a processor to the window. */
static MsWorkers workers_for(const Question *question)
{
    int spare = question->kind == MS_ROUND_LIVE ? 0 : 1;
    return ms_workers(MAX((int)g_get_num_processors() - spare, 1));
}

/* Pictures are files of their own, of which no kept result knows. */
static void check_art(const MsLevel *level, MsFindings *findings)
{
    const MsKit *kit = level->kit;
    if (!kit || level->ignored & ms_code_bit(MS_CODE_MISSING_ART))
        return;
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

static gpointer validate(gpointer input, GCancellable *cancellable)
{
    const Question *question = input;
    MsWorkers workers = workers_for(question);
    MsValidationOptions options = {
        .budget = question->kind == MS_ROUND_ROUGH ? ROUGH_BUDGET : MS_DEFAULT_BUDGET,
        .skip_target = true,
        .workers = &workers,
        .cancellable = cancellable,
    };
    MsValidation *validation = ms_results_recall(question->cache, question->level, &(MsRate){0});
    if (!validation)
        validation = ms_validate(question->level, &options);
    check_art(question->level, &validation->findings);
    return validation;
}

static gpointer play(gpointer input, GCancellable *cancellable)
{
    const Question *question = input;
    MsWorkers workers = workers_for(question);
    /* The chart shows what up to twice the limit would give. */
    bool is_charted =
        question->kind == MS_ROUND_LIVE && question->bot == ms_level_bot(question->level);
    int limits = is_charted ? 2 : 1;
    MsDifficultyOptions options = {
        .bot = question->bot,
        .games = question->games,
        .horizon = is_charted ? 0 : ms_level_paced_moves(question->level),
        .most_work = (int64_t)limits * question->games * MS_WORK_FOR_A_GAME,
        .workers = &workers,
        .cancellable = cancellable,
    };
    g_autoptr(MsDifficulty) difficulty = ms_measure(question->level, &options, NULL);
    return difficulty && difficulty->games > 0 ? g_steal_pointer(&difficulty) : NULL;
}

static const MsJobKind validating = {validate, question_free, (GDestroyNotify)ms_validation_free};
static const MsJobKind playing = {play, question_free, (GDestroyNotify)ms_difficulty_free};

static void ask(MsRound *round, const MsJobKind *kind, MsBot bot, int games, MsJobDone done)
{
    Question question = {ms_level_copy(round->level), round->kind, g_strdup(round->cache), bot,
                         games};
    ms_job_start(kind, g_memdup2(&question, sizeof question), round->jobs, done, round);
}

bool ms_round_is_over(const MsRound *round)
{
    return round->validation && !round->measuring;
}

static MsRate rate_of(const MsRound *round)
{
    return round->difficulty ? ms_difficulty_rate(round->difficulty) : (MsRate){0};
}

/* The later of the two results brings this about, so it happens once in a round. */
static void check_target(MsRound *round)
{
    if (ms_round_is_over(round) && round->difficulty && round->kind != MS_ROUND_ROUGH)
        ms_rate_check_target(rate_of(round), round->level, &round->validation->findings);
}

static void take_validation(gpointer result, gpointer data)
{
    MsRound *round = data;
    round->validation = result;
    check_target(round);
    round->listener(MS_ROUND_VALIDATED, round->data);
}

static void take_forecast(gpointer result, gpointer data)
{
    MsRound *round = data;
    g_autoptr(MsDifficulty) games = result;
    if (games)
        round->forecast = ms_difficulty_rate(games);
    round->listener(MS_ROUND_MEASURED, round->data);
}

/* The level's own games serve where the same bot played them. Others wait for the first of those,
 * which the verdict needs. */
static void forecast(MsRound *round)
{
    const MsDifficulty *games = round->difficulty;
    if (!ms_can_forecast(games->kit))
        return;
    if (games->bot == ms_playing_bot(games->kit, MS_BOT_FORECAST))
        round->forecast = ms_rate(games->kit, MS_BOT_FORECAST, games->wins, games->games);
    else if (round->measuring == ROUGH_GAMES)
        ask(round, &playing, MS_BOT_FORECAST, MS_DEFAULT_GAMES, take_forecast);
}

static void measure(MsRound *round, int games);

static void take_difficulty(gpointer result, gpointer data)
{
    MsRound *round = data;
    g_clear_pointer(&round->difficulty, ms_difficulty_free);
    round->difficulty = result;
    bool goes_on = round->difficulty && round->kind == MS_ROUND_LIVE;
    if (goes_on)
        forecast(round);
    if (goes_on && round->measuring < MS_TARGET_GAMES)
        measure(round, MS_TARGET_GAMES);
    else
        round->measuring = 0;
    check_target(round);
    round->listener(MS_ROUND_MEASURED, round->data);
}

static void measure(MsRound *round, int games)
{
    round->measuring = games;
    ask(round, &playing, ms_level_bot(round->level), games, take_difficulty);
}

MsRound *ms_round_start(const MsLevel *level, MsRoundKind kind, const char *cache,
                        MsRoundListener listener, gpointer data)
{
    MsRound *round = g_new(MsRound, 1);
    *round = (MsRound){.level = ms_level_copy(level),
                       .kind = kind,
                       .cache = g_strdup(cache),
                       .jobs = g_cancellable_new(),
                       .listener = listener,
                       .data = data};
    ask(round, &validating, ms_level_bot(level), 0, take_validation);
    measure(round, kind == MS_ROUND_FULL ? MS_TARGET_GAMES : ROUGH_GAMES);
    return round;
}

void ms_round_free(MsRound *round)
{
    g_cancellable_cancel(round->jobs);
    g_object_unref(round->jobs);
    ms_validation_free(round->validation);
    g_clear_pointer(&round->difficulty, ms_difficulty_free);
    ms_level_free(round->level);
    g_free(round->cache);
    g_free(round);
}

MsJudgement ms_round_judgement(const MsRound *round)
{
    bool is_over = ms_round_is_over(round);
    MsJudged judged = is_over && round->kind != MS_ROUND_ROUGH ? MS_JUDGED_FULLY
                      : is_over || round->difficulty           ? MS_JUDGED_ROUGHLY
                                                               : MS_JUDGED_NOT;
    return ms_judgement_of(round->level, judged, round->validation, rate_of(round));
}

void ms_round_keep(const MsRound *round)
{
    if (ms_round_judgement(round).judged == MS_JUDGED_FULLY)
        ms_results_keep(round->cache, round->level, round->validation, rate_of(round));
}

MsJudgement ms_round_recall(const char *cache, const MsLevel *level)
{
    MsRate rate;
    g_autoptr(MsValidation) validation = ms_results_recall(cache, level, &rate);
    if (!validation)
        return (MsJudgement){0};
    check_art(level, &validation->findings);
    if (rate.games > 0)
        ms_rate_check_target(rate, level, &validation->findings);
    return ms_judgement_of(level, MS_JUDGED_FULLY, validation, rate);
}
