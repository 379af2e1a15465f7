/* The editor's verdicts and win rates, kept from one run to the next. */
#include "editor/judge/kept_results.h"

#include "analysis/cache.h"
#include "art/art.h"

static char *path_of(const char *cache, const MsLevel *level)
{
    return ms_cache_path(cache, level, &(MsValidationOptions){.budget = MS_DEFAULT_BUDGET});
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

void ms_check_level_art(const MsLevel *level, MsFindings *findings)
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
