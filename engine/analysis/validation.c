/* Every check on one level, in order. */
#include "analysis/validation.h"

#include "analysis/advice.h"
#include "analysis/difficulty.h"
#include "analysis/fields.h"
#include "core/sources.h"
#include "core/text.h"

/* Runaway cascades are reported when random play meets this many in this many moves. */
enum {
    RUNAWAY_SAMPLE = 200,
    RUNAWAY_ALARM = 10
};

typedef struct {
    const MsLevel *level;
    const MsValidationOptions *options;
    MsDeals deals;
    bool refuted;
    MsValidation *result;
} Job;

static void check_runaways(Job *job)
{
    MsMind mind = {0};
    MsPosition game = job->deals.starts[0];
    int runaways = 0;
    for (int move = 0; move < RUNAWAY_SAMPLE && runaways < RUNAWAY_ALARM; move++) {
        if (!ms_position_is_playing(&game))
            game = job->deals.starts[move % job->deals.count];
        int choices;
        MsOutcome outcome;
        MsMove chosen = ms_bot_choose(MS_BOT_RANDOM, &game, &mind, &choices);
        ms_position_mode(&game)->play(&game.state, chosen, &outcome);
        runaways += outcome.runaway;
    }
    if (runaways == RUNAWAY_ALARM)
        ms_findings_add(&job->result->findings, MS_CODE_RUNAWAY_CASCADE, "colors", "%s",
                        _("cascades often run on until they are cut off; add a colour, or even out "
                          "the weights"));
}

/* Reports goals that are met before the first move. "all" of a thing that an effect will put is no
 * such goal, as long as another one keeps the game going until then. */
static void check_goals(const MsRules *rules, const MsLevel *level, MsFindings *findings)
{
    MsSources sources;
    ms_sources_find(&sources, level);
    bool goes_on = false;
    for (int i = 0; i < rules->goal_count; i++)
        goes_on |= rules->wanted[i] > 0;
    for (int i = 0; i < rules->goal_count; i++) {
        MsThing goal = rules->goals[i];
        if (rules->wanted[i] == 0 && !(goes_on && sources.of[goal] & MS_SOURCE_PUT))
            ms_findings_add(findings, MS_CODE_GOAL_ALREADY_MET,
                            ms_goal_place(rules->kit, goal).text,
                            _("the goal “%s” is met before the first move; change the board, or "
                              "remove the goal"),
                            ms_thing_title(rules->kit, goal));
    }
}

/* The first of the tutorial's moves that the seed does not allow, or -1. */
static int find_illegal_tutorial_move(const MsLevel *level, MsPosition game)
{
    for (int i = 0; i < level->tutorial_count && ms_position_is_playing(&game); i++) {
        if (!game.state.in_tutorial)
            return i;
        ms_position_perform(&game, ms_tutorial_word(&level->tutorial[i]).text, NULL);
    }
    return -1;
}

static void check_tutorial(Job *job)
{
    for (int i = 0; i < job->deals.count; i++) {
        int illegal = find_illegal_tutorial_move(job->level, job->deals.starts[i]);
        if (illegal < 0)
            continue;
        g_autofree char *place = g_strdup_printf("tutorial/%d", illegal);
        ms_findings_add(&job->result->findings, MS_CODE_TUTORIAL_ILLEGAL, place,
                        _("the tutorial's move %s is not legal on seed %lu; record it again, or "
                          "paint the pieces that it needs"),
                        ms_tutorial_word(&job->level->tutorial[illegal]).text,
                        (unsigned long)job->deals.seeds[i]);
    }
}

static void prove_seed(int index, gpointer data)
{
    const Job *job = data;
    uint32_t seed = job->deals.seeds[index];
    MsSolveOptions options = {
        .budget = job->refuted ? 0 : job->options->budget,
        .shortest = job->options->shortest,
        .stored = ms_level_solution(job->level, seed),
        .cancellable = job->options->cancellable,
    };
    MsProof *proof = &job->result->proofs[index];
    *proof = ms_solve(&job->deals.starts[index], seed, &options);
    if (job->refuted)
        proof->verdict = MS_VERDICT_UNSOLVABLE;
}

