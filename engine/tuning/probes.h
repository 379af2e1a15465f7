/* Tries settings of a level's dials, each with no more games than it needs, and remembers them. */
#pragma once

#include "tuning/dials.h"
#include "tuning/tuner.h"
#include "tweaks/vetting.h"

/* What is known of one setting. */
typedef struct {
    MsSetting setting;
    double price;
    MsLevel *level;
    MsRate rate;
    double miss;  /* the rate less the wanted one */
    double slack; /* how far the limit is from the one that would do, as the logarithm of a ratio */
    bool proved, disproved; /* it is neither until that has been tried */
} MsProbe;

typedef struct {
    MsTuner *tuner;
    const MsDials *dials;
    MsKnownFindings known;
    GPtrArray *probes; /* of MsProbe */
    int failed_proofs;
    int64_t last_game; /* that it may start, as the tuner counts them */
} MsProber;

void ms_prober_init(MsProber *prober, MsTuner *tuner, const MsDials *dials);
void ms_prober_clear(MsProber *prober);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MsProber, ms_prober_clear)

/* A first look, by a few games. NULL when cancelled, and for a setting that harms the level. */
MsProbe *ms_probe(MsProber *prober, const MsSetting *setting);

/* Plays more games, if the probe has had too few to go on from. Says whether it did. */
bool ms_probe_firm_up(MsProber *prober, MsProbe *probe);

/* A probe *lands* when its rate is near enough to stop at and its level is proved, which also
 * renews the stored solutions. This plays more games for as long as the rate is in doubt. */
bool ms_probe_lands(MsProber *prober, MsProbe *probe);

/* Above 0 where the level is too easy, and below where it is too hard. Unlike the win rate it goes
 * on changing where every game is won, or none. */
static inline double ms_probe_ease(const MsProbe *probe)
{
    return probe->miss + copysign(probe->slack, probe->miss);
}

/* The probe nearest to the wanted rate, among those that are not disproved. */
MsProbe *ms_prober_closest(const MsProber *prober);

/* The same once it has had enough games to be trusted, and is proved. */
MsProbe *ms_prober_settle(MsProber *prober);

/* Whether it is cancelled, or has done all the work that one level is worth. */
bool ms_prober_must_stop(const MsProber *prober);
