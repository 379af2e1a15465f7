/* One open level: its history, and how that stands to its file. */
#include "editor/document/document.h"

#include "core/text.h"
#include "editor/document/file_pin.h"
#include "editor/document/file_watch.h"
#include "editor/document/history.h"
#include "editor/document/kit_link.h"

struct _MsDocument {
    GObject parent;
    MsHistory history;
    bool edited; /* the level differs from the one that the file had when it was last read */
    bool modified, conflict;

    MsKitLink link;
    bool waiting;        /* the level is held back until its file and its kit agree again */
    bool owns_kit_edits; /* it was edited while its kit had unsaved edits, so it may rest on them */

    char *path;
    MsLevelFile *file; /* as last read or written; without a path, the level as it began */
    bool file_is_gone;
    MsFileWatch *watch;
    MsFilePin *pin; /* on the file that was last seen at the path, or NULL */
};

enum {
    CHANGED,
    FILING_CHANGED,
    SAVED,
    RELOADED,
    MOVED,
    ADAPTED,
    SIGNAL_COUNT
};

static guint signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(MsDocument, ms_document, G_TYPE_OBJECT)

/* As it was last edited, which may have been with another version of its kit. */
static const MsLevel *snapshot_of(MsDocument *self)
{
    return ms_history_current(&self->history);
}

static bool must_wait(MsDocument *self)
{
    return !self->file->level && self->file->kit_path && !self->file_is_gone;
}

static bool kit_is_modified(MsDocument *self)
{
    return self->link.kit && ms_kit_document_is_modified(self->link.kit);
}

static void judge_filing(MsDocument *self)
{
    const MsLevel *level = snapshot_of(self);
    if (!self->waiting)
        self->edited = !ms_kit_link_levels_equal(&self->link, level, self->file->level);
    bool differs = level && (self->edited || self->file_is_gone);
    self->owns_kit_edits &= kit_is_modified(self);
    self->modified = differs || self->owns_kit_edits;
    self->conflict &= differs;
}

static void announce_change(MsDocument *self)
{
    ms_kit_link_follow(&self->link, self->path, snapshot_of(self), self->file);
    self->waiting = must_wait(self);
    judge_filing(self);
    g_signal_emit(self, signals[CHANGED], 0);
}

/* After anything but an edit of the level, which may yet look different with its kit. */
static void compare_with_file(MsDocument *self)
{
    bool was_modified = self->modified, had_conflict = self->conflict;
    unsigned had_lost = self->waiting ? 0 : self->link.losses;
    if (self->waiting || must_wait(self) ||
        !ms_kit_link_is_current(&self->link, snapshot_of(self))) {
        announce_change(self);
        if (!self->waiting && self->link.losses & ~had_lost)
            g_signal_emit(self, signals[ADAPTED], 0, self->link.losses & ~had_lost);
        return;
    }
    judge_filing(self);
    if (self->modified != was_modified || self->conflict != had_conflict || self->link.kit)
        g_signal_emit(self, signals[FILING_CHANGED], 0);
}

static void take_file(MsDocument *self, MsLevelFile *file)
{
    g_clear_pointer(&self->file, ms_level_file_free);
    self->file = file;
    self->file_is_gone = false;
    ms_history_forget_broken(&self->history);
}

static MsLevel *copy_from_file(const MsLevelFile *file)
{
    return file->level ? ms_level_copy(file->level) : NULL;
}

static void reload_level(MsDocument *self)
{
    ms_history_add(&self->history, copy_from_file(self->file), NULL);
    self->edited = false;
    announce_change(self);
    g_signal_emit(self, signals[RELOADED], 0);
}

/* Where both the level and its kit are in conflict, each is asked about in turn, the kit first. */
gboolean ms_document_has_kit_conflict(MsDocument *self)
{
    return self->link.kit && ms_kit_document_has_conflict(self->link.kit);
}

void ms_document_reload(MsDocument *self)
{
    if (ms_document_has_kit_conflict(self))
        ms_kit_document_reload(self->link.kit);
    else
        reload_level(self);
}

static void set_conflict(MsDocument *self, bool conflict)
{
    bool had_conflict = self->conflict;
    self->conflict = conflict;
    judge_filing(self);
    if (self->conflict != had_conflict)
        g_signal_emit(self, signals[FILING_CHANGED], 0);
}

void ms_document_raise_conflict(MsDocument *self)
{
    set_conflict(self, true);
}

