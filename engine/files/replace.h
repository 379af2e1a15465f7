/* Replaces a file's contents atomically. Any thread may call it. */
#pragma once

#include <gio/gio.h>

/* A failure, a kill or a power cut leaves the old bytes or the new. It keeps symlinks and
 * permissions, leaves a file alone that already has these bytes, and refuses a read-only file. */
gboolean ms_file_replace(const char *path, const void *bytes, size_t length, GError **error);
