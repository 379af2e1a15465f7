/* Plans the edits that add, move and remove a pack's levels, and renames their files. */
#include "editor/pack/pack_files.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "editor/document/kit_choice.h"
#include "editor/document/kit_paths.h"
#include "editor/document/new_level.h"
#include "editor/pack/order_files.h"

static const char extension[] = ".json";

char *ms_pack_stem(const char *path)
{
    char *name = g_path_get_basename(path);
    ms_cut_level_extension(name);
    return name;
}

static char *path_in(const char *folder, const char *stem)
{
    g_autofree char *name = g_strconcat(stem, extension, NULL);
    return g_build_filename(folder, name, NULL);
}

static const char *folder_of(MsPack *pack)
{
    return ms_workspace_get_folder(ms_pack_get_workspace(pack));
}

MsPackEdit *ms_pack_plan(MsPack *pack, MsPackEditKind kind, const GPtrArray *levels)
{
    MsPackEdit *edit = ms_pack_edit_new(kind, folder_of(pack));
    for (guint i = 0; levels && i < levels->len; i++)
        ms_pack_edit_include(edit, ((const MsPackLevel *)levels->pdata[i])->path, NULL, NULL);
    return edit;
}

/* A level from elsewhere has no place in the order for others to go beside. */
static MsPackEdit *anchored(MsPackEdit *edit, const MsPackLevel *anchor, bool after)
{
    edit->anchor = anchor && anchor->place >= 0 ? g_strdup(anchor->path) : NULL;
    edit->after = after;
    return edit;
}

MsPackEdit *ms_pack_plan_move(MsPack *pack, const GPtrArray *levels, const MsPackLevel *anchor,
                              bool after)
{
    if (anchor->place < 0 || g_ptr_array_find((GPtrArray *)levels, anchor, NULL))
        return NULL;
    return anchored(ms_pack_plan(pack, MS_PACK_ARRANGE_LEVELS, levels), anchor, after);
}

/* At the edge between two episodes, the levels join the one that held that place. */
MsPackEdit *ms_pack_plan_move_to(MsPack *pack, const GPtrArray *levels, int place)
{
    g_autoptr(GHashTable) moving = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < levels->len; i++)
        g_hash_table_add(moving, levels->pdata[i]);
    g_autoptr(GPtrArray) staying = g_ptr_array_new();
    for (guint i = 0; i < ms_pack_count_own(pack); i++)
        if (!g_hash_table_contains(moving, ms_pack_get_levels(pack)->pdata[i]))
            g_ptr_array_add(staying, ms_pack_get_levels(pack)->pdata[i]);
    if (staying->len == 0)
        return NULL;
    place = MIN(place, (int)staying->len);
    bool after = place == (int)staying->len ||
                 (place > 0 && place >= ((const MsPackLevel *)levels->pdata[0])->place);
    return ms_pack_plan_move(pack, levels, staying->pdata[place - after], after);
}

/* Consonants and digits in turn spell no word, and leave half a million choices. */
static char *unique_path(const char *folder, const char *start)
{
    static const char *const choices[] = {"bcdfghjkmnpqrstvwxyz", "23456789"};
    char ending[] = "-.....";
    for (int i = 1; ending[i]; i++) {
        const char *offer = choices[(i - 1) % 2];
        ending[i] = offer[g_random_int_range(0, (int)strlen(offer))];
    }
    g_autofree char *stem = g_strconcat(start, ending, NULL);
    return path_in(folder, stem);
}

/* File names that count on: a prefix, then a number of at least so many digits. */
typedef struct {
    char *prefix;
    int number, digits;
} Series;

static void series_clear(Series *series)
{
    g_free(series->prefix);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Series, series_clear)

/* After "07" or "07-cellar" comes "08", and after "level9" "level10". */
static Series continue_series(MsPack *pack, const char *folder)
{
    g_autoptr(GRegex) numbered = g_regex_new("^(\\D*)(\\d{1,9})", G_REGEX_RAW, 0, NULL);
    g_autoptr(GRegex) random_ending =
        g_regex_new("(-[a-z]\\d[a-z]\\d[a-z])+$", G_REGEX_RAW, 0, NULL);
    g_autofree char *last = NULL;
    for (guint i = 0; i < ms_pack_count_own(pack); i++) {
        const MsPackLevel *level = ms_pack_get_levels(pack)->pdata[i];
        g_autofree char *parent = g_path_get_dirname(level->path);
        g_autofree char *whole = ms_pack_stem(level->path);
        g_autofree char *stem = g_regex_replace_literal(random_ending, whole, -1, 0, "", 0, NULL);
        if (g_str_equal(parent, folder) && strpbrk(stem, G_CSET_DIGITS) &&
            (!last || ms_natural_compare(stem, last) > 0)) {
            g_free(last);
            last = g_steal_pointer(&stem);
        }
    }
    g_autoptr(GMatchInfo) match = NULL;
    if (!last || !g_regex_match(numbered, last, 0, &match))
        return (Series){g_strdup(""), 1, 2};
    g_autofree char *number = g_match_info_fetch(match, 2);
    return (Series){g_match_info_fetch(match, 1), (int)g_ascii_strtoll(number, NULL, 10) + 1,
                    (int)strlen(number)};
}