void ms_document_keep_edits(MsDocument *self)
{
    if (ms_document_has_kit_conflict(self))
        ms_kit_document_keep_edits(self->link.kit);
    else
        set_conflict(self, false);
}

/* Takes a file whose bytes are not those that were last seen, or whose kit may not be. */
static void take_changed_file(MsDocument *self, MsLevelFile *file)
{
    const MsKitLink *link = &self->link;
    bool rewritten = !g_bytes_equal(file->text, self->file->text);
    bool same = file->level && ms_kit_link_levels_equal(link, file->level, self->file->level);
    bool mended = self->waiting && ms_kit_link_levels_equal(link, file->level, snapshot_of(self));
    bool leaves_kit_edits =
        self->owns_kit_edits && g_strcmp0(file->kit_path, ms_kit_document_get_path(link->kit)) != 0;
    take_file(self, file);
    if (!same && !mended && !self->edited && !leaves_kit_edits && !must_wait(self)) {
        reload_level(self);
        return;
    }
    compare_with_file(self);
    if (!same && rewritten)
        ms_document_raise_conflict(self);
}

/* Most programs save by putting another file at the path, so each look pins anew. */
static void pin_file(MsDocument *self)
{
    g_clear_pointer(&self->pin, ms_file_pin_free);
    self->pin = ms_file_pin_new(self->path);
}

/* A text editor that moves 01.json to 01.json~ is making a backup, and renames no level. */
char *ms_document_dup_new_path(MsDocument *self)
{
    g_autofree char *path = self->pin ? ms_file_pin_dup_new_path(self->pin) : NULL;
    bool renamed = path && ms_has_level_extension(path) && !g_str_equal(path, self->path);
    return renamed ? g_steal_pointer(&path) : NULL;
}

/* False where there is a file, but no telling what it holds. */
static bool look_at_file(MsDocument *self, GError **error)
{
    /* The kit first, since a checkout changes it together with its levels. */
    ms_kit_link_check_file(&self->link);
    g_autofree char *new_path = ms_document_dup_new_path(self);
    if (new_path)
        g_signal_emit(self, signals[MOVED], 0);
    self->file_is_gone = !g_file_test(self->path, G_FILE_TEST_EXISTS);
    if (!self->file_is_gone)
        pin_file(self);
    g_autoptr(MsLevelFile) file =
        self->file_is_gone ? NULL : ms_level_file_load_with(self->path, &ms_saved_kits, error);
    bool known = file || self->file_is_gone;
    if (file && (file->kit_path || !g_bytes_equal(file->text, self->file->text)))
        take_changed_file(self, g_steal_pointer(&file));
    else
        compare_with_file(self);
    return known;
}

void ms_document_check_file(MsDocument *self)
{
    if (self->path)
        look_at_file(self, NULL);
    else
        compare_with_file(self);
}

static void on_settled(gpointer data)
{
    g_autoptr(MsDocument) self = g_object_ref(data);
    ms_document_check_file(self);
}

static void on_kit_changed(gpointer self)
{
    compare_with_file(self);
}

/* Whoever shows a kit draws it again when it is another. */
static void on_art_changed(gpointer data)
{
    MsDocument *self = data;
    MsLevel *level = self->history.snapshots->pdata[self->history.place];
    ms_level_renew_kit(level, level->kit->folder);
    announce_change(self);
}

/* Takes the path, which may be NULL. */
static void change_path(MsDocument *self, char *path)
{
    g_autofree char *old_path = self->path;
    self->path = path;
    const GPtrArray *snapshots = self->history.snapshots;
    for (guint i = 0; i < snapshots->len; i++)
        if (snapshots->pdata[i])
            ms_level_follow_path(snapshots->pdata[i], old_path, path);
    if (!snapshot_of(self) || !snapshot_of(self)->kit)
        return;

    /* The move by itself is no edit. */
    if (self->file->level && old_path)
        ms_level_follow_path(self->file->level, old_path, path);
    bool owned = self->owns_kit_edits;
    ms_kit_link_follow_move(&self->link, path, snapshot_of(self));
    self->owns_kit_edits = owned;
    announce_change(self);
}

void ms_document_set_path(MsDocument *self, const char *path)
{
    change_path(self, g_canonicalize_filename(path, NULL));
    g_clear_pointer(&self->watch, ms_file_watch_free);
    self->watch = ms_file_watch_new(self->path, on_settled, self);
    pin_file(self);
    g_signal_emit(self, signals[FILING_CHANGED], 0);
}

