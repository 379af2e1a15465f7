/* The folder and the documents that a window has open. */
#include "editor/document/workspace.h"

#include "core/text.h"
#include "editor/document/kit_choice.h"
#include "editor/document/new_level.h"
#include "files/kind.h"
#include "files/pack.h"

struct _MsWorkspace {
    GObject parent;
    char *folder;
    GPtrArray *documents;
    MsDocument *current;
};

enum {
    PROP_FOLDER = 1,
    PROP_CURRENT,
    PROP_COUNT
};

enum {
    DOCUMENT_CLOSED,
    DOCUMENT_MOVED,
    DOCUMENT_ADAPTED,
    DOCUMENT_NOTIFY,
    SIGNAL_COUNT
};

static GParamSpec *properties[PROP_COUNT];
static guint signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(MsWorkspace, ms_workspace, G_TYPE_OBJECT)

MsWorkspace *ms_workspace_new(void)
{
    return g_object_new(MS_TYPE_WORKSPACE, NULL);
}

const char *ms_workspace_get_folder(MsWorkspace *self)
{
    return self->folder;
}

MsDocument *ms_workspace_get_current(MsWorkspace *self)
{
    return self->current;
}

const GPtrArray *ms_workspace_get_documents(MsWorkspace *self)
{
    return self->documents;
}

char *ms_workspace_dup_nearest_folder(MsWorkspace *self)
{
    const char *path = self->current ? ms_document_get_path(self->current) : NULL;
    for (guint i = self->documents->len; !path && !self->folder && i > 0; i--)
        path = ms_document_get_path(self->documents->pdata[i - 1]);
    return path ? g_path_get_dirname(path) : g_strdup(self->folder ? self->folder : ".");
}

MsDocument *ms_workspace_find(MsWorkspace *self, const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    for (guint i = 0; i < self->documents->len; i++)
        if (g_strcmp0(ms_document_get_path(self->documents->pdata[i]), absolute) == 0)
            return self->documents->pdata[i];
    return NULL;
}

static void on_notify(MsDocument *document, GParamSpec *property, MsWorkspace *self)
{
    g_signal_emit(self, signals[DOCUMENT_NOTIFY], g_param_spec_get_name_quark(property), document);
}

static void on_adapted(MsDocument *document, guint losses, MsWorkspace *self)
{
    g_signal_emit(self, signals[DOCUMENT_ADAPTED], 0, document, losses);
}

static void set_current(MsWorkspace *self, MsDocument *document)
{
    if (self->current == document)
        return;
    self->current = document;
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_CURRENT]);
}

void ms_workspace_show_document(MsWorkspace *self, MsDocument *document)
{
    if (!g_ptr_array_find(self->documents, document, NULL)) {
        g_ptr_array_add(self->documents, g_object_ref(document));
        g_signal_connect_object(document, "notify", G_CALLBACK(on_notify), self, 0);
        g_signal_connect_object(document, "adapted", G_CALLBACK(on_adapted), self, 0);
        g_signal_connect_object(document, "moved", G_CALLBACK(ms_workspace_follow_moves), self,
                                G_CONNECT_SWAPPED);
    }
    set_current(self, document);
}

gboolean ms_workspace_show(MsWorkspace *self, const char *path, GError **error)
{
    MsDocument *known = ms_workspace_find(self, path);
    g_autoptr(MsDocument) document = known ? g_object_ref(known) : ms_document_open(path, error);
    if (document)
        ms_workspace_show_document(self, document);
    return document != NULL;
}

