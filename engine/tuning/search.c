/* Looks for the cheapest setting of a level's dials that gives the wanted win rate.
 *
 * Each round turns every dial a stride, alone, and a few games tell what the whole way would cost
 * by that dial. If the best of these *leads* falls short, the next round starts from there. If it
 * goes past the rate, the notches between are searched:
 *
 *     here                         the lead
 *      72% ---- 61% -- 48% ----------- 20%       wanted: 50%
 *
 * Where even two neighbouring notches lie too far to either side, that dial is *spent*, and the
 * others make up the rest. */
#include "tuning/probes.h"

enum {
    MOST_ROUNDS = 200,
    COMB_WIDTH = 8,
    MANY_DIALS = 3
};

/* A stride is how far a round turns each dial, measured as a price. It doubles while no dial shows
 * a gain. */
static const double first_stride = 0.3, longest_stride = 40;

/* The least gain in ms_probe_ease that counts. A smaller one may be the luck of a few games. */
static const double least_gain = 0.1;

/* A dearer lead is worth searching if it might save a second dial, which costs about this much. */
static const double price_of_second_dial = 0.12;

/* comb() runs only for a miss between these two. A smaller one is good enough, and no nearby notch
 * would mend a larger one. */
static const double fair_miss = 0.035, hopeless_miss = 0.25;

typedef struct {
    MsProber *prober;
    const MsDials *dials;
    MsProbe *here;
    MsProbe *other_side; /* of the last dial that was spent: a second place to go on from */
    double stride;
    bool spent[MS_MAX_DIALS];
    int first_dial; /* that it turned, or -1 */
} Search;

typedef struct {
    int dial;
    MsProbe *end;
    bool crosses;
    double outlook; /* what it is likely to cost to reach the rate this way */
} Lead;

static bool lie_on_one_side(const MsProbe *one, const MsProbe *other)
{
    return (one->miss > 0) == (other->miss > 0);
}

static MsSetting turned(const MsProbe *from, int dial, int notch)
{
    MsSetting setting = from->setting;
    setting.notches[dial] = (int16_t)notch;
    return setting;
}

/* Probes the notch or, while that harms the level, the next one back. NULL if none is left. */
static MsProbe *probe_up_to(Search *search, const MsProbe *from, int dial, int notch)
{
    int start = from->setting.notches[dial];
    for (; notch != start; notch += notch < start ? 1 : -1) {
        MsSetting setting = turned(from, dial, notch);
        MsProbe *probe = ms_probe(search->prober, &setting);
        if (probe)
            return probe;
    }
    return NULL;
}

/* Guesses the notch that gives the wanted rate, by a straight line between the two probes. It keeps
 * away from both, so that each guess narrows the range. */
static int notch_between(const MsProbe *near, const MsProbe *far, int dial)
{
    int from = near->setting.notches[dial], span = far->setting.notches[dial] - from;
    double share = ms_probe_ease(near) / (ms_probe_ease(near) - ms_probe_ease(far));
    int steps = (int)lround(ABS(span) * fmin(fmax(share, 0.1), 0.9));
    steps = MAX(1, MIN(steps, ABS(span) - 1));
    return from + (span < 0 ? -steps : steps);
}

/* The furthest notch whose extra price fits in the stride. The first step is not counted, since its
 * price includes the fee for touching the dial. */
static int notch_after_stride(const MsDial *dial, int notch, int way, double stride)
{
    int start = notch;
    for (; ms_dial_has(dial, notch + way); notch += way) {
        if (notch != start)
            stride -= fabs(ms_dial_price(dial, notch + way) - ms_dial_price(dial, notch));
        if (stride < 0)
            break;
    }
    return notch;
}

static double extra_price(const Search *search, int dial, int notch)
{
    MsSetting setting = turned(search->here, dial, notch);
    return ms_dials_price(search->dials, &setting) - search->here->price;
}

/* False where turning the dial that way gains nothing, or is sure to cost more than `affordable`.
 */
