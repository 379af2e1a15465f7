/* Makes, renames and removes a pack's files. */
#include "editor/pack/pack_files.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "editor/document/kit_choice.h"
#include "editor/document/kit_link.h"
#include "editor/document/new_level.h"

static const char extension[] = ".json";

static void cut_extension(char *name)
{
    char *dot = strrchr(name, '.');
    if (dot && g_ascii_strcasecmp(dot, extension) == 0)
        *dot = '\0';
}

char *ms_pack_stem(const char *path)
{
    char *name = g_path_get_basename(path);
    cut_extension(name);
    return name;
}

static char *path_in(const char *folder, const char *stem)
{
    g_autofree char *name = g_strconcat(stem, extension, NULL);
    return g_build_filename(folder, name, NULL);
}

/* File names that count on: a prefix, then a number of at least so many digits. */
typedef struct {
    char *prefix;
    int number, digits;
} Series;

/* Creating the file claims its name, even against another program. An open level keeps its name
 * when its file is deleted, since it may be the only copy. */
static char *claim_path(MsWorkspace *workspace, const char *folder, Series series, GError **error)
{
    for (;; series.number++) {
        g_autofree char *stem =
            g_strdup_printf("%s%0*d", series.prefix, series.digits, series.number);
        g_autoptr(GError) failure = NULL;
        g_autofree char *path = path_in(folder, stem);
        if (ms_workspace_find(workspace, path))
            continue;
        g_autoptr(GFile) file = g_file_new_for_path(path);
        g_autoptr(GFileOutputStream) claim = g_file_create(file, 0, NULL, &failure);
        if (claim)
            return g_steal_pointer(&path);
        if (!g_error_matches(failure, G_IO_ERROR, G_IO_ERROR_EXISTS)) {
            g_propagate_error(error, g_steal_pointer(&failure));
            return NULL;
        }
    }
}

/* The file must read with the kit as it is on disk, so what rests on unsaved edits of the kit is
 * left out of it. */
static gboolean save_new(const char *path, const MsLevel *level, GError **error)
{
    if (!level->kit_path)
        return ms_level_file_save(path, level, error);
    g_autofree char *kit_path = ms_kit_path_resolve(path, level->kit_path);
    g_autoptr(MsKitDocument) kit = ms_kit_document_for(kit_path);
    g_autoptr(MsLevel) fitted = ms_kit_document_fit_to_file(kit, level);
    return ms_level_file_save(path, fitted, error);
}

/* A level that `is_new` gets the kit of its pack. */
static gboolean create(MsPack *pack, const char *folder, Series series, MsLevel *level, bool is_new,
                       GError **error)
{
    MsWorkspace *workspace = ms_pack_get_workspace(pack);
    g_autofree char *path = claim_path(workspace, folder, series, error);
    if (!path)
        return FALSE;
    if (is_new) {
        ms_kit_choose_for_new_level(workspace, level, path);
        ms_level_follow_path(level, NULL, path);
    }
    if (!save_new(path, level, error)) {
        g_autoptr(GFile) file = g_file_new_for_path(path);
        g_file_delete(file, NULL, NULL);
        return FALSE;
    }
    ms_pack_refresh(pack);
    if (!ms_workspace_show(workspace, path, error))
        return FALSE;
    ms_document_commit(ms_workspace_get_current(workspace), ms_level_copy(level), NULL);
    return TRUE;
}

/* After "07" or "07-cellar" comes "08", and after "level9" "level10". */
static Series continue_series(MsPack *pack, const char *folder)
{
    g_autoptr(GRegex) numbered = g_regex_new("^(\\D*)(\\d{1,9})", G_REGEX_RAW, 0, NULL);
    for (guint i = ms_pack_count_own(pack); i-- > 0;) {
        const MsPackLevel *level = ms_pack_get_levels(pack)->pdata[i];
        g_autofree char *parent = g_path_get_dirname(level->path);
        g_autofree char *stem = ms_pack_stem(level->path);
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_str_equal(parent, folder) || !g_regex_match(numbered, stem, 0, &match))
            continue;
        g_autofree char *number = g_match_info_fetch(match, 2);
        return (Series){g_match_info_fetch(match, 1), (int)g_ascii_strtoll(number, NULL, 10) + 1,
                        (int)strlen(number)};
    }
    return (Series){g_strdup(""), 1, 2};
}

