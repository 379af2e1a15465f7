/* Keeps a draft of each modified document, and brings back those that an earlier run left. */
#include "editor/document/drafts.h"

#include <glib/gstdio.h>

#include "core/text.h"
#include "editor/document/draft_folder.h"
#include "editor/document/kit_paths.h"

enum {
    DELAY_MILLISECONDS = 1000
};

/* A write, or without contents a removal. */
typedef struct {
    char *path, *contents;
} FileChange;

struct _MsDrafts {
    GObject parent;
    MsWorkspace *workspace;
    MsDraftFolder folder;
    GHashTable *paths; /* from each document that has a draft */
    GHashTable *due;   /* documents */
    guint timer;
    GPtrArray *orphans; /* MsDraft */

    /* One thread, so that changes keep their order and the disk stalls no one. */
    GThreadPool *writer;
    bool failing; /* the last write failed; only that thread uses it */
};

static guint failed_signal;

G_DEFINE_FINAL_TYPE(MsDrafts, ms_drafts, G_TYPE_OBJECT)

static void announce_failure(gpointer drafts)
{
    MsDrafts *self = drafts;
    g_autofree char *parent = g_path_get_dirname(self->folder.path);
    g_autofree char *folder = g_filename_display_name(parent);
    g_autofree char *reason = g_strdup_printf(_("Drafts cannot be written to %s"), folder);
    g_signal_emit(self, failed_signal, 0, reason);
}

static void store(MsDrafts *self, const char *path, const char *contents)
{
    bool failed = !ms_file_replace(path, contents, strlen(contents), NULL);
    if (failed && !self->failing)
        g_idle_add_once(announce_failure, self);
    self->failing = failed;
}

static void change_file(gpointer data, gpointer drafts)
{
    FileChange *change = data;
    if (change->contents)
        store(drafts, change->path, change->contents);
    else
        g_remove(change->path);
    g_free(change->path);
    g_free(change->contents);
    g_free(change);
}

/* Takes the contents. */
static void queue_change(MsDrafts *self, const char *path, char *contents)
{
    FileChange change = {g_strdup(path), contents};
    g_thread_pool_push(self->writer, g_memdup2(&change, sizeof change), NULL);
}

