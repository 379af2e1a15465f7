/* Keeps hold of a file, so that it is found again after another program has moved it.
 *
 * A file monitor tells where a file went only if that folder is watched too, and tells it some time
 * later, perhaps after a save has brought the old name back. But Linux knows at every moment where
 * the file behind a descriptor is. */
#define _GNU_SOURCE /* for O_PATH */
#include "editor/document/file_pin.h"

#include <fcntl.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

struct MsFilePin {
    int descriptor;
    char *path;      /* as it was given */
    char *real_path; /* the same, with no symbolic link on the way */
};

/* A file that was moved and then replaced, as by a formatter, is still at the place that it was
 * moved to. */
static char *dup_real_path(int descriptor)
{
    static const char replaced[] = " (deleted)";
    g_autofree char *link = g_strdup_printf("/proc/self/fd/%d", descriptor);
    char *path = g_file_read_link(link, NULL);
    if (path && g_str_has_suffix(path, replaced))
        path[strlen(path) - strlen(replaced)] = '\0';
    return path;
}

MsFilePin *ms_file_pin_new(const char *path)
{
    int descriptor = open(path, O_PATH | O_NOFOLLOW | O_CLOEXEC);
    if (descriptor < 0)
        return NULL;
    MsFilePin *pin = g_new(MsFilePin, 1);
    *pin = (MsFilePin){descriptor, g_strdup(path), dup_real_path(descriptor)};
    return pin;
}

void ms_file_pin_free(MsFilePin *pin)
{
    close(pin->descriptor);
    g_free(pin->path);
    g_free(pin->real_path);
    g_free(pin);
}

/* A trash keeps TRASH/info/NAME.trashinfo for each TRASH/files/NAME, which may be a folder. */
static bool is_in_trash(const char *path)
{
    static const char files[] = "/files/";
    for (const char *part = path; (part = strstr(part, files)); part++) {
        const char *name = part + strlen(files);
        g_autofree char *record = g_strdup_printf("%.*s/info/%.*s.trashinfo", (int)(part - path),
                                                  path, (int)strcspn(name, "/"), name);
        if (g_file_test(record, G_FILE_TEST_EXISTS))
            return true;
    }
    return false;
}

/* Spells a real path with as many of another path's folders as lead to it. That keeps a level
 * within a pack that was opened through a symbolic link. */
static char *spell_like(const char *real_path, const char *model)
{
    g_autofree char *folder = g_strdup(model);
    for (char *slash; (slash = strrchr(folder, '/')) != folder;) {
        *slash = '\0';
        g_autofree char *real_folder = realpath(folder, NULL);
        if (real_folder && g_str_has_prefix(real_path, real_folder) &&
            real_path[strlen(real_folder)] == '/')
            return g_strconcat(folder, real_path + strlen(real_folder), NULL);
    }
    return g_strdup(real_path);
}

char *ms_file_pin_dup_new_path(const MsFilePin *pin)
{
    g_autofree char *now = dup_real_path(pin->descriptor);
    if (!now || g_strcmp0(now, pin->real_path) == 0 || !g_file_test(now, G_FILE_TEST_EXISTS) ||
        is_in_trash(now))
        return NULL;
    return spell_like(now, pin->path);
}
