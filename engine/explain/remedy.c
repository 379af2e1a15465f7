/* Measures an edit on fresh games, and ranks the results. */
#include "explain/remedy.h"

#include <math.h>

#include "analysis/forecast.h"
#include "core/text.h"
#include "explain/trial.h"

enum {
    GAMES = 3000,
    FIRST_GAME = 2 * MS_MAX_GAMES, /* past all that `analyze` and the shortlist can play */
};

/* Smaller changes are within the noise of the games. */
static const double least_progress = 0.005, least_moves = 0.25;

static bool moves_the_rate(const MsDiagnosis *diagnosis, MsRate before, MsRate after)
{
    double wanted = diagnosis->wanted_rate;
    bool nearer = fabs(after.value - wanted) < fabs(before.value - wanted);
    return ms_rates_differ(before.wins, before.games, after.wins, after.games) &&
           (nearer || diagnosis->course == MS_COURSE_HOLD);
}

/* Chooses the yardstick by which the edit helps, and sets its merit. False if it helps by none. A
 * forecast can call a level too easy although its bot never wins, or the reverse, and an edit must
 * go the way that the forecast asks. */
static bool judge(MsRemedy *remedy, const MsDiagnosis *diagnosis)
{
    MsShowing before = ms_showing_of(diagnosis->level, diagnosis->difficulty);
    MsShowing after = remedy->showing;
    if (moves_the_rate(diagnosis, before.rate, after.rate)) {
        remedy->yardstick = MS_BY_WIN_RATE;
        remedy->merit = -fabs(after.rate.value - diagnosis->wanted_rate);
        return true;
    }
    if (ms_rates_differ(before.rate.wins, before.rate.games, after.rate.wins, after.rate.games))
        return false;
    if (ms_diagnosis_is_hopeless(diagnosis)) {
        remedy->yardstick = MS_BY_PROGRESS;
        remedy->merit = after.progress - before.progress;
        return diagnosis->course != MS_COURSE_HARDER && remedy->merit > least_progress;
    }
    remedy->yardstick = MS_BY_MOVES_LEFT;
    remedy->merit = before.moves_left - after.moves_left;
    return ms_diagnosis_is_walkover(diagnosis) && diagnosis->course != MS_COURSE_EASIER &&
           remedy->merit > least_moves;
}

static MsInterval predict(const MsKit *kit, MsRate rate)
{
    MsInterval fresh = ms_prediction_interval(rate.wins, rate.games, MS_DEFAULT_GAMES);
    if (!ms_rate_is_forecast(rate))
        return fresh;
    return (MsInterval){fmin(rate.interval.low, ms_forecast_rate(kit->calibration, fresh.low)),
                        fmax(rate.interval.high, ms_forecast_rate(kit->calibration, fresh.high))};
}

/* A level that is proved solvable must stay so. */
static bool vouch_for(MsLevel *level, const MsDiagnosis *diagnosis, const MsExplainOptions *options)
{
    MsValidationOptions checks = ms_trial_checks(diagnosis->proved, options);
    g_autoptr(MsValidation) validation = ms_validate(level, &checks);
    ms_renew_solutions(level, validation, &checks);
    return ms_adds_no_finding(&diagnosis->known_findings, validation) &&
           (!diagnosis->proved || ms_validation_verdict(validation) == MS_VERDICT_SOLVABLE);
}

MsRemedy *ms_remedy_try(const MsDiagnosis *diagnosis, const MsTweak *tweak,
                        const MsExplainOptions *options)
{
    g_autoptr(MsRemedy) remedy = g_new0(MsRemedy, 1);
    remedy->tweak = *tweak;
    remedy->level = ms_tweak_apply(tweak, diagnosis->level);
    if (!ms_trial_measure(remedy->level, FIRST_GAME, GAMES, options, &remedy->showing) ||
        !judge(remedy, diagnosis) || !vouch_for(remedy->level, diagnosis, options))
        return NULL;
    remedy->interval = predict(remedy->level->kit, remedy->showing.rate);
    return g_steal_pointer(&remedy);
}

void ms_remedy_free(MsRemedy *remedy)
{
    ms_level_free(remedy->level);
    g_free(remedy);
}

int ms_remedy_compare(const MsRemedy *one, const MsRemedy *other)
{
    if (one->yardstick != other->yardstick)
        return (int)one->yardstick - (int)other->yardstick;
    return (one->merit < other->merit) - (one->merit > other->merit);
}

static int compare_items(gconstpointer a, gconstpointer b)
{
    return ms_remedy_compare(*(MsRemedy *const *)a, *(MsRemedy *const *)b);
}

GPtrArray *ms_find_remedies(const MsDiagnosis *diagnosis, const MsExplainOptions *options)
{
    GPtrArray *remedies = g_ptr_array_new_with_free_func((GDestroyNotify)ms_remedy_free);
    g_autoptr(GArray) tweaks = ms_shortlist(diagnosis, options);
    for (guint i = 0; i < tweaks->len; i++) {
        MsRemedy *remedy = ms_remedy_try(diagnosis, &g_array_index(tweaks, MsTweak, i), options);
        if (remedy)
            g_ptr_array_add(remedies, remedy);
    }
    g_ptr_array_sort(remedies, compare_items);
    return remedies;
}

char *ms_remedy_describe_interval(const MsRemedy *remedy)
{
    return g_strdup_printf(_("%d–%d%%"), (int)floor(100 * remedy->interval.low),
                           (int)ceil(100 * remedy->interval.high));
}

char *ms_remedy_describe_yardstick(const MsRemedy *remedy)
{
    if (remedy->yardstick == MS_BY_PROGRESS)
        return g_strdup_printf(_("%d%% of the goals met"),
                               ms_percent(fmax(0, remedy->showing.progress)));
    if (remedy->yardstick == MS_BY_MOVES_LEFT)
        return g_strdup_printf(remedy->level->mode == MS_MODE_FALLING ? _("%.1f pieces to spare")
                                                                      : _("%.1f moves to spare"),
                               remedy->showing.moves_left);
    return NULL;
}
