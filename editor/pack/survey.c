/* Reads and judges a pack's levels in the background.
 *
 * A rough pass comes first, so that one level with a long search holds up no other.
 */
#include "editor/pack/survey.h"

#include "analysis/pace.h"
#include "editor/checks/questions.h"

enum {
    FILES_A_JOB = 40,
    ROUGH_BUDGET = 30000,
    YIELD_MILLISECONDS = 700,
    /* In a larger pack, a level that nobody looks at keeps its rough win rate. */
    SMALL_PACK = 200
};

struct MsSurvey {
    GPtrArray *const *levels;
    GHookFunc progressed;
    gpointer data;

    GCancellable *reading, *judging; /* each NULL unless its job runs */
    GPtrArray *being_read;
    MsPackLevel *being_judged;
    guint pause;
    GPtrArray *kits; /* the documents of those that the levels name */
};

static void free_level(gpointer level)
{
    ms_level_free(level);
}

static gpointer read_files(gpointer input, GCancellable *cancellable G_GNUC_UNUSED)
{
    GPtrArray *files = g_ptr_array_new_with_free_func((GDestroyNotify)ms_level_file_free);
    for (char **path = input; *path; path++)
        g_ptr_array_add(files, ms_level_file_load(*path, NULL));
    return files;
}

static void stop_judging(MsSurvey *survey)
{
    g_cancellable_cancel(survey->judging);
    g_clear_object(&survey->judging);
    g_clear_object(&survey->being_judged);
}

static void read_levels_again(MsKitDocument *kit, MsSurvey *survey)
{
    const GPtrArray *levels = *survey->levels;
    for (guint i = 0; i < levels->len; i++) {
        MsPackLevel *level = levels->pdata[i];
        level->unread |= g_strcmp0(level->kit_path, ms_kit_document_get_path(kit)) == 0;
    }
    ms_survey_wake(survey);
}

static MsKitDocument *follow_kit(MsSurvey *survey, const char *path)
{
    g_autoptr(MsKitDocument) kit = ms_kit_document_for(path);
    if (!g_ptr_array_find(survey->kits, kit, NULL)) {
        g_ptr_array_add(survey->kits, g_object_ref(kit));
        g_signal_connect(kit, "changed", G_CALLBACK(read_levels_again), survey);
        g_signal_connect(kit, "file-changed", G_CALLBACK(read_levels_again), survey);
    }
    return kit;
}

/* With its kit's unsaved edits. `file` is NULL where it could not be read. */
static MsLevel *take_level(MsSurvey *survey, MsPackLevel *level, MsLevelFile *file)
{
    g_free(level->kit_path);
    level->kit_path = file ? g_steal_pointer(&file->kit_path) : NULL;
    if (!level->kit_path)
        return file ? g_steal_pointer(&file->level) : NULL;
    MsKitDocument *kit = follow_kit(survey, level->kit_path);
    ms_kit_document_add_level(kit, level->path);
    return file->level ? ms_kit_document_fit(kit, file->level, NULL) : NULL;
}

static void take_files(gpointer result, gpointer data)
{
    MsSurvey *survey = data;
    g_autoptr(GPtrArray) files = result;
    for (guint i = 0; i < files->len; i++) {
        MsPackLevel *level = survey->being_read->pdata[i];
        if (!level->document &&
            ms_pack_level_set_level(level, take_level(survey, level, files->pdata[i])) &&
            level == survey->being_judged)
            stop_judging(survey);
    }
    g_ptr_array_set_size(survey->being_read, 0);
    g_clear_object(&survey->reading);
    ms_survey_wake(survey);
    survey->progressed(survey->data);
}

static void read_next(MsSurvey *survey)
{
    static const MsJobKind kind = {read_files, (GDestroyNotify)g_strfreev,
                                   (GDestroyNotify)g_ptr_array_unref};
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    const GPtrArray *levels = *survey->levels;
    for (guint i = 0; i < levels->len && survey->being_read->len < FILES_A_JOB; i++) {
        MsPackLevel *level = levels->pdata[i];
        if (!level->unread || level->document)
            continue;
        level->unread = FALSE;
        g_ptr_array_add(survey->being_read, g_object_ref(level));
        g_strv_builder_add(paths, level->path);
    }
    if (survey->being_read->len == 0)
        return;
    survey->reading = g_cancellable_new();
    ms_job_start(&kind, g_strv_builder_end(paths), survey->reading, take_files, survey);
}

static MsJudgement *judge(const MsLevel *level, MsJudged depth, GCancellable *cancellable)
{
    bool fully = depth == MS_JUDGED_FULLY;
    int games = fully ? MS_TARGET_GAMES : MS_ROUGH_GAMES;
    MsValidationOptions checking = {.budget = fully ? MS_DEFAULT_BUDGET : ROUGH_BUDGET,
                                    .skip_target = true,
                                    .cancellable = cancellable};
    MsDifficultyOptions playing = {.bot = ms_level_bot(level),
                                   .games = games,
                                   .most_work = (int64_t)games * MS_WORK_FOR_A_GAME,
                                   .horizon = ms_level_paced_moves(level),
                                   .cancellable = cancellable};
    g_autoptr(MsValidation) validation = ms_validate_with_art(level, &checking);
    g_autoptr(MsDifficulty) difficulty = ms_measure(level, &playing, NULL);
    if (difficulty && fully)
        ms_difficulty_check_target(difficulty, level, &validation->findings);

    MsJudgement judgement = ms_judgement_of(level, depth, validation, difficulty);
    return g_memdup2(&judgement, sizeof judgement);
}