static bool scout(Search *search, int dial, int way, double affordable, Lead *lead)
{
    const MsProbe *here = search->here;
    int start = here->setting.notches[dial];
    int notch = notch_after_stride(&search->dials->items[dial], start, way, search->stride);
    if (notch == start || extra_price(search, dial, start + way) > affordable)
        return false;
    MsProbe *end = probe_up_to(search, here, dial, notch);
    if (!end)
        return false;
    double need = fabs(ms_probe_ease(here)), gain = need - fabs(ms_probe_ease(end));
    *lead = (Lead){.dial = dial, .end = end, .crosses = !lie_on_one_side(here, end)};
    if (lead->crosses)
        lead->outlook = extra_price(search, dial, notch_between(here, end, dial));
    else if (gain > fmin(least_gain, need / 2))
        lead->outlook = (end->price - here->price) * need / gain;
    else
        return false;
    return true;
}

static int compare_leads(gconstpointer a, gconstpointer b)
{
    double one = ((const Lead *)a)->outlook, other = ((const Lead *)b)->outlook;
    return (one > other) - (one < other);
}

/* A lead for each dial that helps, the cheapest first. */
static GArray *find_leads(Search *search)
{
    GArray *leads = g_array_new(FALSE, FALSE, sizeof(Lead));
    int way = search->here->miss > 0 ? MS_HARDER : MS_EASIER;
    double affordable = INFINITY;
    for (int dial = search->dials->count - 1; dial >= 0; dial--) {
        Lead lead;
        bool is_unsure = search->dials->items[dial].is_unsure;
        if (search->spent[dial] || !(scout(search, dial, way, affordable, &lead) ||
                                     (is_unsure && scout(search, dial, -way, affordable, &lead))))
            continue;
        g_array_append_val(leads, lead);
        if (lead.crosses)
            affordable = fmin(affordable, lead.outlook + price_of_second_dial);
    }
    g_array_sort(leads, compare_leads);
    return leads;
}

/* Narrows two probes that lie to either side of the rate. Gives one between them that lands. */
static MsProbe *close_in(Search *search, int dial, MsProbe **near, MsProbe **far)
{
    while (!ms_prober_must_stop(search->prober)) {
        MsProbe *probe = probe_up_to(search, *near, dial, notch_between(*near, *far, dial));
        if (!probe || probe == *far)
            return ms_probe_lands(search->prober, *far) ? *far : NULL;
        if (ms_probe_lands(search->prober, probe))
            return probe;
        *(lie_on_one_side(probe, *near) ? near : far) = probe;
    }
    return NULL;
}

/* Searches along the best lead, which goes past the wanted rate, and along those that are nearly as
 * good. If none gives the rate, the best one's dial is spent. */
static MsProbe *follow_crossings(Search *search, const GArray *leads)
{
    const Lead *best = &g_array_index(leads, Lead, 0);
    MsProbe *near = search->here, *far = best->end;
    MsProbe *landed = close_in(search, best->dial, &near, &far);
    bool goes_past = fabs(far->miss) < fabs(near->miss);
    for (const Lead *lead = best + 1; !landed && lead < best + leads->len; lead++) {
        MsProbe *start = search->here, *end = lead->end;
        if (lead->crosses && lead->outlook < best->outlook + price_of_second_dial)
            landed = close_in(search, lead->dial, &start, &end);
    }
    search->here = goes_past ? far : near;
    search->other_side = goes_past ? near : far;
    search->spent[best->dial] = !lie_on_one_side(near, far); /* or the lead was only lucky */
    return landed;
}

/* Doubles the stride or, after the longest, goes on from the other side of the last spent dial.
 * False when nothing is left to try. */
static bool widen(Search *search)
{
    search->stride *= 2;
    if (search->stride <= longest_stride)
        return true;
    if (!search->other_side)
        return false;
    search->here = g_steal_pointer(&search->other_side);
    search->stride = first_stride;
    return true;
}

