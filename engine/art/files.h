/* The PNG files of kits, checked and decoded. */
#pragma once

#include "art/art.h"

/* NULL for a file that ms_art_check_file refuses. The picture belongs to the calling thread, and
 * lasts until its next call. It may be smaller than the file's. */
cairo_surface_t *ms_art_load_file(const MsKit *kit, const char *path);

/* How often ms_art_forget_files was called. */
int ms_art_files_age(void);
