/* Gathers what is known of a level before any edit is tried. */
#include "explain/diagnosis.h"

#include "analysis/pace.h"
#include "explain/trial.h"

/* A level without a target is made easier, unless it is won as often as this. */
static const double easy_rate = 0.9;
static const double hardly_ever = 0.02;

static void set_course(MsDiagnosis *diagnosis)
{
    static const MsCourse cures[] = {[MS_ON_TARGET] = MS_COURSE_HOLD,
                                     [MS_TOO_HARD] = MS_COURSE_EASIER,
                                     [MS_TOO_EASY] = MS_COURSE_HARDER};
    const MsLevel *level = diagnosis->level;
    MsRate rate = ms_difficulty_rate(diagnosis->difficulty);
    diagnosis->has_target = level->has_target && rate.whose == ms_level_bot(level);
    if (diagnosis->has_target) {
        diagnosis->course = cures[ms_rate_miss(rate, level)];
        diagnosis->wanted_rate = ms_target_middle(level);
    } else {
        bool easy = rate.value >= easy_rate || ms_diagnosis_is_walkover(diagnosis);
        diagnosis->course = easy ? MS_COURSE_HARDER : MS_COURSE_EASIER;
        diagnosis->wanted_rate = easy ? 0 : 1;
    }
}

static char *find_refutation(const MsLevel *level)
{
    g_auto(MsFindings) findings = {0};
    g_autoptr(MsRules) rules = ms_rules_new(level, &findings);
    rules->mode->refute(rules, level, &findings);
    return findings.count > 0 ? g_strdup(findings.items[0].message) : NULL;
}

/* A search for a proof is long where it fails, so it is left out where nothing points to a win. */
static void check(MsDiagnosis *diagnosis, const MsExplainOptions *options)
{
    bool promising = diagnosis->difficulty->wins > 0 || diagnosis->luck.expert_rate > 0;
    MsValidationOptions checks = ms_trial_checks(promising, options);
    g_autoptr(MsValidation) validation = ms_validate(diagnosis->level, &checks);
    diagnosis->known_findings = ms_known_findings(validation);
    diagnosis->proved = ms_validation_verdict(validation) == MS_VERDICT_SOLVABLE;
    diagnosis->refutation = find_refutation(diagnosis->level);
}

MsDiagnosis *ms_diagnose(const MsLevel *level, const MsExplainOptions *options,
                         MsFindings *findings)
{
    /* The games that a target is judged by, so that both tell the same rate. */
    MsDifficultyOptions measuring = {
        .bot = options->bot,
        .games = MS_TARGET_GAMES,
        .horizon = ms_level_paced_moves(level) + MS_NEAR_MISS_MOVES,
        .workers = options->workers,
        .cancellable = options->cancellable,
    };
    g_autoptr(MsDiagnosis) diagnosis = g_atomic_rc_box_new0(MsDiagnosis);
    diagnosis->level = ms_level_copy(level);
    diagnosis->difficulty = ms_measure_losses(level, &measuring, &diagnosis->losses, findings);
    if (!diagnosis->difficulty ||
        !ms_weigh_luck(level, diagnosis->difficulty, &measuring, &diagnosis->luck))
        return NULL;
    set_course(diagnosis);
    check(diagnosis, options);
    return g_steal_pointer(&diagnosis);
}

MsDiagnosis *ms_diagnosis_ref(MsDiagnosis *diagnosis)
{
    return g_atomic_rc_box_acquire(diagnosis);
}

static void clear(gpointer data)
{
    MsDiagnosis *diagnosis = data;
    ms_level_free(diagnosis->level);
    ms_difficulty_free(diagnosis->difficulty);
    ms_losses_clear(&diagnosis->losses);
    g_free(diagnosis->refutation);
}

void ms_diagnosis_unref(MsDiagnosis *diagnosis)
{
    g_atomic_rc_box_release_full(diagnosis, clear);
}

bool ms_diagnosis_is_hopeless(const MsDiagnosis *diagnosis)
{
    return ms_ratio(diagnosis->difficulty->wins, diagnosis->difficulty->games) < hardly_ever;
}

bool ms_diagnosis_is_walkover(const MsDiagnosis *diagnosis)
{
    return ms_ratio(diagnosis->difficulty->wins, diagnosis->difficulty->games) > 1 - hardly_ever;
}
