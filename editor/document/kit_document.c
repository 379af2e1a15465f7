/* One kit file: its history, and how that stands to the file. */
#include "editor/document/kit_document.h"

#include "core/text.h"
#include "editor/document/art_files.h"
#include "editor/document/file_watch.h"

struct _MsKitDocument {
    GObject parent;
    char *path;
    MsKitFile *file;
    MsKit *saved; /* the file's kit when it last had one */
    MsHistory history;
    MsLineage *lineage;
    bool modified, conflict;

    GHashTable *levels; /* a set of paths */
    MsFileWatch *watch;
    MsArtWatch *art;
};

enum {
    EDITED,
    FILE_CHANGED,
    EDITS_KEPT,
    SIGNAL_COUNT
};

static guint signals[SIGNAL_COUNT];
static GHashTable *documents; /* by path, without references */

G_DEFINE_FINAL_TYPE(MsKitDocument, ms_kit_document, G_TYPE_OBJECT)

const char *ms_kit_document_get_path(MsKitDocument *self)
{
    return self->path;
}

const MsKit *ms_kit_document_get_kit(MsKitDocument *self)
{
    return ms_history_current(&self->history);
}

gboolean ms_kit_document_is_modified(MsKitDocument *self)
{
    return self->modified;
}

gboolean ms_kit_document_has_conflict(MsKitDocument *self)
{
    return self->conflict;
}

MsLineage *ms_kit_document_get_lineage(MsKitDocument *self)
{
    return self->lineage;
}

MsHistory *ms_kit_document_get_history(MsKitDocument *self)
{
    return &self->history;
}

/* A thing that was deleted and added again reads the same, but its levels have lost it. */
static bool is_same_kit(MsKitDocument *self, const MsKit *a, const MsKit *b)
{
    if (!a || !b || a == b)
        return a == b;
    MsKitMap map = ms_lineage_map(self->lineage, a, b);
    return ms_kit_map_keeps_names(a, b, &map) && ms_kits_equal(a, b);
}

static void announce(MsKitDocument *self, int signal)
{
    const MsKit *kit = ms_kit_document_get_kit(self);
    self->modified = !is_same_kit(self, self->saved, kit);
    self->conflict &= self->modified;
    ms_art_watch_follow(self->art, kit);
    g_signal_emit(self, signals[signal], 0);
}

static gboolean kits_equal(gconstpointer a, gconstpointer b)
{
    return ms_kits_equal(a, b);
}

static void start_history(MsKitDocument *self)
{
    ms_history_clear(&self->history);
    ms_history_init(&self->history, ms_kit_ref(self->saved), kits_equal,
                    (GDestroyNotify)ms_kit_unref);
}

/* Another program's change is no undo step, so that Undo goes on with the level's own edits. */
static void take_changed_kit(MsKitDocument *self, const MsKit *kit)
{
    if (ms_kits_equal(kit, self->saved))
        return;
    ms_kit_unref(self->saved);
    self->saved = ms_kit_ref(kit);
    ms_lineage_note_saved(self->lineage, kit);
    if (self->modified)
        self->conflict = true;
    else
        start_history(self);
}

void ms_kit_document_check_file(MsKitDocument *self)
{
    g_autoptr(MsKitFile) file = ms_kit_file_load(self->path, NULL);
    if (file && self->file ? g_bytes_equal(file->text, self->file->text) : file == self->file)
        return;
    ms_kit_file_unref(self->file);
    self->file = g_steal_pointer(&file);
    if (self->file && self->file->kit)
        take_changed_kit(self, self->file->kit);
    announce(self, FILE_CHANGED);
}

static void on_settled(gpointer data)
{
    g_autoptr(MsKitDocument) self = g_object_ref(data);
    ms_kit_document_check_file(self);
}

/* Views draw a kit again only when it is another, so a copy takes its place. */
static void on_art_changed(gpointer data)
{
    g_autoptr(MsKitDocument) self = g_object_ref(data);
    gpointer *current = &self->history.snapshots->pdata[self->history.place];
    g_autoptr(MsKit) old = *current;
    MsKitMap same = ms_kit_map_by_name(old, old);
    *current = ms_kit_copy(old);
    ms_lineage_add_edit(self->lineage, *current, old, &same);
    announce(self, EDITED);
}

