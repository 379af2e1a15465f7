/* Replaces a file's contents atomically. GLib's own calls for this would replace a symlink, or
 * reset the permissions, or write in place. */
#include "files/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

#include "core/text.h"
#include "files/contents.h"
#include "files/errors.h"

enum {
    MOST_LINKS = 40,
    PERMISSION_BITS = 07777,
    NEW_FILE_MODE = 0666, /* less the umask */
};

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static char *follow_links(const char *path)
{
    char *target = g_strdup(path);
    for (int links = 0; links < MOST_LINKS; links++) {
        g_autofree char *link = g_file_read_link(target, NULL);
        if (!link)
            break;
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    }
    return target;
}

static bool has_contents(const char *path, GBytes *wanted)
{
    g_autoptr(GBytes) present = ms_file_read_start(path, g_bytes_get_size(wanted) + 1, NULL);
    return present && g_bytes_equal(present, wanted);
}

static bool write_all(int descriptor, GBytes *contents)
{
    gsize left;
    for (const char *bytes = g_bytes_get_data(contents, &left); left > 0;) {
        ssize_t written = write(descriptor, bytes, left);
        if (written < 0 && errno != EINTR)
            return false;
        bytes += MAX(written, 0);
        left -= MAX(written, 0);
    }
    return true;
}

/* As far as the user's rights and the file system allow: a save must not fail for this. */
static void inherit_access(int descriptor, const struct stat *old)
{
    if (fchown(descriptor, old->st_uid, old->st_gid) != 0 &&
        fchown(descriptor, (uid_t)-1, old->st_gid) != 0)
        g_debug("the owner and the group are not kept: %s", g_strerror(errno));
    fchmod(descriptor, old->st_mode & PERMISSION_BITS);
}

static void sync_folder(const char *folder)
{
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

/* `old` is NULL for a new file. The spare file is hidden, so no pack lists one that a kill left. */
static char *write_spare(const char *path, const char *folder, const struct stat *old,
                         GBytes *contents, GError **error)
{
    g_autofree char *spare = g_build_filename(folder, ".matchsmith-XXXXXX", NULL);
    int descriptor = g_mkstemp_full(spare, O_WRONLY | O_CLOEXEC, old ? 0600 : NEW_FILE_MODE);
    if (descriptor < 0) {
        ms_file_fail_errno(error, MS_ACCESS_WRITE, path);
        return NULL;
    }
    if (old)
        inherit_access(descriptor, old);
    bool written = write_all(descriptor, contents) && fsync(descriptor) == 0;
    if (close(descriptor) == 0 && written)
        return g_steal_pointer(&spare);
    ms_file_fail_errno(error, MS_ACCESS_WRITE, path);
    unlink(spare);
    return NULL;
}

char *ms_file_write_spare(const char *path, GBytes *contents, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return write_spare(path, folder, NULL, contents, error);
}

static gboolean write_and_rename(const char *path, const struct stat *old, GBytes *contents,
                                 GError **error)
{
    g_autofree char *target = follow_links(path);
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *spare = write_spare(path, folder, old, contents, error);
    if (!spare)
        return FALSE;
    if (rename(spare, target) != 0) {
        ms_file_fail_errno(error, MS_ACCESS_WRITE, path);
        unlink(spare);
        return FALSE;
    }
    sync_folder(folder);
    return TRUE;
}

gboolean ms_file_replace(const char *path, const void *bytes, size_t length, GError **error)
{
    g_autoptr(GBytes) contents = g_bytes_new_static(bytes, length);
    struct stat old;
    if (stat(path, &old) != 0)
        return errno == ENOENT ? write_and_rename(path, NULL, contents, error)
                               : ms_file_fail_errno(error, MS_ACCESS_WRITE, path);
    if (!ms_file_check_regular(&old, MS_ACCESS_WRITE, path, error))
        return FALSE;
    if (has_contents(path, contents))
        return TRUE;

    /* A rename needs only the folder's permission, so the file's own has to be asked for. */
    if (faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) != 0 && errno == EACCES)
        return ms_file_fail(error, MS_ACCESS_WRITE, path, G_IO_ERROR_PERMISSION_DENIED,
                            _("the file is read-only"));
    return write_and_rename(path, &old, contents, error);
}