static gpointer judge_roughly(gpointer level, GCancellable *cancellable)
{
    return judge(level, MS_JUDGED_ROUGHLY, cancellable);
}

static gpointer judge_fully(gpointer level, GCancellable *cancellable)
{
    return judge(level, MS_JUDGED_FULLY, cancellable);
}

static void take_judgement(gpointer result, gpointer data)
{
    MsSurvey *survey = data;
    g_autofree MsJudgement *judgement = result;
    /* The live checks may have been quicker. */
    if (judgement->judged > survey->being_judged->judgement.judged)
        ms_pack_level_set_judgement(survey->being_judged, *judgement);
    stop_judging(survey);
    ms_survey_wake(survey);
    survey->progressed(survey->data);
}

typedef enum {
    NEVER,
    LAST,
    LATER,
    SOON,
    NEXT
} Urgency;

static Urgency urgency_of(const MsPackLevel *level, bool small_pack)
{
    if (!level->level || level->judgement.judged == MS_JUDGED_FULLY)
        return NEVER;
    if (level->judgement.judged == MS_JUDGED_NOT)
        return level->rows_shown > 0 ? NEXT : small_pack ? SOON : LATER;
    if (level->rows_shown > 0)
        return small_pack ? LATER : SOON;
    bool undecided = level->judgement.standing == MS_STANDING_PENDING;
    return undecided || small_pack ? LAST : NEVER;
}

static MsPackLevel *most_urgent(const MsSurvey *survey)
{
    const GPtrArray *levels = *survey->levels;
    MsPackLevel *best = NULL;
    Urgency highest = NEVER;
    for (guint i = 0; i < levels->len; i++) {
        MsPackLevel *level = levels->pdata[i];
        Urgency urgency = urgency_of(level, levels->len <= SMALL_PACK);
        if (urgency > highest) {
            highest = urgency;
            best = level;
        }
    }
    return best;
}

/* A full judging can take minutes, for which a level that has just come into view must not wait. */
static bool may_interrupt(const MsPackLevel *level, const MsPackLevel *being_judged)
{
    return level->judgement.judged == MS_JUDGED_NOT &&
           being_judged->judgement.judged != MS_JUDGED_NOT;
}

static void judge_next(MsSurvey *survey)
{
    static const MsJobKind kinds[] = {
        [MS_JUDGED_NOT] = {judge_roughly, free_level, g_free},
        [MS_JUDGED_ROUGHLY] = {judge_fully, free_level, g_free},
    };
    MsPackLevel *level = most_urgent(survey);
    if (!level || (survey->judging && !may_interrupt(level, survey->being_judged)))
        return;
    stop_judging(survey);
    survey->judging = g_cancellable_new();
    survey->being_judged = g_object_ref(level);
    ms_job_start(&kinds[level->judgement.judged], ms_level_copy(level->level), survey->judging,
                 take_judgement, survey);
}

void ms_survey_wake(MsSurvey *survey)
{
    if (!survey->reading)
        read_next(survey);
    if (!survey->reading && !survey->pause)
        judge_next(survey);
}

static void resume(gpointer data)
{
    MsSurvey *survey = data;
    survey->pause = 0;
    ms_survey_wake(survey);
}

void ms_survey_yield(MsSurvey *survey)
{
    stop_judging(survey);
    g_clear_handle_id(&survey->pause, g_source_remove);
    survey->pause = g_timeout_add_once(YIELD_MILLISECONDS, resume, survey);
}

gboolean ms_survey_is_busy(const MsSurvey *survey)
{
    return survey->reading || survey->judging || survey->pause;
}

MsSurvey *ms_survey_new(GPtrArray *const *levels, GHookFunc progressed, gpointer data)
{
    MsSurvey *survey = g_new(MsSurvey, 1);
    *survey = (MsSurvey){.levels = levels,
                         .progressed = progressed,
                         .data = data,
                         .kits = g_ptr_array_new_with_free_func(g_object_unref),
                         .being_read = g_ptr_array_new_with_free_func(g_object_unref)};
    return survey;
}

void ms_survey_free(MsSurvey *survey)
{
    stop_judging(survey);
    g_clear_handle_id(&survey->pause, g_source_remove);
    g_cancellable_cancel(survey->reading);
    g_clear_object(&survey->reading);
    g_ptr_array_unref(survey->being_read);
    for (guint i = 0; i < survey->kits->len; i++)
        g_signal_handlers_disconnect_by_data(survey->kits->pdata[i], survey);
    g_ptr_array_unref(survey->kits);
    g_free(survey);
}
