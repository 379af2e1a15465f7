/* Drafts. Each running editor keeps its own in a folder on which it holds a lock, and since the
 * lock ends with the process, a folder without one was left by a crash. */
#include "editor/document/drafts.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "core/text.h"
#include "format/writer.h"

#define GROUP "Draft"
#define SUFFIX ".draft"

enum {
    VERSION = 1, /* of the format, which docs/editor.md describes */
    DELAY_MILLISECONDS = 1000
};

typedef struct {
    char *draft_path;
    char *level_path; /* NULL for a level that was never saved */
    char *base;       /* the checksum of the file that was edited */
    MsLevel *level;
} Orphan;

/* A write, or without contents a removal. */
typedef struct {
    char *path, *contents;
} Chore;

struct _MsDrafts {
    GObject parent;
    MsWorkspace *workspace;
    char *folder;
    int lock;
    GHashTable *paths; /* from each document that has a draft */
    GHashTable *due;   /* documents */
    guint timer;
    GPtrArray *orphans;

    /* One thread, so that chores keep their order and the disk stalls no one. */
    GThreadPool *writer;
    bool write_failed; /* only that thread uses it */
};

static guint failed_signal;

G_DEFINE_FINAL_TYPE(MsDrafts, ms_drafts, G_TYPE_OBJECT)

static void announce_failure(gpointer drafts)
{
    MsDrafts *self = drafts;
    g_autofree char *folder = g_filename_display_name(self->folder);
    g_autofree char *reason = g_strdup_printf(_("Drafts cannot be written to %s"), folder);
    g_signal_emit(self, failed_signal, 0, reason);
}

static void do_chore(gpointer data, gpointer drafts)
{
    Chore *chore = data;
    MsDrafts *self = drafts;
    if (!chore->contents) {
        g_remove(chore->path);
    } else if (!g_file_set_contents(chore->path, chore->contents, -1, NULL) &&
               !self->write_failed) {
        self->write_failed = true;
        g_idle_add_once(announce_failure, self);
    }
    g_free(chore->path);
    g_free(chore->contents);
    g_free(chore);
}

/* Takes the contents. */
static void add_chore(MsDrafts *self, const char *path, char *contents)
{
    Chore chore = {g_strdup(path), contents};
    g_thread_pool_push(self->writer, g_memdup2(&chore, sizeof chore), NULL);
}

static char *new_draft_path(MsDrafts *self)
{
    g_autofree char *name = g_uuid_string_random();
    return g_strconcat(self->folder, G_DIR_SEPARATOR_S, name, SUFFIX, NULL);
}

/* NULL where the edits rest on no file, or not on the one that is there. */
static char *base_of(MsDocument *document)
{
    const MsLevelFile *file = ms_document_get_file(document);
    if (!file || ms_document_has_conflict(document))
        return NULL;
    return g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, file->text);
}

static char *draft_of(MsDocument *document)
{
    g_autoptr(GKeyFile) draft = g_key_file_new();
    const char *path = ms_document_get_path(document);
    g_autofree char *uri = path ? g_filename_to_uri(path, NULL, NULL) : NULL;
    g_autofree char *text = ms_level_write(ms_document_get_level(document));
    g_autofree char *base = base_of(document);
    g_key_file_set_integer(draft, GROUP, "Version", VERSION);
    if (base)
        g_key_file_set_string(draft, GROUP, "Base", base);
    if (uri)
        g_key_file_set_string(draft, GROUP, "File", uri);
    g_key_file_set_string(draft, GROUP, "Level", text);
    return g_key_file_to_data(draft, NULL, NULL);
}

static gboolean write_draft(gpointer document, gpointer value G_GNUC_UNUSED, gpointer data)
{
    MsDrafts *self = data;
    if (!g_hash_table_contains(self->paths, document))
        g_hash_table_insert(self->paths, document, new_draft_path(self));
    add_chore(self, g_hash_table_lookup(self->paths, document), draft_of(document));
    return TRUE;
}

static void write_due(MsDrafts *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_hash_table_foreach_remove(self->due, write_draft, self);
}

static void on_timer(gpointer data)
{
    MsDrafts *self = data;
    self->timer = 0;
    write_due(self);
}

static void drop_draft(MsDrafts *self, MsDocument *document)
{
    const char *path = g_hash_table_lookup(self->paths, document);
    if (path)
        add_chore(self, path, NULL);
    g_hash_table_remove(self->paths, document);
    g_hash_table_remove(self->due, document);
}

static void on_document_changed(MsDrafts *self, MsDocument *document)
{
    if (!ms_document_is_modified(document)) {
        drop_draft(self, document);
        return;
    }
    g_hash_table_add(self->due, document);
    if (!self->timer)
        self->timer = g_timeout_add_once(DELAY_MILLISECONDS, on_timer, self);
}

/* A descriptor that holds the lock until it is closed, or -1. */
static int lock_folder(const char *path)
{
    int descriptor = g_open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
    if (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
        g_close(descriptor, NULL);
        return -1;
    }
    return descriptor;
}

static void free_orphan(gpointer data)
{
    Orphan *orphan = data;
    g_free(orphan->draft_path);
    g_free(orphan->level_path);
    g_free(orphan->base);
    ms_level_free(orphan->level);
    g_free(orphan);
}

