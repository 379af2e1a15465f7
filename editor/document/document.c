/* One open level. MsLevelEdits has its edits and MsDiskFile its file. This decides how the two
 * stand to each other: whether it is modified, when to reload, and when there is a conflict. */
#include "editor/document/document.h"

#include "core/text.h"
#include "editor/document/disk_file.h"
#include "editor/document/kit_paths.h"
#include "editor/document/level_edits.h"

struct _MsDocument {
    GObject parent;
    MsLevelEdits *edits;
    MsDiskFile *disk;

    bool edited;  /* the level differs from the one that the file had when it was last read */
    bool waiting; /* the level is held back until its file and its kit agree again */
    bool owns_kit_edits; /* it was edited while its kit had unsaved edits, so it may rest on them */
    bool modified, conflict;
};

enum {
    PROP_LEVEL = 1,
    PROP_KIT,
    PROP_PATH,
    PROP_MODIFIED,
    PROP_CONFLICT,
    PROP_COUNT
};

enum {
    SAVED,
    RELOADED,
    MOVED,
    DELETED,
    ADAPTED,
    SIGNAL_COUNT
};

static GParamSpec *properties[PROP_COUNT];
static guint signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(MsDocument, ms_document, G_TYPE_OBJECT)

static const MsLevelFile *contents_of(MsDocument *self)
{
    return ms_disk_file_get_contents(self->disk);
}

static bool kit_is_modified(MsDocument *self)
{
    MsKitDocument *kit = ms_document_get_kit(self);
    return kit && ms_kit_document_is_modified(kit);
}

const MsLevel *ms_document_get_level(MsDocument *self)
{
    return self->waiting ? NULL : ms_level_edits_get_level(self->edits);
}

const MsLevel *ms_document_get_edits(MsDocument *self)
{
    return self->waiting && !kit_is_modified(self) ? ms_level_edits_get_snapshot(self->edits)
                                                   : ms_level_edits_get_level(self->edits);
}

MsKitDocument *ms_document_get_kit(MsDocument *self)
{
    return ms_level_edits_get_kit(self->edits);
}

MsThing ms_document_follow_thing(MsDocument *self, const MsKit *earlier, MsThing thing)
{
    return ms_level_edits_follow_thing(self->edits, earlier, thing);
}

const MsLevelFile *ms_document_get_file(MsDocument *self)
{
    return ms_document_get_path(self) ? contents_of(self) : NULL;
}

const char *ms_document_get_path(MsDocument *self)
{
    return ms_disk_file_get_path(self->disk);
}

char *ms_document_dup_new_path(MsDocument *self)
{
    return ms_disk_file_dup_new_path(self->disk);
}

char *ms_document_dup_title(MsDocument *self)
{
    const MsLevel *level = ms_document_get_level(self);
    const char *path = ms_document_get_path(self);
    char *title = level && level->name && *level->name ? g_strdup(level->name)
                  : path                               ? g_filename_display_basename(path)
                                                       : g_strdup(_("Untitled Level"));
    return g_strdelimit(title, "\t\r\n", ' ');
}

gboolean ms_document_is_modified(MsDocument *self)
{
    return self->modified;
}

gboolean ms_document_has_conflict(MsDocument *self)
{
    return self->conflict;
}

gboolean ms_document_has_kit_conflict(MsDocument *self)
{
    MsKitDocument *kit = ms_document_get_kit(self);
    return kit && ms_kit_document_has_conflict(kit);
}

gboolean ms_document_owns_kit_edits(MsDocument *self)
{
    return self->owns_kit_edits;
}

static void notify(MsDocument *self, int property)
{
    g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
}

/* Works out "modified" and "conflict"; a conflict lasts only while there are edits to lose. Then it
 * announces the property that the caller has changed, or none for 0, and those two. */
