/* All that a command has found out about one level, or one kit. */
#include "result.h"

void result_clear(Result *result)
{
    g_clear_pointer(&result->file, ms_level_file_free);
    g_clear_pointer(&result->kit_file, ms_kit_file_unref);
    g_clear_pointer(&result->validation, ms_validation_free);
    g_clear_pointer(&result->playback, playback_free);
    g_clear_pointer(&result->tuning, ms_tuning_free);
    g_clear_pointer(&result->diagnosis, ms_diagnosis_unref);
    g_clear_pointer(&result->remedies, g_ptr_array_unref);
    for (int i = 0; i < result->bot_count; i++)
        ms_difficulty_free(result->difficulties[i]);
    ms_findings_clear(&result->findings);
    ms_findings_clear(&result->advice);
}

const char *result_title(const Result *result)
{
    const MsKit *kit = result->kit_file ? result->kit_file->kit : NULL;
    const char *name = result->level ? result->level->name : kit ? kit->name : NULL;
    return name && *name ? name : result->id;
}

void result_take_validation(Result *result, MsValidation *validation)
{
    result->validation = validation;
    ms_findings_move(&result->findings, &result->validation->findings);
    ms_findings_move(&result->advice, &result->validation->advice);
}

static MsDifficulty *reuse_games(const Result *result, MsBot whose)
{
    if (!ms_check_bot(result->level, whose, NULL))
        return NULL;
    for (int i = 0; i < result->bot_count; i++)
        if (result->difficulties[i]->bot == ms_playing_bot(result->level->kit, whose))
            return ms_difficulty_copy_as(result->difficulties[i], whose);
    return NULL;
}

const MsDifficulty *result_measure(Result *result, const MsDifficultyOptions *options)
{
    bool explained = ms_findings_count_errors(&result->findings) > 0;
    MsDifficulty *difficulty = reuse_games(result, options->bot);
    if (!difficulty)
        difficulty = ms_measure(result->level, options, explained ? NULL : &result->findings);
    if (difficulty)
        result->difficulties[result->bot_count++] = difficulty;
    return difficulty;
}

void result_add_forecast(Result *result, MsDifficultyOptions options)
{
    options.bot = MS_BOT_FORECAST;
    if (result->bot_count > 0 && ms_can_forecast(result->level->kit) &&
        !result_difficulty_of(result, MS_BOT_FORECAST))
        result_measure(result, &options);
}

const MsDifficulty *result_difficulty_of(const Result *result, MsBot whose)
{
    for (int i = 0; i < result->bot_count; i++)
        if (result->difficulties[i]->whose == whose)
            return result->difficulties[i];
    return NULL;
}
