/* Measures and proves settings of a level's dials. */
#include "tuning/probes.h"

#include "tweaks/goals.h"

enum {
    FIRST_GAME = 2000000, /* past those that check the result */
    FIRST_LOOK = 192,
    FAIR_LOOK = FIRST_LOOK * 4,
    LAST_LOOK = FIRST_LOOK * 32, /* each look doubles the games */
    MOST_GAMES = 80000,
    MOST_FAILED_PROOFS = 3,
};

/* Half the tolerance, which leaves the other half to the luck of these games and of fresh ones. */
static const double near_enough = MS_TUNING_TOLERANCE / 200.0;

/* More games are not worth playing once the whole interval lies within this. */
static const double surely_near = 0.032;

/* The most that a price is worth in win rate, when settings that do not land are compared. */
static const double worth_of_price = 0.04;

static void free_probe(gpointer data)
{
    MsProbe *probe = data;
    ms_level_free(probe->level);
    g_free(probe);
}

void ms_prober_init(MsProber *prober, MsTuner *tuner, const MsDials *dials)
{
    *prober = (MsProber){
        .tuner = tuner, .dials = dials, .probes = g_ptr_array_new_with_free_func(free_probe)};
    prober->last_game = tuner->games + MOST_GAMES;
    g_autoptr(MsValidation) validation =
        ms_validate(dials->level, &(MsValidationOptions){.skip_target = true});
    prober->known = ms_known_findings(validation);
}

void ms_prober_clear(MsProber *prober)
{
    g_ptr_array_unref(prober->probes);
}

/* The limit that would give the wanted rate, read off the curve of wins by moves. Where the curve
 * ends below that rate, it is a guess from how much of the goals the games had met by then. */
static double moves_needed(const MsLevel *level, const MsDifficulty *curve, double wanted)
{
    double before = 0;
    for (int moves = 1; moves <= curve->horizon; moves++) {
        double rate = ms_difficulty_rate_within(curve, moves).value;
        if (rate >= wanted)
            return moves - (rate - wanted) / (rate - before);
        before = rate;
    }
    double missing = 1 - ms_goal_progress(level, curve);
    double progress = fmax(1 - missing, 0.01 / fmax(missing, 1));
    return curve->horizon * (1 + wanted - before) / (progress * progress);
}

/* Plays as many games again, or the first. Only the early looks play on past the limit, for the
 * slack. False when cancelled. */
static bool look(MsProber *prober, MsProbe *probe)
{
    const MsTuningOptions *options = prober->tuner->options;
    int played = (int)probe->rate.games, limit = ms_level_paced_moves(probe->level);
    int horizon = played < FAIR_LOOK ? limit + limit / 2 + 1 : limit;
    g_autoptr(MsDifficulty) more = ms_tuner_measure(
        prober->tuner, probe->level, MAX(played, FIRST_LOOK), FIRST_GAME + played, horizon);
    if (!more)
        return false;
    probe->rate = ms_rate(probe->level->kit, options->bot, probe->rate.wins + more->wins,
                          played + more->games);
    probe->miss = probe->rate.value - options->win_rate;
    if (horizon > limit) {
        double wanted = CLAMP(options->win_rate, 0.01, 0.99);
        double slack = log(limit / moves_needed(probe->level, more, wanted));
        probe->slack = played > 0 ? (probe->slack + slack) / 2 : slack;
    }
    return true;
}

/* An edit may lower a goal to what the level can still give, which is allowed only where the goals
 * or the board may be tuned. No edit may add a finding. */
static bool is_harmless(const MsProber *prober, const MsLevel *level)
{
    if (!(prober->tuner->options->by & (MS_TUNE_GOALS | MS_TUNE_BOARD)) &&
        memcmp(level->goals, prober->dials->level->goals, sizeof level->goals) != 0)
        return false;
    g_autoptr(MsValidation) validation =
        ms_validate(level, &(MsValidationOptions){.skip_target = true});
    return ms_adds_no_finding(&prober->known, validation);
}

