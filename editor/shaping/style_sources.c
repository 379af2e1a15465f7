/* The levels from which the editor's generator learns a style. */
#include "editor/shaping/style_sources.h"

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

MsStyleSources *ms_style_sources_new(MsPack *pack, const MsLevel *like, const MsPackLevel *left_out)
{
    MsStyleSources sources = {g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref), NULL,
                              ms_level_copy(like)};
    for (guint i = 0; i < ms_pack_count_own(pack); i++) {
        const MsPackLevel *level = ms_pack_get_levels(pack)->pdata[i];
        if (level != left_out && level->level && is_akin(level->level, like))
            g_ptr_array_add(sources.levels, g_bytes_ref(level->shared));
    }
    g_autofree char *samples = ms_dup_samples_folder();
    if (sources.levels->len < FEWEST_LEVELS)
        sources.samples =
            g_build_filename(samples, like->mode == MS_MODE_SWAP ? "campaign" : "falling", NULL);
    return g_memdup2(&sources, sizeof sources);
}

void ms_style_sources_free(MsStyleSources *sources)
{
    g_ptr_array_unref(sources->levels);
    g_free(sources->samples);
    ms_level_free(sources->like);
    g_free(sources);
}

static void learn(MsStyle *style, const MsLevel *level)
{
    g_auto(MsFindings) faults = {0};
    ms_style_learn(style, level, &faults);
}

static void learn_samples(MsStyle *style, const MsStyleSources *sources)
{
    g_autoptr(GPtrArray) entries = ms_pack_list(sources->samples, NULL);
    for (guint i = 0; i < entries->len; i++) {
        g_autoptr(MsLevelFile) file =
            ms_level_file_load(((MsPackEntry *)entries->pdata[i])->path, NULL);
        if (!file || !file->level)
            continue;
        /* A sample's relative path to the schema would be wrong in another folder. */
        g_clear_pointer(&file->level->schema, free);
        ms_level_set_kit(file->level, sources->like->kit, sources->like->kit_path);
        learn(style, file->level);
    }
}

gpointer ms_style_sources_learn(gpointer sources, GCancellable *cancellable)
{
    const GPtrArray *levels = ((const MsStyleSources *)sources)->levels;
    MsStyle *style = ms_style_new();
    for (guint i = 0; i < levels->len && !g_cancellable_is_cancelled(cancellable); i++)
        learn(style, g_bytes_get_data(levels->pdata[i], NULL));
    if (((const MsStyleSources *)sources)->samples)
        learn_samples(style, sources);
    return style;
}