static void update_state(MsDocument *self, bool conflict, int changed)
{
    const MsLevel *level = ms_level_edits_get_snapshot(self->edits);
    if (!self->waiting)
        self->edited = !ms_level_edits_equal(self->edits, level, contents_of(self)->level);
    bool differs = level && (self->edited || ms_disk_file_is_gone(self->disk));
    bool was_modified = self->modified, had_conflict = self->conflict;
    self->owns_kit_edits &= kit_is_modified(self);
    self->modified = differs || self->owns_kit_edits;
    self->conflict = conflict && differs;

    if (changed)
        notify(self, changed);
    if (self->modified != was_modified)
        notify(self, PROP_MODIFIED);
    if (self->conflict != had_conflict)
        notify(self, PROP_CONFLICT);
}

static void update_level(MsDocument *self)
{
    ms_level_edits_fit(self->edits, ms_document_get_path(self), contents_of(self));
    self->waiting = ms_disk_file_awaits_kit(self->disk);
    update_state(self, self->conflict, PROP_LEVEL);
}

/* Follows a change of the file or of the kit. The level is unedited, but may have to be refitted.
 */
static void compare_with_file(MsDocument *self)
{
    if (!self->waiting && !ms_disk_file_awaits_kit(self->disk) &&
        ms_level_edits_fits(self->edits)) {
        update_state(self, self->conflict, ms_document_get_kit(self) ? PROP_KIT : 0);
        return;
    }
    unsigned had_lost = self->waiting ? 0 : ms_level_edits_get_losses(self->edits);
    update_level(self);
    unsigned lost = ms_level_edits_get_losses(self->edits) & ~had_lost;
    if (!self->waiting && lost)
        g_signal_emit(self, signals[ADAPTED], 0, lost);
}

void ms_document_commit(MsDocument *self, MsLevel *edited, gconstpointer gesture)
{
    if (ms_levels_equal(edited, ms_document_get_level(self))) {
        ms_level_free(edited);
        return;
    }
    ms_level_edits_add(self->edits, edited, gesture);
    self->edited = self->owns_kit_edits = true;
    update_level(self);
}

void ms_document_commit_kit(MsDocument *self, const MsKit *edited, const MsKitMap *map,
                            gconstpointer gesture)
{
    MsLevel *level = ms_level_edits_change_kit(self->edits, edited, map, gesture);
    if (level)
        ms_document_commit(self, level, gesture);
    else
        ms_document_own_kit_edits(self);
}

void ms_document_own_kit_edits(MsDocument *self)
{
    self->owns_kit_edits = true;
    compare_with_file(self);
}

void ms_document_end_gesture(MsDocument *self)
{
    ms_level_edits_end_gesture(self->edits);
}

gboolean ms_document_can_undo(MsDocument *self)
{
    return !self->waiting && ms_level_edits_can_step(self->edits, -1);
}

gboolean ms_document_can_redo(MsDocument *self)
{
    return !self->waiting && ms_level_edits_can_step(self->edits, 1);
}

static void step(MsDocument *self, int direction)
{
    self->owns_kit_edits = true;
    if (ms_level_edits_step(self->edits, direction))
        update_level(self);
}

void ms_document_undo(MsDocument *self)
{
    if (ms_document_can_undo(self))
        step(self, -1);
}

void ms_document_redo(MsDocument *self)
{
    if (ms_document_can_redo(self))
        step(self, 1);
}

static MsLevel *copy_from_file(const MsLevelFile *file)
{
    return file->level ? ms_level_copy(file->level) : NULL;
}

static void reload_level(MsDocument *self)
{
    ms_level_edits_add_reloaded(self->edits, copy_from_file(contents_of(self)));
    self->edited = false;
    update_level(self);
    g_signal_emit(self, signals[RELOADED], 0);
}

void ms_document_raise_conflict(MsDocument *self)
{
    update_state(self, true, 0);
}

/* Where both the level and its kit are in conflict, each is asked about in turn, the kit first. */
void ms_document_reload(MsDocument *self)
{
    if (ms_document_has_kit_conflict(self))
        ms_kit_document_reload(ms_document_get_kit(self));
    else
        reload_level(self);
}