void ms_document_give_up_path(MsDocument *self)
{
    self->file_is_gone = true;
    change_path(self, NULL);
    g_clear_pointer(&self->watch, ms_file_watch_free);
    g_clear_pointer(&self->pin, ms_file_pin_free);
    self->conflict = false;
    g_signal_emit(self, signals[FILING_CHANGED], 0);
}

static gboolean levels_equal(gconstpointer a, gconstpointer b)
{
    return ms_levels_equal(a, b);
}

/* Takes the level and the file. */
static MsDocument *new_document(MsLevel *level, MsLevelFile *file, const char *path)
{
    static const MsKitLinkCalls calls = {on_kit_changed, on_settled, on_art_changed};
    MsDocument *self = g_object_new(MS_TYPE_DOCUMENT, NULL);
    ms_history_init(&self->history, level, levels_equal, (GDestroyNotify)ms_level_free);
    ms_kit_link_init(&self->link, &calls, self);
    self->file = file;
    self->path = path ? g_canonicalize_filename(path, NULL) : NULL;
    announce_change(self);
    return self;
}

MsDocument *ms_document_new(MsLevel *level)
{
    return new_document(level, ms_level_file_holding(level), NULL);
}

MsDocument *ms_document_open(const char *path, GError **error)
{
    MsLevelFile *file = ms_level_file_load_with(path, &ms_saved_kits, error);
    if (!file)
        return NULL;
    MsDocument *self = new_document(copy_from_file(file), file, path);
    ms_document_set_path(self, path);
    return self;
}

const MsLevel *ms_document_get_level(MsDocument *self)
{
    return self->waiting ? NULL : self->link.fitted ? self->link.fitted : snapshot_of(self);
}

const MsLevel *ms_document_get_edits(MsDocument *self)
{
    bool untouched = !self->link.fitted || (self->waiting && !kit_is_modified(self));
    return untouched ? snapshot_of(self) : self->link.fitted;
}

MsKitDocument *ms_document_get_kit(MsDocument *self)
{
    return self->link.kit;
}

gboolean ms_document_owns_kit_edits(MsDocument *self)
{
    return self->owns_kit_edits;
}

const MsLevelFile *ms_document_get_file(MsDocument *self)
{
    return self->path ? self->file : NULL;
}

const char *ms_document_get_path(MsDocument *self)
{
    return self->path;
}

static char *as_one_line(char *text)
{
    return g_strdelimit(text, "\t\r\n", ' ');
}

char *ms_document_dup_title(MsDocument *self)
{
    const MsLevel *level = ms_document_get_level(self);
    if (level && level->name && *level->name)
        return as_one_line(g_strdup(level->name));
    return self->path ? as_one_line(g_filename_display_basename(self->path))
                      : g_strdup(_("Untitled Level"));
}

gboolean ms_document_is_modified(MsDocument *self)
{
    return self->modified;
}

gboolean ms_document_has_conflict(MsDocument *self)
{
    return self->conflict;
}

static MsHistory *kit_history(MsDocument *self)
{
    return self->link.kit ? ms_kit_document_get_history(self->link.kit) : NULL;
}

void ms_document_commit(MsDocument *self, MsLevel *edited, gconstpointer gesture)
{
    if (ms_levels_equal(edited, ms_document_get_level(self))) {
        ms_level_free(edited);
        return;
    }
    ms_history_add(&self->history, edited, gesture);
    if (kit_history(self))
        ms_history_forget_future(kit_history(self));
    self->edited = self->owns_kit_edits = true;
    announce_change(self);
}

void ms_document_commit_kit(MsDocument *self, const MsKit *edited, const MsKitMap *map,
                            gconstpointer gesture)
{
    if (self->link.kit) {
        ms_history_forget_future(&self->history);
        ms_kit_document_commit(self->link.kit, edited, map, gesture);
        ms_document_own_kit_edits(self);
        return;
    }
    /* From before the gesture, so that the 1 on the way to 12 hit points costs nothing. */
    MsLevel *level = ms_level_copy(ms_history_before(&self->history, gesture));
    ms_level_refit(level, edited, map);
    ms_document_commit(self, level, gesture);
}

