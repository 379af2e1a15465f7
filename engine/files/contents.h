/* Reads the start of a file without ever waiting on a FIFO or a device. */
#pragma once

#include <gio/gio.h>

/* No more than `most` bytes, with a terminator behind them. NULL, with `error` set, for anything
 * but a readable regular file. */
GBytes *ms_file_read_start(const char *path, size_t most, GError **error);

/* All of a text file that people write, without a byte order mark. It also fails for one that is
 * too large, or has a zero byte. The caller frees it. */
char *ms_file_read_text(const char *path, int most_mebibytes, GError **error);