/* “Crate” by 1, “Jelly” by 3: with the count apart from the title, no title needs a plural. */
static char *describe_shortfall(const MsRules *rules, const int32_t *left)
{
    char *list = NULL;
    for (int slot = 0; slot < rules->goal_count; slot++) {
        if (left[slot] == 0)
            continue;
        const char *title = ms_thing_title(rules->kit, rules->goals[slot]);
        /* Translators: a goal and what is missing of it, in a list after "falls short of". */
        g_autofree char *goal = g_strdup_printf(_("“%s” by %d"), title, left[slot]);
        g_autofree char *before = list;
        list = before ? g_strdup_printf(_("%s, %s"), before, goal) : g_strdup(goal);
    }
    return list ? list : g_strdup(_("nothing"));
}

static char *place_of_seed(const MsLevel *level, uint32_t seed)
{
    int index = ms_level_find_seed(level, seed);
    return index >= 0 ? g_strdup_printf("seeds/%d", index) : g_strdup("goals");
}

static void report_no_win(Job *job, const MsProof *proof)
{
    g_autofree char *place = place_of_seed(job->level, proof->seed);
    g_autofree char *left = describe_shortfall(job->deals.rules, proof->closest);
    MsFindings *findings = &job->result->findings;
    unsigned long seed = proof->seed;
    int moves = ms_rules_paced_moves(job->deals.rules);
    if (proof->dead_end)
        ms_findings_add(findings, MS_CODE_UNSOLVABLE, place,
                        _("seed %lu cannot be won with any limit: every line of play gets stuck, "
                          "and the best falls short of %s"),
                        seed, left);
    else if (proof->verdict == MS_VERDICT_UNSOLVABLE && job->level->seconds > 0)
        ms_findings_add(findings, MS_CODE_UNSOLVABLE, place,
                        _("seed %lu cannot be won in time at two seconds a move: every line of "
                          "play was tried, and the best falls short of %s"),
                        seed, left);
    else if (proof->verdict == MS_VERDICT_UNSOLVABLE)
        ms_findings_add(findings, MS_CODE_UNSOLVABLE, place,
                        PLURAL("seed %lu cannot be won in %d move: every line of play was tried, "
                               "and the best falls short of %s",
                               "seed %lu cannot be won in %d moves: every line of play was tried, "
                               "and the best falls short of %s",
                               moves),
                        seed, moves, left);
    else
        ms_findings_add(findings, MS_CODE_UNPROVEN, place,
                        _("no win was found for seed %lu, and the best line falls short of %s; "
                          "raise the limit, ease the goals, store a solution, or search with a "
                          "larger budget"),
                        seed, left);
}

static void report_stale(Job *job, uint32_t seed)
{
    g_autofree char *place = g_strdup_printf("solutions/%lu", (unsigned long)seed);
    ms_findings_add(&job->result->findings, MS_CODE_STALE_SOLUTION, place,
                    _("the stored solution for seed %lu no longer wins; store a new one, or remove "
                      "it"),
                    (unsigned long)seed);
}

static bool is_judged(const Job *job, uint32_t seed)
{
    for (int i = 0; i < job->deals.count; i++)
        if (job->deals.seeds[i] == seed)
            return true;
    return false;
}

/* A level can keep solutions for seeds that it is not judged on, such as any that names none. */
static void check_other_solutions(Job *job)
{
    for (int i = 0; i < job->level->solution_count; i++) {
        const MsSolution *solution = &job->level->solutions[i];
        MsPosition start;
        if (is_judged(job, solution->seed) ||
            !ms_position_start(&start, job->deals.rules, solution->seed, NULL))
            continue;
        g_auto(MsProof) proof =
            ms_solve(&start, solution->seed, &(MsSolveOptions){.stored = solution->moves});
        if (proof.stale)
            report_stale(job, solution->seed);
    }
}

