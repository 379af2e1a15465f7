/* The steps that validate and report share. */
#include "judging.h"

#include "analysis/cache.h"
#include "analysis/duplicates.h"
#include "files/pack.h"

void judging_prepare(Run *run)
{
    for (guint i = 0; i < run->entries->len; i++) {
        const MsPackEntry *entry = run->entries->pdata[i];
        g_autoptr(MsLevelFile) file = ms_level_file_load(entry->path, NULL);
        if (file)
            kits_add_of_level(run->kits, entry->path, file);
        if (file && file->level && run->entries->len > 1)
            ms_duplicates_add(run->command_data, file->level, entry->path);
    }
}

static MsValidation *validate(const MsLevel *level, const MsValidationOptions *options,
                              const char *cache)
{
    if (!cache)
        return ms_validate(level, options);
    g_autofree char *path = ms_cache_path(cache, "command", level, options);
    MsValidation *validation = ms_cache_load(path, NULL);
    if (!validation) {
        validation = ms_validate(level, options);
        ms_cache_store(path, validation, (MsTally){0});
    }
    return validation;
}

void judging_examine(Run *run, Result *result)
{
    MsValidationOptions options = {
        .budget = run->arguments->budget,
        .skip_target = run->arguments->ignored & ms_code_bit(MS_CODE_OFF_TARGET),
        .workers = &run->workers,
    };
    result_take_validation(result, validate(result->level, &options, run->arguments->cache));
    ms_duplicates_check(run->command_data, result->level, result->path, &result->findings);
    const MsLevel *level = result->level;
    if (level->kit && !level->kit_path && !(level->ignored & ms_code_bit(MS_CODE_MISSING_ART)))
        kit_check_art(level->kit, result->source, &result->findings);
}

void judging_check_kit(Run *run G_GNUC_UNUSED, Result *result)
{
    ms_check_kit_bot(result->kit_file->kit, &result->findings);
    ms_source_locate(result->source, &result->findings);
    kit_check_art(result->kit_file->kit, result->source, &result->findings);
}
