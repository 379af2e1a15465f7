/* Keeps hold of a file, so that it is found again after another program has moved it. */
#pragma once

#include <glib.h>

typedef struct MsFilePin MsFilePin;

/* Pins what is now at an absolute path: a symbolic link itself, and not its target. NULL where
 * nothing is there. */
MsFilePin *ms_file_pin_new(const char *path);
void ms_file_pin_free(MsFilePin *pin);

/* Where the file has gone, by a move of its own or of a folder above it. NULL where it has stayed,
 * or has been deleted or put in the trash. The caller frees it. */
char *ms_file_pin_dup_new_path(const MsFilePin *pin);
