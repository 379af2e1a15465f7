/* A level's file: where it is, and what it held when it was last read or written. */
#include "editor/document/disk_file.h"

#include "editor/document/file_pin.h"
#include "editor/document/file_watch.h"
#include "editor/document/kit_document.h"
#include "editor/document/kit_paths.h"
#include "files/pack.h"

struct MsDiskFile {
    GHookFunc touched;
    gpointer data;
    MsLevelFile *contents;
    bool gone;

    /* All three are NULL for no file. */
    char *path;
    MsFileWatch *watch;
    MsFilePin *pin; /* on the file that was last seen at the path, if any was */
};

/* Most programs save by putting another file at the path, so each look pins anew. */
static void pin(MsDiskFile *self)
{
    g_clear_pointer(&self->pin, ms_file_pin_free);
    self->pin = self->path ? ms_file_pin_new(self->path) : NULL;
}

static void follow_path(MsDiskFile *self, const char *path)
{
    g_autofree char *old_path G_GNUC_UNUSED = self->path;
    self->path = path ? g_canonicalize_filename(path, NULL) : NULL;
    g_clear_pointer(&self->watch, ms_file_watch_free);
    self->watch = path ? ms_file_watch_new(self->path, self->touched, self->data) : NULL;
    pin(self);
}

MsDiskFile *ms_disk_file_new(MsLevelFile *contents, const char *path, GHookFunc touched,
                             gpointer data)
{
    MsDiskFile *self = g_new(MsDiskFile, 1);
    *self = (MsDiskFile){touched, data, .contents = contents};
    follow_path(self, path);
    return self;
}

void ms_disk_file_free(MsDiskFile *self)
{
    follow_path(self, NULL);
    ms_level_file_free(self->contents);
    g_free(self);
}

const char *ms_disk_file_get_path(const MsDiskFile *self)
{
    return self->path;
}

void ms_disk_file_set_path(MsDiskFile *self, const char *path)
{
    g_autofree char *old_path = g_strdup(self->path);
    follow_path(self, path);
    self->gone |= !path;

    /* The contents name their kit as the edits now will, so that a move by itself is no edit. */
    if (self->contents->level && old_path)
        ms_level_follow_path(self->contents->level, old_path, self->path);
}

/* A text editor that moves 01.json to 01.json~ is making a backup, and renames no level. */
char *ms_disk_file_dup_new_path(const MsDiskFile *self)
{
    g_autofree char *path = self->pin ? ms_file_pin_dup_new_path(self->pin) : NULL;
    bool renamed = path && ms_has_level_extension(path) && !g_str_equal(path, self->path);
    return renamed ? g_steal_pointer(&path) : NULL;
}

const MsLevelFile *ms_disk_file_get_contents(const MsDiskFile *self)
{
    return self->contents;
}

bool ms_disk_file_is_gone(const MsDiskFile *self)
{
    return self->gone;
}

bool ms_disk_file_awaits_kit(const MsDiskFile *self)
{
    return !self->contents->level && self->contents->kit_path && !self->gone;
}

bool ms_disk_file_read(MsDiskFile *self, MsLevelFile **former, GError **error)
{
    self->gone = !g_file_test(self->path, G_FILE_TEST_EXISTS);
    if (self->gone)
        return true;
    pin(self);
    g_autoptr(MsLevelFile) file = ms_level_file_load_with(self->path, &ms_saved_kits, error);
    if (!file)
        return false;
    if (file->kit_path || !g_bytes_equal(file->text, self->contents->text)) {
        *former = self->contents;
        self->contents = g_steal_pointer(&file);
    }
    return true;
}

void ms_disk_file_note_saved(MsDiskFile *self, const MsLevel *level)
{
    pin(self);
    ms_level_file_free(self->contents);
    self->contents = ms_level_file_holding(level);
    self->gone = false;
}