void ms_document_own_kit_edits(MsDocument *self)
{
    self->owns_kit_edits = true;
    compare_with_file(self);
}

void ms_document_end_gesture(MsDocument *self)
{
    self->history.gesture = NULL;
    if (kit_history(self))
        kit_history(self)->gesture = NULL;
}

/* The level's steps and its kit's are undone as one line, in the order in which they were made. */
static bool is_kits_turn(MsDocument *self, int direction)
{
    return kit_history(self) &&
           ms_history_steps_before(kit_history(self), &self->history, direction);
}

static bool can_step(MsDocument *self, int direction)
{
    return !self->waiting &&
           (is_kits_turn(self, direction) || ms_history_can_step(&self->history, direction));
}

gboolean ms_document_can_undo(MsDocument *self)
{
    return can_step(self, -1);
}

gboolean ms_document_can_redo(MsDocument *self)
{
    return can_step(self, 1);
}

static void step(MsDocument *self, int direction)
{
    if (!can_step(self, direction))
        return;
    self->owns_kit_edits = true;
    if (is_kits_turn(self, direction)) {
        ms_kit_document_step(self->link.kit, direction);
        return;
    }
    ms_history_step(&self->history, direction);
    announce_change(self);
}

void ms_document_undo(MsDocument *self)
{
    step(self, -1);
}

void ms_document_redo(MsDocument *self)
{
    step(self, 1);
}

static gboolean refuse(GError **error, const char *reason)
{
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, reason);
    return FALSE;
}

static void announce_save(MsDocument *self)
{
    ms_document_end_gesture(self);
    g_signal_emit(self, signals[SAVED], 0);
}

/* Comes before the level is written, and makes sure that there is one. */
static gboolean save_kit(MsDocument *self, GError **error)
{
    if (!ms_document_get_level(self))
        return refuse(error, _("The file has errors, so there is no level to save."));
    return !self->link.kit || ms_kit_document_save(self->link.kit, error);
}

static gboolean write_level(MsDocument *self, const char *path, GError **error)
{
    g_autoptr(MsLevel) level =
        ms_level_take_to(ms_document_get_level(self), self->path, path, error);
    if (!level || !ms_level_file_save(path, level, error))
        return FALSE;

    if (g_strcmp0(path, self->path) != 0)
        ms_document_set_path(self, path);
    else
        pin_file(self);
    take_file(self, ms_level_file_holding(level));
    /* Its pictures may have got other names in the new folder. */
    ms_document_commit(self, g_steal_pointer(&level), NULL);
    compare_with_file(self);
    announce_save(self);
    return TRUE;
}

gboolean ms_document_save(MsDocument *self, GError **error)
{
    if (!self->path)
        return refuse(error, _("The level has no file yet."));

    if (!look_at_file(self, error))
        return FALSE;
    if (!self->file->level && !self->file_is_gone)
        return refuse(error, _("The file on disk has errors, so it is left as it is. Mend it, or "
                               "save the level under another name."));
    if (self->conflict)
        return refuse(error, _("Another program has changed the file. Reload it or keep your "
                               "edits first."));
    if (!save_kit(self, error))
        return FALSE;
    if (self->modified)
        return write_level(self, self->path, error);
    announce_save(self);
    return TRUE;
}

gboolean ms_document_save_as(MsDocument *self, const char *path, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    if (g_strcmp0(absolute, self->path) == 0)
        return ms_document_save(self, error);
    ms_kit_link_check_file(&self->link);
    return save_kit(self, error) && write_level(self, absolute, error);
}

static void finalize(GObject *object)
{
    MsDocument *self = MS_DOCUMENT(object);
    g_clear_pointer(&self->watch, ms_file_watch_free);
    g_clear_pointer(&self->pin, ms_file_pin_free);
    g_clear_pointer(&self->file, ms_level_file_free);
    ms_kit_link_clear(&self->link);
    ms_history_clear(&self->history);
    g_free(self->path);
    G_OBJECT_CLASS(ms_document_parent_class)->finalize(object);
}

static void ms_document_class_init(MsDocumentClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    static const char *const names[] = {"changed", "filing-changed", "saved", "reloaded", "moved"};
    signals[ADAPTED] = g_signal_new("adapted", MS_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
    for (int i = 0; i < MS_LENGTH(names); i++)
        signals[i] = g_signal_new(names[i], MS_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void ms_document_init(MsDocument *self G_GNUC_UNUSED)
{
}
