/* Errors about files, which name the path and the cause. */
#pragma once

#include <gio/gio.h>
#include <sys/stat.h>

typedef enum {
    MS_ACCESS_READ,
    MS_ACCESS_WRITE,
} MsAccess;

/* Each sets an error in G_IO_ERROR and returns FALSE. */
gboolean ms_file_fail(GError **error, MsAccess access, const char *path, GIOErrorEnum code,
                      const char *cause);
gboolean ms_file_fail_errno(GError **error, MsAccess access, const char *path);

/* Fails for a folder, a FIFO, a device and the like. */
gboolean ms_file_check_regular(const struct stat *status, MsAccess access, const char *path,
                               GError **error);