MsKitDocument *ms_kit_document_for(const char *path)
{
    MsKitDocument *self = documents ? g_hash_table_lookup(documents, path) : NULL;
    if (self)
        return g_object_ref(self);
    self = g_object_new(MS_TYPE_KIT_DOCUMENT, NULL);
    self->path = g_strdup(path);
    self->watch = ms_file_watch_new(path, on_settled, self);
    g_hash_table_insert(documents, self->path, self);
    ms_kit_document_check_file(self);
    return self;
}

/* Unsaved edits keep the levels open even if the file has gone bad. */
static MsKit *find_saved_kit(const char *path, gpointer data G_GNUC_UNUSED)
{
    MsKitDocument *self = documents ? g_hash_table_lookup(documents, path) : NULL;
    bool stands = self && (self->modified || (self->file && self->file->kit));
    return stands ? ms_kit_ref(self->saved) : NULL;
}

const MsKitSupply ms_saved_kits = {find_saved_kit, NULL};

static MsLevel *fit_to(MsKitDocument *self, const MsLevel *level, const MsKit *kit,
                       unsigned *losses)
{
    MsLevel *fitted = ms_level_copy(level);
    if (kit && kit != level->kit) {
        MsKitMap map = ms_lineage_map(self->lineage, level->kit, kit);
        *losses = ms_level_refit(fitted, kit, &map);
    }
    return fitted;
}

MsLevel *ms_kit_document_fit(MsKitDocument *self, const MsLevel *level, unsigned *losses)
{
    unsigned lost = 0;
    MsLevel *fitted = fit_to(self, level, ms_kit_document_get_kit(self), &lost);
    if (losses)
        *losses = lost;
    return fitted;
}

MsLevel *ms_kit_document_fit_to_file(MsKitDocument *self, const MsLevel *level)
{
    return fit_to(self, level, self->saved, &(unsigned){0});
}

void ms_kit_document_add_level(MsKitDocument *self, const char *path)
{
    g_hash_table_add(self->levels, g_strdup(path));
}

GPtrArray *ms_kit_document_load_levels(MsKitDocument *self)
{
    return self->saved ? ms_kit_levels_load(self->path, self->saved, self->levels)
                       : g_ptr_array_new();
}

static void add_step(MsKitDocument *self, const MsKit *kit, gconstpointer gesture)
{
    if (is_same_kit(self, ms_kit_document_get_kit(self), kit))
        return;
    ms_history_add(&self->history, ms_kit_ref(kit), gesture);
    announce(self, EDITED);
}

void ms_kit_document_commit(MsKitDocument *self, const MsKit *edited, const MsKitMap *map,
                            gconstpointer gesture)
{
    const MsKit *current = ms_kit_document_get_kit(self);
    if (current)
        ms_lineage_add_edit(self->lineage, edited, current, map);
    add_step(self, edited, gesture);
}

void ms_kit_document_step(MsKitDocument *self, int direction)
{
    ms_history_step(&self->history, direction);
    announce(self, EDITED);
}

const char *ms_kit_document_get_saved_name(MsKitDocument *self, int place)
{
    if (!self->saved)
        return NULL;
    int saved =
        ms_lineage_map(self->lineage, ms_kit_document_get_kit(self), self->saved).places[place];
    return saved >= 0 ? self->saved->things[saved].name : NULL;
}

GStrv ms_kit_document_dup_saved_names(MsKitDocument *self)
{
    const MsKit *kit = ms_kit_document_get_kit(self);
    MsKitMap map = self->saved ? ms_lineage_map(self->lineage, kit, self->saved)
                               : ms_kit_map_by_name(kit, kit);
    const MsKit *saved = self->saved ? self->saved : kit;
    GStrv names = g_new0(char *, kit->thing_count + 1);
    for (int i = 0; i < kit->thing_count; i++)
        names[i] = g_strdup(map.places[i] >= 0 ? saved->things[map.places[i]].name : "");
    return names;
}

char *ms_kit_document_dup_base(MsKitDocument *self)
{
    return self->file && !self->conflict
               ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, self->file->text)
               : NULL;
}

