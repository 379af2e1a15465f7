/* Reads the start of a file without ever waiting on a FIFO or a device. */
#pragma once

#include <gio/gio.h>

/* No more than `most` bytes, with a terminator behind them. NULL, with `error` set, for anything
 * but a readable regular file. */
GBytes *ms_file_read_start(const char *path, size_t most, GError **error);
