/* Compiles a level and deals its seeds. */
#include "analysis/deals.h"

static int choose_seeds(MsDeals *deals, const MsLevel *level, const uint32_t *one_seed)
{
    deals->sample = !one_seed && level->seed_count == 0;
    int count = one_seed ? 1 : deals->sample ? MS_SAMPLE_SEEDS : level->seed_count;
    for (int i = 0; i < count; i++)
        deals->seeds[i] = one_seed ? *one_seed : deals->sample ? (uint32_t)i + 1 : level->seeds[i];
    return count;
}

bool ms_deals_init(MsDeals *deals, const MsLevel *level, const uint32_t *one_seed,
                   MsFindings *findings)
{
    *deals = (MsDeals){.rules = ms_rules_new(level, findings)};
    int count = choose_seeds(deals, level, one_seed);
    if (!deals->rules)
        return false;
    deals->starts = g_new(MsPosition, count);
    for (int i = 0; i < count; i++)
        if (!ms_position_start(&deals->starts[i], deals->rules, deals->seeds[i], findings))
            return false;
    deals->count = count;
    return true;
}

void ms_deals_clear(MsDeals *deals)
{
    g_clear_pointer(&deals->rules, ms_rules_free);
    g_clear_pointer(&deals->starts, g_free);
}