static void prove_seeds(Job *job)
{
    MsFindings *findings = &job->result->findings;
    int known_findings = findings->count;
    job->deals.rules->mode->refute(job->deals.rules, job->level, findings);
    job->refuted = findings->count > known_findings;

    job->result->proof_count = job->deals.count;
    ms_workers_run(job->options->workers, job->deals.count, prove_seed, job);
    for (int i = 0; i < job->deals.count; i++) {
        const MsProof *proof = &job->result->proofs[i];
        if (proof->verdict != MS_VERDICT_SOLVABLE && !job->refuted)
            report_no_win(job, proof);
        if (proof->stale)
            report_stale(job, proof->seed);
    }
    if (!job->options->one_seed)
        check_other_solutions(job);
}

static void check_target(Job *job)
{
    MsDifficultyOptions options = {
        .bot = ms_level_bot(job->level),
        .games = MS_TARGET_GAMES,
        .horizon = ms_rules_paced_moves(job->deals.rules),
        .most_work = MS_TARGET_GAMES * MS_WORK_FOR_A_GAME,
        .workers = job->options->workers,
        .cancellable = job->options->cancellable,
    };
    g_autoptr(MsDifficulty) difficulty = ms_measure(job->level, &options, NULL);
    if (difficulty)
        ms_difficulty_check_target(difficulty, job->level, &job->result->findings);
}

MsValidation *ms_validate(const MsLevel *level, const MsValidationOptions *options)
{
    MsValidation *result = g_new0(MsValidation, 1);
    Job job = {.level = level, .options = options, .result = result};
    if (ms_deals_init(&job.deals, level, options->one_seed, &result->findings)) {
        check_tutorial(&job);
        prove_seeds(&job);
        if (level->has_target && !options->skip_target)
            check_target(&job);
        check_runaways(&job);
    }
    if (job.deals.rules) {
        job.deals.rules->mode->inspect(job.deals.rules, level, &result->findings);
        check_goals(job.deals.rules, level, &result->findings);
        ms_advise(job.deals.rules, level, &result->advice);
    }
    ms_check_bot(level, ms_level_bot(level), &result->findings);
    ms_check_fields(level, &result->findings);
    result->sample = job.deals.sample;
    ms_findings_remove(&result->findings, level->ignored);
    ms_findings_remove(&result->advice, level->ignored);
    ms_deals_clear(&job.deals);
    return result;
}

void ms_validation_free(MsValidation *validation)
{
    if (!validation)
        return;
    for (int i = 0; i < validation->proof_count; i++)
        ms_proof_clear(&validation->proofs[i]);
    ms_findings_clear(&validation->findings);
    ms_findings_clear(&validation->advice);
    g_free(validation);
}

MsVerdict ms_validation_verdict(const MsValidation *validation)
{
    MsVerdict worst = validation->proof_count > 0 ? MS_VERDICT_SOLVABLE : MS_VERDICT_UNKNOWN;
    for (int i = 0; i < validation->proof_count && worst != MS_VERDICT_UNSOLVABLE; i++)
        if (validation->proofs[i].verdict != MS_VERDICT_SOLVABLE)
            worst = validation->proofs[i].verdict;
    return worst;
}

bool ms_validation_store_proofs(const MsValidation *validation, MsLevel *level)
{
    bool any_new = false;
    for (int i = 0; i < validation->proof_count; i++) {
        const MsProof *proof = &validation->proofs[i];
        if (!proof->solution || proof->stored)
            continue;
        g_autofree char *moves = g_strjoinv(" ", proof->solution);
        ms_level_set_solution(level, proof->seed, moves);
        any_new = true;
    }
    return any_new;
}