void ms_kit_document_restore(MsKitDocument *self, const MsKit *edited, char *const *saved_names,
                             const char *base)
{
    g_autofree char *now = ms_kit_document_dup_base(self);
    ms_lineage_add_draft(self->lineage, edited, saved_names, ms_kit_document_get_kit(self));
    add_step(self, edited, NULL);
    self->conflict |= now && g_strcmp0(now, base) != 0;
    announce(self, FILE_CHANGED);
}

void ms_kit_document_take_edits(MsKitDocument *self, MsKitDocument *former)
{
    g_autoptr(MsKitFile) edits = ms_kit_file_holding(ms_kit_document_get_kit(former), self->path);
    g_auto(GStrv) names = ms_kit_document_dup_saved_names(former);
    g_autofree char *base =
        ms_kits_equal(self->saved, former->saved) ? ms_kit_document_dup_base(self) : NULL;
    ms_kit_document_restore(self, edits->kit, names, base);

    /* The levels still have the former document's versions. */
    ms_lineage_adopt(self->lineage, former->lineage, ms_kit_document_get_kit(former), edits->kit);
    announce(self, EDITED);
}

void ms_kit_document_reload(MsKitDocument *self)
{
    if (!self->saved || !self->modified)
        return;
    ms_history_add(&self->history, ms_kit_ref(self->saved), NULL);
    announce(self, FILE_CHANGED);
}

void ms_kit_document_keep_edits(MsKitDocument *self)
{
    self->conflict = false;
    announce(self, EDITS_KEPT);
}

static gboolean refuse(MsKitDocument *self, GError **error, const char *reason)
{
    g_autofree char *name = g_filename_display_basename(self->path);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, "%s: %s", name, reason);
    return FALSE;
}

static gboolean write_kit(MsKitDocument *self, const MsKit *kit, GError **error)
{
    const MsKit *old = self->saved ? self->saved : kit;
    MsKitMap map = ms_lineage_map(self->lineage, old, kit);
    bool harmless =
        ms_kit_map_keeps_names(old, kit, &map) && ms_kit_map_keeps_levels(old, kit, &map);
    g_autoptr(GPtrArray) levels = harmless ? g_ptr_array_new() : ms_kit_document_load_levels(self);
    if (!ms_kit_levels_save(levels, self->path, kit, &map, error))
        return FALSE;

    ms_kit_file_unref(self->file);
    self->file = ms_kit_file_holding(kit, self->path);
    ms_kit_unref(self->saved);
    self->saved = ms_kit_ref(kit);
    ms_lineage_note_saved(self->lineage, kit);
    self->history.gesture = NULL;
    announce(self, FILE_CHANGED);
    return TRUE;
}

gboolean ms_kit_document_save(MsKitDocument *self, GError **error)
{
    const MsKit *kit = ms_kit_document_get_kit(self);
    bool exists = g_file_test(self->path, G_FILE_TEST_EXISTS);
    if (!kit || (exists && !(self->file && self->file->kit)))
        return refuse(self, error,
                      _("The kit on disk cannot be read, so it is left as it is. "
                        "Mend it first."));
    if (self->conflict)
        return refuse(self, error,
                      _("Another program has changed the kit. Reload it or keep your "
                        "edits first."));
    return (exists && !self->modified) || write_kit(self, kit, error);
}

static void finalize(GObject *object)
{
    MsKitDocument *self = MS_KIT_DOCUMENT(object);
    g_hash_table_remove(documents, self->path);
    ms_file_watch_free(self->watch);
    ms_art_watch_free(self->art);
    g_hash_table_unref(self->levels);
    ms_lineage_free(self->lineage);
    ms_history_clear(&self->history);
    ms_kit_unref(self->saved);
    ms_kit_file_unref(self->file);
    g_free(self->path);
    G_OBJECT_CLASS(ms_kit_document_parent_class)->finalize(object);
}

static void ms_kit_document_class_init(MsKitDocumentClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    documents = g_hash_table_new(g_str_hash, g_str_equal);
    static const char *const names[SIGNAL_COUNT] = {"edited", "file-changed", "edits-kept"};
    for (int i = 0; i < SIGNAL_COUNT; i++)
        signals[i] = g_signal_new(names[i], MS_TYPE_KIT_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void ms_kit_document_init(MsKitDocument *self)
{
    start_history(self);
    self->lineage = ms_lineage_new();
    self->levels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->art = ms_art_watch_new(on_art_changed, self);
}