/* Follows the best lead, round after round. Returns a probe that lands, or NULL. */
static MsProbe *descend(Search *search)
{
    for (int round = 0; round < MOST_ROUNDS; round++) {
        if (ms_probe_lands(search->prober, search->here))
            return search->here;
        if (ms_prober_must_stop(search->prober))
            break;
        g_autoptr(GArray) leads = find_leads(search);
        if (leads->len == 0) {
            if (!widen(search))
                break;
            continue;
        }
        const Lead *best = &g_array_index(leads, Lead, 0);
        /* The best of many short trials was most likely lucky. So it plays more games, and the
         * leads are ranked again. */
        if (!best->crosses && (ms_probe_firm_up(search->prober, best->end) ||
                               ms_probe_firm_up(search->prober, search->here)))
            continue;
        search->first_dial = search->first_dial < 0 ? best->dial : search->first_dial;
        MsProbe *landed = best->crosses ? follow_crossings(search, leads) : NULL;
        if (landed)
            return landed;
        search->here = best->crosses ? search->here : best->end;
        search->stride = first_stride;
    }
    return NULL;
}

/* On a fixed seed any edit deals another board, so the rate jumps about from notch to notch. Where
 * descending has not landed, a notch near the closest setting still may. */
static MsProbe *comb(Search *search)
{
    const MsProbe *middle = ms_prober_closest(search->prober);
    if (middle->level->seed_count == 0 || fabs(middle->miss) < fair_miss ||
        fabs(middle->miss) > hopeless_miss)
        return NULL;
    for (int turn = 2; turn < 2 * (COMB_WIDTH + 1); turn++)
        for (int dial = search->dials->count - 1; dial >= 0; dial--) {
            int notch = middle->setting.notches[dial] + (turn % 2 ? turn : -turn) / 2;
            if (ms_prober_must_stop(search->prober) ||
                !ms_dial_has(&search->dials->items[dial], notch))
                continue;
            MsSetting setting = turned(middle, dial, notch);
            MsProbe *probe = ms_probe(search->prober, &setting);
            if (probe && ms_probe_lands(search->prober, probe))
                return probe;
        }
    return NULL;
}

/* Turns back each dial that later ones have made needless. */
static MsProbe *prune(Search *search, MsProbe *landed)
{
    for (int dial = 0; dial < search->dials->count; dial++) {
        MsSetting setting = turned(landed, dial, 0);
        MsProbe *probe = ms_probe(search->prober, &setting);
        if (probe && ms_probe_lands(search->prober, probe))
            landed = probe;
    }
    return landed;
}

static int count_turned(const MsSetting *setting)
{
    int count = 0;
    for (int dial = 0; dial < MS_MAX_DIALS; dial++)
        count += setting->notches[dial] != 0;
    return count;
}

/* A lucky first look can lead the long way round. So where many dials are turned, a second search
 * goes without the dial that the first began with. */
static MsProbe *find_cheapest(const Search *start)
{
    Search search = *start;
    MsProbe *landed = descend(&search);
    landed = landed ? landed : comb(&search);
    if (!landed)
        return ms_prober_settle(search.prober);
    landed = prune(&search, landed);
    if (search.first_dial < 0 || count_turned(&landed->setting) < MANY_DIALS)
        return landed;

    Search second = *start;
    second.spent[search.first_dial] = true;
    MsProbe *other = descend(&second);
    other = other ? prune(&second, other) : landed;
    return other->price < landed->price ? other : landed;
}

MsLevel *ms_reshape(MsTuner *tuner, const MsLevel *level)
{
    g_auto(MsDials) dials;
    g_auto(MsProber) prober;
    ms_dials_init(&dials, level, tuner->options->by);
    ms_prober_init(&prober, tuner, &dials);
    Search start = {.prober = &prober, .dials = &dials, .stride = first_stride, .first_dial = -1};
    start.here = ms_probe(&prober, &(MsSetting){0});
    if (!start.here)
        return NULL;
    const MsProbe *chosen = find_cheapest(&start);
    ms_level_free(ms_dials_apply(&dials, &chosen->setting, tuner->changes));
    return ms_level_copy(chosen->level);
}
