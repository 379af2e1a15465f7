/* Loads and saves one level file. */
#include "files/level_file.h"

#include "core/text.h"
#include "files/contents.h"
#include "files/json_file.h"
#include "files/paths.h"
#include "format/characters.h"
#include "format/writer.h"

static MsLevelFile *start_file(GBytes *text)
{
    MsLevelFile *file = g_new0(MsLevelFile, 1);
    file->text = g_bytes_ref(text);
    file->source = ms_file_parse_json(text, &file->findings);
    return file;
}

static char *describe_unread_kit(const char *named, const GError *error)
{
    MsPhrase shown = ms_excerpt(named, strlen(named));
    if (error->code == G_IO_ERROR_NOT_FOUND)
        return g_strdup_printf(
            _("the kit \"%s\" does not exist; give its path from the level's own folder"),
            shown.text);
    /* Translators: the second is such as "cannot read /a/b: it is a folder". */
    return g_strdup_printf(_("the kit \"%s\" cannot be used: %s"), shown.text, error->message);
}

/* A new reference, or else NULL and the trouble. */
static MsKit *find_kit(MsLevelFile *file, const char *path, const char *named,
                       const MsKitSupply *supply, char **trouble)
{
    if (!path && !g_path_is_absolute(named)) {
        *trouble = g_strdup(_("the level is in no folder, so its kit cannot be found; save it"));
        return NULL;
    }
    file->kit_path = ms_kit_path_resolve(path, named);
    MsKit *supplied = supply ? supply->find(file->kit_path, supply->data) : NULL;
    if (supplied)
        return supplied;

    g_autoptr(GError) error = NULL;
    file->kit_file = ms_kit_file_load(file->kit_path, &error);
    if (!file->kit_file)
        *trouble = describe_unread_kit(named, error);
    else if (!file->kit_file->kit)
        *trouble = ms_describe_broken_kit(named, &file->kit_file->findings);
    return file->kit_file ? ms_kit_ref(file->kit_file->kit) : NULL;
}

MsLevelFile *ms_level_file_parse_at(GBytes *text, const char *path, const MsKitSupply *supply)
{
    MsLevelFile *file = start_file(text);
    g_autofree char *named = ms_source_kit_path(file->source);
    g_autofree char *trouble = NULL;
    g_autoptr(MsKit) kit = named ? find_kit(file, path, named, supply, &trouble) : NULL;
    MsLevel *level = file->level =
        ms_source_read_level(file->source, (MsNamedKit){kit, trouble}, &file->findings);
    if (path && level && level->kit && !named)
        level->kit->folder = ms_path_real_folder(path);
    return file;
}

MsLevelFile *ms_level_file_load_with(const char *path, const MsKitSupply *supply, GError **error)
{
    /* One byte over the limit is enough for the reader to refuse it. */
    g_autoptr(GBytes) text = ms_file_read_start(path, MS_MAX_FILE_SIZE + 1, error);
    return text ? ms_level_file_parse_at(text, path, supply) : NULL;
}

MsLevelFile *ms_level_file_load(const char *path, GError **error)
{
    return ms_level_file_load_with(path, NULL, error);
}

void ms_level_file_free(MsLevelFile *file)
{
    if (!file)
        return;
    g_bytes_unref(file->text);
    ms_source_free(file->source);
    ms_level_free(file->level);
    ms_findings_clear(&file->findings);
    g_free(file->kit_path);
    ms_kit_file_unref(file->kit_file);
    g_free(file);
}

bool ms_levels_equal(const MsLevel *a, const MsLevel *b)
{
    if (!a || !b)
        return a == b;
    g_autofree char *a_text = ms_level_write(a);
    g_autofree char *b_text = ms_level_write(b);
    return g_str_equal(a_text, b_text);
}

/* Where the kit was loaded from, as far as the level knows; or NULL. */
static char *find_kit_file(const MsLevel *level)
{
    if (!level->kit_path || !level->kit || !level->kit->folder)
        return NULL;
    g_autofree char *name = g_path_get_basename(level->kit_path);
    return g_build_filename(level->kit->folder, name, NULL);
}

MsLevelFile *ms_level_file_holding(const MsLevel *level)
{
    char *text = ms_level_write(level);
    g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(text, strlen(text), free, text);
    MsLevelFile *file = start_file(bytes);
    MsNamedKit named = {level->kit, _("the kit is not loaded")};
    file->level = ms_source_read_level(file->source, named, &file->findings);
    file->kit_path = find_kit_file(level);
    if (file->level && level->kit && !level->kit_path)
        file->level->kit->folder = ms_copy_text(level->kit->folder);
    return file;
}

/* A path that leads to the kit stays as its author spelled it. */
static bool leads_to_kit(const MsLevel *level, const char *path)
{
    g_autofree char *target = ms_kit_path_resolve(path, level->kit_path);
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *kit_folder = ms_path_real(level->kit->folder);
    return !g_path_is_absolute(level->kit_path) && g_str_equal(folder, kit_folder);
}

MsLevel *ms_level_copy_for_path(const MsLevel *level, const char *path)
{
    MsLevel *copy = ms_level_copy(level);
    g_autofree char *kit_file = find_kit_file(level);
    if (kit_file && !leads_to_kit(level, path)) {
        g_autofree char *way = ms_kit_path_from(path, kit_file);
        ms_level_set_kit(copy, level->kit, way);
    }
    return copy;
}

gboolean ms_level_file_save(const char *path, const MsLevel *level, GError **error)
{
    g_autoptr(MsLevel) copy = ms_level_copy_for_path(level, path);
    g_autoptr(MsLevelFile) read_back = ms_level_file_holding(copy);
    return ms_file_save_if_sound(path, read_back->text, &read_back->findings, error);
}