static gboolean write_draft(gpointer document, gpointer value G_GNUC_UNUSED, gpointer data)
{
    MsDrafts *self = data;
    if (!g_hash_table_contains(self->paths, document))
        g_hash_table_insert(self->paths, document, ms_draft_folder_new_path(&self->folder));
    queue_change(self, g_hash_table_lookup(self->paths, document), ms_draft_write(document));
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
        queue_change(self, path, NULL);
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

MsDrafts *ms_drafts_new(MsWorkspace *workspace, const char *folder)
{
    MsDrafts *self = g_object_new(MS_TYPE_DRAFTS, NULL);
    self->workspace = g_object_ref(workspace);
    ms_draft_folder_init(&self->folder, folder);
    self->orphans = ms_draft_folder_adopt_orphans(&self->folder);
    /* A draft records something of each property. */
    g_signal_connect_object(workspace, "document-notify", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(workspace, "document-closed", G_CALLBACK(drop_draft), self,
                            G_CONNECT_SWAPPED);
    return self;
}

static MsOrphans kind_of(const MsDraft *orphan)
{
    return orphan->level ? MS_ORPHANS_WHOLE : MS_ORPHANS_DAMAGED;
}

/* The name includes the folder, since every pack has a 01.json. */
static char *name_of(const MsDraft *orphan)
{
    g_autofree char *name = orphan->level_path ? ms_dup_short_path(orphan->level_path, NULL)
                                               : g_strdup(_("Untitled Level"));
    return orphan->kit_names ? g_strdup_printf(_("%s and its kit"), name) : g_steal_pointer(&name);
}

GStrv ms_drafts_list_orphans(MsDrafts *self, MsOrphans kind)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (guint i = 0; i < self->orphans->len; i++) {
        g_autofree char *name = name_of(self->orphans->pdata[i]);
        if (kind_of(self->orphans->pdata[i]) == kind)
            g_strv_builder_add(names, name);
    }
    return g_strv_builder_end(names);
}

/* Takes the next of that kind off the list. NULL where none is left. */
static MsDraft *take_orphan(MsDrafts *self, MsOrphans kind)
{
    for (guint i = 0; i < self->orphans->len; i++)
        if (kind_of(self->orphans->pdata[i]) == kind)
            return g_ptr_array_steal_index(self->orphans, i);
    return NULL;
}

/* Shows the document of the draft's file. If that has edits of its own or cannot be opened, the
 * draft gets a new document. */
static MsDocument *show_document_for(MsWorkspace *workspace, const MsDraft *orphan)
{
    const char *path = orphan->level_path;
    MsDocument *open = path ? ms_workspace_find(workspace, path) : NULL;
    bool available = path && !(open && ms_document_is_modified(open));
    bool shown = available && (ms_workspace_show(workspace, path, NULL) ||
                               ms_workspace_start(workspace, orphan->level->mode, path));
    if (!shown)
        ms_workspace_start(workspace, orphan->level->mode, NULL);
    return ms_workspace_get_current(workspace);
}

/* NULL where the draft has no edits of a kit file. */
static MsKitDocument *restore_kit(const MsDraft *orphan)
{
    if (!orphan->kit_names)
        return NULL;
    g_autofree char *path = ms_kit_path_resolve(orphan->level_path, orphan->level->kit_path);
    MsKitDocument *kit = ms_kit_document_for(path);
    ms_kit_document_restore(kit, orphan->level->kit, orphan->kit_names, orphan->kit_base);
    return kit;
}

static void restore(MsDrafts *self, MsDraft *orphan)
{
    ms_draft_follow_move(orphan, ms_workspace_get_folder(self->workspace));
    MsDocument *document = show_document_for(self->workspace, orphan);
    g_autoptr(MsKitDocument) kit = restore_kit(orphan);
    ms_level_follow_path(orphan->level, orphan->level_path, ms_document_get_path(document));
    ms_document_commit(document, g_steal_pointer(&orphan->level), NULL);
    if (kit)
        ms_document_own_kit_edits(document);
    g_autofree char *base = ms_draft_base_of(document);
    if (base && g_strcmp0(base, orphan->base) != 0 &&
        g_file_test(orphan->level_path, G_FILE_TEST_EXISTS))
        ms_document_raise_conflict(document);

    /* The old draft stands until a new one replaces it, which a full disk may never allow. */
    if (ms_document_is_modified(document))
        g_hash_table_insert(self->paths, document, g_steal_pointer(&orphan->path));
    else
        queue_change(self, orphan->path, NULL);
}

void ms_drafts_restore_orphans(MsDrafts *self)
{
    for (MsDraft *orphan; (orphan = take_orphan(self, MS_ORPHANS_WHOLE)); ms_draft_free(orphan))
        restore(self, orphan);
    write_due(self);
}

void ms_drafts_discard_orphans(MsDrafts *self, MsOrphans kind)
{
    for (MsDraft *orphan; (orphan = take_orphan(self, kind)); ms_draft_free(orphan))
        queue_change(self, orphan->path, NULL);
}

/* All drafts are written, and not only those that are due: one whose write failed may fit on the
 * disk by now. */
static void write_all(MsDrafts *self)
{
    const GPtrArray *documents = ms_workspace_get_documents(self->workspace);
    for (guint i = 0; i < documents->len; i++)
        on_document_changed(self, documents->pdata[i]);
    write_due(self);
}

static void finalize(GObject *object)
{
    MsDrafts *self = MS_DRAFTS(object);
    write_all(self);
    g_thread_pool_free(self->writer, FALSE, TRUE);
    while (g_idle_remove_by_data(self))
        continue;
    ms_draft_folder_clear(&self->folder);
    g_hash_table_unref(self->paths);
    g_hash_table_unref(self->due);
    g_ptr_array_unref(self->orphans);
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
    self->writer = g_thread_pool_new(change_file, self, 1, FALSE, NULL);
}
