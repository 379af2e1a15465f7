/* The locked folder of one running editor's drafts. */
#include "editor/document/draft_folder.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define FOLDER_SUFFIX ".drafts"
#define DRAFT_SUFFIX ".draft"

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

/* The folder gets the name that others look for only once it is locked. */
void ms_draft_folder_init(MsDraftFolder *self, const char *parent)
{
    g_autofree char *name = g_uuid_string_random();
    g_autofree char *unlocked = g_build_filename(parent, name, NULL);
    g_mkdir_with_parents(unlocked, 0700);
    *self = (MsDraftFolder){g_strconcat(unlocked, FOLDER_SUFFIX, NULL), lock_folder(unlocked)};
    g_rename(unlocked, self->path);
}

void ms_draft_folder_clear(MsDraftFolder *self)
{
    g_rmdir(self->path);
    if (self->lock >= 0)
        g_close(self->lock, NULL);
    g_free(self->path);
}

char *ms_draft_folder_new_path(const MsDraftFolder *self)
{
    g_autofree char *name = g_uuid_string_random();
    return g_strconcat(self->path, G_DIR_SEPARATOR_S, name, DRAFT_SUFFIX, NULL);
}

static GStrv list_children(const char *folder, const char *suffix)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    g_autoptr(GDir) children = g_dir_open(folder, 0, NULL);
    for (const char *name; children && (name = g_dir_read_name(children));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_str_has_suffix(name, suffix))
            g_strv_builder_add(paths, path);
    }
    return g_strv_builder_end(paths);
}

/* A draft that cannot be moved, as on a full disk, is still offered from where it is. */
static void adopt_draft(const MsDraftFolder *self, const char *path, GPtrArray *orphans)
{
    MsDraft *draft = ms_draft_load(path);
    if (!draft)
        return;
    g_autofree char *new_path = ms_draft_folder_new_path(self);
    if (g_rename(path, new_path) == 0) {
        g_free(draft->path);
        draft->path = g_steal_pointer(&new_path);
    }
    g_ptr_array_add(orphans, draft);
}

static void adopt_folder(const MsDraftFolder *self, const char *folder, GPtrArray *orphans)
{
    MsDraftFolder other = {.lock = lock_folder(folder)};
    if (other.lock < 0)
        return;
    other.path = g_strdup(folder);
    g_auto(GStrv) drafts = list_children(folder, DRAFT_SUFFIX);
    for (char **draft = drafts; *draft; draft++)
        adopt_draft(self, *draft, orphans);
    ms_draft_folder_clear(&other);
}

GPtrArray *ms_draft_folder_adopt_orphans(const MsDraftFolder *self)
{
    GPtrArray *orphans = g_ptr_array_new_with_free_func((GDestroyNotify)ms_draft_free);
    g_autofree char *parent = g_path_get_dirname(self->path);
    g_auto(GStrv) folders = list_children(parent, FOLDER_SUFFIX);
    for (char **folder = folders; *folder; folder++)
        adopt_folder(self, *folder, orphans);
    return orphans;
}
