/* The steps that validate and report share. */
#include "judging.h"

#include "analysis/duplicates.h"
#include "files/pack.h"

void judging_prepare(Run *run)
{
    if (run->entries->len == 1)
        return;
    for (guint i = 0; i < run->entries->len; i++) {
        const MsPackEntry *entry = run->entries->pdata[i];
        g_autoptr(MsLevelFile) file = ms_level_file_load(entry->path, NULL);
        if (file && file->level)
            ms_duplicates_add(run->command_data, file->level, entry->path);
    }
}

void judging_examine(Run *run, Result *result)
{
    MsValidationOptions options = {
        .budget = run->arguments->budget,
        .skip_target = run->arguments->ignored & 1U << MS_CODE_OFF_TARGET,
        .workers = &run->workers,
    };
    result_validate(result, &options);
    ms_duplicates_check(run->command_data, result->level, result->path, &result->findings);
}