MsProbe *ms_probe(MsProber *prober, const MsSetting *setting)
{
    for (guint i = 0; i < prober->probes->len; i++) {
        MsProbe *known = prober->probes->pdata[i];
        if (memcmp(&known->setting, setting, sizeof *setting) == 0)
            return known;
    }
    if (ms_tuner_is_cancelled(prober->tuner))
        return NULL;
    MsProbe *probe = g_new0(MsProbe, 1);
    probe->setting = *setting;
    probe->price = ms_dials_price(prober->dials, setting);
    probe->level = ms_dials_apply(prober->dials, setting, NULL);
    if (!is_harmless(prober, probe->level) || !look(prober, probe)) {
        free_probe(probe);
        return NULL;
    }
    g_ptr_array_add(prober->probes, probe);
    return probe;
}

/* It also renews the stored solutions. */
static bool prove(MsProber *prober, MsProbe *probe)
{
    /* The level as it stands needs no proof to be left alone. */
    if (probe->price == 0 || probe->proved)
        return true;
    if (probe->disproved || prober->failed_proofs == MOST_FAILED_PROOFS) {
        probe->disproved = true;
        return false;
    }
    MsValidationOptions options = {
        .budget = MS_DEFAULT_BUDGET,
        .skip_target = true,
        .workers = prober->tuner->options->workers,
        .cancellable = prober->tuner->options->cancellable,
    };
    g_autoptr(MsValidation) validation = ms_validate(probe->level, &options);
    probe->proved = ms_validation_verdict(validation) == MS_VERDICT_SOLVABLE;
    probe->disproved = !probe->proved;
    prober->failed_proofs += probe->disproved;
    if (probe->proved)
        ms_renew_solutions(probe->level, validation, &options);
    return probe->proved;
}

static bool is_in_doubt(const MsProber *prober, const MsProbe *probe)
{
    double wanted = prober->tuner->options->win_rate;
    double low = probe->rate.luck.low - wanted, high = probe->rate.luck.high - wanted;
    bool is_far = low > near_enough || high < -near_enough;
    bool is_near = low >= -surely_near && high <= surely_near && fabs(probe->miss) <= near_enough;
    return !is_far && !is_near;
}

bool ms_probe_firm_up(MsProber *prober, MsProbe *probe)
{
    return probe->rate.games < FAIR_LOOK && look(prober, probe);
}

bool ms_probe_lands(MsProber *prober, MsProbe *probe)
{
    while (probe->rate.games < LAST_LOOK && is_in_doubt(prober, probe))
        if (!look(prober, probe))
            return false;
    return fabs(probe->miss) <= near_enough && prove(prober, probe);
}

/* A wide interval counts against a probe, since the best of many short trials was most likely
 * lucky. */
static double distance_of(const MsProbe *probe)
{
    double doubt = (probe->rate.luck.high - probe->rate.luck.low) / 4;
    return fabs(probe->miss) + doubt + worth_of_price * probe->price / (1 + probe->price);
}

MsProbe *ms_prober_closest(const MsProber *prober)
{
    MsProbe *closest = NULL;
    for (guint i = 0; i < prober->probes->len; i++) {
        MsProbe *probe = prober->probes->pdata[i];
        if (!probe->disproved && (!closest || distance_of(probe) < distance_of(closest)))
            closest = probe;
    }
    return closest;
}

MsProbe *ms_prober_settle(MsProber *prober)
{
    /* The first is the level as it stands, which every change has to beat. */
    while (ms_probe_firm_up(prober, prober->probes->pdata[0]))
        continue;
    for (;;) {
        MsProbe *closest = ms_prober_closest(prober);
        bool is_vague = closest->rate.games < FAIR_LOOK ||
                        (closest->rate.games < LAST_LOOK && is_in_doubt(prober, closest));
        if (is_vague ? !look(prober, closest) : prove(prober, closest))
            return closest;
    }
}

bool ms_prober_must_stop(const MsProber *prober)
{
    return prober->tuner->games > prober->last_game ||
           prober->failed_proofs == MOST_FAILED_PROOFS || ms_tuner_is_cancelled(prober->tuner);
}
