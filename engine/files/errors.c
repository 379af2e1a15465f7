/* Errors about files. */
#include "files/errors.h"

#include <errno.h>

#include "core/text.h"

gboolean ms_file_fail(GError **error, MsAccess access, const char *path, GIOErrorEnum code,
                      const char *cause)
{
    g_autofree char *shown = g_utf8_make_valid(path, -1);
    /* Translators: a path, then the cause. */
    g_set_error(error, G_IO_ERROR, code,
                access == MS_ACCESS_READ ? _("cannot read %s: %s") : _("cannot write %s: %s"),
                shown, cause);
    return FALSE;
}

gboolean ms_file_fail_errno(GError **error, MsAccess access, const char *path)
{
    int number = errno;
    return ms_file_fail(error, access, path, g_io_error_from_errno(number), g_strerror(number));
}

gboolean ms_file_check_regular(const struct stat *status, MsAccess access, const char *path,
                               GError **error)
{
    if (S_ISDIR(status->st_mode))
        return ms_file_fail(error, access, path, G_IO_ERROR_IS_DIRECTORY, _("it is a folder"));
    return S_ISREG(status->st_mode) ||
           ms_file_fail(error, access, path, G_IO_ERROR_NOT_REGULAR_FILE,
                        _("it is not a regular file"));
}