/* What it cannot read, such as a newer version's draft, it leaves where it is. */
static void adopt_draft(MsDrafts *self, const char *path)
{
    g_autoptr(GKeyFile) draft = g_key_file_new();
    g_key_file_load_from_file(draft, path, G_KEY_FILE_NONE, NULL);
    if (g_key_file_get_integer(draft, GROUP, "Version", NULL) != VERSION)
        return;
    g_autofree char *uri = g_key_file_get_string(draft, GROUP, "File", NULL);
    g_autofree char *text = g_key_file_get_string(draft, GROUP, "Level", NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, text ? strlen(text) : 0);
    g_autoptr(MsLevelFile) file = ms_level_file_parse(bytes);
    g_autofree char *new_path = new_draft_path(self);
    if (!file->level || g_rename(path, new_path) != 0)
        return;

    Orphan orphan = {g_steal_pointer(&new_path), uri ? g_filename_from_uri(uri, NULL, NULL) : NULL,
                     g_key_file_get_string(draft, GROUP, "Base", NULL),
                     g_steal_pointer(&file->level)};
    g_ptr_array_add(self->orphans, g_memdup2(&orphan, sizeof orphan));
}

static void for_each_child(MsDrafts *self, const char *folder, const char *suffix,
                           void (*visit)(MsDrafts *, const char *))
{
    g_autoptr(GDir) children = g_dir_open(folder, 0, NULL);
    for (const char *name; children && (name = g_dir_read_name(children));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_str_has_suffix(name, suffix))
            visit(self, path);
    }
}

static void adopt_folder(MsDrafts *self, const char *folder)
{
    int lock = lock_folder(folder);
    if (lock < 0)
        return;
    for_each_child(self, folder, SUFFIX, adopt_draft);
    g_rmdir(folder);
    g_close(lock, NULL);
}

/* The folder gets the name that others look for only once it is locked. */
static void make_own_folder(MsDrafts *self, const char *parent)
{
    g_autofree char *name = g_uuid_string_random();
    g_autofree char *unlocked = g_build_filename(parent, name, NULL);
    self->folder = g_strconcat(unlocked, ".drafts", NULL);
    g_mkdir_with_parents(unlocked, 0700);
    self->lock = lock_folder(unlocked);
    g_rename(unlocked, self->folder); /* if this fails, so does the first write, which is told */
}

MsDrafts *ms_drafts_new(MsWorkspace *workspace, const char *folder)
{
    MsDrafts *self = g_object_new(MS_TYPE_DRAFTS, NULL);
    self->workspace = g_object_ref(workspace);
    make_own_folder(self, folder);
    for_each_child(self, folder, ".drafts", adopt_folder);
    g_signal_connect_object(workspace, "document-changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(workspace, "document-closed", G_CALLBACK(drop_draft), self,
                            G_CONNECT_SWAPPED);
    return self;
}

GStrv ms_drafts_list_orphans(MsDrafts *self)
{
    GStrv names = g_new0(char *, self->orphans->len + 1);
    for (guint i = 0; i < self->orphans->len; i++) {
        const Orphan *orphan = self->orphans->pdata[i];
        names[i] = orphan->level_path ? g_filename_display_basename(orphan->level_path)
                                      : g_strdup(_("Untitled Level"));
    }
    return names;
}

static void restore(MsDrafts *self, Orphan *orphan)
{
    const char *path = orphan->level_path;
    MsDocument *open = path ? ms_workspace_find(self->workspace, path) : NULL;
    bool taken = open && ms_document_is_modified(open);
    if (!path || taken || !ms_workspace_show(self->workspace, path, NULL)) {
        g_autoptr(MsDocument) blank = ms_document_new_starter(orphan->level->mode);
        ms_workspace_show_document(self->workspace, blank);
    }
    MsDocument *document = ms_workspace_get_current(self->workspace);
    ms_document_commit(document, g_steal_pointer(&orphan->level), NULL);
    g_autofree char *base = base_of(document);
    if (base && g_strcmp0(base, orphan->base) != 0)
        ms_document_raise_conflict(document);

    /* The old draft stands until a new one replaces it, which a full disk may never allow. */
    if (ms_document_is_modified(document))
        g_hash_table_insert(self->paths, document, g_steal_pointer(&orphan->draft_path));
    else
        add_chore(self, orphan->draft_path, NULL);
}

void ms_drafts_restore_orphans(MsDrafts *self)
{
    for (guint i = 0; i < self->orphans->len; i++)
        restore(self, self->orphans->pdata[i]);
    g_ptr_array_set_size(self->orphans, 0);
    write_due(self);
}

void ms_drafts_discard_orphans(MsDrafts *self)
{
    for (guint i = 0; i < self->orphans->len; i++)
        add_chore(self, ((Orphan *)self->orphans->pdata[i])->draft_path, NULL);
    g_ptr_array_set_size(self->orphans, 0);
}

static void finalize(GObject *object)
{
    MsDrafts *self = MS_DRAFTS(object);
    write_due(self);
    g_thread_pool_free(self->writer, FALSE, TRUE);
    g_idle_remove_by_data(self);
    g_rmdir(self->folder);
    if (self->lock >= 0)
        g_close(self->lock, NULL);
    g_hash_table_unref(self->paths);
    g_hash_table_unref(self->due);
    g_ptr_array_unref(self->orphans);
    g_free(self->folder);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(ms_drafts_parent_class)->finalize(object);
}

static void ms_drafts_class_init(MsDraftsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    failed_signal = g_signal_new("failed", MS_TYPE_DRAFTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void ms_drafts_init(MsDrafts *self)
{
    self->paths = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    self->due = g_hash_table_new(NULL, NULL);
    self->orphans = g_ptr_array_new_with_free_func(free_orphan);
    self->writer = g_thread_pool_new(do_chore, self, 1, FALSE, NULL);
}