static char *next_path(const char *folder, Series *series)
{
    g_autofree char *start =
        g_strdup_printf("%s%0*d", series->prefix, series->digits, series->number++);
    return unique_path(folder, start);
}

/* Without an anchor, the last level in the current one's folder; or NULL for an empty pack. */
static const MsPackLevel *anchor_or_last(MsPack *pack, const MsPackLevel *anchor)
{
    if (anchor)
        return anchor;
    const MsPackLevel *current = ms_pack_get_current(pack);
    g_autofree char *folder =
        current && current->place >= 0 ? g_path_get_dirname(current->path) : NULL;
    for (guint i = ms_pack_count_own(pack); i-- > 0;) {
        const MsPackLevel *level = ms_pack_get_levels(pack)->pdata[i];
        g_autofree char *parent = g_path_get_dirname(level->path);
        if (!folder || g_str_equal(parent, folder))
            return level;
    }
    return NULL;
}

static char *folder_beside(MsPack *pack, const MsPackLevel *anchor)
{
    return anchor ? g_path_get_dirname(anchor->path) : g_strdup(folder_of(pack));
}

/* The file must read with the kit as it is on disk. What rests on unsaved edits of the kit is left
 * out of it, and the level that is shown gets that back as an edit. */
static void include_new(MsPackEdit *edit, const char *path, const MsLevel *level)
{
    g_autoptr(MsLevel) placed = ms_level_copy_for_path(level, path);
    g_autofree char *kit_path =
        placed->kit_path ? ms_kit_path_resolve(path, placed->kit_path) : NULL;
    g_autoptr(MsKitDocument) kit = kit_path ? ms_kit_document_for(kit_path) : NULL;
    ms_pack_edit_include(
        edit, path, kit ? ms_kit_document_fit_to_file(kit, placed) : ms_level_copy(placed), NULL);
    if (!edit->first_edits)
        edit->first_edits = g_steal_pointer(&placed);
}

MsPackEdit *ms_pack_plan_addition(MsPack *pack, const GPtrArray *levels, const MsPackLevel *anchor,
                                  bool after)
{
    MsPackEdit *edit = ms_pack_plan(pack, MS_PACK_ADD_LEVELS, NULL);
    anchor = anchor_or_last(pack, anchor);
    g_autofree char *folder = folder_beside(pack, anchor);
    g_auto(Series) series = continue_series(pack, folder);
    for (guint i = 0; i < levels->len; i++) {
        g_autofree char *path = next_path(folder, &series);
        include_new(edit, path, levels->pdata[i]);
    }
    return anchored(edit, anchor, after);
}

MsPackEdit *ms_pack_plan_new_level(MsPack *pack, MsMode mode, const MsPackLevel *anchor, bool after)
{
    g_autoptr(MsLevel) level = ms_new_level(mode);
    anchor = anchor_or_last(pack, anchor);
    g_autofree char *folder = folder_beside(pack, anchor);
    g_autofree char *neighbor = path_in(folder, "new");
    ms_kit_choose_for_new_level(ms_pack_get_workspace(pack), level, neighbor);
    ms_level_follow_path(level, NULL, neighbor);
    g_autoptr(GPtrArray) levels = g_ptr_array_new();
    g_ptr_array_add(levels, level);
    return ms_pack_plan_addition(pack, levels, anchor, after);
}

/* A long name gives up its end for the mark. */
static void mark_name(MsLevel *level, const char *mark)
{
    if (!level->name || !*level->name)
        return;
    glong room = MS_MAX_NAME - g_utf8_strlen(mark, -1) - 1;
    g_autofree char *start =
        g_utf8_substring(level->name, 0, MIN(g_utf8_strlen(level->name, -1), room));
    g_autofree char *name = g_strjoin(" ", start, mark, NULL);
    free(level->name);
    level->name = ms_copy_text(name);
}

MsPackEdit *ms_pack_plan_copy(MsPack *pack, const MsPackLevel *original, const MsLevel *copy,
                              const char *mark)
{
    g_autofree char *folder = g_path_get_dirname(original->path);
    g_autofree char *stem = ms_pack_stem(original->path);
    g_autofree char *path = unique_path(folder, stem);
    g_autoptr(MsLevel) marked = ms_level_copy(copy);
    mark_name(marked, mark);
    MsPackEdit *edit = ms_pack_plan(pack, MS_PACK_ADD_LEVELS, NULL);
    include_new(edit, path, marked);
    return anchored(edit, original, true);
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
    ms_cut_level_extension(stem);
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

gboolean ms_pack_rename(MsPack *pack, const char *path, const char *new_path, GError **error)
{
    /* The level's record, which may own `path`, goes with its old name. */
    g_autofree char *old_path = g_strdup(path);
    if (!ms_workspace_rename(ms_pack_get_workspace(pack), old_path, new_path, error))
        return FALSE;
    MsPackChange *change = ms_pack_change_new(MS_PACK_ARRANGE_LEVELS);
    ms_order_files_rename(folder_of(pack), old_path, new_path, change);
    bool followed = change->failures->len == 0;
    if (!followed)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                    _("The file was renamed, but the order still has its old name: %s"),
                    (const char *)change->failures->pdata[0]);
    ms_pack_change_free(change);
    ms_pack_refresh(pack);
    return followed;
}
