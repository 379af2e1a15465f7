/* The levels from which the editor's generator learns a style. */
#include "editor/shaping/lessons.h"

#include "editor/installation.h"
#include "generate/style.h"

enum {
    FEWEST_LEVELS = 3
};

static bool is_akin(const MsLevel *level, const MsLevel *like)
{
    return level->mode == like->mode &&
           (level->kit == like->kit || ms_kits_equal(level->kit, like->kit));
}

MsLessons *ms_lessons_new(MsPack *pack, const MsLevel *like, const MsPackLevel *left_out)
{
    MsLessons lessons = {g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref), NULL,
                         ms_level_copy(like)};
    for (guint i = 0; i < ms_pack_count_own(pack); i++) {
        const MsPackLevel *level = ms_pack_get_levels(pack)->pdata[i];
        if (level != left_out && level->level && is_akin(level->level, like))
            g_ptr_array_add(lessons.levels, g_bytes_ref(level->shared));
    }
    g_autofree char *samples = ms_dup_samples_folder();
    if (lessons.levels->len < FEWEST_LEVELS)
        lessons.samples =
            g_build_filename(samples, like->mode == MS_MODE_SWAP ? "campaign" : "falling", NULL);
    return g_memdup2(&lessons, sizeof lessons);
}

void ms_lessons_free(MsLessons *lessons)
{
    g_ptr_array_unref(lessons->levels);
    g_free(lessons->samples);
    ms_level_free(lessons->like);
    g_free(lessons);
}

static void learn(MsStyle *style, const MsLevel *level)
{
    g_auto(MsFindings) faults = {0};
    ms_style_learn(style, level, &faults);
}

static void learn_samples(MsStyle *style, const MsLessons *lessons)
{
    g_autoptr(GPtrArray) entries = ms_pack_list(lessons->samples, NULL);
    for (guint i = 0; i < entries->len; i++) {
        g_autoptr(MsLevelFile) file =
            ms_level_file_load(((MsPackEntry *)entries->pdata[i])->path, NULL);
        if (!file || !file->level)
            continue;
        /* A sample's way to the schema leads nowhere from another folder. */
        g_clear_pointer(&file->level->schema, free);
        ms_level_set_kit(file->level, lessons->like->kit, lessons->like->kit_path);
        learn(style, file->level);
    }
}

gpointer ms_lessons_learn(gpointer lessons, GCancellable *cancellable)
{
    const GPtrArray *levels = ((const MsLessons *)lessons)->levels;
    MsStyle *style = ms_style_new();
    for (guint i = 0; i < levels->len && !g_cancellable_is_cancelled(cancellable); i++)
        learn(style, g_bytes_get_data(levels->pdata[i], NULL));
    if (((const MsLessons *)lessons)->samples)
        learn_samples(style, lessons);
    return style;
}
