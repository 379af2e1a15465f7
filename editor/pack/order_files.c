/* Keeps a pack's order files in step with an edit of its levels. */
#include "editor/pack/order_files.h"

#include "files/order_edits.h"
#include "files/paths.h"

/* An order file while it is being edited. */
typedef struct {
    char *path;
    GBytes *before; /* NULL where there is none yet */
    MsOrder *order; /* NULL where it cannot be read */
    char *unedited;
} EditedOrder;

static EditedOrder open_order(const char *folder, MsPackChange *change)
{
    EditedOrder edited = {.path = g_build_filename(folder, MS_ORDER_FILE, NULL)};
    g_autoptr(GError) error = NULL;
    edited.before = ms_pack_read_file(edited.path, NULL);
    edited.order = ms_order_load(folder, &error);
    if (edited.order)
        edited.unedited = ms_order_print(edited.order);
    else
        ms_pack_change_add_failure(change, error->message);
    return edited;
}

static void write_order(const EditedOrder *edited, MsPackChange *change)
{
    g_autofree char *text = ms_order_print(edited->order);
    if (g_str_equal(text, edited->unedited))
        return;
    g_autoptr(GBytes) after = g_bytes_new(text, strlen(text));
    g_autoptr(MsPackStep) step = ms_pack_step_new(edited->path, edited->before, after);
    step->is_order = true;
    g_autoptr(GError) error = NULL;
    if (ms_pack_step_write(step, &error))
        g_ptr_array_add(change->steps, g_steal_pointer(&step));
    else
        ms_pack_change_add_failure(change, error->message);
}

static void edited_order_clear(EditedOrder *edited)
{
    g_free(edited->path);
    g_bytes_unref(edited->before);
    g_clear_pointer(&edited->order, ms_order_free);
    g_free(edited->unedited);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(EditedOrder, edited_order_clear)

static char *id_in(const char *folder, const char *path)
{
    char *id = ms_path_between(folder, path);
    ms_cut_level_extension(id);
    return id;
}

static GStrv ids_in(const char *folder, const GPtrArray *paths)
{
    GStrv ids = g_new0(char *, paths->len + 1);
    for (guint i = 0; i < paths->len; i++)
        ids[i] = id_in(folder, paths->pdata[i]);
    return ids;
}

/* Whether the levels follow each other in this order, right beside the edit's anchor. */
static bool are_beside_anchor(const MsPackEdit *edit, const GPtrArray *paths,
                              const GPtrArray *entries)
{
    g_autoptr(GPtrArray) run = g_ptr_array_new();
    g_ptr_array_extend(run, (GPtrArray *)paths, NULL, NULL);
    g_ptr_array_insert(run, edit->after ? 0 : -1, edit->anchor);
    guint matched = 0;
    for (guint i = 0; i < entries->len && matched < run->len; i++) {
        if (g_str_equal(((MsPackEntry *)entries->pdata[i])->path, run->pdata[matched]))
            matched++;
        else if (matched > 0)
            break;
    }
    return matched == run->len;
}

void ms_order_files_place(const MsPackEdit *edit, const GPtrArray *paths, MsPackChange *change)
{
    if (paths->len == 0 || (!edit->anchor && !edit->episode))
        return;
    g_autoptr(GPtrArray) entries = ms_pack_list(edit->folder, NULL);
    if (!edit->episode && edit->kind == MS_PACK_ADD_LEVELS &&
        are_beside_anchor(edit, paths, entries))
        return;
    g_auto(EditedOrder) edited = open_order(edit->folder, change);
    if (!edited.order)
        return;
    ms_order_complete(edited.order, entries);
    g_free(edited.unedited);
    edited.unedited = ms_order_print(edited.order);

    g_auto(GStrv) ids = ids_in(edit->folder, paths);
    g_autofree char *anchor = edit->anchor ? id_in(edit->folder, edit->anchor) : NULL;
    if (anchor)
        ms_order_move(edited.order, (const char **)ids, anchor, edit->after);
    if (edit->episode)
        ms_order_set_episode(edited.order, (const char **)ids, edit->episode);
    write_order(&edited, change);
}

/* The folders of the pack that hold any of the paths, and have an order file. */
static GPtrArray *list_ordered_folders(const char *pack, const GPtrArray *paths)
{
    GPtrArray *folders = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *folder = g_strdup(paths->pdata[i]);
        for (char *slash; (slash = strrchr(folder, G_DIR_SEPARATOR));) {
            *slash = '\0';
            if (!ms_path_is_within(folder, pack) || !g_hash_table_add(seen, g_strdup(folder)))
                break;
            g_autofree char *file = g_build_filename(folder, MS_ORDER_FILE, NULL);
            if (g_file_test(file, G_FILE_TEST_EXISTS))
                g_ptr_array_add(folders, g_strdup(folder));
        }
    }
    return folders;
}

typedef void (*OrderEdit)(MsOrder *order, const char *folder, const GPtrArray *paths);

static void edit_each(const char *pack, const GPtrArray *paths, OrderEdit edit,
                      MsPackChange *change)
{
    g_autoptr(GPtrArray) folders = list_ordered_folders(pack, paths);
    for (guint i = 0; i < folders->len; i++) {
        g_auto(EditedOrder) edited = open_order(folders->pdata[i], change);
        if (!edited.order)
            continue;
        edit(edited.order, folders->pdata[i], paths);
        write_order(&edited, change);
    }
}

static void forget(MsOrder *order, const char *folder, const GPtrArray *paths)
{
    g_auto(GStrv) ids = ids_in(folder, paths);
    ms_order_remove(order, (const char **)ids);
}

void ms_order_files_forget(const char *pack, const GPtrArray *paths, MsPackChange *change)
{
    edit_each(pack, paths, forget, change);
}

static void rename_level(MsOrder *order, const char *folder, const GPtrArray *old_and_new)
{
    g_auto(GStrv) ids = ids_in(folder, old_and_new);
    ms_order_rename(order, ids[0], ids[1]);
}

void ms_order_files_rename(const char *pack, const char *path, const char *new_path,
                           MsPackChange *change)
{
    g_autoptr(GPtrArray) old_and_new = g_ptr_array_new();
    g_ptr_array_add(old_and_new, (char *)path);
    g_ptr_array_add(old_and_new, (char *)new_path);
    edit_each(pack, old_and_new, rename_level, change);
}

static void mend(MsOrder *order, const char *folder, const GPtrArray *paths G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) entries = ms_pack_list_with_kits(folder, NULL);
    ms_order_check(order, folder, entries, "");
    ms_order_mend(order);
}

void ms_order_files_mend(const char *pack, MsPackChange *change)
{
    g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func((GDestroyNotify)g_error_free);
    g_autoptr(GPtrArray) entries = ms_pack_list(pack, problems);
    /* Nothing is mended while a part of the pack cannot be read, since its levels would lose their
     * lines. */
    for (guint i = 0; i < problems->len; i++)
        if (((const GError *)problems->pdata[i])->code != MS_ORDER_FAULT)
            ms_pack_change_add_failure(change, ((const GError *)problems->pdata[i])->message);
    if (change->failures->len > 0)
        return;
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    g_autofree char *own_file = g_build_filename(pack, MS_ORDER_FILE, NULL);
    g_ptr_array_add(paths, own_file);
    for (guint i = 0; i < entries->len; i++)
        g_ptr_array_add(paths, ((MsPackEntry *)entries->pdata[i])->path);
    edit_each(pack, paths, mend, change);
}