static char *current_folder(MsPack *pack)
{
    MsPackLevel *current = ms_pack_get_current(pack);
    guint index;
    if (g_ptr_array_find((GPtrArray *)ms_pack_get_levels(pack), current, &index) &&
        index < ms_pack_count_own(pack))
        return g_path_get_dirname(current->path);
    return g_strdup(ms_workspace_get_folder(ms_pack_get_workspace(pack)));
}

gboolean ms_pack_add(MsPack *pack, MsMode mode, GError **error)
{
    g_autoptr(MsLevel) level = ms_new_level(mode);
    g_autofree char *folder = current_folder(pack);
    Series series = continue_series(pack, folder);
    gboolean added = create(pack, folder, series, level, true, error);
    g_free(series.prefix);
    return added;
}

/* So that the two can be told apart in a list. A long name gives up its end for that. */
static void name_as_copy(MsLevel *level)
{
    if (!level->name || !*level->name)
        return;
    /* Translators: %s is the name of a level that was duplicated. */
    g_autofree char *mark = g_strdup_printf(_("%s (copy)"), "");
    glong room = MS_MAX_NAME - g_utf8_strlen(mark, -1);
    g_autofree char *start =
        g_utf8_substring(level->name, 0, MIN(g_utf8_strlen(level->name, -1), room));
    g_autofree char *name = g_strdup_printf(_("%s (copy)"), start);
    free(level->name);
    level->name = ms_copy_text(name);
}

gboolean ms_pack_duplicate(MsPack *pack, MsPackLevel *level, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(level->path);
    g_autofree char *stem = ms_pack_stem(level->path);
    g_autofree char *prefix = g_strconcat(stem, "-", NULL);
    g_autoptr(MsLevel) copy = ms_level_copy(level->level);
    name_as_copy(copy);
    return create(pack, folder, (Series){prefix, 2, 1}, copy, false, error);
}

static const char *fault_of_name(const char *stem)
{
    if (!*stem)
        return _("A file needs a name.");
    if (strchr(stem, G_DIR_SEPARATOR))
        return _("A file’s name cannot contain “/”.");
    if (stem[0] == '.')
        return _("A name that starts with “.” would hide the level from its pack.");
    return NULL;
}

char *ms_pack_renamed_path(const char *path, const char *name, GError **error)
{
    g_autofree char *stem = g_strstrip(g_strdup(name));
    cut_extension(stem);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *renamed = path_in(folder, stem);

    const char *fault = fault_of_name(stem);
    if (!fault && !g_str_equal(renamed, path) && g_file_test(renamed, G_FILE_TEST_EXISTS))
        fault = _("A file of that name is already there.");
    if (!fault)
        return g_steal_pointer(&renamed);
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME, fault);
    return NULL;
}

static void show_neighbor(MsPack *pack, MsPackLevel *level)
{
    GPtrArray *levels = (GPtrArray *)ms_pack_get_levels(pack);
    guint index;
    if (levels->len > 1 && g_ptr_array_find(levels, level, &index))
        ms_pack_show(pack, levels->pdata[index + 1 < levels->len ? index + 1 : index - 1], NULL);
}

gboolean ms_pack_trash(MsPack *pack, MsPackLevel *level, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(level->path);
    if (!g_file_trash(file, NULL, error))
        return FALSE;
    if (level == ms_pack_get_current(pack))
        show_neighbor(pack, level);
    ms_workspace_forget(ms_pack_get_workspace(pack), g_file_peek_path(file));
    ms_pack_refresh(pack);
    return TRUE;
}