static bool is_free_for_a_level(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return g_str_has_suffix(path, ".json") && g_file_test(folder, G_FILE_TEST_IS_DIR) &&
           !g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

gboolean ms_workspace_start(MsWorkspace *self, MsMode mode, const char *path)
{
    if (path && (!is_free_for_a_level(path) || ms_workspace_find(self, path)))
        return FALSE;
    MsLevel *level = ms_new_level(mode);
    ms_kit_choose_for_new_level(self, level, path);
    g_autoptr(MsDocument) document = ms_document_new(level);
    if (path)
        ms_document_set_path(document, path);
    ms_workspace_show_document(self, document);
    return TRUE;
}

static void show_first_level(MsWorkspace *self)
{
    g_autoptr(GPtrArray) entries = ms_pack_list(self->folder, NULL);
    for (guint i = 0; i < entries->len; i++) {
        const MsPackEntry *entry = entries->pdata[i];
        if (ms_workspace_show(self, entry->path, NULL))
            return;
    }
    set_current(self, NULL);
}

static MsDocument *find_with_kit(MsWorkspace *self, const MsKitDocument *kit)
{
    if (self->current && ms_document_get_kit(self->current) == kit)
        return self->current;
    for (guint i = 0; i < self->documents->len; i++)
        if (ms_document_get_kit(self->documents->pdata[i]) == kit)
            return self->documents->pdata[i];
    return NULL;
}

static gboolean show_kit(MsWorkspace *self, const char *path, GError **error)
{
    g_autoptr(MsKitDocument) kit = ms_kit_open_sound(path, error);
    if (!kit)
        return FALSE;
    if (find_with_kit(self, kit)) {
        set_current(self, find_with_kit(self, kit));
        return TRUE;
    }
    g_autoptr(GPtrArray) levels = ms_kit_document_load_levels(kit);
    if (levels->len > 0)
        return ms_workspace_show(self, ((MsKitLevel *)levels->pdata[0])->path, error);
    MsLevel *level = ms_new_level(MS_MODE_SWAP);
    ms_level_set_kit(level, ms_kit_document_get_kit(kit), ms_kit_document_get_path(kit));
    g_autoptr(MsDocument) document = ms_document_new(level);
    ms_workspace_show_document(self, document);
    return TRUE;
}

gboolean ms_workspace_open(MsWorkspace *self, const char *path, GError **error)
{
    if (ms_file_kind(path) == MS_FILE_KIT)
        return show_kit(self, path, error);
    if (!g_file_test(path, G_FILE_TEST_IS_DIR))
        return ms_workspace_show(self, path, error);

    g_autoptr(GDir) readable = g_dir_open(path, 0, error);
    if (!readable)
        return FALSE;
    char *absolute = g_canonicalize_filename(path, NULL);
    g_free(self->folder);
    self->folder = absolute;
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_FOLDER]);
    show_first_level(self);
    return TRUE;
}

/* It is an undo step, which any of the kit's other levels can take back. */
static void drop_unowned_edits(MsWorkspace *self, MsKitDocument *kit)
{
    for (guint i = 0; i < self->documents->len; i++)
        if (ms_document_get_kit(self->documents->pdata[i]) == kit &&
            ms_document_owns_kit_edits(self->documents->pdata[i]))
            return;
    ms_kit_document_reload(kit);
}

void ms_workspace_close(MsWorkspace *self, MsDocument *document)
{
    guint index = 0;
    if (!g_ptr_array_find(self->documents, document, &index))
        return;
    g_autoptr(MsDocument) closed = g_ptr_array_steal_index(self->documents, index);
    g_signal_handlers_disconnect_by_data(closed, self);
    if (closed == self->current)
        set_current(self, NULL);
    g_signal_emit(self, signals[DOCUMENT_CLOSED], 0, closed);
    if (ms_document_owns_kit_edits(closed))
        drop_unowned_edits(self, ms_document_get_kit(closed));
}

void ms_workspace_forget(MsWorkspace *self, const char *path)
{
    ms_workspace_close(self, ms_workspace_find(self, path));
}

/* False where `document` would push out another's unsaved edits by taking the path. */
static gboolean may_take_path(MsWorkspace *self, MsDocument *document, const char *path,
                              GError **error)
{
    MsDocument *other = ms_workspace_find(self, path);
    if (!other || other == document || !ms_document_is_modified(other))
        return TRUE;
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_BUSY,
                        _("A level of that name is open, and has unsaved edits."));
    return FALSE;
}