void ms_document_keep_edits(MsDocument *self)
{
    if (ms_document_has_kit_conflict(self))
        ms_kit_document_keep_edits(ms_document_get_kit(self));
    else
        update_state(self, false, 0);
}

/* Whether the level in the file can take the place of the one that is open, at no loss. */
static bool can_reload_unasked(MsDocument *self)
{
    const MsLevelFile *file = contents_of(self);
    bool mended = self->waiting && ms_level_edits_equal(self->edits, file->level,
                                                        ms_level_edits_get_snapshot(self->edits));
    bool leaves_kit_edits =
        self->owns_kit_edits &&
        g_strcmp0(file->kit_path, ms_kit_document_get_path(ms_document_get_kit(self))) != 0;
    return !mended && !self->edited && !leaves_kit_edits && !ms_disk_file_awaits_kit(self->disk);
}

static void follow_new_contents(MsDocument *self, const MsLevelFile *former)
{
    const MsLevelFile *file = contents_of(self);
    bool rewritten = !g_bytes_equal(file->text, former->text);
    bool same = file->level && ms_level_edits_equal(self->edits, file->level, former->level);
    ms_level_edits_forget_broken(self->edits);
    if (!same && can_reload_unasked(self)) {
        reload_level(self);
        return;
    }
    compare_with_file(self);
    if (!same && rewritten)
        ms_document_raise_conflict(self);
}

static void check_kit_file(MsDocument *self)
{
    if (!ms_document_get_kit(self))
        return;
    g_autoptr(MsKitDocument) kit = g_object_ref(ms_document_get_kit(self));
    ms_kit_document_check_file(kit);
}

/* False where there is a file, but it cannot be read. */
static bool look_at_file(MsDocument *self, GError **error)
{
    /* The kit comes first, since a checkout changes it together with its levels. */
    check_kit_file(self);
    g_autofree char *new_path = ms_document_dup_new_path(self);
    if (new_path)
        g_signal_emit(self, signals[MOVED], 0);
    g_autoptr(MsLevelFile) former = NULL;
    bool known = ms_disk_file_read(self->disk, &former, error);
    if (former)
        follow_new_contents(self, former);
    else
        compare_with_file(self);
    return known;
}

void ms_document_check_file(MsDocument *self)
{
    bool was_gone = ms_disk_file_is_gone(self->disk);
    if (ms_document_get_path(self))
        look_at_file(self, NULL);
    else
        compare_with_file(self);
    if (!was_gone && ms_document_get_path(self) && ms_disk_file_is_gone(self->disk))
        g_signal_emit(self, signals[DELETED], 0);
}

static void move_edits(MsDocument *self, const char *old_path)
{
    /* On the way the kit's new document has no edits yet, which must not end their ownership. */
    bool owned = self->owns_kit_edits;
    if (!ms_level_edits_follow_move(self->edits, old_path, ms_document_get_path(self)))
        return;
    self->owns_kit_edits = owned;
    update_level(self);
}

void ms_document_set_path(MsDocument *self, const char *path)
{
    g_autofree char *old_path = g_strdup(ms_document_get_path(self));
    ms_disk_file_set_path(self->disk, path);
    move_edits(self, old_path);
    notify(self, PROP_PATH);
}

void ms_document_give_up_path(MsDocument *self)
{
    ms_document_set_path(self, NULL);
    update_state(self, false, 0);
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
    return !ms_document_get_kit(self) || ms_kit_document_save(ms_document_get_kit(self), error);
}

static gboolean write_level(MsDocument *self, const char *path, GError **error)
{
    g_autoptr(MsLevel) level =
        ms_level_take_to(ms_document_get_level(self), ms_document_get_path(self), path, error);
    if (!level || !ms_level_file_save(path, level, error))
        return FALSE;

    if (g_strcmp0(path, ms_document_get_path(self)) != 0)
        ms_document_set_path(self, path);
    ms_disk_file_note_saved(self->disk, level);
    ms_level_edits_forget_broken(self->edits);
    /* Its pictures may have got other names in the new folder. */
    ms_document_commit(self, g_steal_pointer(&level), NULL);
    compare_with_file(self);
    announce_save(self);
    return TRUE;
}

