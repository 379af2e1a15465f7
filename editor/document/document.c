/* One open level: its history, and how that stands to its file. */
#include "editor/document/document.h"

#include "core/text.h"
#include "editor/document/file_pin.h"
#include "editor/document/file_watch.h"
#include "editor/document/history.h"
#include "editor/document/new_level.h"
#include "files/level_file.h"

struct _MsDocument {
    GObject parent;
    MsHistory history;
    bool modified, conflict;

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
    SIGNAL_COUNT
};

static guint signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(MsDocument, ms_document, G_TYPE_OBJECT)

static void set_filing(MsDocument *self, bool modified, bool conflict)
{
    conflict &= modified;
    if (self->modified == modified && self->conflict == conflict)
        return;
    self->modified = modified;
    self->conflict = conflict;
    g_signal_emit(self, signals[FILING_CHANGED], 0);
}

static bool differs_from_file(MsDocument *self)
{
    const MsLevel *level = ms_document_get_level(self);
    return level && (self->file_is_gone || !ms_levels_equal(level, self->file->level));
}

static void compare_with_file(MsDocument *self)
{
    set_filing(self, differs_from_file(self), self->conflict);
}

static void announce_change(MsDocument *self)
{
    self->modified = differs_from_file(self);
    self->conflict &= self->modified;
    g_signal_emit(self, signals[CHANGED], 0);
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

void ms_document_reload(MsDocument *self)
{
    ms_history_add(&self->history, copy_from_file(self->file), NULL);
    announce_change(self);
    g_signal_emit(self, signals[RELOADED], 0);
}

void ms_document_raise_conflict(MsDocument *self)
{
    set_filing(self, self->modified, true);
}

void ms_document_keep_edits(MsDocument *self)
{
    set_filing(self, self->modified, false);
}

/* Takes a file whose bytes are not those that were last seen. */
static void take_changed_file(MsDocument *self, MsLevelFile *file)
{
    bool edited = !ms_levels_equal(ms_document_get_level(self), self->file->level);
    bool only_reformatted = file->level && ms_levels_equal(file->level, self->file->level);
    take_file(self, file);
    if (only_reformatted)
        compare_with_file(self);
    else if (edited)
        set_filing(self, differs_from_file(self), true);
    else
        ms_document_reload(self);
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
    g_autofree char *new_path = ms_document_dup_new_path(self);
    if (new_path)
        g_signal_emit(self, signals[MOVED], 0);
    self->file_is_gone = !g_file_test(self->path, G_FILE_TEST_EXISTS);
    if (!self->file_is_gone)
        pin_file(self);
    g_autoptr(MsLevelFile) file = self->file_is_gone ? NULL : ms_level_file_load(self->path, error);
    bool known = file || self->file_is_gone;
    if (file && !g_bytes_equal(file->text, self->file->text))
        take_changed_file(self, g_steal_pointer(&file));
    else
        compare_with_file(self);
    return known;
}

void ms_document_check_file(MsDocument *self)
{
    if (self->path)
        look_at_file(self, NULL);
}

static void on_settled(gpointer data)
{
    g_autoptr(MsDocument) self = g_object_ref(data);
    ms_document_check_file(self);
}

void ms_document_set_path(MsDocument *self, const char *path)
{
    char *absolute = g_canonicalize_filename(path, NULL);
    g_free(self->path);
    self->path = absolute;
    g_clear_pointer(&self->watch, ms_file_watch_free);
    self->watch = ms_file_watch_new(self->path, on_settled, self);
    pin_file(self);
    g_signal_emit(self, signals[FILING_CHANGED], 0);
}

void ms_document_give_up_path(MsDocument *self)
{
    g_clear_pointer(&self->path, g_free);
    g_clear_pointer(&self->watch, ms_file_watch_free);
    g_clear_pointer(&self->pin, ms_file_pin_free);
    self->file_is_gone = true;
    self->conflict = false;
    g_signal_emit(self, signals[FILING_CHANGED], 0);
}

MsDocument *ms_document_new(MsLevel *level)
{
    MsDocument *self = g_object_new(MS_TYPE_DOCUMENT, NULL);
    ms_history_init(&self->history, level);
    self->file = ms_level_file_holding(level);
    return self;
}

MsDocument *ms_document_new_starter(MsMode mode)
{
    return ms_document_new(ms_new_level(mode));
}

MsDocument *ms_document_open(const char *path, GError **error)
{
    MsLevelFile *file = ms_level_file_load(path, error);
    if (!file)
        return NULL;
    MsDocument *self = g_object_new(MS_TYPE_DOCUMENT, NULL);
    ms_history_init(&self->history, copy_from_file(file));
    self->file = file;
    ms_document_set_path(self, path);
    return self;
}

const MsLevel *ms_document_get_level(MsDocument *self)
{
    return ms_history_current(&self->history);
}

const MsLevelFile *ms_document_get_file(MsDocument *self)
{
    return self->path ? self->file : NULL;
}

const char *ms_document_get_path(MsDocument *self)
{
    return self->path;
}

bool ms_has_level_extension(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot, ".json") == 0;
}

static char *as_one_line(char *text)
{
    return g_strdelimit(text, "\t\r\n", ' ');
}

char *ms_dup_short_path(const char *path, const char *folder)
{
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *within = g_strconcat(folder ? folder : parent, G_DIR_SEPARATOR_S, NULL);
    const char *start = folder && g_str_has_prefix(path, within) ? folder : parent;
    return g_filename_display_name(path + (strrchr(start, G_DIR_SEPARATOR) - start) + 1);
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

void ms_document_commit(MsDocument *self, MsLevel *edited, gconstpointer gesture)
{
    if (ms_levels_equal(edited, ms_document_get_level(self))) {
        ms_level_free(edited);
        return;
    }
    ms_history_add(&self->history, edited, gesture);
    announce_change(self);
}

void ms_document_end_gesture(MsDocument *self)
{
    self->history.gesture = NULL;
}

gboolean ms_document_can_undo(MsDocument *self)
{
    return ms_history_can_step(&self->history, -1);
}

gboolean ms_document_can_redo(MsDocument *self)
{
    return ms_history_can_step(&self->history, 1);
}

static void step(MsDocument *self, int direction)
{
    if (!ms_history_can_step(&self->history, direction))
        return;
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

static gboolean write_level(MsDocument *self, const char *path, GError **error)
{
    const MsLevel *level = ms_document_get_level(self);
    if (!level)
        return refuse(error, _("The file has errors, so there is no level to save."));
    if (!ms_level_file_save(path, level, error))
        return FALSE;

    take_file(self, ms_level_file_holding(level));
    if (g_strcmp0(path, self->path) != 0)
        ms_document_set_path(self, path);
    else
        pin_file(self);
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
    return write_level(self, absolute, error);
}

static void finalize(GObject *object)
{
    MsDocument *self = MS_DOCUMENT(object);
    g_clear_pointer(&self->watch, ms_file_watch_free);
    g_clear_pointer(&self->pin, ms_file_pin_free);
    g_clear_pointer(&self->file, ms_level_file_free);
    ms_history_clear(&self->history);
    g_free(self->path);
    G_OBJECT_CLASS(ms_document_parent_class)->finalize(object);
}

static void ms_document_class_init(MsDocumentClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    static const char *const names[SIGNAL_COUNT] = {"changed", "filing-changed", "saved",
                                                    "reloaded", "moved"};
    for (int i = 0; i < SIGNAL_COUNT; i++)
        signals[i] = g_signal_new(names[i], MS_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void ms_document_init(MsDocument *self G_GNUC_UNUSED)
{
}
