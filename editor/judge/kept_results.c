/* The editor's verdicts and win rates, kept from one run to the next. */
#include "editor/judge/kept_results.h"

#include "analysis/cache.h"

static char *path_of(const char *cache, const MsLevel *level)
{
    return ms_cache_path(cache, "editor", level,
                         &(MsValidationOptions){.budget = MS_DEFAULT_BUDGET});
}

void ms_results_keep(const char *cache, const MsLevel *level, const MsValidation *validation,
                     MsRate rate)
{
    g_autofree char *path = cache ? path_of(cache, level) : NULL;
    if (path)
        ms_cache_store(path, validation, (MsTally){rate.games, rate.wins});
}

MsValidation *ms_results_recall(const char *cache, const MsLevel *level, MsRate *rate)
{
    g_autofree char *path = cache ? path_of(cache, level) : NULL;
    MsTally tally;
    MsValidation *validation = path ? ms_cache_load(path, &tally) : NULL;
    if (!validation)
        return NULL;
    ms_findings_remove(&validation->findings,
                       ms_code_bit(MS_CODE_OFF_TARGET) | ms_code_bit(MS_CODE_MISSING_ART));
    MsBot whose = ms_level_bot(level);
    bool has_rate = tally.games > 0 && ms_check_bot(level, whose, NULL);
    *rate = has_rate ? ms_rate(level->kit, whose, tally.wins, tally.games) : (MsRate){0};
    return validation;
}