gboolean ms_document_save(MsDocument *self, GError **error)
{
    if (!ms_document_get_path(self))
        return refuse(error, _("The level has no file yet."));

    if (!look_at_file(self, error))
        return FALSE;
    if (!contents_of(self)->level && !ms_disk_file_is_gone(self->disk))
        return refuse(error, _("The file on disk has errors, so it is left as it is. Mend it, or "
                               "save the level under another name."));
    if (self->conflict)
        return refuse(error, _("Another program has changed the file. Reload it or keep your "
                               "edits first."));
    if (!save_kit(self, error))
        return FALSE;
    if (self->modified)
        return write_level(self, ms_document_get_path(self), error);
    announce_save(self);
    return TRUE;
}

gboolean ms_document_save_as(MsDocument *self, const char *path, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    if (g_strcmp0(absolute, ms_document_get_path(self)) == 0)
        return ms_document_save(self, error);
    check_kit_file(self);
    return save_kit(self, error) && write_level(self, absolute, error);
}

static void on_file_touched(gpointer data)
{
    g_autoptr(MsDocument) self = g_object_ref(data);
    ms_document_check_file(self);
}

static void on_kit_changed(gpointer self)
{
    compare_with_file(self);
}

static void on_picture_changed(gpointer self)
{
    update_level(self);
}

/* Takes the level and the file. */
static MsDocument *new_document(MsLevel *level, MsLevelFile *file, const char *path)
{
    static const MsLevelEditsCalls calls = {on_kit_changed, on_file_touched, on_picture_changed};
    MsDocument *self = g_object_new(MS_TYPE_DOCUMENT, NULL);
    self->edits = ms_level_edits_new(level, &calls, self);
    self->disk = ms_disk_file_new(file, path, on_file_touched, self);
    update_level(self);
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
    /* A kit in place gets the real folder of the file, whatever links lead there. */
    move_edits(self, ms_document_get_path(self));
    return self;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
    MsDocument *self = MS_DOCUMENT(object);
    if (id == PROP_LEVEL)
        g_value_set_pointer(value, (gpointer)ms_document_get_level(self));
    else if (id == PROP_KIT)
        g_value_set_object(value, ms_document_get_kit(self));
    else if (id == PROP_PATH)
        g_value_set_string(value, ms_document_get_path(self));
    else
        g_value_set_boolean(value, id == PROP_MODIFIED ? self->modified : self->conflict);
}

static void finalize(GObject *object)
{
    ms_disk_file_free(MS_DOCUMENT(object)->disk);
    ms_level_edits_free(MS_DOCUMENT(object)->edits);
    G_OBJECT_CLASS(ms_document_parent_class)->finalize(object);
}

static void ms_document_class_init(MsDocumentClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = get_property;
    object_class->finalize = finalize;

    GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
    properties[PROP_LEVEL] = g_param_spec_pointer("level", NULL, NULL, flags);
    properties[PROP_KIT] = g_param_spec_object("kit", NULL, NULL, MS_TYPE_KIT_DOCUMENT, flags);
    properties[PROP_PATH] = g_param_spec_string("path", NULL, NULL, NULL, flags);
    properties[PROP_MODIFIED] = g_param_spec_boolean("modified", NULL, NULL, FALSE, flags);
    properties[PROP_CONFLICT] = g_param_spec_boolean("conflict", NULL, NULL, FALSE, flags);
    g_object_class_install_properties(object_class, PROP_COUNT, properties);

    static const char *const names[] = {"saved", "reloaded", "moved", "deleted"};
    for (int i = 0; i < MS_LENGTH(names); i++)
        signals[i] = g_signal_new(names[i], MS_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    signals[ADAPTED] = g_signal_new("adapted", MS_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void ms_document_init(MsDocument *self G_GNUC_UNUSED)
{
}
