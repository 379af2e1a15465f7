/* Replaces a file's contents atomically. Any thread may call it. */
#pragma once

#include <gio/gio.h>

/* A failure, a kill or a power cut leaves the old bytes or the new. It keeps symlinks and
 * permissions, leaves a file alone that already has these bytes, and refuses a read-only file. */
gboolean ms_file_replace(const char *path, const void *bytes, size_t length, GError **error);

/* The first half of that: a hidden file beside `path` with the contents safely on the disk, for the
 * caller to rename or remove. Returns its path, which the caller frees. */
char *ms_file_write_spare(const char *path, GBytes *contents, GError **error);
