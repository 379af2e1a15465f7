/* A workspace's levels as a list, kept current with edits and with the disk. */
#include "editor/pack/pack.h"

#include "core/text.h"
#include "editor/pack/folder_watch.h"
#include "editor/pack/level_reader.h"
#include "editor/pack/list_model.h"

enum {
    RESULTS_MILLISECONDS = 150 /* results can come a hundred times a second */
};

struct _MsPack {
    GObject parent;
    MsWorkspace *workspace;
    MsFolderWatch *watch; /* NULL without a folder */
    MsLevelReader *reader;
    MsJudge *judge;
    guint announcing;
    gint64 quiet_until;
    GPtrArray *levels;
    guint own;
};

static void list_model_init(GListModelInterface *list);
G_DEFINE_FINAL_TYPE_WITH_CODE(MsPack, ms_pack, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

enum {
    LISTED,
    EDITED,
    JUDGED,
    SIGNAL_COUNT
};

static const char *const signal_names[] = {"listed", "edited", "judged"};
static guint signals[SIGNAL_COUNT];

static void announce_edits(gpointer data)
{
    ms_judge_wake(MS_PACK(data)->judge);
    g_signal_emit(data, signals[EDITED], 0);
}

/* Each listener looks at every level. To tell them after each batch of files would take quadratic
 * time, so they hear a few times a second. */
static void announce_reading(gpointer data)
{
    MsPack *self = data;
    gint64 now = g_get_monotonic_time();
    if (ms_level_reader_is_busy(self->reader) && now < self->quiet_until)
        return;
    self->quiet_until = now + RESULTS_MILLISECONDS * G_TIME_SPAN_MILLISECOND;
    announce_edits(self);
}

static void announce_results(gpointer data)
{
    MS_PACK(data)->announcing = 0;
    g_signal_emit(data, signals[JUDGED], 0);
}

void ms_pack_announce_results(MsPack *self)
{
    if (!self->announcing)
        self->announcing = g_timeout_add_once(RESULTS_MILLISECONDS, announce_results, self);
}

static void take_document_level(MsPackLevel *level)
{
    const MsLevel *edited = ms_document_get_level(level->document);
    ms_pack_level_set_level(level, edited ? ms_level_copy(edited) : NULL);
}

static void attach(MsPackLevel *level, MsDocument *document)
{
    if (!g_set_object(&level->document, document))
        return;
    level->unread = TRUE;
    if (document)
        take_document_level(level);
}

/* The folder's levels that have a file, by their paths. */
static GHashTable *index_own(MsPack *self)
{
    GHashTable *by_path = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < self->own; i++) {
        MsPackLevel *level = self->levels->pdata[i];
        g_hash_table_insert(by_path, level->path, level);
    }
    return by_path;
}

static void add_own(MsPack *self, GPtrArray *levels, const MsListing *listing)
{
    g_autoptr(GHashTable) known = index_own(self);
    for (guint i = 0; i < listing->entries->len; i++) {
        const MsPackEntry *entry = listing->entries->pdata[i];
        MsPackLevel *level = g_hash_table_lookup(known, entry->path);
        level = level ? g_object_ref(level) : ms_pack_level_new(entry->path, entry->id);
        if (g_strcmp0(level->stamp, listing->stamps->pdata[i]) != 0) {
            g_free(level->stamp);
            level->stamp = g_strdup(listing->stamps->pdata[i]);
            level->unread = TRUE;
        }
        ms_pack_level_set_place(level, (int)i, entry->episode);
        g_ptr_array_add(levels, level);
    }
}

static MsPackLevel *new_guest(MsPack *self, MsDocument *document)
{
    const char *path = ms_document_get_path(document);
    MsPackLevel *level = ms_pack_level_find(self->levels, document);
    if (level && g_strcmp0(level->path, path) == 0) {
        ms_pack_level_set_place(level, -1, NULL);
        return g_object_ref(level);
    }
    g_autofree char *id = path ? g_path_get_basename(path) : g_strdup(_("Untitled"));
    level = ms_pack_level_new(path, id);
    attach(level, document);
    return level;
}

/* Pairs each open document with its level, and adds a level for those from elsewhere. */
static void add_documents(MsPack *self, GPtrArray *levels)
{
    const GPtrArray *documents = ms_workspace_get_documents(self->workspace);
    g_autoptr(GHashTable) unpaired = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < documents->len; i++)
        if (ms_document_get_path(documents->pdata[i]))
            g_hash_table_insert(unpaired, (char *)ms_document_get_path(documents->pdata[i]),
                                documents->pdata[i]);
    for (guint i = 0; i < levels->len; i++) {
        MsPackLevel *level = levels->pdata[i];
        attach(level, g_hash_table_lookup(unpaired, level->path));
        g_hash_table_remove(unpaired, level->path);
    }
    for (guint i = 0; i < documents->len; i++) {
        MsDocument *document = documents->pdata[i];
        const char *path = ms_document_get_path(document);
        bool wanted = document == ms_workspace_get_current(self->workspace) ||
                      ms_document_is_modified(document);
        if (!path || (wanted && g_hash_table_contains(unpaired, path)))
            g_ptr_array_add(levels, new_guest(self, document));
    }
}

static const MsListing *listing_of(MsPack *self)
{
    return self->watch ? ms_folder_watch_get_listing(self->watch) : NULL;
}

static void rebuild(MsPack *self)
{
    const MsListing *listing = listing_of(self);
    GPtrArray *levels = g_ptr_array_new_with_free_func(g_object_unref);
    if (listing)
        add_own(self, levels, listing);
    guint own = levels->len;
    add_documents(self, levels);
    self->own = own;
    ms_list_replace_items(G_LIST_MODEL(self), &self->levels, levels);
    ms_level_reader_wake(self->reader);
    ms_judge_set_levels(self->judge, levels);
    g_signal_emit(self, signals[LISTED], 0);
}

