/* Tunes one level off the main thread. */
#include "editor/shaping/tuned.h"

#include "analysis/validation.h"
#include "core/text.h"
#include "files/level_file.h"

static void follow_with_target(MsTuned *tuned)
{
    MsLevel *level = tuned->tuning->level;
    MsInterval target = ms_target_rates(level);
    tuned->moves_target =
        level->has_target && (tuned->wanted < target.low || tuned->wanted > target.high);
    if (tuned->moves_target)
        ms_level_move_target(level, tuned->tuning->reached
                                        ? tuned->wanted
                                        : ms_difficulty_rate(tuned->tuning->check).value);
}

static gpointer tune(gpointer input, GCancellable *cancellable)
{
    MsTuned *tuned = g_memdup2(input, sizeof *tuned);
    const MsLevel *level = tuned->original = ms_level_copy(tuned->original);
    MsWorkers workers = ms_workers(0);
    MsDifficultyOptions measuring = {.bot = ms_level_bot(level),
                                     .games = MS_TARGET_GAMES,
                                     .horizon = ms_level_paced_moves(level),
                                     .workers = &workers,
                                     .cancellable = cancellable};
    MsTuningOptions options = {.bot = measuring.bot,
                               .by = tuned->levers,
                               .win_rate = tuned->wanted,
                               .workers = &workers,
                               .cancellable = cancellable};
    g_autoptr(MsDifficulty) before = ms_measure(level, &measuring, NULL);
    if (before) {
        tuned->before = ms_difficulty_rate(before);
        tuned->tuning = ms_tune(level, &options, NULL);
    }
    if (tuned->tuning)
        follow_with_target(tuned);
    return tuned;
}

void ms_job_tune(const MsLevel *level, double wanted, MsLeverSet levers, GCancellable *cancellable,
                 MsJobDone done, gpointer data)
{
    static const MsJobKind kind = {tune, (GDestroyNotify)ms_tuned_free,
                                   (GDestroyNotify)ms_tuned_free};
    MsTuned question = {.original = ms_level_copy(level), .wanted = wanted, .levers = levers};
    ms_job_start(&kind, g_memdup2(&question, sizeof question), cancellable, done, data);
}

void ms_tuned_free(MsTuned *tuned)
{
    if (!tuned)
        return;
    ms_level_free(tuned->original);
    ms_tuning_free(tuned->tuning);
    g_free(tuned);
}

bool ms_tuned_differs(const MsTuned *tuned)
{
    return tuned->tuning && !ms_levels_equal(tuned->tuning->level, tuned->original);
}

char *ms_tuned_describe(const MsTuned *tuned)
{
    const MsTuning *tuning = tuned->tuning;
    if (!tuning)
        return g_strdup(_("It cannot be played. Mend its errors first."));
    GString *lines = g_string_new(NULL);
    if (!tuning->reached)
        g_string_printf(lines, _("%d%% is out of reach with these means."),
                        ms_percent(tuned->wanted));
    else if (tuning->changes->len == 0)
        g_string_assign(lines, _("It is near enough as it is."));
    for (guint i = 0; i < tuning->changes->len; i++) {
        const char *sentence = g_array_index(tuning->changes, MsChange, i).sentence;
        g_string_append_printf(lines, "%s%c%s", lines->len > 0 ? "\n" : "",
                               g_ascii_toupper(*sentence), sentence + 1);
    }
    if (tuned->moves_target) {
        g_string_append_c(lines, '\n');
        g_string_append_printf(lines, _("Its target becomes %d–%d%%"), tuning->level->target_low,
                               tuning->level->target_high);
    }
    return g_string_free(lines, FALSE);
}

MsCellSet ms_tuned_cells(const MsTuned *tuned)
{
    MsCellSet cells = {0};
    for (guint i = 0; tuned->tuning && i < tuned->tuning->changes->len; i++)
        MS_FOR_EACH_CELL (cell, &tuned->original->board)
            if (ms_cell_set_has(&g_array_index(tuned->tuning->changes, MsChange, i).cells, cell))
                ms_cell_set_add(&cells, cell);
    return cells;
}

char *ms_tuned_apply(MsLevel **level, gconstpointer tuned, GCancellable *cancellable G_GNUC_UNUSED)
{
    const MsTuned *result = tuned;
    if (!ms_levels_equal(*level, result->original) ||
        !ms_kits_equal((*level)->kit, result->original->kit))
        return g_strdup(_("It or its kit has changed since it was tuned."));
    ms_level_free(*level);
    *level = ms_level_copy(result->tuning->level);
    return NULL;
}