gboolean ms_workspace_save_as(MsWorkspace *self, MsDocument *document, const char *path,
                              GError **error)
{
    if (ms_file_kind(path) == MS_FILE_KIT) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                            _("That file is a kit, and a level cannot take its place."));
        return FALSE;
    }
    MsDocument *replaced = ms_workspace_find(self, path);
    if (!may_take_path(self, document, path, error) || !ms_document_save_as(document, path, error))
        return FALSE;
    if (replaced != document)
        ms_workspace_close(self, replaced);
    return TRUE;
}

gboolean ms_workspace_rename(MsWorkspace *self, const char *path, const char *new_path,
                             GError **error)
{
    MsDocument *document = ms_workspace_find(self, path);
    g_autoptr(GFile) from = g_file_new_for_path(path);
    g_autoptr(GFile) to = g_file_new_for_path(new_path);
    if (g_file_equal(from, to))
        return TRUE;
    if (!may_take_path(self, document, new_path, error) ||
        !g_file_move(from, to, G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL, error))
        return FALSE;

    ms_workspace_forget(self, new_path);
    if (document)
        ms_document_set_path(document, new_path);
    return TRUE;
}

/* A file that was moved onto another has replaced it. If that one is open, only its edits stay. */
static void displace_others(MsWorkspace *self, MsDocument *moved)
{
    for (guint i = self->documents->len; i-- > 0;) {
        MsDocument *other = self->documents->pdata[i];
        if (other == moved ||
            g_strcmp0(ms_document_get_path(other), ms_document_get_path(moved)) != 0)
            continue;
        if (ms_document_is_modified(other)) {
            ms_document_give_up_path(other);
            continue;
        }
        if (other == self->current)
            set_current(self, moved);
        ms_workspace_close(self, other);
    }
}

/* All take their new paths before any reads its file, since levels that are renumbered take each
 * other's names. */
void ms_workspace_follow_moves(MsWorkspace *self)
{
    g_autoptr(GPtrArray) moved = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < self->documents->len; i++) {
        g_autofree char *path = ms_document_dup_new_path(self->documents->pdata[i]);
        if (!path)
            continue;
        g_ptr_array_add(moved, g_object_ref(self->documents->pdata[i]));
        ms_document_set_path(self->documents->pdata[i], path);
    }
    for (guint i = 0; i < moved->len; i++) {
        MsDocument *document = moved->pdata[i];
        if (!ms_document_get_path(document) || !g_ptr_array_find(self->documents, document, NULL))
            continue; /* an earlier one has displaced it */
        displace_others(self, document);
        g_signal_emit(self, signals[DOCUMENT_MOVED], 0, document);
        ms_document_check_file(document);
    }
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
    MsWorkspace *self = MS_WORKSPACE(object);
    if (id == PROP_FOLDER)
        g_value_set_string(value, self->folder);
    else
        g_value_set_object(value, self->current);
}

static void finalize(GObject *object)
{
    MsWorkspace *self = MS_WORKSPACE(object);
    g_ptr_array_unref(self->documents);
    g_free(self->folder);
    G_OBJECT_CLASS(ms_workspace_parent_class)->finalize(object);
}

static void ms_workspace_class_init(MsWorkspaceClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = get_property;
    object_class->finalize = finalize;

    GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
    properties[PROP_FOLDER] = g_param_spec_string("folder", NULL, NULL, NULL, flags);
    properties[PROP_CURRENT] = g_param_spec_object("current", NULL, NULL, MS_TYPE_DOCUMENT, flags);
    g_object_class_install_properties(object_class, PROP_COUNT, properties);

    static const char *const names[] = {"document-closed", "document-moved"};
    signals[DOCUMENT_NOTIFY] =
        g_signal_new("document-notify", MS_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0,
                     NULL, NULL, NULL, G_TYPE_NONE, 1, MS_TYPE_DOCUMENT);
    signals[DOCUMENT_ADAPTED] =
        g_signal_new("document-adapted", MS_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 2, MS_TYPE_DOCUMENT, G_TYPE_UINT);
    for (int i = 0; i < MS_LENGTH(names); i++)
        signals[i] = g_signal_new(names[i], MS_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, MS_TYPE_DOCUMENT);
}

static void ms_workspace_init(MsWorkspace *self)
{
    self->documents = g_ptr_array_new_with_free_func(g_object_unref);
}