/* Open levels that were moved take their new places before those are listed as other levels. */
static void follow_listing(gpointer data)
{
    MsPack *self = data;
    ms_workspace_follow_moves(self->workspace);
    rebuild(self);
}

static void follow_folder(MsPack *self)
{
    const char *folder = ms_workspace_get_folder(self->workspace);
    g_clear_pointer(&self->watch, ms_folder_watch_free);
    if (folder)
        self->watch = ms_folder_watch_new(folder, follow_listing, self);
    rebuild(self);
}

static void follow_current(MsPack *self)
{
    rebuild(self);
    ms_judge_set_document(self->judge, ms_workspace_get_current(self->workspace));
}

static void follow_document(MsPack *self, MsDocument *document)
{
    MsPackLevel *level = ms_pack_level_find(self->levels, document);
    if (!level || g_strcmp0(level->path, ms_document_get_path(document)) != 0) {
        ms_pack_refresh(self);
        rebuild(self);
        return;
    }
    take_document_level(level);
    announce_edits(self);
}

MsPack *ms_pack_new(MsWorkspace *workspace, const char *cache)
{
    static const struct {
        const char *signal;
        GCallback handler;
    } followed[] = {
        {"notify::folder", G_CALLBACK(follow_folder)},
        {"notify::current", G_CALLBACK(follow_current)},
        {"document-notify::level", G_CALLBACK(follow_document)},
        {"document-notify::path", G_CALLBACK(follow_document)},
        {"document-notify::modified", G_CALLBACK(follow_document)},
        {"document-closed", G_CALLBACK(rebuild)},
    };
    MsPack *self = g_object_new(MS_TYPE_PACK, NULL);
    self->workspace = g_object_ref(workspace);
    self->reader = ms_level_reader_new(&self->levels, cache, announce_reading, self);
    self->judge = ms_judge_new(cache);
    g_signal_connect_object(self->judge, "judged", G_CALLBACK(ms_pack_announce_results), self,
                            G_CONNECT_SWAPPED);
    for (int i = 0; i < MS_LENGTH(followed); i++)
        g_signal_connect_object(workspace, followed[i].signal, followed[i].handler, self,
                                G_CONNECT_SWAPPED);
    follow_folder(self);
    follow_current(self);
    return self;
}

void ms_pack_follow(MsPack *self, GCallback handler, gpointer object)
{
    for (int i = 0; i < SIGNAL_COUNT; i++)
        g_signal_connect_object(self, signal_names[i], handler, object, G_CONNECT_SWAPPED);
}

MsJudge *ms_pack_get_judge(MsPack *self)
{
    return self->judge;
}

MsWorkspace *ms_pack_get_workspace(MsPack *self)
{
    return self->workspace;
}

const GPtrArray *ms_pack_get_levels(MsPack *self)
{
    return self->levels;
}

guint ms_pack_count_own(MsPack *self)
{
    return self->own;
}

const GPtrArray *ms_pack_get_problems(MsPack *self)
{
    return listing_of(self) ? listing_of(self)->problems : NULL;
}

MsPackLevel *ms_pack_get_current(MsPack *self)
{
    return ms_pack_level_find(self->levels, ms_workspace_get_current(self->workspace));
}

gboolean ms_pack_show(MsPack *self, MsPackLevel *level, GError **error)
{
    if (!level->document)
        return ms_workspace_show(self->workspace, level->path, error);
    ms_workspace_show_document(self->workspace, level->document);
    return TRUE;
}

void ms_pack_count_row(MsPack *self, MsPackLevel *level, int change)
{
    level->rows_shown += change;
    if (change > 0 && level->judgement.judged != MS_JUDGED_FULLY)
        ms_judge_wake(self->judge);
}

void ms_pack_refresh(MsPack *self)
{
    if (self->watch)
        ms_folder_watch_refresh(self->watch);
}

gboolean ms_pack_is_loading(MsPack *self)
{
    return ms_level_reader_is_busy(self->reader) ||
           (self->watch && ms_folder_watch_is_busy(self->watch));
}

gboolean ms_pack_is_busy(MsPack *self)
{
    return ms_pack_is_loading(self) || ms_judge_is_busy(self->judge) ||
           ms_judge_has_backlog(self->judge);
}

static GType get_item_type(GListModel *list G_GNUC_UNUSED)
{
    return MS_TYPE_PACK_LEVEL;
}

static guint get_n_items(GListModel *list)
{
    return MS_PACK(list)->levels->len;
}

static gpointer get_item(GListModel *list, guint position)
{
    const GPtrArray *levels = MS_PACK(list)->levels;
    return position < levels->len ? g_object_ref(levels->pdata[position]) : NULL;
}

static void list_model_init(GListModelInterface *list)
{
    list->get_item_type = get_item_type;
    list->get_n_items = get_n_items;
    list->get_item = get_item;
}

static void ms_pack_finalize(GObject *object)
{
    MsPack *self = MS_PACK(object);
    g_clear_pointer(&self->watch, ms_folder_watch_free);
    g_clear_handle_id(&self->announcing, g_source_remove);
    ms_level_reader_free(self->reader);
    g_object_unref(self->judge);
    g_ptr_array_unref(self->levels);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(ms_pack_parent_class)->finalize(object);
}

static void ms_pack_class_init(MsPackClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ms_pack_finalize;
    for (int i = 0; i < SIGNAL_COUNT; i++)
        signals[i] = g_signal_new(signal_names[i], MS_TYPE_PACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void ms_pack_init(MsPack *self)
{
    self->levels = g_ptr_array_new_with_free_func(g_object_unref);
}
