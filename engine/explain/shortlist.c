/* Gives each proposed edit a few games, and keeps a varied handful of the best. */
#include <math.h>

#include "explain/proposals.h"
#include "explain/trial.h"

enum {
    GAMES_IN_ALL = 16000,
    FEWEST_GAMES = 100,
    MOST_GAMES = 800,
    FIRST_GAME = MS_MAX_GAMES,
    MOST_OF_A_KIND = 2,
};

/* About the least change of a win rate that the second round can tell from chance. */
static const double clear_change = 0.06;

typedef struct {
    MsTweak tweak;
    bool easier; /* is what it is meant to make the level */
    bool promising, taken;
    double merit;
} Candidate;

typedef struct {
    const MsDiagnosis *diagnosis;
    const MsExplainOptions *options;
    MsShowing before;
    int games;
    GArray *candidates;
} Screening;

/* Where hardly any game is won or lost, a few games show more of progress or of moves to spare. */
static double gain_besides_wins(const Screening *screening, bool easier, MsShowing after)
{
    const MsDiagnosis *diagnosis = screening->diagnosis;
    if (easier && ms_diagnosis_is_hopeless(diagnosis))
        return after.progress - screening->before.progress;
    if (!easier && ms_diagnosis_is_walkover(diagnosis))
        return (screening->before.moves_left - after.moves_left) / diagnosis->difficulty->limit;
    return 0;
}

/* The win rate that edits are ranked against. For a level that is on target, the smallest change
 * would rank first, so the aim lies a little way off. */
static double aim_of(const Screening *screening, bool easier)
{
    double wanted = screening->diagnosis->wanted_rate, before = screening->before.rate.value;
    if (screening->diagnosis->course != MS_COURSE_HOLD)
        return wanted;
    return easier ? fmax(wanted, before + clear_change) : fmin(wanted, before - clear_change);
}

static void screen(int index, gpointer data)
{
    const Screening *screening = data;
    const MsExplainOptions *options = screening->options;
    Candidate *candidate = &g_array_index(screening->candidates, Candidate, index);
    if (g_cancellable_is_cancelled(options->cancellable))
        return;
    g_autoptr(MsLevel) edited = ms_tweak_apply(&candidate->tweak, screening->diagnosis->level);
    MsValidationOptions checks = ms_trial_checks(false, options);
    g_autoptr(MsValidation) validation = ms_validate(edited, &checks);
    MsShowing after;
    if (!ms_adds_no_finding(&screening->diagnosis->known_findings, validation) ||
        !ms_trial_measure(edited, FIRST_GAME, screening->games, options, &after))
        return;
    double aim = aim_of(screening, candidate->easier);
    candidate->merit = fabs(screening->before.rate.value - aim) - fabs(after.rate.value - aim) +
                       gain_besides_wins(screening, candidate->easier, after) / 2;
    candidate->promising = candidate->merit > 0;
}

static int compare_merits(gconstpointer a, gconstpointer b)
{
    double one = ((const Candidate *)a)->merit, other = ((const Candidate *)b)->merit;
    return (one < other) - (one > other);
}

/* Two edits of one kind must differ in their thing, or go opposite ways. */
static bool adds_variety(const GArray *candidates, const Candidate *candidate, int most_of_a_kind)
{
    int of_its_kind = 0;
    for (guint i = 0; i < candidates->len; i++) {
        const Candidate *other = &g_array_index(candidates, Candidate, i);
        if (!other->taken || other->tweak.kind != candidate->tweak.kind)
            continue;
        if (other->tweak.thing == candidate->tweak.thing && other->easier == candidate->easier)
            return false;
        of_its_kind++;
    }
    return of_its_kind < most_of_a_kind;
}

/* The best of each kind comes before the second of any. */
static GArray *choose(GArray *candidates)
{
    g_array_sort(candidates, compare_merits);
    GArray *chosen = g_array_new(FALSE, FALSE, sizeof(MsTweak));
    for (int most = 1; most <= MOST_OF_A_KIND; most++)
        for (guint i = 0; i < candidates->len && chosen->len < MS_MAX_REMEDIES; i++) {
            Candidate *candidate = &g_array_index(candidates, Candidate, i);
            if (!candidate->promising || !adds_variety(candidates, candidate, most))
                continue;
            candidate->taken = true;
            g_array_append_val(chosen, candidate->tweak);
        }
    return chosen;
}

static void add_candidates(GArray *candidates, const MsDiagnosis *diagnosis, bool easier)
{
    g_autoptr(GArray) tweaks = ms_propose(diagnosis, easier);
    for (guint i = 0; i < tweaks->len; i++) {
        Candidate candidate = {.tweak = g_array_index(tweaks, MsTweak, i), .easier = easier};
        g_array_append_val(candidates, candidate);
    }
}

GArray *ms_shortlist(const MsDiagnosis *diagnosis, const MsExplainOptions *options)
{
    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    if (diagnosis->course != MS_COURSE_HARDER)
        add_candidates(candidates, diagnosis, true);
    if (diagnosis->course != MS_COURSE_EASIER)
        add_candidates(candidates, diagnosis, false);
    int count = (int)candidates->len;
    Screening screening = {
        .diagnosis = diagnosis,
        .options = options,
        .before = ms_showing_of(diagnosis->level, diagnosis->difficulty),
        .games = CLAMP(GAMES_IN_ALL / MAX(count, 1), FEWEST_GAMES, MOST_GAMES),
        .candidates = candidates,
    };
    ms_workers_run(options->workers, count, screen, &screening);
    return choose(candidates);
}
